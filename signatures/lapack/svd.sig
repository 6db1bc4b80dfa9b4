subject Singular value decomposition
uses c_api/lapack/run.hpp check/lapack/svd.hpp
header magma_svd.h: The singular value decomposition. The conventions are those of magma_lu.h.

out real s[min(m, n)]: The singular values, in descending order.
out T U[]: The left singular vectors, as columns: m by m with MagmaAllVec, and m by min(m, n) with
    MagmaSomeVec. With MagmaNoVec it may be null, and its leading dimension 1.
out T VT[]: V^H, whose rows are the conjugated right singular vectors: n by n with MagmaAllVec, and
    min(m, n) by n with MagmaSomeVec. With MagmaNoVec it may be null, and its leading dimension 1.
work T work[lwork]: Only its first element is written, with the least size, rounded up.
magma_int_t lwork: At least max(1, 5 min(m, n)), with 3 for 5 in a complex type. With -1 the routine
    only writes that to `work`, and its other arrays may be null.
unused real rwork[]: Not used.
unused magma_int_t iwork[]: Not used.

routine gesvd on a queue: A = U diag(s) V^H, for any shape. U and V are orthonormal at any rank. If A
    holds Inf or NaN, `info` is 1, s is NaN, and the vectors have no meaning.
  magma_vec_t jobz: MagmaAllVec for all the singular vectors, MagmaSomeVec for the leading
      min(m, n) on each side, or MagmaNoVec for none.
  in T A[m by n]: It is not changed.
  call run_lapack(call, info, check::gesvd_on_queue<T>, jobz, m, n, A, s, U, VT)
  queue gabbro_[sdcz]gesvd(jobz, m, n, dA, ldda, ds, dU, lddu, dVT, lddvt, dinfo, queue)

inout T A[m by n]: It is not changed, unless vectors overwrite it.

routine gesdd: The same decomposition, by the same algorithm. Any negative `lwork` is a query.
  magma_vec_t jobz: MagmaAllVec, MagmaSomeVec or MagmaNoVec, as on a queue. Or MagmaOverwriteVec: if
      m >= n, the leading columns of U overwrite A, U is not used, and VT is n by n. Otherwise the
      leading rows of V^H overwrite A, VT is not used, and U is m by m.
  call run_lapack(call, info, check::gesdd<T>, jobz, m, n, A, s, U, VT, work, lwork)
  host magma_[sd]gesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, iwork, info)
  host magma_[cz]gesdd(jobz, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, iwork, info)

routine gesvd: The same, with a job for each side. The vectors of one side alone take less time.
  magma_vec_t jobu: MagmaAllVec, MagmaSomeVec or MagmaNoVec, for U. With MagmaOverwriteVec its
      leading min(m, n) columns overwrite those of A, and U is not used.
  magma_vec_t jobvt: Likewise for the rows of V^H. Only one job may be MagmaOverwriteVec.
  call run_lapack(call, info, check::gesvd<T>, jobu, jobvt, m, n, A, s, U, VT, work, lwork)
  host magma_[sd]gesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, info)
  host magma_[cz]gesvd(jobu, jobvt, m, n, A, lda, s, U, ldu, VT, ldvt, work, lwork, rwork, info)

routine Block size: MAGMA's block size, with which callers size work arrays.
  call kBandwidth
  tuning magma_get_[sdcz]gesvd_nb(m, n)
