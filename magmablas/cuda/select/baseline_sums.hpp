// When C is too small to fill the GPU, cuBLAS sums k in parts, which lowers its error. Mode `auto`
// promises no larger an error, so it takes as many. The constants cover what cuBLAS 13.1 was
// measured to do on an H100.
#pragma once

#include <algorithm>

#include "core/gemm.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// The separate sums that each entry of a native product needs. Single precision needs one, since
// it sums in double.
template <class T>
Index fewest_sums(const Gemm<T>& problem, const GpuTraits& gpu) {
  constexpr Index kBaselineTile = 128;
  constexpr Index kMostParts = 32;
  constexpr Index kTooManyTiles = kIsComplex<T> ? 128 : 240;
  constexpr Index kMostBlocks = kIsComplex<T> ? 280 : 900;
  constexpr Index kFewTiles = 24;
  // Splitting a shorter sum would cost a fifth of the speed or more, and gain little.
  const auto longest_whole = [](Index count) { return count <= kFewTiles ? 1024 : 2048; };
  const Index tiles = ceil_div(problem.m, kBaselineTile) * ceil_div(problem.n, kBaselineTile);
  if (sizeof(RealOf<T>) < sizeof(double) || problem.math != MathMode::automatic ||
      !gpu.is_tuned() || !problem.is_plain() || problem.region != Region::full ||
      tiles >= kTooManyTiles) {
    return 1;
  }
  if (problem.k <= longest_whole(tiles)) return 1;
  const Index shortest_part = tiles <= kFewTiles ? 256 : 560;
  return std::min({(problem.k + shortest_part / 2) / shortest_part,
                   larger(ceil_div(kMostBlocks, tiles), problem.k / 1000), kMostParts});
}

// Likewise, the passes of an emulated product.
template <class T>
Index fewest_passes(const Gemm<T>& problem, bool splits) {
  struct Baseline {
    Index depth;    // one pass of this length is always as accurate
    Index entries;  // as are passes over this many entries of C in all
  };
  const Baseline baseline = splits                               ? Baseline{8192, 2 << 20}
                            : sizeof(RealOf<T>) == sizeof(float) ? Baseline{1536, 5 << 20}
                            : !kIsComplex<T>                     ? Baseline{1024, 15 << 20}
                                                                 : Baseline{2048, 2 << 20};
  constexpr Index kFillsTheGpu = 2048 * 2048;
  constexpr Index kAlwaysEnough = 10;
  const Index entries = problem.m * problem.n;
  if (entries >= kFillsTheGpu || (problem.short_sums && !splits)) return 1;
  return std::min(
      {ceil_div(problem.k, baseline.depth), ceil_div(baseline.entries, entries), kAlwaysEnough});
}

}  // namespace gabbro::cuda
