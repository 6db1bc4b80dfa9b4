// The problems that the arguments of ger, syr, her, syr2 and her2 describe.
#pragma once

#include "check/operands.hpp"
#include "core/matrix_vector.hpp"

namespace gabbro {

// Checks the arguments from alpha on. A routine with one vector has y at x's position.
template <class T>
OuterProduct<T> checked_outer_product(int y_position, Region region, bool conjugate, T alpha,
                                      const T* x, Index incx, const T* y, Index incy,
                                      MatrixView<T> a) {
  require_increment({5, "incx"}, incx);
  require_increment({y_position + 1, "incy"}, incy);
  require_leading_dimension({y_position + 3, "ldda"}, a.ld, a.rows);
  if (a.rows > 0 && a.cols > 0 && alpha != T(0)) {
    require_pointer({4, "dx"}, x);
    require_pointer({y_position, "dy"}, y);
    require_pointer({y_position + 2, "dA"}, a.data);
  }
  return {.alpha = alpha,
          .x = blas_vector(x, a.rows, incx),
          .y = blas_vector(y, a.cols, incy),
          .conjugate = conjugate,
          .a = a,
          .region = region};
}

// `of_y` tells geru from gerc.
template <class T>
OuterProduct<T> checked_ger(magma_trans_t of_y, Index m, Index n, T alpha, const T* x, Index incx,
                            const T* y, Index incy, T* a, Index lda) {
  require_at_least({1, "m"}, m, 0);
  require_at_least({2, "n"}, n, 0);
  return checked_outer_product<T>(6, Region::full, of_y == MagmaConjTrans, alpha, x, incx, y, incy,
                                  {a, m, n, lda});
}

template <class T>
OuterProduct<T> checked_syr(Symmetry symmetry, magma_uplo_t uplo, Index n, T alpha, const T* x,
                            Index incx, T* a, Index lda) {
  const Region region = checked_triangle({1, "uplo"}, uplo);
  require_at_least({2, "n"}, n, 0);
  return checked_outer_product<T>(4, region, symmetry == Symmetry::hermitian, alpha, x, incx, x,
                                  incx, {a, n, n, lda});
}

template <class T>
OuterProduct<T> checked_syr2(Symmetry symmetry, magma_uplo_t uplo, Index n, T alpha, const T* x,
                             Index incx, const T* y, Index incy, T* a, Index lda) {
  const Region region = checked_triangle({1, "uplo"}, uplo);
  require_at_least({2, "n"}, n, 0);
  auto problem = checked_outer_product<T>(6, region, symmetry == Symmetry::hermitian, alpha, x,
                                          incx, y, incy, {a, n, n, lda});
  problem.both_ways = true;
  return problem;
}

}  // namespace gabbro
