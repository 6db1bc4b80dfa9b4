/// \file
/// Level 2 of the BLAS, on device memory. A negative increment walks down to the given address, and
/// one of zero is refused.
///
/// Never read: what a zero alpha or beta multiplies, the triangle that `uplo` does not name, a unit
/// diagonal, and the imaginary parts of a Hermitian matrix's diagonal.
#ifndef MAGMABLAS_LEVEL2_H
#define MAGMABLAS_LEVEL2_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// y = alpha op(A) x + beta y, where A is m by n. If m or n is zero, y is left alone.
GABBRO_API void GABBRO_CALL magma_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        float alpha, const float* dA, magma_int_t ldda,
                                        const float* dx, magma_int_t incx, float beta, float* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        double alpha, const double* dA, magma_int_t ldda,
                                        const double* dx, magma_int_t incx, double beta, double* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                        magma_int_t ldda, const magmaFloatComplex* dx,
                                        magma_int_t incx, magmaFloatComplex beta,
                                        magmaFloatComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, const magmaDoubleComplex* dx,
                                        magma_int_t incx, magmaDoubleComplex beta,
                                        magmaDoubleComplex* dy, magma_int_t incy,
                                        magma_queue_t queue);

/// As magma_sgemv() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                            float alpha, const float* dA, magma_int_t ldda,
                                            const float* dx, magma_int_t incx, float beta,
                                            float* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                            double alpha, const double* dA, magma_int_t ldda,
                                            const double* dx, magma_int_t incx, double beta,
                                            double* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                            magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                            magma_int_t ldda, const magmaFloatComplex* dx,
                                            magma_int_t incx, magmaFloatComplex beta,
                                            magmaFloatComplex* dy, magma_int_t incy,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                            magma_int_t ldda, const magmaDoubleComplex* dx,
                                            magma_int_t incx, magmaDoubleComplex beta,
                                            magmaDoubleComplex* dy, magma_int_t incy,
                                            magma_queue_t queue);

/// y = alpha A x + beta y, where A is symmetric (symv) or Hermitian (hemv).
GABBRO_API void GABBRO_CALL magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha,
                                        const float* dA, magma_int_t ldda, const float* dx,
                                        magma_int_t incx, float beta, float* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha,
                                        const double* dA, magma_int_t ldda, const double* dx,
                                        magma_int_t incx, double beta, double* dy, magma_int_t incy,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dA, magma_int_t ldda,
                                        const magmaFloatComplex* dx, magma_int_t incx,
                                        magmaFloatComplex beta, magmaFloatComplex* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dA, magma_int_t ldda,
                                        const magmaDoubleComplex* dx, magma_int_t incx,
                                        magmaDoubleComplex beta, magmaDoubleComplex* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dA, magma_int_t ldda,
                                        const magmaFloatComplex* dx, magma_int_t incx,
                                        magmaFloatComplex beta, magmaFloatComplex* dy,
                                        magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dA, magma_int_t ldda,
                                        const magmaDoubleComplex* dx, magma_int_t incx,
                                        magmaDoubleComplex beta, magmaDoubleComplex* dy,
                                        magma_int_t incy, magma_queue_t queue);

