// Products and solves with a triangular matrix. Sums run in double precision.
#pragma once

#include "core/matrix_vector.hpp"
#include "reference/gemm.hpp"

namespace gabbro::reference {

// x = alpha M x, where M is op(A) or its inverse. Entry i of the result depends on the entries on
// one side of it: a solve needs their results, and a product needs them as they were.
template <class T>
void plain_triangular_vector(const TriangularVector<T>& problem, T alpha = T(1)) {
  using Wide = WideOf<T>;
  const Triangle triangle = problem.triangle;
  const VectorView<T> x = problem.x;
  const bool solves = problem.action == TriangularAction::solve;
  const bool is_lower = triangle.acts_as_lower();
  const auto a = [&](Index i, Index j) { return entry(problem.a, triangle.op, i, j); };
  for (Index step = 0; step < x.size; ++step) {
    const Index i = solves == is_lower ? step : x.size - 1 - step;
    Wide sum = 0;
    for (Index j = is_lower ? 0 : i + 1; j < (is_lower ? i : x.size); ++j) {
      sum += a(i, j) * Wide(x[j]);
    }
    if (solves) {
      const Wide rest = scaled(Wide(alpha), Wide(x[i])) - sum;
      x[i] = T(triangle.unit ? rest : rest / a(i, i));
    } else {
      x[i] = T(scaled(Wide(alpha), sum + (triangle.unit ? Wide(x[i]) : a(i, i) * Wide(x[i]))));
    }
  }
}

// One problem. A row of B op(A) is op(A)'s transpose times that row.
template <class T>
void plain_triangular(const Triangular<T>& problem) {
  if (problem.m <= 0 || problem.n <= 0) return;
  const MatrixView<T> b = problem.result();
  Triangle triangle = problem.triangle;
  triangle.op.transpose = triangle.op.transpose == problem.on_left;
  for (Index i = 0; i < (problem.on_left ? b.cols : b.rows); ++i) {
    const VectorView<T> x = problem.on_left ? VectorView<T>{&b(0, i), b.rows, 1}
                                            : VectorView<T>{&b(i, 0), b.cols, b.ld};
    plain_triangular_vector<T>({problem.action, triangle, problem.stored(), x}, problem.alpha);
  }
}

}  // namespace gabbro::reference
