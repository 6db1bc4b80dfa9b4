// Nearly always there is no stray, so a block looks at many of its tiles at once.
#include "cuda/arch/launch.cuh"
#include "cuda/batched/strays.hpp"
#include "cuda/gemm/simt_tile.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct StrayGemmKernel : SimtTile<T, T> {
  using Tile = SimtTile<T, T>;
  using Tile::kThreads;
  static constexpr int kSharedBytes = Tile::kSharedBytes + kThreads / 32 * sizeof(unsigned);

  GABBRO_HOST_DEVICE static Index tiles_per_item(const Gemm<T>& problem) {
    return simt_tiles(problem.m) * simt_tiles(problem.n);
  }

  GABBRO_DEVICE static void run(const Gemm<T>& problem) {
    auto* found = reinterpret_cast<unsigned*>(arch::shared_memory() + Tile::kSharedBytes);
    const int thread = arch::thread_index();
    const Index per_item = tiles_per_item(problem);
    const Index tiles = per_item * problem.batch.count;
    const Index step = arch::block_count();
    for (Index first = arch::block_index(); first < tiles; first += kThreads * step) {
      const Index own = first + thread * step;
      const unsigned lanes =
          arch::lanes_where(own < tiles && is_stray(problem.item(own / per_item)));
      if (thread % 32 == 0) found[thread / 32] = lanes;
      arch::sync_block();
      GABBRO_NO_UNROLL
      for (int warp = 0; warp < kThreads / 32; ++warp) {
        for (unsigned left = found[warp]; left != 0; left &= left - 1) {
          const Index tile = first + (32 * warp + arch::lowest_lane(left)) * step;
          update_simt_tile(problem.item(tile / per_item), tile % simt_tiles(problem.m) * kSimtTile,
                           tile % per_item / simt_tiles(problem.m) * kSimtTile);
        }
      }
      arch::sync_block();
    }
  }
};

}  // namespace

template <class T>
void launch_stray_gemm([[maybe_unused]] LaunchTarget target,
                       [[maybe_unused]] const Gemm<T>& problem) {
  if constexpr (kIsComplex<T>) {
    constexpr Index kMostBlocks = 256;  // one wave on an H100
    if (problem.a.pointers == nullptr && problem.b.pointers == nullptr &&
        problem.c.pointers == nullptr) {
      return;
    }
    const Index tiles = StrayGemmKernel<T>::tiles_per_item(problem) * problem.batch.count;
    arch::launch<StrayGemmKernel<T>>(target, static_cast<int>(smaller(tiles, kMostBlocks)),
                                     problem);
  }
}

#define GABBRO_INSTANTIATE(T) template void launch_stray_gemm(LaunchTarget, const Gemm<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
