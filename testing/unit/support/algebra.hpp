// The host's arithmetic for making test matrices and cutting up results. Sums are in long double.
#pragma once

#include "support/matrix.hpp"

namespace gabbro::test {

struct Part {
  // A unit diagonal is not stored.
  bool holds(int i, int j) const {
    return i == j ? diag == MagmaNonUnit : uplo != (i < j ? MagmaLower : MagmaUpper);
  }

  magma_uplo_t uplo = MagmaFull;
  magma_diag_t diag = MagmaNonUnit;
};

// Q X, where Q is the product of the reflectors that have an entry in `tau`.
Matrix reflect(const Matrix& factored, const Matrix& tau, Matrix x);

Matrix operator*(const Matrix& a, const Matrix& b);

Matrix adjoint(const Matrix& a);

Matrix difference(Matrix a, const Matrix& b);

// The part from (top, left). What lies outside of A is zero.
Matrix block(const Matrix& a, int top, int left, int rows, int cols);

// The Hermitian matrix of which A holds one triangle.
Matrix mirrored(Matrix a, magma_uplo_t uplo);

// The same, with the imaginary parts of the diagonal taken as zero.
Matrix hermitian(Matrix a, magma_uplo_t uplo = MagmaLower);

// A with NaN in place of what the part does not hold.
Matrix only(Matrix a, Part part);

// The part as a full matrix.
Matrix expanded(Matrix a, Part part);

// The Frobenius norm of the matrix.
double norm(const Matrix& a);

}  // namespace gabbro::test
