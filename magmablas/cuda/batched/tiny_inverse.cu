// A thread keeps one column of an inverse in its registers. The threads of an item read the same
// factors, so those come from the cache.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/batched/small_solve.hpp"
#include "cuda/blas/divisor.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kSide>
struct TinyInverseKernel {
  static constexpr int kThreads = 128;
  static constexpr int kBlocksPerSm = kSide <= 4 ? 8 : sizeof(T) == 16 ? 4 : kIsComplex<T> ? 6 : 8;
  static constexpr int kSharedBytes = 0;

  static bool try_launch(LaunchTarget target, const Inversion<T>& problem) {
    if (problem.n > kSide) return false;
    arch::launch<TinyInverseKernel>(
        target, checked_blocks(ceil_div(problem.count, kThreads / problem.n)), problem);
    return true;
  }

  GABBRO_DEVICE static void run(const Inversion<T>& problem) {
    const int n = static_cast<int>(problem.n);
    const int items = kThreads / n;
    const int in_block = arch::thread_index() / n;
    const int j = arch::thread_index() - in_block * n;
    const Index item = Index{arch::block_index()} * items + in_block;
    if (in_block >= items || item >= problem.count) return;
    const Operand<const T> a = problem.factors.item(item);
    const int one = row_after_swaps(j, problem.pivots.item(item).data, n);

    T x[kSide] = {};
    GABBRO_UNROLL
    for (int i = 0; i < kSide; ++i) {
      if (i >= n) break;
      x[i] = T(static_cast<RealOf<T>>(i == one));
      const T* entry = a.data + i;
      GABBRO_UNROLL
      for (int k = 0; k < i; ++k, entry += a.ld)
        x[i] = fused(-arch::load_element(entry), x[k], x[i]);
    }

    T* result = problem.inverse.item(item).from(0, j).data;
    int info = 0;
    GABBRO_UNROLL
    for (int k = kSide - 1; k >= 0; --k) {
      if (k >= n) continue;
      const T* column = a.data + k * a.ld;
      const T pivot = arch::load_element(column + k);
      if (pivot == T(0)) info = k + 1;
      const T solved = divide(x[k], pivot);
      GABBRO_UNROLL
      for (int i = 0; i < k; ++i) x[i] = fused(-arch::load_element(column + i), solved, x[i]);
      arch::store_element(result + k, solved);
    }
    if (j == 0) problem.info[item] = info;
  }

 private:
  GABBRO_DEVICE static int row_after_swaps(int row, const int* pivots, int n) {
    GABBRO_UNROLL
    for (int i = 0; i < kSide; ++i) {
      const int partner = i < n ? pivots[i] - 1 : i;
      row = row == i ? partner : row == partner ? i : row;
    }
    return row;
  }
};

}  // namespace

template <class T>
bool try_tiny_inverse(LaunchTarget target, const Inversion<T>& problem) {
  return TinyInverseKernel<T, 4>::try_launch(target, problem) ||
         TinyInverseKernel<T, kTinyInverseOrder>::try_launch(target, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_tiny_inverse(LaunchTarget, const Inversion<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
