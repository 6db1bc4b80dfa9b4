#include <magma_call_site.h>
#include <magma_copy.h>

extern "C" void magma_setmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                         const void* hA, magma_int_t lda, void* dB,
                                         magma_int_t lddb, magma_queue_t queue, const char*,
                                         const char*, int) {
  magma_setmatrix(m, n, elemSize, hA, lda, dB, lddb, queue);
}

extern "C" void magma_ssetmatrix_internal(magma_int_t m, magma_int_t n, const float* hA,
                                          magma_int_t lda, float* dB, magma_int_t lddb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_ssetmatrix(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_dsetmatrix_internal(magma_int_t m, magma_int_t n, const double* hA,
                                          magma_int_t lda, double* dB, magma_int_t lddb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_dsetmatrix(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_csetmatrix_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex* hA,
                                          magma_int_t lda, magmaFloatComplex* dB, magma_int_t lddb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_csetmatrix(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_zsetmatrix_internal(magma_int_t m, magma_int_t n,
                                          const magmaDoubleComplex* hA, magma_int_t lda,
                                          magmaDoubleComplex* dB, magma_int_t lddb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_zsetmatrix(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_isetmatrix_internal(magma_int_t m, magma_int_t n, const magma_int_t* hA,
                                          magma_int_t lda, magma_int_t* dB, magma_int_t lddb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_isetmatrix(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_setmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                               const void* hA, magma_int_t lda, void* dB,
                                               magma_int_t lddb, magma_queue_t queue, const char*,
                                               const char*, int) {
  magma_setmatrix_async(m, n, elemSize, hA, lda, dB, lddb, queue);
}

extern "C" void magma_ssetmatrix_async_internal(magma_int_t m, magma_int_t n, const float* hA,
                                                magma_int_t lda, float* dB, magma_int_t lddb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_ssetmatrix_async(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_dsetmatrix_async_internal(magma_int_t m, magma_int_t n, const double* hA,
                                                magma_int_t lda, double* dB, magma_int_t lddb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_dsetmatrix_async(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_csetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                const magmaFloatComplex* hA, magma_int_t lda,
                                                magmaFloatComplex* dB, magma_int_t lddb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_csetmatrix_async(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_zsetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                const magmaDoubleComplex* hA, magma_int_t lda,
                                                magmaDoubleComplex* dB, magma_int_t lddb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_zsetmatrix_async(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_isetmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_int_t* hA,
                                                magma_int_t lda, magma_int_t* dB, magma_int_t lddb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_isetmatrix_async(m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_getmatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                         const void* dA, magma_int_t ldda, void* hB,
                                         magma_int_t ldb, magma_queue_t queue, const char*,
                                         const char*, int) {
  magma_getmatrix(m, n, elemSize, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_sgetmatrix_internal(magma_int_t m, magma_int_t n, const float* dA,
                                          magma_int_t ldda, float* hB, magma_int_t ldb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_sgetmatrix(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_dgetmatrix_internal(magma_int_t m, magma_int_t n, const double* dA,
                                          magma_int_t ldda, double* hB, magma_int_t ldb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_dgetmatrix(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_cgetmatrix_internal(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                          magma_int_t ldda, magmaFloatComplex* hB, magma_int_t ldb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_cgetmatrix(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_zgetmatrix_internal(magma_int_t m, magma_int_t n,
                                          const magmaDoubleComplex* dA, magma_int_t ldda,
                                          magmaDoubleComplex* hB, magma_int_t ldb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_zgetmatrix(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_igetmatrix_internal(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                          magma_int_t ldda, magma_int_t* hB, magma_int_t ldb,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_igetmatrix(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_getmatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                               const void* dA, magma_int_t ldda, void* hB,
                                               magma_int_t ldb, magma_queue_t queue, const char*,
                                               const char*, int) {
  magma_getmatrix_async(m, n, elemSize, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_sgetmatrix_async_internal(magma_int_t m, magma_int_t n, const float* dA,
                                                magma_int_t ldda, float* hB, magma_int_t ldb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_sgetmatrix_async(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_dgetmatrix_async_internal(magma_int_t m, magma_int_t n, const double* dA,
                                                magma_int_t ldda, double* hB, magma_int_t ldb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_dgetmatrix_async(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_cgetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                const magmaFloatComplex* dA, magma_int_t ldda,
                                                magmaFloatComplex* hB, magma_int_t ldb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_cgetmatrix_async(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_zgetmatrix_async_internal(magma_int_t m, magma_int_t n,
                                                const magmaDoubleComplex* dA, magma_int_t ldda,
                                                magmaDoubleComplex* hB, magma_int_t ldb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_zgetmatrix_async(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_igetmatrix_async_internal(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                                magma_int_t ldda, magma_int_t* hB, magma_int_t ldb,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_igetmatrix_async(m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_copymatrix_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                          const void* dA, magma_int_t ldda, void* dB,
                                          magma_int_t lddb, magma_queue_t queue, const char*,
                                          const char*, int) {
  magma_copymatrix(m, n, elemSize, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_scopymatrix_internal(magma_int_t m, magma_int_t n, const float* dA,
                                           magma_int_t ldda, float* dB, magma_int_t lddb,
                                           magma_queue_t queue, const char*, const char*, int) {
  magma_scopymatrix(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_dcopymatrix_internal(magma_int_t m, magma_int_t n, const double* dA,
                                           magma_int_t ldda, double* dB, magma_int_t lddb,
                                           magma_queue_t queue, const char*, const char*, int) {
  magma_dcopymatrix(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_ccopymatrix_internal(magma_int_t m, magma_int_t n,
                                           const magmaFloatComplex* dA, magma_int_t ldda,
                                           magmaFloatComplex* dB, magma_int_t lddb,
                                           magma_queue_t queue, const char*, const char*, int) {
  magma_ccopymatrix(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_zcopymatrix_internal(magma_int_t m, magma_int_t n,
                                           const magmaDoubleComplex* dA, magma_int_t ldda,
                                           magmaDoubleComplex* dB, magma_int_t lddb,
                                           magma_queue_t queue, const char*, const char*, int) {
  magma_zcopymatrix(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_icopymatrix_internal(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                           magma_int_t ldda, magma_int_t* dB, magma_int_t lddb,
                                           magma_queue_t queue, const char*, const char*, int) {
  magma_icopymatrix(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_copymatrix_async_internal(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                                const void* dA, magma_int_t ldda, void* dB,
                                                magma_int_t lddb, magma_queue_t queue, const char*,
                                                const char*, int) {
  magma_copymatrix_async(m, n, elemSize, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_scopymatrix_async_internal(magma_int_t m, magma_int_t n, const float* dA,
                                                 magma_int_t ldda, float* dB, magma_int_t lddb,
                                                 magma_queue_t queue, const char*, const char*,
                                                 int) {
  magma_scopymatrix_async(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_dcopymatrix_async_internal(magma_int_t m, magma_int_t n, const double* dA,
                                                 magma_int_t ldda, double* dB, magma_int_t lddb,
                                                 magma_queue_t queue, const char*, const char*,
                                                 int) {
  magma_dcopymatrix_async(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_ccopymatrix_async_internal(magma_int_t m, magma_int_t n,
                                                 const magmaFloatComplex* dA, magma_int_t ldda,
                                                 magmaFloatComplex* dB, magma_int_t lddb,
                                                 magma_queue_t queue, const char*, const char*,
                                                 int) {
  magma_ccopymatrix_async(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_zcopymatrix_async_internal(magma_int_t m, magma_int_t n,
                                                 const magmaDoubleComplex* dA, magma_int_t ldda,
                                                 magmaDoubleComplex* dB, magma_int_t lddb,
                                                 magma_queue_t queue, const char*, const char*,
                                                 int) {
  magma_zcopymatrix_async(m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_icopymatrix_async_internal(magma_int_t m, magma_int_t n,
                                                 const magma_int_t* dA, magma_int_t ldda,
                                                 magma_int_t* dB, magma_int_t lddb,
                                                 magma_queue_t queue, const char*, const char*,
                                                 int) {
  magma_icopymatrix_async(m, n, dA, ldda, dB, lddb, queue);
}
