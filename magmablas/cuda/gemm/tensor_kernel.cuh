// The FP64 tensor-core gemm: one block multiplies one tile, through a ring of stages.
#pragma once

#include "cuda/gemm/native_gemm.hpp"
#include "cuda/gemm/tile_epilogue.cuh"
#include "cuda/gemm/tile_loader.cuh"
#include "cuda/gemm/warp_product.cuh"
#include "cuda/select/catalogue.hpp"

namespace gabbro::cuda {

template <class T, int kShapeIndex, bool kTransposeA, bool kTransposeB>
class TensorGemmKernel {
  static constexpr TileShape kShape = Catalogue<T>::kShapes[kShapeIndex];

 public:
  static constexpr int kThreads = kShape.threads();
  static constexpr int kBlocksPerSm = kShape.blocks_per_sm;
  static constexpr int kSharedBytes = shared_bytes<T>(kShape);

  GABBRO_DEVICE static void run(const TiledGemm<T>& gemm) {
    BlockWork work = gemm.grid.work_of(arch::block_index(), gemm.problem.k);
    const TilePosition tile = gemm.grid.position_of(work.tile);
    const Gemm<T> product = gemm.problem.item(tile.item);
    if (!touches(product, tile.row, tile.col, kM, kN) || gemm.leaves_out(tile)) return;
    work.k_limit = smaller(work.k_limit, product.k);
    if (arch::thread_index() == 0) target() = Epilogue::target_of(product, tile, work.partial);

    const int warp = arch::thread_index() / 32;
    const int slice = warp / (kWarpsM * kWarpsN);
    Warp warp_product(warp % kWarpsM * kWarpRows, warp / kWarpsM % kWarpsN * kWarpCols,
                      slice * kSliceK, product.op_a, product.op_b);
    accumulate(warp_product, product, tile, work);

    arch::sync_block();
    auto* sums = reinterpret_cast<WideOf<T>*>(arch::shared_memory());
    warp_product.store_sums(sums + slice * kN * kSumsLd, kSumsLd);
    arch::sync_block();
    if (target().partial >= 0) {
      Epilogue::write_partial(sums, gemm.partials + Index{target().partial} * kM * kN);
    } else {
      const UpdateRule<T> rule(gemm.problem, target().has_sum);
      Epilogue::update_c(sums, target(), rule, gemm.problem.region);
    }
  }

 private:
  static constexpr int kM = kShape.m;
  static constexpr int kN = kShape.n;
  static constexpr int kK = kShape.k;
  static constexpr int kStages = kShape.stages;
  static constexpr int kWarpsM = kShape.warps_m;
  static constexpr int kWarpsN = kShape.warps_n;
  static constexpr int kWarpRows = kM / kWarpsM;
  static constexpr int kWarpCols = kN / kWarpsN;
  static constexpr int kSliceK = kK / kShape.warps_k;
  static constexpr int kSteps = kSliceK / kShape.step_k;
  static constexpr int kSumsLd = sums_ld<T>(kShape);
  static_assert(kSteps >= 2 && kStages >= 2);
  static_assert(Refusals::kTile % kM == 0 && Refusals::kTile % kN == 0);

  using LayoutA = StageLayout<T, kM, kK, kTransposeA>;
  using LayoutB = StageLayout<T, kN, kK, !kTransposeB>;
  using Warp = WarpProduct<LayoutA, LayoutB, kWarpRows, kWarpCols, kShape.step_k>;
  using Epilogue = TileEpilogue<T, kM, kN, kShape.warps_k, kSumsLd, kThreads>;

  GABBRO_DEVICE static TileTarget<T>& target() {
    static_assert(sizeof(TileTarget<T>) <= kTileTargetBytes);
    return *reinterpret_cast<TileTarget<T>*>(arch::shared_memory() + kSharedBytes -
                                             kTileTargetBytes);
  }
  GABBRO_DEVICE static std::byte* tile_a(int stage) {
    return arch::shared_memory() + stage * (LayoutA::kBytes + LayoutB::kBytes);
  }
  GABBRO_DEVICE static std::byte* tile_b(int stage) { return tile_a(stage) + LayoutA::kBytes; }

  GABBRO_DEVICE static void accumulate(Warp& warp, const Gemm<T>& product, TilePosition tile,
                                       BlockWork work) {
    const Index depth = larger<Index>(work.k_limit - work.k_begin, 0);
    const int tiles = static_cast<int>(ceil_div<Index>(depth, kK));
    const int remainder = static_cast<int>(depth % kK);
    TileLoader<LayoutA, kThreads> a(product.a.data, product.a.ld, tile.row, product.m,
                                    work.k_begin);
    TileLoader<LayoutB, kThreads> b(product.b.data, product.b.ld, tile.col, product.n,
                                    work.k_begin);

    // The partial tile at the end of k goes first, so that the main loop sees only whole ones.
    if (remainder > 0) {
      a.copy_remainder(tile_a(0), depth - remainder, remainder);
      b.copy_remainder(tile_b(0), depth - remainder, remainder);
      arch::commit_copies();
    }
    GABBRO_NO_UNROLL
    for (int stage = remainder > 0 ? 1 : 0; stage < kStages - 1; ++stage) {
      if (stage < tiles) {
        a.template copy_share<1>(tile_a(stage), 0);
        b.template copy_share<1>(tile_b(stage), 0);
      }
      arch::commit_copies();
    }
    arch::wait_copies<kStages - 2>();
    arch::sync_block();

    // The last tiles each fetch a share of C: early enough to arrive, late enough to stay in L2.
    const int prefetches = work.partial < 0 && product.beta != T(0) ? Epilogue::kPrefetchShares : 0;
    GABBRO_NO_UNROLL
    for (int share = tiles; share < prefetches; ++share) Epilogue::prefetch_c(target(), share);

    // Elements are read one step ahead, so the tensor cores have work during the barrier.
    int reading = 0;
    int filling = kStages - 1;
    warp.load(tile_a(reading), tile_b(reading));
    GABBRO_NO_UNROLL
    for (int left = tiles; left > 0; --left) {
      if (left <= prefetches) Epilogue::prefetch_c(target(), left - 1);
      a.stop_if(left < kStages);
      b.stop_if(left < kStages);
      GABBRO_UNROLL
      for (int step = 0; step < kSteps; ++step) {
        if (step == kSteps - 1) {
          arch::commit_copies();
          arch::wait_copies<kStages - 2>();
          arch::sync_block();
          filling = reading;
          reading = reading == kStages - 1 ? 0 : reading + 1;
        }
        warp.multiply_and_load(
            tile_a(reading), tile_b(reading), (step + 1) % kSteps, [&](int round) {
              constexpr int kShares = (kSteps - 1) * Warp::kRounds;
              a.template copy_share<kShares>(tile_a(filling), step * Warp::kRounds + round);
              b.template copy_share<kShares>(tile_b(filling), step * Warp::kRounds + round);
            });
      }
    }
  }
};

}  // namespace gabbro::cuda
