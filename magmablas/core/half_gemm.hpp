#pragma once

#include "core/gemm.hpp"
#include "core/half.hpp"

namespace gabbro {

// C = alpha op(A) op(B) + beta C for A and B in half precision, with sums in single precision.
// Result is Half or float. The rules for empty shapes and zero scalars are those of Gemm.
template <class Result>
struct HalfGemm {
  Index k = 0;
  float alpha = 1;
  float beta = 0;
  bool transpose_a = false;
  bool transpose_b = false;
  MatrixView<const Half> a;  // as stored
  MatrixView<const Half> b;
  MatrixView<Result> c;
};

}  // namespace gabbro
