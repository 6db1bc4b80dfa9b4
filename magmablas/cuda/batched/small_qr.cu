// A lane has a column, so applying a reflector needs no sum across lanes. To make the reflector,
// the team spreads one column over its lanes.
#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/small_factor_scaling.hpp"
#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/panel/householder.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

// The reflector that turns a vector, with an entry in each lane, into (beta, 0, ..., 0).
template <class T, int kLanes>
struct TeamReflector {
  T tau;
  T beta;
  T entry;  // the lane's own of v; that of lane 0 stands for 1

  GABBRO_DEVICE TeamReflector(T x, int lane) {
    using Real = RealOf<T>;
    // Judged before the scaling, in which a small entry may vanish.
    const bool must_go = lane == 0 ? imaginary_part(x) != 0 : x != T(0);
    const bool is_identity = team_max<kLanes>(must_go ? 1 : 0) == 0;
    const Real scale = balancing_scale<Real>(team_max<kLanes>(exponent_field(x)));
    const T balanced = x * scale;
    const T alpha = from_teammate<kLanes>(balanced, 0);
    const Real below_top = team_sum<kLanes>(lane == 0 ? 0 : squared_modulus(balanced));
    const auto h = Householder<T>::of_ordinary(alpha, below_top);
    // A sum of the squares of v itself would fit a little better, but is a fifth of a step's time.
    tau = is_identity ? T(0) : fitted_tau(h.tau, below_top * squared_modulus(h.factor));
    beta = is_identity ? x : h.beta * (1 / scale);
    entry = is_identity ? x : balanced * h.factor;
  }
};

template <class T, int kSide>
struct SmallQrKernel : StagedTeams<T, kSide, sizeof(T) == 16 ? 72 : 48> {
  GABBRO_DEVICE static void run(const Qr<T>& problem) {
    const Seat<SmallQrKernel::kItems, kSide> seat(problem.count);
    auto& stage = Stage<T, kSide>::of_item(seat.item_in_block);
    const Operand<T> a = problem.a.item(seat.item);
    const int m = static_cast<int>(problem.m);
    const int n = static_cast<int>(problem.n);
    const int steps = smaller(m, n);
    const int lane = seat.thread;
    const int limit = seat.has_item && lane < m ? n : 0;

    T column[kSide];
    load_row(column, a.data + lane, a.ld, 0, limit);
    stage.transpose(column, lane);

    T own_tau = T(0);
    for_each_step<kSide, 8>(m, steps, [&](auto length, int k) {
      constexpr int kLength = decltype(length)::value;
      if (lane == k) stage.template show<kLength>(column);
      arch::sync_warp();
      const bool has_row = k + lane < m;
      T* shown = stage.vector() + lane;
      const TeamReflector<T, kSide> reflector(has_row ? arch::load_aligned(shown) : T(0), lane);
      arch::store_aligned(shown, has_row ? reflector.entry : T(0));
      if (has_row) stage.set(k + lane, k, lane == 0 ? reflector.beta : reflector.entry);
      if (lane == k) own_tau = reflector.tau;
      arch::sync_warp();
      const T top = reflect<kLength>(stage, reflector.tau, column);
      if (lane > k) stage.set(k, lane, top);
      arch::sync_warp();
    });

    stage.store_row(a, lane, 0, limit, false);
    if (seat.has_item && lane < steps) {
      arch::store_element(problem.tau.item(seat.item).data + lane, own_tau);
    }
  }

  // Applies the shown reflector's conjugate transpose, and takes the top entry off the column.
  template <int kLength>
  GABBRO_DEVICE static T reflect(const Stage<T, kSide>& stage, T tau, T (&column)[kSide]) {
    T sums[2] = {column[0], T(0)};
    stage.template for_each_shown<kLength>([&](int i, T v) {
      if (i > 0) sums[i % 2] = fused(conjugate_if(true, v), column[i], sums[i % 2]);
    });
    const T weight = tau == T(0) ? T(0) : -conjugate_if(true, tau) * (sums[0] + sums[1]);
    const T top = column[0] + weight;
    // Makes the compiler read a long v again, for which the registers have no room.
    if constexpr (kLength * sizeof(T) > 64) arch::sync_warp();
    stage.template for_each_shown<kLength>([&](int i, T v) {
      if (i > 0) column[i - 1] = fused(weight, v, column[i]);
    });
    column[kLength - 1] = T(0);
    return top;
  }
};

}  // namespace

template <class T>
bool try_small_qr(LaunchTarget target, const Qr<T>& problem) {
  return try_tiny_qr(target, problem) || try_staged_teams<SmallQrKernel, T, kSmallQrSide, 16>(
                                             target, larger(problem.m, problem.n), problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_small_qr(LaunchTarget, const Qr<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
