/// \file
/// Factorizations and solvers on a queue, with the results of magma_lu.h, magma_cholesky.h and
/// magma_qr.h. Every array is in device memory, and so is `dinfo`. A routine returns the status of
/// the enqueue, never waits for the queue, and can be captured in a CUDA graph.
#ifndef GABBRO_LAPACK_H
#define GABBRO_LAPACK_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// As magma_sgetrf_gpu().
GABBRO_API magma_int_t GABBRO_CALL gabbro_sgetrf(magma_int_t m, magma_int_t n, float* dA,
                                                 magma_int_t ldda, magma_int_t* dipiv,
                                                 magma_int_t* dinfo, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_dgetrf(magma_int_t m, magma_int_t n, double* dA,
                                                 magma_int_t ldda, magma_int_t* dipiv,
                                                 magma_int_t* dinfo, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_cgetrf(magma_int_t m, magma_int_t n,
                                                 magmaFloatComplex* dA, magma_int_t ldda,
                                                 magma_int_t* dipiv, magma_int_t* dinfo,
                                                 magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_zgetrf(magma_int_t m, magma_int_t n,
                                                 magmaDoubleComplex* dA, magma_int_t ldda,
                                                 magma_int_t* dipiv, magma_int_t* dinfo,
                                                 magma_queue_t queue);

/// As magma_sgetrs_gpu(), but the pivots are not checked.
GABBRO_API magma_int_t GABBRO_CALL gabbro_sgetrs(magma_trans_t trans, magma_int_t n,
                                                 magma_int_t nrhs, const float* dA,
                                                 magma_int_t ldda, const magma_int_t* dipiv,
                                                 float* dB, magma_int_t lddb, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_dgetrs(magma_trans_t trans, magma_int_t n,
                                                 magma_int_t nrhs, const double* dA,
                                                 magma_int_t ldda, const magma_int_t* dipiv,
                                                 double* dB, magma_int_t lddb, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_cgetrs(magma_trans_t trans, magma_int_t n,
                                                 magma_int_t nrhs, const magmaFloatComplex* dA,
                                                 magma_int_t ldda, const magma_int_t* dipiv,
                                                 magmaFloatComplex* dB, magma_int_t lddb,
                                                 magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_zgetrs(magma_trans_t trans, magma_int_t n,
                                                 magma_int_t nrhs, const magmaDoubleComplex* dA,
                                                 magma_int_t ldda, const magma_int_t* dipiv,
                                                 magmaDoubleComplex* dB, magma_int_t lddb,
                                                 magma_queue_t queue);

/// As magma_spotrf_gpu().
GABBRO_API magma_int_t GABBRO_CALL gabbro_spotrf(magma_uplo_t uplo, magma_int_t n, float* dA,
                                                 magma_int_t ldda, magma_int_t* dinfo,
                                                 magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_dpotrf(magma_uplo_t uplo, magma_int_t n, double* dA,
                                                 magma_int_t ldda, magma_int_t* dinfo,
                                                 magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_cpotrf(magma_uplo_t uplo, magma_int_t n,
                                                 magmaFloatComplex* dA, magma_int_t ldda,
                                                 magma_int_t* dinfo, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_zpotrf(magma_uplo_t uplo, magma_int_t n,
                                                 magmaDoubleComplex* dA, magma_int_t ldda,
                                                 magma_int_t* dinfo, magma_queue_t queue);

/// As magma_spotrs_gpu().
GABBRO_API magma_int_t GABBRO_CALL gabbro_spotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                                 const float* dA, magma_int_t ldda, float* dB,
                                                 magma_int_t lddb, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_dpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                                 const double* dA, magma_int_t ldda, double* dB,
                                                 magma_int_t lddb, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_cpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                                 const magmaFloatComplex* dA, magma_int_t ldda,
                                                 magmaFloatComplex* dB, magma_int_t lddb,
                                                 magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_zpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                                 const magmaDoubleComplex* dA, magma_int_t ldda,
                                                 magmaDoubleComplex* dB, magma_int_t lddb,
                                                 magma_queue_t queue);

/// As magma_sgeqrf2_gpu().
GABBRO_API magma_int_t GABBRO_CALL gabbro_sgeqrf(magma_int_t m, magma_int_t n, float* dA,
                                                 magma_int_t ldda, float* dtau,
                                                 magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_dgeqrf(magma_int_t m, magma_int_t n, double* dA,
                                                 magma_int_t ldda, double* dtau,
                                                 magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_cgeqrf(magma_int_t m, magma_int_t n,
                                                 magmaFloatComplex* dA, magma_int_t ldda,
                                                 magmaFloatComplex* dtau, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL gabbro_zgeqrf(magma_int_t m, magma_int_t n,
                                                 magmaDoubleComplex* dA, magma_int_t ldda,
                                                 magmaDoubleComplex* dtau, magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
