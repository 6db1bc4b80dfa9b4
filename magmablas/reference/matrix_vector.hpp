// Level 2, but for triangular matrices. Sums run in double precision.
#pragma once

#include "core/matrix_vector.hpp"
#include "reference/gemm.hpp"
#include "reference/walks.hpp"

namespace gabbro::reference {

// y = beta y. A zero beta does not read y.
template <class T>
void scale_result(T beta, VectorView<T> y) {
  if (beta == T(1)) return;
  for (Index i = 0; i < y.size; ++i) y[i] = beta == T(0) ? T(0) : scaled(beta, y[i]);
}

// y = alpha A x + beta y, where a(i, j) gives an entry of A, widened.
template <class T, class Entry>
void multiply_vector(T alpha, Entry a, VectorView<const T> x, T beta, VectorView<T> y) {
  using Wide = WideOf<T>;
  sum_rows(
      y.size, x.size, [&](Index i, Index j) { return a(i, j) * Wide(x[j]); },
      [&](Index i, Wide sum) { y[i] = T(scaled(Wide(alpha), sum) + kept(beta, y[i])); });
}

// One product.
template <class T>
void plain_gemv(const Gemv<T>& problem) {
  if (problem.m <= 0 || problem.n <= 0) return;
  if (problem.alpha == T(0)) return scale_result(problem.beta, problem.result());
  const auto a = [&](Index i, Index j) { return entry(problem.stored(), problem.op, i, j); };
  multiply_vector(problem.alpha, a, problem.input(), problem.beta, problem.result());
}

template <class T>
void plain_symv(const Symv<T>& problem) {
  const auto a = [&](Index i, Index j) {
    return WideOf<T>(conjugate_if(problem.conjugate, problem.a(i, j)));
  };
  multiply_vector(problem.alpha, a, problem.x, problem.beta, problem.y);
}

template <class T>
void plain_outer_product(const OuterProduct<T>& problem) {
  using Wide = WideOf<T>;
  const MatrixView<T> a = problem.a;
  const bool is_hermitian = problem.conjugate && problem.region != Region::full;
  const auto term = [&](Index i, Index j) {
    const Wide y = Wide(conjugate_if(problem.conjugate, problem.y[j]));
    return Wide(problem.x[i]) * scaled(Wide(problem.alpha), y);
  };
  ByColumns{}(problem.region, a.rows, a.cols, [&](Index i, Index j) {
    Wide sum = Wide(a(i, j)) + term(i, j);
    if (problem.both_ways) sum += conjugate_if(problem.conjugate, term(j, i));
    a(i, j) = T(is_hermitian && i == j ? Wide(real_part(sum)) : sum);
  });
}

}  // namespace gabbro::reference
