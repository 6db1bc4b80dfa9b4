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

  GABBRO_DEVICE static void run(const Gemm<T>& problem) {
    const Index tiles_m = simt_tiles(problem.m);
    const Index tiles_n = simt_tiles(problem.n);
    for (Index tile = arch::block_index(); tile < tiles(problem); tile += arch::block_count()) {
      const Gemm<T> product = problem.item(tile / (tiles_m * tiles_n));
      const Index row0 = tile % tiles_m * kSimtTile;
      const Index col0 = tile / tiles_m % tiles_n * kSimtTile;
      if (!touches(product, row0, col0, kSimtTile, kSimtTile)) continue;

      const UpdateRule<T, T> rule(product);
      const auto update = [&](Index row, Index col, T sum) {
        if (row >= product.m || col >= product.n || !contains(product.region, row, col)) return;
        T& entry = product.result()(row, col);
        entry = rule(sum, rule.reads_c() ? entry : T(0));
      };
      SimtGemmKernel::multiply({product.stored_a(), product.op_a},
                               {product.stored_b(), product.op_b}, product.k, row0, col0, update);
    }
  }
};

}  // namespace

template <class T>
void launch_simt_gemm(LaunchTarget target, const Gemm<T>& problem) {
  arch::launch<SimtGemmKernel<T>>(target, simt_blocks(SimtGemmKernel<T>::tiles(problem)), problem);
}

template void launch_simt_gemm(LaunchTarget, const Gemm<float>&);
template void launch_simt_gemm(LaunchTarget, const Gemm<double>&);
template void launch_simt_gemm(LaunchTarget, const Gemm<ComplexFloat>&);
template void launch_simt_gemm(LaunchTarget, const Gemm<ComplexDouble>&);

}  // namespace gabbro::cuda
