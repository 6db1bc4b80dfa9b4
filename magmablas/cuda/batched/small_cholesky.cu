// A lane has a row of L. The upper triangle is factored as its transpose, whose L is U's transpose.
#include <cmath>

#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/panel/split_diagonal.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

template <class T, int kSide>
struct SmallCholeskyKernel : StagedTeams<T, kSide, sizeof(T) == 16 ? 40 : 32> {
  using Real = RealOf<T>;

  GABBRO_DEVICE static void run(const Cholesky<T>& problem) {
    const Seat<SmallCholeskyKernel::kItems, kSide> seat(problem.count);
    const int n = static_cast<int>(problem.n);
    const int info = factor<false>(problem.region, problem.a.item(seat.item), n, seat.has_item);
    if (seat.has_item && seat.thread == 0) problem.info[seat.item] = info;
  }

  // Returns the info. If n varies, the teams of a warp take as many steps as the largest needs.
  template <bool kVaries>
  GABBRO_DEVICE static int factor(Region region, Operand<T> a, int n, bool has_item) {
    auto& stage = Stage<T, kSide>::of_item(arch::thread_index() / kSide);
    const int lane = arch::thread_index() & (kSide - 1);
    const int steps = kVaries ? static_cast<int>(arch::warp_max(n)) : n;
    const bool is_upper = region == Region::upper;
    const int first = is_upper ? lane : 0;
    const int limit = !has_item || lane >= n ? 0 : is_upper ? n : lane + 1;

    T row[kSide];
    load_row(row, a.data + lane, a.ld, first, limit);
    if (is_upper) stage.transpose(row, lane);

    constexpr bool kSplitsDiagonal = kSide > 16;  // fewer updates cost little accuracy
    Real diagonal = kSplitsDiagonal && limit > 0
                        ? real_part(arch::load_element(a.data + lane * (a.ld + 1)))
                        : 0;
    Real updates = 0;
    int info = 0;
    for_each_step<kSide, 4>(steps, steps, [&](auto length, int k) {
      const Real found =
          from_teammate<kSide>(kSplitsDiagonal ? diagonal + updates : real_part(row[0]), k);
      join_if_cancelled(diagonal, updates);
      const Real pivot = kVaries && k >= n ? 1 : found;
      if (info == 0 && !(pivot > 0)) info = k + 1;
      const Real root = std::sqrt(pivot);
      const T entry = row[0] * (1 / root);
      updates = real_part(fused(-entry, conjugate_if(true, entry), T(updates)));
      stage.set(lane, k, lane == k ? T(root) : entry);
      // The lanes above the diagonal wrap round to places whose products are never used.
      arch::store_aligned(stage.vector() + ((lane - k - 1) & (kSide - 1)), entry);
      arch::sync_warp();
      stage.template for_each_shown<decltype(length)::value - 1>(
          [&](int j, T below) { row[j] = fused(-entry, conjugate_if(true, below), row[j + 1]); });
      arch::sync_warp();
    });

    stage.store_row(a, lane, first, limit, is_upper);
    return info;
  }
};

template <class T, int kSide>
struct SmallCholeskyTask {
  using Kernel = SmallCholeskyKernel<T, kSide>;
  static constexpr int kThreads = Kernel::kThreads;
  static constexpr int kItems = Kernel::kItems;
  static constexpr int kBlocksPerSm = Kernel::kBlocksPerSm;
  static constexpr int kSharedBytes = Kernel::kSharedBytes;

  RankedCholesky cholesky;

  GABBRO_DEVICE void run(const RankedItem& item, bool has_item) const {
    const int info = Kernel::template factor<true>(cholesky.region, item.from<T>(0, 0),
                                                   has_item ? item.n : 0, has_item);
    if (has_item && arch::thread_index() % kSide == 0) cholesky.info[item.index] = info;
  }
};

}  // namespace

template <class T>
bool try_small_cholesky(LaunchTarget target, const Cholesky<T>& problem) {
  return try_staged_teams<SmallCholeskyKernel, T, kSmallCholeskySide>(target, problem.n, problem);
}

template <class T>
void factor_by_teams(LaunchTarget target, const Ranking& ranking, int largest,
                     const RankedCholesky& cholesky) {
  for_each_team_size<SmallCholeskyTask, T>(target, ranking, largest, cholesky);
}

#define GABBRO_INSTANTIATE(T)                                         \
  template bool try_small_cholesky(LaunchTarget, const Cholesky<T>&); \
  template void factor_by_teams<T>(LaunchTarget, const Ranking&, int, const RankedCholesky&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
