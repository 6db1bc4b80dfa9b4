#pragma once

#include "core/scalar.hpp"

namespace gabbro::tester {

// The arguments of one BLAS gemm.
template <class T>
struct GemmCall {
  char op_a;  // N, T or C
  char op_b;
  int m;
  int n;
  int k;
  T alpha;
  const T* a;
  int lda;
  const T* b;
  int ldb;
  T beta;
  T* c;
  int ldc;
};

}  // namespace gabbro::tester
