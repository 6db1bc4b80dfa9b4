// The checks of the reduction to tridiagonal form, and of the routines on its Q.
#pragma once

#include "check/lapack/eigen.hpp"
#include "lapack/tridiagonal.hpp"

namespace gabbro::check {

inline Index reflectors_of_order(Index n) { return larger<Index>(n - 1, 0); }

template <class T, class Real = RealOf<T>>
void sytrd(Staging& staging, Size ngpu, Size nqueue, Argument<magma_uplo_t> uplo, Size n,
           const Array<T>& a, const Array<Real>& d, const Array<Real>& e, const Array<T>& tau,
           const Array<T>& wa, const Array<T>& work, Size lwork) {
  const auto check = [&] {
    const Region region = checked_triangle(uplo);
    require_sizes(n);
    const auto A = staging.matrix(a, n, n, region);
    const auto diagonal = staging.vector(d, n);
    const auto off_diagonal = staging.vector(e, reflectors_of_order(n));
    const auto scalars = staging.vector(tau, reflectors_of_order(n));
    const auto copy = matrix_if_present(staging, wa, n, region);
    // MAGMA's callers pass n times the block size.
    if (n == 0 && lwork == 0) lwork.value = 1;
    if (answer_query(work, lwork, 1, n * kBandwidth)) return;
    staging.run(lapack::sytrd<T>, region, A, diagonal, off_diagonal, scalars, copy);
  };
  not_counting(ngpu, [&] { not_counting(nqueue, check); });
}

template <class T>
void orgtr(Staging& staging, Argument<magma_uplo_t> uplo, Size n, const Array<T>& a,
           const Array<const T>& tau, const Array<T>& work, Size lwork) {
  const Region region = checked_triangle(uplo);
  require_sizes(n);
  const auto A = staging.matrix(a, n, n);
  const auto scalars = staging.vector(tau, reflectors_of_order(n));
  if (answer_query(work, lwork, n - 1, n * kBandwidth)) return;
  staging.run(lapack::orgtr<T>, region, A, scalars);
}

template <class T>
void ormtr(Staging& staging, Size ngpu, Argument<magma_side_t> side, Argument<magma_uplo_t> uplo,
           Argument<magma_trans_t> trans, Size m, Size n, const Array<const T>& a,
           const Array<const T>& tau, const Array<T>& c, const Array<const T>& wa,
           const Array<T>& work, Size lwork) {
  not_counting(ngpu, [&] {
    const bool on_left = checked_is_left(side);
    const Region region = checked_triangle(uplo);
    const bool is_adjoint = checked_is_adjoint<T>(trans);
    require_sizes(m, n);
    const Index order = on_left ? m : n;
    const Index vectors = on_left ? n : m;
    const Index used = vectors > 0 ? order : 0;
    const auto factored = staging.matrix(a, order, used, used > 0 ? region : Region::full);
    const auto scalars = staging.vector(tau, reflectors_of_order(used));
    const auto C = staging.matrix(c, m, n);
    if (wa.is_present()) require_at_least(wa.ld, larger<Index>(order, 1));
    if (answer_query(work, lwork, vectors, vectors * kBandwidth)) return;
    staging.run(lapack::ormtr<T>, on_left, region, is_adjoint, factored, scalars, C);
  });
}

}  // namespace gabbro::check
