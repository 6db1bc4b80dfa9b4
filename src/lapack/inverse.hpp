// Inverses of one matrix, in place. As in LAPACK, it is X A - I that stays small.
#pragma once

#include <algorithm>
#include <numeric>
#include <span>

#include "blas/copy.hpp"
#include "lapack/steps.hpp"

namespace gabbro::lapack {

// From 1, or 0 if there is none. Waits for the stream.
template <class T>
int first_zero_on_diagonal(Stream& stream, MatrixView<T> a) {
  const auto diagonal =
      blas::download(stream, MatrixView<T>{a.data, 1, smaller(a.rows, a.cols), a.ld + 1});
  const auto zero = std::find(diagonal.begin(), diagonal.end(), T(0));
  return zero == diagonal.end() ? 0 : static_cast<int>(zero - diagonal.begin() + 1);
}

// Swaps that, taken first to last, undo those of `pivots`. They count from 0.
inline std::vector<Index> undoing_swaps(std::span<const int> pivots) {
  const Index n = std::ssize(pivots);
  std::vector<Index> destination(n);
  std::iota(destination.begin(), destination.end(), 0);
  std::vector<Index> position = destination;
  for (Index i = 0; i < n; ++i) std::swap(destination[i], destination[pivots[i] - 1]);
  for (Index i = 0; i < n; ++i) position[destination[i]] = i;
  for (Index i = 0; i < n; ++i) {
    const Index displaced = destination[i];
    destination[position[i]] = displaced;
    position[displaced] = position[i];
  }
  return position;
}

template <class T>
class Inverter {
 public:
  // For a matrix of that order.
  static Index scratch_elements(Index order, Index leaf) {
    const Index side = smaller(order, leaf);
    return side * side;
  }

  Inverter(Steps<T> steps, T* scratch, Index leaf)
      : steps_(steps), leaf_(leaf), scratch_(scratch) {}

  // trtri
  void invert_triangle(Triangle triangle, MatrixView<T> a) const {
    if (a.rows <= leaf_) return invert_leaf(triangle, a);
    const auto [leading, trailing, between] = halves(triangle.region, a);
    const bool is_upper = triangle.region == Region::upper;
    const MatrixView<T> beside = is_upper ? leading : trailing;  // has the rows of `between`
    const MatrixView<T> other = is_upper ? trailing : leading;
    invert_triangle(triangle, beside);
    steps_.multiply(kOnLeft, triangle, beside, between, T(-1));
    steps_.solve(kOnRight, triangle, other, between);
    invert_triangle(triangle, other);
  }

  // potri
  void invert_cholesky(Region region, MatrixView<T> a) const {
    const Triangle triangle{region, {}, false};
    if (a.rows <= leaf_) {
      add_square(region, inverse_in_scratch(triangle, a), T(0), a);
    } else {
      invert_triangle(triangle, a);
      square(region, a);
    }
    if (kIsComplex<T> && a.rows > 0) {
      steps_.stream.template kernels<T>().make_diagonal_real({a.rows, operand(a)});
    }
  }

  // getri: X L = inverse(U), from the last columns to the first. `work` has as many rows as A, and
  // takes each block of L before X overwrites it. The pivots are in host memory.
  void invert_lu(MatrixView<T> a, std::span<const int> pivots, MatrixView<T> work) const {
    const Index n = a.rows;
    if (n == 0) return;
    const blas::Interchanges<T> swaps{a.data, n, a.ld, 0, undoing_swaps(pivots)};
    invert_triangle(kUpper, a);
    for (Index first = (n - 1) / work.cols * work.cols; first >= 0; first -= work.cols) {
      const Index width = smaller(work.cols, n - first);
      const Index rest = n - first - width;
      const MatrixView<T> x = a.block(0, first, n, width);
      steps_.copy(x.block(first, 0, n - first, width), work.block(0, 0, n - first, width),
                  Region::lower);
      steps_.set_zero(x.block(first + 1, 0, n - first - 1, width), Region::lower);
      steps_.add_product(T(-1), {}, a.block(0, first + width, n, rest), {},
                         work.block(width, 0, rest, width), x);
      steps_.solve(kOnRight, kUnitLower, work.block(0, 0, width, width), x);
    }
    blas::interchange(steps_.stream, swaps);
  }

 private:
  struct Halves {
    MatrixView<T> leading;
    MatrixView<T> trailing;
    MatrixView<T> between;
  };

  Halves halves(Region region, MatrixView<T> a) const {
    const Index half = leading_half(a.rows, leaf_);
    const Index rest = a.rows - half;
    return {a.block(0, 0, half, half), a.block(half, half, rest, rest),
            region == Region::lower ? a.block(half, 0, rest, half) : a.block(0, half, half, rest)};
  }

  MatrixView<T> scratch_like(MatrixView<T> a) const { return {scratch_, a.rows, a.cols, a.rows}; }

  MatrixView<T> inverse_in_scratch(Triangle triangle, MatrixView<T> a) const {
    const MatrixView<T> x = scratch_like(a);
    steps_.set_identity(x);
    steps_.solve(kOnRight, triangle, a, x);
    return x;
  }

  void invert_leaf(Triangle triangle, MatrixView<T> a) const {
    if (a.rows == 0) return;
    const MatrixView<T> x = inverse_in_scratch(triangle, a);
    const Index skipped = triangle.unit ? 1 : 0;
    const Index top = triangle.region == Region::lower ? skipped : 0;
    const Index order = a.rows - skipped;
    steps_.copy(x.block(top, skipped - top, order, order),
                a.block(top, skipped - top, order, order), triangle.region);
  }

  // result = beta result + X' X on a lower triangle, or X X' on an upper one.
  void add_square(Region region, MatrixView<T> x, T beta, MatrixView<T> result) const {
    const bool is_lower = region == Region::lower;
    steps_.add_product(T(1), is_lower ? kAdjoint<T> : Op{}, x, is_lower ? Op{} : kAdjoint<T>, x,
                       result, region, beta);
  }

  // lauum: L' L or U U'
  void square(Region region, MatrixView<T> a) const {
    if (a.rows <= leaf_) {
      const MatrixView<T> full = scratch_like(a);
      steps_.set_zero(full);
      steps_.copy(a, full, region);
      return add_square(region, full, T(0), a);
    }
    const auto [leading, trailing, between] = halves(region, a);
    square(region, leading);
    add_square(region, between, T(1), leading);
    steps_.multiply(region == Region::lower, {region, kAdjoint<T>, false}, trailing, between);
    square(region, trailing);
  }

  Steps<T> steps_;
  Index leaf_;
  T* scratch_;
};

}  // namespace gabbro::lapack
