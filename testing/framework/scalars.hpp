// Arithmetic for error measures, spelt the same for the four element types.
#pragma once

#include <cmath>
#include <limits>

#include "core/scalar.hpp"

namespace gabbro::tester {

// The type of reference sums for T.
template <class T>
using ExtendedOf = std::conditional_t<kIsComplex<T>, Complex<long double>, long double>;

// LAPACK's lamch("E"), the unit in which tolerances are given.
template <class T>
inline constexpr double kUnitRoundoff = std::numeric_limits<RealOf<T>>::epsilon() / 2;

// A real T takes the real part.
template <class T>
T from_complex(ComplexDouble z) {
  if constexpr (kIsComplex<T>) {
    return T(z);
  } else {
    return static_cast<T>(z.re);
  }
}

template <class T>
double squared_modulus(T x) {
  if constexpr (kIsComplex<T>) {
    return squared_modulus(x.re) + squared_modulus(x.im);
  } else {
    return static_cast<double>(x) * static_cast<double>(x);
  }
}

template <class T>
double modulus(T x) {
  if constexpr (kIsComplex<T>) {
    return std::sqrt(squared_modulus(x));
  } else {
    return std::abs(static_cast<double>(x));
  }
}

template <class T>
bool is_finite(T x) {
  if constexpr (kIsComplex<T>) {
    return std::isfinite(x.re) && std::isfinite(x.im);
  } else {
    return std::isfinite(x);
  }
}

// An exact result has no error even where the scale is zero.
inline double relative(double error, double scale) { return error == 0 ? 0 : error / scale; }

// Orders errors with NaN as the worst, where std::max would drop it.
inline bool is_worse(double error, double than) { return !(error <= than) && !std::isnan(than); }

// The largest of some entrywise errors, and where it is.
struct WorstEntry {
  double error = 0;
  Index row = 0;
  Index col = 0;

  void include(const WorstEntry& other) {
    if (is_worse(other.error, error)) *this = other;
  }
};

}  // namespace gabbro::tester
