// Q' A P = an upper band matrix, by a QR of each panel of columns and then an LQ of the panel of
// rows to its right. With a panel's reflector I - Y T Y', and W = Y T, the trailing matrix becomes
//
//   A - Y (A' W)'   after a QR,   and   A - (A W) Y'   after an LQ.
//
// Several panels' updates are kept pending, and then made as one product.
// B. Grosser and B. Lang, Efficient parallel reduction to bidiagonal form, 1999.
#pragma once

#include <algorithm>

#include "lapack/qr.hpp"

namespace gabbro::lapack {

template <class T>
class TwoSidedBandReduction {
 public:
  // A is not wide, and its columns are a multiple of kBandwidth.
  TwoSidedBandReduction(Context& on, const View<T>& A)
      : blas_(on.blas<T>()),
        A_(A),
        left_tau_(on.take<T>(A.cols)),
        right_tau_(on.take<T>(A.cols)),
        L_(take(on, A.rows, 2 * std::clamp<Index>(A.cols / 16 / kB * kB, kB, 512))),
        R_(take(on, A.cols, L_.cols)),
        W_(take(on, A.rows, kB)),
        row_panel_(take(on, A.cols, kB)),
        triangle_(take(on, kB, kB)),
        small_(take(on, L_.cols, kB)) {}

  // A keeps the band. Q's reflectors are below it as geqrf leaves them, and P's above it as gelqf
  // does.
  void run() {
    blas_.stream.expect_panels(A_.rows);
    blas_.set_zero(triangle_);
    for (Index first = 0; first < A_.cols; first += kB) {
      if (pending_ == 0) {
        blas_.set_zero(L_.from(first, 0).top(smaller(L_.cols, A_.rows - first)));
        blas_.set_zero(R_.from(first, 0).top(smaller(L_.cols, A_.cols - first)));
      }
      const Index next = first + kB;
      reduce_columns(first);
      if (next == A_.cols) break;
      reduce_rows(first);
      if (pending_ < L_.cols) continue;
      blas_.gemm(T(-1), pending(L_, next), adjoint(pending(R_, next)), T(1), A_.from(next, next));
      pending_ = 0;
    }
  }

  const T* left_tau() const { return left_tau_; }
  const T* right_tau() const { return right_tau_; }

 private:
  static constexpr Index kB = kBandwidth;

  static View<T> take(Context& on, Index rows, Index cols) {
    return packed(on.take<T>(rows * cols), rows, cols);
  }

  View<T> pending(const View<T>& of, Index first) const { return of.from(first, 0).left(pending_); }
  View<T> newest(const View<T>& of, Index first) const { return of.from(first, pending_).left(kB); }

  void reduce_columns(Index first) {
    const Index next = first + kB;
    const View<T> panel = A_.from(first, first).left(kB);
    if (pending_ > 0)
      blas_.gemm(T(-1), pending(L_, first), adjoint(pending(R_, first).top(kB)), T(1), panel);
    factor(panel, left_tau_ + first, newest(L_, first));
    if (next < A_.cols) defer(adjoint(A_.from(first, next)), L_, first, R_, next);
  }

  void reduce_rows(Index first) {
    const Index next = first + kB;
    const View<T> rows = A_.from(first, next).top(kB);
    const View<T> panel = row_panel_.from(next, 0);
    blas_.copy(adjoint(rows), panel);
    blas_.gemm(T(-1), pending(R_, next), adjoint(pending(L_, first).top(kB)), T(1), panel);
    factor(panel, right_tau_ + first, newest(R_, next));
    blas_.copy(adjoint(panel), rows);
    defer(A_.from(next, next), R_, next, L_, next);
  }

  void factor(const View<T>& panel, T* tau, const View<T>& Y) const {
    factor_panel<T>(blas_, {panel.matrix(), tau, {Y.matrix(), triangle_.matrix()}}, true,
                    small_.items.data);
  }

  // Y is the newest part of `own`. That of `other` becomes the trailing matrix, or its adjoint,
  // times W. `stale` is that matrix without the pending updates.
  void defer(const Factor<T>& stale, const View<T>& own, Index own_first, const View<T>& other,
             Index other_first) {
    const View<T> Y = newest(own, own_first);
    const View<T> W = W_.top(Y.rows);
    const View<T> Z = newest(other, other_first);
    blas_.gemm(T(1), Y, triangle_, T(0), W);
    blas_.gemm(T(1), stale, W, T(0), Z);
    if (pending_ > 0) {
      blas_.gemm(T(1), adjoint(pending(own, own_first)), W, T(0), small_.top(pending_));
      blas_.gemm(T(-1), pending(other, other_first), small_.top(pending_), T(1), Z);
    }
    pending_ += kB;
  }

  Blas<T> blas_;
  View<T> A_;
  T* left_tau_;
  T* right_tau_;
  View<T> L_;  // A still lacks -L R'
  View<T> R_;
  View<T> W_;
  View<T> row_panel_;  // as columns
  View<T> triangle_;
  View<T> small_;
  Index pending_ = 0;  // columns of L and of R
};

}  // namespace gabbro::lapack
