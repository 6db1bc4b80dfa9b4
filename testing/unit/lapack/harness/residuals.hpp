// Whether results are right to within 30 roundoffs, scaled. Every check fails on a NaN. Past a few
// columns, a residual is measured on random vectors, so that no check takes cubic time.
#pragma once

#include "lapack/harness/algebra.hpp"

namespace gabbro::test::lapack {

using Verdict = testing::AssertionResult;

// Each factorization is judged as if A's columns had unit norm, so grading hides no error.

// P A = L U by partial pivoting. With no entries in `pivots`, A = L U.
Verdict is_lu(const ElementType& type, const Matrix& a, const Matrix& factored,
              const Matrix& pivots);

// A, which is stored in full, is L L' or U' U, whose diagonal is positive.
Verdict is_cholesky(const ElementType& type, const Matrix& a, const Matrix& factored,
                    magma_uplo_t uplo);

// A = Q R, where the reflectors are unitary and have LAPACK's signs, and R's diagonal is real.
Verdict is_qr(const ElementType& type, const Matrix& a, const Matrix& factored, const Matrix& tau);

// op(A) X = B. `growth` multiplies the bound.
Verdict solves(const ElementType& type, const Matrix& a, const Matrix& x, const Matrix& b,
               magma_trans_t trans = MagmaNoTrans, double growth = 1);

// X A = I or A X = I: no method promises both.
Verdict inverts(const ElementType& type, const Matrix& a, const Matrix& x);

// The top of `result` minimizes |A X - B|, and the rest has that norm.
Verdict fits(const ElementType& type, const Matrix& a, const Matrix& result, const Matrix& b);

// `result` is op(Q) C or C op(Q).
Verdict is_reflected(const ElementType& type, const Matrix& factored, const Matrix& tau,
                     magma_side_t side, magma_trans_t trans, const Matrix& c, const Matrix& result);

// The product of the reflectors is I - V T V'.
Verdict is_block_reflector(const ElementType& type, const Matrix& factored, const Matrix& tau,
                           const Matrix& t);

// What lies outside the part is still NaN.
Verdict keeps_the_rest(const Matrix& result, Part part);

}  // namespace gabbro::test::lapack
