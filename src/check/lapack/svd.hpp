// The checks of the singular value decomposition.
#pragma once

#include "check/lapack/staging.hpp"
#include "lapack/svd.hpp"

namespace gabbro::check {

inline void require_svd_job(const Argument<magma_vec_t>& job) {
  if (job != MagmaAllVec && job != MagmaSomeVec && job != MagmaOverwriteVec && job != MagmaNoVec)
    refuse(job, job, "must be MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec or MagmaNoVec");
}

// U and VT. One that gets no vector has no rows either, so that its leading dimension may be 1.
template <class T>
auto staged_singular_vectors(Staging& staging, magma_vec_t jobu, magma_vec_t jobvt, Index m,
                             Index n, const Array<T>& u, const Array<T>& vt) {
  const auto is_apart = [](magma_vec_t job) { return job == MagmaAllVec || job == MagmaSomeVec; };
  const auto count = [&](magma_vec_t job, Index length) {
    return !is_apart(job) ? 0 : job == MagmaAllVec ? length : smaller(m, n);
  };
  const auto U = staging.matrix(u, is_apart(jobu) ? m : 0, count(jobu, m));
  return std::pair{U, staging.matrix(vt, count(jobvt, n), is_apart(jobvt) ? n : 0)};
}

inline void require_job_that_keeps_a(const Argument<magma_vec_t>& jobz) {
  if (jobz != MagmaAllVec && jobz != MagmaSomeVec && jobz != MagmaNoVec)
    refuse(jobz, jobz, "must be MagmaAllVec, MagmaSomeVec or MagmaNoVec");
}

template <class T>
void gesvd_on_queue(Staging& staging, Argument<magma_vec_t> jobz, Size m, Size n,
                    const Array<const T>& a, const Array<RealOf<T>>& s, const Array<T>& u,
                    const Array<T>& vt) {
  require_job_that_keeps_a(jobz);
  require_sizes(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto values = staging.vector(s, smaller<Index>(m, n));
  const auto [U, VT] = staged_singular_vectors(staging, jobz, jobz, m, n, u, vt);
  staging.run(lapack::gesvd<T>, A, values, U, VT);
}

// The jobs are valid. No path of LAPACK's gesvd or gesdd takes less work than is asked for here.
template <class T>
void svd_on_host(Staging& staging, magma_vec_t jobu, magma_vec_t jobvt, Size m, Size n, Array<T> a,
                 const Array<RealOf<T>>& s, const Array<T>& u, const Array<T>& vt,
                 const Array<T>& work, Size lwork) {
  require_sizes(m, n);
  const bool is_in_place = jobu == MagmaOverwriteVec || jobvt == MagmaOverwriteVec;
  if (!is_in_place) a.access = Access::read;
  const auto A = staging.matrix(a, m, n);
  const auto values = staging.vector(s, smaller<Index>(m, n));
  const auto [U, VT] = staged_singular_vectors(staging, jobu, jobvt, m, n, u, vt);
  const Index least = (kIsComplex<T> ? 3 : 5) * smaller<Index>(m, n);
  if (answer_query(work, lwork, least, least)) return;
  if (!is_in_place) return staging.run(lapack::gesvd<T>, A, values, U, VT);
  const bool is_u_in_a = jobu == MagmaOverwriteVec;
  staging.run(lapack::gesvd_in_place<T>, is_u_in_a, A, values, is_u_in_a ? VT : U);
}

template <class T>
void gesvd(Staging& staging, Argument<magma_vec_t> jobu, Argument<magma_vec_t> jobvt, Size m,
           Size n, const Array<T>& a, const Array<RealOf<T>>& s, const Array<T>& u,
           const Array<T>& vt, const Array<T>& work, Size lwork) {
  require_svd_job(jobu);
  require_svd_job(jobvt);
  if (jobu == MagmaOverwriteVec && jobvt == MagmaOverwriteVec)
    refuse(jobvt, jobvt, "cannot be MagmaOverwriteVec if jobu is");
  svd_on_host(staging, jobu, jobvt, m, n, a, s, u, vt, work, lwork);
}

template <class T>
void gesdd(Staging& staging, Argument<magma_vec_t> jobz, Size m, Size n, const Array<T>& a,
           const Array<RealOf<T>>& s, const Array<T>& u, const Array<T>& vt, const Array<T>& work,
           Size lwork) {
  require_svd_job(jobz);
  magma_vec_t jobu = jobz;
  magma_vec_t jobvt = jobz;
  if (jobz == MagmaOverwriteVec) (m.value >= n.value ? jobvt : jobu) = MagmaAllVec;
  if (lwork < 0) lwork.value = -1;
  svd_on_host(staging, jobu, jobvt, m, n, a, s, u, vt, work, lwork);
}

}  // namespace gabbro::check
