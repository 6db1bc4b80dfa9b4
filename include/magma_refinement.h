/// \file
/// Solvers that factor in single precision and refine in double. The conventions are those of
/// magma_lu.h.
///
/// `dworkd` has n nrhs elements and `dworks` n (n + nrhs). Refinement stops when each column has
/// |r| <= sqrt(n) |x| |A| 2^-53 in the infinity norm. `iter` is then the number of steps, from 0 to
/// 30, and dA is untouched. Otherwise dA is factored in double precision, which sets `info`, and
/// `iter` says why: -2 if a number was too large for single precision, -3 if that factorization
/// failed, and -31 if refinement did not converge. dB is never written. With no right-hand side,
/// nothing is factored.
#ifndef MAGMA_REFINEMENT_H
#define MAGMA_REFINEMENT_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Solves op(A) X = B by LU. `ipiv` gets the pivots of the last factorization, and dipiv[i] the row
/// of A, from 0, that they bring to row i. Both have n elements.
GABBRO_API magma_int_t GABBRO_CALL magma_dsgesv_gpu(magma_trans_t trans, magma_int_t n,
                                                    magma_int_t nrhs, double* dA, magma_int_t ldda,
                                                    magma_int_t* ipiv, magma_int_t* dipiv,
                                                    double* dB, magma_int_t lddb, double* dX,
                                                    magma_int_t lddx, double* dworkd, float* dworks,
                                                    magma_int_t* iter, magma_int_t* info);
GABBRO_API magma_int_t GABBRO_CALL magma_zcgesv_gpu(
    magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA, magma_int_t ldda,
    magma_int_t* ipiv, magma_int_t* dipiv, magmaDoubleComplex* dB, magma_int_t lddb,
    magmaDoubleComplex* dX, magma_int_t lddx, magmaDoubleComplex* dworkd, magmaFloatComplex* dworks,
    magma_int_t* iter, magma_int_t* info);

/// Solves A X = B by Cholesky, from one triangle of A.
GABBRO_API magma_int_t GABBRO_CALL magma_dsposv_gpu(magma_uplo_t uplo, magma_int_t n,
                                                    magma_int_t nrhs, double* dA, magma_int_t ldda,
                                                    double* dB, magma_int_t lddb, double* dX,
                                                    magma_int_t lddx, double* dworkd, float* dworks,
                                                    magma_int_t* iter, magma_int_t* info);
GABBRO_API magma_int_t GABBRO_CALL magma_zcposv_gpu(
    magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA, magma_int_t ldda,
    magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex* dX, magma_int_t lddx,
    magmaDoubleComplex* dworkd, magmaFloatComplex* dworks, magma_int_t* iter, magma_int_t* info);

#ifdef __cplusplus
}
#endif

#endif
