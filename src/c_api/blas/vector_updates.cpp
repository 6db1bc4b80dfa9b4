#include <magmablas_level1.h>

#include "c_api/blas/run.hpp"
#include "check/vector.hpp"

using namespace gabbro;

extern "C" void magma_saxpy(magma_int_t n, float alpha, const float* dx, magma_int_t incx,
                            float* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_axpy<float>, n, alpha, dx, incx, dy, incy);
}

extern "C" void magma_daxpy(magma_int_t n, double alpha, const double* dx, magma_int_t incx,
                            double* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_axpy<double>, n, alpha, dx, incx, dy, incy);
}

extern "C" void magma_caxpy(magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dx,
                            magma_int_t incx, magmaFloatComplex* dy, magma_int_t incy,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_axpy<ComplexFloat>, n, alpha, dx, incx, dy, incy);
}

extern "C" void magma_zaxpy(magma_int_t n, magmaDoubleComplex alpha, const magmaDoubleComplex* dx,
                            magma_int_t incx, magmaDoubleComplex* dy, magma_int_t incy,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_axpy<ComplexDouble>, n, alpha, dx, incx, dy,
      incy);
}

extern "C" void magma_scopy(magma_int_t n, const float* dx, magma_int_t incx, float* dy,
                            magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_copy<float>, n, dx, incx, dy, incy);
}

extern "C" void magma_dcopy(magma_int_t n, const double* dx, magma_int_t incx, double* dy,
                            magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_copy<double>, n, dx, incx, dy, incy);
}

extern "C" void magma_ccopy(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                            magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_copy<ComplexFloat>, n, dx, incx, dy, incy);
}

extern "C" void magma_zcopy(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
                            magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_copy<ComplexDouble>, n, dx, incx, dy, incy);
}

extern "C" void magma_sscal(magma_int_t n, float alpha, float* dx, magma_int_t incx,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_scal<float>, n, alpha, dx, incx);
}

extern "C" void magma_dscal(magma_int_t n, double alpha, double* dx, magma_int_t incx,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_scal<double>, n, alpha, dx, incx);
}

extern "C" void magma_cscal(magma_int_t n, magmaFloatComplex alpha, magmaFloatComplex* dx,
                            magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_scal<ComplexFloat>, n, alpha, dx, incx);
}

extern "C" void magma_zscal(magma_int_t n, magmaDoubleComplex alpha, magmaDoubleComplex* dx,
                            magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_scal<ComplexDouble>, n, alpha, dx, incx);
}

extern "C" void magma_csscal(magma_int_t n, float alpha, magmaFloatComplex* dx, magma_int_t incx,
                             magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_scal<ComplexFloat>, n, alpha, dx, incx);
}

extern "C" void magma_zdscal(magma_int_t n, double alpha, magmaDoubleComplex* dx, magma_int_t incx,
                             magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_scal<ComplexDouble>, n, alpha, dx, incx);
}

extern "C" void magma_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_swap<float>, n, dx, incx, dy, incy);
}

extern "C" void magma_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                            magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_swap<double>, n, dx, incx, dy, incy);
}

extern "C" void magma_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                            magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_swap<ComplexFloat>, n, dx, incx, dy, incy);
}

extern "C" void magma_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                            magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_swap<ComplexDouble>, n, dx, incx, dy, incy);
}

extern "C" void magmablas_sswap(magma_int_t n, float* dx, magma_int_t incx, float* dy,
                                magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_swap<float>, n, dx, incx, dy, incy);
}

extern "C" void magmablas_dswap(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                                magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_swap<double>, n, dx, incx, dy, incy);
}

extern "C" void magmablas_cswap(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                                magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_swap<ComplexFloat>, n, dx, incx, dy, incy);
}

extern "C" void magmablas_zswap(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                                magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_swap<ComplexDouble>, n, dx, incx, dy, incy);
}
