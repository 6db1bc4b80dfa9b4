#include <magma_qr.h>

#include "c_api/lapack/qr_calls.hpp"
#include "c_api/scalars.hpp"

using namespace gabbro;

extern "C" magma_int_t magma_get_sgeqrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kQrBlock;
}
extern "C" magma_int_t magma_get_dgeqrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kQrBlock;
}
extern "C" magma_int_t magma_get_cgeqrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kQrBlock;
}
extern "C" magma_int_t magma_get_zgeqrf_nb(magma_int_t /*m*/, magma_int_t /*n*/) {
  return kQrBlock;
}

extern "C" magma_int_t magma_sgeqrf(magma_int_t m, magma_int_t n, float* A, magma_int_t lda,
                                    float* tau, float* work, magma_int_t lwork, magma_int_t* info) {
  return geqrf(__func__, m, n, A, lda, tau, work, lwork, info);
}

extern "C" magma_int_t magma_dgeqrf(magma_int_t m, magma_int_t n, double* A, magma_int_t lda,
                                    double* tau, double* work, magma_int_t lwork,
                                    magma_int_t* info) {
  return geqrf(__func__, m, n, A, lda, tau, work, lwork, info);
}

extern "C" magma_int_t magma_cgeqrf(magma_int_t m, magma_int_t n, magmaFloatComplex* A,
                                    magma_int_t lda, magmaFloatComplex* tau,
                                    magmaFloatComplex* work, magma_int_t lwork, magma_int_t* info) {
  return geqrf(__func__, m, n, inner(A), lda, inner(tau), inner(work), lwork, info);
}

extern "C" magma_int_t magma_zgeqrf(magma_int_t m, magma_int_t n, magmaDoubleComplex* A,
                                    magma_int_t lda, magmaDoubleComplex* tau,
                                    magmaDoubleComplex* work, magma_int_t lwork,
                                    magma_int_t* info) {
  return geqrf(__func__, m, n, inner(A), lda, inner(tau), inner(work), lwork, info);
}

extern "C" magma_int_t magma_sgeqrf2_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
                                         float* tau, magma_int_t* info) {
  return geqrf2(__func__, m, n, dA, ldda, tau, info);
}

extern "C" magma_int_t magma_dgeqrf2_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
                                         double* tau, magma_int_t* info) {
  return geqrf2(__func__, m, n, dA, ldda, tau, info);
}

extern "C" magma_int_t magma_cgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                         magma_int_t ldda, magmaFloatComplex* tau,
                                         magma_int_t* info) {
  return geqrf2(__func__, m, n, inner(dA), ldda, inner(tau), info);
}

extern "C" magma_int_t magma_zgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                         magma_int_t ldda, magmaDoubleComplex* tau,
                                         magma_int_t* info) {
  return geqrf2(__func__, m, n, inner(dA), ldda, inner(tau), info);
}

extern "C" magma_int_t magma_sgeqrf_gpu(magma_int_t m, magma_int_t n, float* dA, magma_int_t ldda,
                                        float* tau, float* dT, magma_int_t* info) {
  return geqrf_split(__func__, m, n, dA, ldda, tau, dT, info);
}

extern "C" magma_int_t magma_dgeqrf_gpu(magma_int_t m, magma_int_t n, double* dA, magma_int_t ldda,
                                        double* tau, double* dT, magma_int_t* info) {
  return geqrf_split(__func__, m, n, dA, ldda, tau, dT, info);
}

extern "C" magma_int_t magma_cgeqrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex* dA,
                                        magma_int_t ldda, magmaFloatComplex* tau,
                                        magmaFloatComplex* dT, magma_int_t* info) {
  return geqrf_split(__func__, m, n, inner(dA), ldda, inner(tau), inner(dT), info);
}

extern "C" magma_int_t magma_zgeqrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex* dA,
                                        magma_int_t ldda, magmaDoubleComplex* tau,
                                        magmaDoubleComplex* dT, magma_int_t* info) {
  return geqrf_split(__func__, m, n, inner(dA), ldda, inner(tau), inner(dT), info);
}

