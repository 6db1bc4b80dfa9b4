// The problems behind LU, Cholesky and QR. Results are LAPACK's. Every array is in device memory,
// and a back end sees only positive sizes and counts.
#pragma once

#include "core/triangular.hpp"

namespace gabbro {

// P A = L U for each item, by partial pivoting on |re| + |im|. A zero pivot leaves its column
// unscaled, and the factorization goes on.
template <class T>
struct Lu {
  Index m = 0;
  Index n = 0;
  Operand<T> a;
  Operand<int> pivots;  // min(m, n) rows, from 1; with neither data nor pointers, no row moves
  int* info = nullptr;  // for each item, the first zero pivot from 1, or 0
  Index count = 1;
  MathMode math = MathMode::automatic;
  Index first =
      0;  // of a panel: how far down the diagonal it starts, which pivots and info include

  GABBRO_HOST_DEVICE bool swaps_rows() const {
    return pivots.data != nullptr || pivots.pointers != nullptr;
  }
  GABBRO_HOST_DEVICE bool is_plain() const { return count == 1 && a.pointers == nullptr; }
};

// Factors these columns of one matrix, which have had every earlier column's update. Rows are
// swapped only within them.
template <class T>
struct LuBlock {
  Lu<T> whole;
  Index first = 0;
  Index limit = 0;
};

// For i from `first` to `limit` - 1, or backwards, swaps rows i and pivots[i] - 1 of each item.
template <class T>
struct RowSwaps {
  Index cols = 0;
  Operand<T> a;
  Operand<const int> pivots;
  Index first = 0;
  Index limit = 0;
  bool backwards = false;
  Index count = 1;
};

// Two solves from the left, with triangles of one matrix. If there are pivots, their swaps come
// first, or if the triangles are transposed, last and backwards.
template <class T>
struct FactoredSolve {
  Triangular<T> first;
  Triangle second;
  Operand<const int> pivots;

  GABBRO_HOST_DEVICE bool swaps_rows() const {
    return pivots.data != nullptr || pivots.pointers != nullptr;
  }
};

// The inverse of each item, from its LU. Its info becomes the first zero on U's diagonal, from 1,
// or 0.
template <class T>
struct Inversion {
  Index n = 0;
  Operand<const T> factors;
  Operand<const int> pivots;
  Operand<T> inverse;
  int* info = nullptr;
  Index count = 1;
};

// A = L L' or U' U for each item, on one triangle. The diagonal's imaginary parts are not read.
template <class T>
struct Cholesky {
  Region region = Region::lower;
  Index n = 0;
  Operand<T> a;
  // For each item 0, or the first pivot from 1 that is not positive or is NaN. The factor's columns
  // (lower) or rows (upper) from there on have no meaning.
  int* info = nullptr;
  Index count = 1;
  MathMode math = MathMode::automatic;
  Index first = 0;  // as in Lu

  GABBRO_HOST_DEVICE bool is_plain() const { return count == 1 && a.pointers == nullptr; }
};

// Factors a panel of one matrix, down to its last row. Each has Tuning::cholesky_panel_width
// columns, except the last, and a back end takes all or none. No update reads a diagonal block, so
// it may leave those to the last step.
template <class T>
struct CholeskyStep {
  Cholesky<T> whole;
  Index first = 0;
};

// A = Q R for each item, where Q is the product of min(m, n) reflectors I - tau v v'.
template <class T>
struct Qr {
  Index m = 0;
  Index n = 0;
  Operand<T> a;
  Operand<T> tau;
  Index count = 1;
  MathMode math = MathMode::automatic;

  GABBRO_HOST_DEVICE bool is_plain() const { return count == 1 && a.pointers == nullptr; }
};

// A product of reflectors as I - V T V'. V holds its ones and zeros too. T is upper triangular, and
// what lies below its diagonal is zero.
template <class T>
struct BlockReflector {
  MatrixView<T> v;
  MatrixView<T> t;
};

// The QR of a panel that is no wider than it is tall, and its block reflector. What lies below the
// diagonal of T is left alone.
template <class T>
struct QrPanel {
  MatrixView<T> a;
  T* tau = nullptr;
  BlockReflector<T> reflector;
  bool needs_reflector = true;  // otherwise it may be left unwritten
};

// C = H' C, for the block reflector H of a panel.
template <class T>
struct QrStep {
  BlockReflector<T> reflector;
  MatrixView<T> c;
};

enum class Factorization { lu, cholesky, qr };

// The part of one matrix that is still to be factored.
struct Remainder {
  Factorization kind;
  Index rows;
  Index cols;
  MathMode math;
  Index factored = 0;  // columns before it
};

// The next step of a blocked factorization.
struct BlockStep {
  Index width;  // of the block, at least 1
  // How many entries of the trailing matrix to update while the block is being factored.
  Index overlapped_entries;
};

inline constexpr Index kLargestReflectorLeaf = 32;

// In each diagonal block of kLargestReflectorLeaf rows of `t`, turns V'V above the diagonal into T,
// on and above it.
template <class T>
struct ReflectorTriangle {
  MatrixView<T> t;
  const T* tau = nullptr;

  GABBRO_HOST_DEVICE Index leaves() const { return ceil_div(t.rows, Index{kLargestReflectorLeaf}); }
  GABBRO_HOST_DEVICE ReflectorTriangle leaf(Index number) const {
    const Index first = number * kLargestReflectorLeaf;
    const Index order = smaller(t.rows - first, Index{kLargestReflectorLeaf});
    return {t.block(first, first, order, order), tau + first};
  }
};

// For each of the first blocks of kLargestReflectorLeaf columns of a factored matrix, moves the
// diagonal block of R to `r`, leaves V's ones and zeros in its place, and forms T. The results are
// whole squares, side by side.
template <class T>
struct QrBlocks {
  MatrixView<T> a;
  const T* tau = nullptr;
  MatrixView<T> t;
  MatrixView<T> identities;
  MatrixView<T> r;

  Index count() const { return t.cols / kLargestReflectorLeaf; }
};

}  // namespace gabbro
