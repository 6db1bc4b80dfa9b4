#include <magma_vbatched.h>

#include "c_api/blas/run.hpp"
#include "check/variable_batch.hpp"

using namespace gabbro;

extern "C" void magmablas_strsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                         magma_diag_t diag, magma_int_t* m, magma_int_t* n,
                                         float alpha, float** dA_array, magma_int_t* ldda,
                                         float** dB_array, magma_int_t* lddb,
                                         magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<float>, SizeChecks::on, std::nullopt,
      side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
}

extern "C" void magmablas_dtrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                         magma_diag_t diag, magma_int_t* m, magma_int_t* n,
                                         double alpha, double** dA_array, magma_int_t* ldda,
                                         double** dB_array, magma_int_t* lddb,
                                         magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<double>, SizeChecks::on, std::nullopt,
      side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
}

extern "C" void magmablas_ctrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                         magma_diag_t diag, magma_int_t* m, magma_int_t* n,
                                         magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                         magma_int_t* ldda, magmaFloatComplex** dB_array,
                                         magma_int_t* lddb, magma_int_t batchCount,
                                         magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexFloat>, SizeChecks::on,
      std::nullopt, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_ztrsm_vbatched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                         magma_diag_t diag, magma_int_t* m, magma_int_t* n,
                                         magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                         magma_int_t* ldda, magmaDoubleComplex** dB_array,
                                         magma_int_t* lddb, magma_int_t batchCount,
                                         magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexDouble>, SizeChecks::on,
      std::nullopt, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_strsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo,
                                                 magma_trans_t transA, magma_diag_t diag,
                                                 magma_int_t* m, magma_int_t* n, float alpha,
                                                 float** dA_array, magma_int_t* ldda,
                                                 float** dB_array, magma_int_t* lddb,
                                                 magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<float>, SizeChecks::off, std::nullopt,
      side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
}

extern "C" void magmablas_dtrsm_vbatched_nocheck(magma_side_t side, magma_uplo_t uplo,
                                                 magma_trans_t transA, magma_diag_t diag,
                                                 magma_int_t* m, magma_int_t* n, double alpha,
                                                 double** dA_array, magma_int_t* ldda,
                                                 double** dB_array, magma_int_t* lddb,
                                                 magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<double>, SizeChecks::off, std::nullopt,
      side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb, batchCount);
}

extern "C" void magmablas_ctrsm_vbatched_nocheck(
    magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t* m,
    magma_int_t* n, magmaFloatComplex alpha, magmaFloatComplex** dA_array, magma_int_t* ldda,
    magmaFloatComplex** dB_array, magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexFloat>, SizeChecks::off,
      std::nullopt, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_ztrsm_vbatched_nocheck(
    magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag, magma_int_t* m,
    magma_int_t* n, magmaDoubleComplex alpha, magmaDoubleComplex** dA_array, magma_int_t* ldda,
    magmaDoubleComplex** dB_array, magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexDouble>, SizeChecks::off,
      std::nullopt, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_strsm_vbatched_max(magma_side_t side, magma_uplo_t uplo,
                                             magma_trans_t transA, magma_diag_t diag,
                                             magma_int_t max_m, magma_int_t max_n, magma_int_t* m,
                                             magma_int_t* n, float alpha, float** dA_array,
                                             magma_int_t* ldda, float** dB_array, magma_int_t* lddb,
                                             magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<float>, SizeChecks::on,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_dtrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo,
                                             magma_trans_t transA, magma_diag_t diag,
                                             magma_int_t max_m, magma_int_t max_n, magma_int_t* m,
                                             magma_int_t* n, double alpha, double** dA_array,
                                             magma_int_t* ldda, double** dB_array,
                                             magma_int_t* lddb, magma_int_t batchCount,
                                             magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<double>, SizeChecks::on,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_ctrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo,
                                             magma_trans_t transA, magma_diag_t diag,
                                             magma_int_t max_m, magma_int_t max_n, magma_int_t* m,
                                             magma_int_t* n, magmaFloatComplex alpha,
                                             magmaFloatComplex** dA_array, magma_int_t* ldda,
                                             magmaFloatComplex** dB_array, magma_int_t* lddb,
                                             magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexFloat>, SizeChecks::on,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_ztrsm_vbatched_max(magma_side_t side, magma_uplo_t uplo,
                                             magma_trans_t transA, magma_diag_t diag,
                                             magma_int_t max_m, magma_int_t max_n, magma_int_t* m,
                                             magma_int_t* n, magmaDoubleComplex alpha,
                                             magmaDoubleComplex** dA_array, magma_int_t* ldda,
                                             magmaDoubleComplex** dB_array, magma_int_t* lddb,
                                             magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexDouble>, SizeChecks::on,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_strsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo,
                                                     magma_trans_t transA, magma_diag_t diag,
                                                     magma_int_t max_m, magma_int_t max_n,
                                                     magma_int_t* m, magma_int_t* n, float alpha,
                                                     float** dA_array, magma_int_t* ldda,
                                                     float** dB_array, magma_int_t* lddb,
                                                     magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<float>, SizeChecks::off,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_dtrsm_vbatched_max_nocheck(magma_side_t side, magma_uplo_t uplo,
                                                     magma_trans_t transA, magma_diag_t diag,
                                                     magma_int_t max_m, magma_int_t max_n,
                                                     magma_int_t* m, magma_int_t* n, double alpha,
                                                     double** dA_array, magma_int_t* ldda,
                                                     double** dB_array, magma_int_t* lddb,
                                                     magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<double>, SizeChecks::off,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_ctrsm_vbatched_max_nocheck(
    magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
    magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexFloat>, SizeChecks::off,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}

extern "C" void magmablas_ztrsm_vbatched_max_nocheck(
    magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
    magma_int_t max_m, magma_int_t max_n, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dB_array,
    magma_int_t* lddb, magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_trsm_vbatched<ComplexDouble>, SizeChecks::off,
      Maxima{max_m, max_n}, side, uplo, transA, diag, m, n, alpha, dA_array, ldda, dB_array, lddb,
      batchCount);
}
