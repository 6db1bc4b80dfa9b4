#include <magma_batched.h>

#include "c_api/blas/run.hpp"
#include "check/triangular.hpp"

using namespace gabbro;

extern "C" void magmablas_strsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        float alpha, float** dA_array, magma_int_t ldda,
                                        float** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_batched<float>, side, uplo, transA, diag, m, n,
      alpha, dA_array, ldda, dB_array, lddb, batchCount);
}

extern "C" void magmablas_dtrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        double alpha, double** dA_array, magma_int_t ldda,
                                        double** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_batched<double>, side, uplo, transA, diag, m, n,
      alpha, dA_array, ldda, dB_array, lddb, batchCount);
}

extern "C" void magmablas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                        magma_int_t ldda, magmaFloatComplex** dB_array,
                                        magma_int_t lddb, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_batched<ComplexFloat>, side, uplo, transA, diag,
      m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
}

extern "C" void magmablas_ztrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                        magma_diag_t diag, magma_int_t m, magma_int_t n,
                                        magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                        magma_int_t ldda, magmaDoubleComplex** dB_array,
                                        magma_int_t lddb, magma_int_t batchCount,
                                        magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_batched<ComplexDouble>, side, uplo, transA, diag,
      m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
}