extern "C" magma_int_t magma_sgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                                        const float* dA, magma_int_t ldda, const float* tau,
                                        float* dT, float* dB, magma_int_t lddb, float* hwork,
                                        magma_int_t lwork, magma_int_t* info) {
  return geqrs(__func__, m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
}

extern "C" magma_int_t magma_dgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                                        const double* dA, magma_int_t ldda, const double* tau,
                                        double* dT, double* dB, magma_int_t lddb, double* hwork,
                                        magma_int_t lwork, magma_int_t* info) {
  return geqrs(__func__, m, n, nrhs, dA, ldda, tau, dT, dB, lddb, hwork, lwork, info);
}

extern "C" magma_int_t magma_cgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                                        const magmaFloatComplex* dA, magma_int_t ldda,
                                        const magmaFloatComplex* tau, magmaFloatComplex* dT,
                                        magmaFloatComplex* dB, magma_int_t lddb,
                                        magmaFloatComplex* hwork, magma_int_t lwork,
                                        magma_int_t* info) {
  return geqrs(__func__, m, n, nrhs, inner(dA), ldda, inner(tau), inner(dT), inner(dB), lddb,
               inner(hwork), lwork, info);
}

extern "C" magma_int_t magma_zgeqrs_gpu(magma_int_t m, magma_int_t n, magma_int_t nrhs,
                                        const magmaDoubleComplex* dA, magma_int_t ldda,
                                        const magmaDoubleComplex* tau, magmaDoubleComplex* dT,
                                        magmaDoubleComplex* dB, magma_int_t lddb,
                                        magmaDoubleComplex* hwork, magma_int_t lwork,
                                        magma_int_t* info) {
  return geqrs(__func__, m, n, nrhs, inner(dA), ldda, inner(tau), inner(dT), inner(dB), lddb,
               inner(hwork), lwork, info);
}

extern "C" magma_int_t magma_sorgqr(magma_int_t m, magma_int_t n, magma_int_t k, float* A,
                                    magma_int_t lda, float* tau, float* /*dT*/, magma_int_t /*nb*/,
                                    magma_int_t* info) {
  return orgqr(__func__, Memory::host, m, n, k, A, lda, tau, info);
}

extern "C" magma_int_t magma_dorgqr(magma_int_t m, magma_int_t n, magma_int_t k, double* A,
                                    magma_int_t lda, double* tau, double* /*dT*/,
                                    magma_int_t /*nb*/, magma_int_t* info) {
  return orgqr(__func__, Memory::host, m, n, k, A, lda, tau, info);
}

extern "C" magma_int_t magma_cungqr(magma_int_t m, magma_int_t n, magma_int_t k,
                                    magmaFloatComplex* A, magma_int_t lda, magmaFloatComplex* tau,
                                    magmaFloatComplex* /*dT*/, magma_int_t /*nb*/,
                                    magma_int_t* info) {
  return orgqr(__func__, Memory::host, m, n, k, inner(A), lda, inner(tau), info);
}

extern "C" magma_int_t magma_zungqr(magma_int_t m, magma_int_t n, magma_int_t k,
                                    magmaDoubleComplex* A, magma_int_t lda, magmaDoubleComplex* tau,
                                    magmaDoubleComplex* /*dT*/, magma_int_t /*nb*/,
                                    magma_int_t* info) {
  return orgqr(__func__, Memory::host, m, n, k, inner(A), lda, inner(tau), info);
}

extern "C" magma_int_t magma_sorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, float* dA,
                                        magma_int_t ldda, float* tau, float* /*dT*/,
                                        magma_int_t /*nb*/, magma_int_t* info) {
  return orgqr(__func__, Memory::device, m, n, k, dA, ldda, tau, info);
}

extern "C" magma_int_t magma_dorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, double* dA,
                                        magma_int_t ldda, double* tau, double* /*dT*/,
                                        magma_int_t /*nb*/, magma_int_t* info) {
  return orgqr(__func__, Memory::device, m, n, k, dA, ldda, tau, info);
}

