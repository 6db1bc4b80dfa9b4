#pragma once

#include "check/arguments.hpp"

namespace gabbro {

// The problem that the arguments of magma_Xgemm describe. Pointers that it will not use may be
// null.
template <class T>
Gemm<T> checked_gemm(magma_trans_t trans_a, magma_trans_t trans_b, Index m, Index n, Index k,
                     T alpha, const T* a, Index lda, const T* b, Index ldb, T beta, T* c,
                     Index ldc) {
  Gemm<T> problem;
  problem.op_a = checked_op({1, "transA"}, trans_a);
  problem.op_b = checked_op({2, "transB"}, trans_b);
  require_at_least({3, "m"}, m, 0);
  require_at_least({4, "n"}, n, 0);
  require_at_least({5, "k"}, k, 0);
  require_leading_dimension({8, "ldda"}, lda, problem.op_a.transpose ? k : m);
  require_leading_dimension({10, "lddb"}, ldb, problem.op_b.transpose ? n : k);
  require_leading_dimension({13, "lddc"}, ldc, m);
  if (m > 0 && n > 0) {
    const bool multiplies = k > 0 && alpha != T(0);
    if (multiplies) require_pointer({7, "dA"}, a);
    if (multiplies) require_pointer({9, "dB"}, b);
    if (multiplies || beta != T(1)) require_pointer({12, "dC"}, c);
  }

  problem.m = m;
  problem.n = n;
  problem.k = k;
  problem.alpha = alpha;
  problem.beta = beta;
  problem.a = {a, lda};
  problem.b = {b, ldb};
  problem.c = {c, ldc};
  return problem;
}

}  // namespace gabbro
