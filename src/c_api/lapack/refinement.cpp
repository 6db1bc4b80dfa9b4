#include <magma_refinement.h>

#include "c_api/lapack/refinement_calls.hpp"
#include "c_api/scalars.hpp"

using namespace gabbro;

extern "C" magma_int_t magma_dsgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                        double* dA, magma_int_t ldda, magma_int_t* ipiv,
                                        magma_int_t* dipiv, double* dB, magma_int_t lddb,
                                        double* dX, magma_int_t lddx, double* dworkd, float* dworks,
                                        magma_int_t* iter, magma_int_t* info) {
  return refined_gesv(__func__, trans, n, nrhs, dA, ldda, ipiv, dipiv, dB, lddb, dX, lddx, dworkd,
                      dworks, iter, info);
}

extern "C" magma_int_t magma_zcgesv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                        magmaDoubleComplex* dA, magma_int_t ldda, magma_int_t* ipiv,
                                        magma_int_t* dipiv, magmaDoubleComplex* dB,
                                        magma_int_t lddb, magmaDoubleComplex* dX, magma_int_t lddx,
                                        magmaDoubleComplex* dworkd, magmaFloatComplex* dworks,
                                        magma_int_t* iter, magma_int_t* info) {
  return refined_gesv(__func__, trans, n, nrhs, inner(dA), ldda, ipiv, dipiv, inner(dB), lddb,
                      inner(dX), lddx, inner(dworkd), inner(dworks), iter, info);
}

extern "C" magma_int_t magma_dsposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        double* dA, magma_int_t ldda, double* dB, magma_int_t lddb,
                                        double* dX, magma_int_t lddx, double* dworkd, float* dworks,
                                        magma_int_t* iter, magma_int_t* info) {
  return refined_posv(__func__, uplo, n, nrhs, dA, ldda, dB, lddb, dX, lddx, dworkd, dworks, iter,
                      info);
}

extern "C" magma_int_t magma_zcposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magmaDoubleComplex* dB, magma_int_t lddb,
                                        magmaDoubleComplex* dX, magma_int_t lddx,
                                        magmaDoubleComplex* dworkd, magmaFloatComplex* dworks,
                                        magma_int_t* iter, magma_int_t* info) {
  return refined_posv(__func__, uplo, n, nrhs, inner(dA), ldda, inner(dB), lddb, inner(dX), lddx,
                      inner(dworkd), inner(dworks), iter, info);
}
