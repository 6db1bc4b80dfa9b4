// With a short k, a tile's update of C takes as long as its sums, and both load L2 heavily. So two
// warpgroups take tiles in turn: one multiplies while the other updates C. A third only copies, and
// fetches the rows of op(A) once for a whole run of tiles.
#include "cuda/gemm/short_sum.hpp"

#include "cuda/arch/barrier.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/gemm/direct_update.cuh"
#include "cuda/gemm/tile_loader.cuh"
#include "cuda/gemm/warp_product.cuh"

// The kernel has a name outside this file, or nvcc would warn of what only sm_90a uses.
namespace gabbro::cuda {

template <class T>
struct ShortSumGemm {
  Gemm<T> problem;
  RunGrid grid;
};

// UpdateRule for a beta of 0 or 1, in half the instructions. Each waits for the other team's mma.
template <class T>
struct UnscaledUpdate {
  T alpha;
  bool adds;

  GABBRO_DEVICE bool reads_c() const { return adds; }
  GABBRO_DEVICE T operator()(T sum, T old) const { return scaled(alpha, sum) + old; }
};

template <class T, bool kTransposeA, bool kTransposeB>
class ShortSumKernel {
  static constexpr int kTeam = arch::kWarpgroupThreads;
  static constexpr int kM = kShortSumRows<T>;
  static constexpr int kN = kShortSumCols;
  static constexpr int kK = 128 / sizeof(T);
  static constexpr int kStepK = 4;
  static constexpr int kSteps = kK / kStepK;
  static constexpr int kRing = 12;  // stages of B
  static constexpr int kCopierRegisters = 56;

  using LayoutA = StageLayout<T, kM, kK, kTransposeA>;
  using LayoutB = StageLayout<T, kN, kK, !kTransposeB>;
  using Warp = WarpProduct<LayoutA, LayoutB, kM / 2, kN / 2, kStepK>;
  using Target = TileTarget<T, kM, kN>;
  static constexpr int kRingStart = kShortSumDepth / kK * LayoutA::kBytes;
  static constexpr int kBarrierStart = kRingStart + kRing * LayoutB::kBytes;
  static constexpr int kBarrierBytes = 8;

 public:
  static constexpr int kThreads = 3 * kTeam;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kBarriers = 2 * kRing + 2;
  static constexpr int kSharedBytes = kBarrierStart + kBarriers * kBarrierBytes;
  static constexpr int kPersistentCluster = 1;

  GABBRO_DEVICE static void run(const ShortSumGemm<T>& gemm) {
    if constexpr (arch::kIsHopper) {
      if (arch::thread_index() < kBarriers)
        arch::init_barrier(barrier(arch::thread_index()), kTeam);
      arch::sync_block();
      const int warp = arch::warp_index();
      if (warp < kTeam / 32) {
        arch::shrink_registers<kCopierRegisters>();
        copy(gemm);
      } else {
        arch::grow_registers<(504 - kCopierRegisters) / 2>();
        multiply(gemm, warp / 4 - 1, warp % 4);
      }
    }
  }

 private:
  GABBRO_DEVICE static std::uint32_t barrier(int index) {
    return arch::shared_address(arch::shared_memory() + kBarrierStart) + kBarrierBytes * index;
  }
  GABBRO_DEVICE static std::uint32_t turn_of(int team) { return barrier(2 * kRing + team); }
  GABBRO_DEVICE static std::byte* stage_a(int stage) {
    return arch::shared_memory() + stage * LayoutA::kBytes;
  }
  GABBRO_DEVICE static int stages_of(const Gemm<T>& problem) {
    return ceil_div(static_cast<int>(problem.k), int{kK});
  }

  // A place in the ring, counted over two laps.
  struct Cursor {
    int count = 0;

    GABBRO_DEVICE int parity() const { return count >= kRing ? 1 : 0; }
    GABBRO_DEVICE int stage() const { return count - parity() * kRing; }
    GABBRO_DEVICE std::uint32_t filled() const { return barrier(stage()); }
    GABBRO_DEVICE std::uint32_t released() const { return barrier(kRing + stage()); }
    GABBRO_DEVICE std::byte* stage_b() const {
      return arch::shared_memory() + kRingStart + stage() * LayoutB::kBytes;
    }
    // By up to two laps.
    GABBRO_DEVICE Cursor after(int stages) const {
      return {count + stages - (count + stages >= 2 * kRing ? 2 * kRing : 0)};
    }
  };

  // Calls body(position, whether it starts a run). The blocks that run together have the same
  // columns, so that B stays in L2.
  template <class Body>
  GABBRO_DEVICE static void for_each_tile(const RunGrid& grid, Body body) {
    GABBRO_NO_UNROLL
    for (int run = arch::block_index(); run < grid.runs; run += arch::block_count()) {
      const int row = run % grid.tiles_m;
      const int first = run / grid.tiles_m * grid.length;
      GABBRO_NO_UNROLL
      for (int col = first; col < smaller(first + grid.length, grid.tiles_n); ++col)
        body(TilePosition{0, Index{row} * kM, Index{col} * kN}, col == first);
    }
  }

