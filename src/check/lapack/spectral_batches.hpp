// The checks of batches of eigenproblems and SVDs.
#pragma once

#include "check/lapack/eigen.hpp"
#include "check/lapack/svd.hpp"
#include "check/operands.hpp"
#include "lapack/batched_eigen.hpp"
#include "lapack/batched_svd.hpp"
#include "lapack/split_qr.hpp"

namespace gabbro::check {

template <class T>
Staging::Handle<T> with_own_items(const Array<T>& result, const Staging::Handle<T>& staged,
                                  Index count) {
  if (!staged.given.is_empty()) require_distinct_items(result, count);
  return staged;
}

template <class T>
void syevd_batched(Staging& staging, Index count, Argument<magma_vec_t> jobz,
                   Argument<magma_uplo_t> uplo, Size n, const Array<T>& a,
                   const Array<RealOf<T>>& w) {
  auto job = checked_job<RealOf<T>>({}, jobz, {}, uplo, n);
  job.range.count = static_cast<int>(n);
  const auto A = with_own_items(a, staging.matrix(a, n, n), job.wants_vectors ? count : 1);
  const auto values = with_own_items(w, staging.vector(w, n), count);
  staging.run(lapack::syevd_batched<T>, job, A, values);
}

template <class T>
void gesvd_batched(Staging& staging, Index count, Argument<magma_vec_t> jobz, Size m, Size n,
                   const Array<const T>& a, const Array<RealOf<T>>& s, const Array<T>& u,
                   const Array<T>& vt) {
  require_job_that_keeps_a(jobz);
  require_sizes(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto values = with_own_items(s, staging.vector(s, smaller<Index>(m, n)), count);
  const auto [U, VT] = staged_singular_vectors(staging, jobz, jobz, m, n, u, vt);
  with_own_items(u, U, count);
  with_own_items(vt, VT, count);
  staging.run(lapack::gesvd_batched<T>, A, values, U, VT, true);
}

template <class T>
void gesvj_batched(Staging& staging, Index count, Argument<magma_vec_t> jobu,
                   Argument<magma_vec_t> jobv, Size m, Size n, const Array<const T>& a,
                   const Array<RealOf<T>>& s, const Array<T>& u, const Array<T>& v) {
  for (const auto& job : {jobu, jobv}) {
    if (job != MagmaVec && job != MagmaSomeVec && job != MagmaNoVec)
      refuse(job, job, "must be MagmaVec, MagmaSomeVec or MagmaNoVec");
  }
  require_sizes(m, n);
  const Index k = smaller<Index>(m, n);
  const auto side = [&](magma_vec_t job, const Array<T>& vectors, Index length) {
    const bool is_wanted = job != MagmaNoVec;
    return with_own_items(
        vectors, staging.matrix(vectors, is_wanted ? length : 0, is_wanted ? k : 0), count);
  };
  const auto A = staging.matrix(a, m, n);
  const auto values = with_own_items(s, staging.vector(s, k), count);
  const auto U = side(jobu, u, m);
  const auto V = side(jobv, v, n);
  staging.run(lapack::gesvd_batched<T>, A, values, U, V, false);
}

template <class T>
void gesvj_with_length(Staging& staging, Index count, Argument<magma_vec_t> jobu,
                       Argument<magma_vec_t> jobv, Size m, Size n, const Array<const T>& a,
                       const Array<RealOf<T>>& s, const Array<T>& u, const Array<T>& v,
                       const Array<std::int64_t>& device_bytes) {
  require_pointer(device_bytes);
  if (*device_bytes.data >= 0) return gesvj_batched(staging, count, jobu, jobv, m, n, a, s, u, v);
  *device_bytes.data = 0;
}

}  // namespace gabbro::check
