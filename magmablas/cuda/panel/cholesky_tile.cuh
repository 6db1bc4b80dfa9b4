// Cholesky in the registers of one block, with one barrier for each column.
#pragma once

#include "core/factorization.hpp"
#include "cuda/arch/element.cuh"
#include "cuda/blas/newton.hpp"
#include "cuda/panel/split_diagonal.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

// L is cut into kCells by kCells squares, and a thread has the same entry of each. kBelow more rows
// of squares, from anywhere below L, are solved on the way. An upper triangle is read as the lower
// one of conj(A), whose factor is U's transpose.
// In the place of a diagonal entry are its updates.
template <class T, int kSide, int kCells, int kBelow = 0>
class CholeskyTile {
  using Real = RealOf<T>;
  static constexpr int kHeight = kCells + kBelow;

  struct alignas(16) Column {
    T entries[kHeight * kSide];
    Real next_updates;  // of the next diagonal entry, before this column's
  };

  struct Shared {
    Column columns[2];
    Real diagonal[kCells * kSide + 1];  // as given
  };

 public:
  static constexpr int kThreads = kSide * kSide;
  static constexpr int kSharedBytes = sizeof(Shared);
  static constexpr int kOrder = kCells * kSide;
  static constexpr int kRowsBelow = kBelow * kSide;

  // `a` starts on the diagonal.
  GABBRO_DEVICE CholeskyTile(Region region, Operand<T> a, int order)
      : corner_(a.data),
        row_step_(region == Region::lower ? 1 : a.ld),
        col_step_(region == Region::lower ? a.ld : 1),
        order_(order),
        row_(region == Region::lower ? fast() : slow()),
        col_(region == Region::lower ? slow() : fast()) {
    for_each_in_triangle([](T& entry, const T* stored, bool /*on_diagonal*/, int /*j*/) {
      entry = arch::load_element(stored);
    });
    if (row_ != col_) return;
    GABBRO_UNROLL
    for (int c = 0; c < kCells; ++c) {
      shared().diagonal[row_ + c * kSide] = real_part(entries_[c][c]);
      entries_[c][c] = T(0);
    }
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
      if (on_diagonal) {
        const Real pivot = real_part(entry) + (j > factored_ ? shared().diagonal[j] : 0);
        entry = T(j < factored_ ? std::sqrt(pivot) : pivot);
      }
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
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  // Returns how many pivots were positive. Every thread works out the next pivot for itself, so
  // that its root is taken beside the update.
  GABBRO_DEVICE int eliminate_columns() {
    constexpr auto kRange = static_cast<Real>(sizeof(Real) == 4 ? 0x1p120 : 0x1p1000);
    auto& [columns, diagonal] = *reinterpret_cast<Shared*>(arch::held_shared_memory());
    arch::sync_block();
    Real pivot = diagonal[0];
    Real scale = quick_reciprocal_root(pivot);
    GABBRO_UNROLL
    for (int cell = 0; cell < kCells; ++cell) {
      // A join costs time, and entries mostly cancel in the first columns or not at all.
      if (cell == 1) join_diagonal(cell, cell * kSide, diagonal);
      GABBRO_NO_UNROLL
      for (int turn = 0; turn < kSide; ++turn) {
        const int j = cell * kSide + turn;
        Column& column = columns[turn & 1];
        publish(cell, turn, column);
        if (row_ == turn && col_ == turn) entries_[cell][cell] = T(pivot);
        if (j == order_ || !(pivot > 1 / kRange && pivot < kRange)) [[unlikely]] {
          if (j == order_ || !(pivot > 0)) return j;
          scale = arch::reciprocal_root(pivot);
        }
        arch::sync_block();
        const T below = column.entries[smaller(j + 1, kOrder - 1)];
        pivot = real_part(fused(below * scale, conjugate_if(true, below * -scale),
                                T(diagonal[j + 1] + column.next_updates)));
        const Real next_scale = quick_reciprocal_root(pivot);
        eliminate(cell, turn, column.entries, scale);
        scale = next_scale;
      }
    }
    return order_;
  }

  // Of the entries after j, which no thread reads before the next barrier.
  GABBRO_DEVICE void join_diagonal(int cell, int j, Real* given) {
    GABBRO_UNROLL
    for (int c = cell; c < kCells; ++c) {
      if (row_ != col_ || row_ + c * kSide <= j) continue;
      Real updates = real_part(entries_[c][c]);
      join_if_cancelled(given[row_ + c * kSide], updates);
      entries_[c][c] = T(updates);
    }
  }

  GABBRO_DEVICE void publish(int cell, int turn, Column& column) const {
    GABBRO_UNROLL
    for (int r = cell; r < kHeight; ++r) {
      if (col_ == turn) column.entries[row_ + r * kSide] = entries_[r][cell];
    }
    const int next = smaller(cell + 1, kCells - 1);
    const T updates = turn + 1 < kSide ? entries_[cell][cell] : entries_[next][next];
    if (row_ == col_ && col_ == (turn + 1) % kSide) column.next_updates = real_part(updates);
  }

  GABBRO_DEVICE static int fast() { return static_cast<unsigned>(arch::thread_index()) % kSide; }
  GABBRO_DEVICE static int slow() { return static_cast<unsigned>(arch::thread_index()) / kSide; }

  template <class Body>
  GABBRO_DEVICE void for_each_in_triangle(Body body) {
    const int row = arch::afresh(row_);
    const int col = arch::afresh(col_);
    T* on_diagonal = corner_ + row * row_step_ + col * col_step_;
    GABBRO_UNROLL
    for (int c = 0; c < kCells; ++c, on_diagonal += kSide * (row_step_ + col_step_)) {
      T* stored = on_diagonal;
      GABBRO_UNROLL
      for (int r = c; r < kCells; ++r, stored += kSide * row_step_) {
        const int i = row + r * kSide;
        const int j = col + c * kSide;
        if (i < order_ && j <= i) body(entries_[r][c], stored, i == j, j);
      }
    }
  }

  template <class Body>
  GABBRO_DEVICE void for_each_below(Index first, Index limit, Body body) {
    const int row = arch::afresh(row_);
    const auto rows = static_cast<int>(smaller<Index>(limit - first, kRowsBelow));
    T* leftmost = corner_ + (first + row) * row_step_ + col_ * col_step_;
    GABBRO_UNROLL
    for (int r = 0; r < kBelow; ++r, leftmost += kSide * row_step_) {
      GABBRO_UNROLL
      for (int c = 0; c < kCells; ++c) {
        if (row + r * kSide < rows) body(entries_[kCells + r][c], leftmost + c * kSide * col_step_);
      }
    }
  }

  GABBRO_DEVICE void eliminate(int cell, int turn, const T* column, Real scale) {
    T down[kHeight];
    GABBRO_UNROLL
    for (int r = cell; r < kHeight; ++r) {
      down[r] = column[row_ + r * kSide] * scale;
      if (col_ == turn && (r > cell || row_ > turn)) entries_[r][cell] = down[r];
    }
    GABBRO_UNROLL
    for (int c = cell; c < kCells; ++c) {
      const T across = conjugate_if(true, column[col_ + c * kSide] * -scale);
      GABBRO_UNROLL
      for (int r = c; r < kHeight; ++r) {
        if (c > cell || col_ > turn) entries_[r][c] = fused(down[r], across, entries_[r][c]);
      }
    }
  }

  T* const corner_;
  const Index row_step_;
  const Index col_step_;
  const int order_;
  const int row_;
  const int col_;
  int factored_ = 0;
  T entries_[kHeight][kCells] = {};
};

}  // namespace gabbro::cuda
