// A team of lanes keeps a matrix in registers, a row in each. No row moves until the final store.
#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/batched/small_lu_pivot.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

// For m and n up to kSide.
template <class T, int kSide>
class SmallLuKernel {
  static constexpr int kPacked = Packet<T>::kSize;
  static constexpr int kChunk = sizeof(T) == 16 ? 4 : 8;  // columns that are updated together

  // A pivot's row reaches the team through shared memory, in half the instructions of shuffles.
  struct Shown {
    Packet<T> rows[2][kSide / kPacked];  // two, so that a step needs no barrier at its end
    Packet<T> spare;                     // puts the teams of a warp in different banks
  };

 public:
  static constexpr int kThreads = 128;
  static constexpr int kItems = kThreads / kSide;
  static constexpr int kBlocksPerSm =
      blocks_that_fit(kThreads, (kSide + 1 + kChunk) * sizeof(T) / sizeof(int) + 14);
  static constexpr int kSharedBytes = kItems * sizeof(Shown);

  GABBRO_DEVICE static void run(const Lu<T>& problem) {
    const Seat<kItems, kSide> seat(problem.count);
    Operand<T> a = problem.a.item(seat.item);
    int* pivots = problem.pivots.item(seat.item).data;  // early, since nothing hides the load later
    const int n = static_cast<int>(problem.n);
    const int steps = smaller(static_cast<int>(problem.m), n);
    const bool has_row = seat.has_item && seat.thread < static_cast<int>(problem.m);
    SmallLuKernel lane(seat.item_in_block, seat.thread, has_row);
    load_row(lane.row_, a.data + seat.thread, a.ld, 0, has_row ? n : 0);
    lane.eliminate_from<0>(steps, n, problem.swaps_rows());

    if (!has_row) return;
    if (seat.thread == 0) problem.info[seat.item] = lane.info_;
    if (problem.swaps_rows() && seat.thread < steps) pivots[seat.thread] = lane.swapped_with_ + 1;
    a = problem.a.item(arch::afresh(static_cast<int>(seat.item)));  // which frees its registers
    lane.store(a, n);
  }

  // The teams of a warp take as many steps as the largest of their items needs.
  GABBRO_DEVICE static void run(const RankedLu<T>& lu, const RankedItem& item, bool has_item) {
    const int thread = arch::thread_index() & (kSide - 1);
    const bool has_row = has_item && thread < item.m;
    SmallLuKernel lane(arch::thread_index() / kSide, thread, has_row);
    load_row(lane.row_, item.from<T>(thread, 0).data, item.ld, 0, has_row ? item.n : 0);
    lane.own_steps_ = has_item ? smaller(item.m, item.n) : 0;
    lane.has_floor_ = lu.floors.may_be_set();
    lane.floor_ = lu.floors.item(item.index);
    const auto steps = static_cast<int>(arch::warp_max(lane.own_steps_));
    if (steps == 0) return;
    lane.eliminate_from<0>(steps, static_cast<int>(arch::warp_max(has_item ? item.n : 0)),
                           lu.swaps_rows);

    int info = lane.info_ <= lane.own_steps_ ? lane.info_ : 0;
    if (lane.has_floor_) info += team_sum<kSide>(thread < lane.own_steps_ ? lane.raised_ : 0);
    if (!has_row) return;
    if (thread == 0) lu.info[item.index] = info;
    if (lu.swaps_rows && thread < lane.own_steps_) item.pivots[thread] = lane.swapped_with_ + 1;
    lane.store(item.from<T>(0, 0), item.n);
  }

 private:
  GABBRO_DEVICE SmallLuKernel(int item_in_block, int lane, bool has_row)
      : shown_(reinterpret_cast<Shown*>(arch::shared_memory())[item_in_block]),
        lane_(lane),
        position_(has_row ? lane : -1) {}

  GABBRO_DEVICE void store(Operand<T> a, int n) const {
    T* entry = a.data + position_;
    GABBRO_UNROLL
    for (int c = 0; c < kSide; ++c, entry += a.ld) {
      if (c < n) arch::store_element(entry, row_[c]);
    }
  }

