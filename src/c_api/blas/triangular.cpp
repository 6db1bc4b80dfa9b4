#include "check/triangular.hpp"

#include <magmablas_level3.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

extern "C" void magma_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha,
                            const float* dA, magma_int_t ldda, float* dB, magma_int_t lddb,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<float>, TriangularAction::multiply,
      side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magma_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha,
                            const double* dA, magma_int_t ldda, double* dB, magma_int_t lddb,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<double>, TriangularAction::multiply,
      side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magma_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n,
                            magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                            magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<ComplexFloat>,
      TriangularAction::multiply, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magma_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n,
                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                            magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<ComplexDouble>,
      TriangularAction::multiply, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_strmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha,
                                const float* dA, magma_int_t ldda, float* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<float>, TriangularAction::multiply, side,
      uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_dtrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha,
                                const double* dA, magma_int_t ldda, double* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<double>, TriangularAction::multiply, side,
      uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_ctrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n,
                                magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<ComplexFloat>, TriangularAction::multiply,
      side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_ztrmm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n,
                                magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<ComplexDouble>, TriangularAction::multiply,
      side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magma_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha,
                            const float* dA, magma_int_t ldda, float* dB, magma_int_t lddb,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<float>, TriangularAction::solve, side,
      uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magma_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha,
                            const double* dA, magma_int_t ldda, double* dB, magma_int_t lddb,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<double>, TriangularAction::solve, side,
      uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magma_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n,
                            magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                            magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<ComplexFloat>, TriangularAction::solve,
      side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magma_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                            magma_diag_t diag, magma_int_t m, magma_int_t n,
                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                            magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_triangular<ComplexDouble>,
      TriangularAction::solve, side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_strsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n, float alpha,
                                const float* dA, magma_int_t ldda, float* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<float>, TriangularAction::solve, side,
      uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_dtrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n, double alpha,
                                const double* dA, magma_int_t ldda, double* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<double>, TriangularAction::solve, side,
      uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_ctrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n,
                                magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, magmaFloatComplex* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<ComplexFloat>, TriangularAction::solve,
      side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_ztrsm(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA,
                                magma_diag_t diag, magma_int_t m, magma_int_t n,
                                magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                magma_int_t ldda, magmaDoubleComplex* dB, magma_int_t lddb,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_triangular<ComplexDouble>, TriangularAction::solve,
      side, uplo, transA, diag, m, n, alpha, dA, ldda, dB, lddb);
}
