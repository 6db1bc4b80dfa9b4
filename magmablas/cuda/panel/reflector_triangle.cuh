#pragma once

#include "cuda/arch/element.cuh"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

// Writes row i of the T of a block reflector, from its diagonal on. gram[j][l] is (V'V)(l, j) for
// l < j, and tau_j for l = j. Rows do not depend on each other.
template <class T, int kWidth>
GABBRO_DEVICE void store_triangle_row(MatrixView<T> t, int i, const T (&gram)[kWidth][kWidth]) {
  T sums[kWidth] = {};
  GABBRO_UNROLL
  for (int l = 0; l < kWidth; ++l) {
    if (l < i || l >= t.cols) continue;
    const T entry = l == i ? gram[l][l] : -gram[l][l] * sums[l];
    arch::store_element(&t(i, l), entry);
    GABBRO_UNROLL
    for (int j = l + 1; j < kWidth; ++j) sums[j] = fused(entry, gram[j][l], sums[j]);
  }
}

}  // namespace gabbro::cuda
