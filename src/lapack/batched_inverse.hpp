// The inverse of each item from its LU, as the solution of A X = I.
#pragma once

#include "lapack/batch_or_items.hpp"

namespace gabbro::lapack {

// What try_start_inverse does, from other primitives. `ones` is scratch for n elements.
template <class T>
void start_inverse(Context& on, const View<const T>& LU, const View<T>& X, T* ones) {
  const Index n = X.rows;
  const Blas<T> blas{on.stream(), MathMode::native};

  // The LU of a single entry leaves it alone, and notes a zero.
  const Operand<T> factors{const_cast<T*>(LU.items.data), LU.items.ld, LU.items.stride,
                           const_cast<T* const*>(LU.items.pointers), LU.items.offset};
  for (Index j = 0; j < n; ++j) {
    blas.kernels().lu_panel({1, 1, factors.from(j, j), {}, on.info(), X.count, on.math(), j});
  }

  // A diagonal is a row with a longer step, which every item gets from the same product.
  View<T> diagonal = X.top(1);
  ++diagonal.items.ld;
  blas.laset(Region::full, T(1), T(1), packed(ones, n, 1));
  blas::scale(on.stream(), n, n, T(0), X.items, {.count = X.count});
  blas.gemm(T(1), packed(ones, 1, 1), packed(ones, 1, n), T(0), diagonal);
}

// Info becomes the first zero on U's diagonal.
template <class T>
void getri_outofplace(Context& on, const View<const T>& LU, const View<const int>& pivots,
                      const View<T>& X) {
  const Inversion<T> whole{X.rows, LU.items, pivots.items, X.items, on.info(), X.count};
  Kernels<T>& kernels = on.blas<T>().kernels();
  if (!X.is_empty() && kernels.try_invert(whole)) return;
  clear_info(on.stream(), on.info(), X.count);
  if (X.is_empty()) return;
  T* ones = on.take<T>(X.rows);
  if (!kernels.try_start_inverse(whole)) start_inverse(on, LU, X, ones);
  getrs_items(on, {}, LU, pivots, X);
}

}  // namespace gabbro::lapack
