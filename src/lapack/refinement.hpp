// Iterative refinement: factors A in single precision, and repeats X += inverse(A) (B - A X) with
// the residual in double, as LAPACK's dsgesv does. The device decides when X is final, and whether
// double precision takes over. A form that may wait reads each verdict, and skips what is not
// needed. The others must enqueue it all, and only the writes to X depend on the verdicts.
#pragma once

#include <numeric>

#include "blas/symm.hpp"
#include "lapack/cholesky.hpp"
#include "lapack/lu.hpp"

namespace gabbro::lapack {

inline constexpr int kMostRefinements = 30;  // as in LAPACK

// What the solvers take beside A, B and X.
template <class T>
struct RefinementOptions {
  T* work = nullptr;                   // as large as B
  SingleOf<T>* single_work = nullptr;  // as large as A and B
  int most_steps = kMostRefinements;
  bool falls_back = true;
  int* iter = nullptr;  // in host memory if the form may wait
};

// op(A) X = B, which is not empty.
template <class T>
struct MixedSystem {
  Region region = Region::full;  // for LU; a triangle asks for Cholesky
  Op op;
  View<T> A;
  View<const T> B;
  View<T> X;
  View<int> pivots;
};

template <class T>
class Refinement {
 public:
  Refinement(Context& on, const MixedSystem<T>& system, const RefinementOptions<T>& options)
      : on_(on),
        blas_(on.blas<T>()),
        system_(system),
        options_(options),
        n_(system.A.rows),
        residual_(packed(options.work, n_, system.B.cols)),
        single_a_(packed(options.single_work, n_, n_)),
        single_x_(packed(options.single_work + n_ * n_, n_, system.B.cols)),
        state_(on.take<RefinementState>(1)) {}

  void run() const {
    const int iter = refine();
    if (on_.may_wait()) {
      *options_.iter = iter;
      if (iter < 0) solve_in_double(system_.X);
      return;
    }
    blas::copy(on_.stream(), Direction::on_device, 1, 1, sizeof(int), &state_->iter, 1,
               options_.iter, 1);
    if (!options_.falls_back) return;
    solve_in_double(residual_);
    blas_.kernels().copy_if({&state_->has_failed, residual_.matrix(), system_.X.matrix()});
  }

 private:
  using Single = SingleOf<T>;

  bool is_lu() const { return system_.region == Region::full; }

  // A form that must not wait learns nothing, and goes on.
  RefinementState known_state() const {
    if (!on_.may_wait()) return {0, 0, false, true, false};
    return blas::download(on_.stream(), packed(state_, 1, 1).matrix())[0];
  }

  // Returns `iter`, if the form may wait.
  int refine() const {
    if (on_.may_wait() && try_on_a_copy()) return 0;
    on_.stream().set_bytes(state_, 0, sizeof *state_);
    narrow(system_.B, single_x_);
    narrow(system_.A, single_a_, system_.region);
    if (known_state().out_of_range) return kOutOfSingleRange;
    if (!try_to_factor(single_a_)) return kSingleFactorsFailed;
    store_norm();
    solve_in_single(system_.X);
    const MatrixView<T> X = system_.X.matrix();
    const MatrixView<T> R = residual_.matrix();
    for (int step = 0;; ++step) {
      const bool is_last = step == options_.most_steps;
      form_residual();
      blas_.kernels().test_residual({X, R, step, is_last, state_, on_.info(),
                                     reinterpret_cast<float*>(single_x_.items.data)});
      if (const RefinementState state = known_state(); is_last || !state.goes_on) return state.iter;
      narrow(residual_, single_x_);
      solve_in_single(residual_);
      blas::combine<T>(on_.stream(), {Region::full, {T(1), {}, R}, {T(1), {}, X}, R});
      blas_.kernels().copy_if({&state_->goes_on, R, X});
    }
  }

