// The four element types, and arithmetic that is spelt the same for all of them.
#pragma once

#include <gabbro_types.hpp>

namespace gabbro {

using ComplexFloat = Complex<float>;
using ComplexDouble = Complex<double>;

template <class T>
struct ScalarTraits {
  using Real = T;
  using Wide = double;
};

template <class R>
struct ScalarTraits<Complex<R>> {
  using Real = R;
  using Wide = ComplexDouble;
};

template <class T>
using RealOf = typename ScalarTraits<T>::Real;

// T's counterpart in double precision.
template <class T>
using WideOf = typename ScalarTraits<T>::Wide;

template <class T>
inline constexpr bool kIsComplex = !std::is_same_v<T, RealOf<T>>;

// The BLAS letter of T.
template <class T>
inline constexpr char kLetter = std::is_same_v<RealOf<T>, float> ? (kIsComplex<T> ? 'c' : 's')
                                                                 : (kIsComplex<T> ? 'z' : 'd');

template <class T>
GABBRO_HOST_DEVICE constexpr T conjugate_if(bool wanted, T x) {
  if constexpr (kIsComplex<T>) {
    return wanted ? conj(x) : x;
  } else {
    return x;
  }
}

// x without its imaginary part.
template <class T>
GABBRO_HOST_DEVICE constexpr RealOf<T> real_part(T x) {
  if constexpr (kIsComplex<T>) {
    return x.re;
  } else {
    return x;
  }
}

template <class T>
GABBRO_HOST_DEVICE constexpr RealOf<T> imaginary_part([[maybe_unused]] T x) {
  if constexpr (kIsComplex<T>) {
    return x.im;
  } else {
    return 0;
  }
}

// factor * x. A real factor scales each part alone, so that an Inf in one part of x does not
// become a NaN in the other.
template <class T>
GABBRO_HOST_DEVICE constexpr T scaled(T factor, T x) {
  if constexpr (kIsComplex<T>) {
    if (factor.im == 0) return {factor.re * x.re, factor.re * x.im};
  }
  return factor * x;
}

template <class I>
GABBRO_HOST_DEVICE constexpr I ceil_div(I x, I y) {
  return (x + y - 1) / y;
}

template <class I>
GABBRO_HOST_DEVICE constexpr I round_up(I x, I y) {
  return ceil_div(x, y) * y;
}

template <class I>
GABBRO_HOST_DEVICE constexpr I smaller(I x, I y) {
  return y < x ? y : x;
}

template <class I>
GABBRO_HOST_DEVICE constexpr I larger(I x, I y) {
  return x < y ? y : x;
}

}  // namespace gabbro
