// Functions that give the same bits on the host and on a device, and that compilers can vectorise.
#pragma once

#include <math.h>
#include <string.h>

#include "core/scalar.hpp"

namespace gabbro::repeatable {

GABBRO_HOST_DEVICE inline float fused(float a, float b, float c) { return ::fmaf(a, b, c); }
GABBRO_HOST_DEVICE inline double fused(double a, double b, double c) { return ::fma(a, b, c); }

// The series of log2((1 + t) / (1 - t)) / t in powers of t^2, from term kFirst to before kEnd.
template <int kFirst, int kEnd, class Real>
GABBRO_HOST_DEVICE Real log2_series(Real t_squared) {
  constexpr double kLog2OfE = 1.4426950408889634;
  constexpr auto kCoefficient = static_cast<Real>(2 * kLog2OfE / (2 * kFirst + 1));
  if constexpr (kFirst + 1 == kEnd) {
    return kCoefficient;
  } else {
    return fused(log2_series<kFirst + 1, kEnd>(t_squared), t_squared, kCoefficient);
  }
}

// For x >= 2, within two units in the last place. Any other x is harmless, and Inf counts as the
// first power of two that overflows.
template <class Real>
GABBRO_HOST_DEVICE Real log2(Real x) {
  constexpr bool kSingle = sizeof(Real) == 4;
  using Bits = std::conditional_t<kSingle, std::uint32_t, std::uint64_t>;
  constexpr int kFractionBits = kSingle ? 23 : 52;
  constexpr auto kRootOfHalf = static_cast<Bits>(kSingle ? 0x3f3504f3 : 0x3fe6a09e667f3bcd);
  constexpr int kTerms = kSingle ? 5 : 10;

  // x = m 2^exponent with m between sqrt(1/2) and sqrt(2), so that t^2 is under 0.03.
  Bits bits;
  memcpy(&bits, &x, sizeof x);
  const Bits exponent = (bits - kRootOfHalf) >> kFractionBits;
  bits -= exponent << kFractionBits;
  Real m;
  memcpy(&m, &bits, sizeof m);
  const Real t = (m - 1) / (m + 1);
  return fused(t, log2_series<0, kTerms>(t * t), static_cast<Real>(static_cast<int>(exponent)));
}

}  // namespace gabbro::repeatable
