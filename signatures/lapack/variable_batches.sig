subject Factorizations of batches of variable size
uses c_api/boundary.hpp c_api/lapack/run.hpp check/lapack/variable_batch.hpp
header magma_vbatched_lapack.h: LU and Cholesky of batches whose items differ in size, with the
    results of magma_lu.h and magma_cholesky.h. The pointers, sizes and leading dimensions are
    arrays of batchCount entries in device memory, and are never written. A routine writes every
    item's info, even of empty matrices.

let checks = SizeChecks::on
kind waiting: Checks the arrays of sizes, and returns when the queue is done.
kind stated: Does not check the arrays of sizes, and does not wait.
  let checks = SizeChecks::off

in mutable device magma_int_t m[batchCount]: The rows of each A.
in mutable device magma_int_t n[batchCount]: The columns of each A.
in mutable device magma_int_t ld[batchCount]: The leading dimension of each {}, at least its number
    of rows.
magma_int_t max_m, max_n: The largest value of this size among the items, or more.
info: 0, or a positive number as in LAPACK.
returns magma_int_t: MAGMA_SUCCESS, minus the position of a bad argument, or a MAGMA_ERR_ code.

inout T A[m by n]: Becomes L and U. L's unit diagonal is not stored.
out magma_int_t ipiv[min(m, n)]: Row i was swapped with row ipiv[i - 1], counting from 1.
unused device magma_int_t minmn[], pivinfo[]: Not used.
magma_int_t max_minmn: The largest min(m, n) among the items, or more. 0 or less states no bound.
unused magma_int_t max_mxn, nb, recnb: Not used.
unused device void work[]: Not used.
inout magma_int_t lwork: The bytes of `work`. A negative value is replaced by the need, which is 128
    at most, and the call then uses no other pointer.
in mutable real tol: The item's tolerance. If the array is null, each item's is `eps`.
real eps: The tolerance without `dtol_array`, which is not negative.
call run_lapack(call, info, check::getrf_vbatched<T>, checks, Extent(m, max_m), Extent(n, max_n),
    max_minmn, A, ipiv, tol, eps, lwork, call.count)

routine getrf_vbatched: P A = L U for each item. A positive info is the first zero on the diagonal of
    U, and the factors are complete all the same.
  waiting magma_[sdcz]getrf_vbatched(m, n, dA_array, ldda, ipiv_array, info_array, batchCount, queue)
  stated magma_[sdcz]getrf_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn, nb,
      recnb, dA_array, ldda, ipiv_array, pivinfo_array, info_array, batchCount, queue)
  stated magma_[sdcz]getrf_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn,
      dA_array, ldda, ipiv_array, info_array, work, lwork, batchCount, queue)

routine getrf_nopiv_vbatched: A = L U for each item, with no row swaps. With a positive tolerance,
    each pivot with |re| + |im| below it becomes the tolerance, negated if the real part is
    negative, and the item's info counts those pivots. Otherwise a positive info is the first zero
    pivot.
  info: 0, the count of replaced pivots, or the first zero pivot.
  waiting magma_[sdcz]getrf_nopiv_vbatched(m, n, dA_array, ldda, info_array, batchCount, queue)
  waiting magma_[sdcz]getrf_nopiv_expert_vbatched(m, n, dA_array, ldda, dtol_array, eps, info_array,
      batchCount, queue)
  stated magma_[sdcz]getrf_nopiv_vbatched_max_nocheck(m, n, minmn, max_m, max_n, max_minmn, max_mxn,
      nb, recnb, dA_array, ldda, dtol_array, eps, info_array, batchCount, queue)
  stated magma_[sdcz]getrf_nopiv_vbatched_max_nocheck_work(m, n, max_m, max_n, max_minmn, max_mxn,
      dA_array, ldda, dtol_array, eps, info_array, work, lwork, batchCount, queue)

magma_get_[sdcz]getrf_vbatched_nbparam(max_m, max_n, nb, recnb): Values for `nb` and `recnb`, on
    which nothing depends.
  unused magma_int_t max_m, max_n: Not used.
  out magma_int_t nb, recnb: A block size.
  returns void
  call boundary(call.routine, [&] { advise_variable_lu(nb, recnb); })

routine potrf_vbatched: A = L L^H or U^H U for each item. A positive info is the first pivot that is
    NaN or not positive.
  n: The order of each A.
  inout T A[n by n]: Hermitian and positive definite. Its triangle becomes L or U.
  call run_lapack(call, info, check::potrf_vbatched<T>, checks, uplo, Extent(n, max_n), A,
      call.count)
  waiting magma_[sdcz]potrf_vbatched(uplo, n, dA_array, ldda, info_array, batchCount, queue)
  stated magma_[sdcz]potrf_vbatched_max_nocheck(uplo, n, dA_array, ldda, info_array, batchCount,
      max_n, queue)