extern "C" magma_int_t magma_cungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k,
                                        magmaFloatComplex* dA, magma_int_t ldda,
                                        magmaFloatComplex* tau, magmaFloatComplex* /*dT*/,
                                        magma_int_t /*nb*/, magma_int_t* info) {
  return orgqr(__func__, Memory::device, m, n, k, inner(dA), ldda, inner(tau), info);
}

extern "C" magma_int_t magma_zungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k,
                                        magmaDoubleComplex* dA, magma_int_t ldda,
                                        magmaDoubleComplex* tau, magmaDoubleComplex* /*dT*/,
                                        magma_int_t /*nb*/, magma_int_t* info) {
  return orgqr(__func__, Memory::device, m, n, k, inner(dA), ldda, inner(tau), info);
}

extern "C" magma_int_t magma_sormqr(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                    magma_int_t n, magma_int_t k, float* A, magma_int_t lda,
                                    float* tau, float* C, magma_int_t ldc, float* work,
                                    magma_int_t lwork, magma_int_t* info) {
  return ormqr(__func__, Memory::host, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork,
               info);
}

extern "C" magma_int_t magma_dormqr(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                    magma_int_t n, magma_int_t k, double* A, magma_int_t lda,
                                    double* tau, double* C, magma_int_t ldc, double* work,
                                    magma_int_t lwork, magma_int_t* info) {
  return ormqr(__func__, Memory::host, side, trans, m, n, k, A, lda, tau, C, ldc, work, lwork,
               info);
}

extern "C" magma_int_t magma_cunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                    magma_int_t n, magma_int_t k, magmaFloatComplex* A,
                                    magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* C,
                                    magma_int_t ldc, magmaFloatComplex* work, magma_int_t lwork,
                                    magma_int_t* info) {
  return ormqr(__func__, Memory::host, side, trans, m, n, k, inner(A), lda, inner(tau), inner(C),
               ldc, inner(work), lwork, info);
}

extern "C" magma_int_t magma_zunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                    magma_int_t n, magma_int_t k, magmaDoubleComplex* A,
                                    magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* C,
                                    magma_int_t ldc, magmaDoubleComplex* work, magma_int_t lwork,
                                    magma_int_t* info) {
  return ormqr(__func__, Memory::host, side, trans, m, n, k, inner(A), lda, inner(tau), inner(C),
               ldc, inner(work), lwork, info);
}

extern "C" magma_int_t magma_sormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                        magma_int_t n, magma_int_t k, const float* dA,
                                        magma_int_t ldda, const float* tau, float* dC,
                                        magma_int_t lddc, float* hwork, magma_int_t lwork,
                                        float* /*dT*/, magma_int_t /*nb*/, magma_int_t* info) {
  return ormqr(__func__, Memory::device, side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork,
               lwork, info);
}

extern "C" magma_int_t magma_dormqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                        magma_int_t n, magma_int_t k, const double* dA,
                                        magma_int_t ldda, const double* tau, double* dC,
                                        magma_int_t lddc, double* hwork, magma_int_t lwork,
                                        double* /*dT*/, magma_int_t /*nb*/, magma_int_t* info) {
  return ormqr(__func__, Memory::device, side, trans, m, n, k, dA, ldda, tau, dC, lddc, hwork,
               lwork, info);
}

extern "C" magma_int_t magma_cunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                        magma_int_t n, magma_int_t k, const magmaFloatComplex* dA,
                                        magma_int_t ldda, const magmaFloatComplex* tau,
                                        magmaFloatComplex* dC, magma_int_t lddc,
                                        magmaFloatComplex* hwork, magma_int_t lwork,
                                        magmaFloatComplex* /*dT*/, magma_int_t /*nb*/,
                                        magma_int_t* info) {
  return ormqr(__func__, Memory::device, side, trans, m, n, k, inner(dA), ldda, inner(tau),
               inner(dC), lddc, inner(hwork), lwork, info);
}

