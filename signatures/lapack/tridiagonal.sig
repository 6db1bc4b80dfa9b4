subject Tridiagonal form
uses c_api/lapack/run.hpp check/lapack/tridiagonal.hpp
header magma_tridiagonal.h: The reduction of a symmetric or Hermitian matrix to a real tridiagonal
    one, and its Q. The conventions are those of magma_lu.h. An _m or _mgpu name is the same routine
    as the name without it, and uses only the current device.

magma_int_t ngpu, nqueue: Not used. The position of a bad argument does not count it.
magma_int_t n: The order of A.
work T work[lwork]: Only its first element is written, with the advised size, rounded up. With
    `lwork` = -1 the routine does only that, and its other arrays may be null.

routine sytrd: Q^H A Q = a real tridiagonal matrix, where Q is a product of n - 1 Householder
    reflectors, as in LAPACK. It needs scratch for a copy of A. If A holds Inf or NaN, `info` is 1,
    d and e are NaN, and the reflectors have no meaning.
  inout T A[n by n]: Hermitian. Its triangle becomes that of the tridiagonal matrix, with the
      reflectors' vectors beyond it.
  out real d[n]: The diagonal.
  out real e[n - 1]: The entries beside the diagonal.
  out T tau[n - 1]: The reflectors' scalars.
  out T wA[n by n]: Its triangle becomes a copy of A's.
  magma_int_t lwork: At least 1, unless n is 0.
  unused device T dwork[]: Not used.
  unused magma_int_t ldwork: Not used.
  call run_lapack(call, info, check::sytrd<T>, ngpu, nqueue, uplo, n, A, d, e, tau, wA, work, lwork)
  host magma_[sd]sytrd magma_[cz]hetrd(uplo, n, A, lda, d, e, tau, work, lwork, info)
  host magma_[sd]sytrd_mgpu magma_[cz]hetrd_mgpu(ngpu, nqueue, uplo, n, A, lda, d, e, tau, work,
      lwork, info)
  device magma_[sd]sytrd_gpu magma_[cz]hetrd_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work,
      lwork, info)
  device magma_[sd]sytrd2_gpu magma_[cz]hetrd2_gpu(uplo, n, dA, ldda, d, e, tau, wA, ldwa, work,
      lwork, dwork, ldwork, info)
  queue gabbro_[sd]sytrd gabbro_[cz]hetrd(uplo, n, dA, ldda, dd, de, dtau, dinfo, queue)

uplo: The same as for sytrd.

routine orgtr: Forms the Q of a sytrd. With MagmaUpper it needs scratch for a copy of A.
  inout T A[n by n]: The reflectors from sytrd. Becomes Q.
  in T tau[n - 1]: The reflectors' scalars.
  magma_int_t lwork: At least max(1, n - 1).
  unused device T dT[]: Not used.
  unused magma_int_t nb: Not used.
  call run_lapack(call, info, check::orgtr<T>, uplo, n, A, tau, work, lwork)
  host magma_[sd]orgtr magma_[cz]ungtr(uplo, n, A, lda, mutable tau, work, lwork, dT, nb, info)
  queue gabbro_[sd]orgtr gabbro_[cz]ungtr(uplo, n, dA, ldda, dtau, queue)

routine ormtr: C = op(Q) C or C op(Q), for the Q of a sytrd. With MagmaUpper it needs scratch for
    copies of A and C.
  magma_side_t side: MagmaLeft for op(Q) C, or MagmaRight for C op(Q).
  trans: op(Q): MagmaNoTrans or MagmaConjTrans, and for a real type also MagmaTrans.
  m: The rows of C.
  n: The columns of C.
  in T A[m by m (left) or n by n (right)]: The reflectors from sytrd.
  in T tau[m - 1 (left) or n - 1 (right)]: The reflectors' scalars.
  inout T C[m by n]: Becomes the product.
  in T wA[]: Not used.
  magma_int_t lwork: At least 1, and at least n (left) or m (right).
  call run_lapack(call, info, check::ormtr<T>, ngpu, side, uplo, trans, m, n, A, tau, C, wA, work,
      lwork)
  host magma_[sd]ormtr magma_[cz]unmtr(side, uplo, trans, m, n, mutable A, lda, mutable tau, C, ldc,
      work, lwork, info)
  host magma_[sd]ormtr_m magma_[cz]unmtr_m(ngpu, side, uplo, trans, m, n, mutable A, lda, mutable
      tau, C, ldc, work, lwork, info)
  device magma_[sd]ormtr_gpu magma_[cz]unmtr_gpu(side, uplo, trans, m, n, mutable dA, ldda, mutable
      tau, dC, lddc, wA, ldwa, info)
  queue gabbro_[sd]ormtr gabbro_[cz]unmtr(side, uplo, trans, m, n, dA, ldda, dtau, dC, lddc, queue)
