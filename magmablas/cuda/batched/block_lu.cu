// A block keeps a matrix in registers. Rows are dealt to the lanes and columns to the warps, so one
// warp finds a pivot, and each warp has its part of the pivot's row in one of its own lanes. No row
// moves until the final store.
#include "cuda/arch/memory.cuh"
#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/small_lu_pivot.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// For m and n up to kSide. A thread has kSlots rows of kCols columns.
template <class T, int kSide>
class BlockLuKernel {
  static constexpr int kLanes = kWarpLanes;
  static constexpr int kSlots = kSide / kLanes;
  static constexpr int kCols = sizeof(T) == 16 ? 8 : 16;
  static constexpr int kWarps = kSide / kCols;
  static constexpr int kWords = sizeof(T) / sizeof(int);
  static constexpr int kChunk = kWords == 4 ? 4 : 8;  // columns that are updated together

  struct alignas(16) Pivot {
    int row;
    int position;
    int is_zero;
  };

  struct Step {
    Pivot pivot{};
    T multipliers[kSlots] = {};
  };

  // A place is reused only after each of its readers has waited at a later barrier.
  static constexpr unsigned kPlaces = 2;

  struct Shared {
    Pivot pivots[kPlaces];
    T multipliers[kPlaces][kSide];
    T sorted_columns[kWarps][kSide];
  };

 public:
  static constexpr int kThreads = kWarps * kLanes;
  static constexpr int kBlocksPerSm =
      blocks_that_fit(kThreads, (kSlots * (kCols + 1) + kChunk) * kWords + 10 + 4 * kSlots);
  static constexpr int kSharedBytes = sizeof(Shared);

  static bool try_launch(LaunchTarget target, const Lu<T>& problem) {
    if (larger(problem.m, problem.n) > kSide) return false;
    arch::launch<BlockLuKernel>(target, checked_blocks(problem.count), problem);
    return true;
  }

  GABBRO_DEVICE static void run(const Lu<T>& problem) {
    BlockLuKernel part(problem, arch::block_index());
    part.load();
    part.factor();
    part.store();
  }

 private:
  // The shuffle tells the compiler that a warp's lanes agree on `warp_`.
  GABBRO_DEVICE BlockLuKernel(const Lu<T>& problem, int item)
      : problem_(problem),
        item_(item),
        lane_(arch::thread_index() & (kLanes - 1)),
        warp_(arch::shuffle_from(arch::thread_index() / kLanes, 0)) {}

  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE int row_of(int slot) const { return lane_ + slot * kLanes; }
  GABBRO_DEVICE int steps() const {
    return smaller(static_cast<int>(problem_.m), static_cast<int>(problem_.n));
  }
  GABBRO_DEVICE int own_columns() const {
    return ceil_div(static_cast<int>(problem_.n) - warp_, kWarps);
  }

