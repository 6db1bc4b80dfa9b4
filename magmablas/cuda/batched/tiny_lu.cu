// A thread factors a matrix in its registers. A warp's matrices pass through shared memory, so that
// its reads and writes of global memory take whole sectors.
#include "cuda/arch/memory.cuh"
#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/small_lu_pivot.cuh"
#include "cuda/panel/pivot.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// For m and n up to kSide.
template <class T, int kSide>
class TinyLuKernel {
  static constexpr int kEntries = kSide * kSide;
  static constexpr int kTogether = kWarpLanes / kEntries;  // items that a warp copies at once
  using Matrix = T[kSide][kSide];                          // by columns

  struct Stage {
    T* starts[kWarpLanes];                // null for no item
    T entries[kWarpLanes][kEntries + 1];  // the spare one spreads items over the banks
  };

 public:
  static constexpr int kThreads = 128;
  static constexpr int kWarps = kThreads / kWarpLanes;
  static constexpr int kBlocksPerSm = kSide == 2        ? 12
                                      : sizeof(T) == 16 ? 4
                                      : sizeof(T) == 8  ? 6
                                                        : 8;
  static constexpr int kSharedBytes = kWarps * sizeof(Stage);

  struct Arguments {
    Lu<T> problem;
    int items_per_warp;
  };

  static bool try_launch(LaunchTarget target, const Lu<T>& problem) {
    if (larger(problem.m, problem.n) > kSide) return false;
    const int per_warp = items_per_warp(problem.a.ld);
    arch::launch<TinyLuKernel>(target,
                               checked_blocks(ceil_div<Index>(problem.count, kWarps * per_warp)),
                               Arguments{problem, per_warp});
    return true;
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Lu<T>& problem = arguments.problem;
    const int lane = arch::thread_index() & (kWarpLanes - 1);
    const int warp = arch::thread_index() / kWarpLanes;
    const Index item =
        (Index{arch::block_index()} * kWarps + warp) * arguments.items_per_warp + lane;
    const bool has_item = lane < arguments.items_per_warp && item < problem.count;
    Stage& stage = reinterpret_cast<Stage*>(arch::shared_memory())[warp];
    stage.starts[lane] = has_item ? problem.a.item(item).data : nullptr;
    // Early, since nothing hides the load later.
    int* pivots = has_item ? problem.pivots.item(item).data : nullptr;
    arch::sync_warp();

    // A lane copies the same entry of several items.
    const int entry = lane % kEntries;
    const bool exists = entry % kSide < problem.m && entry / kSide < problem.n;
    const Index offset = entry % kSide + entry / kSide * problem.a.ld;
    const auto item_of = [&](int turn) { return turn * kTogether + lane / kEntries; };
    T copies[kEntries] = {};
    GABBRO_UNROLL
    for (int turn = 0; turn < kEntries; ++turn) {
      const T* start = stage.starts[item_of(turn)];
      if (exists && start != nullptr) copies[turn] = arch::load_element(start + offset);
    }
    GABBRO_UNROLL
    for (int turn = 0; turn < kEntries; ++turn)
      arch::store_aligned(&stage.entries[item_of(turn)][entry], copies[turn]);
    arch::sync_warp();

    if (has_item) problem.info[item] = factor(problem, stage.entries[lane], pivots);
    arch::sync_warp();

    GABBRO_UNROLL
    for (int turn = 0; turn < kEntries; ++turn) {
      T* start = stage.starts[item_of(turn)];
      const T result = arch::load_aligned(&stage.entries[item_of(turn)][entry]);
      if (exists && start != nullptr) arch::store_element(start + offset, result);
    }
  }

 private:
  // A padded column takes a whole line of L2. With too many items under way, it would leave
  // between its read and its write.
  static int items_per_warp(Index ld) {
    constexpr Index kLineBytes = 128;
    if (ld <= kSide) return kWarpLanes;
    return sizeof(T) == 16 || ld * Index{sizeof(T)} < kLineBytes ? 16 : 8;
  }

  // Returns the info.
  GABBRO_DEVICE static int factor(const Lu<T>& problem, T* staged, int* pivots) {
    const int m = static_cast<int>(problem.m);
    const int steps = smaller(m, static_cast<int>(problem.n));
    Matrix a;
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) a[e / kSide][e % kSide] = arch::load_aligned(staged + e);
    int info = 0;
    GABBRO_UNROLL
    for (int k = 0; k < kSide; ++k) {
      if (k >= steps) break;
      if (problem.swaps_rows()) pivots[k] = swap_in_pivot(a, k, m) + 1;
      if (info == 0 && a[k][k] == T(0)) info = k + 1;
      const PivotDivisor<T> divisor(a[k][k]);
      GABBRO_UNROLL
      for (int i = k + 1; i < kSide; ++i) {
        a[k][i] = divisor.quotient(a[k][i]);
        GABBRO_UNROLL
        for (int j = k + 1; j < kSide; ++j) a[j][i] = fused(-a[k][i], a[j][k], a[j][i]);
      }
    }
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) arch::store_aligned(staged + e, a[e / kSide][e % kSide]);
    return info;
  }

  // Returns the row that it came from. Registers cannot be indexed, so each row is tried.
  GABBRO_DEVICE static int swap_in_pivot(Matrix& a, int k, int m) {
    const auto size_in = [&](int i) { return PivotCandidate<T>::of(a[k][i], i, true).size; };
    int best = k;
    auto largest = size_in(k);
    GABBRO_UNROLL
    for (int i = k + 1; i < kSide; ++i) {
      if (i >= m || size_in(i) <= largest) continue;
      best = i;
      largest = size_in(i);
    }
    GABBRO_UNROLL
    for (int i = k + 1; i < kSide; ++i) {
      GABBRO_UNROLL
      for (int j = 0; j < kSide; ++j) {
        const T above = a[j][k];
        const T below = a[j][i];
        a[j][k] = best == i ? below : above;
        a[j][i] = best == i ? above : below;
      }
    }
    return best;
  }
};

}  // namespace

template <class T>
bool try_tiny_lu(LaunchTarget target, const Lu<T>& problem) {
  return TinyLuKernel<T, 2>::try_launch(target, problem) ||
         TinyLuKernel<T, 4>::try_launch(target, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_tiny_lu(LaunchTarget, const Lu<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
