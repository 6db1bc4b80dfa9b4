/// \file
/// Copies of matrices in device memory that change the precision, rounding to nearest.
#ifndef MAGMABLAS_PRECISION_H
#define MAGMABLAS_PRECISION_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// B = A rounded to single precision, where both are m by n. Sets `info` to 1 if a real or
/// imaginary part is Inf or beyond the largest finite float, else to the status. Waits for the
/// queue.
GABBRO_API void GABBRO_CALL magmablas_dlag2s(magma_int_t m, magma_int_t n, const double* dA,
                                             magma_int_t ldda, float* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);
GABBRO_API void GABBRO_CALL magmablas_zlag2c(magma_int_t m, magma_int_t n,
                                             const magmaDoubleComplex* dA, magma_int_t ldda,
                                             magmaFloatComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);

/// B = A in double precision, where both are m by n. Sets `info` to the status.
GABBRO_API void GABBRO_CALL magmablas_slag2d(magma_int_t m, magma_int_t n, const float* dA,
                                             magma_int_t ldda, double* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);
GABBRO_API void GABBRO_CALL magmablas_clag2z(magma_int_t m, magma_int_t n,
                                             const magmaFloatComplex* dA, magma_int_t ldda,
                                             magmaDoubleComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);

/// As magmablas_dlag2s(), on one triangle of matrices of order n.
GABBRO_API void GABBRO_CALL magmablas_dlat2s(magma_uplo_t uplo, magma_int_t n, const double* dA,
                                             magma_int_t ldda, float* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);
GABBRO_API void GABBRO_CALL magmablas_zlat2c(magma_uplo_t uplo, magma_int_t n,
                                             const magmaDoubleComplex* dA, magma_int_t ldda,
                                             magmaFloatComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);

/// As magmablas_slag2d(), on one triangle of matrices of order n.
GABBRO_API void GABBRO_CALL magmablas_slat2d(magma_uplo_t uplo, magma_int_t n, const float* dA,
                                             magma_int_t ldda, double* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);
GABBRO_API void GABBRO_CALL magmablas_clat2z(magma_uplo_t uplo, magma_int_t n,
                                             const magmaFloatComplex* dA, magma_int_t ldda,
                                             magmaDoubleComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue, magma_int_t* info);

/// As magmablas_dlag2s(), from single to half precision, whose largest finite number is 65504.
GABBRO_API void GABBRO_CALL magmablas_slag2h(magma_int_t m, magma_int_t n, const float* dA,
                                             magma_int_t ldda, magmaHalf* dB, magma_int_t lddb,
                                             magma_int_t* info, magma_queue_t queue);

/// B = A in single precision, where both are m by n.
GABBRO_API void GABBRO_CALL magmablas_hlag2s(magma_int_t m, magma_int_t n, const magmaHalf* dA,
                                             magma_int_t ldda, float* dB, magma_int_t lddb,
                                             magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
