#include <magma_cholesky.h>

#include "c_api/lapack/cholesky_calls.hpp"
#include "c_api/scalars.hpp"

using namespace gabbro;

extern "C" magma_int_t magma_get_spotrf_nb(magma_int_t /*n*/) { return kCholeskyBlock; }
extern "C" magma_int_t magma_get_dpotrf_nb(magma_int_t /*n*/) { return kCholeskyBlock; }
extern "C" magma_int_t magma_get_cpotrf_nb(magma_int_t /*n*/) { return kCholeskyBlock; }
extern "C" magma_int_t magma_get_zpotrf_nb(magma_int_t /*n*/) { return kCholeskyBlock; }

extern "C" magma_int_t magma_spotrf(magma_uplo_t uplo, magma_int_t n, float* A, magma_int_t lda,
                                    magma_int_t* info) {
  return potrf(__func__, Memory::host, uplo, n, A, lda, info);
}

extern "C" magma_int_t magma_dpotrf(magma_uplo_t uplo, magma_int_t n, double* A, magma_int_t lda,
                                    magma_int_t* info) {
  return potrf(__func__, Memory::host, uplo, n, A, lda, info);
}

extern "C" magma_int_t magma_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* A,
                                    magma_int_t lda, magma_int_t* info) {
  return potrf(__func__, Memory::host, uplo, n, inner(A), lda, info);
}

extern "C" magma_int_t magma_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* A,
                                    magma_int_t lda, magma_int_t* info) {
  return potrf(__func__, Memory::host, uplo, n, inner(A), lda, info);
}

extern "C" magma_int_t magma_spotrf_gpu(magma_uplo_t uplo, magma_int_t n, float* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, dA, ldda, info);
}

extern "C" magma_int_t magma_dpotrf_gpu(magma_uplo_t uplo, magma_int_t n, double* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, dA, ldda, info);
}

extern "C" magma_int_t magma_cpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_zpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_spotrf_native(magma_uplo_t uplo, magma_int_t n, float* dA,
                                           magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, dA, ldda, info);
}

extern "C" magma_int_t magma_dpotrf_native(magma_uplo_t uplo, magma_int_t n, double* dA,
                                           magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, dA, ldda, info);
}

extern "C" magma_int_t magma_cpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
                                           magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_zpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
                                           magma_int_t ldda, magma_int_t* info) {
  return potrf(__func__, Memory::device, uplo, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_spotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        float* dA, magma_int_t ldda, float* dB, magma_int_t lddb,
                                        magma_int_t* info) {
  return potrs(__func__, uplo, n, nrhs, dA, ldda, dB, lddb, info);
}

extern "C" magma_int_t magma_dpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        double* dA, magma_int_t ldda, double* dB, magma_int_t lddb,
                                        magma_int_t* info) {
  return potrs(__func__, uplo, n, nrhs, dA, ldda, dB, lddb, info);
}

extern "C" magma_int_t magma_cpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        magmaFloatComplex* dA, magma_int_t ldda,
                                        magmaFloatComplex* dB, magma_int_t lddb,
                                        magma_int_t* info) {
  return potrs(__func__, uplo, n, nrhs, inner(dA), ldda, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_zpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magmaDoubleComplex* dB, magma_int_t lddb,
                                        magma_int_t* info) {
  return potrs(__func__, uplo, n, nrhs, inner(dA), ldda, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_sposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float* A,
                                   magma_int_t lda, float* B, magma_int_t ldb, magma_int_t* info) {
  return posv(__func__, Memory::host, uplo, n, nrhs, A, lda, B, ldb, info);
}

extern "C" magma_int_t magma_dposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double* A,
                                   magma_int_t lda, double* B, magma_int_t ldb, magma_int_t* info) {
  return posv(__func__, Memory::host, uplo, n, nrhs, A, lda, B, ldb, info);
}

extern "C" magma_int_t magma_cposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* B,
                                   magma_int_t ldb, magma_int_t* info) {
  return posv(__func__, Memory::host, uplo, n, nrhs, inner(A), lda, inner(B), ldb, info);
}

extern "C" magma_int_t magma_zposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* B,
                                   magma_int_t ldb, magma_int_t* info) {
  return posv(__func__, Memory::host, uplo, n, nrhs, inner(A), lda, inner(B), ldb, info);
}

extern "C" magma_int_t magma_sposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                       float* dA, magma_int_t ldda, float* dB, magma_int_t lddb,
                                       magma_int_t* info) {
  return posv(__func__, Memory::device, uplo, n, nrhs, dA, ldda, dB, lddb, info);
}

extern "C" magma_int_t magma_dposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                       double* dA, magma_int_t ldda, double* dB, magma_int_t lddb,
                                       magma_int_t* info) {
  return posv(__func__, Memory::device, uplo, n, nrhs, dA, ldda, dB, lddb, info);
}

extern "C" magma_int_t magma_cposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                       magmaFloatComplex* dA, magma_int_t ldda,
                                       magmaFloatComplex* dB, magma_int_t lddb, magma_int_t* info) {
  return posv(__func__, Memory::device, uplo, n, nrhs, inner(dA), ldda, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_zposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                       magmaDoubleComplex* dA, magma_int_t ldda,
                                       magmaDoubleComplex* dB, magma_int_t lddb,
                                       magma_int_t* info) {
  return posv(__func__, Memory::device, uplo, n, nrhs, inner(dA), ldda, inner(dB), lddb, info);
}

extern "C" magma_int_t magma_spotri_gpu(magma_uplo_t uplo, magma_int_t n, float* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potri(__func__, uplo, n, dA, ldda, info);
}

extern "C" magma_int_t magma_dpotri_gpu(magma_uplo_t uplo, magma_int_t n, double* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potri(__func__, uplo, n, dA, ldda, info);
}

extern "C" magma_int_t magma_cpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potri(__func__, uplo, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_zpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
                                        magma_int_t ldda, magma_int_t* info) {
  return potri(__func__, uplo, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_strtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
                                        float* dA, magma_int_t ldda, magma_int_t* info) {
  return trtri(__func__, uplo, diag, n, dA, ldda, info);
}

extern "C" magma_int_t magma_dtrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
                                        double* dA, magma_int_t ldda, magma_int_t* info) {
  return trtri(__func__, uplo, diag, n, dA, ldda, info);
}

extern "C" magma_int_t magma_ctrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
                                        magmaFloatComplex* dA, magma_int_t ldda,
                                        magma_int_t* info) {
  return trtri(__func__, uplo, diag, n, inner(dA), ldda, info);
}

extern "C" magma_int_t magma_ztrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magma_int_t* info) {
  return trtri(__func__, uplo, diag, n, inner(dA), ldda, info);
}
