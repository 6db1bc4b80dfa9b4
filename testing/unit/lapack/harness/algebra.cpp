#include "lapack/harness/algebra.hpp"

#include <algorithm>
#include <cmath>

namespace gabbro::test::lapack {
namespace {

// Spelt out, because a product of two std::complex is a library call.
struct Sum {
  void add(Value x, Value y) {
    const long double re = x.real();
    const long double im = x.imag();
    real += re * y.real() - im * y.imag();
    imag += re * y.imag() + im * y.real();
  }
  Value value() const { return {static_cast<double>(real), static_cast<double>(imag)}; }

  long double real = 0;
  long double imag = 0;
};

struct Range {
  int first;
  int limit;
};

// The rows of column j that the part holds.
Range stored(Part part, int j, int length) {
  const int skipped = part.diag == MagmaUnit ? 1 : 0;
  if (part.uplo == MagmaLower) return {j + skipped, length};
  return {0, part.uplo == MagmaUpper ? std::min(j + 1 - skipped, length) : length};
}

long double sum_of_squares(std::span<const Value> values) {
  long double sum = 0;
  for (const Value value : values) {
    const long double re = value.real();
    const long double im = value.imag();
    sum += re * re + im * im;
  }
  return sum;
}

}  // namespace

Matrix times(const Matrix& a, const Matrix& x, Part part, magma_trans_t trans) {
  const int order = std::min(a.rows, a.cols);
  const int rows = part.uplo == MagmaUpper ? order : a.rows;
  const int cols = part.uplo == MagmaLower ? order : a.cols;
  Matrix result(trans == MagmaNoTrans ? rows : cols, x.cols);
  for (int l = 0; l < x.cols; ++l) {
    std::vector<Sum> sums(result.rows);
    for (int j = 0; j < cols; ++j) {
      const auto [first, limit] = stored(part, j, rows);
      if (part.diag == MagmaUnit && j < order) sums[j].add(1, x(j, l));
      if (trans == MagmaNoTrans) {
        for (int i = first; i < limit; ++i) sums[i].add(a(i, j), x(j, l));
        continue;
      }
      Sum sum = sums[j];
      for (int i = first; i < limit; ++i) {
        sum.add(trans == MagmaConjTrans ? std::conj(a(i, j)) : a(i, j), x(i, l));
      }
      sums[j] = sum;
    }
    for (int i = 0; i < result.rows; ++i) result(i, l) = sums[i].value();
  }
  return result;
}

Matrix reflect(const Matrix& factored, const Matrix& tau, Matrix x, magma_trans_t trans) {
  for (int step = 0; step < tau.rows; ++step) {
    const int j = trans == MagmaNoTrans ? tau.rows - 1 - step : step;
    const Value factor = trans == MagmaNoTrans ? tau(j, 0) : std::conj(tau(j, 0));
    for (int l = 0; l < x.cols; ++l) {
      Sum projection;
      projection.add(1, x(j, l));
      for (int i = j + 1; i < x.rows; ++i) projection.add(std::conj(factored(i, j)), x(i, l));
      const Value weight = -factor * projection.value();
      x(j, l) += weight;
      for (int i = j + 1; i < x.rows; ++i) {
        Sum entry{x(i, l).real(), x(i, l).imag()};
        entry.add(weight, factored(i, j));
        x(i, l) = entry.value();
      }
    }
  }
  return x;
}

Matrix difference(Matrix a, const Matrix& b) {
  for (std::size_t i = 0; i < a.values.size(); ++i) a.values[i] -= b.values.at(i);
  return a;
}

Matrix block(const Matrix& a, int top, int left, int rows, int cols) {
  Matrix result(rows, cols);
  for (int j = 0; j < std::min(cols, a.cols - left); ++j) {
    for (int i = 0; i < std::min(rows, a.rows - top); ++i) result(i, j) = a(top + i, left + j);
  }
  return result;
}

Matrix mirrored(Matrix a, magma_uplo_t uplo) {
  for (int j = 0; j < a.cols; ++j) {
    const auto [first, limit] = stored({uplo, MagmaUnit}, j, a.rows);
    for (int i = first; i < limit; ++i) a(j, i) = std::conj(a(i, j));
  }
  return a;
}

Matrix only(Matrix a, Part part) {
  for (int j = 0; j < a.cols; ++j) {
    for (int i = 0; i < a.rows; ++i) {
      if (!part.holds(i, j)) a(i, j) = kNanValue;
    }
  }
  return a;
}

Matrix expanded(Matrix a, Part part) {
  for (int j = 0; j < a.cols; ++j) {
    for (int i = 0; i < a.rows; ++i) {
      if (!part.holds(i, j)) a(i, j) = i == j ? 1 : 0;
    }
  }
  return a;
}

double norm(const Matrix& a) { return static_cast<double>(std::sqrt(sum_of_squares(a.values))); }

double column_norm(const Matrix& a, int j) {
  return static_cast<double>(
      std::sqrt(sum_of_squares(std::span(a.values).subspan(Index{j} * a.rows, a.rows))));
}

}  // namespace gabbro::test::lapack
