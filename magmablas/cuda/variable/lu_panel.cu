// A block keeps an item's panel in registers, with one barrier for each column. Rows stay in their
// threads, and each step moves their entries up by one place. L goes to memory as it is found, so
// at the end only the few rows that were swapped have to move.
#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/panel/pivot.cuh"
#include "cuda/panel/resident_rows.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

template <class T, int kRows>
class ResidentPanel {
  using Rows = ResidentRows<T, kRows>;
  using Candidate = PivotCandidate<T>;
  static constexpr int kPacked = Packet<T>::kSize;

 public:
  static constexpr int kWidth = Rows::kWidth;

  struct Shared {
    Packet<T> offers[2][Rows::kWarps][kWidth / kPacked];  // each warp's best row
    Candidate candidates[2][Rows::kWarps];
    T upper[kWidth][kWidth];  // each row of U, from the diagonal on
    int pivots[kWidth];
  };

  GABBRO_DEVICE ResidentPanel(MatrixView<T> a, bool swaps_rows, PivotFloor<T> floor)
      : a_(a), swaps_rows_(swaps_rows), floor_(floor), rows_(a, 0) {
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) positions_[r] = rows_.row(r) < height() ? rows_.row(r) : -1;
  }

  // `first` is how far down the diagonal the panel starts.
  GABBRO_DEVICE void factor(int first, int* pivots, int& info) {
    const int thread = arch::thread_index();
    const bool has_rows = thread / 32 * 32 < height();
    int noted = thread == 0 ? info : 0;
    for_each_step<kWidth, larger(4, kWidth / 2)>(width(), steps(), [&](auto length, int j) {
      if (has_rows) offer<decltype(length)::value>(j);
      arch::sync_block();
      if (has_rows && eliminate<decltype(length)::value>(j)) noted = floor_.noted(noted, first + j);
    });
    arch::sync_block();
    if (thread == 0) info = noted;
    if (swaps_rows_ && thread < steps())
      pivots[first + thread] = first + shared().pivots[thread] + 1;
    move_swapped_rows();
    for (int e = thread; e < kWidth * kWidth; e += kPanelThreads) {
      const int i = e % kWidth;
      const int j = e / kWidth;
      if (i < steps() && j >= i && j < width())
        arch::store_element(&a_(i, j), shared().upper[i][j - i]);
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE int height() const { return static_cast<int>(a_.rows); }
  GABBRO_DEVICE int width() const { return static_cast<int>(a_.cols); }
  GABBRO_DEVICE int steps() const { return smaller(height(), width()); }

  template <int kLength>
  GABBRO_DEVICE void offer(int j) const {
    Candidate own;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      const Candidate candidate = Candidate::of(rows_.entries[r][0], positions_[r], swaps_rows_);
      if (positions_[r] >= j && candidate.beats(own)) own = candidate;
    }
    if (own.best_lane() != arch::thread_index() % 32) return;
    const int warp = arch::thread_index() / 32;
    shared().candidates[j % 2][warp] = own;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      if (positions_[r] != own.row()) continue;
      GABBRO_UNROLL
      for (int p = 0; p < kLength / kPacked; ++p)
        shared().offers[j % 2][warp][p] = Packet<T>::of(rows_.entries[r], p);
    }
  }

  // Returns whether the floor objects to the pivot.
  template <int kLength>
  GABBRO_DEVICE bool eliminate(int j) {
    const int thread = arch::thread_index();
    const int lane = thread % 32;
    const Candidate* candidates = shared().candidates[j % 2];
    const bool has_offer = lane < Rows::kWarps && lane * 32 < height();
    const int winner = (has_offer ? candidates[lane] : Candidate{}).best_lane();
    const int swapped_with = candidates[winner].row();
    const Packet<T>* above = shared().offers[j % 2][winner];
    const T found = above[0].entries[0];
    const T pivot = floor_.raised(found);
    if (thread < kLength)
      shared().upper[j][thread] =
          thread == 0 ? pivot : above[lane / kPacked].entries[lane % kPacked];
    if (thread == 0) shared().pivots[j] = swapped_with;

    const PivotDivider<T> divide(pivot);
    T factors[kRows];
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      int& position = positions_[r];
      position = position == swapped_with ? j : position == j ? swapped_with : position;
      factors[r] = divide(position > j ? rows_.entries[r][0] : T(0));
      if (position > j) arch::store_element(&a_(rows_.row(r), j), factors[r]);
    }
    GABBRO_UNROLL
    for (int p = 0; p < kLength / kPacked; ++p) {
      const Packet<T> packet = above[p];
      GABBRO_UNROLL
      for (int e = p == 0 ? 1 : 0; e < kPacked; ++e) {
        const int c = p * kPacked + e;
        GABBRO_UNROLL
        for (int r = 0; r < kRows; ++r)
          rows_.entries[r][c - 1] = fused(-factors[r], packet.entries[e], rows_.entries[r][c]);
      }
    }
    return floor_.objects_to(found);
  }

  // Their parts of L. The registers are free by now.
  GABBRO_DEVICE void move_swapped_rows() {
    const auto moved = [&](int r) {
      return positions_[r] != rows_.row(r) ? smaller(positions_[r], steps()) : 0;
    };
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r)
      load_row(rows_.entries[r], &a_(arch::afresh(rows_.row(r)), 0), a_.ld, 0, moved(r));
    arch::sync_block();
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      T* entry = a_.data + positions_[r];
      const int count = arch::afresh(moved(r));
      GABBRO_UNROLL
      for (int c = 0; c < kWidth; ++c, entry += a_.ld) {
        if (c < count) arch::store_element(entry, rows_.entries[r][c]);
      }
    }
  }

  const MatrixView<T> a_;
  const bool swaps_rows_;
  const PivotFloor<T> floor_;
  Rows rows_;
  int positions_[kRows];  // where the swaps so far put each row; -1 past the last row
};

template <class T, int kRows>
struct PanelTask {
  using Panel = ResidentPanel<T, kRows>;
  static constexpr int kThreads = kPanelThreads;
  static constexpr int kBlocksPerSm =
      blocks_that_fit(kThreads, kRows* Panel::kWidth * sizeof(T) / sizeof(int) + 48);
  static constexpr int kSharedBytes = sizeof(typename Panel::Shared);

  RankedLu<T> lu;
  Interval cols;

  GABBRO_DEVICE void run(const RankedItem& item) const {
    const MatrixView<T> a{item.from<T>(cols.first, cols.first).data, item.m - cols.first,
                          cols.within(item.n), item.ld};
    if (a.rows <= 0 || a.cols <= 0) return;
    Panel(a, lu.swaps_rows, lu.floors.item(item.index))
        .factor(cols.first, item.pivots, lu.info[item.index]);
  }
};

constexpr int kPanelRowsPerThread = 8;

}  // namespace

template <class T>
int ranked_panel_width(int rows) {
  return rows > kPanelRowsPerThread * kPanelThreads ? kTallPanelWidth
                                                    : resident_width<T>(kPanelRowsPerThread);
}

template <class T>
void factor_panel(LaunchTarget target, const RankedItems& items, const RankedLu<T>& lu,
                  Interval cols, int rows) {
  constexpr int kWaves = 4;
  if (rows > kPanelRowsPerThread * kPanelThreads) return factor_tall_panel(target, items, lu, cols);
  for_each_item(target, items, PanelTask<T, kPanelRowsPerThread>{lu, cols}, kWaves);
}

#define GABBRO_INSTANTIATE(T)              \
  template int ranked_panel_width<T>(int); \
  template void factor_panel(LaunchTarget, const RankedItems&, const RankedLu<T>&, Interval, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
