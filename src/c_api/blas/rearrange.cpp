#include "check/rearrange.hpp"

#include <magmablas_auxiliary.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

extern "C" void magmablas_stranspose(magma_int_t m, magma_int_t n, const float* dA,
                                     magma_int_t ldda, float* dAT, magma_int_t lddat,
                                     magma_queue_t queue) {
  run(__func__, queue, checked_transpose<float>, MagmaTrans, m, n, dA, ldda, dAT, lddat);
}

extern "C" void magmablas_dtranspose(magma_int_t m, magma_int_t n, const double* dA,
                                     magma_int_t ldda, double* dAT, magma_int_t lddat,
                                     magma_queue_t queue) {
  run(__func__, queue, checked_transpose<double>, MagmaTrans, m, n, dA, ldda, dAT, lddat);
}

extern "C" void magmablas_ctranspose(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                     magma_int_t ldda, magmaFloatComplex* dAT, magma_int_t lddat,
                                     magma_queue_t queue) {
  run(__func__, queue, checked_transpose<ComplexFloat>, MagmaTrans, m, n, dA, ldda, dAT, lddat);
}

extern "C" void magmablas_ztranspose(magma_int_t m, magma_int_t n, const magmaDoubleComplex* dA,
                                     magma_int_t ldda, magmaDoubleComplex* dAT, magma_int_t lddat,
                                     magma_queue_t queue) {
  run(__func__, queue, checked_transpose<ComplexDouble>, MagmaTrans, m, n, dA, ldda, dAT, lddat);
}

extern "C" void magmablas_ctranspose_conj(magma_int_t m, magma_int_t n, const magmaFloatComplex* dA,
                                          magma_int_t ldda, magmaFloatComplex* dAT,
                                          magma_int_t lddat, magma_queue_t queue) {
  run(__func__, queue, checked_transpose<ComplexFloat>, MagmaConjTrans, m, n, dA, ldda, dAT, lddat);
}

extern "C" void magmablas_ztranspose_conj(magma_int_t m, magma_int_t n,
                                          const magmaDoubleComplex* dA, magma_int_t ldda,
                                          magmaDoubleComplex* dAT, magma_int_t lddat,
                                          magma_queue_t queue) {
  run(__func__, queue, checked_transpose<ComplexDouble>, MagmaConjTrans, m, n, dA, ldda, dAT,
      lddat);
}

extern "C" void magmablas_stranspose_inplace(magma_int_t n, float* dA, magma_int_t ldda,
                                             magma_queue_t queue) {
  run(__func__, queue, checked_transpose_in_place<float>, MagmaTrans, n, dA, ldda);
}

extern "C" void magmablas_dtranspose_inplace(magma_int_t n, double* dA, magma_int_t ldda,
                                             magma_queue_t queue) {
  run(__func__, queue, checked_transpose_in_place<double>, MagmaTrans, n, dA, ldda);
}

extern "C" void magmablas_ctranspose_inplace(magma_int_t n, magmaFloatComplex* dA, magma_int_t ldda,
                                             magma_queue_t queue) {
  run(__func__, queue, checked_transpose_in_place<ComplexFloat>, MagmaTrans, n, dA, ldda);
}

extern "C" void magmablas_ztranspose_inplace(magma_int_t n, magmaDoubleComplex* dA,
                                             magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_transpose_in_place<ComplexDouble>, MagmaTrans, n, dA, ldda);
}

extern "C" void magmablas_ctranspose_conj_inplace(magma_int_t n, magmaFloatComplex* dA,
                                                  magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_transpose_in_place<ComplexFloat>, MagmaConjTrans, n, dA, ldda);
}

extern "C" void magmablas_ztranspose_conj_inplace(magma_int_t n, magmaDoubleComplex* dA,
                                                  magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_transpose_in_place<ComplexDouble>, MagmaConjTrans, n, dA, ldda);
}

extern "C" void magmablas_ssymmetrize(magma_uplo_t uplo, magma_int_t m, float* dA, magma_int_t ldda,
                                      magma_queue_t queue) {
  run(__func__, queue, checked_symmetrize<float>, uplo, m, dA, ldda);
}

extern "C" void magmablas_dsymmetrize(magma_uplo_t uplo, magma_int_t m, double* dA,
                                      magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_symmetrize<double>, uplo, m, dA, ldda);
}

extern "C" void magmablas_csymmetrize(magma_uplo_t uplo, magma_int_t m, magmaFloatComplex* dA,
                                      magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_symmetrize<ComplexFloat>, uplo, m, dA, ldda);
}

extern "C" void magmablas_zsymmetrize(magma_uplo_t uplo, magma_int_t m, magmaDoubleComplex* dA,
                                      magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_symmetrize<ComplexDouble>, uplo, m, dA, ldda);
}

extern "C" void magmablas_slaswp(magma_int_t n, float* dAT, magma_int_t ldda, magma_int_t k1,
                                 magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                                 magma_queue_t queue) {
  run(__func__, queue, checked_laswp<float>, n, dAT, ldda, k1, k2, ipiv, inci);
}

extern "C" void magmablas_dlaswp(magma_int_t n, double* dAT, magma_int_t ldda, magma_int_t k1,
                                 magma_int_t k2, const magma_int_t* ipiv, magma_int_t inci,
                                 magma_queue_t queue) {
  run(__func__, queue, checked_laswp<double>, n, dAT, ldda, k1, k2, ipiv, inci);
}

extern "C" void magmablas_claswp(magma_int_t n, magmaFloatComplex* dAT, magma_int_t ldda,
                                 magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv,
                                 magma_int_t inci, magma_queue_t queue) {
  run(__func__, queue, checked_laswp<ComplexFloat>, n, dAT, ldda, k1, k2, ipiv, inci);
}

extern "C" void magmablas_zlaswp(magma_int_t n, magmaDoubleComplex* dAT, magma_int_t ldda,
                                 magma_int_t k1, magma_int_t k2, const magma_int_t* ipiv,
                                 magma_int_t inci, magma_queue_t queue) {
  run(__func__, queue, checked_laswp<ComplexDouble>, n, dAT, ldda, k1, k2, ipiv, inci);
}
