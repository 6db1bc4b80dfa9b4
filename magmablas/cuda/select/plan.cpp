#include "cuda/select/plan.hpp"

#include <utility>

#include "core/format.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/select/baseline_sums.hpp"
#include "cuda/select/cost_model.hpp"

namespace gabbro::cuda {
namespace {

// Tiles are counted in 32 bits, with room for the blocks that a split adds.
constexpr Index kMostTiles = Index{1} << 30;

struct Numbering {
  Region region;
  double tiles_per_item;
};

template <class T>
Numbering numbering_of(const Gemm<T>& problem, const TileShape& shape) {
  const auto count = [](Index length, int side) {
    return static_cast<double>(ceil_div<Index>(length, side));
  };
  const double all = count(problem.m, shape.m) * count(problem.n, shape.n);
  if (problem.region == Region::full || problem.m != problem.n) return {Region::full, all};
  const int cell_side = larger(shape.m, shape.n);
  const int per_cell = cell_side / smaller(shape.m, shape.n);
  const double in_triangle = triangle_cells(count(problem.n, cell_side)) * per_cell;
  return in_triangle < all ? Numbering{problem.region, in_triangle} : Numbering{Region::full, all};
}

// Calls visit(split_tiles, parts) for the splits that fill the last wave best.
template <class Visit>
void for_each_split(int tiles, Index steps, const TileShape& shape, const GpuTraits& gpu,
                    Visit visit) {
  constexpr int kFewestSteps = 2;
  constexpr int kWavesThatHideTheLast = 32;
  visit(0, 1);
  const int left_over = tiles % gpu.sms;
  if (left_over == 0 || tiles > kWavesThatHideTheLast * gpu.sms) return;

  const auto share_out = [&](int split_tiles, int most_per_processor) {
    int previous = 1;
    for (int per_processor = 1; per_processor <= most_per_processor; ++per_processor) {
      const auto parts = static_cast<int>(
          smaller<Index>(per_processor * gpu.sms / split_tiles, steps / kFewestSteps));
      if (parts > previous) visit(split_tiles, parts);
      previous = larger(previous, parts);
    }
  };
  // Many parts that start beside whole tiles upset their even spread over the multiprocessors.
  if (tiles > gpu.sms && tiles < shape.blocks_per_sm * gpu.sms) {
    share_out(left_over, 1);
    share_out(tiles, 2 * shape.blocks_per_sm);
  } else {
    share_out(left_over, larger(4, shape.blocks_per_sm));
  }
}

// Likewise for the splits of every tile into at least `fewest` parts.
template <class Visit>
void for_each_full_split(int tiles, int fewest, const TileShape& shape, const GpuTraits& gpu,
                         Visit visit) {
  visit(tiles, fewest);
  const int first = ceil_div(tiles * fewest, gpu.sms);
  int previous = fewest;
  for (int per_processor = first; per_processor <= first + shape.blocks_per_sm; ++per_processor) {
    const int parts = per_processor * gpu.sms / tiles;
    if (parts > previous) visit(tiles, parts);
    previous = parts;
  }
}

template <class T, class Visit>
void for_each_plan(const Gemm<T>& problem, const GpuTraits& gpu, Visit visit) {
  if (!suits_tensor_cores(problem, gpu)) return;
  const Workload workload = workload_of(problem);
  const auto rows = tuning_rows<T>();
  const Index sums = fewest_sums(problem, gpu);
  for (int index = 0; index < kShapeCount<T>; ++index) {
    const TileShape& shape = Catalogue<T>::kShapes[index];
    const double tiles =
        numbering_of(problem, shape).tiles_per_item * static_cast<double>(problem.batch.count);
    if (tiles > kMostTiles || !runs_on<T>(shape, gpu)) continue;
    const auto visit_split = [&](int split_tiles, int parts) {
      const TileGrid grid = make_grid(problem, index, split_tiles, parts);
      // A split changes the order of a sum, and equal items must give equal bits.
      if (problem.batch.count > 1 && grid.split_tiles > 0 && grid.whole_tiles > 0) return;
      visit(
          NativePlan{index, grid, predicted_nanoseconds(rows[index], shape, grid, workload, gpu)});
    };
    if (sums > shape.warps_k) {
      for_each_full_split(static_cast<int>(tiles), ceil_div(static_cast<int>(sums), shape.warps_k),
                          shape, gpu, visit_split);
    } else {
      for_each_split(static_cast<int>(tiles), ceil_div<Index>(problem.k, shape.k), shape, gpu,
                     visit_split);
    }
  }
}

template <class T>
NativePlan fastest_plan(const Gemm<T>& problem, const GpuTraits& gpu, std::size_t scratch_limit) {
  // On a lane only the persistent kernel keeps out of the panels' way.
  const auto cost = [&](const NativePlan& plan) {
    const bool is_favoured = gpu.is_lane && Catalogue<T>::kShapes[plan.shape].streamed;
    return plan.nanoseconds * (is_favoured ? 0.6 : 1);
  };
  NativePlan best;
  for_each_plan(problem, gpu, [&](const NativePlan& plan) {
    const bool faster = best.shape == NativePlan::kSimt || cost(plan) < cost(best);
    if (faster && plan.scratch_bytes<T>() <= scratch_limit) best = plan;
  });
  if (best.shape != NativePlan::kSimt || problem.math == MathMode::native) return best;
  // Without room for its parts, a sum is taken whole.
  Gemm<T> whole = problem;
  whole.math = MathMode::native;
  return fastest_plan(whole, gpu, scratch_limit);
}

// With too few tiles for the GPU, blocks share the long sums of each.
template <class T>
NativePlan plan_simt(const Gemm<T>& problem, const GpuTraits& gpu, std::size_t scratch_limit) {
  constexpr Index kShortestPart = 128;
  constexpr Index kBlocksPerSm = 2;
  constexpr std::size_t kPartBytes = sizeof(WideOf<T>) * kSimtTile * kSimtTile;
  if (!problem.is_plain() || !is_regular(problem)) return {};
  const auto down = ceil_div<Index>(problem.m, kSimtTile);
  const auto across = ceil_div<Index>(problem.n, kSimtTile);
  const auto blocks =
      static_cast<Index>(smaller<std::size_t>(kBlocksPerSm * gpu.sms, scratch_limit / kPartBytes));
  const Index parts = smaller(blocks / larger<Index>(down * across, 1), problem.k / kShortestPart);
  if (parts < 2) return {};
  const auto tiles = static_cast<int>(down * across);
  const auto k_per_part = round_up<Index>(ceil_div(problem.k, parts), kSimtDepth);
  return {.grid = {kSimtTile, kSimtTile, static_cast<int>(down), static_cast<int>(across), 0, tiles,
                   static_cast<int>(ceil_div(problem.k, k_per_part)), k_per_part, tiles,
                   Region::full}};
}

// All that a plan depends on, once the problem suits the tensor cores.
struct PlanKey {
  Index m;
  Index n;
  Index count;
  Region region;
  Index sums;
  Workload workload;
  GpuTraits gpu;
  std::size_t scratch_limit;

