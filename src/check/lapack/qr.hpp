// The checks of QR, and of what is built on it.
#pragma once

#include "check/lapack/staging.hpp"
#include "lapack/batch_or_items.hpp"
#include "lapack/least_squares.hpp"

namespace gabbro {

using lapack::kQrBlock;

namespace check {

// MAGMA's workspace for applying `count` reflectors of length `order` to `vectors` vectors.
inline Index work_to_apply(Index order, Index count, Index vectors) {
  return (order - count + kQrBlock) * (vectors + kQrBlock) + vectors * kQrBlock;
}

inline void require_tall(const Size& m, const Size& n) {
  require_sizes(m, n);
  require_at_most(n, m);
}

template <class T>
void geqrf(Staging& staging, Size m, Size n, const Array<T>& a, const Array<T>& tau,
           const Array<T>& work, Size lwork) {
  require_sizes(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto scalars = staging.vector(tau, smaller<Index>(m, n));
  if (answer_query(work, lwork, n, n * kQrBlock)) return;
  staging.run(lapack::geqrf_items<T>, A, scalars);
}

template <class T>
void geqr2(Staging& staging, Size m, Size n, const Array<T>& a, const Array<T>& tau) {
  geqrf<T>(staging, m, n, a, tau, {}, {});
}

template <class T>
void geqrf3(Staging& staging, Size m, Size n, const Array<T>& a, const Array<T>& tau,
            const Array<T>& t) {
  require_sizes(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto scalars = staging.vector(tau, smaller<Index>(m, n));
  staging.run(lapack::geqrf3<T>, A, scalars, staging.as_given(t, m > 0 && n > 0));
}

template <class T>
void geqrf_split(Staging& staging, Size m, Size n, const Array<T>& a, const Array<T>& tau,
                 const Array<T>& t, Size nb) {
  require_sizes(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto scalars = staging.vector(tau, smaller<Index>(m, n));
  if (nb.is_present() && nb != kQrBlock)
    refuse(nb, nb, "must be " + std::to_string(kQrBlock) + ", the order of the blocks in dT");
  staging.run(lapack::geqrf_split<T>, A, scalars, staging.as_given(t, m > 0 && n > 0));
}

template <class T>
void orgqr(Staging& staging, Size m, Size n, Size k, const Array<T>& a, const Array<const T>& tau) {
  require_tall(m, n);
  require_tall(n, k);
  const auto A = staging.matrix(a, m, n);
  staging.run(lapack::orgqr<T>, A, staging.vector(tau, k));
}

// The product of C, which is m by n, and k reflectors.
struct ReflectorProduct {
  bool on_left;
  bool is_adjoint;
  Index order;
  Index vectors;
  Index used;  // reflectors
};

template <class T>
ReflectorProduct checked_product(Argument<magma_side_t> side, Argument<magma_trans_t> trans, Size m,
                                 Size n, Size k) {
  const bool on_left = checked_is_left(side);
  const bool is_adjoint = checked_is_adjoint<T>(trans);
  require_sizes(m, n, k);
  const Size order = on_left ? m : n;
  const Index vectors = on_left ? n : m;
  require_at_most(k, order);
  return {on_left, is_adjoint, order, vectors, vectors > 0 ? k.value : 0};
}

template <class T>
void ormqr(Staging& staging, Argument<magma_side_t> side, Argument<magma_trans_t> trans, Size m,
           Size n, Size k, const Array<const T>& a, const Array<const T>& tau, const Array<T>& c,
           const Array<T>& work, Size lwork) {
  const auto [on_left, is_adjoint, order, vectors, used] = checked_product<T>(side, trans, m, n, k);
  const auto factored = staging.matrix(a, order, used);
  const auto scalars = staging.vector(tau, used);
  const auto C = staging.matrix(c, m, n);
  const Index advised =
      c.memory == Memory::host ? vectors * kQrBlock : work_to_apply(order, k, vectors);
  if (answer_query(work, lwork, vectors, advised)) return;
  staging.run(lapack::ormqr<T>, on_left, is_adjoint, factored, scalars, C);
}

// For ormqr_m and ormqr2_gpu, each of which has one parameter more.
template <class T>
void ormqr_variant(Staging& staging, Size ngpu, Argument<magma_side_t> side,
                   Argument<magma_trans_t> trans, Size m, Size n, Size k, const Array<const T>& a,
                   const Array<const T>& tau, const Array<T>& c, const Array<const T>& wa,
                   const Array<T>& work, Size lwork) {
  not_counting(ngpu, [&] {
    const Index order = checked_product<T>(side, trans, m, n, k).order;
    if (wa.is_present()) require_at_least(wa.ld, larger<Index>(order, 1));
    ormqr<T>(staging, side, trans, m, n, k, a, tau, c, work, lwork);
  });
}

template <class T>
void geqrs(Staging& staging, Size m, Size n, Size nrhs, const Array<const T>& a,
           const Array<const T>& tau, const Array<const T>& t, const Array<T>& b,
           const Array<T>& work, Size lwork) {
  require_tall(m, n);
  require_sizes(nrhs);
  const Index used = nrhs > 0 ? n.value : 0;
  const auto factored = staging.matrix(a, m, used);
  const auto scalars = staging.vector(tau, used);
  const T* moved_blocks = staging.as_given(t, used > 0);
  const auto B = staging.matrix(b, m, nrhs);
  const Index size = work_to_apply(m, n, nrhs);
  if (answer_query(work, lwork, size, size)) return;
  staging.run(lapack::geqrs<T>, factored, scalars, moved_blocks, B);
}

template <class T>
void gels(Staging& staging, Argument<magma_trans_t> trans, Size m, Size n, Size nrhs,
          const Array<T>& a, const Array<T>& b, const Array<T>& work, Size lwork) {
  const bool is_adjoint = checked_is_adjoint<T>(trans);
  require_sizes(m, n, nrhs);
  const Index longer = larger<Index>(m, n);
  const Index k = smaller<Index>(m, n);
  const auto A = staging.matrix(a, m, nrhs > 0 ? n.value : 0);
  const auto B = staging.matrix(b, longer, nrhs);
  const bool on_host = a.memory == Memory::host;
  const Index size =
      on_host ? larger<Index>(k, 2 * kQrBlock) * kQrBlock : work_to_apply(longer, k, nrhs);
  if (answer_query(work, lwork, on_host ? k : size, size)) return;
  staging.run(lapack::gels<T>, is_adjoint, A, B);
}

}  // namespace check
}  // namespace gabbro
