#include <magma_call_site.h>
#include <magma_copy.h>

extern "C" void magma_setvector_internal(magma_int_t n, magma_int_t elemSize, const void* hx,
                                         magma_int_t incx, void* dy, magma_int_t incy,
                                         magma_queue_t queue, const char*, const char*, int) {
  magma_setvector(n, elemSize, hx, incx, dy, incy, queue);
}

extern "C" void magma_ssetvector_internal(magma_int_t n, const float* hx, magma_int_t incx,
                                          float* dy, magma_int_t incy, magma_queue_t queue,
                                          const char*, const char*, int) {
  magma_ssetvector(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_dsetvector_internal(magma_int_t n, const double* hx, magma_int_t incx,
                                          double* dy, magma_int_t incy, magma_queue_t queue,
                                          const char*, const char*, int) {
  magma_dsetvector(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_csetvector_internal(magma_int_t n, const magmaFloatComplex* hx,
                                          magma_int_t incx, magmaFloatComplex* dy, magma_int_t incy,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_csetvector(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_zsetvector_internal(magma_int_t n, const magmaDoubleComplex* hx,
                                          magma_int_t incx, magmaDoubleComplex* dy,
                                          magma_int_t incy, magma_queue_t queue, const char*,
                                          const char*, int) {
  magma_zsetvector(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_isetvector_internal(magma_int_t n, const magma_int_t* hx, magma_int_t incx,
                                          magma_int_t* dy, magma_int_t incy, magma_queue_t queue,
                                          const char*, const char*, int) {
  magma_isetvector(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_setvector_async_internal(magma_int_t n, magma_int_t elemSize, const void* hx,
                                               magma_int_t incx, void* dy, magma_int_t incy,
                                               magma_queue_t queue, const char*, const char*, int) {
  magma_setvector_async(n, elemSize, hx, incx, dy, incy, queue);
}

extern "C" void magma_ssetvector_async_internal(magma_int_t n, const float* hx, magma_int_t incx,
                                                float* dy, magma_int_t incy, magma_queue_t queue,
                                                const char*, const char*, int) {
  magma_ssetvector_async(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_dsetvector_async_internal(magma_int_t n, const double* hx, magma_int_t incx,
                                                double* dy, magma_int_t incy, magma_queue_t queue,
                                                const char*, const char*, int) {
  magma_dsetvector_async(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_csetvector_async_internal(magma_int_t n, const magmaFloatComplex* hx,
                                                magma_int_t incx, magmaFloatComplex* dy,
                                                magma_int_t incy, magma_queue_t queue, const char*,
                                                const char*, int) {
  magma_csetvector_async(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_zsetvector_async_internal(magma_int_t n, const magmaDoubleComplex* hx,
                                                magma_int_t incx, magmaDoubleComplex* dy,
                                                magma_int_t incy, magma_queue_t queue, const char*,
                                                const char*, int) {
  magma_zsetvector_async(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_isetvector_async_internal(magma_int_t n, const magma_int_t* hx,
                                                magma_int_t incx, magma_int_t* dy, magma_int_t incy,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_isetvector_async(n, hx, incx, dy, incy, queue);
}

extern "C" void magma_getvector_internal(magma_int_t n, magma_int_t elemSize, const void* dx,
                                         magma_int_t incx, void* hy, magma_int_t incy,
                                         magma_queue_t queue, const char*, const char*, int) {
  magma_getvector(n, elemSize, dx, incx, hy, incy, queue);
}

extern "C" void magma_sgetvector_internal(magma_int_t n, const float* dx, magma_int_t incx,
                                          float* hy, magma_int_t incy, magma_queue_t queue,
                                          const char*, const char*, int) {
  magma_sgetvector(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_dgetvector_internal(magma_int_t n, const double* dx, magma_int_t incx,
                                          double* hy, magma_int_t incy, magma_queue_t queue,
                                          const char*, const char*, int) {
  magma_dgetvector(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_cgetvector_internal(magma_int_t n, const magmaFloatComplex* dx,
                                          magma_int_t incx, magmaFloatComplex* hy, magma_int_t incy,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_cgetvector(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_zgetvector_internal(magma_int_t n, const magmaDoubleComplex* dx,
                                          magma_int_t incx, magmaDoubleComplex* hy,
                                          magma_int_t incy, magma_queue_t queue, const char*,
                                          const char*, int) {
  magma_zgetvector(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_igetvector_internal(magma_int_t n, const magma_int_t* dx, magma_int_t incx,
                                          magma_int_t* hy, magma_int_t incy, magma_queue_t queue,
                                          const char*, const char*, int) {
  magma_igetvector(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_getvector_async_internal(magma_int_t n, magma_int_t elemSize, const void* dx,
                                               magma_int_t incx, void* hy, magma_int_t incy,
                                               magma_queue_t queue, const char*, const char*, int) {
  magma_getvector_async(n, elemSize, dx, incx, hy, incy, queue);
}

extern "C" void magma_sgetvector_async_internal(magma_int_t n, const float* dx, magma_int_t incx,
                                                float* hy, magma_int_t incy, magma_queue_t queue,
                                                const char*, const char*, int) {
  magma_sgetvector_async(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_dgetvector_async_internal(magma_int_t n, const double* dx, magma_int_t incx,
                                                double* hy, magma_int_t incy, magma_queue_t queue,
                                                const char*, const char*, int) {
  magma_dgetvector_async(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_cgetvector_async_internal(magma_int_t n, const magmaFloatComplex* dx,
                                                magma_int_t incx, magmaFloatComplex* hy,
                                                magma_int_t incy, magma_queue_t queue, const char*,
                                                const char*, int) {
  magma_cgetvector_async(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_zgetvector_async_internal(magma_int_t n, const magmaDoubleComplex* dx,
                                                magma_int_t incx, magmaDoubleComplex* hy,
                                                magma_int_t incy, magma_queue_t queue, const char*,
                                                const char*, int) {
  magma_zgetvector_async(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_igetvector_async_internal(magma_int_t n, const magma_int_t* dx,
                                                magma_int_t incx, magma_int_t* hy, magma_int_t incy,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_igetvector_async(n, dx, incx, hy, incy, queue);
}

extern "C" void magma_copyvector_internal(magma_int_t n, magma_int_t elemSize, const void* dx,
                                          magma_int_t incx, void* dy, magma_int_t incy,
                                          magma_queue_t queue, const char*, const char*, int) {
  magma_copyvector(n, elemSize, dx, incx, dy, incy, queue);
}

extern "C" void magma_scopyvector_internal(magma_int_t n, const float* dx, magma_int_t incx,
                                           float* dy, magma_int_t incy, magma_queue_t queue,
                                           const char*, const char*, int) {
  magma_scopyvector(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_dcopyvector_internal(magma_int_t n, const double* dx, magma_int_t incx,
                                           double* dy, magma_int_t incy, magma_queue_t queue,
                                           const char*, const char*, int) {
  magma_dcopyvector(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_ccopyvector_internal(magma_int_t n, const magmaFloatComplex* dx,
                                           magma_int_t incx, magmaFloatComplex* dy,
                                           magma_int_t incy, magma_queue_t queue, const char*,
                                           const char*, int) {
  magma_ccopyvector(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_zcopyvector_internal(magma_int_t n, const magmaDoubleComplex* dx,
                                           magma_int_t incx, magmaDoubleComplex* dy,
                                           magma_int_t incy, magma_queue_t queue, const char*,
                                           const char*, int) {
  magma_zcopyvector(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_icopyvector_internal(magma_int_t n, const magma_int_t* dx, magma_int_t incx,
                                           magma_int_t* dy, magma_int_t incy, magma_queue_t queue,
                                           const char*, const char*, int) {
  magma_icopyvector(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_copyvector_async_internal(magma_int_t n, magma_int_t elemSize, const void* dx,
                                                magma_int_t incx, void* dy, magma_int_t incy,
                                                magma_queue_t queue, const char*, const char*,
                                                int) {
  magma_copyvector_async(n, elemSize, dx, incx, dy, incy, queue);
}

extern "C" void magma_scopyvector_async_internal(magma_int_t n, const float* dx, magma_int_t incx,
                                                 float* dy, magma_int_t incy, magma_queue_t queue,
                                                 const char*, const char*, int) {
  magma_scopyvector_async(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_dcopyvector_async_internal(magma_int_t n, const double* dx, magma_int_t incx,
                                                 double* dy, magma_int_t incy, magma_queue_t queue,
                                                 const char*, const char*, int) {
  magma_dcopyvector_async(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_ccopyvector_async_internal(magma_int_t n, const magmaFloatComplex* dx,
                                                 magma_int_t incx, magmaFloatComplex* dy,
                                                 magma_int_t incy, magma_queue_t queue, const char*,
                                                 const char*, int) {
  magma_ccopyvector_async(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_zcopyvector_async_internal(magma_int_t n, const magmaDoubleComplex* dx,
                                                 magma_int_t incx, magmaDoubleComplex* dy,
                                                 magma_int_t incy, magma_queue_t queue, const char*,
                                                 const char*, int) {
  magma_zcopyvector_async(n, dx, incx, dy, incy, queue);
}

extern "C" void magma_icopyvector_async_internal(magma_int_t n, const magma_int_t* dx,
                                                 magma_int_t incx, magma_int_t* dy,
                                                 magma_int_t incy, magma_queue_t queue, const char*,
                                                 const char*, int) {
  magma_icopyvector_async(n, dx, incx, dy, incy, queue);
}
