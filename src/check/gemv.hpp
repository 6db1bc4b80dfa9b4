// The problems that the arguments of the gemv routines describe.
#pragma once

#include "check/operands.hpp"
#include "core/matrix_vector.hpp"

namespace gabbro {

inline constexpr ProductParameters kGemvArrayParameters{
    {5, "dA_array", "ldda"}, {7, "dx_array", "incx"}, {10, "dy_array", "incy"}, 12};

template <class T>
Gemv<T> checked_gemv_items(const ProductParameters& parameters, magma_trans_t trans, Index m,
                           Index n, T alpha, Operand<const T> a, Operand<const T> x, T beta,
                           Operand<T> y, Index count) {
  const Op op = checked_op({1, "trans"}, trans);
  require_at_least({2, "m"}, m, 0);
  require_at_least({3, "n"}, n, 0);
  require_leading_dimension(parameters.a.ld(), a.ld, m);
  require_increment(parameters.b.ld(), x.ld);
  require_increment(parameters.c.ld(), y.ld);
  require_count(parameters.count_position, count);
  if (m > 0 && n > 0 && count > 0) require_product_operands(parameters, n, alpha, a, x, beta, y);
  return {m, n, alpha, beta, op, a, x, y, {count}};
}

template <class T>
Gemv<T> checked_gemv(magma_trans_t trans, Index m, Index n, T alpha, const T* a, Index lda,
                     const T* x, Index incx, T beta, T* y, Index incy) {
  return checked_gemv_items<T>({{5, "dA", "ldda"}, {7, "dx", "incx"}, {10, "dy", "incy"}}, trans, m,
                               n, alpha, {a, lda}, {x, incx}, beta, {y, incy}, 1);
}

template <class T>
Gemv<T> checked_gemv_batched(magma_trans_t trans, Index m, Index n, T alpha, const T* const* a,
                             Index lda, const T* const* x, Index incx, T beta, T* const* y,
                             Index incy, Index count) {
  return checked_gemv_items(kGemvArrayParameters, trans, m, n, alpha, array_operand(a, lda),
                            array_operand(x, incx), beta, array_operand(y, incy), count);
}

template <class T>
Gemv<T> checked_gemv_strided(magma_trans_t trans, Index m, Index n, T alpha, const T* a, Index lda,
                             Index stride_a, const T* x, Index incx, Index stride_x, T beta, T* y,
                             Index incy, Index stride_y, Index count) {
  const Gemv<T> problem = checked_gemv_items<T>(
      {{5, "dA", "ldda"}, {8, "dx", "incx"}, {12, "dy", "incy"}, 15}, trans, m, n, alpha,
      {a, lda, stride_a}, {x, incx, stride_x}, beta, {y, incy, stride_y}, count);
  if (m > 0 && n > 0) require_result_stride({14, "stridey"}, stride_y, count);
  return problem;
}

}  // namespace gabbro
