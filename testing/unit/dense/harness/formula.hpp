// The right answer as a sum of products, evaluated in long double, and the bound on its error.
#pragma once

#include "support/matrix.hpp"

namespace gabbro::test {

enum class Structure : std::uint8_t { general, symmetric, hermitian, triangular, unit_triangular };

// op(X), where X is the matrix that the stored entries stand for.
struct View {
  const Matrix* stored = nullptr;
  Op op{};
  Structure structure = Structure::general;
  Region region = Region::full;

  int rows() const { return op.transpose ? stored->cols : stored->rows; }
  int cols() const { return op.transpose ? stored->rows : stored->cols; }
  Value operator()(Index i, Index j) const;

  View with(magma_trans_t trans) const;
  View transposed(bool conjugate = false) const;
  Matrix written_out() const;
};

// The sum of the products and multiples. As in the BLAS, a zero factor drops its term.
struct Formula {
  struct Product {
    Value factor;
    View left;
    View right;
  };
  struct Multiple {
    Value factor;
    View of;
  };

  std::vector<Product> products{};
  std::vector<Multiple> multiples{};
  Region region = Region::full;
  bool has_real_diagonal = false;
  int extra_roundings = 0;
};

// Whether `actual` follows the formula on its region. With t terms in its sum, an entry may err by
// (t + 2) u times the sum of their moduli, or sqrt(2) (t + 4) u if they are complex; a u of 0 asks
// for the exact result. Of a large product only a grid of entries is compared, and the rest must be
// finite.
testing::AssertionResult follows(const Matrix& actual, const Formula& formula, double unit_roundoff,
                                 bool is_complex);

testing::AssertionResult is_finite(const Matrix& actual, Region region = Region::full);

testing::AssertionResult same_outside(Region region, const Matrix& actual, const Matrix& before);

}  // namespace gabbro::test
