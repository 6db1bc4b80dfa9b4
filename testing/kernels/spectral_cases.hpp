// Matrices that are hard for eigensolvers and SVDs, and the measures of a decomposition.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <optional>
#include <random>
#include <vector>

namespace gabbro::spectral_cases {

using Number = std::complex<double>;

struct Dense {
  Dense(int height, int width) : rows(height), cols(width), entries(std::size_t{1} * rows * cols) {}

  Number& operator()(int i, int j) { return entries[i + std::size_t{1} * j * rows]; }
  Number operator()(int i, int j) const { return entries[i + std::size_t{1} * j * rows]; }

  Dense adjoint() const {
    Dense other(cols, rows);
    for (int j = 0; j < cols; ++j) {
      for (int i = 0; i < rows; ++i) other(j, i) = std::conj((*this)(i, j));
    }
    return other;
  }

  bool operator==(const Dense&) const = default;

  int rows;
  int cols;
  std::vector<Number> entries;
};

enum class Kind : std::uint8_t {
  random,
  not_finite,
  zero,
  ones,
  rank_two,
  graded_down,
  graded_up,
  near_identity,
  shift,
  wilkinson,
  kahan,
  sparse,
  huge,
  tiny,
  negative
};
inline constexpr int kKinds = 15;

// Its entries are exact in the type, and equal kinds give equal matrices.
inline Dense make(Kind kind, int m, int n, bool is_hermitian, bool is_complex, bool is_double) {
  std::mt19937 random(m + 1000 * n);
  std::uniform_real_distribution<double> uniform(-1, 1);
  const double digits = is_double ? 53 : 24;
  const auto entry = [&](int i, int j) -> Number {
    const double re = uniform(random);
    const Number x(re, is_complex ? uniform(random) : 0);
    const double place = 1.5 * digits * (i + j) / (m + n);
    switch (kind) {
      case Kind::random:
        return x;
      case Kind::not_finite:
        return i == m - 1 && j == 0 ? Number(m % 2 == 0 ? INFINITY : NAN) : x;
      case Kind::zero:
        return 0;
      case Kind::ones:
        return 1;
      case Kind::rank_two:
        return (i % 3 - 1) * (j % 3 - 1) + (i % 5) * (j % 5);
      case Kind::graded_down:
        return x * std::exp2(-place);
      case Kind::graded_up:
        return x * std::exp2(place);
      case Kind::near_identity:
        return x * std::exp2(2 - digits) + (i == j ? 1.0 : 0.0);
      case Kind::shift:
        return i == j + 1 ? 1 : 0;
      case Kind::wilkinson:
        return i == j ? std::abs(i - n / 2) : std::abs(i - j) == 1 ? 1 : 0;
      case Kind::kahan:
        return std::pow(0.9, j) * (i == j ? 1 : i > j ? -0.43 : 0);
      case Kind::sparse:
        return std::abs(re) < 1.5 / n ? x / re : 0;
      case Kind::huge:
        return x * (is_double ? 0x1p1010 : 0x1p115);
      case Kind::tiny:
        return x * (is_double ? 0x1p-1010 : 0x1p-115);
      case Kind::negative:
        return x - (i == j ? 2.0 * n : 0.0);
    }
    return 0;
  };
  Dense a(m, n);
  for (int j = 0; j < n; ++j) {
    for (int i = is_hermitian ? j : 0; i < m; ++i) {
      const Number x = entry(i, j);
      a(i, j) = is_double ? x : Number(std::complex<float>(x));
      if (is_hermitian) a(j, i) = i == j ? a(i, j).real() : std::conj(a(i, j));
    }
  }
  return a;
}

using Column = std::vector<std::complex<long double>>;

// With the leading columns of A.
inline Column times(const Dense& a, const Column& x) {
  Column y(a.rows);
  for (int j = 0; j < std::ssize(x); ++j) {
    for (int i = 0; i < a.rows; ++i) y[i] += std::complex<long double>(a(i, j)) * x[j];
  }
  return y;
}

// Random signs, for which the length of E x estimates the Frobenius norm of E.
inline Column probe(int length) {
  std::mt19937 random(length);
  Column x(length);
  for (auto& entry : x) entry = random() % 2 == 0 ? 1 : -1;
  return x;
}

inline double distance(const Column& x, const Column& y) {
  long double sum = 0;
  for (std::size_t i = 0; i < x.size(); ++i) sum += std::norm(x[i] - y[i]);
  return static_cast<double>(std::sqrt(sum));
}

inline void expect_orthonormal(const Dense& q, double limit) {
  const Column x = probe(q.cols);
  EXPECT_LE(distance(times(q.adjoint(), times(q, x)), x), limit * std::sqrt(q.cols));
}

// A = U diag(values) V', with ordered values. U or V has no columns if it was not wanted.
// Without a count of roundoffs, the limit is the one for any matrix.
inline void expect_decomposition(Dense a, const Dense& u, Dense values, const Dense& v,
                                 bool is_hermitian, bool is_double,
                                 std::optional<double> roundoffs = {}) {
  const double limit = roundoffs.value_or(40 + 8 * std::sqrt(std::max(a.rows, a.cols))) *
                       (is_double ? 0x1p-53 : 0x1p-24);
  double largest = 0;
  for (const Number x : a.entries) largest = std::max(largest, std::abs(x));
  const double scale = largest > 0 ? std::ldexp(1, -std::ilogb(largest)) : 1;
  long double squares = 0;
  long double squares_of_values = 0;
  for (Number& x : a.entries) squares += std::norm(x *= scale);
  for (Number& x : values.entries) squares_of_values += std::norm(x *= scale);
  const auto norm = static_cast<double>(std::sqrt(squares));
  EXPECT_NEAR(static_cast<double>(std::sqrt(squares_of_values)), norm, limit * norm);
  for (int i = 0; i < values.rows; ++i) {
    const double next = i + 1 < values.rows ? values(i + 1, 0).real() : is_hermitian ? INFINITY : 0;
    ASSERT_TRUE(is_hermitian ? values(i, 0).real() <= next : values(i, 0).real() >= next) << i;
  }
  expect_orthonormal(u, limit);
  expect_orthonormal(v, limit);
  if (u.cols == 0 || v.cols == 0) return;
  Column x = probe(values.rows);
  const Column image = times(a, times(v, x));
  for (int i = 0; i < values.rows; ++i) x[i] *= values(i, 0).real();
  EXPECT_LE(distance(image, times(u, x)), limit * norm);
}

// What a solver gave for one item.
struct Outcome {
  int info;
  Dense u;
  Dense values;
  Dense v;

