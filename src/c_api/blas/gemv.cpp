#include "check/gemv.hpp"

#include <magmablas_level2.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

extern "C" void magma_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
                            const float* dA, magma_int_t ldda, const float* dx, magma_int_t incx,
                            float beta, float* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemv<float>, trans, m, n, alpha, dA, ldda, dx,
      incx, beta, dy, incy);
}

extern "C" void magma_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
                            const double* dA, magma_int_t ldda, const double* dx, magma_int_t incx,
                            double beta, double* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemv<double>, trans, m, n, alpha, dA, ldda, dx,
      incx, beta, dy, incy);
}

extern "C" void magma_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                            magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                            const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex beta,
                            magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemv<ComplexFloat>, trans, m, n, alpha, dA, ldda,
      dx, incx, beta, dy, incy);
}

extern "C" void magma_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                            magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
                            magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemv<ComplexDouble>, trans, m, n, alpha, dA, ldda,
      dx, incx, beta, dy, incy);
}

extern "C" void magmablas_sgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
                                const float* dA, magma_int_t ldda, const float* dx,
                                magma_int_t incx, float beta, float* dy, magma_int_t incy,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv<float>, trans, m, n, alpha, dA, ldda, dx, incx,
      beta, dy, incy);
}

extern "C" void magmablas_dgemv(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
                                const double* dA, magma_int_t ldda, const double* dx,
                                magma_int_t incx, double beta, double* dy, magma_int_t incy,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv<double>, trans, m, n, alpha, dA, ldda, dx, incx,
      beta, dy, incy);
}

extern "C" void magmablas_cgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, const magmaFloatComplex* dx, magma_int_t incx,
                                magmaFloatComplex beta, magmaFloatComplex* dy, magma_int_t incy,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv<ComplexFloat>, trans, m, n, alpha, dA, ldda, dx,
      incx, beta, dy, incy);
}

extern "C" void magmablas_zgemv(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                magma_int_t ldda, const magmaDoubleComplex* dx, magma_int_t incx,
                                magmaDoubleComplex beta, magmaDoubleComplex* dy, magma_int_t incy,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv<ComplexDouble>, trans, m, n, alpha, dA, ldda, dx,
      incx, beta, dy, incy);
}