  template <int kStep>
  GABBRO_DEVICE void eliminate_from(int steps, int n, bool swaps_rows) {
    [[maybe_unused]] const int pivot = divide_column(kStep, swaps_rows);
    if constexpr (kStep + 1 < kSide) {
      if (kStep + 1 == steps) return;
      update<kStep, kStep + 1>(pivot, n);
      eliminate_from<kStep + 1>(steps, n, swaps_rows);
    }
  }

  // Returns the lane of the pivot.
  GABBRO_DEVICE int divide_column(int k, bool swaps_rows) {
    if (has_floor_ && lane_ == k && floor_.is_set() && floor_.objects_to(row_[k])) {
      row_[k] = floor_.raised(row_[k]);
      raised_ = 1;
    }
    const bool is_own = k < own_steps_;
    const T column[] = {row_[k]};
    const int positions[] = {is_own ? position_ : -1};
    const int pivot = swaps_rows ? PivotSearch<T, kSide, 1>(column, positions, k, lane_).row() : k;
    const T value = from_teammate<kSide>(row_[k], pivot);
    const int swapped_with = from_teammate<kSide>(position_, pivot);
    if (info_ == 0 && value == T(0)) info_ = k + 1;
    if (lane_ == k) swapped_with_ = swapped_with;
    if (is_own) position_ = lane_ == pivot ? k : position_ == k ? swapped_with : position_;
    const T quotient = PivotDivisor<T>(value).quotient(row_[k]);
    if (position_ > k) row_[k] = quotient;
    return pivot;
  }

  // Takes a multiple of the pivot's row from the rows below it, in the columns from kFirst on.
  template <int kStep, int kFirst>
  GABBRO_DEVICE void update(int pivot, int n) {
    constexpr int kLimit = round_up(kFirst + 1, kChunk);
    Packet<T>* shown = shown_.rows[kStep % 2];
    if (lane_ == pivot) {
      GABBRO_UNROLL
      for (int p = kFirst / kPacked; p < kLimit / kPacked; ++p) shown[p] = Packet<T>::of(row_, p);
    }
    arch::sync_warp();
    Packet<T> above[kSide / kPacked];
    GABBRO_UNROLL
    for (int p = kFirst / kPacked; p < kLimit / kPacked; ++p) above[p] = shown[p];
    if (position_ > kStep) {
      GABBRO_UNROLL
      for (int c = kFirst; c < kLimit; ++c)
        row_[c] = fused(-row_[kStep], above[c / kPacked].entries[c % kPacked], row_[c]);
    }
    if constexpr (kLimit < kSide) {
      if (kLimit < n) update<kStep, kLimit>(pivot, n);
    }
  }

  Shown& shown_;
  const int lane_;
  T row_[kSide];
  int position_;          // where the swaps so far put the row; -1 if there is none
  int swapped_with_ = 0;  // lane k keeps the pivot of step k
  int info_ = 0;
  // These vary only among ranked items.
  int own_steps_ = kSide;
  bool has_floor_ = false;
  PivotFloor<T> floor_;
  int raised_ = 0;  // 1 if the lane's pivot was
};

template <class T, int kSide>
struct SmallLuTask {
  using Kernel = SmallLuKernel<T, kSide>;
  static constexpr int kThreads = Kernel::kThreads;
  static constexpr int kItems = Kernel::kItems;
  static constexpr int kBlocksPerSm = larger(Kernel::kBlocksPerSm - 1, 2);
  static constexpr int kSharedBytes = Kernel::kSharedBytes;

  RankedLu<T> lu;

  GABBRO_DEVICE void run(const RankedItem& item, bool has_item) const {
    Kernel::run(lu, item, has_item);
  }
};

}  // namespace

template <class T>
bool try_small_lu(LaunchTarget target, const Lu<T>& problem) {
  return try_tiny_lu(target, problem) ||
         try_staged_teams<SmallLuKernel, T, kWarpLanes>(target, larger(problem.m, problem.n),
                                                        problem) ||
         try_block_lu(target, problem);
}

template <class T>
void factor_by_teams(LaunchTarget target, const Ranking& ranking, int largest,
                     const RankedLu<T>& lu) {
  for_each_team_size<SmallLuTask, T>(target, ranking, largest, lu);
}

#define GABBRO_INSTANTIATE(T)                             \
  template bool try_small_lu(LaunchTarget, const Lu<T>&); \
  template void factor_by_teams(LaunchTarget, const Ranking&, int, const RankedLu<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
