#include "harness/matrices.hpp"

#include <algorithm>
#include <cmath>

#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

// Enough of them to spread every singular vector over all the entries.
struct RandomReflectors {
  RandomReflectors(const ElementType& type, int order, Random& random)
      : vectors(uniform(type, order, std::min(order, 24), random)), tau(vectors.cols, 1) {
    for (int j = 0; j < vectors.cols; ++j) {
      const double tail = norm(block(vectors, j + 1, j, order - j - 1, 1));
      tau(j, 0) = 2 / (1 + tail * tail);
    }
  }

  Matrix operator*(Matrix x) const { return reflect(vectors, tau, std::move(x)); }

  Matrix vectors;
  Matrix tau;
};

Matrix ill_conditioned(const ElementType& type, int rows, int cols, bool is_definite,
                       Random& random) {
  const int order = std::min(rows, cols);
  const double least = type.is_single() ? 1e-5 : 1e-13;
  Matrix a(cols, rows);
  for (int i = 0; i < order; ++i) a(i, i) = std::pow(least, i / std::max(order - 1.0, 1.0));
  const RandomReflectors right(type, cols, random);
  const RandomReflectors left = is_definite ? right : RandomReflectors(type, rows, random);
  return scaled(type, left * apply(MagmaConjTrans, right * a), 1);
}

// The eigenvalues of what lies off the diagonal stay under 1.7 sqrt(n) before it is scaled. A
// dominant diagonal would make the updates too small to see.
Matrix with_heavy_diagonal(Matrix a) {
  const double factor =
      std::exp2(-std::ceil(std::log2(2 * std::sqrt(std::max(a.rows, a.cols)) + 1)));
  for (int j = 0; j < a.cols; ++j) {
    for (int i = 0; i < a.rows; ++i) {
      a(i, j) = i == j ? a(i, j) + std::copysign(1.0, a(i, j).real()) : a(i, j) * factor;
    }
  }
  return a;
}

Matrix graded(const ElementType& type, Matrix a, bool by_row, bool by_column) {
  const int bits = type.is_single() ? 24 : 100;
  for (int j = 0; j < a.cols; ++j) {
    for (int i = 0; i < a.rows; ++i) {
      const int exponent = (by_row ? bits * i / a.rows : 0) + (by_column ? bits * j / a.cols : 0);
      a(i, j) *= std::ldexp(1.0, -exponent);
    }
  }
  return a;
}

}  // namespace

Structure structure_of(const tester::Operand& a) {
  return a.definite   ? Structure::definite
         : a.dominant ? Structure::heavy_diagonal
                      : Structure::general;
}

Matrix draw_matrix(const ElementType& type, int rows, int cols, Structure structure, Data data,
                   Random& random) {
  const bool is_general = structure == Structure::general;
  const bool is_definite = structure == Structure::definite;
  Matrix a(0, 0);
  if (data != Data::ill_conditioned) {
    a = uniform(type, rows, cols, random);
    if (!is_general) a = with_heavy_diagonal(std::move(a));
  } else if (is_general) {
    a = ill_conditioned(type, rows, cols, false, random);
  } else {
    const int order = std::max(rows, cols);
    a = block(ill_conditioned(type, order, order, true, random), 0, 0, rows, cols);
  }
  for (int i = 0; i < std::min(rows, cols) && !is_general; ++i) {
    a(i, i) = type.rounded(is_definite ? std::abs(a(i, i).real()) : a(i, i));
  }
  if (is_definite) a = mirrored(std::move(a), MagmaLower);
  if (data < Data::graded_columns) return a;
  const bool by_row = data == Data::graded_rows;
  return graded(type, std::move(a), by_row || is_definite, !by_row || is_definite);
}

// Integers get pivots that divide exactly, and other data a dominant diagonal. In an
// ill-conditioned corner the inverse grows by about 1.75 with each row, up to about 1 / u.
void prepare_for_solving(const ElementType& type, Matrix& a, Data data, Random& random) {
  const Value exact_pivots[] = {1, -1, 2, -2, {0, 1}, {0, -2}};
  const double shrink =
      data == Data::integers ? 1 : std::ldexp(1, -(std::ilogb(a.rows + 1) + 1) / 2);
  const int corner = data != Data::ill_conditioned ? 0 : type.is_single() ? 28 : 64;
  for (int j = 0; j < a.cols; ++j) {
    for (int i = 0; i < a.rows; ++i) {
      Value& entry = a(i, j);
      if (i < corner && j < corner) {
        entry = type.rounded(i == j ? 1.0 + entry / 8.0 : entry / 4.0 - 0.75);
      } else if (i != j) {
        entry *= shrink;
      } else if (data == Data::integers) {
        entry = exact_pivots[random_int(random, 0, type.is_complex ? 5 : 3)];
      } else {
        entry = type.rounded(entry + std::copysign(1.0, entry.real()));
      }
    }
  }
}

Matrix kahan(const ElementType& type, int rows, int cols) {
  Matrix a(rows, cols);
  for (int i = 0; i < rows; ++i) {
    const double size = std::pow(std::sin(1.2), i);
    for (int j = i; j < cols; ++j) a(i, j) = type.rounded(i == j ? size : -std::cos(1.2) * size);
  }
  return a;
}

Matrix by_rows(std::initializer_list<std::initializer_list<Value>> rows) {
  Matrix a(static_cast<int>(rows.size()), static_cast<int>(rows.begin()->size()));
  for (int j = 0; j < a.cols; ++j) {
    for (int i = 0; i < a.rows; ++i) a(i, j) = rows.begin()[i].begin()[j];
  }
  return a;
}

Matrix scaled(const ElementType& type, Matrix a, double factor) {
  for (Value& value : a.values) value = type.rounded(value * factor);
  return a;
}

}  // namespace gabbro::test