  bool operator==(const PlanKey&) const = default;
};

}  // namespace

template <class T>
TileGrid make_grid(const Gemm<T>& problem, int shape, int split_tiles, int parts) {
  const TileShape& tile = Catalogue<T>::kShapes[shape];
  const auto k_per_part = round_up<Index>(ceil_div<Index>(problem.k, parts), tile.k);
  const Numbering numbering = numbering_of(problem, tile);
  const auto tiles_per_item = static_cast<int>(numbering.tiles_per_item);
  return {.tile_m = tile.m,
          .tile_n = tile.n,
          .tiles_m = static_cast<int>(ceil_div<Index>(problem.m, tile.m)),
          .tiles_n = static_cast<int>(ceil_div<Index>(problem.n, tile.n)),
          .whole_tiles = tiles_per_item * static_cast<int>(problem.batch.count) - split_tiles,
          .split_tiles = split_tiles,
          .parts = static_cast<int>(ceil_div(problem.k, k_per_part)),
          .k_per_part = k_per_part,
          .tiles_per_item = tiles_per_item,
          .numbered = numbering.region};
}

template <class T>
std::vector<NativePlan> candidate_plans(const Gemm<T>& problem, const GpuTraits& gpu) {
  std::vector<NativePlan> plans;
  for_each_plan(problem, gpu, [&](const NativePlan& plan) { plans.push_back(plan); });
  return plans;
}

// Planning takes a good part of a brief product's time, and programs repeat their shapes.
template <class T>
NativePlan plan_native(const Gemm<T>& problem, const GpuTraits& gpu, std::size_t scratch_limit) {
  if (!suits_tensor_cores(problem, gpu)) return plan_simt(problem, gpu, scratch_limit);
  thread_local std::pair<PlanKey, NativePlan> last{};
  const PlanKey key{problem.m,
                    problem.n,
                    problem.batch.count,
                    problem.region,
                    fewest_sums(problem, gpu),
                    workload_of(problem),
                    gpu,
                    scratch_limit};
  if (key != last.first) last = {key, fastest_plan(problem, gpu, scratch_limit)};
  return last.second;
}

template <class T>
std::string describe(const NativePlan& plan) {
  std::string text = "simt";
  if (plan.shape != NativePlan::kSimt) {
    const TileShape& shape = Catalogue<T>::kShapes[plan.shape];
    text = formatted("tensor {}x{}x{}", shape.m, shape.n, shape.k);
  }
  if (plan.grid.split_tiles > 0) {
    text += formatted(", {} tiles split in {}", plan.grid.split_tiles, plan.grid.parts);
  }
  return text;
}

#define GABBRO_INSTANTIATE(T)                                                         \
  template TileGrid make_grid(const Gemm<T>&, int, int, int);                         \
  template std::vector<NativePlan> candidate_plans(const Gemm<T>&, const GpuTraits&); \
  template NativePlan plan_native(const Gemm<T>&, const GpuTraits&, std::size_t);     \
  template std::string describe<T>(const NativePlan&);
GABBRO_INSTANTIATE(float)
GABBRO_INSTANTIATE(double)
GABBRO_INSTANTIATE(ComplexFloat)
GABBRO_INSTANTIATE(ComplexDouble)

}  // namespace gabbro::cuda
