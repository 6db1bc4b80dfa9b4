#pragma once

#include <tuple>
#include <utility>

#include "check/arguments.hpp"
#include "core/half_gemm.hpp"

namespace gabbro {

// Checks the arguments that all gemm routines share, and returns the ops of A and B. Pointers that
// the routine will not use may be null.
template <class Scalar>
std::pair<Op, Op> check_gemm_arguments(magma_trans_t trans_a, magma_trans_t trans_b, Index m,
                                       Index n, Index k, Scalar alpha, const void* a, Index lda,
                                       const void* b, Index ldb, Scalar beta, const void* c,
                                       Index ldc) {
  const Op op_a = checked_op({1, "transA"}, trans_a);
  const Op op_b = checked_op({2, "transB"}, trans_b);
  require_at_least({3, "m"}, m, 0);
  require_at_least({4, "n"}, n, 0);
  require_at_least({5, "k"}, k, 0);
  require_leading_dimension({8, "ldda"}, lda, op_a.transpose ? k : m);
  require_leading_dimension({10, "lddb"}, ldb, op_b.transpose ? n : k);
  require_leading_dimension({13, "lddc"}, ldc, m);
  if (m > 0 && n > 0) {
    const bool multiplies = k > 0 && alpha != Scalar(0);
    if (multiplies) require_pointer({7, "dA"}, a);
    if (multiplies) require_pointer({9, "dB"}, b);
    if (multiplies || beta != Scalar(1)) require_pointer({12, "dC"}, c);
  }
  return {op_a, op_b};
}

// The problem that the arguments of magma_Xgemm describe.
template <class T>
Gemm<T> checked_gemm(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n, Index k,
                     T alpha, const T* a, Index lda, const T* b, Index ldb, T beta, T* c,
                     Index ldc) {
  Gemm<T> problem;
  std::tie(problem.op_a, problem.op_b) =
      check_gemm_arguments(trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  problem.m = m;
  problem.n = n;
  problem.k = k;
  problem.alpha = alpha;
  problem.beta = beta;
  problem.a = {a, lda};
  problem.b = {b, ldb};
  problem.c = {c, ldc};
  return problem;
}

// Likewise for magma_hgemm and magma_hgemmx.
template <class Result>
HalfGemm<Result> checked_half_gemm(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n,
                                   Index k, float alpha, const Half* a, Index lda, const Half* b,
                                   Index ldb, float beta, Result* c, Index ldc) {
  const auto [op_a, op_b] =
      check_gemm_arguments(trans_a, trans_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
  return {.k = k,
          .alpha = alpha,
          .beta = beta,
          .transpose_a = op_a.transpose,
          .transpose_b = op_b.transpose,
          .a = {a, op_a.transpose ? k : m, op_a.transpose ? m : k, lda},
          .b = {b, op_b.transpose ? n : k, op_b.transpose ? k : n, ldb},
          .c = {c, m, n, ldc}};
}

}  // namespace gabbro
