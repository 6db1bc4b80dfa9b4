#include "cuda/arch/launch.cuh"
#include "cuda/gemm/simt_tile.cuh"
#include "cuda/half/half_kernels.hpp"

namespace gabbro::cuda {
namespace {

template <class Result>
struct SimtHalfGemmKernel : SimtTile<Half, float> {
  GABBRO_HOST_DEVICE static Index tiles(const HalfGemm<Result>& problem) {
    return simt_tiles(problem.c.rows) * simt_tiles(problem.c.cols);
  }

  GABBRO_DEVICE static void run(const HalfGemm<Result>& problem) {
    // Adding -0 changes nothing, not even the sign of a zero.
    const FloatOutput<Result> output{problem.c, problem.k > 0 ? problem.alpha : -0.0F,
                                     problem.beta};
    const auto update = [&](Index row, Index col, float sum) {
      if (row >= problem.c.rows || col >= problem.c.cols) return;
      Result& entry = problem.c(row, col);
      entry = output.updated(sum, problem.beta != 0 ? entry : Result{});
    };
    const Index tiles_m = simt_tiles(problem.c.rows);
    for (Index tile = arch::block_index(); tile < tiles(problem); tile += arch::block_count()) {
      multiply({problem.a, {problem.transpose_a}}, {problem.b, {problem.transpose_b}}, problem.k,
               tile % tiles_m * kSimtTile, tile / tiles_m * kSimtTile, update);
    }
  }
};

}  // namespace

template <class Result>
void launch_simt_half_gemm(LaunchTarget target, const HalfGemm<Result>& problem) {
  using Kernel = SimtHalfGemmKernel<Result>;
  arch::launch<Kernel>(target, simt_blocks(Kernel::tiles(problem)), problem);
}

template void launch_simt_half_gemm(LaunchTarget, const HalfGemm<Half>&);
template void launch_simt_half_gemm(LaunchTarget, const HalfGemm<float>&);

}  // namespace gabbro::cuda
