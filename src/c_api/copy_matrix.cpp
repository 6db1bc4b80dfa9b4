#include <magma_copy.h>

#include "c_api/transfer.hpp"

using namespace gabbro;

extern "C" void magma_setmatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* hA,
                                magma_int_t lda, void* dB, magma_int_t lddb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kWait}, m, n, elemSize, hA, lda, dB, lddb,
                  queue);
}

extern "C" void magma_ssetmatrix(magma_int_t m, magma_int_t n, const float* hA, magma_int_t lda,
                                 float* dB, magma_int_t lddb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kWait}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_dsetmatrix(magma_int_t m, magma_int_t n, const double* hA, magma_int_t lda,
                                 double* dB, magma_int_t lddb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kWait}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_csetmatrix(magma_int_t m, magma_int_t n, const magmaFloatComplex* hA,
                                 magma_int_t lda, magmaFloatComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kWait}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_zsetmatrix(magma_int_t m, magma_int_t n, const magmaDoubleComplex* hA,
                                 magma_int_t lda, magmaDoubleComplex* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kWait}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_isetmatrix(magma_int_t m, magma_int_t n, const magma_int_t* hA,
                                 magma_int_t lda, magma_int_t* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kWait}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_setmatrix_async(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                      const void* hA, magma_int_t lda, void* dB, magma_int_t lddb,
                                      magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kAsync}, m, n, elemSize, hA, lda, dB, lddb,
                  queue);
}

extern "C" void magma_ssetmatrix_async(magma_int_t m, magma_int_t n, const float* hA,
                                       magma_int_t lda, float* dB, magma_int_t lddb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kAsync}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_dsetmatrix_async(magma_int_t m, magma_int_t n, const double* hA,
                                       magma_int_t lda, double* dB, magma_int_t lddb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kAsync}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_csetmatrix_async(magma_int_t m, magma_int_t n, const magmaFloatComplex* hA,
                                       magma_int_t lda, magmaFloatComplex* dB, magma_int_t lddb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kAsync}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_zsetmatrix_async(magma_int_t m, magma_int_t n, const magmaDoubleComplex* hA,
                                       magma_int_t lda, magmaDoubleComplex* dB, magma_int_t lddb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kAsync}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_isetmatrix_async(magma_int_t m, magma_int_t n, const magma_int_t* hA,
                                       magma_int_t lda, magma_int_t* dB, magma_int_t lddb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_device, kAsync}, m, n, hA, lda, dB, lddb, queue);
}

extern "C" void magma_getmatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* dA,
                                magma_int_t ldda, void* hB, magma_int_t ldb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kWait}, m, n, elemSize, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_sgetmatrix(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
                                 float* hB, magma_int_t ldb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kWait}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_dgetmatrix(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda,
                                 double* hB, magma_int_t ldb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kWait}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_cgetmatrix(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                 magma_int_t ldda, magmaFloatComplex* hB, magma_int_t ldb,
                                 magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kWait}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_zgetmatrix(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
                                 magma_int_t ldda, magmaDoubleComplex* hB, magma_int_t ldb,
                                 magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kWait}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_igetmatrix(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                 magma_int_t ldda, magma_int_t* hB, magma_int_t ldb,
                                 magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kWait}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_getmatrix_async(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                      const void* dA, magma_int_t ldda, void* hB, magma_int_t ldb,
                                      magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kAsync}, m, n, elemSize, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_sgetmatrix_async(magma_int_t m, magma_int_t n, const float* dA,
                                       magma_int_t ldda, float* hB, magma_int_t ldb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kAsync}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_dgetmatrix_async(magma_int_t m, magma_int_t n, const double* dA,
                                       magma_int_t ldda, double* hB, magma_int_t ldb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kAsync}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_cgetmatrix_async(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                       magma_int_t ldda, magmaFloatComplex* hB, magma_int_t ldb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kAsync}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_zgetmatrix_async(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
                                       magma_int_t ldda, magmaDoubleComplex* hB, magma_int_t ldb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kAsync}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_igetmatrix_async(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                       magma_int_t ldda, magma_int_t* hB, magma_int_t ldb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::to_host, kAsync}, m, n, dA, ldda, hB, ldb, queue);
}

extern "C" void magma_copymatrix(magma_int_t m, magma_int_t n, magma_int_t elemSize, const void* dA,
                                 magma_int_t ldda, void* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kWait}, m, n, elemSize, dA, ldda, dB, lddb,
                  queue);
}

extern "C" void magma_scopymatrix(magma_int_t m, magma_int_t n, const float* dA, magma_int_t ldda,
                                  float* dB, magma_int_t lddb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kWait}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_dcopymatrix(magma_int_t m, magma_int_t n, const double* dA, magma_int_t ldda,
                                  double* dB, magma_int_t lddb, magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kWait}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_ccopymatrix(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                  magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                  magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kWait}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_zcopymatrix(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
                                  magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                  magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kWait}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_icopymatrix(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                  magma_int_t ldda, magma_int_t* dB, magma_int_t lddb,
                                  magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kWait}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_copymatrix_async(magma_int_t m, magma_int_t n, magma_int_t elemSize,
                                       const void* dA, magma_int_t ldda, void* dB, magma_int_t lddb,
                                       magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kAsync}, m, n, elemSize, dA, ldda, dB, lddb,
                  queue);
}

extern "C" void magma_scopymatrix_async(magma_int_t m, magma_int_t n, const float* dA,
                                        magma_int_t ldda, float* dB, magma_int_t lddb,
                                        magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kAsync}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_dcopymatrix_async(magma_int_t m, magma_int_t n, const double* dA,
                                        magma_int_t ldda, double* dB, magma_int_t lddb,
                                        magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kAsync}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_ccopymatrix_async(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                        magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                        magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kAsync}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_zcopymatrix_async(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                        magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kAsync}, m, n, dA, ldda, dB, lddb, queue);
}

extern "C" void magma_icopymatrix_async(magma_int_t m, magma_int_t n, const magma_int_t* dA,
                                        magma_int_t ldda, magma_int_t* dB, magma_int_t lddb,
                                        magma_queue_t queue) {
  transfer_matrix({__func__, Direction::on_device, kAsync}, m, n, dA, ldda, dB, lddb, queue);
}
