// A team of warps takes a small item whole: one round of copies brings A, B and C to shared memory,
// a few mma update C there, and it goes back while the next item's A and B arrive.
//
// An item may allow fewer than 500 instructions at the speed of memory, so sizes have 32 bits and
// shared addresses are constants.
#include "cuda/arch/launch.cuh"
#include "cuda/batched/small_gemm.hpp"
#include "cuda/batched/team_copy.cuh"
#include "cuda/batched/tile_walk.cuh"
#include "cuda/gemm/update_rule.hpp"
#include "cuda/gemm/warp_product.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// A tile of C has kSide rows and columns, and a warp all the columns of a few rows. kReach is the
// longest side of a staged matrix: a short one saves instructions, and a long one rounds along k.
template <class T, int kSide, bool kGeneral, int kReach = kSide>
class StagedGemmKernel : public ForFastFp64 {
  // Only the largest complex tile keeps the tensor cores busy. Its warps are squarer, to widen
  // fewer elements, and load them a step ahead.
  static constexpr bool kIsBusy = kIsComplex<T> && kSide == 64;
  static constexpr int kWarpRows = kIsComplex<T> && !kIsBusy ? 8 : kSide == 24 ? 32 : 16;
  static constexpr int kWarpCols = kIsBusy ? kSide / 2 : kSide;
  static constexpr int kWarpsDown = ceil_div(kSide, kWarpRows);
  static constexpr int kTeam = 32 * kWarpsDown * (kSide / kWarpCols);
  static constexpr int kTeams = kTeam == 32 ? 2 : 1;
  static constexpr int kDepth = sizeof(T) == 16 && kSide == 48 ? kSide / 2 : larger(kSide, kReach);

  // The padding spreads a fragment over all banks.
  static constexpr int kPaddingA = sizeof(T) == 4 && kSide % 16 == 8 ? 0 : 32 / sizeof(T);
  using LayoutA = PaddedLayout<T, kSide, kDepth, false, kPaddingA>;
  using LayoutB = PaddedLayout<T, kSide, kDepth, true, 4>;
  using LayoutC = PaddedLayout<T, kSide, kSide, false, 16 / sizeof(T)>;
  static constexpr int kTeamBytes = LayoutA::kBytes + LayoutB::kBytes + LayoutC::kBytes;
  // What a thread needs so as not to spill, as far as that is worth a block less.
  static constexpr int kSumRegisters = larger(kWarpCols * kWarpRows / (kIsComplex<T> ? 8 : 16), 16);
  static constexpr bool kIsTight =
      kSide <= 16 || (sizeof(T) == 8 && (kSide == 24 || kSide == 40 || kSide >= 56));
  static constexpr int kRegisters = kSumRegisters + (kGeneral                           ? 80
                                                     : kLetter<T> == 's' && kSide == 16 ? 48
                                                     : kIsTight                         ? 56
                                                                                        : 88);
  using Warp = WarpProduct<LayoutA, LayoutB, kWarpRows, kWarpCols, 4>;
  using Copy = TeamCopy<T, kTeam, kReach>;
  using Walk = TileWalk<T, kSide, kGeneral>;

 public:
  static constexpr int kThreads = kTeam * kTeams;
  static constexpr int kSharedBytes = kTeams * kTeamBytes;
  static constexpr int kBlocksPerSm =
      smaller(228 * 1024 / (kSharedBytes + 1024), 65536 / (kThreads * kRegisters));

  static void launch(LaunchTarget target, const Gemm<T>& problem, int sms) {
    // Blocks that live long fall into step, and then wait for memory together.
    constexpr Index kMostItemsPerTeam = kSide >= 56 ? 1 : kGeneral || kReach == 16 ? 2 : 3;
    constexpr Index kWavesWanted = 8;
    const Index count = problem.batch.count;
    const Index spare = count / (kWavesWanted * sms * kBlocksPerSm * kTeams + 1);
    const Index per_team = larger<Index>(1, smaller(kMostItemsPerTeam, spare));
    arch::launch<StagedGemmKernel>(target, checked_blocks(ceil_div(count, per_team * kTeams)),
                                   problem);
  }

  GABBRO_DEVICE static void run(const Gemm<T>& problem) {
    const unsigned first = arch::block_index() * kTeams + team();
    if (first >= problem.batch.count) return;
    Walk walk(problem, first, arch::block_count() * kTeams);
    if (!walk.start()) return;
    fetch_factors(problem, walk, 0);
    const int warp_index = Copy::member() / 32;
    const int first_row = (kIsBusy ? warp_index % kWarpsDown : warp_index) * kWarpRows;
    const int first_col = kIsBusy ? warp_index / kWarpsDown * kWarpCols : 0;
    GABBRO_NO_UNROLL
    for (bool goes_on = true; goes_on;) {
      const int rows = walk.rows();
      const int cols = walk.cols();
      const UpdateRule<T, T> rule(problem, walk.depth() > 0);
      const typename Copy::template Result<LayoutC> c(stage_c(), walk.c().data, walk.c().ld, rows,
                                                      cols, walk.region(), walk.diagonal());
      if (rule.reads_c()) c.fetch();

      Warp warp(first_row, first_col, 0, problem.op_a, problem.op_b);
      GABBRO_NO_UNROLL
      for (int k = 0;;) {
        arch::commit_copies();
        arch::wait_copies<1>();
        Copy::sync();
        if (first_row < rows) accumulate(warp, cols, smaller(walk.depth() - k, int{kDepth}));
        arch::wait_copies<0>();
        Copy::sync();
        k += kDepth;
        if ((!kGeneral && kDepth == kSide) || k >= walk.depth()) break;
        fetch_factors(problem, walk, k);
      }

      if (first_row < rows) update_c(warp, cols - first_col, rule);
      goes_on = walk.advance();
      if (goes_on) fetch_factors(problem, walk, 0);
      Copy::sync();
      c.store();
    }
  }

