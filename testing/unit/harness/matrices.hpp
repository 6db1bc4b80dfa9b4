// The matrices that the solves and the factorizations are tried on.
#pragma once

#include "harness/form.hpp"
#include "support/matrix.hpp"

namespace gabbro::test {

enum class Structure : std::uint8_t {
  general,
  heavy_diagonal,  // needs no pivoting
  definite,        // Hermitian too
};

Structure structure_of(const tester::Operand& a);

Matrix draw_matrix(const ElementType& type, int rows, int cols, Structure structure, Data data,
                   Random& random);

// Turns random entries into a triangle that can be solved with.
void prepare_for_solving(const ElementType& type, Matrix& a, Data data, Random& random);

// Upper trapezoidal. Beyond the diagonal, each row has equal entries.
Matrix kahan(const ElementType& type, int rows, int cols);

Matrix by_rows(std::initializer_list<std::initializer_list<Value>> rows);

// Rounded to the type.
Matrix scaled(const ElementType& type, Matrix a, double factor);

}  // namespace gabbro::test
