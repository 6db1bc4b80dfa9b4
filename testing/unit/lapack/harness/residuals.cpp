#include "lapack/harness/residuals.hpp"

#include <algorithm>
#include <cmath>

namespace gabbro::test::lapack {
namespace {

constexpr double kRoundoffs = 30;

// For any R, |R P| estimates |R| |P| / sqrt(n). No entry is small, so every column of R counts.
Matrix probes(const ElementType& type, int n) {
  constexpr int kMostUnitVectors = 9;
  if (n <= kMostUnitVectors) return identity(n);
  Random random(n);
  Matrix result = uniform(type, n, 2, random);
  for (Value& value : result.values) value += std::copysign(1.0, value.real());
  return result;
}

double gain(const Matrix& p) { return norm(p) / std::sqrt(std::max(p.rows, 1)); }

Verdict is_small(const char* what, double error, double scale, const ElementType& type) {
  const double unit = scale * type.unit_roundoff;
  if (std::isfinite(error) && error <= kRoundoffs * unit) return testing::AssertionSuccess();
  return testing::AssertionFailure() << what << " is " << error / unit << " scaled roundoffs";
}

template <class Size>
Matrix rows_divided(Matrix x, Size size_of) {
  for (int i = 0; i < x.rows; ++i) {
    const double size = size_of(i);
    for (int l = 0; l < x.cols && size != 0; ++l) x(i, l) /= size;
  }
  return x;
}

Matrix equilibrated(const Matrix& p, const Matrix& a) {
  return rows_divided(p, [&](int j) { return column_norm(a, j); });
}

double pivot_size(Value x) { return std::abs(x.real()) + std::abs(x.imag()); }

// No entry of a column was larger than its pivot.
Verdict took_largest_pivots(const ElementType& type, const Matrix& factored) {
  for (int j = 0; j < std::min(factored.rows, factored.cols); ++j) {
    const double size = pivot_size(factored(j, j));
    const Value direction = size > 0 ? factored(j, j) / size : 1;
    for (int i = j + 1; i < factored.rows; ++i) {
      if (pivot_size(factored(i, j) * direction) <= 1 + 8 * type.unit_roundoff) continue;
      return testing::AssertionFailure() << "L(" << i << ", " << j << ") is " << factored(i, j);
    }
  }
  return testing::AssertionSuccess();
}

Verdict is_reflector(const ElementType& type, const Matrix& factored, int j, Value tau) {
  if (factored(j, j).imag() != 0) return testing::AssertionFailure() << "R's diagonal is not real";
  if (tau == 0.0) return testing::AssertionSuccess();
  if (!(tau.real() >= 1 - 8 * type.unit_roundoff)) {
    return testing::AssertionFailure() << "tau is " << tau;
  }
  const double tail = norm(block(factored, j + 1, j, factored.rows - j - 1, 1));
  return is_small("H'H - I", std::abs(std::norm(tau) * (1 + tail * tail) - 2 * tau.real()),
                  std::sqrt(factored.rows), type);
}

}  // namespace

Verdict is_lu(const ElementType& type, const Matrix& a, const Matrix& factored,
              const Matrix& pivots) {
  const Matrix p = probes(type, a.cols);
  const Matrix x = equilibrated(p, a);
  Matrix wanted = times(a, x);
  for (int i = 0; i < pivots.rows; ++i) {
    const int row = static_cast<int>(pivots(i, 0).real()) - 1;
    if (row < i || row >= a.rows) {
      return testing::AssertionFailure() << "ipiv[" << i << "] is " << row + 1;
    }
    for (int l = 0; l < x.cols; ++l) std::swap(wanted(i, l), wanted(row, l));
  }
  const Matrix actual = times(factored, times(factored, x, {MagmaUpper}), {MagmaLower, MagmaUnit});
  const Verdict verdict = is_small("P A - L U", norm(difference(actual, wanted)),
                                   std::sqrt(std::min(a.rows, a.cols)) * norm(p), type);
  return verdict && pivots.rows > 0 ? took_largest_pivots(type, factored) : verdict;
}

Verdict is_cholesky(const ElementType& type, const Matrix& a, const Matrix& factored,
                    magma_uplo_t uplo) {
  for (int i = 0; i < a.rows; ++i) {
    if (factored(i, i).real() > 0 && factored(i, i).imag() == 0) continue;
    return testing::AssertionFailure() << "diagonal entry " << i << " is " << factored(i, i);
  }
  const auto root = [&](int i) { return std::sqrt(a(i, i).real()); };
  const Matrix p = probes(type, a.cols);
  const Matrix x = rows_divided(p, root);
  const bool is_lower = uplo == MagmaLower;
  const Matrix half = times(factored, x, {uplo}, is_lower ? MagmaConjTrans : MagmaNoTrans);
  const Matrix actual = times(factored, half, {uplo}, is_lower ? MagmaNoTrans : MagmaConjTrans);
  return is_small("A - L L'", norm(rows_divided(difference(actual, times(a, x)), root)),
                  std::sqrt(a.rows) * norm(p), type);
}

Verdict is_qr(const ElementType& type, const Matrix& a, const Matrix& factored, const Matrix& tau) {
  for (int j = 0; j < tau.rows; ++j) {
    if (Verdict verdict = is_reflector(type, factored, j, tau(j, 0)); !verdict) {
      return verdict << " in column " << j;
    }
  }
  const Matrix p = probes(type, a.cols);
  const Matrix x = equilibrated(p, a);
  const Matrix rx = block(times(factored, x, {MagmaUpper}), 0, 0, a.rows, x.cols);
  return is_small("A - Q R", norm(difference(reflect(factored, tau, rx), times(a, x))),
                  std::sqrt(tau.rows) * norm(p), type);
}

Verdict solves(const ElementType& type, const Matrix& a, const Matrix& x, const Matrix& b,
               magma_trans_t trans, double growth) {
  const Matrix p = probes(type, x.cols);
  return is_small("B - A X", norm(difference(times(b, p), times(a, times(x, p), {}, trans))),
                  growth * norm(a) * norm(x) * gain(p), type);
}

Verdict inverts(const ElementType& type, const Matrix& a, const Matrix& x) {
  const Matrix p = probes(type, a.cols);
  const double error = std::min(norm(difference(times(x, times(a, p)), p)),
                                norm(difference(times(a, times(x, p)), p)));
  return is_small("I - X A", error, norm(a) * norm(x) * gain(p), type);
}

Verdict fits(const ElementType& type, const Matrix& a, const Matrix& result, const Matrix& b) {
  const Matrix p = probes(type, b.cols);
  const Matrix x = block(result, 0, 0, a.cols, b.cols);
  const Matrix residual = difference(times(b, p), times(a, times(x, p)));
  const double scale = (norm(a) * norm(x) + norm(b)) * gain(p);
  const Verdict is_normal =
      is_small("A' (B - A X)", norm(times(a, residual, {}, MagmaConjTrans)), norm(a) * scale, type);
  if (!is_normal) return is_normal;
  const double rest = norm(times(block(result, a.cols, 0, a.rows - a.cols, b.cols), p));
  return is_small("the error of the residual's norm", std::abs(rest - norm(residual)), scale, type);
}

Verdict is_reflected(const ElementType& type, const Matrix& factored, const Matrix& tau,
                     magma_side_t side, magma_trans_t trans, const Matrix& c,
                     const Matrix& result) {
  const Matrix p = probes(type, c.cols);
  const Matrix wanted = side == MagmaLeft ? reflect(factored, tau, times(c, p), trans)
                                          : times(c, reflect(factored, tau, p, trans));
  return is_small("the error of the product with Q", norm(difference(times(result, p), wanted)),
                  std::sqrt(tau.rows) * norm(c) * gain(p), type);
}

Verdict is_block_reflector(const ElementType& type, const Matrix& factored, const Matrix& tau,
                           const Matrix& t) {
  constexpr Part kV{MagmaLower, MagmaUnit};
  const Matrix p = probes(type, factored.rows);
  const Matrix weights = times(t, times(factored, p, kV, MagmaConjTrans), {MagmaUpper});
  const Matrix actual = difference(p, times(factored, weights, kV));
  return is_small("Q - (I - V T V')", norm(difference(actual, reflect(factored, tau, p))),
                  std::sqrt(tau.rows) * norm(p), type);
}

Verdict keeps_the_rest(const Matrix& result, Part part) {
  for (int j = 0; j < result.cols; ++j) {
    for (int i = 0; i < result.rows; ++i) {
      if (part.holds(i, j) || is_nan(result(i, j))) continue;
      return testing::AssertionFailure() << "the unused entry (" << i << ", " << j << ") changed";
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace gabbro::test::lapack
