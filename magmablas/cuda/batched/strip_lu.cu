// One block factors a matrix from left to right. Each strip is read once, with its rows in the
// order of the swaps so far. It takes the updates of all earlier columns, and is factored.
#include "cuda/batched/lu_strip.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

template <class T, int kMostWarps>
class LeftLookingLu {
  using Strip = LuStrip<T, kMostWarps>;
  static constexpr int kSlots = Strip::kSlots;
  static constexpr int kWidth = Strip::kWidth;

  struct alignas(8) Move {
    int from;
    int to;
  };

  struct Shared {
    typename Strip::Shared strip;
    Move moves[2 * kWidth];  // of a panel: into its first rows, and out of them
    std::int16_t origins[kMostWarps * kStripRowsPerWarp];  // of the row that is now in each place
  };

 public:
  static constexpr int kThreads = kMostWarps * kWarpLanes;
  static constexpr int kBlocksPerSm = blocks_that_fit(kThreads, sizeof(T) == 4 ? 80 : 128);
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE LeftLookingLu(Operand<T> a, int m, int n) : a_(a), m_(m), n_(n), strip_(m) {}

  // The matrix starts `offset` down the diagonal of the one that `pivots` and `info` describe.
  // pivots() gives the place of the first of them, and info() that of the info.
  template <class Pivots, class Info>
  GABBRO_DEVICE void factor(int offset, bool swaps_rows, PivotFloor<T> floor, Pivots pivots,
                            Info info) {
    const bool reports = strip_.warp() == strip_.last_warp();
    typename Strip::Findings findings{offset > 0 && reports && strip_.lane() == 0 ? *info() : 0};
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s)
      origin(s) = static_cast<std::int16_t>(strip_.row(s) < m_ ? strip_.row(s) : -1);

    GABBRO_NO_UNROLL
    for (int first = 0; first < n_; first += kWidth) {
      const int cols = smaller(int{kWidth}, n_ - first);
      const int steps = smaller(cols, m_ - first);
      GABBRO_UNROLL
      for (int s = 0; s < kSlots; ++s) strip_.load(s, columns_from(first), origin(s), cols);
      strip_.apply(a_, smaller(first, m_), cols);
      if (steps > 0) strip_.factor(first, steps, swaps_rows, floor, offset, findings);
      strip_.store(columns_from(arch::afresh(first)), cols);
      if (steps > 0 && swaps_rows) {
        if (reports && strip_.lane() < steps)
          pivots()[first + strip_.lane()] = offset + findings.swapped_with + 1;
        list_moves(first, steps);
        Strip::sync();
        move_rows(first, steps);
      }
      Strip::sync();
    }
    if (reports && strip_.lane() == 0) *info() = findings.info;
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE std::int16_t& origin(int slot) const { return shared().origins[strip_.row(slot)]; }
  GABBRO_DEVICE Operand<T> columns_from(int first) const {
    return {a_.data + first * a_.ld, a_.ld};
  }

  GABBRO_DEVICE void list_moves(int first, int steps) const {
    const auto is_on_top = [&](int row) { return row >= first && row < first + steps; };
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      const int from = strip_.row(s);
      const int to = strip_.position(s);
      if (is_on_top(to)) shared().moves[to - first] = {from, to};
      if (is_on_top(from))
        shared().moves[kWidth + from - first] = {from, is_on_top(to) ? from : to};
    }
  }

  // In the columns before `first`. A lane makes one move, and a warp takes a strip.
  GABBRO_DEVICE void move_rows(int first, int steps) const {
    const int lane = strip_.lane();
    const Move move = lane < 2 * kWidth && lane % kWidth < steps ? shared().moves[lane] : Move{};
    const bool moves = move.from != move.to;
    if (strip_.warp() > strip_.last_warp()) return;
    if (strip_.warp() == strip_.last_warp()) {
      const std::int16_t moved = shared().origins[move.from];
      arch::sync_warp();
      if (moves) shared().origins[move.to] = moved;
    }
    GABBRO_NO_UNROLL
    for (int left = strip_.warp() * kWidth; left < first;
         left += (strip_.last_warp() + 1) * kWidth) {
      T moved[kWidth] = {};
      if (moves) load_row(moved, columns_from(left).data + move.from, a_.ld, 0, kWidth);
      arch::sync_warp();
      if (!moves) continue;
      T* entry = columns_from(left).data + move.to;
      GABBRO_UNROLL
      for (int c = 0; c < kWidth; ++c, entry += a_.ld) arch::store_element(entry, moved[c]);
    }
  }

  const Operand<T> a_;
  const int m_;
  const int n_;
  Strip strip_;
};

template <class T, int kMostWarps>
struct StripLuKernel {
  using Algorithm = LeftLookingLu<T, kMostWarps>;
  static constexpr int kThreads = Algorithm::kThreads;
  static constexpr int kBlocksPerSm = Algorithm::kBlocksPerSm;
  static constexpr int kSharedBytes = Algorithm::kSharedBytes;

  GABBRO_DEVICE static void run(const Lu<T>& problem) {
    const int item = arch::block_index();
    Algorithm({problem.a.item(item).data, problem.a.ld}, static_cast<int>(problem.m),
              static_cast<int>(problem.n))
        .factor(
            static_cast<int>(problem.first), problem.swaps_rows(), {},
            [&] { return problem.pivots.item(arch::afresh(item)).data; },
            [&] { return problem.info + item; });
  }
};

template <class T, int kMostWarps>
struct StripLuTask {
  using Algorithm = LeftLookingLu<T, kMostWarps>;
  static constexpr int kThreads = Algorithm::kThreads;
  static constexpr int kBlocksPerSm = Algorithm::kBlocksPerSm;
  static constexpr int kSharedBytes = Algorithm::kSharedBytes;

  RankedLu<T> lu;
  Interval cols;

  GABBRO_DEVICE void run(const RankedItem& item) const {
    const int m = item.m - cols.first;
    const int n = cols.within(item.n);
    if (m <= 0 || n <= 0) return;
    Algorithm(item.from<T>(cols.first, cols.first), m, n)
        .factor(
            cols.first, lu.swaps_rows, lu.floors.item(item.index),
            [&] { return item.pivots + cols.first; }, [&] { return lu.info + item.index; });
  }
};

}  // namespace

template <class T>
void factor_by_strips(LaunchTarget target, const Lu<T>& problem) {
  const int blocks = checked_blocks(problem.count);
  if (problem.m <= kStripRowsPerWarp) {
    arch::launch<StripLuKernel<T, 1>>(target, blocks, problem);
  } else {
    arch::launch_narrow<StripLuKernel<T, kMostStripWarps>>(target, blocks, strip_threads(problem.m),
                                                           problem);
  }
}

template <class T>
void factor_by_strips(LaunchTarget target, const RankedItems& items, const RankedLu<T>& lu,
                      Interval cols, int rows) {
  constexpr int kWaves = 8;
  if (rows <= kStripRowsPerWarp) {
    for_each_item(target, items, StripLuTask<T, 1>{lu, cols}, kWaves);
  } else {
    for_each_item(target, items, StripLuTask<T, kMostStripWarps>{lu, cols}, kWaves,
                  strip_threads(rows));
  }
}

#define GABBRO_INSTANTIATE(T)                                                                    \
  template void factor_by_strips(LaunchTarget, const Lu<T>&);                                    \
  template void factor_by_strips(LaunchTarget, const RankedItems&, const RankedLu<T>&, Interval, \
                                 int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
