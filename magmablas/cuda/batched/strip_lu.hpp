// The kernels of LU that take an item a strip of columns at a time.
#pragma once

#include "core/factorization.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

inline constexpr int kStripRowsPerWarp = 64;
inline constexpr int kMostStripWarps = 16;
inline constexpr int kMostStripRows = kMostStripWarps * kStripRowsPerWarp;

// A thread's rows take at most half of its 128 registers.
template <class T>
inline constexpr int kLuStripWidth = sizeof(T) == 16 ? 8 : 16;

constexpr int strip_threads(Index rows) {
  return 32 * static_cast<int>(ceil_div<Index>(rows, kStripRowsPerWarp));
}

// One block factors each item, of up to kMostStripRows rows.
template <class T>
void factor_by_strips(LaunchTarget target, const Lu<T>& problem);

}  // namespace gabbro::cuda
