#pragma once

#include <cstdint>

#include "framework/layout.hpp"
#include "framework/options.hpp"
#include "framework/test_matrix.hpp"

namespace gabbro::tester {

// A factor of a product, as it is stored and as it is used.
template <class T>
struct Factor {
  char op;
  TestMatrix<T> stored;

  // `rows` and `cols` are those of op(stored).
  Factor(char operation, MatrixKind kind, Index rows, Index cols, RandomStream random)
      : op(operation), stored(kind, op == 'N' ? rows : cols, op == 'N' ? cols : rows, random) {}

  T operator()(Index i, Index j) const {
    return op == 'N' ? stored(i, j) : conjugate_if(op == 'C', stored(j, i));
  }
};

// alpha op(A) op(B) + beta C, as the options define it for one size.
template <class T>
struct GemmProblem {
  // MAGMA's scalars.
  static constexpr ComplexDouble kDefaultAlpha{0.29, -0.86};
  static constexpr ComplexDouble kDefaultBeta{-0.48, 0.38};

  Size size;
  MatrixKind kind;
  T alpha;
  T beta;
  Factor<T> a;
  Factor<T> b;
  TestMatrix<T> c;
  RandomStream check_random;

  GemmProblem(const Options& options, Size extents)
      : size(extents),
        kind(options.matrix.value_or(MatrixKind::rand)),
        alpha(from_complex<T>(options.alpha.value_or(kDefaultAlpha))),
        beta(from_complex<T>(options.beta.value_or(kDefaultBeta))),
        a(options.op_a, kind, size.m, size.k, {options.seed, 0}),
        b(options.op_b, kind, size.k, size.n, {options.seed, 1}),
        c(kind, size.m, size.n, {options.seed, 2}),
        check_random(options.seed, 3) {}

  bool reads_c() const { return beta != T(0); }

  double flops() const {
    return (kIsComplex<T> ? 8 : 2) * static_cast<double>(size.m * size.n) *
           static_cast<double>(size.k);
  }

  // Each matrix moved once, and C twice if it is read.
  double bytes() const {
    const double factors = alpha == T(0) ? 0 : static_cast<double>((size.m + size.n) * size.k);
    return sizeof(T) * (factors + (reads_c() ? 2 : 1) * static_cast<double>(size.m * size.n));
  }
};

template <class T>
Layout layout_of(const TestMatrix<T>& matrix, const Options& options) {
  return {matrix.rows(), matrix.cols(), options.align, options.offset};
}

}  // namespace gabbro::tester
