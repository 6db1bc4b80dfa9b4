// Sums up the guard's refusals: which vectors are still needed, and how much work falls back.
#include "cuda/arch/launch.cuh"
#include "cuda/emulation/passes.hpp"
#include "cuda/gemm/triangle_order.hpp"

namespace gabbro::cuda {
namespace {

struct TallyKernel {
  static constexpr int kThreads = 512;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = kThreads / 32 * sizeof(double);

  GABBRO_DEVICE static void run(const Tally& tally) {
    const int rows = ceil_div(tally.m, kEngineTile);
    const int cols = ceil_div(tally.n, kEngineTile);
    const int thread = arch::thread_index();
    for (int row = thread; row < rows; row += kThreads) tally.wanted_rows[row] = 0;
    for (int col = thread; col < cols; col += kThreads) tally.wanted_cols[col] = 0;
    arch::sync_block();

    double refused = 0;
    for (int tile = thread; tile < rows * cols; tile += kThreads) {
      const int row = tile % rows;
      const int col = tile / rows;
      if (!contains(tally.region, row, col)) continue;
      if (tally.refusals.of_tile(row, col) != 0) {
        const int height = extent(tally.m, row);
        const bool is_halved = tally.region != Region::full && row == col;
        refused += is_halved ? triangle_cells(height) : height * extent(tally.n, col);
      } else {
        tally.wanted_rows[row] = 1;
        tally.wanted_cols[col] = 1;
      }
    }

    for (int mask = 1; mask < 32; mask *= 2) refused += arch::shuffle_xor(refused, mask);
    auto* of_warp = reinterpret_cast<double*>(arch::shared_memory());
    if (thread % 32 == 0) of_warp[thread / 32] = refused;
    arch::sync_block();
    if (thread != 0) return;
    for (int warp = 1; warp < kThreads / 32; ++warp) refused += of_warp[warp];
    *tally.refused_work = refused * tally.depth + (tally.restart ? 0 : *tally.refused_work);
  }

  GABBRO_DEVICE static int extent(int length, int tile) {
    return smaller(length - tile * kEngineTile, int{kEngineTile});
  }
};

}  // namespace

void launch_tally(LaunchTarget target, const Tally& tally) {
  arch::launch<TallyKernel>(target, 1, tally);
}

}  // namespace gabbro::cuda
