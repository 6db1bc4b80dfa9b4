#pragma once

#include <numeric>

#include "routines/plan.hpp"

namespace gabbro::tester {

// The Hermitian matrix that a triangle stands for.
class Hermitian {
 public:
  Hermitian(const WideMatrix& given, Region stored)
      : diagonal(diagonal_of(given)), strict_(given.triangle(stored, Diagonal::zeros)) {
    const std::vector<long double> squares = row_sums(strict_, true);
    for (Index i = 0; i < given.rows; ++i)
      squared_norm += 2 * squares[i] + diagonal[i] * diagonal[i];
  }

  Vectors operator()(const Vectors& x) const {
    Vectors y = times(strict_, x) + times(strict_.with_op('C'), x);
    for (std::size_t j = 0; j < x.size(); ++j) {
      for (std::size_t i = 0; i < diagonal.size(); ++i) y[j][i] += x[j][i] * diagonal[i];
    }
    return y;
  }

  long double trace() const { return std::accumulate(diagonal.begin(), diagonal.end(), 0.0L); }

  std::vector<long double> diagonal;
  long double squared_norm = 0;

 private:
  WideMatrix strict_;
};

}  // namespace gabbro::tester