  GABBRO_DEVICE void load() {
    const Operand<T> a = problem_.a.item(item_);
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      const bool exists = row_of(s) < static_cast<int>(problem_.m);
      positions_[s] = exists ? row_of(s) : -1;
      load_row(entries_[s], a.data + warp_ * a.ld + row_of(s), kWarps * a.ld, 0,
               exists ? own_columns() : 0);
    }
  }

  GABBRO_DEVICE void factor() {
    Step last;
    GABBRO_UNROLL
    for (int c = 0; c < kCols; ++c) {
      if (c * kWarps >= steps()) return;
      GABBRO_NO_UNROLL
      for (int owner = 0; owner < smaller(kWarps, steps() - c * kWarps); ++owner) {
        last = advance(c, owner, last);
      }
    }
  }

  // Finds the step of column c of the warp `owner`, while the last step is applied to the later
  // columns. The very last step has nothing to be applied to.
  GABBRO_DEVICE Step advance(int c, int owner, const Step& last) {
    const int k = c * kWarps + owner;
    Step step;
    if (k > 0 && warp_ >= owner) update(c, c + 1, k - 1, last);
    if (warp_ == owner) {
      step.pivot = divide_column(c, k, step.multipliers);
      tell_other_warps(k, step);
    }
    GABBRO_UNROLL
    for (int first = 0; first < kCols; first += kChunk) {
      const bool exists = first <= c || first * kWarps < static_cast<int>(problem_.n);
      if (k > 0 && first + kChunk > c + 1 && exists)
        update(larger(first, c + 1), first + kChunk, k - 1, last);
    }
    if (warp_ != owner) step = hear_owner(k);
    swap_positions(k, step.pivot);
    return step;
  }

  GABBRO_DEVICE void swap_positions(int k, Pivot pivot) {
    if (pivot.is_zero != 0 && info_ == 0) info_ = k + 1;
    if (arch::thread_index() == k) swapped_with_ = pivot.position;
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (positions_[s] == k) positions_[s] = pivot.position;
      if (row_of(s) == pivot.row) positions_[s] = k;
    }
  }

  GABBRO_DEVICE Pivot divide_column(int c, int k, T (&multipliers)[kSlots]) {
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) multipliers[s] = entries_[s][c];
    const int row = problem_.swaps_rows()
                        ? PivotSearch<T, kLanes, kSlots>(multipliers, positions_, k, lane_).row()
                        : k;
    const T value = from_row(row, [&](int s) { return multipliers[s]; });
    const int position = from_row(row, [&](int s) { return positions_[s]; });
    const PivotDivisor<T> divisor(value);
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      multipliers[s] = divisor.quotient(multipliers[s]);
      if (positions_[s] >= k && row_of(s) != row) entries_[s][c] = multipliers[s];
    }
    return {row, position, value == T(0) ? 1 : 0};
  }

  GABBRO_DEVICE void tell_other_warps(int k, const Step& step) const {
    if (lane_ == 0) shared().pivots[k % kPlaces] = step.pivot;
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s)
      arch::store_aligned(shared().multipliers[k % kPlaces] + row_of(s), step.multipliers[s]);
    arch::meet_block();
  }

  GABBRO_DEVICE Step hear_owner(int k) const {
    arch::meet_block();
    Step step{shared().pivots[k % kPlaces]};
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s)
      step.multipliers[s] = arch::load_aligned(shared().multipliers[k % kPlaces] + row_of(s));
    return step;
  }

  // Takes multiples of the pivot's row from the rows below position k, in at most kChunk columns.
  GABBRO_DEVICE void update(int first, int limit, int k, const Step& step) {
    T above[kChunk];
    fetch_row(step.pivot.row, first, limit, above);
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (positions_[s] <= k) continue;
      GABBRO_UNROLL
      for (int c = first; c < limit; ++c) {
        entries_[s][c] = fused(-step.multipliers[s], above[c - first], entries_[s][c]);
      }
    }
  }

  // The whole warp takes the same branch, which costs less than from_row's choice for each entry.
  template <int kSlot = 0>
  GABBRO_DEVICE void fetch_row(int row, int first, int limit, T (&fetched)[kChunk]) const {
    if constexpr (kSlot + 1 < kSlots) {
      if (row >= (kSlot + 1) * kLanes) return fetch_row<kSlot + 1>(row, first, limit, fetched);
    }
    GABBRO_UNROLL
    for (int c = first; c < limit; ++c) {
      fetched[c - first] = from_teammate<kLanes>(entries_[kSlot][c], row - kSlot * kLanes);
    }
  }

  // What of_slot gives in the lane and slot that hold `row`. Registers cannot be indexed.
  template <class OfSlot>
  GABBRO_DEVICE static auto from_row(int row, OfSlot of_slot) {
    auto value = of_slot(0);
    GABBRO_UNROLL
    for (int s = 1; s < kSlots; ++s) {
      const auto other = of_slot(s);
      value = row >= s * kLanes ? other : value;
    }
    return from_teammate<kLanes>(value, row & (kLanes - 1));
  }

  GABBRO_DEVICE void store() const {
    const int thread = arch::thread_index();
    if (thread == 0) problem_.info[item_] = info_;
    if (problem_.swaps_rows() && thread < steps())
      problem_.pivots.item(item_).data[thread] = swapped_with_ + 1;
    const Operand<T> a = problem_.a.item(item_);
    T* column = a.data + warp_ * a.ld;
    GABBRO_UNROLL
    for (int c = 0; c < kCols; ++c, column += kWarps * a.ld) {
      if (c < own_columns()) store_column(c, column);
    }
  }

  GABBRO_DEVICE void store_column(int c, T* column) const {
    // Sorted first, or each store would write parts of many sectors.
    T* sorted = shared().sorted_columns[warp_];
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (positions_[s] >= 0) arch::store_aligned(sorted + positions_[s], entries_[s][c]);
    }
    arch::sync_warp();
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (positions_[s] < 0) continue;
      arch::store_element(column + row_of(s), arch::load_aligned(sorted + row_of(s)));
    }
    arch::sync_warp();
  }

  const Lu<T>& problem_;
  const int item_;
  const int lane_;
  const int warp_;
  T entries_[kSlots][kCols];
  int positions_[kSlots];  // where the swaps so far put each row; -1 past the last row
  int swapped_with_ = 0;   // thread k keeps the pivot of step k
  int info_ = 0;
};

template <class T, int... kSides>
bool try_sides(LaunchTarget target, const Lu<T>& problem) {
  return (BlockLuKernel<T, smaller(kSides, kSmallLuSide<T>)>::try_launch(target, problem) || ...);
}

}  // namespace

template <class T>
bool try_block_lu(LaunchTarget target, const Lu<T>& problem) {
  return try_sides<T, 64, 96, 128>(target, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_block_lu(LaunchTarget, const Lu<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
