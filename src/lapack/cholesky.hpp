// A = L L' or U' U, in blocks of columns of L or rows of U. Each block is factored recursively:
//
//   [A00    ]   [L00    ] [L00' L10']    factor A00,  L10 = A10 inverse(L00'),
//   [A10 A11] = [L10 L11] [     L11']    factor A11 - L10 L10'
//
// Indices and names here are those of L. For U, each block and each product is transposed.
// F. Gustavson, Recursion leads to automatic variable blocking for dense linear-algebra algorithms,
// 1997.
#pragma once

#include "lapack/look_ahead.hpp"
#include "lapack/solve.hpp"

namespace gabbro::lapack {

template <class T>
class RecursiveCholesky {
 public:
  RecursiveCholesky(Stream& stream, const Cholesky<T>& problem)
      : blas_{.stream = stream, .math = problem.math, .fading_terms = problem.count == 1},
        whole_(problem),
        A_(problem.a, problem.n, problem.n, problem.count),
        is_lower_(problem.region == Region::lower) {}

  // The block has had every earlier column's update.
  void factor(Range block) const {
    const Tuning& tuning = blas_.kernels().tuning();
    const Index leaf = A_.count == 1 ? tuning.cholesky_panel_width : tuning.leaf_order;
    if (block.count() <= leaf) return factor_panel(block);
    const Range left{block.first, block.first + leading_half(block.count(), leaf)};
    const Range right{left.limit, block.limit};
    factor(left);
    update(left, right);
    factor(right);
  }

  void update(Range factored, Range target) const {
    const bool is_wide =
        smaller(factored.count(), target.count()) >= blas_.kernels().tuning().wide_triangle;
    const Index bottom = is_wide ? target.limit : A_.rows;
    update_rows(factored, target, {target.first, bottom}, whole_.region);
    update_rows(factored, target, {bottom, A_.rows}, Region::full);
  }

  void finish(Range /*block*/) const {}

 private:
  View<T> stored(Range rows, Range cols) const {
    return is_lower_ ? A_.block(rows, cols) : A_.block(cols, rows);
  }

  void factor_panel(Range panel) const {
    if (A_.count == 1 && blas_.kernels().try_cholesky_step({whole_, panel.first})) return;
    const View<T> A00 = stored(panel, panel);
    const View<T> A10 = stored({panel.limit, A_.rows}, panel);
    blas_.kernels().cholesky_leaf(
        {whole_.region, A00.rows, A00.items, whole_.info, A00.count, whole_.math, panel.first});
    blas_.trsm(is_lower_ ? kOnRight : kOnLeft, triangle_of(A00, {whole_.region, kAdjoint<T>}), A10);
  }

  void update_rows(Range factored, Range target, Range rows, Region region) const {
    const View<T> L10 = stored(target, factored);
    const View<T> L20 = stored(rows, factored);
    const View<T> A21 = stored(rows, target);
    if (is_lower_) {
      blas_.gemm(T(-1), L20, adjoint(L10), T(1), A21, region);
    } else {
      blas_.gemm(T(-1), adjoint(L10), L20, T(1), A21, region);
    }
  }

  Blas<T> blas_;
  const Cholesky<T>& whole_;
  View<T> A_;
  bool is_lower_;
};

// Takes empty problems too, and never waits for the stream.
template <class T>
void cholesky(Stream& stream, const Cholesky<T>& problem) {
  const bool is_empty = problem.n == 0 || problem.count == 0;
  if (!is_empty && stream.kernels<T>().try_cholesky(problem)) return;
  clear_info(stream, problem.info, problem.count);
  if (is_empty) return;
  factor_in_blocks<T>(stream, {Factorization::cholesky, problem.n, problem.n, problem.math},
                      problem.count, [&](Stream& on) { return RecursiveCholesky<T>(on, problem); });
}

// B = inverse(A) B, given the result of cholesky().
template <class T>
void solve_cholesky(const Blas<T>& blas, Region region, const View<const T>& factor,
                    const View<T>& B) {
  const TriangularFactor<T> F = triangle_of(factor, {region, {}});
  const bool is_lower = region == Region::lower;
  solve_with_triangles(blas, is_lower ? F : adjoint(F), is_lower ? adjoint(F) : F, {}, B);
}

template <class T>
void potrf(Context& on, Region region, const View<T>& A) {
  cholesky<T>(on.stream(), {region, A.rows, A.items, on.info(), A.count, on.math()});
}

template <class T>
void potrs(Context& on, Region region, const View<const T>& factor, const View<T>& B) {
  solve_cholesky(on.blas<T>(), region, factor, B);
}

}  // namespace gabbro::lapack
