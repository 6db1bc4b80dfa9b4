// The X that minimizes |A X - B|, for a tall A = Q R of full rank: X = inverse(R) (Q' B), of whose
// rows R takes the first n. X overwrites those rows of B, and the others keep the residual's norm.
// The X of least norm for which A' X = B is Q inverse(R') B. A wide A is replaced by its adjoint.
#pragma once

#include "lapack/orthogonal.hpp"
#include "lapack/safe_range.hpp"
#include "lapack/solve.hpp"
#include "lapack/split_qr.hpp"

namespace gabbro::lapack {

// From MAGMA's form of the QR, or from LAPACK's if dT is null.
template <class T>
void geqrs(Context& on, const View<const T>& A, const View<const T>& tau, const T* dT,
           const View<T>& B) {
  if (A.is_empty()) return;
  const Blas<T> blas = on.blas<T>();
  ormqr(on, kOnLeft, true, A, tau, B);
  if (dT == nullptr) return blas.trsm(kOnLeft, upper(A), B.top(A.cols));
  solve_with_split_r(blas, A, MovedBlocks<const T>(dT, A.cols), B, {0, A.cols});
}

// A is not empty, and B has as many rows.
template <class T>
void solve_with_tall(Context& on, bool is_adjoint, const View<T>& A, const View<T>& B) {
  const Blas<T> blas = on.blas<T>();
  const Index n = A.cols;
  const View<T> R = A.top(n);
  const View<T> sides = is_adjoint ? B.top(n) : B;
  const View<T> X = is_adjoint ? B : B.top(n);

  // Whatever may fail comes before A changes.
  const View<T> tau = packed(on.take<T>(n), n, 1);
  RealOf<T>* work = on.take<RealOf<T>>(A.rows);
  int* numbers = on.take<int>(3);  // the exponents of A and B, and a waiting form's info
  Orthogonal<T> Q(on, A, tau.items.data, B.cols);

  enter_safe_range<T>(on, A, sides, work, numbers);
  Scale of_a{.on_device = numbers};
  Scale of_b{.on_device = numbers + 1};
  geqrf(on, A, tau);
  blas.kernels().find_zero({R.matrix(), on.may_wait() ? numbers + 2 : on.info()});
  if (!is_adjoint) Q.form_first_block(B.cols);
  if (on.may_wait()) {
    const auto known = blas::download(on.stream(), packed(numbers, 3, 1).matrix());
    of_a = {known[0]};
    of_b = {known[1]};
    // A zero matrix gives X = 0, as in LAPACK. No other has a QR that is zero.
    const MatrixNorm<T> largest{.kind = Norm::largest, .a = A.matrix(), .work = work};
    if (known[2] == 1 && blas::norm(on.stream(), largest) == 0) return blas.set_zero(B);
    on.set_info(known[2]);
  }
  if (!on.has_failed()) {
    rescale(on, {}, of_b, sides);
    if (is_adjoint) {
      blas.trsm(kOnLeft, adjoint(upper(R)), sides);
      blas.set_zero(B.from(n, 0));
      Q.apply(kOnLeft, false, B);
    } else {
      Q.apply(kOnLeft, true, B);
      blas.trsm(kOnLeft, upper(R), X);
    }
    rescale(on, of_b, of_a, X);
    rescale(on, of_b, {}, B.from(X.rows, 0));
  }
  rescale(on, of_a, {}, R, Region::upper);
}

// B has max(m, n) rows.
template <class T>
void gels(Context& on, bool is_adjoint, const View<T>& A, const View<T>& B) {
  const Blas<T> blas = on.blas<T>();
  if (A.is_empty()) return blas.set_zero(B);  // as in LAPACK
  if (A.rows >= A.cols) return solve_with_tall(on, is_adjoint, A, B);
  const View<T> tall = adjoint_copy<T>(on, A);
  solve_with_tall(on, !is_adjoint, tall, B);
  blas.copy(adjoint(tall), A);
}

}  // namespace gabbro::lapack
