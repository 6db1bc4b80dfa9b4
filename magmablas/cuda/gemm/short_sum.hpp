// The gemm kernel for a large C and a short k in double precision, for sm_90a.
#pragma once

#include "core/gemm.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

inline constexpr int kShortSumDepth = 128;
inline constexpr int kShortSumCols = 64;
template <class T>
inline constexpr int kShortSumRows = 1024 / sizeof(T);

// A block takes a run of tiles side by side, which share their rows of op(A).
struct RunGrid {
  int tiles_m;
  int tiles_n;
  int length;  // of a run, in tiles
  int runs;    // in all of C
};

template <class T>
RunGrid run_grid(const Gemm<T>& problem, int length) {
  const auto tiles_m = static_cast<int>(ceil_div<Index>(problem.m, kShortSumRows<T>));
  const auto tiles_n = static_cast<int>(ceil_div<Index>(problem.n, kShortSumCols));
  return {tiles_m, tiles_n, length, tiles_m * ceil_div(tiles_n, length)};
}

// Takes all of the C of a plain, regular problem, whose k is at most kShortSumDepth.
template <class T>
void launch_short_sum_gemm(LaunchTarget target, const Gemm<T>& problem, RunGrid grid);

}  // namespace gabbro::cuda
