#include "support/algebra.hpp"

#include <algorithm>
#include <cmath>

namespace gabbro::test {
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

Matrix reflect(const Matrix& factored, const Matrix& tau, Matrix x) {
  for (int j = tau.rows - 1; j >= 0; --j) {
    for (int l = 0; l < x.cols; ++l) {
      Sum projection;
      projection.add(1, x(j, l));
      for (int i = j + 1; i < x.rows; ++i) projection.add(std::conj(factored(i, j)), x(i, l));
      const Value weight = -tau(j, 0) * projection.value();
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

Matrix operator*(const Matrix& a, const Matrix& b) {
  return product(1, a, b, 0, Matrix(a.rows, b.cols));
}

Matrix adjoint(const Matrix& a) { return apply(MagmaConjTrans, a); }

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
    for (int i = 0; i < a.rows; ++i) {
      if (Part{uplo, MagmaUnit}.holds(i, j)) a(j, i) = std::conj(a(i, j));
    }
  }
  return a;
}

Matrix hermitian(Matrix a, magma_uplo_t uplo) {
  for (int i = 0; i < a.rows; ++i) a(i, i).imag(0);
  return mirrored(std::move(a), uplo);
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

}  // namespace gabbro::test