 private:
  GABBRO_DEVICE static int team() { return kTeams == 1 ? 0 : arch::thread_index() / kTeam; }
  GABBRO_DEVICE static std::byte* stage_a() { return arch::shared_memory() + team() * kTeamBytes; }
  GABBRO_DEVICE static std::byte* stage_b() { return stage_a() + LayoutA::kBytes; }
  GABBRO_DEVICE static std::byte* stage_c() { return stage_b() + LayoutB::kBytes; }

  GABBRO_DEVICE static void fetch_factors(const Gemm<T>& problem, const Walk& walk, int k) {
    const int depth = smaller(walk.depth() - k, int{kDepth});
    const auto a = walk.a(k);
    const auto b = walk.b(k);
    if (problem.op_a.transpose) {
      Copy::template along_k<LayoutA>(stage_a(), a.data, a.ld, walk.rows(), depth);
    } else {
      Copy::template across_k<LayoutA>(stage_a(), a.data, a.ld, walk.rows(), depth);
    }
    if (problem.op_b.transpose) {
      Copy::template across_k<LayoutB>(stage_b(), b.data, b.ld, walk.cols(), depth);
    } else {
      Copy::template along_k<LayoutB>(stage_b(), b.data, b.ld, walk.cols(), depth);
    }
    arch::commit_copies();
    Copy::template pad_k<LayoutA, LayoutB>(stage_a(), stage_b(), depth);
  }

  // Each width has a loop of its own, with no tests inside.
  template <int kCols = kWarpCols>
  GABBRO_DEVICE static void accumulate(Warp& warp, int cols, int depth) {
    if constexpr (kCols > (kGeneral ? 8 : kWarpCols == 64 ? 56 : kWarpCols)) {
      if (cols <= kCols - 8) return accumulate<kCols - 8>(warp, cols, depth);
    }
    const auto load = [&](int step) {
      return warp.template load<kCols>(stage_a(), stage_b(), step);
    };
    if constexpr (kIsBusy) {
      auto next = load(0);
      GABBRO_UNROLL
      for (int step = 0; step < kDepth / 4; ++step) {
        if (4 * step >= depth) break;
        const auto fragments = next;
        if (step + 1 < kDepth / 4) next = load(step + 1);
        warp.multiply(fragments);
      }
    } else {
      GABBRO_NO_UNROLL
      for (int step = 0; 4 * step < depth; ++step) warp.template multiply<kCols>(load(step));
    }
  }

  GABBRO_DEVICE static void update_c(const Warp& warp, int cols, const UpdateRule<T, T>& rule) {
    std::byte* corner = stage_c() + LayoutC::offset(warp.row(0), warp.col(0));
    GABBRO_UNROLL
    for (int j = 0; j < Warp::kLaneCols; ++j) {
      if (j % 2 == 0 && 4 * j >= cols) break;
      GABBRO_UNROLL
      for (int i = 0; i < smaller(Warp::kLaneRows, kSide / 8); ++i) {
        if (kSide % kWarpRows != 0 && kSide > kWarpRows && warp.row(i) >= kSide) continue;
        auto* entry = reinterpret_cast<T*>(
            corner + LayoutC::offset(warp.row(i) - warp.row(0), warp.col(j) - warp.col(0)));
        const T old = rule.reads_c() ? arch::load_aligned(entry) : T(0);
        arch::store_aligned(entry, rule(static_cast<T>(warp.sum(i, j)), old));
      }
    }
  }
};

template <class T>
auto* launcher_for(const Gemm<T>& problem) {
  const Index side = larger(larger(problem.m, problem.n), problem.k);
  const bool varies = problem.batch.m != nullptr;
  const Index narrow = smaller(problem.m, problem.n);
  // One tile as large as its longest side would be mostly empty.
  const bool is_thin = narrow <= 32 && side > (narrow <= 16 ? 16 : 32);
  if (varies || problem.region != Region::full || side > kStagedSide<T> || is_thin) {
    if (varies ? side <= 16 : walked_tile_side(problem) == 16)
      return &StagedGemmKernel<T, 16, true>::launch;
    if constexpr (sizeof(T) == 8) {
      if (varies && problem.k > 32) return &StagedGemmKernel<T, 32, true, 64>::launch;
    }
    return &StagedGemmKernel<T, 32, true>::launch;
  }
  if (side <= 8) return &StagedGemmKernel<T, 8, false>::launch;
  if constexpr (sizeof(RealOf<T>) == sizeof(float)) {
    if (side <= 10) return &StagedGemmKernel<T, 16, false, 10>::launch;
  }
  if (side <= 16) return &StagedGemmKernel<T, 16, false>::launch;
  if (side <= 24) return &StagedGemmKernel<T, 24, false>::launch;
  if (side <= 32) return &StagedGemmKernel<T, 32, false>::launch;
  if constexpr (kIsComplex<T>) {
    if (side <= 40) return &StagedGemmKernel<T, 40, false>::launch;
  }
  if (side <= 48) return &StagedGemmKernel<T, 48, false>::launch;
  if constexpr (kLetter<T> == 'c') {
    if (side <= 56) return &StagedGemmKernel<T, 56, false>::launch;
  }
  return &StagedGemmKernel<T, kStagedSide<T>, false>::launch;
}

}  // namespace

template <class T>
void launch_staged_gemm(LaunchTarget target, const Gemm<T>& problem, int sms) {
  launcher_for(problem)(target, problem, sms);
  launch_stray_gemm(target, problem);
}

#define GABBRO_INSTANTIATE(T) template void launch_staged_gemm(LaunchTarget, const Gemm<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
