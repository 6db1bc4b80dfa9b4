// Decides which kernel takes a batch of products, as a pure function of the problem and the GPU.
#pragma once

#include "cuda/batched/small_gemm.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

enum class BatchKernel { tiny, staged, general };

// Multiply-adds for each entry of A, B and C.
template <class T>
double intensity(const Gemm<T>& problem) {
  const auto inverse = [](Index side) { return 1 / static_cast<double>(side); };
  return 1 / (inverse(problem.m) + inverse(problem.n) + inverse(problem.k));
}

// The staged kernel starts a tile sooner than the general ones, which counts while the tile has
// little work. But one team takes all the tiles of an item, so large items must be many.
template <class T>
bool suits_tile_walk(const Gemm<T>& problem) {
  constexpr Index kTile = 32;
  constexpr Index kItemsPerRound = 32;
  constexpr Index kFewestItems = 128;
  constexpr double kMostIntensity =
      sizeof(RealOf<T>) == sizeof(float) ? (kIsComplex<T> ? 20 : 24) : (kIsComplex<T> ? 8 : 12);
  const bool is_one_tile = larger(problem.m, problem.n) <= kTile;
  if (is_one_tile && problem.k <= 2 * kTile) return true;
  if (!is_one_tile && (problem.region != Region::full || problem.k > 3 * kTile)) return false;
  const Index rounds =
      ceil_div(problem.m, kTile) * ceil_div(problem.n, kTile) * ceil_div(problem.k, kTile);
  return (problem.batch.count - kFewestItems) / kItemsPerRound >= rounds &&
         intensity(problem) <= kMostIntensity;
}

template <class T>
BatchKernel batch_kernel(const Gemm<T>& problem, const GpuTraits& gpu) {
  constexpr Index kShortK = 256;
  constexpr Index kSmallVarying = 128;
  // Below this, most of an mma would be padding.
  constexpr Index kSmallestStaged = sizeof(T) == sizeof(float) ? 7 : 5;
  // Only the general kernels split k, which a few long sums need to fill the GPU.
  if (problem.is_plain() || problem.k > kShortK) return BatchKernel::general;
  const Index side = larger(problem.m, problem.n);
  if (!suits_tensor_cores(problem, gpu)) {
    return side <= kTinySide ? BatchKernel::tiny : BatchKernel::general;
  }
  if (side < kSmallestStaged) return BatchKernel::tiny;
  // The general kernels give every item as many blocks as the largest needs.
  if (problem.batch.m != nullptr)
    return side <= kSmallVarying ? BatchKernel::staged : BatchKernel::general;
  const bool is_one_piece =
      problem.region == Region::full && larger(side, problem.k) <= kStagedSide<T>;
  return is_one_piece || suits_tile_walk(problem) ? BatchKernel::staged : BatchKernel::general;
}

}  // namespace gabbro::cuda
