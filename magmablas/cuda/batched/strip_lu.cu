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
    if (offset == 0 && arch::thread_index() == 0) *info() = 0;
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) origin(s) = static_cast<std::int16_t>(strip_.row(s));

    GABBRO_NO_UNROLL
    for (int first = 0; first < n_; first += kWidth) {
      const int cols = smaller(int{kWidth}, n_ - first);
      const int steps = smaller(cols, m_ - first);
      GABBRO_UNROLL
      for (int s = 0; s < kSlots; ++s)
        strip_.load(s, columns_from(first), origin(s), strip_.row(s) < m_ ? cols : 0);
      strip_.apply(a_, smaller(first, m_), columns_from(first), cols);
      if (steps > 0) {
        int positions[kSlots];
        strip_.factor(columns_from(first), cols, first, steps, swaps_rows, floor, positions);
        list_moves(first, steps, positions);
        Strip::sync();
        if (swaps_rows) move_rows(first, steps);
        if (strip_.warp() == 0) {
          arch::sync_warp();
          store_pivot_rows(first, steps, cols, floor);
          report(offset + first, steps, floor, swaps_rows ? pivots() + first : nullptr, offset,
                 info());
        }
      }
      Strip::sync();
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE std::int16_t& origin(int slot) const { return shared().origins[strip_.row(slot)]; }
  GABBRO_DEVICE Operand<T> columns_from(int first) const {
    return {a_.data + first * a_.ld, a_.ld};
  }

  GABBRO_DEVICE void list_moves(int first, int steps, const int (&positions)[kSlots]) const {
    const auto is_on_top = [&](int row) { return row >= first && row < first + steps; };
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      const int from = strip_.row(s);
      const int to = positions[s];
      if (is_on_top(to)) shared().moves[to - first] = {from, to};
      if (is_on_top(from))
        shared().moves[kWidth + from - first] = {from, is_on_top(to) ? from : to};
    }
  }

  // In all of L so far. A lane makes one move, and a warp takes a strip: warp 0 the panel's own.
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
    for (int left = first - strip_.warp() * kWidth; left >= 0;
         left -= (strip_.last_warp() + 1) * kWidth) {
      const int cols = moves ? first + steps - left : 0;
      T moved[kWidth];
      load_row(moved, columns_from(left).data + move.from, a_.ld, 0, cols);
      arch::sync_warp();
      T* entry = columns_from(left).data + move.to;
      GABBRO_UNROLL
      for (int c = 0; c < kWidth; ++c, entry += a_.ld) {
        if (c < cols) arch::store_element(entry, moved[c]);
      }
    }
  }

  GABBRO_DEVICE void store_pivot_rows(int first, int steps, int cols, PivotFloor<T> floor) const {
    constexpr int kTogether = kWarpLanes / kWidth;
    const int i = strip_.lane() % kWidth;
    int j = arch::afresh(strip_.lane() / kWidth);
    T* entry = columns_from(first + j).data + first + i;
    GABBRO_NO_UNROLL
    for (; j < cols; j += kTogether, entry += kTogether * a_.ld) {
      if (i >= steps || i > j) continue;
      const T value = arch::load_aligned(&shared().strip.pivot_rows[i][j - i]);
      arch::store_element(entry, i == j ? floor.raised(value) : value);
    }
  }

  // Of a panel that starts with the step `first_step`. Without pivots no row moves.
  GABBRO_DEVICE void report(int first_step, int steps, PivotFloor<T> floor, int* pivots, int offset,
                            int* info) const {
    const int lane = strip_.lane();
    if (pivots != nullptr && lane < steps) pivots[lane] = offset + shared().strip.pivots[lane] + 1;
    unsigned noted =
        arch::lanes_where(lane < steps && floor.objects_to(shared().strip.pivot_rows[lane][0]));
    if (lane != 0) return;
    GABBRO_NO_UNROLL
    for (; noted != 0; noted &= noted - 1)
      *info = floor.noted(*info, first_step + arch::lowest_lane(noted));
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
