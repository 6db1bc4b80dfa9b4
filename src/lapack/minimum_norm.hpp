// The X of least norm among those that minimize |A X - B|, for any shape and rank. A tall A = Q R
// is replaced by R, and a wide A = R' Q' by R'. If that square is U diag(s) V', its pseudoinverse
// is V diag(1 / s) U', without the singular values that are negligible.
#pragma once

#include <limits>
#include <optional>

#include "lapack/safe_range.hpp"
#include "lapack/svd.hpp"

namespace gabbro::lapack {

// B has max(m, n) rows, of which the first m are read, and the first n become X.
template <class T>
void gelsd(Context& on, const View<const T>& A, const View<T>& B, const View<RealOf<T>>& s,
           RealOf<T> rcond, int* rank) {
  using Real = RealOf<T>;
  const Blas<T> blas = on.blas<T>();
  const View<T> sides = B.top(A.rows);
  const View<T> X = B.top(A.cols);
  if (A.is_empty()) {
    on.stream().set_bytes(rank, 0, sizeof(int));
    return blas.set_zero(X);
  }
  const bool is_wide = A.rows < A.cols;
  const Index k = s.rows;
  const Index kept = B.cols > 0 ? k : 0;  // vectors
  const Index ld = ReflectorRoom::padded(B.rows);
  const View<T> tall = MatrixView<T>{on.take<T>(ld * k), B.rows, k, ld};
  const View<T> square = A.rows == A.cols ? tall : packed(on.take<T>(k * k), k, k);
  const View<T> tau = packed(on.take<T>(k), k, 1);
  const View<T> U = square.left(kept);
  const View<T> VT = MatrixView<T>{on.take<T>(kept * k), kept, k, k};
  const View<T> C = packed(on.take<T>(k * B.cols), k, B.cols);
  const View<Real> values = packed(on.take<Real>(k), k, 1);
  Real* work = on.take<Real>(A.rows);
  int* exponent_of_b = on.take<int>(1);
  std::optional<Orthogonal<T>> Q;
  if (A.rows != A.cols && kept > 0) Q.emplace(on, tall, tau.items.data, B.cols);

  blas.copy(is_wide ? adjoint(A) : Factor<T>(A), tall);
  const Scale of_a = enter_safe_range(on, tall);
  if (A.rows != A.cols) {
    geqrf(on, tall, tau);
    blas.set_zero(square);
    blas.copy(tall.top(k), square, Region::upper);
    if (is_wide) blas.transpose_in_place(square, true);
  }
  // This takes the last of the scratch, so B changes only after it.
  gesvd<T>(on, square, values, U, VT);

  const Scale of_b{.on_device = exponent_of_b};
  if (kept > 0) {
    blas.kernels().find_safe_exponent({sides.matrix(), work, of_a.on_device, exponent_of_b});
    rescale(on, {}, of_b, sides);
    if (Q && !is_wide) Q->apply(kOnLeft, true, sides);
    blas.gemm(T(1), adjoint(U), B.top(k), T(0), C);
  }
  blas.kernels().truncate({C.matrix(), values.items.data, of_a.on_device,
                           rcond < 0 ? std::numeric_limits<Real>::epsilon() : rcond, s.items.data,
                           rank, on.info()});
  if (kept == 0) return;
  blas.gemm(T(1), adjoint(VT), C, T(0), B.top(k));
  if (is_wide) {
    blas.set_zero(X.from(k, 0));
    Q->apply(kOnLeft, false, X);
  }
  rescale(on, of_b, of_a, X);
  rescale(on, of_b, {}, B.from(A.cols, 0));
}

}  // namespace gabbro::lapack
