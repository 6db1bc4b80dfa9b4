#include <magma_vbatched.h>

#include "c_api/blas/run.hpp"
#include "check/variable_batch.hpp"

using namespace gabbro;

extern "C" void magmablas_sgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
                                         float alpha, float** dA_array, magma_int_t* ldda,
                                         float** dx_array, magma_int_t* incx, float beta,
                                         float** dy_array, magma_int_t* incy,
                                         magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<float>, SizeChecks::on, std::nullopt,
      trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_dgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
                                         double alpha, double** dA_array, magma_int_t* ldda,
                                         double** dx_array, magma_int_t* incx, double beta,
                                         double** dy_array, magma_int_t* incy,
                                         magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<double>, SizeChecks::on, std::nullopt,
      trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_cgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
                                         magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                         magma_int_t* ldda, magmaFloatComplex** dx_array,
                                         magma_int_t* incx, magmaFloatComplex beta,
                                         magmaFloatComplex** dy_array, magma_int_t* incy,
                                         magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexFloat>, SizeChecks::on,
      std::nullopt, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy,
      batchCount);
}

extern "C" void magmablas_zgemv_vbatched(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
                                         magmaDoubleComplex alpha, magmaDoubleComplex** dA_array,
                                         magma_int_t* ldda, magmaDoubleComplex** dx_array,
                                         magma_int_t* incx, magmaDoubleComplex beta,
                                         magmaDoubleComplex** dy_array, magma_int_t* incy,
                                         magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexDouble>, SizeChecks::on,
      std::nullopt, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy,
      batchCount);
}

extern "C" void magmablas_sgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m,
                                                 magma_int_t* n, float alpha, float** dA_array,
                                                 magma_int_t* ldda, float** dx_array,
                                                 magma_int_t* incx, float beta, float** dy_array,
                                                 magma_int_t* incy, magma_int_t batchCount,
                                                 magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<float>, SizeChecks::off, std::nullopt,
      trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_dgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m,
                                                 magma_int_t* n, double alpha, double** dA_array,
                                                 magma_int_t* ldda, double** dx_array,
                                                 magma_int_t* incx, double beta, double** dy_array,
                                                 magma_int_t* incy, magma_int_t batchCount,
                                                 magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<double>, SizeChecks::off, std::nullopt,
      trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy, batchCount);
}

extern "C" void magmablas_cgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m,
                                                 magma_int_t* n, magmaFloatComplex alpha,
                                                 magmaFloatComplex** dA_array, magma_int_t* ldda,
                                                 magmaFloatComplex** dx_array, magma_int_t* incx,
                                                 magmaFloatComplex beta,
                                                 magmaFloatComplex** dy_array, magma_int_t* incy,
                                                 magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexFloat>, SizeChecks::off,
      std::nullopt, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy,
      batchCount);
}

extern "C" void magmablas_zgemv_vbatched_nocheck(magma_trans_t trans, magma_int_t* m,
                                                 magma_int_t* n, magmaDoubleComplex alpha,
                                                 magmaDoubleComplex** dA_array, magma_int_t* ldda,
                                                 magmaDoubleComplex** dx_array, magma_int_t* incx,
                                                 magmaDoubleComplex beta,
                                                 magmaDoubleComplex** dy_array, magma_int_t* incy,
                                                 magma_int_t batchCount, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexDouble>, SizeChecks::off,
      std::nullopt, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array, incy,
      batchCount);
}

extern "C" void magmablas_sgemv_vbatched_max(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
                                             float alpha, float** dA_array, magma_int_t* ldda,
                                             float** dx_array, magma_int_t* incx, float beta,
                                             float** dy_array, magma_int_t* incy,
                                             magma_int_t batchCount, magma_int_t max_m,
                                             magma_int_t max_n, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<float>, SizeChecks::on,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}

extern "C" void magmablas_dgemv_vbatched_max(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
                                             double alpha, double** dA_array, magma_int_t* ldda,
                                             double** dx_array, magma_int_t* incx, double beta,
                                             double** dy_array, magma_int_t* incy,
                                             magma_int_t batchCount, magma_int_t max_m,
                                             magma_int_t max_n, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<double>, SizeChecks::on,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}

extern "C" void magmablas_cgemv_vbatched_max(magma_trans_t trans, magma_int_t* m, magma_int_t* n,
                                             magmaFloatComplex alpha, magmaFloatComplex** dA_array,
                                             magma_int_t* ldda, magmaFloatComplex** dx_array,
                                             magma_int_t* incx, magmaFloatComplex beta,
                                             magmaFloatComplex** dy_array, magma_int_t* incy,
                                             magma_int_t batchCount, magma_int_t max_m,
                                             magma_int_t max_n, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexFloat>, SizeChecks::on,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}

extern "C" void magmablas_zgemv_vbatched_max(
    magma_trans_t trans, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dx_array,
    magma_int_t* incx, magmaDoubleComplex beta, magmaDoubleComplex** dy_array, magma_int_t* incy,
    magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexDouble>, SizeChecks::on,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}

extern "C" void magmablas_sgemv_vbatched_max_nocheck(magma_trans_t trans, magma_int_t* m,
                                                     magma_int_t* n, float alpha, float** dA_array,
                                                     magma_int_t* ldda, float** dx_array,
                                                     magma_int_t* incx, float beta,
                                                     float** dy_array, magma_int_t* incy,
                                                     magma_int_t batchCount, magma_int_t max_m,
                                                     magma_int_t max_n, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<float>, SizeChecks::off,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}

extern "C" void magmablas_dgemv_vbatched_max_nocheck(
    magma_trans_t trans, magma_int_t* m, magma_int_t* n, double alpha, double** dA_array,
    magma_int_t* ldda, double** dx_array, magma_int_t* incx, double beta, double** dy_array,
    magma_int_t* incy, magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n,
    magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<double>, SizeChecks::off,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}

extern "C" void magmablas_cgemv_vbatched_max_nocheck(
    magma_trans_t trans, magma_int_t* m, magma_int_t* n, magmaFloatComplex alpha,
    magmaFloatComplex** dA_array, magma_int_t* ldda, magmaFloatComplex** dx_array,
    magma_int_t* incx, magmaFloatComplex beta, magmaFloatComplex** dy_array, magma_int_t* incy,
    magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexFloat>, SizeChecks::off,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}

extern "C" void magmablas_zgemv_vbatched_max_nocheck(
    magma_trans_t trans, magma_int_t* m, magma_int_t* n, magmaDoubleComplex alpha,
    magmaDoubleComplex** dA_array, magma_int_t* ldda, magmaDoubleComplex** dx_array,
    magma_int_t* incx, magmaDoubleComplex beta, magmaDoubleComplex** dy_array, magma_int_t* incy,
    magma_int_t batchCount, magma_int_t max_m, magma_int_t max_n, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemv_vbatched<ComplexDouble>, SizeChecks::off,
      Maxima{max_m, max_n}, trans, m, n, alpha, dA_array, ldda, dx_array, incx, beta, dy_array,
      incy, batchCount);
}
