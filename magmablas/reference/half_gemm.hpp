#pragma once

#include "core/half_gemm.hpp"

namespace gabbro::reference {

// c = alpha sum + beta c, leaving out the terms that the contract says are not read.
template <class Result>
void update(const HalfGemm<Result>& problem, float sum, Result& c) {
  const float kept = problem.beta != 0 ? problem.beta * static_cast<float>(c) : 0;
  c = Result(problem.k == 0 ? kept : problem.alpha * sum + kept);
}

// Products of halves are exact in single precision. Their sums run in the order of k.
template <class Result>
void plain_half_gemm(const HalfGemm<Result>& problem) {
  for (Index j = 0; j < problem.c.cols; ++j) {
    for (Index i = 0; i < problem.c.rows; ++i) {
      float sum = 0;
      for (Index l = 0; l < problem.k; ++l) {
        sum += static_cast<float>(problem.transpose_a ? problem.a(l, i) : problem.a(i, l)) *
               static_cast<float>(problem.transpose_b ? problem.b(j, l) : problem.b(l, j));
      }
      update(problem, sum, problem.c(i, j));
    }
  }
}

}  // namespace gabbro::reference
