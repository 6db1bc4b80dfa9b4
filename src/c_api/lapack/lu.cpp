#include <magma_lu.h>

#include "c_api/lapack/lu_calls.hpp"
#include "c_api/scalars.hpp"

using namespace gabbro;

extern "C" magma_int_t magma_get_sgetrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kLuBlock;
}
extern "C" magma_int_t magma_get_dgetrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kLuBlock;
}
extern "C" magma_int_t magma_get_cgetrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kLuBlock;
}
extern "C" magma_int_t magma_get_zgetrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kLuBlock;
}

extern "C" magma_int_t magma_get_sgetri_nb(magma_int_t /*n*/) { return kInverseBlock; }
extern "C" magma_int_t magma_get_dgetri_nb(magma_int_t /*n*/) { return kInverseBlock; }
extern "C" magma_int_t magma_get_cgetri_nb(magma_int_t /*n*/) { return kInverseBlock; }
extern "C" magma_int_t magma_get_zgetri_nb(magma_int_t /*n*/) { return kInverseBlock; }

extern "C" magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
                                    magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::host, m, n, A, lda, ipiv, info);
}

extern "C" magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
                                    magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::host, m, n, A, lda, ipiv, info);
}

extern "C" magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A,
                                    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::host, m, n, inner(A), lda, ipiv, info);
}

extern "C" magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
                                    magma_int_t lda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::host, m, n, inner(A), lda, ipiv, info);
}

extern "C" magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
                                        magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, dA, ldda, ipiv, info);
}

extern "C" magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
                                        magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, dA, ldda, ipiv, info);
}

extern "C" magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                        magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, inner(dA), ldda, ipiv, info);
}

extern "C" magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                        magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, inner(dA), ldda, ipiv, info);
}

extern "C" magma_int_t magma_sgetrf_native(magma_int_t m, magma_int_t n, float* dA,
                                           magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, dA, ldda, ipiv, info);
}

extern "C" magma_int_t magma_dgetrf_native(magma_int_t m, magma_int_t n, double* dA,
                                           magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, dA, ldda, ipiv, info);
}

extern "C" magma_int_t magma_cgetrf_native(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                           magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, inner(dA), ldda, ipiv, info);
}

extern "C" magma_int_t magma_zgetrf_native(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                           magma_int_t ldda, magma_int_t* ipiv, magma_int_t* info) {
  return getrf(__func__, Memory::device, m, n, inner(dA), ldda, ipiv, info);
}

extern "C" magma_int_t magma_sgetrf_nopiv(magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
                                          magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::host, m, n, A, lda, info);
}

extern "C" magma_int_t magma_dgetrf_nopiv(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
                                          magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::host, m, n, A, lda, info);
}

extern "C" magma_int_t magma_cgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex* A,
                                          magma_int_t lda, magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::host, m, n, inner(A), lda, info);
}

extern "C" magma_int_t magma_zgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
                                          magma_int_t lda, magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::host, m, n, inner(A), lda, info);
}

extern "C" magma_int_t magma_sgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, float* dA,
                                              magma_int_t ldda, magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::device, m, n, dA, ldda, info);
}

extern "C" magma_int_t magma_dgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, double* dA,
                                              magma_int_t ldda, magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::device, m, n, dA, ldda, info);
}

