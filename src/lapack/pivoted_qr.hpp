// A P = Q R, where each step takes the remaining column of the largest norm. The norms need each
// row of R at once, and that needs A' v, so the trailing matrix is read for every column. Its
// updates are kept pending for a panel, and then made at once.
// G. Quintana-Orti, X. Sun and C. Bischof, A BLAS-3 version of the QR factorization with column
// pivoting, 1998.
#pragma once

#include "lapack/qr.hpp"
#include "lapack/safe_range.hpp"

namespace gabbro::lapack {

template <class T>
class PivotedQr {
  using Real = RealOf<T>;

 public:
  // Takes all the scratch.
  PivotedQr(Context& on, const View<T>& A, int* order, T* tau)
      : blas_(on.blas<T>()),
        A_(A),
        tau_(tau),
        whole_{A.matrix(),
               order,
               on.take<Real>(A.cols),
               on.take<Real>(A.cols),
               on.take<int>(1),
               on.take<int>(A.cols)},
        pivot_(on.take<int>(1)),
        weights_(packed(on.take<T>(kPivotPanelWidth * A.cols), kPivotPanelWidth, A.cols)),
        v_(packed(on.take<T>(A.rows), A.rows, 1)),
        products_(packed(on.take<T>(A.cols), A.cols, 1)) {}

  void run() const {
    const Index count = smaller(A_.rows, A_.cols);
    blas_.kernels().start_pivoting(whole_);
    blas_.stream.expect_panels(A_.rows);
    for (Index first = 0; first < count; first += kPivotPanelWidth) {
      const Index limit = smaller<Index>(first + kPivotPanelWidth, count);
      for (Index k = first; k < limit; ++k) factor_column(first, k);
      if (limit == count) return;
      blas_.gemm(T(-1), A_.block({limit, A_.rows}, {first, limit}), weights_.from(0, limit), T(1),
                 A_.from(limit, limit));
    }
  }

 private:
  // One product serves both the panel's earlier reflectors and the trailing matrix.
  void factor_column(Index first, Index k) const {
    const PivotStep<T> step{whole_, first, k, weights_.matrix(), pivot_};
    const View<T> v = v_.top(A_.rows - k);
    const View<T> products = products_.top(A_.cols - first);
    blas_.kernels().choose_pivot({step});
    factor_panel<T>(
        blas_, {A_.from(k, k).left(1).matrix(), tau_ + k, {v.matrix(), products.top(1).matrix()}},
        true, nullptr);
    if (k + 1 == A_.cols) return;
    blas_.gemv(T(1), adjoint(A_.from(k, first)), column(v), T(0), column(products));
    blas_.kernels().update_after_pivot({step, tau_ + k, products.items.data});
  }

  Blas<T> blas_;
  View<T> A_;
  T* tau_;
  ColumnPivoting<T> whole_;
  int* pivot_;
  View<T> weights_;
  View<T> v_;
  View<T> products_;
};

// A column whose entry of `order` is not 0 goes to the front, and is no pivot.
template <class T>
void geqp3(Context& on, const View<T>& A, const View<int>& order, const View<T>& tau) {
  if (A.cols == 0) return;
  const PivotedQr<T> qr(on, A, order.items.data, tau.items.data);
  if (A.rows == 0) return qr.run();
  const Scale scale = enter_safe_range(on, A);
  qr.run();
  rescale(on, scale, {}, A, Region::upper);
}

}  // namespace gabbro::lapack
