// P A = L U with partial pivoting, in blocks of columns. Each block is factored recursively, so
// that most of the work is in wide products:
//
//   [A00 A01]   [L00    ] [U00 U01]    factor [A00; A10],  U01 = inverse(L00) A01,
//   [A10 A11] = [L10 L11] [    U11]    factor A11 - L10 U01
//
// The row swaps of each half also go to the other.
// S. Toledo, Locality of reference in LU decomposition with partial pivoting, 1997.
#pragma once

#include "lapack/look_ahead.hpp"
#include "lapack/solve.hpp"

namespace gabbro::lapack {

template <class T>
class RecursiveLu {
 public:
  RecursiveLu(Stream& stream, const Lu<T>& problem)
      : blas_{.stream = stream, .math = problem.math, .short_sums = true},
        whole_(problem),
        A_(problem.a, problem.m, problem.n, problem.count),
        pivots_(problem.pivots, smaller(problem.m, problem.n), 1, problem.count) {}

  // The block has had every earlier column's update.
  void factor(Range block) const {
    const Index rows = A_.rows - block.first;
    const Index leaf = blas_.kernels().panel_width(rows, A_.count);
    if (block.count() <= leaf) return factor_panel(block);
    if (whole_.is_plain() && blas_.kernels().try_lu_block({whole_, block.first, block.limit}))
      return;
    const Range left{block.first, block.first + leading_half(block.count(), leaf)};
    const Range right{left.limit, block.limit};
    factor(left);
    update(left, right);
    factor(right);
    swap_rows(right, left);
  }

  void update(Range factored, Range target) const {
    const auto [L00, A01, L10, A11] = quadrants(factored, target);
    swap_rows(factored, target);
    blas_.trsm(kOnLeft, unit_lower(L00), A01);
    blas_.gemm(T(-1), L10, A01, T(1), A11);
  }

  void swap_rows(Range factored, Range target) const {
    blas_.laswp(A_.block({0, A_.rows}, target), pivots_, factored);
  }

 private:
  Quadrants<T> quadrants(Range factored, Range target) const {
    const Range below{factored.limit, A_.rows};
    return {A_.block(factored, factored), A_.block(factored, target), A_.block(below, factored),
            A_.block(below, target)};
  }

  void factor_panel(Range columns) const {
    const Index first = columns.first;
    const View<T> panel = A_.block({first, A_.rows}, columns);
    const Operand<int> pivots = whole_.swaps_rows() ? whole_.pivots.from(first, 0) : whole_.pivots;
    blas_.kernels().lu_panel({panel.rows, panel.cols, panel.items, pivots, whole_.info, panel.count,
                              whole_.math, first});
  }

  Blas<T> blas_;
  const Lu<T>& whole_;
  View<T> A_;
  View<int> pivots_;
};

// Gives each block's swaps to the columns on its left. A pass over many columns costs about as much
// for a few swaps as for many, so those take several blocks' at once.
template <class T>
struct BlockedLu : RecursiveLu<T> {
  Index order;
  Index& settled;  // the columns before it still lack the swaps from it on

  void finish(Range block) const {
    const Range pending{settled, block.limit};
    this->swap_rows(block, {settled, block.first});
    const bool can_wait = settled >= 16 * block.count() && pending.count() < 8 * block.count();
    if (can_wait && block.limit < order) return;
    this->swap_rows(pending, {0, settled});
    settled = block.limit;
  }
};

// Takes empty problems too, and never waits for the stream.
template <class T>
void lu(Stream& stream, const Lu<T>& problem) {
  const bool is_empty = problem.m == 0 || problem.n == 0 || problem.count == 0;
  if (!is_empty && stream.kernels<T>().try_lu(problem)) return;
  clear_info(stream, problem.info, problem.count);
  if (is_empty) return;
  Index settled = 0;
  const auto algorithm_on = [&](Stream& on) {
    return BlockedLu<T>{{on, problem}, smaller(problem.m, problem.n), settled};
  };
  factor_in_blocks<T>(stream, {Factorization::lu, problem.m, problem.n, problem.math},
                      problem.count, algorithm_on);
}

// B = inverse(op(A)) B, given the results of lu().
template <class T>
void solve_lu(const Blas<T>& blas, Op op, const View<const T>& LU, const View<const int>& pivots,
              const View<T>& B) {
  const TriangularFactor<T> L = with(op, unit_lower(LU));
  const TriangularFactor<T> U = with(op, upper(LU));
  solve_with_triangles(blas, op.transpose ? U : L, op.transpose ? L : U, pivots, B);
}

// With null pivots, the drivers move no row.

template <class T>
void getrf(Context& on, const View<T>& A, const View<int>& pivots) {
  lu<T>(on.stream(), {A.rows, A.cols, A.items, pivots.items, on.info(), A.count, on.math()});
}

template <class T>
void getrs(Context& on, Op op, const View<const T>& LU, const View<const int>& pivots,
           const View<T>& B) {
  solve_lu(on.blas<T>(), op, LU, pivots, B);
}

}  // namespace gabbro::lapack
