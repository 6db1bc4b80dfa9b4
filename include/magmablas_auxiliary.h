/// \file
/// Copying, filling, scaling, adding, rearranging and measuring matrices in device memory.
#ifndef MAGMABLAS_AUXILIARY_H
#define MAGMABLAS_AUXILIARY_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// B = A on the part of an m by n matrix that `uplo` names: MagmaLower, MagmaUpper or MagmaFull.
GABBRO_API void GABBRO_CALL magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             const float* dA, magma_int_t ldda, float* dB,
                                             magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             const double* dA, magma_int_t ldda, double* dB,
                                             magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             const magmaFloatComplex* dA, magma_int_t ldda,
                                             magmaFloatComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             const magmaDoubleComplex* dA, magma_int_t ldda,
                                             magmaDoubleComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue);

/// Sets the diagonal of A to `diag`, and the rest of the part that `uplo` names to `offdiag`.
GABBRO_API void GABBRO_CALL magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             float offdiag, float diag, float* dA, magma_int_t ldda,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             double offdiag, double diag, double* dA,
                                             magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             magmaFloatComplex offdiag, magmaFloatComplex diag,
                                             magmaFloatComplex* dA, magma_int_t ldda,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                             magmaDoubleComplex offdiag, magmaDoubleComplex diag,
                                             magmaDoubleComplex* dA, magma_int_t ldda,
                                             magma_queue_t queue);

/// Multiplies the part of A that `type` names (MagmaLower, MagmaUpper or MagmaFull) by cto / cfrom,
/// even where that quotient would overflow or underflow. cfrom must not be zero, and neither may be
/// NaN. kl and ku are not used. Sets `info` to the status.
GABBRO_API void GABBRO_CALL magmablas_slascl(magma_type_t type, magma_int_t kl, magma_int_t ku,
                                             float cfrom, float cto, magma_int_t m, magma_int_t n,
                                             float* dA, magma_int_t ldda, magma_queue_t queue,
                                             magma_int_t* info);
GABBRO_API void GABBRO_CALL magmablas_dlascl(magma_type_t type, magma_int_t kl, magma_int_t ku,
                                             double cfrom, double cto, magma_int_t m, magma_int_t n,
                                             double* dA, magma_int_t ldda, magma_queue_t queue,
                                             magma_int_t* info);
GABBRO_API void GABBRO_CALL magmablas_clascl(magma_type_t type, magma_int_t kl, magma_int_t ku,
                                             float cfrom, float cto, magma_int_t m, magma_int_t n,
                                             magmaFloatComplex* dA, magma_int_t ldda,
                                             magma_queue_t queue, magma_int_t* info);
GABBRO_API void GABBRO_CALL magmablas_zlascl(magma_type_t type, magma_int_t kl, magma_int_t ku,
                                             double cfrom, double cto, magma_int_t m, magma_int_t n,
                                             magmaDoubleComplex* dA, magma_int_t ldda,
                                             magma_queue_t queue, magma_int_t* info);

/// B += alpha A, where both are m by n. A is not read when alpha is zero.
GABBRO_API void GABBRO_CALL magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha,
                                             const float* dA, magma_int_t ldda, float* dB,
                                             magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha,
                                             const double* dA, magma_int_t ldda, double* dB,
                                             magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                                             const magmaFloatComplex* dA, magma_int_t ldda,
                                             magmaFloatComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                                             const magmaDoubleComplex* dA, magma_int_t ldda,
                                             magmaDoubleComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue);

/// B = alpha A + beta B, where both are m by n. A matrix whose scalar is zero is not read.
GABBRO_API void GABBRO_CALL magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha,
                                              const float* dA, magma_int_t ldda, float beta,
                                              float* dB, magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha,
                                              const double* dA, magma_int_t ldda, double beta,
                                              double* dB, magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                                              const magmaFloatComplex* dA, magma_int_t ldda,
                                              magmaFloatComplex beta, magmaFloatComplex* dB,
                                              magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zgeadd2(magma_int_t m, magma_int_t n,
                                              magmaDoubleComplex alpha,
                                              const magmaDoubleComplex* dA, magma_int_t ldda,
                                              magmaDoubleComplex beta, magmaDoubleComplex* dB,
                                              magma_int_t lddb, magma_queue_t queue);

