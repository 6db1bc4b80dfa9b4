// A lane has a row of L. The upper triangle is factored as its transpose, whose L is U's transpose.
#include <cmath>

#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kSide>
struct SmallCholeskyKernel : StagedTeams<T, kSide, sizeof(T) == 16 ? 40 : 32> {
  using Real = RealOf<T>;

  GABBRO_DEVICE static void run(const Cholesky<T>& problem) {
    const Seat<SmallCholeskyKernel::kItems, kSide> seat(problem.count);
    auto& stage = Stage<T, kSide>::of_item(seat.item_in_block);
    const Operand<T> a = problem.a.item(seat.item);
    const int n = static_cast<int>(problem.n);
    const int lane = seat.thread;
    const bool is_upper = problem.region == Region::upper;
    const int first = is_upper ? lane : 0;
    const int limit = !seat.has_item || lane >= n ? 0 : is_upper ? n : lane + 1;

    T row[kSide];
    load_row(row, a.data + lane, a.ld, first, limit);
    if (is_upper) stage.transpose(row, lane);

    int info = 0;
    for_each_step<kSide, 4>(n, n, [&](auto length, int k) {
      const Real pivot = from_teammate<kSide>(real_part(row[0]), k);
      if (info == 0 && !(pivot > 0)) info = k + 1;
      const Real root = std::sqrt(pivot);
      const T entry = row[0] * (1 / root);
      stage.set(lane, k, lane == k ? T(root) : entry);
      // The lanes above the diagonal wrap round to places whose products are never used.
      arch::store_aligned(stage.vector() + ((lane - k - 1) & (kSide - 1)), entry);
      arch::sync_warp();
      stage.template for_each_shown<decltype(length)::value - 1>(
          [&](int j, T below) { row[j] = fused(-entry, conjugate_if(true, below), row[j + 1]); });
      arch::sync_warp();
    });

    stage.store_row(a, lane, first, limit, is_upper);
    if (seat.has_item && lane == 0) problem.info[seat.item] = info;
  }
};

}  // namespace

template <class T>
bool try_small_cholesky(LaunchTarget target, const Cholesky<T>& problem) {
  return try_staged_teams<SmallCholeskyKernel, T, kSmallCholeskySide>(target, problem.n, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_small_cholesky(LaunchTarget, const Cholesky<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
