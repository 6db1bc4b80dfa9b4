#include <magma_batched.h>

#include "c_api/blas/run.hpp"
#include "check/rank_k.hpp"

using namespace gabbro;

extern "C" void magma_ssyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                    magma_int_t k, float alpha, const float* const* dA_array,
                                    magma_int_t ldda, float beta, float** dC_array,
                                    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk_batched<float>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magma_dsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                    magma_int_t k, double alpha, const double* const* dA_array,
                                    magma_int_t ldda, double beta, double** dC_array,
                                    magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk_batched<double>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magma_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                    magma_int_t k, float alpha,
                                    const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                                    float beta, magmaFloatComplex** dC_array, magma_int_t lddc,
                                    magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk_batched<ComplexFloat>, Symmetry::hermitian,
      uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magma_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                    magma_int_t k, double alpha,
                                    const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                                    double beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
                                    magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk_batched<ComplexDouble>, Symmetry::hermitian,
      uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_ssyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, float alpha, const float* const* dA_array,
                                        magma_int_t ldda, float beta, float** dC_array,
                                        magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk_batched<float>, Symmetry::symmetric, uplo, trans,
      n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_dsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, double alpha, const double* const* dA_array,
                                        magma_int_t ldda, double beta, double** dC_array,
                                        magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk_batched<double>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_csyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, magmaFloatComplex alpha,
                                        const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                                        magmaFloatComplex beta, magmaFloatComplex** dC_array,
                                        magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk_batched<ComplexFloat>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_zsyrk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, magmaDoubleComplex alpha,
                                        const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                                        magmaDoubleComplex beta, magmaDoubleComplex** dC_array,
                                        magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk_batched<ComplexDouble>, Symmetry::symmetric,
      uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_cherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, float alpha,
                                        const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                                        float beta, magmaFloatComplex** dC_array, magma_int_t lddc,
                                        magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk_batched<ComplexFloat>, Symmetry::hermitian, uplo,
      trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}

extern "C" void magmablas_zherk_batched(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                        magma_int_t k, double alpha,
                                        const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                                        double beta, magmaDoubleComplex** dC_array,
                                        magma_int_t lddc, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk_batched<ComplexDouble>, Symmetry::hermitian,
      uplo, trans, n, k, alpha, dA_array, ldda, beta, dC_array, lddc, batchCount);
}
