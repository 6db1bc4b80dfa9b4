// Division by a number that is known early, with a short chain of dependent operations.
#pragma once

#include <cmath>

#include "core/bits.hpp"
#include "cuda/blas/newton.hpp"

namespace gabbro::cuda {

// Multiplying by the reciprocal and correcting by the exact remainder gives the rounded quotient.
// Where that would not, the result is not finite, and the caller must divide in the ordinary way.
template <class T>
class Divisor {
  using Real = RealOf<T>;

 public:
  GABBRO_HOST_DEVICE explicit Divisor(T divisor) : turn_(1), real_(real_part(divisor)) {
    if constexpr (kIsComplex<T>) {
      // A multiple of the conjugate, near 1 in size, turns the divisor into a real number.
      const Real size = larger(std::abs(divisor.re), std::abs(divisor.im));
      if (divisor.im != 0) {
        turn_ = is_ordinary(size) ? conj(divisor) * inverse_power_of_two(size) : T(0);
        real_ = (divisor * turn_).re;
      }
    }
    reciprocal_ = quick_reciprocal(is_ordinary(std::abs(real_)) ? real_ : Real{NAN});
  }

  // Quicker, given another's reciprocal() for the same number.
  GABBRO_HOST_DEVICE Divisor(T divisor, Real reciprocal) : Divisor(divisor) {
    reciprocal_ = reciprocal;
  }
  GABBRO_HOST_DEVICE Real reciprocal() const { return reciprocal_; }

  GABBRO_HOST_DEVICE T quotient(T dividend) const {
    if constexpr (kIsComplex<T>) {
      const T turned = dividend * turn_;
      return {real_quotient(turned.re), real_quotient(turned.im)};
    } else {
      return real_quotient(dividend);
    }
  }

 private:
  GABBRO_HOST_DEVICE static bool is_ordinary(Real size) {
    constexpr auto kRange = static_cast<Real>(sizeof(Real) == 4 ? 0x1p100 : 0x1p900);
    return size > 1 / kRange && size < kRange;
  }

  // Of the power of two just below an ordinary size.
  GABBRO_HOST_DEVICE static Real inverse_power_of_two(Real size) {
    using Bits = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
    const Bits exponent = same_bits<Bits>(size) & same_bits<Bits>(Real{INFINITY});
    return same_bits<Real>(2 * same_bits<Bits>(Real{1}) - exponent);
  }

  GABBRO_HOST_DEVICE Real real_quotient(Real dividend) const {
    const Real estimate = dividend * reciprocal_;
    return std::fma(std::fma(-real_, estimate, dividend), reciprocal_, estimate);
  }

  T turn_;
  Real real_;
  Real reciprocal_;
};

// For any divisor. It is quicker than the complex type's own division.
template <class T>
GABBRO_HOST_DEVICE T divide(T dividend, T divisor) {
  const T quick = Divisor<T>(divisor).quotient(dividend);
  return quick * RealOf<T>(0) == T(0) ? quick : dividend / divisor;
}

}  // namespace gabbro::cuda
