// The problems that the arguments of the gemm routines describe.
#pragma once

#include <utility>

#include "check/operands.hpp"
#include "core/gemm.hpp"
#include "core/half_gemm.hpp"

namespace gabbro {

inline constexpr ProductParameters kGemmParameters{
    {7, "dA", "ldda"}, {9, "dB", "lddb"}, {12, "dC", "lddc"}};
inline constexpr ProductParameters kGemmArrayParameters{
    {7, "dA_array", "ldda"}, {9, "dB_array", "lddb"}, {12, "dC_array", "lddc"}, 14};

// Checks the arguments that all gemm routines of one size share, and returns the ops of A and B.
template <class Scalar, class Factor, class Result>
std::pair<Op, Op> check_gemm_arguments(const ProductParameters& parameters, magma_trans_t trans_a,
                                       magma_trans_t trans_b, Index m, Index n, Index k,
                                       Scalar alpha, Operand<Factor> a, Operand<Factor> b,
                                       Scalar beta, Operand<Result> c, Index count) {
  const Op op_a = checked_op({1, "transA"}, trans_a);
  const Op op_b = checked_op({2, "transB"}, trans_b);
  require_at_least({3, "m"}, m, 0);
  require_at_least({4, "n"}, n, 0);
  require_at_least({5, "k"}, k, 0);
  require_leading_dimension(parameters.a.ld(), a.ld, op_a.transpose ? k : m);
  require_leading_dimension(parameters.b.ld(), b.ld, op_b.transpose ? n : k);
  require_leading_dimension(parameters.c.ld(), c.ld, m);
  require_count(parameters.count_position, count);
  if (m > 0 && n > 0 && count > 0) require_product_operands(parameters, k, alpha, a, b, beta, c);
  return {op_a, op_b};
}

template <class T>
Gemm<T> checked_gemm_items(const ProductParameters& parameters, magma_trans_t trans_a,
                           magma_trans_t trans_b, Index m, Index n, Index k, T alpha,
                           Operand<const T> a, Operand<const T> b, T beta, Operand<T> c,
                           Index count) {
  const auto [op_a, op_b] =
      check_gemm_arguments(parameters, trans_a, trans_b, m, n, k, alpha, a, b, beta, c, count);
  return {m, n, k, alpha, beta, op_a, op_b, a, b, c, Region::full, {count}};
}

template <class T>
Gemm<T> checked_gemm(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n, Index k,
                     T alpha, const T* a, Index lda, const T* b, Index ldb, T beta, T* c,
                     Index ldc) {
  return checked_gemm_items<T>(kGemmParameters, trans_a, trans_b, m, n, k, alpha, {a, lda},
                               {b, ldb}, beta, {c, ldc}, 1);
}

template <class T>
Gemm<T> checked_gemm_batched(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n,
                             Index k, T alpha, const T* const* a, Index lda, const T* const* b,
                             Index ldb, T beta, T* const* c, Index ldc, Index count) {
  return checked_gemm_items(kGemmArrayParameters, trans_a, trans_b, m, n, k, alpha,
                            array_operand(a, lda), array_operand(b, ldb), beta,
                            array_operand(c, ldc), count);
}

template <class T>
Gemm<T> checked_gemm_strided(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n,
                             Index k, T alpha, const T* a, Index lda, Index stride_a, const T* b,
                             Index ldb, Index stride_b, T beta, T* c, Index ldc, Index stride_c,
                             Index count) {
  const Gemm<T> problem = checked_gemm_items<T>(
      {{7, "dA", "ldda"}, {10, "dB", "lddb"}, {14, "dC", "lddc"}, 17}, trans_a, trans_b, m, n, k,
      alpha, {a, lda, stride_a}, {b, ldb, stride_b}, beta, {c, ldc, stride_c}, count);
  if (m > 0 && n > 0) require_result_stride({16, "strideC"}, stride_c, count);
  return problem;
}

template <class Result>
HalfGemm<Result> checked_half_gemm(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n,
                                   Index k, float alpha, const Half* a, Index lda, const Half* b,
                                   Index ldb, float beta, Result* c, Index ldc) {
  const auto [op_a, op_b] = check_gemm_arguments<float, const Half, Result>(
      kGemmParameters, trans_a, trans_b, m, n, k, alpha, {a, lda}, {b, ldb}, beta, {c, ldc}, 1);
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
