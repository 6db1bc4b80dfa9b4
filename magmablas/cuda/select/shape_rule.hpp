// Decides when a product of an extreme shape takes a kernel of its own.
#pragma once

#include <optional>

#include "cuda/blas/launches.hpp"
#include "cuda/blas/slim_product.hpp"
#include "cuda/gemm/short_sum.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

// From so many vectors the slim kernel's blocks fill a GPU.
inline constexpr Index kManyVectors = 16384;

// Sides that are whole tiles leave the tensor-core kernels at the speed of memory.
template <class T>
bool is_slim(const Gemm<T>& problem, const GpuTraits& gpu) {
  constexpr Index kTile = 16;
  constexpr Index kLongSide = 4 * kManyVectors;
  const Index side = smaller(problem.m, problem.n);
  const bool fills_tiles = gpu.fast_fp64 && side % kTile == 0 && problem.k % kTile == 0;
  // In z a longer sum is more work than the vector units do while memory delivers it.
  const Index longest_sum = sizeof(T) == 16 && gpu.fast_fp64 ? 8 : kSlimSide;
  // The host cannot see how the items of a complex batch are aligned.
  const bool has_kernel = kIsComplex<T> ? problem.is_plain() : problem.batch.m == nullptr;
  return has_kernel && problem.region == Region::full && problem.k > 0 &&
         problem.k <= longest_sum && side <= kSlimSide &&
         larger(problem.m, problem.n) >= kLongSide && !fills_tiles;
}

// A solve has longer chains, which take more vectors to hide.
template <class T>
bool is_slim(const Triangular<T>& problem) {
  constexpr Index kLargestSolve = sizeof(T) == 16 ? 16 : 32;
  const Index order = problem.order();
  const bool solves = problem.action == TriangularAction::solve;
  return problem.is_plain() && order <= (solves ? kLargestSolve : kSlimOrder) &&
         problem.vectors() >= (solves ? kManyVectors * larger<Index>(order, 8) / 8 : kManyVectors);
}

inline bool is_unit_solve(const Triangular<double>& problem, const GpuTraits& gpu) {
  constexpr Index kLargestPlainSolve = 64;
  return gpu.fast_fp64 && problem.action == TriangularAction::solve && problem.is_plain() &&
         problem.triangle.unit && problem.alpha == 1 && problem.order() > kLargestPlainSolve &&
         problem.order() <= kLeafOrder;
}

// For a batch. The leaf shares a column among threads, so it ends sooner than the kernel for small
// solves while its blocks fit the GPU in about one wave.
template <class T>
bool prefers_leaf(const Triangular<T>& problem, const GpuTraits& gpu) {
  // The other then has room for few columns beside the triangle.
  if (sizeof(T) == 16 && problem.order() > 56 && problem.vectors() > kLeafStrip) return true;
  const int blocks_per_sm = problem.order() <= 16 ? 4 : sizeof(T) == 16 ? 6 : 8;
  return problem.batch.count * ceil_div<Index>(problem.vectors(), kLeafStrip) <=
         blocks_per_sm * gpu.sms;
}

// Whether the whole product takes less time than a launch to mirror A.
template <class T>
bool is_brief(const Symm<T>& problem) {
  constexpr Index kLargestOrder = 256;
  constexpr Index kMostTerms = 1 << 20;
  const Index order = problem.a.order();
  return order <= kLargestOrder && order * problem.c.rows * problem.c.cols <= kMostTerms;
}

// With more vectors, the launches of halving are long enough, and its products may be emulated.
template <class T>
bool goes_by_levels(const Triangular<T>& problem, Index leaf_order) {
  constexpr Index kMostVectors = 256;
  return problem.action == TriangularAction::multiply && problem.is_plain() &&
         problem.order() > 2 * leaf_order && problem.vectors() <= kMostVectors;
}

// The runs that leave the busiest block the least work, if the kernel for short sums should run.
template <class T>
std::optional<RunGrid> plan_short_sum(const Gemm<T>& problem, const GpuTraits& gpu) {
  constexpr Index kShortest = 48;  // below it, any kernel waits only for C
  constexpr int kShortestRun = 3;
  constexpr int kLongestRun = 64;
  constexpr double kFewestTiles = 6;  // for each block, whose first sums and last update are alone
  constexpr double kMostTiles = 1 << 30;
  constexpr double kRunStart = 0.25;  // in tiles
  constexpr double kLeastUse = 0.8;
  if (!gpu.has_engine || !suits_tensor_cores(problem, gpu) || !problem.is_plain() ||
      problem.region != Region::full || problem.k < kShortest || problem.k > kShortSumDepth) {
    return std::nullopt;
  }
  const double tiles = problem.entries() / (kShortSumRows<T> * kShortSumCols);
  if (tiles < kFewestTiles * gpu.sms || tiles > kMostTiles) return std::nullopt;
  std::optional<RunGrid> best;
  double least = tiles / gpu.sms / kLeastUse;
  for (int length = kShortestRun; length <= kLongestRun; ++length) {
    const RunGrid grid = run_grid(problem, length);
    const double work = ceil_div(grid.runs, gpu.sms) * (length + kRunStart);
    if (work >= least) continue;
    least = work;
    best = grid;
  }
  return best;
}

}  // namespace gabbro::cuda
