// The arithmetic of one reflector, on a column that is scaled so that plain squares stay in range.
#pragma once

#include <cmath>

#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

template <class T>
GABBRO_HOST_DEVICE RealOf<T> largest_part(T x) {
  return std::fmax(std::abs(real_part(x)), std::abs(imaginary_part(x)));
}

// A power of two that brings `largest` far above the underflow of its square, but not to overflow.
template <class Real>
GABBRO_HOST_DEVICE Real column_scale(Real largest) {
  constexpr int kTarget = sizeof(Real) == 4 ? 40 : 400;
  constexpr int kMost = sizeof(Real) == 4 ? 126 : 1022;
  if (!(largest > 0 && largest < INFINITY)) return 1;
  return std::scalbn(Real{1}, smaller(kTarget - std::ilogb(largest), int{kMost}));
}

// H = I - tau v v', for which H' (alpha, x) = (beta, 0) and v = (1, factor x).
template <class T>
struct Householder {
  T tau;
  T beta;
  T factor;

  GABBRO_HOST_DEVICE static Householder of(T alpha, RealOf<T> squares_of_x) {
    using Real = RealOf<T>;
    // What is left of a scaled column below this is far under its rounding errors, and is dropped.
    constexpr auto kNegligible = static_cast<Real>(sizeof(Real) == 4 ? 0x1p-100 : 0x1p-900);
    const Real re = real_part(alpha);
    const Real im = imaginary_part(alpha);
    const Real rest = std::fma(im, im, squares_of_x);
    if (rest < kNegligible) return {T(0), T(re), T(0)};
    const Real beta = -std::copysign(std::sqrt(std::fma(re, re, rest)), re);
    const T gap = alpha - T(beta);
    const T tau = -gap * (1 / beta);
    if constexpr (kIsComplex<T>) {
      return {tau, T(beta), conj(gap) * (1 / norm(gap))};
    } else {
      return {tau, beta, 1 / gap};
    }
  }
};

}  // namespace gabbro::cuda
