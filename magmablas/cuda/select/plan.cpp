#include "cuda/select/plan.hpp"

#include <cstdint>

#include "cuda/select/cost_model.hpp"

namespace gabbro::cuda {
namespace {

// Tiles and steps are counted in 32 bits, with room for the blocks that a split adds.
constexpr Index kMostTiles = Index{1} << 30;
constexpr Index kLargestK = Index{1} << 33;

// The host cannot see the addresses in a pointer array. They are taken to be aligned as
// cuDoubleComplex and its kin are, which cuBLAS demands too.
template <class T>
bool is_aligned(const Operand<T>& operand) {
  return reinterpret_cast<std::uintptr_t>(operand.data) % sizeof(T) == 0;
}

template <class T>
bool suits_tensor_cores(const Gemm<T>& problem, const GpuTraits& gpu) {
  return gpu.fast_fp64 && problem.k > 0 && problem.k <= kLargestK && is_aligned(problem.a) &&
         is_aligned(problem.b) && is_aligned(problem.c);
}

template <class T>
double tile_count(const Gemm<T>& problem, const TileShape& shape) {
  return static_cast<double>(ceil_div<Index>(problem.m, shape.m)) *
         static_cast<double>(ceil_div<Index>(problem.n, shape.n)) *
         static_cast<double>(problem.batch.count);
}

// Calls visit(split_tiles, parts) for the splits that fill the last wave best.
template <class Visit>
void for_each_split(int tiles, Index steps, const TileShape& shape, const GpuTraits& gpu,
                    Visit visit) {
  constexpr int kFewestSteps = 2;
  constexpr int kWavesThatHideTheLast = 32;
  visit(0, 1);
  const int left_over = tiles % gpu.processors;
  if (left_over == 0 || tiles > kWavesThatHideTheLast * gpu.processors) return;

  const auto share_out = [&](int split_tiles, int most_per_processor) {
    int previous = 1;
    for (int per_processor = 1; per_processor <= most_per_processor; ++per_processor) {
      const auto parts = static_cast<int>(
          smaller<Index>(per_processor * gpu.processors / split_tiles, steps / kFewestSteps));
      if (parts > previous) visit(split_tiles, parts);
      previous = larger(previous, parts);
    }
  };
  // Many parts that start beside whole tiles upset their even spread over the multiprocessors.
  if (tiles > gpu.processors && tiles < shape.blocks_per_sm * gpu.processors) {
    share_out(left_over, 1);
    share_out(tiles, 2 * shape.blocks_per_sm);
  } else {
    share_out(left_over, larger(4, shape.blocks_per_sm));
  }
}

template <class T, class Visit>
void for_each_plan(const Gemm<T>& problem, const GpuTraits& gpu, Visit visit) {
  if (!suits_tensor_cores(problem, gpu)) return;
  const Workload workload = workload_of(problem);
  const auto rows = tuning_rows<T>();
  for (int index = 0; index < kShapeCount<T>; ++index) {
    const TileShape& shape = Catalogue<T>::kShapes[index];
    const double tiles = tile_count(problem, shape);
    if (tiles > kMostTiles || !runs_on<T>(shape, gpu)) continue;
    for_each_split(
        static_cast<int>(tiles), ceil_div<Index>(problem.k, shape.k), shape, gpu,
        [&](int split_tiles, int parts) {
          const TileGrid grid = make_grid(problem, index, split_tiles, parts);
          visit(NativePlan{index, grid,
                           predicted_nanoseconds(rows[index], shape, grid, workload, gpu)});
        });
  }
}

}  // namespace

template <class T>
TileGrid make_grid(const Gemm<T>& problem, int shape, int split_tiles, int parts) {
  const TileShape& tile = Catalogue<T>::kShapes[shape];
  const auto k_per_part = round_up<Index>(ceil_div<Index>(problem.k, parts), tile.k);
  return {.tile_m = tile.m,
          .tile_n = tile.n,
          .tiles_m = static_cast<int>(ceil_div<Index>(problem.m, tile.m)),
          .tiles_n = static_cast<int>(ceil_div<Index>(problem.n, tile.n)),
          .whole_tiles = static_cast<int>(tile_count(problem, tile)) - split_tiles,
          .split_tiles = split_tiles,
          .parts = static_cast<int>(ceil_div(problem.k, k_per_part)),
          .k_per_part = k_per_part};
}

template <class T>
std::vector<NativePlan> candidate_plans(const Gemm<T>& problem, const GpuTraits& gpu) {
  std::vector<NativePlan> plans;
  for_each_plan(problem, gpu, [&](const NativePlan& plan) { plans.push_back(plan); });
  return plans;
}

template <class T>
NativePlan plan_native(const Gemm<T>& problem, const GpuTraits& gpu, std::size_t scratch_limit) {
  NativePlan best;
  for_each_plan(problem, gpu, [&](const NativePlan& plan) {
    const bool faster = best.shape == NativePlan::kSimt || plan.nanoseconds < best.nanoseconds;
    if (faster && plan.scratch_bytes<T>() <= scratch_limit) best = plan;
  });
  return best;
}

template <class T>
std::string describe(const NativePlan& plan) {
  using std::to_string;
  if (plan.shape == NativePlan::kSimt) return "simt";
  const TileShape& shape = Catalogue<T>::kShapes[plan.shape];
  std::string text =
      "tensor " + to_string(shape.m) + "x" + to_string(shape.n) + "x" + to_string(shape.k);
  if (plan.grid.split_tiles > 0) {
    text +=
        ", " + to_string(plan.grid.split_tiles) + " tiles split in " + to_string(plan.grid.parts);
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
