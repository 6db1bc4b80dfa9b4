// The FP64 tensor-core gemm: one block multiplies one tile, through a ring of stages.
#pragma once

#include "cuda/gemm/tensor_tile.cuh"
#include "cuda/gemm/tile_epilogue.cuh"

namespace gabbro::cuda {

template <class T, int kShapeIndex, bool kTransposeA, bool kTransposeB>
class TensorGemmKernel : public ForFastFp64 {
  using Tile = TensorTile<T, kShapeIndex, kTransposeA, kTransposeB>;
  using Target = typename Tile::Target;

 public:
  static constexpr int kThreads = Tile::kShape.multiplying_threads();
  static constexpr int kBlocksPerSm = Tile::kShape.blocks_per_sm;
  static constexpr int kSharedBytes = shared_bytes<T>(Tile::kShape);

  GABBRO_DEVICE static void run(const TiledGemm<T>& gemm) { run(gemm, arch::block_index()); }

  GABBRO_DEVICE static void run(const TiledGemm<T>& gemm, int block) {
    if (gemm.leaves_out_all()) return;
    const Tile tile(gemm, block);
    if (!tile.is_wanted(gemm)) return;
    if (arch::thread_index() == 0) target() = tile.target();

    const int warp = arch::thread_index() / 32;
    auto product = tile.warp_product(warp);
    accumulate(product, tile);

    arch::sync_block();
    auto* sums = reinterpret_cast<WideOf<T>*>(arch::shared_memory());
    product.store_sums(sums + Tile::slice_of(warp) * Tile::kN * kSumsLd, kSumsLd);
    arch::sync_block();
    if (target().partial >= 0) {
      Epilogue::write_partial(sums, gemm.partials + Index{target().partial} * Tile::kM * Tile::kN);
    } else {
      const UpdateRule<T> rule(gemm.problem, target().has_sum);
      Epilogue::update_c(sums, target(), rule, gemm.problem.region);
      if constexpr (kIsComplex<T>) {
        if (gemm.real_diagonal) make_diagonal_real();
      }
    }
  }

 private:
  static constexpr int kStages = Tile::kShape.stages;
  static constexpr int kSteps = Tile::kSteps;
  static_assert(kSteps >= 2);
  static constexpr int kSumsLd = sums_ld<T>(Tile::kShape);
  using Epilogue = TileEpilogue<T, Tile::kM, Tile::kN, Tile::kShape.warps_k, kSumsLd, kThreads>;

  // It waits in shared memory, since the main loop needs every register.
  GABBRO_DEVICE static Target& target() {
    static_assert(sizeof(Target) <= kTileTargetBytes);
    return *reinterpret_cast<Target*>(arch::shared_memory() + kSharedBytes - kTileTargetBytes);
  }

  GABBRO_DEVICE static void make_diagonal_real() {
    static_assert(Tile::kM <= kThreads);
    arch::sync_block();
    const int row = arch::thread_index();
    const int col = row + target().diagonal;
    if (row < target().rows && col >= 0 && col < target().cols)
      target().corner[row + col * target().ld].im = 0;
  }

  GABBRO_DEVICE static void accumulate(typename Tile::Warp& warp, const Tile& tile) {
    const int count = tile.stage_count();
    typename Tile::template Loaders<kThreads> loaders(tile);
    if (tile.remainder() > 0) {
      loaders.copy_remainder(0, tile);
      arch::commit_copies();
    }
    GABBRO_NO_UNROLL
    for (int stage = tile.remainder() > 0 ? 1 : 0; stage < kStages - 1; ++stage) {
      if (stage < count) loaders.copy_share(stage);
      arch::commit_copies();
    }
    arch::wait_copies<kStages - 2>();
    arch::sync_block();

    const int prefetches = Target::prefetch_shares(tile.product, tile.work, kThreads);
    GABBRO_NO_UNROLL
    for (int share = count; share < prefetches; ++share) target().prefetch(share, kThreads);

    // Fragments are read one step ahead, so the tensor cores have work during the barrier.
    int reading = 0;
    int filling = kStages - 1;
    auto current = warp.load(Tile::stage_a(reading), Tile::stage_b(reading), 0);
    GABBRO_NO_UNROLL
    for (int left = count; left > 0; --left) {
      if (left <= prefetches) target().prefetch(left - 1, kThreads);
      loaders.stop_if(left < kStages);
      GABBRO_UNROLL
      for (int step = 0; step < kSteps; ++step) {
        if (step == kSteps - 1) {
          arch::commit_copies();
          arch::wait_copies<kStages - 2>();
          arch::sync_block();
          filling = reading;
          reading = reading == kStages - 1 ? 0 : reading + 1;
        }
        const auto next =
            warp.load(Tile::stage_a(reading), Tile::stage_b(reading), (step + 1) % kSteps);
        if (step < kSteps - 1) loaders.template copy_share<kSteps - 1>(filling, step);
        warp.multiply(current);
        current = next;
      }
    }
  }
};

}  // namespace gabbro::cuda
