#include <magmablas_level3.h>

#include "c_api/blas/run.hpp"
#include "check/symmetric.hpp"

using namespace gabbro;

extern "C" void magma_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                            float alpha, const float* dA, magma_int_t ldda, const float* dB,
                            magma_int_t lddb, float beta, float* dC, magma_int_t lddc,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symm<float>, Symmetry::symmetric, side, uplo, m,
      n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                            double alpha, const double* dA, magma_int_t ldda, const double* dB,
                            magma_int_t lddb, double beta, double* dC, magma_int_t lddc,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symm<double>, Symmetry::symmetric, side, uplo, m,
      n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                            magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                            const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta,
                            magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symm<ComplexFloat>, Symmetry::symmetric, side,
      uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                            magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
                            magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symm<ComplexDouble>, Symmetry::symmetric, side,
      uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                            magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                            const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta,
                            magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symm<ComplexFloat>, Symmetry::hermitian, side,
      uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                            magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
                            magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_symm<ComplexDouble>, Symmetry::hermitian, side,
      uplo, m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_ssymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                float alpha, const float* dA, magma_int_t ldda, const float* dB,
                                magma_int_t lddb, float beta, float* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_symm<float>, Symmetry::symmetric, side, uplo, m, n,
      alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_dsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                double alpha, const double* dA, magma_int_t ldda, const double* dB,
                                magma_int_t lddb, double beta, double* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_symm<double>, Symmetry::symmetric, side, uplo, m, n,
      alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_csymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, const magmaFloatComplex* dB, magma_int_t lddb,
                                magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_symm<ComplexFloat>, Symmetry::symmetric, side, uplo,
      m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_zsymm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
                                magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_symm<ComplexDouble>, Symmetry::symmetric, side, uplo,
      m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_chemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, const magmaFloatComplex* dB, magma_int_t lddb,
                                magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_symm<ComplexFloat>, Symmetry::hermitian, side, uplo,
      m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_zhemm(magma_side_t side, magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                                magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
                                magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_symm<ComplexDouble>, Symmetry::hermitian, side, uplo,
      m, n, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}
