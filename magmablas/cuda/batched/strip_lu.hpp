// The kernels of LU that take an item a strip of columns at a time.
#pragma once

#include "core/factorization.hpp"
#include "cuda/runtime/launch_target.hpp"
#include "cuda/variable/interval.hpp"

namespace gabbro::cuda {

inline constexpr int kStripRowsPerWarp = 64;
inline constexpr int kMostStripWarps = 16;
inline constexpr int kMostStripRows = kMostStripWarps * kStripRowsPerWarp;

// A thread's rows take at most half of its 128 registers.
inline constexpr int kWidestLuStrip = 16;
template <class T>
inline constexpr int kLuStripWidth = sizeof(T) == 16 ? kWidestLuStrip / 2 : kWidestLuStrip;

constexpr int strip_threads(Index rows) {
  return 32 * static_cast<int>(ceil_div<Index>(rows, kStripRowsPerWarp));
}

// One block factors each item, of up to kMostStripRows rows.
template <class T>
void factor_by_strips(LaunchTarget target, const Lu<T>& problem);

// What some factored columns do to others, in the rows from their diagonal to `row_limit`.
struct StripUpdate {
  Interval factored;  // if it solves, a multiple of half a strip
  Interval cols;
  int row_limit;
  bool swaps;
  bool solves;  // and updates the rows below the triangle

  int rows() const { return row_limit - factored.first; }
};

// For up to kMostStripRows rows.
template <class T>
void update_strips(LaunchTarget target, const Lu<T>& problem, const StripUpdate& step);

}  // namespace gabbro::cuda
