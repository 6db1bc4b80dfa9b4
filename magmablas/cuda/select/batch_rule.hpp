// Decides which kernel takes a batch of products, as a pure function of the problem and the GPU.
#pragma once

#include <cmath>

#include "cuda/batched/small_gemm.hpp"
#include "cuda/select/cost_model.hpp"
#include "cuda/select/plan.hpp"
#include "cuda/select/sum_parts.hpp"

namespace gabbro::cuda {

enum class BatchKernel { tiny, staged, general };

struct BatchPlan {
  BatchKernel kernel;
  double nanoseconds = 0;  // if the choice took an estimate
};

// Of one item, with its sides padded to whole instructions or tiles.
template <class T>
double padded_flops(const Gemm<T>& problem, Index rows, Index cols, Index depth) {
  const auto padded = [](Index side, Index unit) {
    return static_cast<double>(round_up(side, unit));
  };
  return (kIsComplex<T> ? 8 : 2) * padded(problem.m, rows) * padded(problem.n, cols) *
         padded(problem.k, depth);
}

// The staged kernel starts a tile sooner than the general ones, but one team takes all the tiles of
// an item. Fitted on an H100, where most times are within 25% of it.
template <class T>
double tile_walk_nanoseconds(const Gemm<T>& problem, const GpuTraits& gpu) {
  const Index side = walked_tile_side(problem);
  const auto tiles = [&](Index length) { return static_cast<double>(ceil_div(length, side)); };
  const double rounds = tiles(problem.m) * tiles(problem.n) * tiles(problem.k);
  const double flops = padded_flops(problem, 16, 8, 4);
  const auto count = static_cast<double>(problem.batch.count);
  const double kilobytes = workload_of(problem).kilobytes;
  const double of_one_item = 810 * rounds + 18 * kilobytes / count + flops / 335;
  const double of_processors =
      count / gpu.sms * (0.19 * static_cast<double>(side * side) * rounds + flops / 260);
  const double of_memory = 0.345 * kilobytes;
  return 350 + std::hypot(of_one_item, of_processors, of_memory);
}

template <class T>
BatchPlan plan_batch(const Gemm<T>& problem, const GpuTraits& gpu, std::size_t scratch_limit) {
  using enum BatchKernel;
  constexpr Index kTile = 32;
  constexpr Index kShortK = 256;
  constexpr Index kSmallVarying = 128;
  // Below this, most of an mma would be padding.
  constexpr Index kSmallestStaged = sizeof(T) == sizeof(float) ? 7 : 5;
  // The cost model is fitted to plain products, which have less to set up.
  constexpr double kBatchFactor = 1.13;
  const Index side = larger(problem.m, problem.n);
  if (!suits_tensor_cores(problem, gpu))
    return {side <= kTinySide && problem.k <= kShortK ? tiny : general};
  if (side < kSmallestStaged && problem.k <= 2 * kTile) return {tiny};
  // A team of the staged kernel takes all the tiles of an item.
  if (problem.batch.m != nullptr)
    return {side <= kSmallVarying && problem.k <= kShortK ? staged : general};

  const bool is_full = problem.region == Region::full;
  const bool is_one_piece =
      is_full && smaller(problem.m, problem.n) > kTile && larger(side, problem.k) <= kStagedSide<T>;
  if (is_one_piece || (side <= kTile && problem.k <= kStagedSide<T>)) return {staged};
  const double in_tiles = kBatchFactor * plan_native(problem, gpu, scratch_limit).nanoseconds;
  const bool may_walk = (is_full || side <= kTile) && problem.k <= kShortSum;
  const double walked = may_walk ? tile_walk_nanoseconds(problem, gpu) : HUGE_VAL;
  return walked < in_tiles ? BatchPlan{staged, walked} : BatchPlan{general, in_tiles};
}

// Whether a variable batch should have its tiles listed. Otherwise `plan` gives every item as many
// blocks as the largest needs, which is quicker to start and has the tile that suits that item.
template <class T>
bool lists_tiles(const Gemm<T>& problem, const NativePlan& plan, const GpuTraits& gpu) {
  constexpr Index kTile = 64;
  constexpr Index kThinSide = 16;  // which would fill little of a listed tile
  constexpr double kMostThinTiles = 512;
  constexpr double kCensusNanoseconds = 15000;
  constexpr double kIdleBlock = 660;  // nanoseconds of an SM, as is the next
  constexpr double kSmallItem = 2000;
  if (problem.batch.m == nullptr || problem.has_similar_sizes) return false;
  const auto tiles = static_cast<double>(ceil_div(problem.m, kTile) * ceil_div(problem.n, kTile));
  if (tiles <= (smaller(problem.m, problem.n) <= kThinSide ? kMostThinTiles : 1)) return false;
  const double blocks = plan.shape == NativePlan::kSimt ? tiles : plan.grid.tiles_per_item;
  const double most_wasted =
      static_cast<double>(problem.batch.count - 1) * (blocks * kIdleBlock + kSmallItem) / gpu.sms;
  const double largest_item = padded_flops(problem, 1, 1, 1) / (gpu.rates.fp64 * gpu.sms);
  return most_wasted > kCensusNanoseconds + largest_item / 4;
}

}  // namespace gabbro::cuda
