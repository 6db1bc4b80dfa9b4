#include <magmablas_level2.h>

#include "c_api/blas/run.hpp"
#include "check/symmetric.hpp"

using namespace gabbro;

extern "C" void magma_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dA,
                            magma_int_t ldda, const float* dx, magma_int_t incx, float beta,
                            float* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symv<float>, Symmetry::symmetric, uplo, n, alpha,
      dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" void magma_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dA,
                            magma_int_t ldda, const double* dx, magma_int_t incx, double beta,
                            double* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symv<double>, Symmetry::symmetric, uplo, n, alpha,
      dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" void magma_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                            const magmaFloatComplex* dA, magma_int_t ldda,
                            const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex beta,
                            magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symv<ComplexFloat>, Symmetry::symmetric, uplo, n,
      alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" void magma_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                            const magmaDoubleComplex* dA, magma_int_t ldda,
                            const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex beta,
                            magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symv<ComplexDouble>, Symmetry::symmetric, uplo, n,
      alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" void magma_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                            const magmaFloatComplex* dA, magma_int_t ldda,
                            const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex beta,
                            magmaFloatComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symv<ComplexFloat>, Symmetry::hermitian, uplo, n,
      alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" void magma_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                            const magmaDoubleComplex* dA, magma_int_t ldda,
                            const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex beta,
                            magmaDoubleComplex* dy, magma_int_t incy, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symv<ComplexDouble>, Symmetry::hermitian, uplo, n,
      alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" magma_int_t magmablas_ssymv(magma_uplo_t uplo, magma_int_t n, float alpha,
                                       const float* dA, magma_int_t ldda, const float* dx,
                                       magma_int_t incx, float beta, float* dy, magma_int_t incy,
                                       magma_queue_t queue) {
  return run(__func__, queue, Provider::own, checked_symv<float>, Symmetry::symmetric, uplo, n,
             alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" magma_int_t magmablas_dsymv(magma_uplo_t uplo, magma_int_t n, double alpha,
                                       const double* dA, magma_int_t ldda, const double* dx,
                                       magma_int_t incx, double beta, double* dy, magma_int_t incy,
                                       magma_queue_t queue) {
  return run(__func__, queue, Provider::own, checked_symv<double>, Symmetry::symmetric, uplo, n,
             alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" magma_int_t magmablas_csymv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                                       const magmaFloatComplex* dA, magma_int_t ldda,
                                       const magmaFloatComplex* dx, magma_int_t incx,
                                       magmaFloatComplex beta, magmaFloatComplex* dy,
                                       magma_int_t incy, magma_queue_t queue) {
  return run(__func__, queue, Provider::own, checked_symv<ComplexFloat>, Symmetry::symmetric, uplo,
             n, alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" magma_int_t magmablas_zsymv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                                       const magmaDoubleComplex* dA, magma_int_t ldda,
                                       const magmaDoubleComplex* dx, magma_int_t incx,
                                       magmaDoubleComplex beta, magmaDoubleComplex* dy,
                                       magma_int_t incy, magma_queue_t queue) {
  return run(__func__, queue, Provider::own, checked_symv<ComplexDouble>, Symmetry::symmetric, uplo,
             n, alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" magma_int_t magmablas_chemv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                                       const magmaFloatComplex* dA, magma_int_t ldda,
                                       const magmaFloatComplex* dx, magma_int_t incx,
                                       magmaFloatComplex beta, magmaFloatComplex* dy,
                                       magma_int_t incy, magma_queue_t queue) {
  return run(__func__, queue, Provider::own, checked_symv<ComplexFloat>, Symmetry::hermitian, uplo,
             n, alpha, dA, ldda, dx, incx, beta, dy, incy);
}

extern "C" magma_int_t magmablas_zhemv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                                       const magmaDoubleComplex* dA, magma_int_t ldda,
                                       const magmaDoubleComplex* dx, magma_int_t incx,
                                       magmaDoubleComplex beta, magmaDoubleComplex* dy,
                                       magma_int_t incy, magma_queue_t queue) {
  return run(__func__, queue, Provider::own, checked_symv<ComplexDouble>, Symmetry::hermitian, uplo,
             n, alpha, dA, ldda, dx, incx, beta, dy, incy);
}
