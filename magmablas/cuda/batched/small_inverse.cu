// A lane solves for one column of the inverse, in its registers. Each step moves the unsolved
// entries up by one place, and puts the solved one where the stage held a spent part of the
// factors.
#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/batched/small_solve.hpp"
#include "cuda/blas/divisor.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kSide>
    class SmallInverseKernel : public StagedTeams < T,
    kSide, kSide<16 ? 32 : 56> {
  static constexpr int kGrain = larger(kSide / 4, 4);
  using Column = T[kSide];

 public:
  GABBRO_DEVICE static void run(const Inversion<T>& problem) {
    const Seat<SmallInverseKernel::kItems, kSide> seat(problem.count);
    auto& stage = Stage<T, kSide>::of_item(seat.item_in_block);
    const int n = static_cast<int>(problem.n);
    const int lane = seat.thread;
    const int limit = seat.has_item && lane < n ? n : 0;
    const Operand<const T> factors = problem.factors.item(seat.item);
    const Operand<T> inverse = problem.inverse.item(seat.item);
    const int partner = limit > 0 ? problem.pivots.item(seat.item).data[lane] - 1 : lane;

    Column x;
    load_row(x, factors.data + lane, factors.ld, 0, limit);
    GABBRO_UNROLL
    for (int j = 0; j < kSide; ++j) stage.set(lane, j, x[j]);
    const int one = row_after_swaps(lane, partner, n);
    arch::sync_warp();

    // inverse(L) has L's shape, so it can take its place.
    GABBRO_UNROLL
    for (int i = 0; i < kSide; ++i) x[i] = unit_entry(i, one);
    for_each_step<kSide, kGrain>(n, n, [&](auto length, int k) {
      const T solved = x[0];
      if (k > one) stage.set(k, one, solved);
      eliminate<decltype(length)::value>(x, solved, n - k,
                                         [&](int i) { return stage.get(k + i, k); });
      arch::sync_warp();
    });

    GABBRO_UNROLL
    for (int i = 0; i < kSide; ++i) {
      const int row = n - 1 - i;
      x[i] = row > one ? stage.get(row, one) : unit_entry(row, one);
    }
    int info = 0;
    for_each_step<kSide, kGrain>(n, n, [&](auto length, int done) {
      const int k = n - 1 - done;
      const T pivot = stage.get(k, k);
      if (pivot == T(0)) info = k + 1;
      const T solved = divide(x[0], pivot);
      eliminate<decltype(length)::value>(x, solved, k + 1,
                                         [&](int i) { return stage.get(k - i, k); });
      arch::sync_warp();
      stage.set(k, lane, solved);
    });
    arch::sync_warp();

    stage.store_row(inverse, lane, 0, limit, false);
    if (seat.has_item && lane == 0) problem.info[seat.item] = info;
  }

 private:
  GABBRO_DEVICE static T unit_entry(int i, int one) { return T(static_cast<RealOf<T>>(i == one)); }

  // Each lane brings the row that its own was swapped with.
  GABBRO_DEVICE static int row_after_swaps(int row, int own_partner, int n) {
    for (int i = 0; i < n; ++i) {
      const int partner = from_teammate<kSide>(own_partner, i);
      row = row == i ? partner : row == partner ? i : row;
    }
    return row;
  }

  // `count` is within a grain of kLength.
  template <int kLength, class Factor>
  GABBRO_DEVICE static void eliminate(Column& x, T solved, int count, Factor factor) {
    GABBRO_UNROLL
    for (int i = 1; i < kLength; ++i) {
      if (i <= kLength - kGrain || i < count) x[i - 1] = fused(-factor(i), solved, x[i]);
    }
  }
};

}  // namespace

template <class T>
bool try_small_inverse(LaunchTarget target, const Inversion<T>& problem) {
  return try_staged_teams<SmallInverseKernel, T, kSmallInverseOrder, 4>(target, problem.n, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_small_inverse(LaunchTarget, const Inversion<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
