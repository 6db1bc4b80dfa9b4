// The states of the folds that measure a line. Each starts empty, and keeps a NaN.
#pragma once

#include <cmath>

#include "core/bits.hpp"

namespace gabbro::cuda {

template <class Real>
struct SumOfSizes {
  Real sum = 0;

  GABBRO_HOST_DEVICE void add(Real size) { sum += size; }
  GABBRO_HOST_DEVICE void merge(SumOfSizes other) { sum += other.sum; }
  GABBRO_HOST_DEVICE Real value() const { return sum; }
};

template <class Real>
struct SumOfSquares;

// No square of a float overflows or underflows a double.
template <>
struct SumOfSquares<float> {
  double sum = 0;

  GABBRO_HOST_DEVICE void add(float x) { sum = fma(double{x}, double{x}, sum); }
  GABBRO_HOST_DEVICE void merge(SumOfSquares other) { sum += other.sum; }
  GABBRO_HOST_DEVICE float value() const { return static_cast<float>(sqrt(sum)); }
};

// Blue's method: very large and very small numbers are scaled into sums of their own.
template <>
struct SumOfSquares<double> {
  static constexpr double kLimit = 0x1p480;
  static constexpr double kScale = 0x1p600;
  double small = 0;
  double middle = 0;
  double large = 0;

  GABBRO_HOST_DEVICE void add(double x) {
    const bool is_large = fabs(x) > kLimit;
    const bool is_small = fabs(x) < 1 / kLimit;
    x *= is_large ? 1 / kScale : is_small ? kScale : 1;
    if (is_large) large = fma(x, x, large);
    if (is_small) small = fma(x, x, small);
    if (!is_large && !is_small) middle = fma(x, x, middle);
  }

  GABBRO_HOST_DEVICE void merge(SumOfSquares other) {
    small += other.small;
    middle += other.middle;
    large += other.large;
  }

  GABBRO_HOST_DEVICE double value() const {
    if (large > 0) return sqrt(large + middle / kScale / kScale) * kScale;
    return middle == 0 ? sqrt(small) / kScale : sqrt(middle + small / kScale / kScale);
  }
};

// The first NaN, or else the first largest or smallest size. Sizes order as their bits do.
template <class Real>
struct Extreme {
  using Bits = std::conditional_t<sizeof(Real) == 4, std::int32_t, std::int64_t>;
  Bits rank = -1;
  unsigned position = 0;

  GABBRO_HOST_DEVICE void add(Real size, unsigned at, bool smallest) {
    const auto infinity = same_bits<Bits>(Real{INFINITY});
    const auto bits = same_bits<Bits>(size);
    const Bits new_rank = std::isnan(size) ? infinity + 1 : smallest ? infinity - bits : bits;
    if (new_rank > rank) *this = {new_rank, at};
  }

  GABBRO_HOST_DEVICE void merge(Extreme other) {
    if (other.rank > rank || (other.rank == rank && other.position < position)) *this = other;
  }

  // Of the largest.
  GABBRO_HOST_DEVICE Real value() const { return same_bits<Real>(larger<Bits>(rank, 0)); }
};

}  // namespace gabbro::cuda
