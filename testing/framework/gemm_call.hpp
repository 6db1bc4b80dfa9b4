#pragma once

#include "core/scalar.hpp"

namespace gabbro::tester {

// The arguments of one BLAS gemm, whose factors hold In.
template <class T, class In = T>
struct GemmCall {
  char op_a;  // N, T or C
  char op_b;
  int m;
  int n;
  int k;
  T alpha;
  const In* a;
  int lda;
  const In* b;
  int ldb;
  T beta;
  T* c;
  int ldc;
};

}  // namespace gabbro::tester