extern "C" magma_int_t magma_cgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                              magma_int_t ldda, magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::device, m, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_zgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                              magma_int_t ldda, magma_int_t* info) {
  return getrf_nopiv(__func__, Memory::device, m, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                        float* dA, magma_int_t ldda, magma_int_t* ipiv, float* dB,
                                        magma_int_t lddb, magma_int_t* info) {
  return getrs(__func__, trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
}

extern "C" magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                        double* dA, magma_int_t ldda, magma_int_t* ipiv, double* dB,
                                        magma_int_t lddb, magma_int_t* info) {
  return getrs(__func__, trans, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
}

extern "C" magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                        magmaFloatComplex* dA, magma_int_t ldda, magma_int_t* ipiv,
                                        magmaFloatComplex* dB, magma_int_t lddb,
                                        magma_int_t* info) {
  return getrs(__func__, trans, n, nrhs, inner(dA), ldda, ipiv, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                        magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv,
                                        magmaDoubleComplex* dB, magma_int_t lddb,
                                        magma_int_t* info) {
  return getrs(__func__, trans, n, nrhs, inner(dA), ldda, ipiv, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, float* A, magma_int_t lda,
                                   magma_int_t* ipiv, float* B, magma_int_t ldb,
                                   magma_int_t* info) {
  return gesv(__func__, Memory::host, n, nrhs, A, lda, ipiv, B, ldb, info);
}

extern "C" magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, double* A, magma_int_t lda,
                                   magma_int_t* ipiv, double* B, magma_int_t ldb,
                                   magma_int_t* info) {
  return gesv(__func__, Memory::host, n, nrhs, A, lda, ipiv, B, ldb, info);
}

extern "C" magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* A,
                                   magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex* B,
                                   magma_int_t ldb, magma_int_t* info) {
  return gesv(__func__, Memory::host, n, nrhs, inner(A), lda, ipiv, inner(B), ldb, info);
}

extern "C" magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* A,
                                   magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex* B,
                                   magma_int_t ldb, magma_int_t* info) {
  return gesv(__func__, Memory::host, n, nrhs, inner(A), lda, ipiv, inner(B), ldb, info);
}

extern "C" magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, float* dA, magma_int_t ldda,
                                       magma_int_t* ipiv, float* dB, magma_int_t lddb,
                                       magma_int_t* info) {
  return gesv(__func__, Memory::device, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
}

extern "C" magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, double* dA,
                                       magma_int_t ldda, magma_int_t* ipiv, double* dB,
                                       magma_int_t lddb, magma_int_t* info) {
  return gesv(__func__, Memory::device, n, nrhs, dA, ldda, ipiv, dB, lddb, info);
}

extern "C" magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex* dA,
                                       magma_int_t ldda, magma_int_t* ipiv, magmaFloatComplex* dB,
                                       magma_int_t lddb, magma_int_t* info) {
  return gesv(__func__, Memory::device, n, nrhs, inner(dA), ldda, ipiv, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex* dA,
                                       magma_int_t ldda, magma_int_t* ipiv, magmaDoubleComplex* dB,
                                       magma_int_t lddb, magma_int_t* info) {
  return gesv(__func__, Memory::device, n, nrhs, inner(dA), ldda, ipiv, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_sgetri_gpu(magma_int_t n, float* dA, magma_int_t ldda,
                                        magma_int_t* ipiv, float* dwork, magma_int_t lwork,
                                        magma_int_t* info) {
  return getri(__func__, n, dA, ldda, ipiv, dwork, lwork, info);
}

extern "C" magma_int_t magma_dgetri_gpu(magma_int_t n, double* dA, magma_int_t ldda,
                                        magma_int_t* ipiv, double* dwork, magma_int_t lwork,
                                        magma_int_t* info) {
  return getri(__func__, n, dA, ldda, ipiv, dwork, lwork, info);
}

extern "C" magma_int_t magma_cgetri_gpu(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
                                        magma_int_t* ipiv, magmaFloatComplex* dwork,
                                        magma_int_t lwork, magma_int_t* info) {
  return getri(__func__, n, inner(dA), ldda, ipiv, inner(dwork), lwork, info);
}

extern "C" magma_int_t magma_zgetri_gpu(magma_int_t n, magmaDoubleComplex* dA, magma_int_t ldda,
                                        magma_int_t* ipiv, magmaDoubleComplex* dwork,
                                        magma_int_t lwork, magma_int_t* info) {
  return getri(__func__, n, inner(dA), ldda, ipiv, inner(dwork), lwork, info);
}
