// Sizes as integers, and the exact scaling that keeps reciprocals and squares within range.
#pragma once

#include "core/bits.hpp"

namespace gabbro::cuda {

// The word of x that holds its sign and exponent.
template <class Real>
GABBRO_HOST_DEVICE unsigned leading_word(Real x) {
  if constexpr (sizeof(Real) == sizeof(unsigned)) {
    return same_bits<unsigned>(x);
  } else {
    return static_cast<unsigned>(same_bits<std::uint64_t>(x) >> 32);
  }
}

// Its exponent field, in place.
template <class Real>
inline constexpr unsigned kExponentMask = sizeof(Real) == 4 ? 0x7f800000U : 0x7ff00000U;

// The exponent bits of x, or of the larger of its real and imaginary parts.
template <class T>
GABBRO_HOST_DEVICE unsigned exponent_field(T x) {
  constexpr unsigned kMask = kExponentMask<RealOf<T>>;
  return larger(leading_word(real_part(x)) & kMask, leading_word(imaginary_part(x)) & kMask);
}

// The normal power of two that brings numbers with this exponent field nearest to 1.
template <class Real>
GABBRO_HOST_DEVICE Real balancing_scale(unsigned field) {
  constexpr unsigned kMask = kExponentMask<Real>;
  constexpr unsigned kUnit = kMask & ~(kMask << 1);
  const unsigned word = kMask - kUnit - smaller(field, kMask - 2 * kUnit);
  if constexpr (sizeof(Real) == sizeof(unsigned)) {
    return same_bits<Real>(word);
  } else {
    return same_bits<Real>(std::uint64_t{word} << 32);
  }
}

template <class T>
GABBRO_HOST_DEVICE RealOf<T> squared_modulus(T x) {
  if constexpr (kIsComplex<T>) {
    return norm(x);
  } else {
    return x * x;
  }
}

}  // namespace gabbro::cuda
