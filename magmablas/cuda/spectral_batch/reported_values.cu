// The eigenvalues or singular values of each item, back at the item's own scale.
#include "cuda/arch/launch.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"

namespace gabbro::cuda {
namespace {

template <class Real, class Normalized>
struct ValuesKernel {
  static constexpr int kThreads = 256;
  static constexpr int kBlocksPerSm = 8;
  static constexpr int kSharedBytes = 0;

  struct Arguments {
    const Normalized* normalized;
    CondensedBatch<Normalized> condensed;
    const int* info;
    Operand<Real> values;
    int order;
    int total;
  };

  template <class Reduced>
  static void launch(LaunchTarget target, const Reduced& problem, int order) {
    const int total = static_cast<int>(problem.batch.count) * order;
    arch::launch<ValuesKernel>(target, ceil_div(total, kThreads),
                               Arguments{problem.values, problem.condensed, problem.batch.info,
                                         problem.batch.values, order, total});
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [normalized, condensed, info, values, order, total] = arguments;
    const int job = arch::block_index() * kThreads + arch::thread_index();
    if (job >= total) return;
    const int item = job / order;
    values.item(item).data[job % order] =
        static_cast<Real>(reported_value(normalized[item * condensed.padded_order + job % order],
                                         {condensed.exponents[item], info[item]}));
  }
};

}  // namespace

template <class T>
void launch_reported_values(LaunchTarget target, const ReducedBatch<T>& problem) {
  ValuesKernel<RealOf<T>, RealOf<T>>::launch(target, problem, problem.batch.order);
}

template <class T>
void launch_reported_values(LaunchTarget target, const ReducedSvdBatch<T>& problem) {
  ValuesKernel<RealOf<T>, double>::launch(target, problem, problem.p.rows);
}

#define GABBRO_INSTANTIATE(T)                                                 \
  template void launch_reported_values(LaunchTarget, const ReducedBatch<T>&); \
  template void launch_reported_values(LaunchTarget, const ReducedSvdBatch<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
