/// \file
/// C++ operators and functions on magmaFloatComplex and magmaDoubleComplex, for host and device.
/// Either operand of an operator may be real. In C, this header adds nothing.
#ifndef MAGMA_OPERATORS_H
#define MAGMA_OPERATORS_H

#include "magma_types.h"

#ifdef __cplusplus

namespace gabbro_detail {

// Empty for other types, which keeps the templates below out of their overload sets.
template <class Z>
struct ComplexParts {};
template <>
struct ComplexParts<magmaFloatComplex> {
  using Real = float;
};
template <>
struct ComplexParts<magmaDoubleComplex> {
  using Real = double;
};

template <class Z>
using Real = typename ComplexParts<Z>::Real;

}  // namespace gabbro_detail

/// \name Parts and magnitudes
/// abs1 is |real| + |imag|. The real overloads let one template serve all four types.
/// @{
GABBRO_INLINE float real(float a) { return a; }
GABBRO_INLINE double real(double a) { return a; }
GABBRO_INLINE float real(magmaFloatComplex a) { return a.x; }
GABBRO_INLINE double real(magmaDoubleComplex a) { return a.x; }

GABBRO_INLINE float imag(float) { return 0; }
GABBRO_INLINE double imag(double) { return 0; }
GABBRO_INLINE float imag(magmaFloatComplex a) { return a.y; }
GABBRO_INLINE double imag(magmaDoubleComplex a) { return a.y; }

GABBRO_INLINE float conj(float a) { return a; }
GABBRO_INLINE double conj(double a) { return a; }
GABBRO_INLINE magmaFloatComplex conj(magmaFloatComplex a) { return MAGMA_C_CONJ(a); }
GABBRO_INLINE magmaDoubleComplex conj(magmaDoubleComplex a) { return MAGMA_Z_CONJ(a); }

GABBRO_INLINE float abs1(float a) { return MAGMA_S_ABS1(a); }
GABBRO_INLINE double abs1(double a) { return MAGMA_D_ABS1(a); }
GABBRO_INLINE float abs1(magmaFloatComplex a) { return MAGMA_C_ABS1(a); }
GABBRO_INLINE double abs1(magmaDoubleComplex a) { return MAGMA_Z_ABS1(a); }

GABBRO_INLINE float fabs(magmaFloatComplex a) { return MAGMA_C_ABS(a); }
GABBRO_INLINE double fabs(magmaDoubleComplex a) { return MAGMA_Z_ABS(a); }
/// @}

template <class Z, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z operator-(Z a) {
  return {-a.x, -a.y};
}

template <class Z, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z operator+(Z a, Z b) {
  return {a.x + b.x, a.y + b.y};
}
template <class Z>
GABBRO_INLINE Z operator+(Z a, gabbro_detail::Real<Z> b) {
  return {a.x + b, a.y};
}
template <class Z>
GABBRO_INLINE Z operator+(gabbro_detail::Real<Z> a, Z b) {
  return b + a;
}

template <class Z, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z operator-(Z a, Z b) {
  return {a.x - b.x, a.y - b.y};
}
template <class Z>
GABBRO_INLINE Z operator-(Z a, gabbro_detail::Real<Z> b) {
  return {a.x - b, a.y};
}
template <class Z>
GABBRO_INLINE Z operator-(gabbro_detail::Real<Z> a, Z b) {
  return {a - b.x, -b.y};
}

template <class Z, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z operator*(Z a, Z b) {
  return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}
template <class Z>
GABBRO_INLINE Z operator*(Z a, gabbro_detail::Real<Z> b) {
  return {a.x * b, a.y * b};
}
template <class Z>
GABBRO_INLINE Z operator*(gabbro_detail::Real<Z> a, Z b) {
  return b * a;
}

GABBRO_INLINE magmaFloatComplex operator/(magmaFloatComplex a, magmaFloatComplex b) {
  return MAGMA_C_DIV(a, b);
}
GABBRO_INLINE magmaDoubleComplex operator/(magmaDoubleComplex a, magmaDoubleComplex b) {
  return MAGMA_Z_DIV(a, b);
}
template <class Z>
GABBRO_INLINE Z operator/(Z a, gabbro_detail::Real<Z> b) {
  return {a.x / b, a.y / b};
}
template <class Z>
GABBRO_INLINE Z operator/(gabbro_detail::Real<Z> a, Z b) {
  return Z{a, 0} / b;
}

template <class Z, class Other, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z& operator+=(Z& a, Other b) {
  return a = a + b;
}
template <class Z, class Other, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z& operator-=(Z& a, Other b) {
  return a = a - b;
}
template <class Z, class Other, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z& operator*=(Z& a, Other b) {
  return a = a * b;
}
template <class Z, class Other, class = gabbro_detail::Real<Z>>
GABBRO_INLINE Z& operator/=(Z& a, Other b) {
  return a = a / b;
}

template <class Z, class = gabbro_detail::Real<Z>>
GABBRO_INLINE bool operator==(Z a, Z b) {
  return a.x == b.x && a.y == b.y;
}
template <class Z>
GABBRO_INLINE bool operator==(Z a, gabbro_detail::Real<Z> b) {
  return a.x == b && a.y == 0;
}
template <class Z>
GABBRO_INLINE bool operator==(gabbro_detail::Real<Z> a, Z b) {
  return a == b.x && b.y == 0;
}

template <class Z, class = gabbro_detail::Real<Z>>
GABBRO_INLINE bool operator!=(Z a, Z b) {
  return !(a == b);
}
template <class Z>
GABBRO_INLINE bool operator!=(Z a, gabbro_detail::Real<Z> b) {
  return !(a == b);
}
template <class Z>
GABBRO_INLINE bool operator!=(gabbro_detail::Real<Z> a, Z b) {
  return !(a == b);
}

#endif
#endif
