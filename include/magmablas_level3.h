/// \file
/// Level 3 of the BLAS, on device memory; gemm is in magmablas_gemm.h. The products follow the
/// queue's math mode.
///
/// Never read: what a zero alpha or beta multiplies, the triangle that `uplo` does not name, a unit
/// diagonal, and the imaginary parts of a Hermitian matrix's diagonal.
#ifndef MAGMABLAS_LEVEL3_H
#define MAGMABLAS_LEVEL3_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// C = alpha A B + beta C (MagmaLeft) or alpha B A + beta C (MagmaRight), where C is m by n and A
/// is symmetric (symm) or Hermitian (hemm).
GABBRO_API void GABBRO_CALL magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                        magma_int_t n, float alpha, const float* dA,
                                        magma_int_t ldda, const float* dB, magma_int_t lddb,
                                        float beta, float* dC, magma_int_t lddc,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                        magma_int_t n, double alpha, const double* dA,
                                        magma_int_t ldda, const double* dB, magma_int_t lddb,
                                        double beta, double* dC, magma_int_t lddc,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                        magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dA, magma_int_t ldda,
                                        const magmaFloatComplex* dB, magma_int_t lddb,
                                        magmaFloatComplex beta, magmaFloatComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                        magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dA, magma_int_t ldda,
                                        const magmaDoubleComplex* dB, magma_int_t lddb,
                                        magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                        magma_int_t n, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dA, magma_int_t ldda,
                                        const magmaFloatComplex* dB, magma_int_t lddb,
                                        magmaFloatComplex beta, magmaFloatComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                        magma_int_t n, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dA, magma_int_t ldda,
                                        const magmaDoubleComplex* dB, magma_int_t lddb,
                                        magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);

/// As magma_ssymm() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                            magma_int_t n, float alpha, const float* dA,
                                            magma_int_t ldda, const float* dB, magma_int_t lddb,
                                            float beta, float* dC, magma_int_t lddc,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                            magma_int_t n, double alpha, const double* dA,
                                            magma_int_t ldda, const double* dB, magma_int_t lddb,
                                            double beta, double* dC, magma_int_t lddc,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                            magma_int_t n, magmaFloatComplex alpha,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            const magmaFloatComplex* dB, magma_int_t lddb,
                                            magmaFloatComplex beta, magmaFloatComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                            magma_int_t n, magmaDoubleComplex alpha,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            const magmaDoubleComplex* dB, magma_int_t lddb,
                                            magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                            magma_int_t n, magmaFloatComplex alpha,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            const magmaFloatComplex* dB, magma_int_t lddb,
                                            magmaFloatComplex beta, magmaFloatComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m,
                                            magma_int_t n, magmaDoubleComplex alpha,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            const magmaDoubleComplex* dB, magma_int_t lddb,
                                            magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);

/// C = alpha op(A) op(A)^T + beta C on one triangle, where op(A) is n by k. The complex forms
/// refuse MagmaConjTrans.
GABBRO_API void GABBRO_CALL magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, float alpha, const float* dA,
                                        magma_int_t ldda, float beta, float* dC, magma_int_t lddc,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, double alpha, const double* dA,
                                        magma_int_t ldda, double beta, double* dC, magma_int_t lddc,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, magmaFloatComplex alpha,
                                        const magmaFloatComplex* dA, magma_int_t ldda,
                                        magmaFloatComplex beta, magmaFloatComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* dA, magma_int_t ldda,
                                        magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);

/// As magma_ssyrk() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                            magma_int_t k, float alpha, const float* dA,
                                            magma_int_t ldda, float beta, float* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                            magma_int_t k, double alpha, const double* dA,
                                            magma_int_t ldda, double beta, double* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                            magma_int_t k, magmaFloatComplex alpha,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            magmaFloatComplex beta, magmaFloatComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                            magma_int_t k, magmaDoubleComplex alpha,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);

/// C = alpha op(A) op(A)^H + beta C on one triangle, where op(A) is n by k. MagmaTrans is refused.
/// The diagonal becomes real, unless beta is 1 and alpha or k is zero.
GABBRO_API void GABBRO_CALL magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, float alpha, const magmaFloatComplex* dA,
                                        magma_int_t ldda, float beta, magmaFloatComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, double alpha, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, double beta, magmaDoubleComplex* dC,
                                        magma_int_t lddc, magma_queue_t queue);

/// As magma_cherk() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                            magma_int_t k, float alpha, const magmaFloatComplex* dA,
                                            magma_int_t ldda, float beta, magmaFloatComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                            magma_int_t k, double alpha,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            double beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                            magma_queue_t queue);