/// C = alpha op(A) + beta op(B), where C is m by n. A matrix whose scalar is zero is not read. C
/// may be A or B, if that has MagmaNoTrans and C's leading dimension.
GABBRO_API void GABBRO_CALL magmablas_sgeam(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, float alpha,
                                            const float* dA, magma_int_t ldda, float beta,
                                            const float* dB, magma_int_t lddb, float* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dgeam(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, double alpha,
                                            const double* dA, magma_int_t ldda, double beta,
                                            const double* dB, magma_int_t lddb, double* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_cgeam(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                                            const magmaFloatComplex* dA, magma_int_t ldda,
                                            magmaFloatComplex beta, const magmaFloatComplex* dB,
                                            magma_int_t lddb, magmaFloatComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zgeam(magma_trans_t transA, magma_trans_t transB,
                                            magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                                            const magmaDoubleComplex* dA, magma_int_t ldda,
                                            magmaDoubleComplex beta, const magmaDoubleComplex* dB,
                                            magma_int_t lddb, magmaDoubleComplex* dC,
                                            magma_int_t lddc, magma_queue_t queue);

/// AT = A^T, or A^H for the `conj` names, where A is m by n. The two must not overlap.
GABBRO_API void GABBRO_CALL magmablas_stranspose(magma_int_t m, magma_int_t n, const float* dA,
                                                 magma_int_t ldda, float* dAT, magma_int_t lddat,
                                                 magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dtranspose(magma_int_t m, magma_int_t n, const double* dA,
                                                 magma_int_t ldda, double* dAT, magma_int_t lddat,
                                                 magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctranspose(magma_int_t m, magma_int_t n,
                                                 const magmaFloatComplex* dA, magma_int_t ldda,
                                                 magmaFloatComplex* dAT, magma_int_t lddat,
                                                 magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztranspose(magma_int_t m, magma_int_t n,
                                                 const magmaDoubleComplex* dA, magma_int_t ldda,
                                                 magmaDoubleComplex* dAT, magma_int_t lddat,
                                                 magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctranspose_conj(magma_int_t m, magma_int_t n,
                                                      const magmaFloatComplex* dA, magma_int_t ldda,
                                                      magmaFloatComplex* dAT, magma_int_t lddat,
                                                      magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztranspose_conj(magma_int_t m, magma_int_t n,
                                                      const magmaDoubleComplex* dA,
                                                      magma_int_t ldda, magmaDoubleComplex* dAT,
                                                      magma_int_t lddat, magma_queue_t queue);

/// A = A^T, or A^H for the `conj` names, where A is n by n.
GABBRO_API void GABBRO_CALL magmablas_stranspose_inplace(magma_int_t n, float* dA, magma_int_t ldda,
                                                         magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dtranspose_inplace(magma_int_t n, double* dA,
                                                         magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex* dA,
                                                         magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex* dA,
                                                         magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex* dA,
                                                              magma_int_t ldda,
                                                              magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex* dA,
                                                              magma_int_t ldda,
                                                              magma_queue_t queue);

/// Makes the m by m matrix A symmetric, or Hermitian if it is complex, from the triangle that
/// `uplo` names. The diagonal becomes real.
GABBRO_API void GABBRO_CALL magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, float* dA,
                                                  magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, double* dA,
                                                  magma_int_t ldda, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m,
                                                  magmaFloatComplex* dA, magma_int_t ldda,
                                                  magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m,
                                                  magmaDoubleComplex* dA, magma_int_t ldda,
                                                  magma_queue_t queue);

/// For k from k1 to k2 in turn, exchanges rows k and ipiv[(k - 1) * inci] of a matrix with n
/// columns. Rows count from 1, and inci must be positive. Unlike in LAPACK, the matrix is stored by
/// rows, ldda apart. `ipiv` is in host memory, and is read before the call returns.
GABBRO_API void GABBRO_CALL magmablas_slaswp(magma_int_t n, float* dAT, magma_int_t ldda,
                                             magma_int_t k1, magma_int_t k2,
                                             const magma_int_t* ipiv, magma_int_t inci,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_dlaswp(magma_int_t n, double* dAT, magma_int_t ldda,
                                             magma_int_t k1, magma_int_t k2,
                                             const magma_int_t* ipiv, magma_int_t inci,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_claswp(magma_int_t n, magmaFloatComplex* dAT,
                                             magma_int_t ldda, magma_int_t k1, magma_int_t k2,
                                             const magma_int_t* ipiv, magma_int_t inci,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magmablas_zlaswp(magma_int_t n, magmaDoubleComplex* dAT,
                                             magma_int_t ldda, magma_int_t k1, magma_int_t k2,
                                             const magma_int_t* ipiv, magma_int_t inci,
                                             magma_queue_t queue);

/// A norm of the m by n matrix A: MagmaOneNorm, MagmaInfNorm, MagmaMaxNorm or MagmaFrobeniusNorm.
/// It is NaN if any entry is. `dwork` holds lwork numbers: at least n for the first and the last
/// norm, else m. Waits for the queue. After an error, returns the status, which is negative.
GABBRO_API float GABBRO_CALL magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                                              const float* dA, magma_int_t ldda, float* dwork,
                                              magma_int_t lwork, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                                               const double* dA, magma_int_t ldda, double* dwork,
                                               magma_int_t lwork, magma_queue_t queue);
GABBRO_API float GABBRO_CALL magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                                              const magmaFloatComplex* dA, magma_int_t ldda,
                                              float* dwork, magma_int_t lwork, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                                               const magmaDoubleComplex* dA, magma_int_t ldda,
                                               double* dwork, magma_int_t lwork,
                                               magma_queue_t queue);

/// As magmablas_slange(), for a symmetric (lansy) or Hermitian (lanhe) matrix of order n, of which
/// only the triangle that `uplo` names is read. lanhe takes the diagonal as real.
GABBRO_API float GABBRO_CALL magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                              const float* dA, magma_int_t ldda, float* dwork,
                                              magma_int_t lwork, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                               const double* dA, magma_int_t ldda, double* dwork,
                                               magma_int_t lwork, magma_queue_t queue);
GABBRO_API float GABBRO_CALL magmablas_clansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                              const magmaFloatComplex* dA, magma_int_t ldda,
                                              float* dwork, magma_int_t lwork, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magmablas_zlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                               const magmaDoubleComplex* dA, magma_int_t ldda,
                                               double* dwork, magma_int_t lwork,
                                               magma_queue_t queue);
GABBRO_API float GABBRO_CALL magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                              const magmaFloatComplex* dA, magma_int_t ldda,
                                              float* dwork, magma_int_t lwork, magma_queue_t queue);
GABBRO_API double GABBRO_CALL magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                               const magmaDoubleComplex* dA, magma_int_t ldda,
                                               double* dwork, magma_int_t lwork,
                                               magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
