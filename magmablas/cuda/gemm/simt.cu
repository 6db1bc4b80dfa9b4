// The gemm kernel that accepts everything: any size, alignment, batch and device.
#include "cuda/arch/launch.cuh"
#include "cuda/gemm/simt_tile.cuh"
#include "cuda/gemm/split_sum_kernel.cuh"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct SimtGemmKernel : SimtTile<T, T> {
  GABBRO_HOST_DEVICE static Index tasks(const TiledGemm<T>& gemm) {
    const Gemm<T>& problem = gemm.problem;
    if (gemm.grid.split_tiles > 0) return gemm.grid.blocks();
    return simt_tiles(problem.m) * simt_tiles(problem.n) * problem.batch.count;
  }

  GABBRO_DEVICE static void run(const TiledGemm<T>& gemm) {
    if (gemm.leaves_out_all()) return;
    const Gemm<T>& problem = gemm.problem;
    const Index tiles_m = simt_tiles(problem.m);
    const Index tiles_n = simt_tiles(problem.n);
    for (Index task = arch::block_index(); task < tasks(gemm); task += arch::block_count()) {
      const bool is_split = gemm.grid.split_tiles > 0;
      const Gemm<T> product = problem.item(is_split ? 0 : task / (tiles_m * tiles_n));
      const BlockWork whole = is_split ? gemm.grid.work_of(static_cast<int>(task), product.k)
                                       : BlockWork{0, -1, 0, product.k};
      const TilePosition tile = is_split ? gemm.grid.position_of(whole.tile)
                                         : TilePosition{0, task % tiles_m * kSimtTile,
                                                        task / tiles_m % tiles_n * kSimtTile};
      if (!touches(product, tile.row, tile.col, kSimtTile, kSimtTile) || gemm.leaves_out(tile))
        continue;
      const BlockWork work = gemm.narrowed(whole, tile);

      const UpdateRule<T, T> rule(product);
      const auto update = [&](Index row, Index col, T sum) {
        if (row >= product.m || col >= product.n || !contains(product.region, row, col)) return;
        if (is_split) {
          gemm.partials[(Index{work.partial} * kSimtTile + col - tile.col) * kSimtTile + row -
                        tile.row] = WideOf<T>(sum);
          return;
        }
        T& entry = product.result()(row, col);
        entry = rule(sum, rule.reads_c() ? entry : T(0));
      };
      SimtGemmKernel::multiply({product.stored_a(), product.op_a},
                               {product.stored_b(), product.op_b}, work.k_limit, tile.row, tile.col,
                               update, work.k_begin);
    }
  }
};

// A kernel belongs to one source file.
template <class T>
struct SimtSplitSumKernel : SplitSumKernel<T> {};

}  // namespace

template <class T>
void launch_simt_gemm(LaunchTarget target, const TiledGemm<T>& gemm) {
  arch::launch<SimtGemmKernel<T>>(target, simt_blocks(SimtGemmKernel<T>::tasks(gemm)), gemm);
  if (gemm.grid.split_tiles > 0)
    arch::launch<SimtSplitSumKernel<T>>(target, SplitSumKernel<T>::blocks(gemm.grid), gemm);
}

template void launch_simt_gemm(LaunchTarget, const TiledGemm<float>&);
template void launch_simt_gemm(LaunchTarget, const TiledGemm<double>&);
template void launch_simt_gemm(LaunchTarget, const TiledGemm<ComplexFloat>&);
template void launch_simt_gemm(LaunchTarget, const TiledGemm<ComplexDouble>&);

}  // namespace gabbro::cuda
