// Division by a number that is known early, with a short chain of dependent operations.
#pragma once

#include <cmath>

#include "core/scalar.hpp"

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
        turn_ = is_ordinary(size) ? conj(divisor) * std::scalbn(Real{1}, -std::ilogb(size)) : T(0);
        real_ = (divisor * turn_).re;
      }
    }
    reciprocal_ = is_ordinary(std::abs(real_)) ? 1 / real_ : Real{NAN};
  }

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

  GABBRO_HOST_DEVICE Real real_quotient(Real dividend) const {
    const Real estimate = dividend * reciprocal_;
    return std::fma(std::fma(-real_, estimate, dividend), reciprocal_, estimate);
  }

  T turn_;
  Real real_;
  Real reciprocal_;
};

}  // namespace gabbro::cuda
