// The problems that the arguments of the vbatched routines describe.
#pragma once

#include "check/gemm.hpp"
#include "check/gemv.hpp"
#include "check/size_arrays.hpp"
#include "check/triangular.hpp"

namespace gabbro {

template <class T>
Gemm<T> checked_gemm_vbatched(Stream& stream, SizeChecks checks, Argument<magma_trans_t> trans_a,
                              Argument<magma_trans_t> trans_b, const Array<const int>& m,
                              const Array<const int>& n, const Array<const int>& k, T alpha,
                              const Array<const T>& a, const Array<const T>& b, T beta,
                              const Array<T>& c, Size count, Size max_m, Size max_n, Size max_k) {
  const Op op_a = checked_op(trans_a);
  const Op op_b = checked_op(trans_b);
  require_sizes(count);
  Maxima minima{};
  const Maxima maxima = checked_maxima(stream, checks, {{m, max_m}, {n, max_n}, {k, max_k}},
                                       {{a.ld, a.lds, op_a.transpose ? k.data : m.data},
                                        {b.ld, b.lds, op_b.transpose ? n.data : k.data},
                                        {c.ld, c.lds, m.data}},
                                       count, &minima);
  const auto varies_little = [&](int side) { return 4 * minima[side] >= 3 * maxima[side]; };
  const Gemm<T> problem{
      .m = maxima[0],
      .n = maxima[1],
      .k = maxima[2],
      .alpha = alpha,
      .beta = beta,
      .op_a = op_a,
      .op_b = op_b,
      .a = a.operand(),
      .b = b.operand(),
      .c = c.operand(),
      .batch = {count, m.data, n.data, k.data},
      .has_similar_sizes = varies_little(0) && varies_little(1) && varies_little(2)};
  if (problem.m > 0 && problem.n > 0) require_product_operands(problem.k, alpha, a, b, beta, c);
  return problem;
}

template <class T>
Gemv<T> checked_gemv_vbatched(Stream& stream, SizeChecks checks, Argument<magma_trans_t> trans,
                              const Array<const int>& m, const Array<const int>& n, T alpha,
                              const Array<const T>& a, const Array<const T>& x, T beta,
                              const Array<T>& y, Size count, Size max_m, Size max_n) {
  const Op op = checked_op(trans);
  require_sizes(count);
  const Maxima maxima = checked_maxima(
      stream, checks, {{m, max_m}, {n, max_n}},
      {{a.ld, a.lds, m.data}, {x.ld, x.lds, nullptr}, {y.ld, y.lds, nullptr}}, count);
  const Gemv<T> problem{.m = maxima[0],
                        .n = maxima[1],
                        .alpha = alpha,
                        .beta = beta,
                        .op = op,
                        .a = a.operand(),
                        .x = x.operand(),
                        .y = y.operand(),
                        .batch = {count, m.data, n.data}};
  if (problem.m > 0 && problem.n > 0) require_product_operands(problem.n, alpha, a, x, beta, y);
  return problem;
}

template <class T>
Triangular<T> checked_triangular_vbatched(
    Stream& stream, SizeChecks checks, TriangularAction action, Argument<magma_side_t> side,
    Argument<magma_uplo_t> uplo, Argument<magma_trans_t> trans, Argument<magma_diag_t> diag,
    const Array<const int>& m, const Array<const int>& n, T alpha, const Array<const T>& a,
    const Array<T>& b, Size count, Size max_m, Size max_n) {
  const bool on_left = checked_is_left(side);
  const Triangle triangle = checked_triangle(uplo, trans, diag);
  require_sizes(count);
  const Maxima maxima =
      checked_maxima(stream, checks, {{m, max_m}, {n, max_n}},
                     {{a.ld, a.lds, on_left ? m.data : n.data}, {b.ld, b.lds, m.data}}, count);
  const Triangular<T> problem{.action = action,
                              .on_left = on_left,
                              .triangle = triangle,
                              .m = maxima[0],
                              .n = maxima[1],
                              .alpha = alpha,
                              .a = a.operand(),
                              .b = b.operand(),
                              .batch = {count, m.data, n.data}};
  require_triangular_operands(problem, a, b);
  return problem;
}

}  // namespace gabbro
