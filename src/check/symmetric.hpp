// The problems that multiply by a symmetric or Hermitian matrix: symv, hemv, symm and hemm.
#pragma once

#include "check/operands.hpp"
#include "core/matrix_vector.hpp"

namespace gabbro {

template <class T>
Symv<T> checked_symv(Symmetry symmetry, magma_uplo_t uplo, Index n, T alpha, const T* a, Index lda,
                     const T* x, Index incx, T beta, T* y, Index incy) {
  constexpr ProductParameters kParameters{{4, "dA", "ldda"}, {6, "dx", "incx"}, {9, "dy", "incy"}};
  const Region region = checked_triangle({1, "uplo"}, uplo);
  require_at_least({2, "n"}, n, 0);
  require_leading_dimension(kParameters.a.ld(), lda, n);
  require_increment(kParameters.b.ld(), incx);
  require_increment(kParameters.c.ld(), incy);
  if (n > 0) require_product_operands<T, const T, T>(kParameters, n, alpha, {a}, {x}, beta, {y});
  return {.alpha = alpha,
          .beta = beta,
          .a = {{a, n, n, lda}, region, symmetry == Symmetry::hermitian},
          .x = blas_vector(x, n, incx),
          .y = blas_vector(y, n, incy)};
}

template <class T>
Symm<T> checked_symm(Symmetry symmetry, magma_side_t side, magma_uplo_t uplo, Index m, Index n,
                     T alpha, const T* a, Index lda, const T* b, Index ldb, T beta, T* c,
                     Index ldc) {
  constexpr ProductParameters kParameters{{6, "dA", "ldda"}, {8, "dB", "lddb"}, {11, "dC", "lddc"}};
  const bool on_left = checked_is_left({1, "side"}, side);
  const Region region = checked_triangle({2, "uplo"}, uplo);
  require_at_least({3, "m"}, m, 0);
  require_at_least({4, "n"}, n, 0);
  const Index order = on_left ? m : n;
  require_leading_dimension(kParameters.a.ld(), lda, order);
  require_leading_dimension(kParameters.b.ld(), ldb, m);
  require_leading_dimension(kParameters.c.ld(), ldc, m);
  if (m > 0 && n > 0) {
    require_product_operands<T, const T, T>(kParameters, order, alpha, {a}, {b}, beta, {c});
  }
  return {.on_left = on_left,
          .alpha = alpha,
          .beta = beta,
          .a = {{a, order, order, lda}, region, symmetry == Symmetry::hermitian},
          .b = {b, m, n, ldb},
          .c = {c, m, n, ldc}};
}

}  // namespace gabbro
