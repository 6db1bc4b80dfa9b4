// Z = Q X for each item, and its eigenvalues at their own scale. A warp keeps a few columns in its
// registers, and applies every reflector to them.
#include "cuda/arch/launch.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"

namespace gabbro::cuda {
namespace {

// A lane has kRows rows, 32 apart.
template <class T, int kRows>
struct BackTransformationKernel {
  static constexpr int kThreads = 128;
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kSharedBytes = 0;
  static constexpr int kCols = smaller<int>(8, (sizeof(T) < 16 ? 64 : 32) / kRows);
  static constexpr int kColsPerBlock = kCols * kThreads / 32;
  using Columns = T[kCols][kRows];

  static void launch(LaunchTarget target, const ReducedBatch<T>& problem) {
    const Index blocks = problem.batch.count * ceil_div(problem.batch.order, int{kColsPerBlock});
    arch::launch<BackTransformationKernel>(target, static_cast<int>(blocks), problem);
  }

  GABBRO_DEVICE static int row(int r) { return arch::thread_index() % 32 + 32 * r; }

  GABBRO_DEVICE static void run(const ReducedBatch<T>& problem) {
    const EigenBatch<T>& batch = problem.batch;
    const int n = batch.order;
    const int blocks_per_item = ceil_div(n, int{kColsPerBlock});
    const Index item = arch::block_index() / blocks_per_item;
    const int first =
        arch::block_index() % blocks_per_item * kColsPerBlock + arch::thread_index() / 32 * kCols;
    if (const int j = first + row(0); row(0) < kCols && j < n) {
      batch.values.item(item).data[j] =
          reported_value(problem.values[item * problem.padded_order + j],
                         {problem.exponents[item], batch.info[item]});
    }
    if (!batch.wants_vectors || first >= n) return;

    Columns z;
    const RealOf<T>* const x = problem.vectors.item(item).data + first * problem.vectors.ld;
    GABBRO_UNROLL
    for (int c = 0; c < kCols; ++c) {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r)
        z[c][r] = T(row(r) < n && first + c < n ? x[row(r) + c * problem.vectors.ld] : 0);
    }
    reflect<kRows - kRows / 4>(
        z, {problem.reflectors.item(item).data, static_cast<int>(problem.reflectors.ld)}, n);
    T* const to = batch.a.item(item).data + first * batch.a.ld;
    GABBRO_UNROLL
    for (int c = 0; c < kCols; ++c) {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        if (row(r) < n && first + c < n) to[row(r) + c * batch.a.ld] = z[c][r];
      }
    }
  }

  // The reflectors that start in the quarter of the rows from kFirst, and then those before them.
  template <int kFirst>
  GABBRO_DEVICE static void reflect(Columns& z, ItemMatrix<const T> reflectors, int n) {
    GABBRO_NO_UNROLL
    for (int k = smaller(32 * (kFirst + kRows / 4), n - 1) - 1; k >= 32 * kFirst; --k) {
      const T tau = reflectors(k, n - 1);
      T u[kRows];
      GABBRO_UNROLL
      for (int r = kFirst; r < kRows; ++r)
        u[r] = row(r) > k && row(r) < n ? reflectors(row(r), k) : T(0);
      T sums[kCols];
      GABBRO_UNROLL
      for (int c = 0; c < kCols; ++c) {
        sums[c] = T(0);
        GABBRO_UNROLL
        for (int r = kFirst; r < kRows; ++r)
          sums[c] = fused(conjugate_if(true, u[r]), z[c][r], sums[c]);
      }
      const T own =
          -tau * merge_places_in_warp<kCols>([&](int c) { return sums[c]; },
                                             [](T left, T right) { return left + right; });
      GABBRO_UNROLL
      for (int c = 0; c < kCols; ++c) {
        const T factor = arch::shuffle_from(own, c);
        GABBRO_UNROLL
        for (int r = kFirst; r < kRows; ++r) z[c][r] = fused(factor, u[r], z[c][r]);
      }
    }
    if constexpr (kFirst > 0) reflect<kFirst - kRows / 4>(z, reflectors, n);
  }
};

}  // namespace

template <class T>
void launch_back_transformation(LaunchTarget target, const ReducedBatch<T>& problem) {
  if (problem.batch.order <= 128) return BackTransformationKernel<T, 4>::launch(target, problem);
  if (problem.batch.order <= 256) return BackTransformationKernel<T, 8>::launch(target, problem);
  BackTransformationKernel<T, kLargestReducedItem / 32>::launch(target, problem);
}

#define GABBRO_INSTANTIATE(T) \
  template void launch_back_transformation(LaunchTarget, const ReducedBatch<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