  // The partial stage at the end of k goes first, as TileLoader asks.
  GABBRO_DEVICE static void copy(const ShortSumGemm<T>& gemm) {
    const Gemm<T>& p = gemm.problem;
    const int stages = stages_of(p);
    const int remainder = static_cast<int>(p.k) % kK;
    Cursor at;
    int unreleased = 0;
    for_each_tile(gemm.grid, [&](TilePosition tile, bool starts_run) {
      TileLoader<LayoutA, kTeam> a(p.a.data, p.a.ld, tile.row, p.m, 0);
      TileLoader<LayoutB, kTeam> b(p.b.data, p.b.ld, tile.col, p.n, 0);
      // A stage of A is free once the previous tile has released the stage of B that went with it.
      const int most = starts_run ? smaller(stages, int{kRing}) : kRing;
      GABBRO_NO_UNROLL
      for (int stage = 0; stage < stages; ++stage, ++unreleased, at = at.after(1)) {
        GABBRO_NO_UNROLL
        for (; unreleased >= most; --unreleased) {
          const Cursor oldest = at.after(2 * kRing - unreleased);
          arch::wait_barrier(oldest.released(), oldest.parity());
        }
        if (stage == 0 && remainder > 0) {
          if (starts_run) a.copy_remainder(stage_a(0), p.k - remainder, remainder);
          b.copy_remainder(at.stage_b(), p.k - remainder, remainder);
        } else {
          if (starts_run) a.template copy_share<1>(stage_a(stage), 0);
          b.template copy_share<1>(at.stage_b(), 0);
        }
        arch::arrive_after_copies(at.filled());
      }
    });
    arch::commit_copies();
    arch::wait_copies<0>();
  }

  GABBRO_DEVICE static void multiply(const ShortSumGemm<T>& gemm, int team, int warp) {
    const Gemm<T>& p = gemm.problem;
    Cursor at;
    int turns = 1 - team;  // of both teams, and odd at this one's
    for_each_tile(gemm.grid, [&](TilePosition tile, bool /*starts_run*/) {
      if (turns % 2 == 1) {
        // Shares are counted from the block's first thread.
        const int shares = Target::prefetch_shares(p, {0, -1, 0, 0}, kTeam);
        GABBRO_NO_UNROLL
        for (int share = 0; share < shares; ++share)
          Target::of(p, tile, -1).prefetch(share - team - 1, kTeam);
        // The first team's first turn needs no signal.
        arch::wait_barrier(turn_of(team), (turns / 2 + 1 - team) % 2);
        Warp product(arch::afresh(warp % 2) * (kM / 2), arch::afresh(warp / 2) * (kN / 2), 0,
                     p.op_a, p.op_b);
        accumulate(product, stages_of(p), at, turn_of(1 - team));
        const Target target = Target::of(p, tile, -1);
        if (p.beta == T(0) || p.beta == T(1)) {
          update_directly(product, target, UnscaledUpdate<T>{p.alpha, p.beta != T(0)},
                          Region::full);
        } else {
          update_columns<false>(product, target, UpdateRule<T>(p.alpha, p.beta), Region::full);
        }
      }
      at = at.after(stages_of(p));
      turns = (turns + 1) % 4;
    });
  }

  // No other warp fills this one's gaps, so fragments are read a step ahead. The other team starts
  // once every stage is here: sooner, it could take an earlier lap's phase for its own.
  GABBRO_DEVICE static void accumulate(Warp& product, int stages, Cursor at,
                                       std::uint32_t next_turn) {
    arch::wait_barrier(at.filled(), at.parity());
    auto current = product.load(stage_a(0), at.stage_b(), 0);
    GABBRO_NO_UNROLL
    for (int stage = 0; stage < stages; ++stage, at = at.after(1)) {
      const bool is_last = stage == stages - 1;
      const Cursor following = is_last ? at : at.after(1);
      if (is_last) arch::arrive(next_turn);
      GABBRO_UNROLL
      for (int step = 1; step < kSteps; ++step) {
        const auto next = product.load(stage_a(stage), at.stage_b(), step);
        product.multiply(current);
        current = next;
      }
      arch::wait_barrier(following.filled(), following.parity());
      const auto next = product.load(stage_a(is_last ? stage : stage + 1), following.stage_b(), 0);
      product.multiply(current);
      current = next;
      arch::arrive(at.released());
    }
  }
};

template <class T, bool kTransposeA>
void launch_for_op_b(LaunchTarget target, const ShortSumGemm<T>& gemm) {
  if (gemm.problem.op_b.transpose) {
    arch::launch<ShortSumKernel<T, kTransposeA, true>>(target, gemm.grid.runs, gemm);
  } else {
    arch::launch<ShortSumKernel<T, kTransposeA, false>>(target, gemm.grid.runs, gemm);
  }
}

template <class T>
void launch_short_sum_gemm(LaunchTarget target, const Gemm<T>& problem, RunGrid grid) {
  if (problem.op_a.transpose) {
    launch_for_op_b<T, true>(target, {problem, grid});
  } else {
    launch_for_op_b<T, false>(target, {problem, grid});
  }
}

template void launch_short_sum_gemm(LaunchTarget, const Gemm<double>&, RunGrid);
template void launch_short_sum_gemm(LaunchTarget, const Gemm<ComplexDouble>&, RunGrid);

}  // namespace gabbro::cuda
