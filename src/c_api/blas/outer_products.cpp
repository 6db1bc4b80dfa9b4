#include <magmablas_level2.h>

#include "c_api/blas/run.hpp"
#include "check/outer_product.hpp"

using namespace gabbro;

extern "C" void magma_sger(magma_int_t m, magma_int_t n, float alpha, const float* dx,
                           magma_int_t incx, const float* dy, magma_int_t incy, float* dA,
                           magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_ger<float>, MagmaTrans, m, n, alpha, dx, incx, dy,
      incy, dA, ldda);
}

extern "C" void magma_dger(magma_int_t m, magma_int_t n, double alpha, const double* dx,
                           magma_int_t incx, const double* dy, magma_int_t incy, double* dA,
                           magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_ger<double>, MagmaTrans, m, n, alpha, dx, incx,
      dy, incy, dA, ldda);
}

extern "C" void magma_cgeru(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                            const magmaFloatComplex* dx, magma_int_t incx,
                            const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_ger<ComplexFloat>, MagmaTrans, m, n, alpha, dx,
      incx, dy, incy, dA, ldda);
}

extern "C" void magma_zgeru(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                            const magmaDoubleComplex* dx, magma_int_t incx,
                            const magmaDoubleComplex* dy, magma_int_t incy, magmaDoubleComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_ger<ComplexDouble>, MagmaTrans, m, n, alpha, dx,
      incx, dy, incy, dA, ldda);
}

extern "C" void magma_cgerc(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                            const magmaFloatComplex* dx, magma_int_t incx,
                            const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_ger<ComplexFloat>, MagmaConjTrans, m, n, alpha,
      dx, incx, dy, incy, dA, ldda);
}

extern "C" void magma_zgerc(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                            const magmaDoubleComplex* dx, magma_int_t incx,
                            const magmaDoubleComplex* dy, magma_int_t incy, magmaDoubleComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_ger<ComplexDouble>, MagmaConjTrans, m, n, alpha,
      dx, incx, dy, incy, dA, ldda);
}

extern "C" void magma_ssyr(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dx,
                           magma_int_t incx, float* dA, magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr<float>, Symmetry::symmetric, uplo, n, alpha,
      dx, incx, dA, ldda);
}

extern "C" void magma_dsyr(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dx,
                           magma_int_t incx, double* dA, magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr<double>, Symmetry::symmetric, uplo, n, alpha,
      dx, incx, dA, ldda);
}

extern "C" void magma_csyr(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                           const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dA,
                           magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr<ComplexFloat>, Symmetry::symmetric, uplo, n,
      alpha, dx, incx, dA, ldda);
}

extern "C" void magma_zsyr(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                           const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dA,
                           magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr<ComplexDouble>, Symmetry::symmetric, uplo, n,
      alpha, dx, incx, dA, ldda);
}

extern "C" void magma_cher(magma_uplo_t uplo, magma_int_t n, float alpha,
                           const magmaFloatComplex* dx, magma_int_t incx, magmaFloatComplex* dA,
                           magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr<ComplexFloat>, Symmetry::hermitian, uplo, n,
      alpha, dx, incx, dA, ldda);
}

extern "C" void magma_zher(magma_uplo_t uplo, magma_int_t n, double alpha,
                           const magmaDoubleComplex* dx, magma_int_t incx, magmaDoubleComplex* dA,
                           magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr<ComplexDouble>, Symmetry::hermitian, uplo, n,
      alpha, dx, incx, dA, ldda);
}

extern "C" void magma_ssyr2(magma_uplo_t uplo, magma_int_t n, float alpha, const float* dx,
                            magma_int_t incx, const float* dy, magma_int_t incy, float* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2<float>, Symmetry::symmetric, uplo, n, alpha,
      dx, incx, dy, incy, dA, ldda);
}

extern "C" void magma_dsyr2(magma_uplo_t uplo, magma_int_t n, double alpha, const double* dx,
                            magma_int_t incx, const double* dy, magma_int_t incy, double* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2<double>, Symmetry::symmetric, uplo, n, alpha,
      dx, incx, dy, incy, dA, ldda);
}

extern "C" void magma_csyr2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                            const magmaFloatComplex* dx, magma_int_t incx,
                            const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2<ComplexFloat>, Symmetry::symmetric, uplo, n,
      alpha, dx, incx, dy, incy, dA, ldda);
}

extern "C" void magma_zsyr2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                            const magmaDoubleComplex* dx, magma_int_t incx,
                            const magmaDoubleComplex* dy, magma_int_t incy, magmaDoubleComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2<ComplexDouble>, Symmetry::symmetric, uplo, n,
      alpha, dx, incx, dy, incy, dA, ldda);
}

extern "C" void magma_cher2(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex alpha,
                            const magmaFloatComplex* dx, magma_int_t incx,
                            const magmaFloatComplex* dy, magma_int_t incy, magmaFloatComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2<ComplexFloat>, Symmetry::hermitian, uplo, n,
      alpha, dx, incx, dy, incy, dA, ldda);
}

extern "C" void magma_zher2(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex alpha,
                            const magmaDoubleComplex* dx, magma_int_t incx,
                            const magmaDoubleComplex* dy, magma_int_t incy, magmaDoubleComplex* dA,
                            magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2<ComplexDouble>, Symmetry::hermitian, uplo, n,
      alpha, dx, incx, dy, incy, dA, ldda);
}
