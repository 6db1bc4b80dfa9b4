// The persistent form of the FP64 tensor-core gemm, for sm_90a. One warpgroup only copies, and runs
// ahead into the next tile. The other warps only multiply, and never wait for each other.
#pragma once

#include "cuda/arch/barrier.cuh"
#include "cuda/gemm/direct_update.cuh"
#include "cuda/gemm/tensor_tile.cuh"

namespace gabbro::cuda {

template <class T, int kShapeIndex, bool kTransposeA, bool kTransposeB>
class StreamedGemmKernel {
  using Tile = TensorTile<T, kShapeIndex, kTransposeA, kTransposeB>;
  using Target = typename Tile::Target;
  using Warp = typename Tile::Warp;
  static constexpr int kCopiers = arch::kWarpgroupThreads;
  static constexpr int kMultipliers = Tile::kShape.multiplying_threads();
  static constexpr int kStages = Tile::kShape.stages;
  // Of the 504 for each three threads. With A alone transposed, floats would spill in the main
  // loop.
  static constexpr int kCopierRegisters = sizeof(T) == 4 && kTransposeA && !kTransposeB ? 40 : 56;
  static_assert(kMultipliers == 2 * arch::kWarpgroupThreads && Tile::kShape.warps_k == 1);

 public:
  static constexpr int kThreads = kCopiers + kMultipliers;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = shared_bytes<T>(Tile::kShape);
  static constexpr int kPersistentCluster = 1;

  GABBRO_DEVICE static void run(const TiledGemm<T>& gemm) {
    if constexpr (arch::kIsHopper) {
      if (gemm.leaves_out_all()) return;
      if (arch::thread_index() < kStages) {
        const Cursor at{arch::thread_index()};
        arch::init_barrier(at.filled(), kCopiers);
        arch::init_barrier(at.released(), kMultipliers);
      }
      arch::sync_block();
      const int warp = arch::warp_index() - kCopiers / 32;
      if (warp < 0) {
        arch::shrink_registers<kCopierRegisters>();
        for_each_tile(gemm, [](const Tile& tile, Cursor& at) { copy(tile, at); });
        arch::commit_copies();
        arch::wait_copies<0>();
      } else {
        arch::grow_registers<(504 - kCopierRegisters) / 2>();
        for_each_tile(gemm, [&](const Tile& tile, Cursor& at) { multiply(gemm, tile, warp, at); });
      }
    }
  }

 private:
  struct Cursor {
    int stage = 0;
    int parity = 0;

    GABBRO_DEVICE std::uint32_t filled() const {
      return arch::shared_address(Tile::stage_a(kStages)) + kBarrierPairBytes * stage;
    }
    GABBRO_DEVICE std::uint32_t released() const { return filled() + kBarrierPairBytes / 2; }
    GABBRO_DEVICE void advance() {
      *this = stage == kStages - 1 ? Cursor{0, parity ^ 1} : Cursor{stage + 1, parity};
    }
  };

  template <class Body>
  GABBRO_DEVICE static void for_each_tile(const TiledGemm<T>& gemm, Body body) {
    Cursor at;
    // The shares move on by one in each round, or a few blocks would get a whole row of refused
    // tiles.
    const int blocks = arch::block_count();
    GABBRO_NO_UNROLL
    for (int block = arch::block_index(); block < gemm.grid.blocks();
         block += (block + 1) % blocks == 0 ? 1 : blocks + 1) {
      const Tile tile(gemm, block);
      if (tile.is_wanted(gemm)) body(tile, at);
    }
  }

  GABBRO_DEVICE static void copy(const Tile& tile, Cursor& at) {
    typename Tile::template Loaders<kCopiers> loaders(tile);
    const auto fill_stage = [&](auto start_copies) {
      arch::wait_barrier(at.released(), at.parity ^ 1);
      start_copies();
      arch::arrive_after_copies(at.filled());
      at.advance();
    };
    if (tile.remainder() > 0) fill_stage([&] { loaders.copy_remainder(at.stage, tile); });

    const Target target = tile.target();
    int prefetches = Target::prefetch_shares(tile.product, tile.work, kCopiers);
    GABBRO_NO_UNROLL
    for (int left = static_cast<int>(tile.depth / Tile::kK); left > 0; --left) {
      fill_stage([&] { loaders.copy_share(at.stage); });
      GABBRO_NO_UNROLL
      while (prefetches >= left) target.prefetch(--prefetches, kCopiers);
    }
  }

  GABBRO_DEVICE static void multiply(const TiledGemm<T>& gemm, const Tile& tile, int warp,
                                     Cursor& at) {
    const Target target = tile.target();
    Warp product = tile.warp_product(warp);
    GABBRO_NO_UNROLL
    for (int left = tile.stage_count(); left > 0; --left, at.advance()) {
      arch::wait_barrier(at.filled(), at.parity);
      GABBRO_UNROLL
      for (int step = 0; step < Tile::kSteps; ++step) {
        product.multiply(product.load(Tile::stage_a(at.stage), Tile::stage_b(at.stage), step));
      }
      arch::arrive(at.released());
    }
    if (target.partial >= 0) {
      product.store_sums(gemm.partials + Index{target.partial} * Tile::kM * Tile::kN, Tile::kM);
      return;
    }
    update_directly(product, target, UpdateRule<T>(gemm.problem, target.has_sum),
                    gemm.problem.region);
  }
};

}  // namespace gabbro::cuda