extern "C" magma_int_t magma_zunmqr_gpu(magma_side_t side, magma_trans_t trans, magma_int_t m,
                                        magma_int_t n, magma_int_t k, const magmaDoubleComplex* dA,
                                        magma_int_t ldda, const magmaDoubleComplex* tau,
                                        magmaDoubleComplex* dC, magma_int_t lddc,
                                        magmaDoubleComplex* hwork, magma_int_t lwork,
                                        magmaDoubleComplex* /*dT*/, magma_int_t /*nb*/,
                                        magma_int_t* info) {
  return ormqr(__func__, Memory::device, side, trans, m, n, k, inner(dA), ldda, inner(tau),
               inner(dC), lddc, inner(hwork), lwork, info);
}

extern "C" magma_int_t magma_sgels(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                   magma_int_t nrhs, float* A, magma_int_t lda, float* B,
                                   magma_int_t ldb, float* hwork, magma_int_t lwork,
                                   magma_int_t* info) {
  return gels(__func__, Memory::host, trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info);
}

extern "C" magma_int_t magma_dgels(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                   magma_int_t nrhs, double* A, magma_int_t lda, double* B,
                                   magma_int_t ldb, double* hwork, magma_int_t lwork,
                                   magma_int_t* info) {
  return gels(__func__, Memory::host, trans, m, n, nrhs, A, lda, B, ldb, hwork, lwork, info);
}

extern "C" magma_int_t magma_cgels(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                   magma_int_t nrhs, magmaFloatComplex* A, magma_int_t lda,
                                   magmaFloatComplex* B, magma_int_t ldb, magmaFloatComplex* hwork,
                                   magma_int_t lwork, magma_int_t* info) {
  return gels(__func__, Memory::host, trans, m, n, nrhs, inner(A), lda, inner(B), ldb, inner(hwork),
              lwork, info);
}

extern "C" magma_int_t magma_zgels(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                   magma_int_t nrhs, magmaDoubleComplex* A, magma_int_t lda,
                                   magmaDoubleComplex* B, magma_int_t ldb,
                                   magmaDoubleComplex* hwork, magma_int_t lwork,
                                   magma_int_t* info) {
  return gels(__func__, Memory::host, trans, m, n, nrhs, inner(A), lda, inner(B), ldb, inner(hwork),
              lwork, info);
}

extern "C" magma_int_t magma_sgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                       magma_int_t nrhs, float* dA, magma_int_t ldda, float* dB,
                                       magma_int_t lddb, float* hwork, magma_int_t lwork,
                                       magma_int_t* info) {
  return gels(__func__, Memory::device, trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
}

extern "C" magma_int_t magma_dgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                       magma_int_t nrhs, double* dA, magma_int_t ldda, double* dB,
                                       magma_int_t lddb, double* hwork, magma_int_t lwork,
                                       magma_int_t* info) {
  return gels(__func__, Memory::device, trans, m, n, nrhs, dA, ldda, dB, lddb, hwork, lwork, info);
}

extern "C" magma_int_t magma_cgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                       magma_int_t nrhs, magmaFloatComplex* dA, magma_int_t ldda,
                                       magmaFloatComplex* dB, magma_int_t lddb,
                                       magmaFloatComplex* hwork, magma_int_t lwork,
                                       magma_int_t* info) {
  return gels(__func__, Memory::device, trans, m, n, nrhs, inner(dA), ldda, inner(dB), lddb,
              inner(hwork), lwork, info);
}

extern "C" magma_int_t magma_zgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                       magma_int_t nrhs, magmaDoubleComplex* dA, magma_int_t ldda,
                                       magmaDoubleComplex* dB, magma_int_t lddb,
                                       magmaDoubleComplex* hwork, magma_int_t lwork,
                                       magma_int_t* info) {
  return gels(__func__, Memory::device, trans, m, n, nrhs, inner(dA), ldda, inner(dB), lddb,
              inner(hwork), lwork, info);
}
