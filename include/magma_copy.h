/// \file
/// Transfers of vectors and matrices. Names that start with h are in host memory, and with d in
/// device memory. The untyped forms take the size of an element in bytes.
///
/// Increments are positive, and a leading dimension is at least m. Only the elements named are
/// touched. A null queue is the current device's default stream. An `_async` form may still be
/// using pinned host memory when it returns.
#ifndef MAGMA_COPY_H
#define MAGMA_COPY_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Copies n elements of x to y, from host to device, and waits.
GABBRO_API void GABBRO_CALL magma_setvector(magma_int_t n, magma_int_t elemSize, const void* hx,
                                            magma_int_t incx, void* dy, magma_int_t incy,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ssetvector(magma_int_t n, const float* hx, magma_int_t incx,
                                             float* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsetvector(magma_int_t n, const double* hx, magma_int_t incx,
                                             double* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csetvector(magma_int_t n, const magmaFloatComplex* hx,
                                             magma_int_t incx, magmaFloatComplex* dy,
                                             magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsetvector(magma_int_t n, const magmaDoubleComplex* hx,
                                             magma_int_t incx, magmaDoubleComplex* dy,
                                             magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_isetvector(magma_int_t n, const magma_int_t* hx, magma_int_t incx,
                                             magma_int_t* dy, magma_int_t incy,
                                             magma_queue_t queue);

/// Enqueues a copy of n elements of x to y, from host to device.
GABBRO_API void GABBRO_CALL magma_setvector_async(magma_int_t n, magma_int_t elemSize,
                                                  const void* hx, magma_int_t incx, void* dy,
                                                  magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ssetvector_async(magma_int_t n, const float* hx, magma_int_t incx,
                                                   float* dy, magma_int_t incy,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsetvector_async(magma_int_t n, const double* hx,
                                                   magma_int_t incx, double* dy, magma_int_t incy,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csetvector_async(magma_int_t n, const magmaFloatComplex* hx,
                                                   magma_int_t incx, magmaFloatComplex* dy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsetvector_async(magma_int_t n, const magmaDoubleComplex* hx,
                                                   magma_int_t incx, magmaDoubleComplex* dy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_isetvector_async(magma_int_t n, const magma_int_t* hx,
                                                   magma_int_t incx, magma_int_t* dy,
                                                   magma_int_t incy, magma_queue_t queue);

/// Copies n elements of x to y, from device to host, and waits.
GABBRO_API void GABBRO_CALL magma_getvector(magma_int_t n, magma_int_t elemSize, const void* dx,
                                            magma_int_t incx, void* hy, magma_int_t incy,
                                            magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_sgetvector(magma_int_t n, const float* dx, magma_int_t incx,
                                             float* hy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dgetvector(magma_int_t n, const double* dx, magma_int_t incx,
                                             double* hy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgetvector(magma_int_t n, const magmaFloatComplex* dx,
                                             magma_int_t incx, magmaFloatComplex* hy,
                                             magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgetvector(magma_int_t n, const magmaDoubleComplex* dx,
                                             magma_int_t incx, magmaDoubleComplex* hy,
                                             magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_igetvector(magma_int_t n, const magma_int_t* dx, magma_int_t incx,
                                             magma_int_t* hy, magma_int_t incy,
                                             magma_queue_t queue);

/// Enqueues a copy of n elements of x to y, from device to host.
GABBRO_API void GABBRO_CALL magma_getvector_async(magma_int_t n, magma_int_t elemSize,
                                                  const void* dx, magma_int_t incx, void* hy,
                                                  magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_sgetvector_async(magma_int_t n, const float* dx, magma_int_t incx,
                                                   float* hy, magma_int_t incy,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dgetvector_async(magma_int_t n, const double* dx,
                                                   magma_int_t incx, double* hy, magma_int_t incy,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgetvector_async(magma_int_t n, const magmaFloatComplex* dx,
                                                   magma_int_t incx, magmaFloatComplex* hy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgetvector_async(magma_int_t n, const magmaDoubleComplex* dx,
                                                   magma_int_t incx, magmaDoubleComplex* hy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_igetvector_async(magma_int_t n, const magma_int_t* dx,
                                                   magma_int_t incx, magma_int_t* hy,
                                                   magma_int_t incy, magma_queue_t queue);

/// Copies n elements of x to y, within device memory, and waits.
GABBRO_API void GABBRO_CALL magma_copyvector(magma_int_t n, magma_int_t elemSize, const void* dx,
                                             magma_int_t incx, void* dy, magma_int_t incy,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_scopyvector(magma_int_t n, const float* dx, magma_int_t incx,
                                              float* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dcopyvector(magma_int_t n, const double* dx, magma_int_t incx,
                                              double* dy, magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ccopyvector(magma_int_t n, const magmaFloatComplex* dx,
                                              magma_int_t incx, magmaFloatComplex* dy,
                                              magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zcopyvector(magma_int_t n, const magmaDoubleComplex* dx,
                                              magma_int_t incx, magmaDoubleComplex* dy,
                                              magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_icopyvector(magma_int_t n, const magma_int_t* dx,
                                              magma_int_t incx, magma_int_t* dy, magma_int_t incy,
                                              magma_queue_t queue);

/// Enqueues a copy of n elements of x to y, within device memory.
GABBRO_API void GABBRO_CALL magma_copyvector_async(magma_int_t n, magma_int_t elemSize,
                                                   const void* dx, magma_int_t incx, void* dy,
                                                   magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_scopyvector_async(magma_int_t n, const float* dx,
                                                    magma_int_t incx, float* dy, magma_int_t incy,
                                                    magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dcopyvector_async(magma_int_t n, const double* dx,
                                                    magma_int_t incx, double* dy, magma_int_t incy,
                                                    magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ccopyvector_async(magma_int_t n, const magmaFloatComplex* dx,
                                                    magma_int_t incx, magmaFloatComplex* dy,
                                                    magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zcopyvector_async(magma_int_t n, const magmaDoubleComplex* dx,
                                                    magma_int_t incx, magmaDoubleComplex* dy,
                                                    magma_int_t incy, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_icopyvector_async(magma_int_t n, const magma_int_t* dx,
                                                    magma_int_t incx, magma_int_t* dy,
                                                    magma_int_t incy, magma_queue_t queue);

/// Copies the m by n matrix A to B, from host to device, and waits.
GABBRO_API void GABBRO_CALL magma_setmatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                            const void* hA, magma_int_t lda, void* dB,
                                            magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ssetmatrix(magma_int_t m, magma_int_t n, const float* hA,
                                             magma_int_t lda, float* dB, magma_int_t lddb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsetmatrix(magma_int_t m, magma_int_t n, const double* hA,
                                             magma_int_t lda, double* dB, magma_int_t lddb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csetmatrix(magma_int_t m, magma_int_t n,
                                             const magmaFloatComplex* hA, magma_int_t lda,
                                             magmaFloatComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsetmatrix(magma_int_t m, magma_int_t n,
                                             const magmaDoubleComplex* hA, magma_int_t lda,
                                             magmaDoubleComplex* dB, magma_int_t lddb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_isetmatrix(magma_int_t m, magma_int_t n, const magma_int_t* hA,
                                             magma_int_t lda, magma_int_t* dB, magma_int_t lddb,
                                             magma_queue_t queue);

/// Enqueues a copy of the m by n matrix A to B, from host to device.
GABBRO_API void GABBRO_CALL magma_setmatrix_async(magma_int_t m, magma_int_t n,
                                                  magma_int_t elemSize, const void* hA,
                                                  magma_int_t lda, void* dB, magma_int_t lddb,
                                                  magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ssetmatrix_async(magma_int_t m, magma_int_t n, const float* hA,
                                                   magma_int_t lda, float* dB, magma_int_t lddb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dsetmatrix_async(magma_int_t m, magma_int_t n, const double* hA,
                                                   magma_int_t lda, double* dB, magma_int_t lddb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_csetmatrix_async(magma_int_t m, magma_int_t n,
                                                   const magmaFloatComplex* hA, magma_int_t lda,
                                                   magmaFloatComplex* dB, magma_int_t lddb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zsetmatrix_async(magma_int_t m, magma_int_t n,
                                                   const magmaDoubleComplex* hA, magma_int_t lda,
                                                   magmaDoubleComplex* dB, magma_int_t lddb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_isetmatrix_async(magma_int_t m, magma_int_t n,
                                                   const magma_int_t* hA, magma_int_t lda,
                                                   magma_int_t* dB, magma_int_t lddb,
                                                   magma_queue_t queue);

/// Copies the m by n matrix A to B, from device to host, and waits.
GABBRO_API void GABBRO_CALL magma_getmatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                            const void* dA, magma_int_t ldda, void* hB,
                                            magma_int_t ldb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_sgetmatrix(magma_int_t m, magma_int_t n, const float* dA,
                                             magma_int_t ldda, float* hB, magma_int_t ldb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dgetmatrix(magma_int_t m, magma_int_t n, const double* dA,
                                             magma_int_t ldda, double* hB, magma_int_t ldb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgetmatrix(magma_int_t m, magma_int_t n,
                                             const magmaFloatComplex* dA, magma_int_t ldda,
                                             magmaFloatComplex* hB, magma_int_t ldb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgetmatrix(magma_int_t m, magma_int_t n,
                                             const magmaDoubleComplex* dA, magma_int_t ldda,
                                             magmaDoubleComplex* hB, magma_int_t ldb,
                                             magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_igetmatrix(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                             magma_int_t ldda, magma_int_t* hB, magma_int_t ldb,
                                             magma_queue_t queue);

/// Enqueues a copy of the m by n matrix A to B, from device to host.
GABBRO_API void GABBRO_CALL magma_getmatrix_async(magma_int_t m, magma_int_t n,
                                                  magma_int_t elemSize, const void* dA,
                                                  magma_int_t ldda, void* hB, magma_int_t ldb,
                                                  magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_sgetmatrix_async(magma_int_t m, magma_int_t n, const float* dA,
                                                   magma_int_t ldda, float* hB, magma_int_t ldb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dgetmatrix_async(magma_int_t m, magma_int_t n, const double* dA,
                                                   magma_int_t ldda, double* hB, magma_int_t ldb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_cgetmatrix_async(magma_int_t m, magma_int_t n,
                                                   const magmaFloatComplex* dA, magma_int_t ldda,
                                                   magmaFloatComplex* hB, magma_int_t ldb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zgetmatrix_async(magma_int_t m, magma_int_t n,
                                                   const magmaDoubleComplex* dA, magma_int_t ldda,
                                                   magmaDoubleComplex* hB, magma_int_t ldb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_igetmatrix_async(magma_int_t m, magma_int_t n,
                                                   const magma_int_t* dA, magma_int_t ldda,
                                                   magma_int_t* hB, magma_int_t ldb,
                                                   magma_queue_t queue);

/// Copies the m by n matrix A to B, within device memory, and waits.
GABBRO_API void GABBRO_CALL magma_copymatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                             const void* dA, magma_int_t ldda, void* dB,
                                             magma_int_t lddb, magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_scopymatrix(magma_int_t m, magma_int_t n, const float* dA,
                                              magma_int_t ldda, float* dB, magma_int_t lddb,
                                              magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dcopymatrix(magma_int_t m, magma_int_t n, const double* dA,
                                              magma_int_t ldda, double* dB, magma_int_t lddb,
                                              magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ccopymatrix(magma_int_t m, magma_int_t n,
                                              const magmaFloatComplex* dA, magma_int_t ldda,
                                              magmaFloatComplex* dB, magma_int_t lddb,
                                              magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zcopymatrix(magma_int_t m, magma_int_t n,
                                              const magmaDoubleComplex* dA, magma_int_t ldda,
                                              magmaDoubleComplex* dB, magma_int_t lddb,
                                              magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_icopymatrix(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                              magma_int_t ldda, magma_int_t* dB, magma_int_t lddb,
                                              magma_queue_t queue);

/// Enqueues a copy of the m by n matrix A to B, within device memory.
GABBRO_API void GABBRO_CALL magma_copymatrix_async(magma_int_t m, magma_int_t n,
                                                   magma_int_t elemSize, const void* dA,
                                                   magma_int_t ldda, void* dB, magma_int_t lddb,
                                                   magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_scopymatrix_async(magma_int_t m, magma_int_t n, const float* dA,
                                                    magma_int_t ldda, float* dB, magma_int_t lddb,
                                                    magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_dcopymatrix_async(magma_int_t m, magma_int_t n, const double* dA,
                                                    magma_int_t ldda, double* dB, magma_int_t lddb,
                                                    magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_ccopymatrix_async(magma_int_t m, magma_int_t n,
                                                    const magmaFloatComplex* dA, magma_int_t ldda,
                                                    magmaFloatComplex* dB, magma_int_t lddb,
                                                    magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_zcopymatrix_async(magma_int_t m, magma_int_t n,
                                                    const magmaDoubleComplex* dA, magma_int_t ldda,
                                                    magmaDoubleComplex* dB, magma_int_t lddb,
                                                    magma_queue_t queue);
GABBRO_API void GABBRO_CALL magma_icopymatrix_async(magma_int_t m, magma_int_t n,
                                                    const magma_int_t* dA, magma_int_t ldda,
                                                    magma_int_t* dB, magma_int_t lddb,
                                                    magma_queue_t queue);

#ifdef __cplusplus
}
#endif

#endif
