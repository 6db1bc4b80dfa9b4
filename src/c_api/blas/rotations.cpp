#include <magmablas_level1.h>

#include "blas/rotations.hpp"
#include "c_api/blas/run.hpp"
#include "check/vector.hpp"

using namespace gabbro;

namespace {

template <class T>
void rotg(const char* routine, magma_queue_t queue, T* a, T* b, RealOf<T>* c, T* s) {
  guard(routine, queue, [&](Queue& /*q*/) {
    require_pointer({1, "a"}, a);
    require_pointer({2, "b"}, b);
    require_pointer({3, "c"}, c);
    require_pointer({4, "s"}, s);
    blas::rotg(*a, *b, *c, *s);
  });
}

template <class Real>
void rotmg(const char* routine, magma_queue_t queue, Real* d1, Real* d2, Real* x1, const Real* y1,
           Real* param) {
  guard(routine, queue, [&](Queue& /*q*/) {
    require_pointer({1, "d1"}, d1);
    require_pointer({2, "d2"}, d2);
    require_pointer({3, "x1"}, x1);
    require_pointer({4, "y1"}, y1);
    require_pointer({5, "param"}, param);
    blas::rotmg(*d1, *d2, *x1, *y1, param);
  });
}

}  // namespace

extern "C" void magma_srot(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
                           float c, float s, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rot<float>, n, dx, incx, dy, incy, c, s);
}

extern "C" void magma_drot(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                           magma_int_t incy, double c, double s, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rot<double>, n, dx, incx, dy, incy, c, s);
}

extern "C" void magma_crot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                           magmaFloatComplex* dy, magma_int_t incy, float c, magmaFloatComplex s,
                           magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rot<ComplexFloat>, n, dx, incx, dy, incy, c, s);
}

extern "C" void magma_zrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                           magmaDoubleComplex* dy, magma_int_t incy, double c, magmaDoubleComplex s,
                           magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rot<ComplexDouble>, n, dx, incx, dy, incy, c, s);
}

extern "C" void magma_csrot(magma_int_t n, magmaFloatComplex* dx, magma_int_t incx,
                            magmaFloatComplex* dy, magma_int_t incy, float c, float s,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rot<ComplexFloat>, n, dx, incx, dy, incy, c, s);
}

extern "C" void magma_zdrot(magma_int_t n, magmaDoubleComplex* dx, magma_int_t incx,
                            magmaDoubleComplex* dy, magma_int_t incy, double c, double s,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rot<ComplexDouble>, n, dx, incx, dy, incy, c, s);
}

extern "C" void magma_srotg(float* a, float* b, float* c, float* s, magma_queue_t queue) {
  rotg(__func__, queue, inner(a), inner(b), c, inner(s));
}

extern "C" void magma_drotg(double* a, double* b, double* c, double* s, magma_queue_t queue) {
  rotg(__func__, queue, inner(a), inner(b), c, inner(s));
}

extern "C" void magma_crotg(magmaFloatComplex* a, magmaFloatComplex* b, float* c,
                            magmaFloatComplex* s, magma_queue_t queue) {
  rotg(__func__, queue, inner(a), inner(b), c, inner(s));
}

extern "C" void magma_zrotg(magmaDoubleComplex* a, magmaDoubleComplex* b, double* c,
                            magmaDoubleComplex* s, magma_queue_t queue) {
  rotg(__func__, queue, inner(a), inner(b), c, inner(s));
}

extern "C" void magma_srotm(magma_int_t n, float* dx, magma_int_t incx, float* dy, magma_int_t incy,
                            const float* param, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rotm<float>, n, dx, incx, dy, incy, param);
}

extern "C" void magma_drotm(magma_int_t n, double* dx, magma_int_t incx, double* dy,
                            magma_int_t incy, const double* param, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_rotm<double>, n, dx, incx, dy, incy, param);
}

extern "C" void magma_srotmg(float* d1, float* d2, float* x1, const float* y1, float* param,
                             magma_queue_t queue) {
  rotmg(__func__, queue, d1, d2, x1, y1, param);
}

extern "C" void magma_drotmg(double* d1, double* d2, double* x1, const double* y1, double* param,
                             magma_queue_t queue) {
  rotmg(__func__, queue, d1, d2, x1, y1, param);
}
