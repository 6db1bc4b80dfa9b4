#include <magma_batched.h>

#include "c_api/blas/run.hpp"
#include "check/gemm.hpp"

using namespace gabbro;

extern "C" void magma_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                    magma_int_t n, magma_int_t k, float alpha,
                                    const float* const* dA_array, magma_int_t ldda,
                                    const float* const* dB_array, magma_int_t lddb, float beta,
                                    float** dC_array, magma_int_t lddc, magma_int_t batchCount,
                                    magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm_batched<float>, transA, transB, m, n, k,
      alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magma_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                    magma_int_t n, magma_int_t k, double alpha,
                                    const double* const* dA_array, magma_int_t ldda,
                                    const double* const* dB_array, magma_int_t lddb, double beta,
                                    double** dC_array, magma_int_t lddc, magma_int_t batchCount,
                                    magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm_batched<double>, transA, transB, m, n, k,
      alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magma_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                    magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
                                    const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                                    const magmaFloatComplex* const* dB_array, magma_int_t lddb,
                                    magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm_batched<ComplexFloat>, transA, transB, m, n,
      k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magma_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                    magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
                                    const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                                    const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
                                    magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm_batched<ComplexDouble>, transA, transB, m, n,
      k, alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, float alpha,
                                        const float* const* dA_array, magma_int_t ldda,
                                        const float* const* dB_array, magma_int_t lddb, float beta,
                                        float** dC_array, magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_batched<float>, transA, transB, m, n, k, alpha,
      dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, double alpha,
                                        const double* const* dA_array, magma_int_t ldda,
                                        const double* const* dB_array, magma_int_t lddb,
                                        double beta, double** dC_array, magma_int_t lddc,
                                        magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_batched<double>, transA, transB, m, n, k, alpha,
      dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
                                        const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                                        const magmaFloatComplex* const* dB_array, magma_int_t lddb,
                                        magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                        magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_batched<ComplexFloat>, transA, transB, m, n, k,
      alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                        magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                                        const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
                                        magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                        magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_batched<ComplexDouble>, transA, transB, m, n, k,
      alpha, dA_array, ldda, dB_array, lddb, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_sgemm_batched_strided(magma_trans_t transA, magma_trans_t transB,
                                                magma_int_t m, magma_int_t n, magma_int_t k,
                                                float alpha, const float* dA, magma_int_t ldda,
                                                magma_int_t strideA, const float* dB,
                                                magma_int_t lddb, magma_int_t strideB, float beta,
                                                float* dC, magma_int_t lddc, magma_int_t strideC,
                                                magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_strided<float>, transA, transB, m, n, k, alpha,
      dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc, strideC, batchCount);
}

extern "C" void magmablas_dgemm_batched_strided(magma_trans_t transA, magma_trans_t transB,
                                                magma_int_t m, magma_int_t n, magma_int_t k,
                                                double alpha, const double* dA, magma_int_t ldda,
                                                magma_int_t strideA, const double* dB,
                                                magma_int_t lddb, magma_int_t strideB, double beta,
                                                double* dC, magma_int_t lddc, magma_int_t strideC,
                                                magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_strided<double>, transA, transB, m, n, k, alpha,
      dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc, strideC, batchCount);
}

extern "C" void magmablas_cgemm_batched_strided(
    magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
    magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda, magma_int_t strideA,
    const magmaFloatComplex* dB, magma_int_t lddb, magma_int_t strideB, magmaFloatComplex beta,
    magmaFloatComplex* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount,
    magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_strided<ComplexFloat>, transA, transB, m, n, k,
      alpha, dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc, strideC, batchCount);
}

extern "C" void magmablas_zgemm_batched_strided(
    magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n, magma_int_t k,
    magmaDoubleComplex alpha, const magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t strideA,
    const magmaDoubleComplex* dB, magma_int_t lddb, magma_int_t strideB, magmaDoubleComplex beta,
    magmaDoubleComplex* dC, magma_int_t lddc, magma_int_t strideC, magma_int_t batchCount,
    magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm_strided<ComplexDouble>, transA, transB, m, n, k,
      alpha, dA, ldda, strideA, dB, lddb, strideB, beta, dC, lddc, strideC, batchCount);
}