/// As magma_ssymv() and its kin, but on a GPU always with Gabbro's own kernels. Returns the status.
GABBRO_API magma_int_t GABBRO_CALL magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha,
                                                   const float* dA, magma_int_t ldda,
                                                   const float* dx, magma_int_t incx, float beta,
                                                   float* dy, magma_int_t incy,
                                                   magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha,
                                                   const double* dA, magma_int_t ldda,
                                                   const double* dx, magma_int_t incx, double beta,
                                                   double* dy, magma_int_t incy,
                                                   magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magmablas_csymv(magma_uplo_t uplo, magma_int_t n,
                                                   magmaFloatComplex alpha,
                                                   const magmaFloatComplex* dA, magma_int_t ldda,
                                                   const magmaFloatComplex* dx, magma_int_t incx,
                                                   magmaFloatComplex beta, magmaFloatComplex* dy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magmablas_zsymv(magma_uplo_t uplo, magma_int_t n,
                                                   magmaDoubleComplex alpha,
                                                   const magmaDoubleComplex* dA, magma_int_t ldda,
                                                   const magmaDoubleComplex* dx, magma_int_t incx,
                                                   magmaDoubleComplex beta, magmaDoubleComplex* dy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magmablas_chemv(magma_uplo_t uplo, magma_int_t n,
                                                   magmaFloatComplex alpha,
                                                   const magmaFloatComplex* dA, magma_int_t ldda,
                                                   const magmaFloatComplex* dx, magma_int_t incx,
                                                   magmaFloatComplex beta, magmaFloatComplex* dy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API magma_int_t GABBRO_CALL magmablas_zhemv(magma_uplo_t uplo, magma_int_t n,
                                                   magmaDoubleComplex alpha,
                                                   const magmaDoubleComplex* dA, magma_int_t ldda,
                                                   const magmaDoubleComplex* dx, magma_int_t incx,
                                                   magmaDoubleComplex beta, magmaDoubleComplex* dy,
                                                   magma_int_t incy, magma_queue_t queue);

/// A += alpha x y^T (ger, geru) or alpha x y^H (gerc), where A is m by n.
GABBRO_API void GABBRO_CALL magma_sger(magma_int_t m, magma_int_t n, float alpha, const float* dx,
                                       magma_int_t incx, const float* dy, magma_int_t incy,
                                       float* dA, magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dger(magma_int_t m, magma_int_t n, double alpha, const double* dx,
                                       magma_int_t incx, const double* dy, magma_int_t incy,
                                       double* dA, magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dx, magma_int_t incx,
                                        const magmaFloatComplex* dy, magma_int_t incy,
                                        magmaFloatComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dx, magma_int_t incx,
                                        const magmaDoubleComplex* dy, magma_int_t incy,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dx, magma_int_t incx,
                                        const magmaFloatComplex* dy, magma_int_t incy,
                                        magmaFloatComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dx, magma_int_t incx,
                                        const magmaDoubleComplex* dy, magma_int_t incy,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);

/// A += alpha x x^T (syr) or alpha x x^H (her) on one triangle. Unless alpha is zero, her makes the
/// diagonal real.
GABBRO_API void GABBRO_CALL magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha,
                                       const float* dx, magma_int_t incx, float* dA,
                                       magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha,
                                       const double* dx, magma_int_t incx, double* dA,
                                       magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csyr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                                       const magmaFloatComplex* dx, magma_int_t incx,
                                       magmaFloatComplex* dA, magma_int_t ldda,
                                       magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsyr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                                       const magmaDoubleComplex* dx, magma_int_t incx,
                                       magmaDoubleComplex* dA, magma_int_t ldda,
                                       magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha,
                                       const magmaFloatComplex* dx, magma_int_t incx,
                                       magmaFloatComplex* dA, magma_int_t ldda,
                                       magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha,
                                       const magmaDoubleComplex* dx, magma_int_t incx,
                                       magmaDoubleComplex* dA, magma_int_t ldda,
                                       magma_queue_t queue);

/// A += alpha x y^T + alpha y x^T (syr2) or alpha x y^H + conj(alpha) y x^H (her2) on one triangle.
/// Unless alpha is zero, her2 makes the diagonal real.
GABBRO_API void GABBRO_CALL magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha,
                                        const float* dx, magma_int_t incx, const float* dy,
                                        magma_int_t incy, float* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha,
                                        const double* dx, magma_int_t incx, const double* dy,
                                        magma_int_t incy, double* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csyr2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dx, magma_int_t incx,
                                        const magmaFloatComplex* dy, magma_int_t incy,
                                        magmaFloatComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsyr2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dx, magma_int_t incx,
                                        const magmaDoubleComplex* dy, magma_int_t incy,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dx, magma_int_t incx,
                                        const magmaFloatComplex* dy, magma_int_t incy,
                                        magmaFloatComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dx, magma_int_t incx,
                                        const magmaDoubleComplex* dy, magma_int_t incy,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magma_queue_t queue);

/// x = op(A) x, where A is triangular.
GABBRO_API void GABBRO_CALL magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const float* dA, magma_int_t ldda, float* dx,
                                        magma_int_t incx, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const double* dA, magma_int_t ldda,
                                        double* dx, magma_int_t incx, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const magmaFloatComplex* dA,
                                        magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
                                        magma_queue_t queue);

/// As magma_strmv() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n, const float* dA,
                                            magma_int_t ldda, float* dx, magma_int_t incx,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n, const double* dA,
                                            magma_int_t ldda, double* dx, magma_int_t incx,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            magmaFloatComplex* dx, magma_int_t incx,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            magmaDoubleComplex* dx, magma_int_t incx,
                                            magma_queue_t queue);

/// x = inverse(op(A)) x, where A is triangular. A zero on the diagonal gives Inf or NaN.
GABBRO_API void GABBRO_CALL magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const float* dA, magma_int_t ldda, float* dx,
                                        magma_int_t incx, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const double* dA, magma_int_t ldda,
                                        double* dx, magma_int_t incx, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const magmaFloatComplex* dA,
                                        magma_int_t ldda, magmaFloatComplex* dx, magma_int_t incx,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                        magma_int_t n, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, magmaDoubleComplex* dx, magma_int_t incx,
                                        magma_queue_t queue);

/// As magma_strsv() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_strsv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n, const float* dA,
                                            magma_int_t ldda, float* dx, magma_int_t incx,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n, const double* dA,
                                            magma_int_t ldda, double* dx, magma_int_t incx,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            magmaFloatComplex* dx, magma_int_t incx,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t trans,
                                            magma_diag_t diag, magma_int_t n,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            magmaDoubleComplex* dx, magma_int_t incx,
                                            magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
