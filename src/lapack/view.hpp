// The matrices that the algorithms work on. A view knows its batch, so an algorithm that only takes
// blocks of views and calls the BLAS serves one matrix and a batch alike.
#pragma once

#include <concepts>

#include "core/triangular.hpp"

namespace gabbro::lapack {

// The rows or columns from `first` to `limit` - 1.
struct Range {
  Index first;
  Index limit;

  Index count() const { return limit - first; }
};

// The same block of each of `count` matrices in device memory. It may be empty.
template <class T>
struct View {
  Operand<T> items;
  Index rows = 0;
  Index cols = 0;
  Index count = 1;

  View() = default;
  View(Operand<T> operand, Index height, Index width, Index batch_count = 1)
      : items(operand), rows(height), cols(width), count(batch_count) {}

  template <class Entry>
  requires std::convertible_to<Entry*, T*> View(MatrixView<Entry> a)
      : View({a.data, a.ld}, a.rows, a.cols) {}

  template <class Entry>
  requires std::same_as<const Entry, T> View(const View<Entry>& a)
      : View(a.items.as_const(), a.rows, a.cols, a.count) {}

  bool is_empty() const { return rows == 0 || cols == 0 || count == 0; }

  View block(Index i, Index j, Index height, Index width) const {
    return {items.from(i, j), height, width, count};
  }
  View block(Range of_rows, Range of_cols) const {
    return block(of_rows.first, of_cols.first, of_rows.count(), of_cols.count());
  }
  View from(Index i, Index j) const { return block(i, j, rows - i, cols - j); }
  View top(Index height) const { return block(0, 0, height, cols); }
  View left(Index width) const { return block(0, 0, rows, width); }

  // Only for a view of one matrix whose address the host knows.
  MatrixView<T> matrix() const { return {items.data, rows, cols, items.ld}; }
};

// A matrix in device memory without gaps.
template <class T>
View<T> packed(T* data, Index rows, Index cols) {
  return MatrixView<T>{data, rows, cols, rows};
}

// The first column of one matrix.
template <class T>
VectorView<T> column(const View<T>& x) {
  return {x.items.data, x.rows};
}

// The first diagonal blocks of one matrix, as a batch.
template <class T>
View<T> diagonal_blocks(const View<T>& A, Index order, Index count) {
  return {{A.items.data, A.items.ld, order * (A.items.ld + 1)}, order, order, count};
}

template <class T>
struct Quadrants {
  View<T> A00, A01;
  View<T> A10, A11;
};

// A00 is square, of that order.
template <class T>
Quadrants<T> partition(const View<T>& A, Index order) {
  return {A.block(0, 0, order, order), A.block(0, order, order, A.cols - order),
          A.block(order, 0, A.rows - order, order), A.from(order, order)};
}

// Where a recursion splits `width` columns: at half or a little more, in whole leaves.
inline Index leading_half(Index width, Index leaf) {
  constexpr Index kWideTile = 256;
  const Index unit = width >= 4 * kWideTile ? larger(leaf, kWideTile) : leaf;
  return round_up(ceil_div<Index>(width, 2), unit);
}

template <class T>
inline constexpr Op kAdjoint{.transpose = true, .conjugate = kIsComplex<std::remove_const_t<T>>};

// op(A), as a factor of a product.
template <class T>
struct Factor {
  View<const T> stored;
  Op op;

  template <std::convertible_to<View<const T>> Matrix>
  Factor(const Matrix& A, Op operation = {}) : stored(A), op(operation) {}

  Index cols() const { return op.transpose ? stored.rows : stored.cols; }
};

// op(A), where A is a triangle of the leading square of `stored`.
template <class T>
struct TriangularFactor {
  View<const T> stored;
  Triangle triangle;
};

template <class T>
TriangularFactor<std::remove_const_t<T>> triangle_of(const View<T>& A, Triangle triangle) {
  return {A, triangle};
}

template <class T>
auto upper(const View<T>& A) {
  return triangle_of(A, {Region::upper, {}, false});
}

template <class T>
auto unit_lower(const View<T>& A) {
  return triangle_of(A, {Region::lower, {}, true});
}

template <class T>
Factor<std::remove_const_t<T>> with(Op op, const View<T>& A) {
  return {A, op};
}

template <class T>
TriangularFactor<T> with(Op op, TriangularFactor<T> A) {
  A.triangle.op = {op.transpose, op.conjugate && kIsComplex<T>};
  return A;
}

template <template <class> class Matrix, class T>
auto adjoint(const Matrix<T>& A) {
  return with(kAdjoint<T>, A);
}

}  // namespace gabbro::lapack
