// Each enqueues a valid problem, or returns false if it leaves C as it is. Zero scalars and empty
// shapes are settled here for every back end.
#pragma once

#include "core/backend.hpp"

namespace gabbro::blas {

template <class T>
bool gemm(Stream& stream, Gemm<T> problem) {
  if (problem.alpha == T(0)) problem.k = 0;
  const bool empty = problem.m == 0 || problem.n == 0 || problem.batch.count == 0;
  if (empty || (problem.k == 0 && problem.beta == T(1))) return false;
  if constexpr (!kIsComplex<T>) problem.op_a.conjugate = problem.op_b.conjugate = false;
  stream.kernels<T>().gemm(problem);
  return true;
}

// C = beta C for each item. A zero beta does not read C.
template <class T>
bool scale(Stream& stream, Index m, Index n, T beta, Operand<T> c, Batch batch) {
  Gemm<T> problem;
  problem.m = m;
  problem.n = n;
  problem.beta = beta;
  problem.c = c;
  problem.batch = batch;
  return gemm(stream, problem);
}

template <class Result>
bool gemm(Stream& stream, HalfGemm<Result> problem) {
  if (problem.alpha == 0) problem.k = 0;
  const bool empty = problem.c.rows == 0 || problem.c.cols == 0;
  if (empty || (problem.k == 0 && problem.beta == 1)) return false;
  stream.half_gemm(problem);
  return true;
}

}  // namespace gabbro::blas
