subject Bidiagonal form
uses c_api/lapack/run.hpp check/lapack/bidiagonal.hpp
header magma_bidiagonal.h: The reduction of a matrix to a real bidiagonal one, and its Q and P. The
    conventions are those of magma_lu.h.

work T work[lwork]: Only its first element is written, with the advised size, rounded up. With
    `lwork` = -1 the routine does only that, and its other arrays may be null.

routine gebrd: Q^H A P = a real bidiagonal matrix, which is upper if m >= n and else lower. Q and P
    are products of Householder reflectors, as in LAPACK.
  inout T A[m by n]: Becomes the bidiagonal matrix, with the vectors of Q's reflectors below it, and
      the conjugated ones of P's right of it.
  out real d[min(m, n)]: The diagonal.
  out real e[min(m, n) - 1]: The entries beside the diagonal.
  out T tauq[min(m, n)]: The scalars of Q's reflectors.
  out T taup[min(m, n)]: Those of P's.
  magma_int_t lwork: At least max(m, n), unless A is empty.
  call run_lapack(call, info, check::gebrd<T>, m, n, A, d, e, tauq, taup, work, lwork)
  host magma_[sdcz]gebrd(m, n, A, lda, d, e, tauq, taup, work, lwork, info)
  queue gabbro_[sdcz]gebrd(m, n, dA, ldda, dd, de, dtauq, dtaup, queue)

tuning magma_get_[sdcz]gebrd_nb(m, n): MAGMA's block size, with which callers size work arrays.
  call kQrBlock

magma_vect_t vect: MagmaQ or MagmaP. With MagmaP the routine needs scratch for a copy of A.
magma_int_t k: The columns (MagmaQ) or the rows (MagmaP) of the matrix that gebrd reduced.
in T tau[]: gebrd's tauq or taup.

routine orgbr: Forms the first n columns of a gebrd's Q, for m >= n >= min(m, k), or the first m rows
    of its P^H, for n >= m >= min(n, k).
  inout T A[m by n]: The reflectors from gebrd. Becomes those columns or rows.
  magma_int_t lwork: At least max(1, min(m, n)).
  call run_lapack(call, info, check::orgbr<T>, vect, m, n, k, A, tau, work, lwork)
  host magma_[sd]orgbr magma_[cz]ungbr(vect, m, n, k, A, lda, mutable tau, work, lwork, info)
  queue gabbro_[sd]orgbr gabbro_[cz]ungbr(vect, m, n, k, dA, ldda, dtau, queue)

routine ormbr: C = op(Q) C or C op(Q), for the Q of a gebrd, or the same with its P. Their order r is
    m on the left, and n on the right.
  magma_side_t side: MagmaLeft for op(Q) C, or MagmaRight for C op(Q).
  trans: op(Q): MagmaNoTrans or MagmaConjTrans, and for a real type also MagmaTrans.
  m: The rows of C.
  n: The columns of C.
  in T A[r by min(r, k) (MagmaQ) or min(r, k) by r (MagmaP)]: The reflectors from gebrd.
  inout T C[m by n]: Becomes the product.
  magma_int_t lwork: At least 1, and at least n (left) or m (right).
  call run_lapack(call, info, check::ormbr<T>, vect, side, trans, m, n, k, A, tau, C, work, lwork)
  host magma_[sd]ormbr magma_[cz]unmbr(vect, side, trans, m, n, k, mutable A, lda, mutable tau, C,
      ldc, work, lwork, info)
  queue gabbro_[sd]ormbr gabbro_[cz]unmbr(vect, side, trans, m, n, k, dA, ldda, dtau, dC, lddc,
      queue)
