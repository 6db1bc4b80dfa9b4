// The matrices that the factorizations are tried on.
#pragma once

#include "support/matrix.hpp"

namespace gabbro::test::lapack {

enum class Structure : std::uint8_t {
  general,
  heavy_diagonal,  // needs no pivoting
  definite,        // Hermitian too
};

enum class Conditioning : std::uint8_t {
  plain,
  ill,  // singular values fall evenly, by factors, to 1e-5 in single precision and 1e-13 in double
  graded_columns,  // a definite matrix is graded on both sides
  graded_rows,
};

Matrix draw_matrix(const ElementType& type, int rows, int cols, Structure structure,
                   Conditioning conditioning, Random& random);

Matrix by_rows(std::initializer_list<std::initializer_list<Value>> rows);

// Rounded to the type.
Matrix scaled(const ElementType& type, Matrix a, double factor);

}  // namespace gabbro::test::lapack