/// As magma_ssyrk(), for C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C.
GABBRO_API void GABBRO_CALL magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                         magma_int_t k, float alpha, const float* dA,
                                         magma_int_t ldda, const float* dB, magma_int_t lddb,
                                         float beta, float* dC, magma_int_t lddc,
                                         magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                         magma_int_t k, double alpha, const double* dA,
                                         magma_int_t ldda, const double* dB, magma_int_t lddb,
                                         double beta, double* dC, magma_int_t lddc,
                                         magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                         magma_int_t k, magmaFloatComplex alpha,
                                         const magmaFloatComplex* dA, magma_int_t ldda,
                                         const magmaFloatComplex* dB, magma_int_t lddb,
                                         magmaFloatComplex beta, magmaFloatComplex* dC,
                                         magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                         magma_int_t k, magmaDoubleComplex alpha,
                                         const magmaDoubleComplex* dA, magma_int_t ldda,
                                         const magmaDoubleComplex* dB, magma_int_t lddb,
                                         magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                         magma_int_t lddc, magma_queue_t queue);

/// As magma_ssyr2k() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                             magma_int_t k, float alpha, const float* dA,
                                             magma_int_t ldda, const float* dB, magma_int_t lddb,
                                             float beta, float* dC, magma_int_t lddc,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                             magma_int_t k, double alpha, const double* dA,
                                             magma_int_t ldda, const double* dB, magma_int_t lddb,
                                             double beta, double* dC, magma_int_t lddc,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                             magma_int_t k, magmaFloatComplex alpha,
                                             const magmaFloatComplex* dA, magma_int_t ldda,
                                             const magmaFloatComplex* dB, magma_int_t lddb,
                                             magmaFloatComplex beta, magmaFloatComplex* dC,
                                             magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                             magma_int_t k, magmaDoubleComplex alpha,
                                             const magmaDoubleComplex* dA, magma_int_t ldda,
                                             const magmaDoubleComplex* dB, magma_int_t lddb,
                                             magmaDoubleComplex beta, magmaDoubleComplex* dC,
                                             magma_int_t lddc, magma_queue_t queue);

/// As magma_cherk(), for C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C.
GABBRO_API void GABBRO_CALL magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                         magma_int_t k, magmaFloatComplex alpha,
                                         const magmaFloatComplex* dA, magma_int_t ldda,
                                         const magmaFloatComplex* dB, magma_int_t lddb, float beta,
                                         magmaFloatComplex* dC, magma_int_t lddc,
                                         magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                         magma_int_t k, magmaDoubleComplex alpha,
                                         const magmaDoubleComplex* dA, magma_int_t ldda,
                                         const magmaDoubleComplex* dB, magma_int_t lddb,
                                         double beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                         magma_queue_t queue);

/// As magma_cher2k() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                             magma_int_t k, magmaFloatComplex alpha,
                                             const magmaFloatComplex* dA, magma_int_t ldda,
                                             const magmaFloatComplex* dB, magma_int_t lddb,
                                             float beta, magmaFloatComplex* dC, magma_int_t lddc,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                             magma_int_t k, magmaDoubleComplex alpha,
                                             const magmaDoubleComplex* dA, magma_int_t ldda,
                                             const magmaDoubleComplex* dB, magma_int_t lddb,
                                             double beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                             magma_queue_t queue);

/// B = alpha op(A) B (MagmaLeft) or alpha B op(A) (MagmaRight), where B is m by n and A is
/// triangular. A zero alpha clears B without reading it.
GABBRO_API void GABBRO_CALL magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        float alpha, const float* dA, magma_int_t ldda, float* dB,
                                        magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        double alpha, const double* dA, magma_int_t ldda,
                                        double* dB, magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                        magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                        magma_queue_t queue);

/// As magma_strmm() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_strmm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, float alpha, const float* dA,
                                            magma_int_t ldda, float* dB, magma_int_t lddb,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, double alpha, const double* dA,
                                            magma_int_t ldda, double* dB, magma_int_t lddb,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, magmaFloatComplex alpha,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            magmaFloatComplex* dB, magma_int_t lddb,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, magmaDoubleComplex alpha,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            magmaDoubleComplex* dB, magma_int_t lddb,
                                            magma_queue_t queue);

/// As magma_strmm(), with the inverse of op(A). A zero on the diagonal gives Inf or NaN.
GABBRO_API void GABBRO_CALL magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        float alpha, const float* dA, magma_int_t ldda, float* dB,
                                        magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        double alpha, const double* dA, magma_int_t ldda,
                                        double* dB, magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                        magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                        magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                        magma_queue_t queue);

/// As magma_strsm() and its kin, but on a GPU always with Gabbro's own kernels.
GABBRO_API void GABBRO_CALL magmablas_strsm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, float alpha, const float* dA,
                                            magma_int_t ldda, float* dB, magma_int_t lddb,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, double alpha, const double* dA,
                                            magma_int_t ldda, double* dB, magma_int_t lddb,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, magmaFloatComplex alpha,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            magmaFloatComplex* dB, magma_int_t lddb,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo,
                                            magma_trans_t transA, magma_diag_t diag, magma_int_t m,
                                            magma_int_t n, magmaDoubleComplex alpha,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            magmaDoubleComplex* dB, magma_int_t lddb,
                                            magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
