// Cholesky in the registers of one block, with one barrier for each column.
#pragma once

#include "core/factorization.hpp"
#include "cuda/arch/element.cuh"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

// L is cut into kCells by kCells squares, and a thread has the same entry of each. kBelow more rows
// of squares, from anywhere below L, are solved on the way. An upper triangle is read as the lower
// one of conj(A), whose factor is U's transpose.
template <class T, int kSide, int kCells, int kBelow = 0>
class CholeskyTile {
  using Real = RealOf<T>;
  static constexpr int kHeight = kCells + kBelow;
  using Column = T[kHeight * kSide];

 public:
  static constexpr int kThreads = kSide * kSide;
  static constexpr int kSharedBytes = 2 * sizeof(Column);
  static constexpr int kOrder = kCells * kSide;
  static constexpr int kRowsBelow = kBelow * kSide;

  // `a` starts on the diagonal.
  GABBRO_DEVICE CholeskyTile(Region region, Operand<T> a, int order)
      : a_(a),
        is_lower_(region == Region::lower),
        order_(order),
        row_(is_lower_ ? fast() : slow()),
        col_(is_lower_ ? slow() : fast()) {
    for_each_in_triangle([](T& entry, const T* stored, bool /*on_diagonal*/, int /*j*/) {
      entry = arch::load_element(stored);
    });
  }

  // Of the rows from `first` to `limit` - 1.
  GABBRO_DEVICE void load_below(Index first, Index limit) {
    for_each_below(first, limit,
                   [](T& entry, const T* stored) { entry = arch::load_element(stored); });
  }
  GABBRO_DEVICE void store_below(Index first, Index limit) {
    for_each_below(first, limit, [](T entry, T* stored) { arch::store_element(stored, entry); });
  }

  GABBRO_DEVICE void store_triangle() {
    for_each_in_triangle([&](T entry, T* stored, bool on_diagonal, int j) {
      if (on_diagonal) entry = T(j < factored_ ? std::sqrt(real_part(entry)) : real_part(entry));
      arch::store_element(stored, entry);
    });
  }

  // `first` is how far down the whole diagonal the tile starts.
  GABBRO_DEVICE void report(int& info, Index first) const {
    if (arch::thread_index() == 0 && factored_ < order_ && info == 0)
      info = static_cast<int>(first) + factored_ + 1;
  }

  // The diagonal keeps the pivots, without their roots.
  GABBRO_DEVICE void factor() { factored_ = eliminate_columns(); }

 private:
  // Returns how many pivots were positive.
  GABBRO_DEVICE int eliminate_columns() {
    GABBRO_UNROLL
    for (int cell = 0; cell < kCells; ++cell) {
      GABBRO_NO_UNROLL
      for (int turn = 0; turn < kSide; ++turn) {
        const int j = cell * kSide + turn;
        if (j == order_) return order_;
        Column& column = reinterpret_cast<Column*>(arch::shared_memory())[turn % 2];
        GABBRO_UNROLL
        for (int r = cell; r < kHeight; ++r) {
          if (col_ == turn) column[row_ + r * kSide] = entries_[r][cell];
        }
        arch::sync_block();
        const Real pivot = real_part(column[j]);
        if (!(pivot > 0)) return j;
        eliminate(cell, turn, column, arch::reciprocal_root(pivot));
      }
    }
    return order_;
  }

  GABBRO_DEVICE static int fast() { return static_cast<unsigned>(arch::thread_index()) % kSide; }
  GABBRO_DEVICE static int slow() { return static_cast<unsigned>(arch::thread_index()) / kSide; }

  template <class I>
  GABBRO_DEVICE T* at(I i, int j) const {
    return (is_lower_ ? a_.from(i, j) : a_.from(j, i)).data;
  }

  template <class Body>
  GABBRO_DEVICE void for_each_in_triangle(Body body) {
    const int row = arch::afresh(row_);
    const int col = arch::afresh(col_);
    GABBRO_UNROLL
    for (int c = 0; c < kCells; ++c) {
      GABBRO_UNROLL
      for (int r = c; r < kCells; ++r) {
        const int i = row + r * kSide;
        const int j = col + c * kSide;
        if (i < order_ && j <= i) body(entries_[r][c], at(i, j), i == j, j);
      }
    }
  }

  template <class Body>
  GABBRO_DEVICE void for_each_below(Index first, Index limit, Body body) {
    GABBRO_UNROLL
    for (int r = 0; r < kBelow; ++r) {
      const Index i = first + row_ + r * kSide;
      GABBRO_UNROLL
      for (int c = 0; c < kCells; ++c) {
        if (i < limit) body(entries_[kCells + r][c], at(i, col_ + c * kSide));
      }
    }
  }

  GABBRO_DEVICE void eliminate(int cell, int turn, const Column& column, Real scale) {
    T down[kHeight];
    GABBRO_UNROLL
    for (int r = cell; r < kHeight; ++r) {
      down[r] = column[row_ + r * kSide] * scale;
      if (col_ == turn && (r > cell || row_ > turn)) entries_[r][cell] = down[r];
    }
    GABBRO_UNROLL
    for (int c = cell; c < kCells; ++c) {
      if (c == cell && col_ <= turn) continue;
      const T across = conjugate_if(true, column[col_ + c * kSide] * -scale);
      GABBRO_UNROLL
      for (int r = c; r < kHeight; ++r) entries_[r][c] = fused(down[r], across, entries_[r][c]);
    }
  }

  const Operand<T> a_;
  const bool is_lower_;
  const int order_;
  const int row_;
  const int col_;
  int factored_ = 0;
  T entries_[kHeight][kCells] = {};
};

}  // namespace gabbro::cuda
