subject Mixed-precision solvers
uses c_api/lapack/run.hpp check/lapack/refinement.hpp
header magma_refinement.h: Solvers that factor in single precision and refine in double, until each
    column has |r| <= sqrt(n) |x| |A| 2^-53 in the infinity norm. The conventions are those of
    magma_lu.h. With no right-hand side, nothing is factored.

n: The order of A.
inout T A[n by n]: Untouched if `iter` is not negative. Otherwise it is factored in double
    precision, which sets `info`.
in mutable T B[n by nrhs]: The right-hand sides.
out T X[n by nrhs]: The solutions.
work T workd[n nrhs]: Scratch.
work single works[n (n + nrhs)]: Scratch.
out magma_int_t iter: The steps of refinement, from 0 to 30; or -2 if a number was too large for
    single precision, -3 if that factorization failed, and -31 if refinement did not converge.
magma_int_t itermax: The steps that are enqueued, from 0 to 30. Each takes its time, even after X
    has converged.
magma_bool_t fallback: With MagmaTrue, a solve in double precision is enqueued too, whose X replaces
    one that has not converged. It overwrites A and takes its time whatever `iter` is. With
    MagmaFalse, A is untouched, and a negative `iter` gives `info` = n + 1 and an X with no meaning.

routine Refined gesv: Solves op(A) X = B by LU.
  out magma_int_t ipiv[n]: The pivots of the last factorization.
  out device magma_int_t dipiv[n]: Element i is the row of A, from 0, that they bring to row i.
  call run_lapack(call, info, check::refined_gesv<T>, trans, n, nrhs, A, ipiv, dipiv, B, X, workd,
      works, itermax, fallback, iter)
  device magma_[d]sgesv_gpu magma_[z]cgesv_gpu(trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX,
      lddx, dworkd, dworks, iter, info)
  A: The matrix, which `fallback` overwrites with its factors.
  in T B[n by nrhs]: The right-hand sides.
  dipiv: The pivots of the last factorization.
  queue gabbro_[d]sgesv gabbro_[z]cgesv(trans, n, nrhs, dA, ldda, dipiv, dB, lddb, dX, lddx, dworkd,
      dworks, itermax, fallback, diter, dinfo, queue)

routine Refined posv: Solves A X = B by Cholesky, from one triangle of A.
  call run_lapack(call, info, check::refined_posv<T>, uplo, n, nrhs, A, B, X, workd, works,
      itermax, fallback, iter)
  device magma_[d]sposv_gpu magma_[z]cposv_gpu(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd,
      dworks, iter, info)
  A: The matrix, which `fallback` overwrites with its factor.
  in T B[n by nrhs]: The right-hand sides.
  queue gabbro_[d]sposv gabbro_[z]cposv(uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks,
      itermax, fallback, diter, dinfo, queue)