  // Where double precision is the faster. Callers count on A being untouched after a success.
  bool try_on_a_copy() const {
    if (blas_.kernels().is_worth_refining({is_lu(), n_, system_.B.cols, on_.math()})) return false;
    T* const room = on_.try_take<T>(n_ * n_);
    if (room == nullptr) return false;
    const View<T> copy = packed(room, n_, n_);
    blas_.copy(system_.A, copy, system_.region);
    if (!try_to_factor(copy)) return false;
    blas_.copy(system_.B, system_.X);
    solve(copy, system_.X);
    return std::isfinite(blas_.kernels().norm({Norm::largest, system_.X.matrix(), Region::full,
                                               false, reinterpret_cast<double*>(options_.work)}));
  }

  void narrow(const View<const T>& from, const View<Single>& to,
              Region region = Region::full) const {
    blas_.kernels().narrow({{region, from.matrix(), to.matrix()}, &state_->out_of_range});
  }

  template <class Any>
  bool try_to_factor(const View<Any>& A) const {
    is_lu() ? getrf(on_, A, system_.pivots) : potrf(on_, system_.region, A);
    return !on_.has_failed();
  }

  template <class Any>
  void solve(const View<Any>& factors, const View<Any>& B) const {
    if (is_lu()) return getrs<Any>(on_, system_.op, factors, system_.pivots, B);
    potrs<Any>(on_, system_.region, factors, B);
  }

  void solve_in_single(const View<T>& result) const {
    solve(single_a_, single_x_);
    on_.stream().convert(Conversion<Single, T>{Region::full, single_x_.matrix(), result.matrix()});
  }

  void solve_in_double(const View<T>& result) const {
    if (!try_to_factor(system_.A)) return;
    blas_.copy(system_.B, result);
    solve(system_.A, result);
  }

  void store_norm() const {
    blas_.kernels().store_norm(
        {system_.op.transpose ? Norm::one : Norm::infinity, system_.A.matrix(), system_.region,
         kIsComplex<T> && !is_lu(), reinterpret_cast<double*>(options_.work)},
        &state_->norm);
  }

  void form_residual() const {
    blas_.copy(system_.B, residual_);
    if (is_lu()) return blas_.gemm(T(-1), with(system_.op, system_.A), system_.X, T(1), residual_);
    blas::symm<T>(on_.stream(),
                  {kOnLeft, T(-1), T(1), Symmetric<T>{system_.A.matrix(), system_.region, true},
                   system_.X.matrix(), residual_.matrix(), on_.math()});
  }

  Context& on_;
  Blas<T> blas_;
  const MixedSystem<T>& system_;
  const RefinementOptions<T>& options_;
  Index n_;
  View<T> residual_;
  View<Single> single_a_;
  View<Single> single_x_;
  RefinementState* state_;
};

template <class T>
void solve_refined(Context& on, const MixedSystem<T>& system, const RefinementOptions<T>& options) {
  if (!system.A.is_empty()) return Refinement<T>(on, system, options).run();
  if (on.may_wait()) {
    *options.iter = 0;
  } else {
    on.stream().set_bytes(options.iter, 0, sizeof(int));
  }
}

// A form that may wait has `host_pivots`. The pivots then end there, and those on the device become
// the permutation itself, from 0, as in MAGMA.
template <class T>
void refined_gesv(Context& on, Op op, const View<T>& A, int* host_pivots, const View<int>& pivots,
                  const View<const T>& B, const View<T>& X, const RefinementOptions<T>& options) {
  const Index n = on.may_wait() && !A.is_empty() ? A.rows : 0;
  std::vector<int> rows(n);
  solve_refined<T>(on, {Region::full, op, A, B, X, pivots}, options);
  if (n == 0) return;
  blas::copy(on.stream(), Direction::to_host, n, 1, sizeof(int), pivots.items.data, n, host_pivots,
             n);
  on.stream().synchronize();
  std::iota(rows.begin(), rows.end(), 0);
  for (Index i = 0; i < n; ++i) std::swap(rows[i], rows[host_pivots[i] - 1]);
  blas::upload(on.stream(), rows, pivots.items.data);
}

template <class T>
void refined_posv(Context& on, Region region, const View<T>& A, const View<const T>& B,
                  const View<T>& X, const RefinementOptions<T>& options) {
  solve_refined<T>(on, {region, {}, A, B, X, {}}, options);
}

}  // namespace gabbro::lapack
