// Q' A Q = a band matrix, by a QR of each panel below the band. With the panel's reflector
// I - Y T Y', and W = Y T, the trailing matrix becomes
//
//   A - Y Z' - Z Y',   where Z = A W - Y (W' A W) / 2.
//
// Several panels' updates are kept pending, and then made as one product.
// C. Bischof, B. Lang and X. Sun, A framework for symmetric band reduction, 2000.
#pragma once

#include <algorithm>

#include "lapack/qr.hpp"

namespace gabbro::lapack {

template <class T>
class BandReduction {
 public:
  // The order of A is a multiple of kBandwidth.
  BandReduction(Context& on, const View<T>& A)
      : blas_(on.blas<T>()),
        A_(A),
        tau_(on.take<T>(A.rows)),
        U_(take(on, A.rows, 2 * std::clamp<Index>(A.rows / 8 / kB * kB, kB, 512))),
        swapped_(take(on, A.rows, U_.cols)),
        W_(take(on, A.rows, kB)),
        triangle_(take(on, kB, kB)),
        small_(take(on, U_.cols, kB)) {}

  // A holds both triangles. It keeps the band, with the reflectors below it.
  void run() {
    blas_.stream.expect_panels(A_.rows - kB);
    blas_.set_zero(triangle_);
    for (Index first = 0; first + kB < A_.rows; first += kB) {
      if (pending_ == 0) blas_.set_zero(U_.from(first, 0));
      reduce_panel(first);
      if (pending_ == U_.cols || first + 2 * kB == A_.rows) update(first + kB);
    }
  }

  T* tau() const { return tau_; }

 private:
  static constexpr Index kB = kBandwidth;

  static View<T> take(Context& on, Index rows, Index cols) {
    return packed(on.take<T>(rows * cols), rows, cols);
  }

  View<T> pending(const View<T>& of, Index first) const { return of.from(first, 0).left(pending_); }

  void reduce_panel(Index first) {
    const Index next = first + kB;
    const View<T> panel = A_.from(first, first).left(kB);
    if (pending_ > 0)
      blas_.gemm(T(-1), pending(U_, first), adjoint(pending(swapped_, first).top(kB)), T(1), panel);

    const View<T> Y = U_.from(next, pending_).left(kB);
    const View<T> Z = U_.from(next, pending_ + kB).left(kB);
    const View<T> W = W_.from(next, 0);
    factor_panel<T>(blas_,
                    {panel.from(kB, 0).matrix(), tau_ + first, {Y.matrix(), triangle_.matrix()}},
                    true, small_.items.data);
    blas_.gemm(T(1), Y, triangle_, T(0), W);
    blas_.gemm(T(1), A_.from(next, next), W, T(0), Z);
    if (pending_ > 0) {
      blas_.gemm(T(1), adjoint(pending(swapped_, next)), W, T(0), small_.top(pending_));
      blas_.gemm(T(-1), pending(U_, next), small_.top(pending_), T(1), Z);
    }
    blas_.gemm(T(1), adjoint(W), Z, T(0), small_.top(kB));
    blas_.gemm(T(-0.5), Y, small_.top(kB), T(1), Z);
    blas_.copy(Z, swapped_.from(next, pending_).left(kB));
    blas_.copy(Y, swapped_.from(next, pending_ + kB).left(kB));
    pending_ += 2 * kB;
  }

  void update(Index first) {
    const View<T> rest = A_.from(first, first);
    blas_.gemm(T(-1), pending(U_, first), adjoint(pending(swapped_, first)), T(1), rest,
               Region::lower);
    blas::mirror<T>(blas_.stream,
                    {{rest.matrix(), Region::lower, kIsComplex<T>}, 0, 0, rest.matrix()});
    pending_ = 0;
  }

  Blas<T> blas_;
  View<T> A_;
  T* tau_;
  View<T> U_;        // Y and Z of each pending panel
  View<T> swapped_;  // Z and Y of each, so that A still lacks -U swapped'
  View<T> W_;
  View<T> triangle_;
  View<T> small_;
  Index pending_ = 0;  // columns of U
};

}  // namespace gabbro::lapack
