// The checks of Cholesky and its solvers.
#pragma once

#include "check/lapack/staging.hpp"
#include "lapack/batch_or_items.hpp"

namespace gabbro {

inline constexpr int kCholeskyBlock = 256;  // only advice to the caller

namespace check {

template <class T>
void potrf(Staging& staging, Argument<magma_uplo_t> uplo, Size n, const Array<T>& a) {
  const Region region = checked_triangle(uplo);
  require_sizes(n);
  staging.run(lapack::potrf_items<T>, region, staging.matrix(a, n, n, region));
}

template <class T>
void potrs(Staging& staging, Argument<magma_uplo_t> uplo, Size n, Size nrhs,
           const Array<const T>& a, const Array<T>& b) {
  const Region region = checked_triangle(uplo);
  require_sizes(n, nrhs);
  const auto factor = staging.matrix(a, n, nrhs > 0 ? n.value : 0, region);
  const auto B = staging.matrix(b, n, nrhs);
  staging.run(lapack::potrs_items<T>, region, factor, B);
}

template <class T>
void posv(Staging& staging, Argument<magma_uplo_t> uplo, Size n, Size nrhs, const Array<T>& a,
          const Array<T>& b) {
  const Region region = checked_triangle(uplo);
  require_sizes(n, nrhs);
  const auto A = staging.matrix(a, n, n, region);
  const auto B = staging.matrix(b, n, nrhs);
  staging.run(lapack::posv_items<T>, region, A, B);
}

}  // namespace check
}  // namespace gabbro