  bool operator==(const Outcome&) const = default;
};

// solve(items) gives their outcomes. The batch has the first `kinds` kinds, and then `repeats` more
// items that go through them again.
template <class Solve>
void check_batch(int kinds, int m, int n, bool is_hermitian, bool is_complex, bool is_double,
                 Solve solve, int repeats = 1) {
  std::vector<Dense> items;
  for (int k = 0; k < kinds + repeats; ++k) {
    items.push_back(k < kinds
                        ? make(static_cast<Kind>(k), m, n, is_hermitian, is_complex, is_double)
                        : items[k % kinds]);
  }
  const std::vector<Outcome> outcomes = solve(items);
  for (int k = kinds; k < kinds + repeats; ++k) {
    const Outcome& first = outcomes[k % kinds];
    ASSERT_TRUE(first.info != 0 ? outcomes[k].info == first.info : outcomes[k] == first)
        << m << " by " << n << ", item " << k;
  }
  for (int k = 0; k < kinds; ++k) {
    SCOPED_TRACE(testing::Message() << m << " by " << n << ", kind " << k);
    const auto& [info, u, values, v] = outcomes[k];
    if (static_cast<Kind>(k) == Kind::not_finite) {
      EXPECT_GT(info, 0);
      EXPECT_TRUE(
          std::ranges::all_of(values.entries, [](Number x) { return std::isnan(x.real()); }));
    } else {
      EXPECT_EQ(info, 0);
      expect_decomposition(items[k], u, values, v, is_hermitian, is_double);
    }
  }
}

}  // namespace gabbro::spectral_cases
