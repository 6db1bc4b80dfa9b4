// Whether the factors of a batch multiply back to its input.
#pragma once

#include <cmath>

#include "kernels/small_factor_case.hpp"

namespace gabbro::rig::small_factor {

inline double size_of(Number x) { return std::abs(x.re) + std::abs(x.im); }

// Rebuilds each column of each item, which must be within a few roundoffs of the input's, in
// proportion to the largest entry of that column before and after.
using Column = std::vector<Number>;
inline testing::AssertionResult rebuilds(const Factors& f, double epsilon, Region region,
                                         const std::function<Column(int item, int j)>& rebuilt) {
  const Shape shape = f.a.shape;
  for (int item = 0; item < shape.count; ++item) {
    for (int j = 0; j < shape.n; ++j) {
      const Column column = rebuilt(item, j);
      double largest = 0;
      for (const Number x : column) largest = std::max(largest, size_of(x));
      for (int i = 0; i < std::min(j + 1, shape.m) && region == Region::full; ++i) {
        largest = std::max(largest, size_of(f.a(item, i, j)));
      }
      for (int i = 0; i < shape.m; ++i) {
        Number wanted = f.input(item, i, j);
        if (region != Region::full && i == j) wanted.im = 0;
        const double error = contains(region, i, j) ? size_of(column[i] - wanted) : 0;
        if (!std::isfinite(error) || error > (shape.steps() + 8) * epsilon * largest) {
          return testing::AssertionFailure()
                 << shape << ": off by " << error << " at " << i << ", " << j << " of " << item;
        }
      }
    }
  }
  return testing::AssertionSuccess();
}

inline testing::AssertionResult is_lu(const Factors& f, double epsilon) {
  const Shape shape = f.a.shape;
  return rebuilds(f, epsilon, Region::full, [&](int item, int j) {
    Column column(shape.m, Number(0));
    for (int k = 0; k < std::min(j + 1, shape.steps()); ++k) {
      const Number u = f.a(item, k, j);
      column[k] += u;
      for (int i = k + 1; i < shape.m; ++i) column[i] += f.a(item, i, k) * u;
    }
    for (int k = shape.steps() - 1; k >= 0; --k) {
      std::swap(column[k], column.at(static_cast<int>(f.extra(item, k).re) - 1));
    }
    return column;
  });
}

// No row was below its step, and no entry under a pivot was larger than it.
inline testing::AssertionResult has_largest_pivots(const Factors& f, double epsilon) {
  const Shape shape = f.a.shape;
  for (int item = 0; item < shape.count; ++item) {
    for (int k = 0; k < shape.steps(); ++k) {
      const Number pivot = f.a(item, k, k);
      bool is_good = f.extra(item, k).re > k;
      for (int i = k + 1; i < shape.m; ++i) {
        is_good &= size_of(f.a(item, i, k) * pivot) <= size_of(pivot) * (1 + 8 * epsilon);
      }
      if (!is_good) return testing::AssertionFailure() << shape << ": step " << k << " of " << item;
    }
  }
  return testing::AssertionSuccess();
}

inline testing::AssertionResult is_cholesky(const Factors& f, double epsilon, Region region) {
  const auto lower = [&](int item, int i, int j) {
    return region == Region::lower ? f.a(item, i, j) : conj(f.a(item, j, i));
  };
  return rebuilds(f, epsilon, region, [&](int item, int j) {
    Column column(f.a.shape.n, Number(0));
    for (int k = 0; k <= j; ++k) {
      for (int i = k; i < f.a.shape.n; ++i)
        column[i] += lower(item, i, k) * conj(lower(item, j, k));
    }
    return column;
  });
}

// Also requires each reflector to be unitary, and R's diagonal to be real.
inline testing::AssertionResult is_qr(const Factors& f, double epsilon) {
  const Shape shape = f.a.shape;
  return rebuilds(f, epsilon, Region::full, [&](int item, int j) {
    Column column(shape.m, Number(0));
    for (int i = 0; i < std::min(j + 1, shape.m); ++i) column[i] = f.a(item, i, j);
    for (int k = std::min(j, shape.steps() - 1); k >= 0; --k) {
      const auto v = [&](int i) { return i == k ? Number(1) : f.a(item, i, k); };
      const Number tau = f.extra(item, k);
      Number sum = 0;
      double square = 0;
      for (int i = k; i < shape.m; ++i) {
        sum += conj(v(i)) * column[i];
        square += norm(v(i));
      }
      for (int i = k; i < shape.m; ++i) column[i] -= tau * sum * v(i);
      if (k < j) continue;
      EXPECT_NEAR(norm(tau) * square, 2 * tau.re, 32 * epsilon) << shape;
      EXPECT_EQ(f.a(item, k, k).im, 0) << shape;
    }
    return column;
  });
}

}  // namespace gabbro::rig::small_factor
