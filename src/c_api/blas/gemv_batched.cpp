#include <magma_batched.h>

#include "c_api/blas/run.hpp"
#include "check/gemv.hpp"

using namespace gabbro;

extern "C" void magmablas_sgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        float alpha, const float* const* dA_array, magma_int_t ldda,
                                        const float* const* dx_array, magma_int_t incx, float beta,
                                        float** dy_array, magma_int_t incy, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_batched<float>, trans, m, n, alpha, dA_array,
      ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_dgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        double alpha, const double* const* dA_array,
                                        magma_int_t ldda, const double* const* dx_array,
                                        magma_int_t incx, double beta, double** dy_array,
                                        magma_int_t incy, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_batched<double>, trans, m, n, alpha, dA_array,
      ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_cgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        magmaFloatComplex alpha,
                                        const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                                        const magmaFloatComplex* const* dx_array, magma_int_t incx,
                                        magmaFloatComplex beta, magmaFloatComplex** dy_array,
                                        magma_int_t incy, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_batched<ComplexFloat>, trans, m, n, alpha,
      dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_zgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                        magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                                        const magmaDoubleComplex* const* dx_array, magma_int_t incx,
                                        magmaDoubleComplex beta, magmaDoubleComplex** dy_array,
                                        magma_int_t incy, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_batched<ComplexDouble>, trans, m, n, alpha,
      dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_sgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                                float alpha, const float* dA, magma_int_t ldda,
                                                magma_int_t strideA, const float* dx,
                                                magma_int_t incx, magma_int_t stridex, float beta,
                                                float* dy, magma_int_t incy, magma_int_t stridey,
                                                magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_strided<float>, trans, m, n, alpha, dA, ldda,
      strideA, dx, incx, stridex, beta, dy, incy, stridey, batchCount);
}

extern "C" void magmablas_dgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                                double alpha, const double* dA, magma_int_t ldda,
                                                magma_int_t strideA, const double* dx,
                                                magma_int_t incx, magma_int_t stridex, double beta,
                                                double* dy, magma_int_t incy, magma_int_t stridey,
                                                magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_strided<double>, trans, m, n, alpha, dA, ldda,
      strideA, dx, incx, stridex, beta, dy, incy, stridey, batchCount);
}

extern "C" void magmablas_cgemv_batched_strided(
    magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
    const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA, const magmaFloatComplex* dx,
    magma_int_t incx, magma_int_t stridex, magmaFloatComplex beta, magmaFloatComplex* dy,
    magma_int_t incy, magma_int_t stridey, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_strided<ComplexFloat>, trans, m, n, alpha, dA,
      ldda, strideA, dx, incx, stridex, beta, dy, incy, stridey, batchCount);
}

extern "C" void magmablas_zgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                                magmaDoubleComplex alpha,
                                                const magmaDoubleComplex* dA, magma_int_t ldda,
                                                magma_int_t strideA, const magmaDoubleComplex* dx,
                                                magma_int_t incx, magma_int_t stridex,
                                                magmaDoubleComplex beta, magmaDoubleComplex* dy,
                                                magma_int_t incy, magma_int_t stridey,
                                                magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_strided<ComplexDouble>, trans, m, n, alpha, dA,
      ldda, strideA, dx, incx, stridex, beta, dy, incy, stridey, batchCount);
}
