/// \file
/// The `_internal` names, to which MAGMA's macros expand and which some programs call directly.
/// Each acts as the name without that suffix, and never reads `func`, `file` or `line`.
#ifndef MAGMA_CALL_SITE_H
#define MAGMA_CALL_SITE_H

#include "magma_types.h"

#ifdef __cplusplus
extern "C" {
#endif

GABBRO_API void GABBRO_CALL magma_queue_create_internal(magma_device_t device, magma_queue_t* queue,
                                                        const char* func, const char* file,
                                                        int line);
GABBRO_API void GABBRO_CALL magma_queue_create_from_cuda_internal(
    magma_device_t device, struct CUstream_st* stream, struct cublasContext* cublas,
    struct cusparseContext* cusparse, magma_queue_t* queue, const char* func, const char* file,
    int line);
GABBRO_API void GABBRO_CALL magma_queue_destroy_internal(magma_queue_t queue, const char* func,
                                                         const char* file, int line);
GABBRO_API void GABBRO_CALL magma_queue_sync_internal(magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API magma_int_t GABBRO_CALL magma_free_internal(magma_ptr memory, const char* func,
                                                       const char* file, int line);
GABBRO_API magma_int_t GABBRO_CALL magma_free_pinned_internal(void* memory, const char* func,
                                                              const char* file, int line);

GABBRO_API void GABBRO_CALL magma_setvector_internal(magma_int_t n, magma_int_t elemSize,
                                                     const void* hx, magma_int_t incx, void* dy,
                                                     magma_int_t incy, magma_queue_t queue,
                                                     const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_ssetvector_internal(magma_int_t n, const float* hx,
                                                      magma_int_t incx, float* dy, magma_int_t incy,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_dsetvector_internal(magma_int_t n, const double* hx,
                                                      magma_int_t incx, double* dy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_csetvector_internal(magma_int_t n, const magmaFloatComplex* hx,
                                                      magma_int_t incx, magmaFloatComplex* dy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_zsetvector_internal(magma_int_t n, const magmaDoubleComplex* hx,
                                                      magma_int_t incx, magmaDoubleComplex* dy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_isetvector_internal(magma_int_t n, const magma_int_t* hx,
                                                      magma_int_t incx, magma_int_t* dy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);

GABBRO_API void GABBRO_CALL magma_setvector_async_internal(magma_int_t n, magma_int_t elemSize,
                                                           const void* hx, magma_int_t incx,
                                                           void* dy, magma_int_t incy,
                                                           magma_queue_t queue, const char* func,
                                                           const char* file, int line);
GABBRO_API void GABBRO_CALL magma_ssetvector_async_internal(magma_int_t n, const float* hx,
                                                            magma_int_t incx, float* dy,
                                                            magma_int_t incy, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);
GABBRO_API void GABBRO_CALL magma_dsetvector_async_internal(magma_int_t n, const double* hx,
                                                            magma_int_t incx, double* dy,
                                                            magma_int_t incy, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);
GABBRO_API void GABBRO_CALL magma_csetvector_async_internal(
    magma_int_t n, const magmaFloatComplex* hx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_zsetvector_async_internal(
    magma_int_t n, const magmaDoubleComplex* hx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_isetvector_async_internal(magma_int_t n, const magma_int_t* hx,
                                                            magma_int_t incx, magma_int_t* dy,
                                                            magma_int_t incy, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);

GABBRO_API void GABBRO_CALL magma_getvector_internal(magma_int_t n, magma_int_t elemSize,
                                                     const void* dx, magma_int_t incx, void* hy,
                                                     magma_int_t incy, magma_queue_t queue,
                                                     const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_sgetvector_internal(magma_int_t n, const float* dx,
                                                      magma_int_t incx, float* hy, magma_int_t incy,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_dgetvector_internal(magma_int_t n, const double* dx,
                                                      magma_int_t incx, double* hy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_cgetvector_internal(magma_int_t n, const magmaFloatComplex* dx,
                                                      magma_int_t incx, magmaFloatComplex* hy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_zgetvector_internal(magma_int_t n, const magmaDoubleComplex* dx,
                                                      magma_int_t incx, magmaDoubleComplex* hy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_igetvector_internal(magma_int_t n, const magma_int_t* dx,
                                                      magma_int_t incx, magma_int_t* hy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);

GABBRO_API void GABBRO_CALL magma_getvector_async_internal(magma_int_t n, magma_int_t elemSize,
                                                           const void* dx, magma_int_t incx,
                                                           void* hy, magma_int_t incy,
                                                           magma_queue_t queue, const char* func,
                                                           const char* file, int line);
GABBRO_API void GABBRO_CALL magma_sgetvector_async_internal(magma_int_t n, const float* dx,
                                                            magma_int_t incx, float* hy,
                                                            magma_int_t incy, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);
GABBRO_API void GABBRO_CALL magma_dgetvector_async_internal(magma_int_t n, const double* dx,
                                                            magma_int_t incx, double* hy,
                                                            magma_int_t incy, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);
GABBRO_API void GABBRO_CALL magma_cgetvector_async_internal(
    magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* hy,
    magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_zgetvector_async_internal(
    magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* hy,
    magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_igetvector_async_internal(magma_int_t n, const magma_int_t* dx,
                                                            magma_int_t incx, magma_int_t* hy,
                                                            magma_int_t incy, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);

GABBRO_API void GABBRO_CALL magma_copyvector_internal(magma_int_t n, magma_int_t elemSize,
                                                      const void* dx, magma_int_t incx, void* dy,
                                                      magma_int_t incy, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_scopyvector_internal(magma_int_t n, const float* dx,
                                                       magma_int_t incx, float* dy,
                                                       magma_int_t incy, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);
GABBRO_API void GABBRO_CALL magma_dcopyvector_internal(magma_int_t n, const double* dx,
                                                       magma_int_t incx, double* dy,
                                                       magma_int_t incy, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);
GABBRO_API void GABBRO_CALL magma_ccopyvector_internal(magma_int_t n, const magmaFloatComplex* dx,
                                                       magma_int_t incx, magmaFloatComplex* dy,
                                                       magma_int_t incy, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);
GABBRO_API void GABBRO_CALL magma_zcopyvector_internal(magma_int_t n, const magmaDoubleComplex* dx,
                                                       magma_int_t incx, magmaDoubleComplex* dy,
                                                       magma_int_t incy, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);
GABBRO_API void GABBRO_CALL magma_icopyvector_internal(magma_int_t n, const magma_int_t* dx,
                                                       magma_int_t incx, magma_int_t* dy,
                                                       magma_int_t incy, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);

GABBRO_API void GABBRO_CALL magma_copyvector_async_internal(magma_int_t n, magma_int_t elemSize,
                                                            const void* dx, magma_int_t incx,
                                                            void* dy, magma_int_t incy,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);
GABBRO_API void GABBRO_CALL magma_scopyvector_async_internal(magma_int_t n, const float* dx,
                                                             magma_int_t incx, float* dy,
                                                             magma_int_t incy, magma_queue_t queue,
                                                             const char* func, const char* file,
                                                             int line);
GABBRO_API void GABBRO_CALL magma_dcopyvector_async_internal(magma_int_t n, const double* dx,
                                                             magma_int_t incx, double* dy,
                                                             magma_int_t incy, magma_queue_t queue,
                                                             const char* func, const char* file,
                                                             int line);
GABBRO_API void GABBRO_CALL magma_ccopyvector_async_internal(
    magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dy,
    magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_zcopyvector_async_internal(
    magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dy,
    magma_int_t incy, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_icopyvector_async_internal(magma_int_t n, const magma_int_t* dx,
                                                             magma_int_t incx, magma_int_t* dy,
                                                             magma_int_t incy, magma_queue_t queue,
                                                             const char* func, const char* file,
                                                             int line);

GABBRO_API void GABBRO_CALL magma_setmatrix_internal(magma_int_t m, magma_int_t n,
                                                     magma_int_t elemSize, const void* hA,
                                                     magma_int_t lda, void* dB, magma_int_t lddb,
                                                     magma_queue_t queue, const char* func,
                                                     const char* file, int line);
GABBRO_API void GABBRO_CALL magma_ssetmatrix_internal(magma_int_t m, magma_int_t n, const float* hA,
                                                      magma_int_t lda, float* dB, magma_int_t lddb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_dsetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const double* hA, magma_int_t lda, double* dB,
                                                      magma_int_t lddb, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_csetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const magmaFloatComplex* hA, magma_int_t lda,
                                                      magmaFloatComplex* dB, magma_int_t lddb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_zsetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const magmaDoubleComplex* hA, magma_int_t lda,
                                                      magmaDoubleComplex* dB, magma_int_t lddb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_isetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const magma_int_t* hA, magma_int_t lda,
                                                      magma_int_t* dB, magma_int_t lddb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);

GABBRO_API void GABBRO_CALL magma_setmatrix_async_internal(
    magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* hA, magma_int_t lda, void* dB,
    magma_int_t lddb, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_ssetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const float* hA, magma_int_t lda,
                                                            float* dB, magma_int_t lddb,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);
GABBRO_API void GABBRO_CALL magma_dsetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const double* hA, magma_int_t lda,
                                                            double* dB, magma_int_t lddb,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);
GABBRO_API void GABBRO_CALL magma_csetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const magmaFloatComplex* hA,
                                                            magma_int_t lda, magmaFloatComplex* dB,
                                                            magma_int_t lddb, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);
GABBRO_API void GABBRO_CALL magma_zsetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const magmaDoubleComplex* hA,
                                                            magma_int_t lda, magmaDoubleComplex* dB,
                                                            magma_int_t lddb, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);
GABBRO_API void GABBRO_CALL magma_isetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const magma_int_t* hA, magma_int_t lda,
                                                            magma_int_t* dB, magma_int_t lddb,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);

GABBRO_API void GABBRO_CALL magma_getmatrix_internal(magma_int_t m, magma_int_t n,
                                                     magma_int_t elemSize, const void* dA,
                                                     magma_int_t ldda, void* hB, magma_int_t ldb,
                                                     magma_queue_t queue, const char* func,
                                                     const char* file, int line);
GABBRO_API void GABBRO_CALL magma_sgetmatrix_internal(magma_int_t m, magma_int_t n, const float* dA,
                                                      magma_int_t ldda, float* hB, magma_int_t ldb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_dgetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const double* dA, magma_int_t ldda,
                                                      double* hB, magma_int_t ldb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_cgetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const magmaFloatComplex* dA, magma_int_t ldda,
                                                      magmaFloatComplex* hB, magma_int_t ldb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_zgetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const magmaDoubleComplex* dA,
                                                      magma_int_t ldda, magmaDoubleComplex* hB,
                                                      magma_int_t ldb, magma_queue_t queue,
                                                      const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_igetmatrix_internal(magma_int_t m, magma_int_t n,
                                                      const magma_int_t* dA, magma_int_t ldda,
                                                      magma_int_t* hB, magma_int_t ldb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);

GABBRO_API void GABBRO_CALL magma_getmatrix_async_internal(
    magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* dA, magma_int_t ldda, void* hB,
    magma_int_t ldb, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_sgetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const float* dA, magma_int_t ldda,
                                                            float* hB, magma_int_t ldb,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);
GABBRO_API void GABBRO_CALL magma_dgetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const double* dA, magma_int_t ldda,
                                                            double* hB, magma_int_t ldb,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);
GABBRO_API void GABBRO_CALL magma_cgetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const magmaFloatComplex* dA,
                                                            magma_int_t ldda, magmaFloatComplex* hB,
                                                            magma_int_t ldb, magma_queue_t queue,
                                                            const char* func, const char* file,
                                                            int line);
GABBRO_API void GABBRO_CALL magma_zgetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const magmaDoubleComplex* dA,
                                                            magma_int_t ldda,
                                                            magmaDoubleComplex* hB, magma_int_t ldb,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);
GABBRO_API void GABBRO_CALL magma_igetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                            const magma_int_t* dA, magma_int_t ldda,
                                                            magma_int_t* hB, magma_int_t ldb,
                                                            magma_queue_t queue, const char* func,
                                                            const char* file, int line);

GABBRO_API void GABBRO_CALL magma_copymatrix_internal(magma_int_t m, magma_int_t n,
                                                      magma_int_t elemSize, const void* dA,
                                                      magma_int_t ldda, void* dB, magma_int_t lddb,
                                                      magma_queue_t queue, const char* func,
                                                      const char* file, int line);
GABBRO_API void GABBRO_CALL magma_scopymatrix_internal(magma_int_t m, magma_int_t n,
                                                       const float* dA, magma_int_t ldda, float* dB,
                                                       magma_int_t lddb, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);
GABBRO_API void GABBRO_CALL magma_dcopymatrix_internal(magma_int_t m, magma_int_t n,
                                                       const double* dA, magma_int_t ldda,
                                                       double* dB, magma_int_t lddb,
                                                       magma_queue_t queue, const char* func,
                                                       const char* file, int line);
GABBRO_API void GABBRO_CALL magma_ccopymatrix_internal(magma_int_t m, magma_int_t n,
                                                       const magmaFloatComplex* dA,
                                                       magma_int_t ldda, magmaFloatComplex* dB,
                                                       magma_int_t lddb, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);
GABBRO_API void GABBRO_CALL magma_zcopymatrix_internal(magma_int_t m, magma_int_t n,
                                                       const magmaDoubleComplex* dA,
                                                       magma_int_t ldda, magmaDoubleComplex* dB,
                                                       magma_int_t lddb, magma_queue_t queue,
                                                       const char* func, const char* file,
                                                       int line);
GABBRO_API void GABBRO_CALL magma_icopymatrix_internal(magma_int_t m, magma_int_t n,
                                                       const magma_int_t* dA, magma_int_t ldda,
                                                       magma_int_t* dB, magma_int_t lddb,
                                                       magma_queue_t queue, const char* func,
                                                       const char* file, int line);

GABBRO_API void GABBRO_CALL magma_copymatrix_async_internal(
    magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* dA, magma_int_t ldda, void* dB,
    magma_int_t lddb, magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_scopymatrix_async_internal(magma_int_t m, magma_int_t n,
                                                             const float* dA, magma_int_t ldda,
                                                             float* dB, magma_int_t lddb,
                                                             magma_queue_t queue, const char* func,
                                                             const char* file, int line);
GABBRO_API void GABBRO_CALL magma_dcopymatrix_async_internal(magma_int_t m, magma_int_t n,
                                                             const double* dA, magma_int_t ldda,
                                                             double* dB, magma_int_t lddb,
                                                             magma_queue_t queue, const char* func,
                                                             const char* file, int line);
GABBRO_API void GABBRO_CALL
magma_ccopymatrix_async_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                 magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL
magma_zcopymatrix_async_internal(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
                                 magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue, const char* func, const char* file, int line);
GABBRO_API void GABBRO_CALL magma_icopymatrix_async_internal(
    magma_int_t m, magma_int_t n, const magma_int_t* dA, magma_int_t ldda, magma_int_t* dB,
    magma_int_t lddb, magma_queue_t queue, const char* func, const char* file, int line);

#ifdef __cplusplus
}
#endif

#endif
