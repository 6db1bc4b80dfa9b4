#include "check/gemm.hpp"

#include <magmablas_gemm.h>

#include "c_api/blas/run.hpp"

using namespace gabbro;

namespace {

template <class Result>
void half_gemm(const char* routine, magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n,
               Index k, Result alpha, const magmaHalf* a, Index lda, const magmaHalf* b, Index ldb,
               Result beta, Result* c, Index ldc, magma_queue_t queue) {
  guard(routine, queue, [&](Queue& q) {
    q.last_gemm_ran = false;
    const auto problem =
        checked_half_gemm(trans_a, trans_b, m, n, k, static_cast<float>(inner(alpha)), inner(a),
                          lda, inner(b), ldb, static_cast<float>(inner(beta)), inner(c), ldc);
    q.last_gemm_ran = blas::gemm(*q.stream, problem);
  });
}

}  // namespace

extern "C" void magma_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                            magma_int_t n, magma_int_t k, float alpha, const float* dA,
                            magma_int_t ldda, const float* dB, magma_int_t lddb, float beta,
                            float* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm<float>, transA, transB, m, n, k, alpha, dA,
      ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                            magma_int_t n, magma_int_t k, double alpha, const double* dA,
                            magma_int_t ldda, const double* dB, magma_int_t lddb, double beta,
                            double* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm<double>, transA, transB, m, n, k, alpha, dA,
      ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                            magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
                            const magmaFloatComplex* dA, magma_int_t ldda,
                            const magmaFloatComplex* dB, magma_int_t lddb, magmaFloatComplex beta,
                            magmaFloatComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm<ComplexFloat>, transA, transB, m, n, k,
      alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                            magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
                            const magmaDoubleComplex* dA, magma_int_t ldda,
                            const magmaDoubleComplex* dB, magma_int_t lddb, magmaDoubleComplex beta,
                            magmaDoubleComplex* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::fastest, checked_gemm<ComplexDouble>, transA, transB, m, n, k,
      alpha, dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_sgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, magma_int_t k, float alpha, const float* dA,
                                magma_int_t ldda, const float* dB, magma_int_t lddb, float beta,
                                float* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm<float>, transA, transB, m, n, k, alpha, dA, ldda,
      dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_dgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, magma_int_t k, double alpha, const double* dA,
                                magma_int_t ldda, const double* dB, magma_int_t lddb, double beta,
                                double* dC, magma_int_t lddc, magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm<double>, transA, transB, m, n, k, alpha, dA,
      ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_cgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, magma_int_t k, magmaFloatComplex alpha,
                                const magmaFloatComplex* dA, magma_int_t ldda,
                                const magmaFloatComplex* dB, magma_int_t lddb,
                                magmaFloatComplex beta, magmaFloatComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm<ComplexFloat>, transA, transB, m, n, k, alpha,
      dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magmablas_zgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                                magma_int_t n, magma_int_t k, magmaDoubleComplex alpha,
                                const magmaDoubleComplex* dA, magma_int_t ldda,
                                const magmaDoubleComplex* dB, magma_int_t lddb,
                                magmaDoubleComplex beta, magmaDoubleComplex* dC, magma_int_t lddc,
                                magma_queue_t queue) {
  run(__func__, queue, Provider::own, checked_gemm<ComplexDouble>, transA, transB, m, n, k, alpha,
      dA, ldda, dB, lddb, beta, dC, lddc);
}

extern "C" void magma_hgemm(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                            magma_int_t n, magma_int_t k, magmaHalf alpha, const magmaHalf* dA,
                            magma_int_t ldda, const magmaHalf* dB, magma_int_t lddb, magmaHalf beta,
                            magmaHalf* dC, magma_int_t lddc, magma_queue_t queue) {
  half_gemm(__func__, transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}

extern "C" void magma_hgemmx(magma_trans_t transA, magma_trans_t transB, magma_int_t m,
                             magma_int_t n, magma_int_t k, float alpha, const magmaHalf* dA,
                             magma_int_t ldda, const magmaHalf* dB, magma_int_t lddb, float beta,
                             float* dC, magma_int_t lddc, magma_queue_t queue) {
  half_gemm(__func__, transA, transB, m, n, k, alpha, dA, ldda, dB, lddb, beta, dC, lddc, queue);
}
