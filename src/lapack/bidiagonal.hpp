// Q' A P = a real bidiagonal matrix, in one stage and in LAPACK's format, and the routines on its Q
// and P. Reflectors take turns on a column and on a row. A row's step is a column's step on A', so
// only that is written: with the reflector I - tau v v', the trailing matrix becomes
//
//   A - v y',   where y = A' tau v.
//
// A panel's updates are kept pending as A - L R', where L has the columns' v and the rows' y, and R
// has the others.
// J. Dongarra, S. Hammarling and D. Sorensen, Block reduction of matrices to condensed forms for
// eigenvalue computations, 1989.
#pragma once

#include "lapack/safe_range.hpp"
#include "lapack/tridiagonal.hpp"

namespace gabbro::lapack {

template <class T>
class BidiagonalReduction {
 public:
  // Takes all the scratch.
  BidiagonalReduction(Context& on, const View<T>& A, T* tau_of_q, T* tau_of_p)
      : blas_(on.blas<T>()),
        A_(A),
        width_(smaller<Index>(blas_.kernels().tuning().reflector_block_width, kWidest)),
        columns_{false, take(on, A.rows, 2 * width_), tau_of_q},
        rows_{true, take(on, A.cols, 2 * width_), tau_of_p},
        line_(take(on, larger(A.rows, A.cols), 1)),
        small_(take(on, 2 * width_, 1)) {}

  void run() const {
    const bool is_wide = A_.rows < A_.cols;
    const Side& leading = is_wide ? rows_ : columns_;
    const Side& following = is_wide ? columns_ : rows_;
    const Index count = smaller(A_.rows, A_.cols);
    blas_.stream.expect_panels(line_.rows);
    blas_.set_zero(packed(following.tau + count - 1, 1, 1));
    for (Index j = 0; j < count; ++j) {
      const Index pending = 2 * (j % width_);
      if (j > 0 && pending == 0) {
        blas_.gemm(T(-1), columns_.factor.from(j, 0), adjoint(rows_.factor.from(j, 0)), T(1),
                   A_.from(j, j));
      }
      reduce(leading, following, j, j, pending);
      if (j + 1 < count) reduce(following, leading, j, j + 1, pending + 1);
    }
  }

 private:
  static constexpr Index kWidest = 32;

  struct Side {
    bool is_of_rows;
    View<T> factor;  // L or R
    T* tau;
  };

  static View<T> take(Context& on, Index rows, Index cols) {
    const Index ld = ReflectorRoom::padded(rows);
    return MatrixView<T>{on.take<T>(ld * cols), rows, cols, ld};
  }

  // Takes line j of its side, from the entry `top`.
  void reduce(const Side& own, const Side& other, Index j, Index top, Index pending) const {
    const View<T> earlier = own.factor.from(top, 0).left(pending);
    const View<T> v = own.factor.from(top, pending).left(1);
    const View<T> stored = own.is_of_rows ? A_.from(j, top).top(1) : A_.from(top, j).left(1);
    const View<T> line = own.is_of_rows ? line_.top(v.rows) : stored;
    const View<T> weights = small_.top(pending);

    if (own.is_of_rows) blas_.copy(adjoint(stored), line);
    if (pending > 0) {
      blas_.copy(adjoint(other.factor.block(j, 0, 1, pending)), weights);
      blas_.gemv(T(-1), earlier, column(weights), T(1), column(line));
    }
    factor_panel<T>(blas_, {line.matrix(), own.tau + j, {v.matrix(), small_.top(1).matrix()}}, true,
                    nullptr);
    if (own.is_of_rows) blas_.copy(adjoint(line), stored);
    if (j + 1 == other.factor.rows) return;

    const View<T> later = other.factor.from(j + 1, 0);
    const VectorView<T> y = column(later.from(0, pending));
    const VectorView<T> tau_v = column(line_.top(v.rows));
    blas_.gemv(T(1), v, {own.tau + j, 1}, T(0), tau_v);
    blas_.gemv(T(1), own.is_of_rows ? Factor<T>(A_.from(j + 1, top)) : adjoint(A_.from(top, j + 1)),
               tau_v, T(0), y);
    if (pending == 0) return;
    blas_.gemv(T(1), adjoint(earlier), tau_v, T(0), column(weights));
    blas_.gemv(T(-1), later.left(pending), column(weights), T(1), y);
  }

  Blas<T> blas_;
  View<T> A_;
  Index width_;
  Side columns_;
  Side rows_;
  View<T> line_;
  View<T> small_;
};

template <class T>
void gebrd(Context& on, const View<T>& A, const View<RealOf<T>>& d, const View<RealOf<T>>& e,
           const View<T>& tau_of_q, const View<T>& tau_of_p) {
  if (A.is_empty()) return;
  const BidiagonalReduction<T> reduction(on, A, tau_of_q.items.data, tau_of_p.items.data);
  const Scale scale = enter_safe_range(on, A);
  reduction.run();
  const auto report = [&](const View<T>& block, const View<RealOf<T>>& to) {
    rescale<T>(on, scale, {}, MatrixView<T>{block.items.data, 1, to.rows, A.items.ld + 1});
    blas::update<RealOf<T>>(
        on.stream(),
        {VectorOperation::copy, real_diagonal(block.block(0, 0, to.rows, to.rows)), column(to)});
  };
  report(A, d);
  if (!e.is_empty()) report(A.rows < A.cols ? A.from(1, 0) : A.from(0, 1), e);
}

// Forms Q or P'. In the adjoint, P's reflectors lie as Q's do. Those that are `shifted` start
// beside the diagonal, as a sytrd's do.
template <class T>
void orgbr(Context& on, bool is_p, bool shifted, const View<T>& A, const View<const T>& tau) {
  if (A.is_empty()) return;
  const View<T> Q = is_p ? adjoint_copy<T>(on, A) : A;
  if (shifted) {
    orgtr(on, Region::lower, Q, tau);
  } else {
    orgqr(on, Q, tau);
  }
  if (is_p) on.blas<T>().copy(adjoint(Q), A);
}

template <class T>
void ormbr(Context& on, bool is_p, bool shifted, bool on_left, bool is_adjoint,
           const View<const T>& A, const View<const T>& tau, const View<T>& C) {
  if (tau.is_empty()) return;
  const View<const T> V = is_p ? View<const T>(adjoint_copy(on, A)) : A;
  if (shifted) return ormtr(on, on_left, Region::lower, is_adjoint, V, tau, C);
  ormqr(on, on_left, is_adjoint, V, tau, C);
}

}  // namespace gabbro::lapack
