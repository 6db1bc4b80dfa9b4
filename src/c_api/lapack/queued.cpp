#include <gabbro_lapack.h>

#include "c_api/lapack/queued_calls.hpp"
#include "c_api/scalars.hpp"

using namespace gabbro;

extern "C" magma_int_t gabbro_sgetrf(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
                                     magma_int_t* dipiv, magma_int_t* dinfo, magma_queue_t queue) {
  return getrf_queued(__func__, m, n, dA, ldda, dipiv, dinfo, queue);
}

extern "C" magma_int_t gabbro_dgetrf(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
                                     magma_int_t* dipiv, magma_int_t* dinfo, magma_queue_t queue) {
  return getrf_queued(__func__, m, n, dA, ldda, dipiv, dinfo, queue);
}

extern "C" magma_int_t gabbro_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                     magma_int_t ldda, magma_int_t* dipiv, magma_int_t* dinfo,
                                     magma_queue_t queue) {
  return getrf_queued(__func__, m, n, inner(dA), ldda, dipiv, dinfo, queue);
}

extern "C" magma_int_t gabbro_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                     magma_int_t ldda, magma_int_t* dipiv, magma_int_t* dinfo,
                                     magma_queue_t queue) {
  return getrf_queued(__func__, m, n, inner(dA), ldda, dipiv, dinfo, queue);
}

extern "C" magma_int_t gabbro_sgetrs(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                     const float* dA, magma_int_t ldda, const magma_int_t* dipiv,
                                     float* dB, magma_int_t lddb, magma_queue_t queue) {
  return getrs_queued(__func__, trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue);
}

extern "C" magma_int_t gabbro_dgetrs(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                     const double* dA, magma_int_t ldda, const magma_int_t* dipiv,
                                     double* dB, magma_int_t lddb, magma_queue_t queue) {
  return getrs_queued(__func__, trans, n, nrhs, dA, ldda, dipiv, dB, lddb, queue);
}

extern "C" magma_int_t gabbro_cgetrs(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                     const magmaFloatComplex* dA, magma_int_t ldda,
                                     const magma_int_t* dipiv, magmaFloatComplex* dB,
                                     magma_int_t lddb, magma_queue_t queue) {
  return getrs_queued(__func__, trans, n, nrhs, inner(dA), ldda, dipiv, inner(dB), lddb, queue);
}

extern "C" magma_int_t gabbro_zgetrs(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                     const magmaDoubleComplex* dA, magma_int_t ldda,
                                     const magma_int_t* dipiv, magmaDoubleComplex* dB,
                                     magma_int_t lddb, magma_queue_t queue) {
  return getrs_queued(__func__, trans, n, nrhs, inner(dA), ldda, dipiv, inner(dB), lddb, queue);
}

extern "C" magma_int_t gabbro_spotrf(magma_uplo_t uplo, magma_int_t n, float* dA, magma_int_t ldda,
                                     magma_int_t* dinfo, magma_queue_t queue) {
  return potrf_queued(__func__, uplo, n, dA, ldda, dinfo, queue);
}

extern "C" magma_int_t gabbro_dpotrf(magma_uplo_t uplo, magma_int_t n, double* dA, magma_int_t ldda,
                                     magma_int_t* dinfo, magma_queue_t queue) {
  return potrf_queued(__func__, uplo, n, dA, ldda, dinfo, queue);
}

extern "C" magma_int_t gabbro_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex* dA,
                                     magma_int_t ldda, magma_int_t* dinfo, magma_queue_t queue) {
  return potrf_queued(__func__, uplo, n, inner(dA), ldda, dinfo, queue);
}

extern "C" magma_int_t gabbro_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex* dA,
                                     magma_int_t ldda, magma_int_t* dinfo, magma_queue_t queue) {
  return potrf_queued(__func__, uplo, n, inner(dA), ldda, dinfo, queue);
}

extern "C" magma_int_t gabbro_spotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                     const float* dA, magma_int_t ldda, float* dB, magma_int_t lddb,
                                     magma_queue_t queue) {
  return potrs_queued(__func__, uplo, n, nrhs, dA, ldda, dB, lddb, queue);
}

extern "C" magma_int_t gabbro_dpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                     const double* dA, magma_int_t ldda, double* dB,
                                     magma_int_t lddb, magma_queue_t queue) {
  return potrs_queued(__func__, uplo, n, nrhs, dA, ldda, dB, lddb, queue);
}

extern "C" magma_int_t gabbro_cpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                     const magmaFloatComplex* dA, magma_int_t ldda,
                                     magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
  return potrs_queued(__func__, uplo, n, nrhs, inner(dA), ldda, inner(dB), lddb, queue);
}

extern "C" magma_int_t gabbro_zpotrs(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                     const magmaDoubleComplex* dA, magma_int_t ldda,
                                     magmaDoubleComplex* dB, magma_int_t lddb,
                                     magma_queue_t queue) {
  return potrs_queued(__func__, uplo, n, nrhs, inner(dA), ldda, inner(dB), lddb, queue);
}

extern "C" magma_int_t gabbro_sgeqrf(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
                                     float* dtau, magma_queue_t queue) {
  return geqrf_queued(__func__, m, n, dA, ldda, dtau, queue);
}

extern "C" magma_int_t gabbro_dgeqrf(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
                                     double* dtau, magma_queue_t queue) {
  return geqrf_queued(__func__, m, n, dA, ldda, dtau, queue);
}

extern "C" magma_int_t gabbro_cgeqrf(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                     magma_int_t ldda, magmaFloatComplex* dtau,
                                     magma_queue_t queue) {
  return geqrf_queued(__func__, m, n, inner(dA), ldda, inner(dtau), queue);
}

extern "C" magma_int_t gabbro_zgeqrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                     magma_int_t ldda, magmaDoubleComplex* dtau,
                                     magma_queue_t queue) {
  return geqrf_queued(__func__, m, n, inner(dA), ldda, inner(dtau), queue);
}
