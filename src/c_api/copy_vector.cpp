#include <magma_copy.h>

#include "c_api/transfer.hpp"

using namespace gabbro;

extern "C" void magma_setvector(magma_int_t n, magma_int_t elemSize, const void* hx,
                                magma_int_t incx, void* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kWait}, n, elemSize, hx, incx, dy, incy, queue);
}

extern "C" void magma_ssetvector(magma_int_t n, const float* hx, magma_int_t incx, float* dy,
                                 magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kWait}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_dsetvector(magma_int_t n, const double* hx, magma_int_t incx, double* dy,
                                 magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kWait}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_csetvector(magma_int_t n, const magmaFloatComplex* hx, magma_int_t incx,
                                 magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kWait}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_zsetvector(magma_int_t n, const magmaDoubleComplex* hx, magma_int_t incx,
                                 magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kWait}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_isetvector(magma_int_t n, const magma_int_t* hx, magma_int_t incx,
                                 magma_int_t* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kWait}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_setvector_async(magma_int_t n, magma_int_t elemSize, const void* hx,
                                      magma_int_t incx, void* dy, magma_int_t incy,
                                      magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kAsync}, n, elemSize, hx, incx, dy, incy, queue);
}

extern "C" void magma_ssetvector_async(magma_int_t n, const float* hx, magma_int_t incx, float* dy,
                                       magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kAsync}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_dsetvector_async(magma_int_t n, const double* hx, magma_int_t incx,
                                       double* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kAsync}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_csetvector_async(magma_int_t n, const magmaFloatComplex* hx, magma_int_t incx,
                                       magmaFloatComplex* dy, magma_int_t incy,
                                       magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kAsync}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_zsetvector_async(magma_int_t n, const magmaDoubleComplex* hx,
                                       magma_int_t incx, magmaDoubleComplex* dy, magma_int_t incy,
                                       magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kAsync}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_isetvector_async(magma_int_t n, const magma_int_t* hx, magma_int_t incx,
                                       magma_int_t* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_device, kAsync}, n, hx, incx, dy, incy, queue);
}

extern "C" void magma_getvector(magma_int_t n, magma_int_t elemSize, const void* dx,
                                magma_int_t incx, void* hy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kWait}, n, elemSize, dx, incx, hy, incy, queue);
}

extern "C" void magma_sgetvector(magma_int_t n, const float* dx, magma_int_t incx, float* hy,
                                 magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kWait}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_dgetvector(magma_int_t n, const double* dx, magma_int_t incx, double* hy,
                                 magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kWait}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_cgetvector(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                                 magmaFloatComplex* hy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kWait}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_zgetvector(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
                                 magmaDoubleComplex* hy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kWait}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_igetvector(magma_int_t n, const magma_int_t* dx, magma_int_t incx,
                                 magma_int_t* hy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kWait}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_getvector_async(magma_int_t n, magma_int_t elemSize, const void* dx,
                                      magma_int_t incx, void* hy, magma_int_t incy,
                                      magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kAsync}, n, elemSize, dx, incx, hy, incy, queue);
}

extern "C" void magma_sgetvector_async(magma_int_t n, const float* dx, magma_int_t incx, float* hy,
                                       magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kAsync}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_dgetvector_async(magma_int_t n, const double* dx, magma_int_t incx,
                                       double* hy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kAsync}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_cgetvector_async(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                                       magmaFloatComplex* hy, magma_int_t incy,
                                       magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kAsync}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_zgetvector_async(magma_int_t n, const magmaDoubleComplex* dx,
                                       magma_int_t incx, magmaDoubleComplex* hy, magma_int_t incy,
                                       magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kAsync}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_igetvector_async(magma_int_t n, const magma_int_t* dx, magma_int_t incx,
                                       magma_int_t* hy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::to_host, kAsync}, n, dx, incx, hy, incy, queue);
}

extern "C" void magma_copyvector(magma_int_t n, magma_int_t elemSize, const void* dx,
                                 magma_int_t incx, void* dy, magma_int_t incy,
                                 magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kWait}, n, elemSize, dx, incx, dy, incy, queue);
}

extern "C" void magma_scopyvector(magma_int_t n, const float* dx, magma_int_t incx, float* dy,
                                  magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kWait}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_dcopyvector(magma_int_t n, const double* dx, magma_int_t incx, double* dy,
                                  magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kWait}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_ccopyvector(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                                  magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kWait}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_zcopyvector(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
                                  magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kWait}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_icopyvector(magma_int_t n, const magma_int_t* dx, magma_int_t incx,
                                  magma_int_t* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kWait}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_copyvector_async(magma_int_t n, magma_int_t elemSize, const void* dx,
                                       magma_int_t incx, void* dy, magma_int_t incy,
                                       magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kAsync}, n, elemSize, dx, incx, dy, incy, queue);
}

extern "C" void magma_scopyvector_async(magma_int_t n, const float* dx, magma_int_t incx, float* dy,
                                        magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kAsync}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_dcopyvector_async(magma_int_t n, const double* dx, magma_int_t incx,
                                        double* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kAsync}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_ccopyvector_async(magma_int_t n, const magmaFloatComplex* dx,
                                        magma_int_t incx, magmaFloatComplex* dy, magma_int_t incy,
                                        magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kAsync}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_zcopyvector_async(magma_int_t n, const magmaDoubleComplex* dx,
                                        magma_int_t incx, magmaDoubleComplex* dy, magma_int_t incy,
                                        magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kAsync}, n, dx, incx, dy, incy, queue);
}

extern "C" void magma_icopyvector_async(magma_int_t n, const magma_int_t* dx, magma_int_t incx,
                                        magma_int_t* dy, magma_int_t incy, magma_queue_t queue) {
  transfer_vector({__func__, Direction::on_device, kAsync}, n, dx, incx, dy, incy, queue);
}
