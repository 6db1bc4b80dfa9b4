// The arithmetic of one reflector, on a column that is scaled so that plain squares stay in range.
#pragma once

#include <cmath>

#include "cuda/blas/newton.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

template <class T>
GABBRO_HOST_DEVICE RealOf<T> largest_part(T x) {
  return std::fmax(std::abs(real_part(x)), std::abs(imaginary_part(x)));
}

// A power of two that brings `largest` near 2^exponent.
template <class Real>
GABBRO_HOST_DEVICE Real scale_towards(int exponent, Real largest) {
  constexpr int kMost = sizeof(Real) == 4 ? 126 : 1022;
  if (!(largest > 0 && largest < INFINITY)) return 1;
  return std::scalbn(Real{1}, smaller(exponent - std::ilogb(largest), int{kMost}));
}

// Brings `largest` far above the underflow of its square, but not to overflow.
template <class Real>
GABBRO_HOST_DEVICE Real column_scale(Real largest) {
  return scale_towards(sizeof(Real) == 4 ? 40 : 400, largest);
}

// For a column that keeps its scale while reflectors take its large entries away. It shrinks only
// as far as its products with a vector of size 1 need, or the small entries would be lost.
template <class Real>
GABBRO_HOST_DEVICE Real lasting_scale(Real largest) {
  constexpr auto kSlack = static_cast<Real>(sizeof(Real) == 4 ? 0x1p50 : 0x1p580);
  const Real scale = column_scale(largest);
  return scale >= 1 ? scale : smaller(Real{1}, scale * kSlack);
}

// H is unitary if |tau|² |v|² = 2 Re tau. The roundings of v and tau miss that by enough to be much
// of a small item's residual, so tau takes a step of Newton's method.
template <class T>
GABBRO_HOST_DEVICE T fitted_tau(T tau, RealOf<T> squares_below_top) {
  const RealOf<T> re = real_part(tau);
  const RealOf<T> im = imaginary_part(tau);
  const RealOf<T> excess =
      std::fma(std::fma(re, re, im * im), squares_below_top, std::fma(re, re - 2, im * im));
  return re == 0 ? tau : tau + tau * (excess * quick_reciprocal(-2 * re));
}

// H = I - tau v v', for which H' (alpha, x) = (beta, 0) and v = (1, factor x).
template <class T>
struct Householder {
  T tau;
  T beta;
  T factor;

  // The larger of alpha and x has a square within range. Beside a large alpha, x has no squares
  // left, but still acts on a heavy row: `has_x` tells it from zero.
  GABBRO_HOST_DEVICE static Householder of(T alpha, RealOf<T> squares_of_x, bool has_x) {
    using Real = RealOf<T>;
    if (!has_x && squares_of_x == 0 && imaginary_part(alpha) == 0) return {T(0), alpha, T(0)};
    return from_norm(alpha, std::sqrt(squares(alpha, squares_of_x)), [](Real x) { return 1 / x; });
  }

  // Quicker, where x is not zero and all the squares are far from the ends of the range.
  GABBRO_HOST_DEVICE static Householder of_ordinary(T alpha, RealOf<T> squares_of_x) {
    return of_squares(alpha, squares(alpha, squares_of_x));
  }

  // Likewise, given the squares of alpha and x together.
  GABBRO_HOST_DEVICE static Householder of_squares(T alpha, RealOf<T> all) {
    return from_norm(alpha, quick_root(all), [](RealOf<T> x) { return quick_reciprocal(x); });
  }

  // In a matrix whose norm is at least 1, what could underflow in a square is as good as zero.
  GABBRO_HOST_DEVICE static Householder of_normalized(T alpha, RealOf<T> squares_of_x) {
    constexpr auto kNegligible =
        static_cast<RealOf<T>>(sizeof(RealOf<T>) == 4 ? 0x1p-100 : 0x1p-900);
    const Householder h = of_ordinary(alpha, squares_of_x);
    const bool is_needed =
        squares_of_x + imaginary_part(alpha) * imaginary_part(alpha) >= kNegligible;
    return is_needed ? h : Householder{T(0), T(real_part(alpha)), T(0)};
  }

 private:
  GABBRO_HOST_DEVICE static RealOf<T> squares(T alpha, RealOf<T> of_x) {
    if constexpr (kIsComplex<T>) of_x = std::fma(alpha.im, alpha.im, of_x);
    return std::fma(real_part(alpha), real_part(alpha), of_x);
  }

  template <class Reciprocal>
  GABBRO_HOST_DEVICE static Householder from_norm(T alpha, RealOf<T> length,
                                                  Reciprocal reciprocal) {
    const RealOf<T> beta = -std::copysign(length, real_part(alpha));
    const T gap = alpha - T(beta);
    const T tau = -gap * reciprocal(beta);
    if constexpr (kIsComplex<T>) {
      return {tau, T(beta), conj(gap) * reciprocal(norm(gap))};
    } else {
      return {tau, beta, reciprocal(gap)};
    }
  }
};

}  // namespace gabbro::cuda
