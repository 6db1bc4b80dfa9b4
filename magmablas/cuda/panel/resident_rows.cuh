// A panel in the registers of a cluster. Each step turns a row's entries by one place, so that the
// current column is always the first and the loop over columns need not be unrolled.
#pragma once

#include "cuda/arch/element.cuh"
#include "cuda/arch/peers.cuh"
#include "cuda/panel/panel_shape.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

template <class T, int kRows>
struct ResidentRows {
  static constexpr int kWidth = resident_width<T>(kRows);
  static constexpr int kWarps = kPanelThreads / 32;

  // A row in shared memory, which a thread reads 16 bytes at a time.
  struct alignas(16) Row {
    T entries[kWidth];
  };

  T entries[kRows][kWidth];
  int first_row;

  GABBRO_DEVICE int row(int r) const { return first_row + r * kPanelThreads; }

  // The column that is in a place after `steps` steps.
  GABBRO_DEVICE static int column(int place, int steps) { return (place + steps) & (kWidth - 1); }

  GABBRO_DEVICE ResidentRows(MatrixView<const T> a, int rank)
      : entries{}, first_row(rank * kRows * kPanelThreads + arch::thread_index()) {
    const int rows = (static_cast<int>(a.rows) - first_row + kPanelThreads - 1) / kPanelThreads;
    const T* top = &a(first_row, 0);
    GABBRO_UNROLL
    for (int c = 0; c < kWidth; ++c, top += a.ld) {
      const int loaded = c < static_cast<int>(a.cols) ? rows : 0;
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        if (r < loaded) entries[r][c] = arch::load_element(top + r * kPanelThreads);
      }
    }
  }

  // Each row loses its factor times `across`, and that row's `finished` replaces its first entry,
  // at the back.
  GABBRO_DEVICE void step(const T (&factors)[kRows], const Row& across,
                          const T (&finished)[kRows]) {
    GABBRO_UNROLL
    for (int c = 1; c < kWidth; ++c) {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r)
        entries[r][c - 1] = fused(-factors[r], across.entries[c], entries[r][c]);
    }
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) entries[r][kWidth - 1] = finished[r];
  }
};

}  // namespace gabbro::cuda
