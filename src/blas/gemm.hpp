#pragma once

#include "core/backend.hpp"

namespace gabbro::blas {

// Enqueues a valid problem. Zero scalars and empty shapes are settled here for every back end.
template <class T>
void gemm(Stream& stream, Gemm<T> problem) {
  if (problem.alpha == T(0)) problem.k = 0;
  const bool empty = problem.m == 0 || problem.n == 0 || problem.batch.count == 0;
  if (empty || (problem.k == 0 && problem.beta == T(1))) return;
  if constexpr (!kIsComplex<T>) problem.op_a.conjugate = problem.op_b.conjugate = false;
  stream.kernels<T>().gemm(problem);
}

}  // namespace gabbro::blas
