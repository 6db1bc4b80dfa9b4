// The checks of the reduction to bidiagonal form, and of the routines on its Q and P.
#pragma once

#include "check/lapack/qr.hpp"
#include "lapack/bidiagonal.hpp"

namespace gabbro::check {

inline bool checked_is_p(const Argument<magma_vect_t>& vect) {
  if (vect != MagmaQ && vect != MagmaP) refuse(vect, vect, "must be MagmaQ or MagmaP");
  return vect == MagmaP;
}

// Those of Q or P, of this order, where the reduced matrix's other side was k long.
struct BidiagonalReflectors {
  bool are_shifted;
  Index count;

  BidiagonalReflectors(bool is_p, Index order, Index k)
      : are_shifted(is_p ? order <= k : order < k),
        count(are_shifted ? larger<Index>(order - 1, 0) : k) {}
};

template <class T, class Real = RealOf<T>>
void gebrd(Staging& staging, Size m, Size n, const Array<T>& a, const Array<Real>& d,
           const Array<Real>& e, const Array<T>& tauq, const Array<T>& taup, const Array<T>& work,
           Size lwork) {
  require_sizes(m, n);
  const Index k = smaller<Index>(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto diagonal = staging.vector(d, k);
  const auto off_diagonal = staging.vector(e, larger<Index>(k - 1, 0));
  const auto of_q = staging.vector(tauq, k);
  const auto of_p = staging.vector(taup, k);
  // MAGMA's callers pass m + n times the block size.
  if (m + n == 0 && lwork == 0) lwork.value = 1;
  if (answer_query(work, lwork, k > 0 ? larger<Index>(m, n) : 1, (m + n) * kQrBlock)) return;
  staging.run(lapack::gebrd<T>, A, diagonal, off_diagonal, of_q, of_p);
}

template <class T>
void orgbr(Staging& staging, Argument<magma_vect_t> vect, Size m, Size n, Size k, const Array<T>& a,
           const Array<const T>& tau, const Array<T>& work, Size lwork) {
  const bool is_p = checked_is_p(vect);
  require_sizes(m, n);
  if (is_p) {
    require_at_least(n, m);
    if (m.value < k.value) require_at_most(n, m);
  } else {
    require_at_most(n, m);
    require_at_least(n, smaller<Index>(m, k));
  }
  require_sizes(k);
  const BidiagonalReflectors reflectors(is_p, is_p ? n : m, k);
  const auto A = staging.matrix(a, m, n);
  const auto scalars = staging.vector(tau, reflectors.count);
  const Index vectors = smaller<Index>(m, n);
  if (answer_query(work, lwork, vectors, vectors * kQrBlock)) return;
  staging.run(lapack::orgbr<T>, is_p, reflectors.are_shifted, A, scalars);
}

template <class T>
void ormbr(Staging& staging, Argument<magma_vect_t> vect, Argument<magma_side_t> side,
           Argument<magma_trans_t> trans, Size m, Size n, Size k, const Array<const T>& a,
           const Array<const T>& tau, const Array<T>& c, const Array<T>& work, Size lwork) {
  const bool is_p = checked_is_p(vect);
  const bool on_left = checked_is_left(side);
  const bool is_adjoint = checked_is_adjoint<T>(trans);
  require_sizes(m, n, k);
  const Index order = on_left ? m : n;
  const Index vectors = on_left ? n : m;
  const BidiagonalReflectors reflectors(is_p, order, k);
  const Index used = vectors > 0 ? reflectors.count : 0;
  if (is_p) require_at_least(a.ld, smaller<Index>(order, k));
  const auto factored = is_p ? staging.matrix(a, used, order) : staging.matrix(a, order, used);
  const auto scalars = staging.vector(tau, used);
  const auto C = staging.matrix(c, m, n);
  if (answer_query(work, lwork, vectors, vectors * kQrBlock)) return;
  staging.run(lapack::ormbr<T>, is_p, reflectors.are_shifted, on_left, is_adjoint, factored,
              scalars, C);
}

}  // namespace gabbro::check
