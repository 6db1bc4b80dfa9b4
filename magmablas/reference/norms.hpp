// Norms of matrices, in double precision. The problem's work array is not needed.
#pragma once

#include <cmath>

#include "core/auxiliary.hpp"
#include "reference/sum_of_squares.hpp"
#include "reference/walks.hpp"

namespace gabbro::reference {

inline double modulus(double x) { return std::abs(x); }

// hypot would let an Inf in one part hide a NaN in the other.
inline double modulus(ComplexDouble z) { return z != z ? NAN : abs(z); }

template <class T>
RealOf<T> plain_norm(const MatrixNorm<T>& problem) {
  const MatrixView<const T> stored = problem.a;
  const Symmetric<T> symmetric{stored, problem.region, problem.hermitian};
  const auto a = [&](Index i, Index j) { return WideOf<T>(symmetric(i, j)); };
  double result = 0;
  const auto keep_larger = [&](Index /*line*/, double size) {
    if (size > result || std::isnan(size)) result = size;
  };
  switch (problem.kind) {
    case Norm::one:
      sum_rows(
          stored.cols, stored.rows, [&](Index j, Index i) { return modulus(a(i, j)); },
          keep_larger);
      break;
    case Norm::infinity:
      sum_rows(
          stored.rows, stored.cols, [&](Index i, Index j) { return modulus(a(i, j)); },
          keep_larger);
      break;
    case Norm::largest:
      ByColumns{}(problem.region, stored.rows, stored.cols,
                  [&](Index i, Index j) { keep_larger(j, modulus(a(i, j))); });
      break;
    case Norm::frobenius: {
      const auto add_column = [&](SumOfSquares& squares, Index j) {
        const Index top = problem.region == Region::lower ? j : 0;
        const Index end = problem.region == Region::upper ? j + 1 : stored.rows;
        squares += pairwise_sum<SumOfSquares>(top, end, [&](SumOfSquares& column, Index i) {
          column.add(a(i, j));
          if (problem.region != Region::full && i != j) column.add(a(i, j));
        });
      };
      result = pairwise_sum<SumOfSquares>(0, stored.cols, add_column).root();
    }
  }
  return static_cast<RealOf<T>>(result);
}

}  // namespace gabbro::reference
