// A panel in the registers of a cluster, laid out for sums down its columns. A thread has up to
// eight columns of several rows, so that few sums cross lanes. Each step turns those columns by one
// place, which makes the current column the first of its lanes with no unrolling.
#pragma once

#include "cuda/arch/element.cuh"
#include "cuda/panel/panel_shape.hpp"

namespace gabbro::cuda {

// kHeight is the PanelShape's rows for each thread.
template <class T, int kHeight>
struct ResidentTiles {
  static constexpr int kWidth = resident_width<T>(kHeight);
  static constexpr int kCols = smaller(kWidth, 8);
  static constexpr int kGroups = kWidth / kCols;  // of a warp's lanes, each with its own columns
  static constexpr int kLanes = 32 / kGroups;
  static constexpr int kRows = kHeight * kGroups;
  static constexpr int kRowStep = kPanelThreads / kGroups;
  static_assert(kRowStep >= kWidth, "only a thread's first row can meet the diagonal");

  T entries[kRows][kCols];
  int first_row;

  GABBRO_DEVICE static int lane() { return static_cast<int>(arch::thread_index() & 31U); }

  // A slot is a place of a group. This is the thread's first.
  GABBRO_DEVICE static int first_slot() { return lane() / kLanes * kCols; }
  // That of column j, in step j.
  GABBRO_DEVICE static int current_slot(int j) { return j & ~(kCols - 1); }
  // The column that is in a slot after `steps` steps.
  GABBRO_DEVICE static int column(int slot, int steps) {
    return (slot & ~(kCols - 1)) | ((slot + steps) & (kCols - 1));
  }

  // How many of the thread's rows a panel has.
  GABBRO_DEVICE int rows_in(Index rows) const {
    return (static_cast<int>(rows) - first_row + kRowStep - 1) / kRowStep;
  }

  GABBRO_DEVICE ResidentTiles(MatrixView<const T> a, int rank)
      : entries{},
        first_row(rank * kRows * kRowStep + arch::thread_index() / 32 * kLanes + lane() % kLanes) {
    const T* top = &a(first_row, first_slot());
    GABBRO_UNROLL
    for (int c = 0; c < kCols; ++c, top += a.ld) {
      const int rows = first_slot() + c < a.cols ? rows_in(a.rows) : 0;
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        if (r < rows) entries[r][c] = arch::load_element(top + r * kRowStep);
      }
    }
  }

  // Row r's entry in column j, in step j.
  GABBRO_DEVICE T current(int r, int j) const {
    if constexpr (kGroups == 1) return entries[r][0];
    return arch::shuffle_from(entries[r][0], j / kCols * kLanes + lane() % kLanes);
  }
};

}  // namespace gabbro::cuda
