#include <magma_batched_lapack.h>

#include "c_api/lapack/batched_calls.hpp"
#include "c_api/scalars.hpp"

using namespace gabbro;

extern "C" magma_int_t magma_sgetrf_batched(magma_int_t m, magma_int_t n, float** dA_array,
                                            magma_int_t ldda, magma_int_t** ipiv_array,
                                            magma_int_t* info_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return getrf_batched(__func__, m, n, dA_array, ldda, ipiv_array, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_dgetrf_batched(magma_int_t m, magma_int_t n, double** dA_array,
                                            magma_int_t ldda, magma_int_t** ipiv_array,
                                            magma_int_t* info_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return getrf_batched(__func__, m, n, dA_array, ldda, ipiv_array, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n,
                                            magmaFloatComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** ipiv_array, magma_int_t* info_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return getrf_batched(__func__, m, n, inner(dA_array), ldda, ipiv_array, info_array, batchCount,
                       queue);
}

extern "C" magma_int_t magma_zgetrf_batched(magma_int_t m, magma_int_t n,
                                            magmaDoubleComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** ipiv_array, magma_int_t* info_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return getrf_batched(__func__, m, n, inner(dA_array), ldda, ipiv_array, info_array, batchCount,
                       queue);
}

extern "C" magma_int_t magma_sgetrf_nopiv_batched(magma_int_t m, magma_int_t n, float** dA_array,
                                                  magma_int_t ldda, magma_int_t* info_array,
                                                  magma_int_t batchCount, magma_queue_t queue) {
  return getrf_nopiv_batched(__func__, m, n, dA_array, ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_dgetrf_nopiv_batched(magma_int_t m, magma_int_t n, double** dA_array,
                                                  magma_int_t ldda, magma_int_t* info_array,
                                                  magma_int_t batchCount, magma_queue_t queue) {
  return getrf_nopiv_batched(__func__, m, n, dA_array, ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n,
                                                  magmaFloatComplex** dA_array, magma_int_t ldda,
                                                  magma_int_t* info_array, magma_int_t batchCount,
                                                  magma_queue_t queue) {
  return getrf_nopiv_batched(__func__, m, n, inner(dA_array), ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_zgetrf_nopiv_batched(magma_int_t m, magma_int_t n,
                                                  magmaDoubleComplex** dA_array, magma_int_t ldda,
                                                  magma_int_t* info_array, magma_int_t batchCount,
                                                  magma_queue_t queue) {
  return getrf_nopiv_batched(__func__, m, n, inner(dA_array), ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_sgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                            float** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, float** dB_array,
                                            magma_int_t lddb, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return getrs_batched(__func__, trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
                       batchCount, queue);
}

extern "C" magma_int_t magma_dgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                            double** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, double** dB_array,
                                            magma_int_t lddb, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return getrs_batched(__func__, trans, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb,
                       batchCount, queue);
}

extern "C" magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                            magmaFloatComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, magmaFloatComplex** dB_array,
                                            magma_int_t lddb, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return getrs_batched(__func__, trans, n, nrhs, inner(dA_array), ldda, dipiv_array,
                       inner(dB_array), lddb, batchCount, queue);
}

extern "C" magma_int_t magma_zgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                            magmaDoubleComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array,
                                            magmaDoubleComplex** dB_array, magma_int_t lddb,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return getrs_batched(__func__, trans, n, nrhs, inner(dA_array), ldda, dipiv_array,
                       inner(dB_array), lddb, batchCount, queue);
}

extern "C" magma_int_t magma_sgesv_batched(magma_int_t n, magma_int_t nrhs, float** dA_array,
                                           magma_int_t ldda, magma_int_t** dipiv_array,
                                           float** dB_array, magma_int_t lddb,
                                           magma_int_t* dinfo_array, magma_int_t batchCount,
                                           magma_queue_t queue) {
  return gesv_batched(__func__, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, dinfo_array,
                      batchCount, queue);
}

extern "C" magma_int_t magma_dgesv_batched(magma_int_t n, magma_int_t nrhs, double** dA_array,
                                           magma_int_t ldda, magma_int_t** dipiv_array,
                                           double** dB_array, magma_int_t lddb,
                                           magma_int_t* dinfo_array, magma_int_t batchCount,
                                           magma_queue_t queue) {
  return gesv_batched(__func__, n, nrhs, dA_array, ldda, dipiv_array, dB_array, lddb, dinfo_array,
                      batchCount, queue);
}

extern "C" magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs,
                                           magmaFloatComplex** dA_array, magma_int_t ldda,
                                           magma_int_t** dipiv_array, magmaFloatComplex** dB_array,
                                           magma_int_t lddb, magma_int_t* dinfo_array,
                                           magma_int_t batchCount, magma_queue_t queue) {
  return gesv_batched(__func__, n, nrhs, inner(dA_array), ldda, dipiv_array, inner(dB_array), lddb,
                      dinfo_array, batchCount, queue);
}

extern "C" magma_int_t magma_zgesv_batched(magma_int_t n, magma_int_t nrhs,
                                           magmaDoubleComplex** dA_array, magma_int_t ldda,
                                           magma_int_t** dipiv_array, magmaDoubleComplex** dB_array,
                                           magma_int_t lddb, magma_int_t* dinfo_array,
                                           magma_int_t batchCount, magma_queue_t queue) {
  return gesv_batched(__func__, n, nrhs, inner(dA_array), ldda, dipiv_array, inner(dB_array), lddb,
                      dinfo_array, batchCount, queue);
}

extern "C" magma_int_t magma_sgetri_outofplace_batched(magma_int_t n, float** dA_array,
                                                       magma_int_t ldda, magma_int_t** dipiv_array,
                                                       float** dinvA_array, magma_int_t lddia,
                                                       magma_int_t* info_array,
                                                       magma_int_t batchCount,
                                                       magma_queue_t queue) {
  return getri_batched(__func__, n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array,
                       batchCount, queue);
}

extern "C" magma_int_t magma_dgetri_outofplace_batched(magma_int_t n, double** dA_array,
                                                       magma_int_t ldda, magma_int_t** dipiv_array,
                                                       double** dinvA_array, magma_int_t lddia,
                                                       magma_int_t* info_array,
                                                       magma_int_t batchCount,
                                                       magma_queue_t queue) {
  return getri_batched(__func__, n, dA_array, ldda, dipiv_array, dinvA_array, lddia, info_array,
                       batchCount, queue);
}

extern "C" magma_int_t magma_cgetri_outofplace_batched(magma_int_t n, magmaFloatComplex** dA_array,
                                                       magma_int_t ldda, magma_int_t** dipiv_array,
                                                       magmaFloatComplex** dinvA_array,
                                                       magma_int_t lddia, magma_int_t* info_array,
                                                       magma_int_t batchCount,
                                                       magma_queue_t queue) {
  return getri_batched(__func__, n, inner(dA_array), ldda, dipiv_array, inner(dinvA_array), lddia,
                       info_array, batchCount, queue);
}

extern "C" magma_int_t magma_zgetri_outofplace_batched(magma_int_t n, magmaDoubleComplex** dA_array,
                                                       magma_int_t ldda, magma_int_t** dipiv_array,
                                                       magmaDoubleComplex** dinvA_array,
                                                       magma_int_t lddia, magma_int_t* info_array,
                                                       magma_int_t batchCount,
                                                       magma_queue_t queue) {
  return getri_batched(__func__, n, inner(dA_array), ldda, dipiv_array, inner(dinvA_array), lddia,
                       info_array, batchCount, queue);
}

extern "C" magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, float** dA_array,
                                            magma_int_t ldda, magma_int_t* info_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return potrf_batched(__func__, uplo, n, dA_array, ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, double** dA_array,
                                            magma_int_t ldda, magma_int_t* info_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return potrf_batched(__func__, uplo, n, dA_array, ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n,
                                            magmaFloatComplex** dA_array, magma_int_t ldda,
                                            magma_int_t* info_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return potrf_batched(__func__, uplo, n, inner(dA_array), ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n,
                                            magmaDoubleComplex** dA_array, magma_int_t ldda,
                                            magma_int_t* info_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return potrf_batched(__func__, uplo, n, inner(dA_array), ldda, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_spotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                            float** dA_array, magma_int_t ldda, float** dB_array,
                                            magma_int_t lddb, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return potrs_batched(__func__, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

extern "C" magma_int_t magma_dpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                            double** dA_array, magma_int_t ldda, double** dB_array,
                                            magma_int_t lddb, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return potrs_batched(__func__, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, batchCount, queue);
}

extern "C" magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                            magmaFloatComplex** dA_array, magma_int_t ldda,
                                            magmaFloatComplex** dB_array, magma_int_t lddb,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return potrs_batched(__func__, uplo, n, nrhs, inner(dA_array), ldda, inner(dB_array), lddb,
                       batchCount, queue);
}

extern "C" magma_int_t magma_zpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                            magmaDoubleComplex** dA_array, magma_int_t ldda,
                                            magmaDoubleComplex** dB_array, magma_int_t lddb,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return potrs_batched(__func__, uplo, n, nrhs, inner(dA_array), ldda, inner(dB_array), lddb,
                       batchCount, queue);
}

extern "C" magma_int_t magma_sposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                           float** dA_array, magma_int_t ldda, float** dB_array,
                                           magma_int_t lddb, magma_int_t* dinfo_array,
                                           magma_int_t batchCount, magma_queue_t queue) {
  return posv_batched(__func__, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, dinfo_array,
                      batchCount, queue);
}

extern "C" magma_int_t magma_dposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                           double** dA_array, magma_int_t ldda, double** dB_array,
                                           magma_int_t lddb, magma_int_t* dinfo_array,
                                           magma_int_t batchCount, magma_queue_t queue) {
  return posv_batched(__func__, uplo, n, nrhs, dA_array, ldda, dB_array, lddb, dinfo_array,
                      batchCount, queue);
}

extern "C" magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                           magmaFloatComplex** dA_array, magma_int_t ldda,
                                           magmaFloatComplex** dB_array, magma_int_t lddb,
                                           magma_int_t* dinfo_array, magma_int_t batchCount,
                                           magma_queue_t queue) {
  return posv_batched(__func__, uplo, n, nrhs, inner(dA_array), ldda, inner(dB_array), lddb,
                      dinfo_array, batchCount, queue);
}

extern "C" magma_int_t magma_zposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                           magmaDoubleComplex** dA_array, magma_int_t ldda,
                                           magmaDoubleComplex** dB_array, magma_int_t lddb,
                                           magma_int_t* dinfo_array, magma_int_t batchCount,
                                           magma_queue_t queue) {
  return posv_batched(__func__, uplo, n, nrhs, inner(dA_array), ldda, inner(dB_array), lddb,
                      dinfo_array, batchCount, queue);
}

extern "C" magma_int_t magma_sgeqrf_batched(magma_int_t m, magma_int_t n, float** dA_array,
                                            magma_int_t ldda, float** dtau_array,
                                            magma_int_t* info_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return geqrf_batched(__func__, m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_dgeqrf_batched(magma_int_t m, magma_int_t n, double** dA_array,
                                            magma_int_t ldda, double** dtau_array,
                                            magma_int_t* info_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return geqrf_batched(__func__, m, n, dA_array, ldda, dtau_array, info_array, batchCount, queue);
}

extern "C" magma_int_t magma_cgeqrf_batched(magma_int_t m, magma_int_t n,
                                            magmaFloatComplex** dA_array, magma_int_t ldda,
                                            magmaFloatComplex** dtau_array, magma_int_t* info_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  return geqrf_batched(__func__, m, n, inner(dA_array), ldda, inner(dtau_array), info_array,
                       batchCount, queue);
}

extern "C" magma_int_t magma_zgeqrf_batched(magma_int_t m, magma_int_t n,
                                            magmaDoubleComplex** dA_array, magma_int_t ldda,
                                            magmaDoubleComplex** dtau_array,
                                            magma_int_t* info_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  return geqrf_batched(__func__, m, n, inner(dA_array), ldda, inner(dtau_array), info_array,
                       batchCount, queue);
}
