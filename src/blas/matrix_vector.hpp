// Level 2. Zero scalars and empty shapes are settled here for every back end.
#pragma once

#include "core/backend.hpp"

namespace gabbro::blas {

template <class T>
void gemv(Stream& stream, Gemv<T> problem) {
  const bool empty = problem.m == 0 || problem.n == 0 || problem.batch.count == 0;
  if (empty || (problem.alpha == T(0) && problem.beta == T(1))) return;
  problem.op.conjugate = problem.op.conjugate && kIsComplex<T>;
  stream.kernels<T>().gemv(problem);
}

template <class T>
void symv(Stream& stream, const Symv<T>& problem) {
  const Index order = problem.a.order();
  if (order == 0) return;
  if (problem.alpha != T(0)) return stream.kernels<T>().symv(problem);
  if (problem.beta == T(1)) return;
  Gemv<T> scaling;
  scaling.m = order;
  scaling.n = 1;
  scaling.alpha = T(0);
  scaling.beta = problem.beta;
  scaling.y = {problem.y.lowest(), problem.y.step};
  gemv(stream, scaling);
}

template <class T>
void add_outer_product(Stream& stream, const OuterProduct<T>& problem) {
  if (problem.a.rows == 0 || problem.a.cols == 0 || problem.alpha == T(0)) return;
  stream.kernels<T>().add_outer_product(problem);
}

template <class T>
void triangular_vector(Stream& stream, TriangularVector<T> problem) {
  if (problem.x.size == 0) return;
  problem.triangle.op.conjugate = problem.triangle.op.conjugate && kIsComplex<T>;
  stream.kernels<T>().triangular_vector(problem);
}

}  // namespace gabbro::blas
