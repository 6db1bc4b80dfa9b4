/// \file
/// The general matrix product, on device memory.
#ifndef MAGMABLAS_GEMM_H
#define MAGMABLAS_GEMM_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n, by the fastest route
/// on the queue's device, which may be the vendor's library.
///
/// A and B are not read when alpha or k is zero, and C is not read when beta is zero. After a bad
/// argument, C is untouched.
GABBRO_API void GABBRO_CALL magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, float alpha, const float* dA,
                                        magma_int_t ldda, const float* dB, magma_int_t lddb,
                                        float beta, float* dC, magma_int_t lddc,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, double alpha,
                                        const double* dA, magma_int_t ldda, const double* dB,
                                        magma_int_t lddb, double beta, double* dC, magma_int_t lddc,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dA, magma_int_t ldda,
                                        const magmaFloatComplex* dB, magma_int_t lddb,
                                        magmaFloatComplex beta, magmaFloatComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dA, magma_int_t ldda,
                                        const magmaDoubleComplex* dB, magma_int_t lddb,
                                        magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);

/// As magma_sgemm() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_sgemm(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, magma_int_t k,
                                            float alpha, const float* dA, magma_int_t ldda,
                                            const float* dB, magma_int_t lddb, float beta,
                                            float* dC, magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dgemm(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, magma_int_t k,
                                            double alpha, const double* dA, magma_int_t ldda,
                                            const double* dB, magma_int_t lddb, double beta,
                                            double* dC, magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_cgemm(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, magma_int_t k,
                                            magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                            magma_int_t ldda, const magmaFloatComplex* dB,
                                            magma_int_t lddb, magmaFloatComplex beta,
                                            magmaFloatComplex* dC, magma_int_t lddc,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zgemm(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, magma_int_t k,
                                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                            magma_int_t ldda, const magmaDoubleComplex* dB,
                                            magma_int_t lddb, magmaDoubleComplex beta,
                                            magmaDoubleComplex* dC, magma_int_t lddc,
                                            magma_queue_t queue);

/// As magma_sgemm(), in half precision. Sums and scaling are in single precision, and each entry of
/// C is then rounded to half once.
GABBRO_API void GABBRO_CALL magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, magmaHalf alpha,
                                        const magmaHalf* dA, magma_int_t ldda, const magmaHalf* dB,
                                        magma_int_t lddb, magmaHalf beta, magmaHalf* dC,
                                        magma_int_t lddc, magma_queue_t queue);

/// As magma_hgemm(), with alpha, beta and C in single precision.
GABBRO_API void GABBRO_CALL magma_hgemmx(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                         magma_int_t n, magma_int_t k, float alpha,
                                         const magmaHalf* dA, magma_int_t ldda, const magmaHalf* dB,
                                         magma_int_t lddb, float beta, float* dC, magma_int_t lddc,
                                         magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
