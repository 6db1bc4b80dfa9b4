#include "check/entrywise.hpp"

#include <magmablas_auxiliary.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

extern "C" void magmablas_slacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const float* dA,
                                 magma_int_t ldda, float* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  run(__func__, queue, checked_lacpy<float>, uplo, m, n, dA, ldda, dB, lddb);
}

extern "C" void magmablas_dlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n, const double* dA,
                                 magma_int_t ldda, double* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  run(__func__, queue, checked_lacpy<double>, uplo, m, n, dA, ldda, dB, lddb);
}

extern "C" void magmablas_clacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                 const magmaFloatComplex* dA, magma_int_t ldda,
                                 magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
  run(__func__, queue, checked_lacpy<ComplexFloat>, uplo, m, n, dA, ldda, dB, lddb);
}

extern "C" void magmablas_zlacpy(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                 const magmaDoubleComplex* dA, magma_int_t ldda,
                                 magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue) {
  run(__func__, queue, checked_lacpy<ComplexDouble>, uplo, m, n, dA, ldda, dB, lddb);
}

extern "C" void magmablas_slaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, float offdiag,
                                 float diag, float* dA, magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_laset<float>, uplo, m, n, offdiag, diag, dA, ldda);
}

extern "C" void magmablas_dlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n, double offdiag,
                                 double diag, double* dA, magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_laset<double>, uplo, m, n, offdiag, diag, dA, ldda);
}

extern "C" void magmablas_claset(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                 magmaFloatComplex offdiag, magmaFloatComplex diag,
                                 magmaFloatComplex* dA, magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_laset<ComplexFloat>, uplo, m, n, offdiag, diag, dA, ldda);
}

extern "C" void magmablas_zlaset(magma_uplo_t uplo, magma_int_t m, magma_int_t n,
                                 magmaDoubleComplex offdiag, magmaDoubleComplex diag,
                                 magmaDoubleComplex* dA, magma_int_t ldda, magma_queue_t queue) {
  run(__func__, queue, checked_laset<ComplexDouble>, uplo, m, n, offdiag, diag, dA, ldda);
}

extern "C" void magmablas_slascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom,
                                 float cto, magma_int_t m, magma_int_t n, float* dA,
                                 magma_int_t ldda, magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {11, "info"}, info, checked_lascl<float>, type, kl, ku, cfrom, cto,
                m, n, dA, ldda);
}

extern "C" void magmablas_dlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom,
                                 double cto, magma_int_t m, magma_int_t n, double* dA,
                                 magma_int_t ldda, magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {11, "info"}, info, checked_lascl<double>, type, kl, ku, cfrom,
                cto, m, n, dA, ldda);
}

extern "C" void magmablas_clascl(magma_type_t type, magma_int_t kl, magma_int_t ku, float cfrom,
                                 float cto, magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                 magma_int_t ldda, magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {11, "info"}, info, checked_lascl<ComplexFloat>, type, kl, ku,
                cfrom, cto, m, n, dA, ldda);
}

extern "C" void magmablas_zlascl(magma_type_t type, magma_int_t kl, magma_int_t ku, double cfrom,
                                 double cto, magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                 magma_int_t ldda, magma_queue_t queue, magma_int_t* info) {
  run_with_info(__func__, queue, {11, "info"}, info, checked_lascl<ComplexDouble>, type, kl, ku,
                cfrom, cto, m, n, dA, ldda);
}

extern "C" void magmablas_sgeadd(magma_int_t m, magma_int_t n, float alpha, const float* dA,
                                 magma_int_t ldda, float* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  run(__func__, queue, checked_geadd<float>, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_dgeadd(magma_int_t m, magma_int_t n, double alpha, const double* dA,
                                 magma_int_t ldda, double* dB, magma_int_t lddb,
                                 magma_queue_t queue) {
  run(__func__, queue, checked_geadd<double>, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_cgeadd(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                                 const magmaFloatComplex* dA, magma_int_t ldda,
                                 magmaFloatComplex* dB, magma_int_t lddb, magma_queue_t queue) {
  run(__func__, queue, checked_geadd<ComplexFloat>, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_zgeadd(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                                 const magmaDoubleComplex* dA, magma_int_t ldda,
                                 magmaDoubleComplex* dB, magma_int_t lddb, magma_queue_t queue) {
  run(__func__, queue, checked_geadd<ComplexDouble>, m, n, alpha, dA, ldda, dB, lddb);
}

extern "C" void magmablas_sgeadd2(magma_int_t m, magma_int_t n, float alpha, const float* dA,
                                  magma_int_t ldda, float beta, float* dB, magma_int_t lddb,
                                  magma_queue_t queue) {
  run(__func__, queue, checked_geadd2<float>, m, n, alpha, dA, ldda, beta, dB, lddb);
}

extern "C" void magmablas_dgeadd2(magma_int_t m, magma_int_t n, double alpha, const double* dA,
                                  magma_int_t ldda, double beta, double* dB, magma_int_t lddb,
                                  magma_queue_t queue) {
  run(__func__, queue, checked_geadd2<double>, m, n, alpha, dA, ldda, beta, dB, lddb);
}

extern "C" void magmablas_cgeadd2(magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                                  const magmaFloatComplex* dA, magma_int_t ldda,
                                  magmaFloatComplex beta, magmaFloatComplex* dB, magma_int_t lddb,
                                  magma_queue_t queue) {
  run(__func__, queue, checked_geadd2<ComplexFloat>, m, n, alpha, dA, ldda, beta, dB, lddb);
}

extern "C" void magmablas_zgeadd2(magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                                  const magmaDoubleComplex* dA, magma_int_t ldda,
                                  magmaDoubleComplex beta, magmaDoubleComplex* dB, magma_int_t lddb,
                                  magma_queue_t queue) {
  run(__func__, queue, checked_geadd2<ComplexDouble>, m, n, alpha, dA, ldda, beta, dB, lddb);
}

extern "C" void magmablas_sgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, float alpha, const float* dA, magma_int_t ldda,
                                float beta, const float* dB, magma_int_t lddb, float* dC,
                                magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, checked_geam<float>, transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb,
      dC, lddc);
}

extern "C" void magmablas_dgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, double alpha, const double* dA, magma_int_t ldda,
                                double beta, const double* dB, magma_int_t lddb, double* dC,
                                magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, checked_geam<double>, transA, transB, m, n, alpha, dA, ldda, beta, dB, lddb,
      dC, lddc);
}

extern "C" void magmablas_cgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, magmaFloatComplex alpha, const magmaFloatComplex* dA,
                                magma_int_t ldda, magmaFloatComplex beta,
                                const magmaFloatComplex* dB, magma_int_t lddb,
                                magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, checked_geam<ComplexFloat>, transA, transB, m, n, alpha, dA, ldda, beta, dB,
      lddb, dC, lddc);
}

extern "C" void magmablas_zgeam(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, magmaDoubleComplex alpha,
                                const magmaDoubleComplex* dA, magma_int_t ldda,
                                magmaDoubleComplex beta, const magmaDoubleComplex* dB,
                                magma_int_t lddb, magmaDoubleComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, checked_geam<ComplexDouble>, transA, transB, m, n, alpha, dA, ldda, beta, dB,
      lddb, dC, lddc);
}
