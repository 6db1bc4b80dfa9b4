#include <magmablas_level2.h>

#include "c_api/blas/run.hpp"
#include "check/triangular.hpp"

using namespace gabbro;

extern "C" void magma_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const float* dA, magma_int_t ldda, float* dx,
                            magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<float>,
      TriangularAction::multiply, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magma_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const double* dA, magma_int_t ldda, double* dx,
                            magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<double>,
      TriangularAction::multiply, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magma_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
                            magmaFloatComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<ComplexFloat>,
      TriangularAction::multiply, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magma_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
                            magmaDoubleComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<ComplexDouble>,
      TriangularAction::multiply, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_strmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const float* dA, magma_int_t ldda, float* dx,
                                magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<float>, TriangularAction::multiply,
      uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_dtrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const double* dA, magma_int_t ldda, double* dx,
                                magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<double>, TriangularAction::multiply,
      uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_ctrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
                                magmaFloatComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<ComplexFloat>,
      TriangularAction::multiply, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_ztrmv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
                                magmaDoubleComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<ComplexDouble>,
      TriangularAction::multiply, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magma_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const float* dA, magma_int_t ldda, float* dx,
                            magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<float>, TriangularAction::solve,
      uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magma_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const double* dA, magma_int_t ldda, double* dx,
                            magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<double>,
      TriangularAction::solve, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magma_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
                            magmaFloatComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<ComplexFloat>,
      TriangularAction::solve, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magma_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                            magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
                            magmaDoubleComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular_vector<ComplexDouble>,
      TriangularAction::solve, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_strsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const float* dA, magma_int_t ldda, float* dx,
                                magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<float>, TriangularAction::solve,
      uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_dtrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const double* dA, magma_int_t ldda, double* dx,
                                magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<double>, TriangularAction::solve,
      uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_ctrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const magmaFloatComplex* dA, magma_int_t ldda,
                                magmaFloatComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<ComplexFloat>,
      TriangularAction::solve, uplo, trans, diag, n, dA, ldda, dx, incx);
}

extern "C" void magmablas_ztrsv(magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                magma_int_t n, const magmaDoubleComplex* dA, magma_int_t ldda,
                                magmaDoubleComplex* dx, magma_int_t incx, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular_vector<ComplexDouble>,
      TriangularAction::solve, uplo, trans, diag, n, dA, ldda, dx, incx);
}
