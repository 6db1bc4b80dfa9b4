// The gemm kernel that accepts everything: any size, alignment, batch and device.
#include "cuda/arch/launch.cuh"
#include "cuda/gemm/simt_tile.cuh"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct SimtGemmKernel : SimtTile<T, T> {
  GABBRO_HOST_DEVICE static Index tiles(const Gemm<T>& problem) {
    return simt_tiles(problem.m) * simt_tiles(problem.n) * problem.batch.count;
  }

  GABBRO_DEVICE static void run(const TiledGemm<T>& gemm) {
    if (gemm.leaves_out_all()) return;
    const Gemm<T>& problem = gemm.problem;
    const Index tiles_m = simt_tiles(problem.m);
    const Index tiles_n = simt_tiles(problem.n);
    for (Index tile = arch::block_index(); tile < tiles(problem); tile += arch::block_count()) {
      const Gemm<T> product = problem.item(tile / (tiles_m * tiles_n));
      const Index row0 = tile % tiles_m * kSimtTile;
      const Index col0 = tile / tiles_m % tiles_n * kSimtTile;
      const TilePosition position{0, row0, col0};
      if (!touches(product, row0, col0, kSimtTile, kSimtTile) || gemm.leaves_out(position))
        continue;
      const BlockWork work = gemm.narrowed({0, -1, 0, product.k}, position);

      const UpdateRule<T, T> rule(product);
      const auto update = [&](Index row, Index col, T sum) {
        if (row >= product.m || col >= product.n || !contains(product.region, row, col)) return;
        T& entry = product.result()(row, col);
        entry = rule(sum, rule.reads_c() ? entry : T(0));
      };
      SimtGemmKernel::multiply({product.stored_a(), product.op_a},
                               {product.stored_b(), product.op_b}, work.k_limit, row0, col0, update,
                               work.k_begin);
    }
  }
};

}  // namespace

template <class T>
void launch_simt_gemm(LaunchTarget target, const TiledGemm<T>& gemm) {
  arch::launch<SimtGemmKernel<T>>(target, simt_blocks(SimtGemmKernel<T>::tiles(gemm.problem)),
                                  gemm);
}

template void launch_simt_gemm(LaunchTarget, const TiledGemm<float>&);
template void launch_simt_gemm(LaunchTarget, const TiledGemm<double>&);
template void launch_simt_gemm(LaunchTarget, const TiledGemm<ComplexFloat>&);
template void launch_simt_gemm(LaunchTarget, const TiledGemm<ComplexDouble>&);

}  // namespace gabbro::cuda
