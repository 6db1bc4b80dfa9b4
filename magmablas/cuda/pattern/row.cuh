#pragma once

#include "cuda/arch/element.cuh"

namespace gabbro::cuda {

// The entries of a row, `step` apart, from `first` to `limit` - 1. The others become zero.
template <class T, int kCols>
GABBRO_DEVICE void load_row(T (&row)[kCols], const T* entry, Index step, int first, int limit) {
  GABBRO_UNROLL
  for (int j = 0; j < kCols; ++j, entry += step) {
    row[j] = j >= first && j < limit ? arch::load_element(entry) : T(0);
  }
}

}  // namespace gabbro::cuda
