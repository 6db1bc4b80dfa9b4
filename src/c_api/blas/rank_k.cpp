#include "check/rank_k.hpp"

#include <magmablas_level3.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

extern "C" void magma_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                            float alpha, const float* dA, magma_int_t ldda, float beta, float* dC,
                            magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk<float>, Symmetry::symmetric, uplo, trans, n,
      k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magma_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                            double alpha, const double* dA, magma_int_t ldda, double beta,
                            double* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk<double>, Symmetry::symmetric, uplo, trans, n,
      k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magma_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                            magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                            magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk<ComplexFloat>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magma_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                            magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                            magma_int_t ldda, magmaDoubleComplex beta, magmaDoubleComplex* dC,
                            magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk<ComplexDouble>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magmablas_ssyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                magma_int_t k, float alpha, const float* dA, magma_int_t ldda,
                                float beta, float* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk<float>, Symmetry::symmetric, uplo, trans, n, k,
      alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magmablas_dsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                magma_int_t k, double alpha, const double* dA, magma_int_t ldda,
                                double beta, double* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk<double>, Symmetry::symmetric, uplo, trans, n, k,
      alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magmablas_csyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, magmaFloatComplex beta, magmaFloatComplex* dC,
                                magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk<ComplexFloat>, Symmetry::symmetric, uplo, trans,
      n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magmablas_zsyrk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                magma_int_t k, magmaDoubleComplex alpha,
                                const magmaDoubleComplex* dA, magma_int_t ldda,
                                magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk<ComplexDouble>, Symmetry::symmetric, uplo, trans,
      n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magma_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                            float alpha, const magmaFloatComplex* dA, magma_int_t ldda, float beta,
                            magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk<ComplexFloat>, Symmetry::hermitian, uplo,
      trans, n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magma_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                            double alpha, const magmaDoubleComplex* dA, magma_int_t ldda,
                            double beta, magmaDoubleComplex* dC, magma_int_t lddc,
                            magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syrk<ComplexDouble>, Symmetry::hermitian, uplo,
      trans, n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magmablas_cherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                magma_int_t k, float alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, float beta, magmaFloatComplex* dC,
                                magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk<ComplexFloat>, Symmetry::hermitian, uplo, trans,
      n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magmablas_zherk(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                magma_int_t k, double alpha, const magmaDoubleComplex* dA,
                                magma_int_t ldda, double beta, magmaDoubleComplex* dC,
                                magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syrk<ComplexDouble>, Symmetry::hermitian, uplo, trans,
      n, k, alpha, dA, ldda, beta, dC, lddc);
}

extern "C" void magma_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                             float alpha, const float* dA, magma_int_t ldda, const float* dB,
                             magma_int_t lddb, float beta, float* dC, magma_int_t lddc,
                             magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2k<float>, Symmetry::symmetric, uplo, trans, n,
      k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                             double alpha, const double* dA, magma_int_t ldda, const double* dB,
                             magma_int_t lddb, double beta, double* dC, magma_int_t lddc,
                             magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2k<double>, Symmetry::symmetric, uplo, trans,
      n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                             magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                             const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta,
                             magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2k<ComplexFloat>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                             magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                             magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
                             magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                             magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2k<ComplexDouble>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_ssyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                 magma_int_t k, float alpha, const float* dA, magma_int_t ldda,
                                 const float* dB, magma_int_t lddb, float beta, float* dC,
                                 magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syr2k<float>, Symmetry::symmetric, uplo, trans, n, k,
      alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_dsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                 magma_int_t k, double alpha, const double* dA, magma_int_t ldda,
                                 const double* dB, magma_int_t lddb, double beta, double* dC,
                                 magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syr2k<double>, Symmetry::symmetric, uplo, trans, n, k,
      alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_csyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                 magma_int_t k, magmaFloatComplex alpha,
                                 const magmaFloatComplex* dA, magma_int_t ldda,
                                 const magmaFloatComplex* dB, magma_int_t lddb,
                                 magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
                                 magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syr2k<ComplexFloat>, Symmetry::symmetric, uplo, trans,
      n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_zsyr2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                 magma_int_t k, magmaDoubleComplex alpha,
                                 const magmaDoubleComplex* dA, magma_int_t ldda,
                                 const magmaDoubleComplex* dB, magma_int_t lddb,
                                 magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                 magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syr2k<ComplexDouble>, Symmetry::symmetric, uplo,
      trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                             magmaFloatComplex alpha, const magmaFloatComplex* dA, magma_int_t ldda,
                             const magmaFloatComplex* dB, magma_int_t lddb, float beta,
                             magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2k<ComplexFloat>, Symmetry::hermitian, uplo,
      trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n, magma_int_t k,
                             magmaDoubleComplex alpha, const magmaDoubleComplex* dA,
                             magma_int_t ldda, const magmaDoubleComplex* dB, magma_int_t lddb,
                             double beta, magmaDoubleComplex* dC, magma_int_t lddc,
                             magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_syr2k<ComplexDouble>, Symmetry::hermitian, uplo,
      trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_cher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                 magma_int_t k, magmaFloatComplex alpha,
                                 const magmaFloatComplex* dA, magma_int_t ldda,
                                 const magmaFloatComplex* dB, magma_int_t lddb, float beta,
                                 magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syr2k<ComplexFloat>, Symmetry::hermitian, uplo, trans,
      n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_zher2k(magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                                 magma_int_t k, magmaDoubleComplex alpha,
                                 const magmaDoubleComplex* dA, magma_int_t ldda,
                                 const magmaDoubleComplex* dB, magma_int_t lddb, double beta,
                                 magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_syr2k<ComplexDouble>, Symmetry::hermitian, uplo,
      trans, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}
