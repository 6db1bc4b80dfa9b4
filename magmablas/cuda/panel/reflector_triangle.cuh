#pragma once

#include "cuda/arch/element.cuh"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

// gram[j][l] is (V'V)(l, j) for l < j, and tau_j for l = j. The padding spreads a column over the
// banks.
template <class T, int kWidth>
using ReflectorGram = T[kWidth][kWidth + 1];

// The whole block writes the upper triangle of a block reflector's T. Its rows do not depend on
// each other, so a warp takes a few, with a lane for each column.
template <int kThreads, class T, int kWidth>
GABBRO_DEVICE void store_triangle(MatrixView<T> t, const T (&gram)[kWidth][kWidth + 1]) {
  constexpr int kRows = ceil_div(kWidth, kThreads / 32);
  const int top = arch::thread_index() / 32 * kRows;
  const int lane = arch::thread_index() % 32;
  const auto order = static_cast<int>(t.cols);
  const int j = smaller(lane, order - 1);
  const T tau = gram[j][j];
  T sums[kRows] = {};
  const auto entry = [&](int r) {
    return j < top + r ? T(0) : j == top + r ? tau : -tau * sums[r];
  };
  GABBRO_NO_UNROLL
  for (int l = top; l + 1 < order; ++l) {
    const T product = gram[j][smaller(l, j)];
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      const T known = arch::shuffle_from(entry(r), l);
      if (l < j && l >= top + r) sums[r] = fused(known, product, sums[r]);
    }
  }
  GABBRO_UNROLL
  for (int r = 0; r < kRows; ++r) {
    if (lane == j && j >= top + r) arch::store_element(&t(top + r, j), entry(r));
  }
}

}  // namespace gabbro::cuda
