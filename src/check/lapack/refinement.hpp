// The checks of the mixed-precision solvers.
#pragma once

#include "check/lapack/staging.hpp"
#include "lapack/refinement.hpp"

namespace gabbro::check {

// A form without `itermax` and `fallback` has LAPACK's.
template <class T>
lapack::RefinementOptions<T> refinement_options(Staging& staging, bool is_used,
                                                const Array<T>& workd,
                                                const Array<SingleOf<T>>& works, Size itermax,
                                                Argument<magma_bool_t> fallback,
                                                const Array<int>& iter) {
  lapack::RefinementOptions<T> options{staging.as_given(workd, is_used),
                                       staging.as_given(works, is_used)};
  if (itermax.is_present()) {
    require_sizes(itermax);
    if (itermax > lapack::kMostRefinements) refuse(itermax, itermax, "must be at most 30");
    options.most_steps = static_cast<int>(itermax);
    options.falls_back = checked_is_true(fallback);
  }
  options.iter = staging.as_given(iter);
  return options;
}

template <class T>
void refined_gesv(Staging& staging, Argument<magma_trans_t> trans, Size n, Size nrhs,
                  const Array<T>& a, const Array<int>& ipiv, const Array<int>& dipiv,
                  const Array<const T>& b, const Array<T>& x, const Array<T>& workd,
                  const Array<SingleOf<T>>& works, Size itermax, Argument<magma_bool_t> fallback,
                  const Array<int>& iter) {
  const Op op = checked_op(trans);
  require_sizes(n, nrhs);
  const Index used = nrhs > 0 ? n.value : 0;
  const auto A = staging.matrix(a, n, used);
  int* host_pivots = staging.as_given(ipiv, used > 0 && ipiv.is_present());
  const auto pivots = staging.vector(dipiv, used);
  const auto B = staging.matrix(b, n, nrhs);
  const auto X = staging.matrix(x, n, nrhs);
  staging.run(lapack::refined_gesv<T>, op, A, host_pivots, pivots, B, X,
              refinement_options(staging, used > 0, workd, works, itermax, fallback, iter));
}

template <class T>
void refined_posv(Staging& staging, Argument<magma_uplo_t> uplo, Size n, Size nrhs,
                  const Array<T>& a, const Array<const T>& b, const Array<T>& x,
                  const Array<T>& workd, const Array<SingleOf<T>>& works, Size itermax,
                  Argument<magma_bool_t> fallback, const Array<int>& iter) {
  const Region region = checked_triangle(uplo);
  require_sizes(n, nrhs);
  const Index used = nrhs > 0 ? n.value : 0;
  const auto A = staging.matrix(a, n, used, region);
  const auto B = staging.matrix(b, n, nrhs);
  const auto X = staging.matrix(x, n, nrhs);
  staging.run(lapack::refined_posv<T>, region, A, B, X,
              refinement_options(staging, used > 0, workd, works, itermax, fallback, iter));
}

}  // namespace gabbro::check
