// A team of a few lanes keeps a narrow item in its registers. A lane has every kLanes-th row.
#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/small_factor_team.cuh"
#include "cuda/panel/householder.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kLanes, int kRows, int kCols>
class TinyQrKernel {
  using Real = RealOf<T>;
  using Column = T[kRows];
  static constexpr int kBytes = kCols * sizeof(Column);

 public:
  static constexpr int kThreads = 128;
  static constexpr int kItems = kThreads / kLanes;
  static constexpr int kBlocksPerSm = kBytes > 256 ? 2 : kBytes > 128 ? 4 : 6;
  static constexpr int kSharedBytes = 0;

  static bool try_launch(LaunchTarget target, const Qr<T>& problem) {
    if (problem.m > kLanes * kRows || problem.n > kCols) return false;
    arch::launch<TinyQrKernel>(target, checked_blocks(ceil_div<Index>(problem.count, kItems)),
                               problem);
    return true;
  }

  GABBRO_DEVICE static void run(const Qr<T>& problem) {
    const Seat<kItems, kLanes> seat(problem.count);
    const Operand<T> a = problem.a.item(seat.item).from(lane(), 0);
    T* taus = problem.tau.item(seat.item).data;
    const int m = static_cast<int>(problem.m);
    const int n = static_cast<int>(problem.n);
    const int own_rows = seat.has_item ? ceil_div(m - lane(), kLanes) : 0;
    Column columns[kCols];
    GABBRO_UNROLL
    for (int j = 0; j < kCols; ++j)
      load_row(columns[j], a.data + j * a.ld, kLanes, 0, j < n ? own_rows : 0);

    GABBRO_UNROLL
    for (int j = 0; j < kCols; ++j) {
      if (j >= n) break;
      if (j < m) {
        Column v;
        const T tau = make_reflector(columns[j], j, v);
        if (seat.has_item && lane() == 0) arch::store_element(taus + j, tau);
        GABBRO_UNROLL
        for (int later = j + 1; later < kCols; ++later) {
          if (later < n) reflect(v, j, own_rows, tau, columns[later]);
        }
      }
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        if (r < own_rows) arch::store_element(a.data + r * kLanes + j * a.ld, columns[j][r]);
      }
    }
  }

 private:
  GABBRO_DEVICE static int lane() { return arch::thread_index() & (kLanes - 1); }

  // Of the lane's rows from top / kLanes on, which are all that these functions visit.
  GABBRO_DEVICE static bool is_below(int r, int top) {
    return r > top / kLanes || lane() > top % kLanes;
  }
  GABBRO_DEVICE static bool is_top(int r, int top) {
    return r == top / kLanes && lane() == top % kLanes;
  }

  // Returns tau.
  GABBRO_DEVICE static T make_reflector(Column& x, int top, Column& v) {
    Real largest = 0;
    GABBRO_UNROLL
    for (int r = top / kLanes; r < kRows; ++r) {
      if (is_below(r, top)) largest = std::fmax(largest, largest_part(x[r]));
    }
    GABBRO_UNROLL
    for (int mask = 1; mask < kLanes; mask *= 2)
      largest = std::fmax(largest, arch::shuffle_xor(largest, mask));
    const T alpha = from_teammate<kLanes>(x[top / kLanes], top % kLanes);
    const Real scale = column_scale(std::fmax(largest, largest_part(alpha)));
    Real squares = 0;
    GABBRO_UNROLL
    for (int r = top / kLanes; r < kRows; ++r) {
      v[r] = x[r] * scale;
      if (is_below(r, top)) squares += real_part(conjugate_if(true, v[r]) * v[r]);
    }
    const auto h = Householder<T>::of(alpha * scale, team_sum<kLanes>(squares), largest > 0);
    Real squares_of_v = 0;
    GABBRO_UNROLL
    for (int r = top / kLanes; r < kRows; ++r) {
      if (is_below(r, top)) {
        x[r] = v[r] *= h.factor;
        squares_of_v += real_part(conjugate_if(true, v[r]) * v[r]);
      }
      if (is_top(r, top)) x[r] = h.beta * (1 / scale);
    }
    return fitted_tau(h.tau, team_sum<kLanes>(squares_of_v));
  }

  GABBRO_DEVICE static void reflect(const Column& v, int top, int own_rows, T tau, Column& x) {
    T product = is_top(top / kLanes, top) ? x[top / kLanes] : T(0);
    GABBRO_UNROLL
    for (int r = top / kLanes; r < kRows; ++r) {
      if (is_below(r, top)) product = fused(conjugate_if(true, v[r]), x[r], product);
    }
    const T weight = conjugate_if(true, tau) * team_sum<kLanes>(product);
    if (tau == T(0)) return;
    GABBRO_UNROLL
    for (int r = top / kLanes; r < kRows; ++r) {
      if (is_top(r, top)) x[r] -= weight;
      if (is_below(r, top) && r < own_rows) x[r] = fused(-v[r], weight, x[r]);
    }
  }
};

}  // namespace

template <class T>
bool try_tiny_qr(LaunchTarget target, const Qr<T>& problem) {
  return TinyQrKernel<T, 2, 2, 4>::try_launch(target, problem) ||
         TinyQrKernel<T, 2, 4, 8>::try_launch(target, problem) ||
         TinyQrKernel<T, 4, 4, 4>::try_launch(target, problem) ||
         TinyQrKernel<T, 4, 4, 8>::try_launch(target, problem) ||
         TinyQrKernel<T, 8, 4, 4>::try_launch(target, problem) ||
         TinyQrKernel<T, 8, 4, 8>::try_launch(target, problem) ||
         TinyQrKernel<T, 16, 4, 8>::try_launch(target, problem) ||
         TinyQrKernel<T, 32, 4, 8>::try_launch(target, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_tiny_qr(LaunchTarget, const Qr<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
