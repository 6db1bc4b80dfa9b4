// What the steps of LU and QR share. A block takes a strip of a few columns through all that a
// panel does to them, so a step is one launch.
#pragma once

#include "cuda/panel/panel_shape.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/pattern/row.cuh"

namespace gabbro::cuda {

template <class T>
struct Strip {
  static constexpr int kThreads = 512;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kWidth = resident_width<T>(1);  // of the widest panel

  // A row for each of the panel's columns, and zeros below.
  struct alignas(16) Weights {
    T entries[kWidth][kStripColumns];
  };

  GABBRO_HOST_DEVICE static int count(Index cols) {
    return static_cast<int>(ceil_div(cols, Index{kStripColumns}));
  }

  GABBRO_DEVICE static MatrixView<T> of(MatrixView<T> a, int number) {
    const Index first = Index{number} * kStripColumns;
    return a.block(0, first, a.rows, smaller(a.cols - first, Index{kStripColumns}));
  }

  // strip -= panel weights
  GABBRO_DEVICE static void subtract(MatrixView<const T> panel, const Weights& weights,
                                     MatrixView<T> strip) {
    GABBRO_NO_UNROLL
    for (int i = arch::thread_index(); i < strip.rows; i += kThreads) {
      T factors[kWidth];
      T old[kStripColumns];
      load_row(factors, &panel(i, 0), panel.ld, 0, static_cast<int>(panel.cols));
      load_row(old, &strip(i, 0), strip.ld, 0, static_cast<int>(strip.cols));
      T sums[kStripColumns] = {};
      GABBRO_UNROLL
      for (int k = 0; k < kWidth; ++k) {
        GABBRO_UNROLL
        for (int c = 0; c < kStripColumns; ++c)
          sums[c] = fused(factors[k], weights.entries[k][c], sums[c]);
      }
      GABBRO_UNROLL
      for (int c = 0; c < kStripColumns; ++c) {
        if (c < strip.cols) arch::store_element(&strip(i, c), old[c] - sums[c]);
      }
    }
  }
};

}  // namespace gabbro::cuda
