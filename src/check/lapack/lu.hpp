// The checks of LU and its solvers. Without `ipiv`, each is its nopiv routine.
#pragma once

#include "check/lapack/staging.hpp"
#include "lapack/batch_or_items.hpp"

namespace gabbro {

inline constexpr int kLuBlock = 256;  // only advice to the caller

namespace check {

template <class T>
void getrf(Staging& staging, Size m, Size n, const Array<T>& a, const Array<int>& ipiv) {
  require_sizes(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto pivots = staging.vector(ipiv, smaller<Index>(m, n));
  staging.run(lapack::getrf_items<T>, A, pivots);
}

template <class T>
void getrs(Staging& staging, Argument<magma_trans_t> trans, Size n, Size nrhs,
           const Array<const T>& a, const Array<const int>& ipiv, const Array<T>& b) {
  const Op op = checked_op(trans);
  require_sizes(n, nrhs);
  const Index used = nrhs > 0 ? n.value : 0;
  const auto LU = staging.matrix(a, n, used);
  const auto pivots = staging.vector(ipiv, used);
  const auto B = staging.matrix(b, n, nrhs);
  staging.require_pivots(ipiv, used);
  staging.run(lapack::getrs_items<T>, op, LU, pivots, B);
}

template <class T>
void gesv(Staging& staging, Size n, Size nrhs, const Array<T>& a, const Array<int>& ipiv,
          const Array<T>& b) {
  require_sizes(n, nrhs);
  const auto A = staging.matrix(a, n, n);
  const auto pivots = staging.vector(ipiv, n);
  const auto B = staging.matrix(b, n, nrhs);
  staging.run(lapack::gesv_items<T>, A, pivots, B);
}

}  // namespace check
}  // namespace gabbro
