#include "check/norms.hpp"

#include <magmablas_auxiliary.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

namespace {

// As in MAGMA, a failure returns its status, which no norm can be.
template <class T, class... Parameters, class... Arguments>
RealOf<T> matrix_norm(const char* routine, magma_queue_t queue,
                      MatrixNorm<T> (*checked)(Parameters...), Arguments... arguments) {
  RealOf<T> result = 0;
  const magma_int_t status = guard(
      routine, queue, [&](Queue& q) { result = perform(q, Provider::own, checked, arguments...); });
  return status == MAGMA_SUCCESS ? result : static_cast<RealOf<T>>(status);
}

}  // namespace

extern "C" float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, const float* dA,
                                  magma_int_t ldda, float* dwork, magma_int_t lwork,
                                  magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lange<float>, norm, m, n, dA, ldda, dwork, lwork);
}

extern "C" double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                                   const double* dA, magma_int_t ldda, double* dwork,
                                   magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lange<double>, norm, m, n, dA, ldda, dwork, lwork);
}

extern "C" float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                                  const magmaFloatComplex* dA, magma_int_t ldda, float* dwork,
                                  magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lange<ComplexFloat>, norm, m, n, dA, ldda, dwork,
                     lwork);
}

extern "C" double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n,
                                   const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork,
                                   magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lange<ComplexDouble>, norm, m, n, dA, ldda, dwork,
                     lwork);
}

extern "C" float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                  const float* dA, magma_int_t ldda, float* dwork,
                                  magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lansy<float>, Symmetry::symmetric, norm, uplo, n, dA,
                     ldda, dwork, lwork);
}

extern "C" double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                   const double* dA, magma_int_t ldda, double* dwork,
                                   magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lansy<double>, Symmetry::symmetric, norm, uplo, n, dA,
                     ldda, dwork, lwork);
}

extern "C" float magmablas_clansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                  const magmaFloatComplex* dA, magma_int_t ldda, float* dwork,
                                  magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lansy<ComplexFloat>, Symmetry::symmetric, norm, uplo,
                     n, dA, ldda, dwork, lwork);
}

extern "C" double magmablas_zlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                   const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork,
                                   magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lansy<ComplexDouble>, Symmetry::symmetric, norm, uplo,
                     n, dA, ldda, dwork, lwork);
}

extern "C" float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                  const magmaFloatComplex* dA, magma_int_t ldda, float* dwork,
                                  magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lansy<ComplexFloat>, Symmetry::hermitian, norm, uplo,
                     n, dA, ldda, dwork, lwork);
}

extern "C" double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n,
                                   const magmaDoubleComplex* dA, magma_int_t ldda, double* dwork,
                                   magma_int_t lwork, magma_queue_t queue) {
  return matrix_norm(__func__, queue, checked_lansy<ComplexDouble>, Symmetry::hermitian, norm, uplo,
                     n, dA, ldda, dwork, lwork);
}
