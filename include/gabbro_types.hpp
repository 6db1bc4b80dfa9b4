/// \file
/// A complex number and a matrix view that work unchanged in host C++17 and in CUDA kernels.
#ifndef GABBRO_TYPES_HPP
#define GABBRO_TYPES_HPP

#include <cstdint>
#include <type_traits>

#ifdef __CUDACC__
#define GABBRO_HOST_DEVICE __host__ __device__
#else
#define GABBRO_HOST_DEVICE
#endif

namespace gabbro {

/// Sizes and offsets. `i + j * ld` overflows 32 bits from n = 46,341.
using Index = std::int64_t;

/// A complex number laid out and aligned like `Real[2]`.
template <class Real>
struct Complex {
  Real re;
  Real im;

  Complex() = default;
  GABBRO_HOST_DEVICE constexpr Complex(Real real_part, Real imaginary_part = 0)
      : re(real_part), im(imaginary_part) {}
  template <class Other>
  GABBRO_HOST_DEVICE constexpr explicit Complex(Complex<Other> z)
      : re(static_cast<Real>(z.re)), im(static_cast<Real>(z.im)) {}

  GABBRO_HOST_DEVICE constexpr Complex& operator+=(Complex z) { return *this = *this + z; }
  GABBRO_HOST_DEVICE constexpr Complex& operator-=(Complex z) { return *this = *this - z; }
  GABBRO_HOST_DEVICE constexpr Complex& operator*=(Complex z) { return *this = *this * z; }

  friend GABBRO_HOST_DEVICE constexpr Complex operator-(Complex z) { return {-z.re, -z.im}; }
  friend GABBRO_HOST_DEVICE constexpr Complex operator+(Complex a, Complex b) {
    return {a.re + b.re, a.im + b.im};
  }
  friend GABBRO_HOST_DEVICE constexpr Complex operator-(Complex a, Complex b) {
    return {a.re - b.re, a.im - b.im};
  }
  friend GABBRO_HOST_DEVICE constexpr Complex operator*(Complex a, Complex b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
  }
  friend GABBRO_HOST_DEVICE constexpr bool operator==(Complex a, Complex b) {
    return a.re == b.re && a.im == b.im;
  }
  friend GABBRO_HOST_DEVICE constexpr bool operator!=(Complex a, Complex b) { return !(a == b); }
};

template <class Real>
GABBRO_HOST_DEVICE constexpr Complex<Real> conj(Complex<Real> z) {
  return {z.re, -z.im};
}

/// A column-major matrix that someone else owns. Indices start at 0.
template <class T>
struct MatrixView {
  T* data = nullptr;
  Index rows = 0;
  Index cols = 0;
  Index ld = 0;  ///< Elements from one column to the next.

  GABBRO_HOST_DEVICE constexpr T& operator()(Index i, Index j) const { return data[i + j * ld]; }

  /// The `height` by `width` block whose first entry is (i, j).
  GABBRO_HOST_DEVICE constexpr MatrixView block(Index i, Index j, Index height, Index width) const {
    return {data + i + j * ld, height, width, ld};
  }
};

}  // namespace gabbro

#endif
