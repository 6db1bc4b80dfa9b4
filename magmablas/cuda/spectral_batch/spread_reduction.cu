// Reduces a few items, or large ones, by the kernel that keeps one matrix on several SMs.
#include "cuda/arch/launch.cuh"
#include "cuda/eigen/launches.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"

namespace gabbro::cuda {
namespace {

// A block takes an item.
struct ItemKernel {
  static constexpr int kThreads = 1024;
  static constexpr int kBlocksPerSm = 1;
  using Team = ItemTeam<kThreads>;
  static constexpr int kSharedBytes =
      Team::kOwnBytes + 2 * kLargestBackTransformed * sizeof(double);
};

template <class T>
struct LoadingKernel : ItemKernel {
  GABBRO_DEVICE static void run(const ReducedBatch<T>& problem) {
    const Team team(kThreads, 0);
    const Index item = arch::block_index();
    const ItemScale scale = load_hermitian(team, problem.batch, item, matrix_of(problem.q, item));
    if (!team.is_leader()) return;
    problem.batch.info[item] = scale.info;
    problem.condensed.exponents[item] = scale.exponent;
  }
};

// Pads the tridiagonal matrix, and gives each reflector its leading 1.
template <class T>
struct CondensingKernel : ItemKernel {
  GABBRO_DEVICE static void run(const ReducedBatch<T>& problem) {
    const Team team(kThreads, 0);
    const Index item = arch::block_index();
    const int n = problem.batch.order;
    const CondensedBatch<RealOf<T>>& condensed = problem.condensed;
    const Index first = item * condensed.padded_order;
    const ItemScale scale{condensed.exponents[item], 0};
    double* const d = team.shared<double>(0);
    team.for_each(0, n, [&](int i) {
      d[i] = condensed.diagonal[first + i];
      d[n + i] = i + 1 < n ? condensed.off_diagonal[first + i] : 0;
      if (i + 1 < n) matrix_of(problem.q, item)(i + 1, i) = T(1);
    });
    team.sync();
    store_condensed(team, condensed, item, n, d, d + n, scale);
  }
};

}  // namespace

template <class T>
bool prefers_spread_reduction(const EigenBatch<T>& batch, const GpuTraits& gpu) {
  // Each column costs an exchange among blocks, which pays only while most SMs would be idle.
  constexpr int kLeastOrder = 192;
  constexpr int kOrderToFillGpu = 2400;
  return batch.count > 1 && batch.order >= kLeastOrder && batch.order <= kLargestBackTransformed &&
         (batch.order > kLargestReducedItem ||
          batch.count * kOrderToFillGpu <= batch.order * gpu.sms) &&
         suits_one_stage<T>(batch.order, gpu);
}

template <class T>
bool try_spread_reduction(Launcher& launcher, const ReducedBatch<T>& problem, int sms) {
  const auto count = static_cast<int>(problem.batch.count);
  const Index n = problem.batch.order;
  const Operand<T>& a = problem.q.vectors;
  const CondensedBatch<RealOf<T>>& condensed = problem.condensed;
  arch::launch<LoadingKernel<T>>(launcher.target, count, problem);
  if (!try_one_stage<T>(
          launcher,
          {{a.data, n, n, a.ld}, condensed.diagonal, condensed.off_diagonal, problem.q.scalars},
          sms, count, {a.stride, condensed.padded_order, problem.q.count}))
    return false;
  arch::launch<CondensingKernel<T>>(launcher.target, count, problem);
  return true;
}

#define GABBRO_INSTANTIATE(T)                                                     \
  template bool prefers_spread_reduction(const EigenBatch<T>&, const GpuTraits&); \
  template bool try_spread_reduction(Launcher&, const ReducedBatch<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
