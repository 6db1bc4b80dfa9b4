#include <magmablas_level1.h>

#include <limits>

#include "c_api/blas/run.hpp"
#include "check/vector.hpp"

using namespace gabbro;

namespace {

template <class T, class... Parameters, class... Arguments>
T value(const char* routine, magma_queue_t queue, Reduction<T> (*checked)(Parameters...),
        Arguments... arguments) {
  return guard_value(routine, queue, T(std::numeric_limits<RealOf<T>>::quiet_NaN()), [&](Queue& q) {
    return perform(q, Provider::fastest, checked, arguments...).value;
  });
}

// Counts from 1.
template <class Check, class... Arguments>
magma_int_t position(const char* routine, magma_queue_t queue, Check checked,
                     Arguments... arguments) {
  return guard_value(routine, queue, 0, [&](Queue& q) {
    return static_cast<magma_int_t>(perform(q, Provider::fastest, checked, arguments...).position +
                                    1);
  });
}

}  // namespace

extern "C" magma_int_t magma_isamax(magma_int_t n, const float* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<float>, Reduce::largest, n, dx, incx);
}

extern "C" magma_int_t magma_idamax(magma_int_t n, const double* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<double>, Reduce::largest, n, dx, incx);
}

extern "C" magma_int_t magma_icamax(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<ComplexFloat>, Reduce::largest, n, dx, incx);
}

extern "C" magma_int_t magma_izamax(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<ComplexDouble>, Reduce::largest, n, dx, incx);
}

extern "C" magma_int_t magma_isamin(magma_int_t n, const float* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<float>, Reduce::smallest, n, dx, incx);
}

extern "C" magma_int_t magma_idamin(magma_int_t n, const double* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<double>, Reduce::smallest, n, dx, incx);
}

extern "C" magma_int_t magma_icamin(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<ComplexFloat>, Reduce::smallest, n, dx, incx);
}

extern "C" magma_int_t magma_izamin(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
                                    magma_queue_t queue) {
  return position(__func__, queue, checked_measure<ComplexDouble>, Reduce::smallest, n, dx, incx);
}

extern "C" float magma_sasum(magma_int_t n, const float* dx, magma_int_t incx,
                             magma_queue_t queue) {
  return real_part(
      value(__func__, queue, checked_measure<float>, Reduce::absolute_sum, n, dx, incx));
}

extern "C" double magma_dasum(magma_int_t n, const double* dx, magma_int_t incx,
                              magma_queue_t queue) {
  return real_part(
      value(__func__, queue, checked_measure<double>, Reduce::absolute_sum, n, dx, incx));
}

extern "C" float magma_scasum(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                              magma_queue_t queue) {
  return real_part(
      value(__func__, queue, checked_measure<ComplexFloat>, Reduce::absolute_sum, n, dx, incx));
}

extern "C" double magma_dzasum(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
                               magma_queue_t queue) {
  return real_part(
      value(__func__, queue, checked_measure<ComplexDouble>, Reduce::absolute_sum, n, dx, incx));
}

extern "C" float magma_snrm2(magma_int_t n, const float* dx, magma_int_t incx,
                             magma_queue_t queue) {
  return real_part(value(__func__, queue, checked_measure<float>, Reduce::norm, n, dx, incx));
}

extern "C" double magma_dnrm2(magma_int_t n, const double* dx, magma_int_t incx,
                              magma_queue_t queue) {
  return real_part(value(__func__, queue, checked_measure<double>, Reduce::norm, n, dx, incx));
}

extern "C" float magma_scnrm2(magma_int_t n, const magmaFloatComplex* dx, magma_int_t incx,
                              magma_queue_t queue) {
  return real_part(
      value(__func__, queue, checked_measure<ComplexFloat>, Reduce::norm, n, dx, incx));
}

extern "C" double magma_dznrm2(magma_int_t n, const magmaDoubleComplex* dx, magma_int_t incx,
                               magma_queue_t queue) {
  return real_part(
      value(__func__, queue, checked_measure<ComplexDouble>, Reduce::norm, n, dx, incx));
}

extern "C" float magma_sdot(magma_int_t n, const float* dx, magma_int_t incx, const float* dy,
                            magma_int_t incy, magma_queue_t queue) {
  return value(__func__, queue, checked_dot<float>, Reduce::dot, n, dx, incx, dy, incy);
}

extern "C" double magma_ddot(magma_int_t n, const double* dx, magma_int_t incx, const double* dy,
                             magma_int_t incy, magma_queue_t queue) {
  return value(__func__, queue, checked_dot<double>, Reduce::dot, n, dx, incx, dy, incy);
}

extern "C" magmaFloatComplex magma_cdotu(magma_int_t n, const magmaFloatComplex* dx,
                                         magma_int_t incx, const magmaFloatComplex* dy,
                                         magma_int_t incy, magma_queue_t queue) {
  return value(__func__, queue, checked_dot<ComplexFloat>, Reduce::dot, n, dx, incx, dy, incy);
}

extern "C" magmaDoubleComplex magma_zdotu(magma_int_t n, const magmaDoubleComplex* dx,
                                          magma_int_t incx, const magmaDoubleComplex* dy,
                                          magma_int_t incy, magma_queue_t queue) {
  return value(__func__, queue, checked_dot<ComplexDouble>, Reduce::dot, n, dx, incx, dy, incy);
}

extern "C" magmaFloatComplex magma_cdotc(magma_int_t n, const magmaFloatComplex* dx,
                                         magma_int_t incx, const magmaFloatComplex* dy,
                                         magma_int_t incy, magma_queue_t queue) {
  return value(__func__, queue, checked_dot<ComplexFloat>, Reduce::conjugated_dot, n, dx, incx, dy,
               incy);
}

extern "C" magmaDoubleComplex magma_zdotc(magma_int_t n, const magmaDoubleComplex* dx,
                                          magma_int_t incx, const magmaDoubleComplex* dy,
                                          magma_int_t incy, magma_queue_t queue) {
  return value(__func__, queue, checked_dot<ComplexDouble>, Reduce::conjugated_dot, n, dx, incx, dy,
               incy);
}
