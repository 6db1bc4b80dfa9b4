// A thread keeps a whole item in its registers.
#include "cuda/arch/launch.cuh"
#include "cuda/batched/small_factor.hpp"
#include "cuda/panel/householder.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"
#include "cuda/pattern/row.cuh"

namespace gabbro::cuda {
namespace {

template <class T, int kRows>
struct TinyQrKernel {
  using Column = T[kRows];
  static constexpr int kThreads = 128;
  static constexpr int kBlocksPerSm = sizeof(Column) > 64 ? 2 : sizeof(Column) > 32 ? 4 : 6;
  static constexpr int kSharedBytes = 0;

  static bool try_launch(LaunchTarget target, const Qr<T>& problem) {
    if (problem.m > kRows || problem.n > kTinyQrColumns) return false;
    arch::launch<TinyQrKernel>(target, checked_blocks(ceil_div<Index>(problem.count, kThreads)),
                               problem);
    return true;
  }

  GABBRO_DEVICE static void run(const Qr<T>& problem) {
    const Index item = Index{arch::block_index()} * kThreads + arch::thread_index();
    if (item >= problem.count) return;
    const Operand<T> a = problem.a.item(item);
    T* taus = problem.tau.item(item).data;
    const int m = static_cast<int>(problem.m);
    const int n = static_cast<int>(problem.n);
    Column columns[kTinyQrColumns];
    GABBRO_UNROLL
    for (int j = 0; j < kTinyQrColumns; ++j)
      load_row(columns[j], a.data + j * a.ld, 1, 0, j < n ? m : 0);

    GABBRO_UNROLL
    for (int j = 0; j < kTinyQrColumns; ++j) {
      if (j >= n) break;
      if (j < m) {
        const T tau = make_reflector(columns[j], j);
        arch::store_element(taus + j, tau);
        GABBRO_UNROLL
        for (int later = j + 1; later < kTinyQrColumns; ++later) {
          if (later < n && tau != T(0)) reflect(columns[j], j, m, tau, columns[later]);
        }
      }
      GABBRO_UNROLL
      for (int i = 0; i < kRows; ++i) {
        if (i < m) arch::store_element(a.data + i + j * a.ld, columns[j][i]);
      }
    }
  }

 private:
  // Returns tau.
  GABBRO_DEVICE static T make_reflector(Column& x, int top) {
    using Real = RealOf<T>;
    Real largest = 0;
    GABBRO_UNROLL
    for (int i = top; i < kRows; ++i) largest = std::fmax(largest, largest_part(x[i]));
    const Real scale = column_scale(largest);
    Real squares = 0;
    GABBRO_UNROLL
    for (int i = top + 1; i < kRows; ++i) {
      x[i] *= scale;
      squares += real_part(conjugate_if(true, x[i]) * x[i]);
    }
    const auto h = Householder<T>::of(x[top] * scale, squares);
    x[top] = h.beta * (1 / scale);
    GABBRO_UNROLL
    for (int i = top + 1; i < kRows; ++i) x[i] *= h.factor;
    return h.tau;
  }

  GABBRO_DEVICE static void reflect(const Column& v, int top, int rows, T tau, Column& x) {
    T product = x[top];
    GABBRO_UNROLL
    for (int i = top + 1; i < kRows; ++i) product = fused(conjugate_if(true, v[i]), x[i], product);
    const T weight = conjugate_if(true, tau) * product;
    x[top] -= weight;
    GABBRO_UNROLL
    for (int i = top + 1; i < kRows; ++i) {
      if (i < rows) x[i] = fused(-v[i], weight, x[i]);
    }
  }
};

}  // namespace

template <class T>
bool try_tiny_qr(LaunchTarget target, const Qr<T>& problem) {
  return TinyQrKernel<T, 4>::try_launch(target, problem) ||
         TinyQrKernel<T, 8>::try_launch(target, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_tiny_qr(LaunchTarget, const Qr<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
