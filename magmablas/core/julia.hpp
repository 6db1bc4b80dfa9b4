// The escape-time problem as back ends receive it, and the one definition of its arithmetic. Every
// rounding is spelt out, so no compiler can fuse or reorder, and all back ends give the same bits.
#pragma once

#include "core/repeatable_math.hpp"
#include "core/scalar.hpp"

namespace gabbro {

// Entry (i, j) of the outputs is pixel (first_row + i, first_column + j) of an endless picture.
//
// m, n and max_count are positive. An output that is not wanted has null data.
template <class Real>
struct Julia {
  Index m = 0;
  Index n = 0;
  Index first_row = 0;
  Index first_column = 0;
  ComplexDouble origin = 0;
  ComplexDouble row_step = 0;
  ComplexDouble column_step = 0;
  bool mandelbrot = false;  // c is the pixel's point, and not the constant
  Complex<Real> constant = 0;
  int max_count = 1;
  MatrixView<int> counts{};
  MatrixView<Real> smooth{};
};

namespace julia {

using repeatable::fused;

inline constexpr int kEscapeSquare = 16;

template <class Real>
GABBRO_HOST_DEVICE Complex<Real> update(Complex<Real> z, Complex<Real> c) {
  return {fused(z.re, z.re, fused(-z.im, z.im, c.re)), fused(z.re + z.re, z.im, c.im)};
}

template <class Real>
GABBRO_HOST_DEVICE Real square_size(Complex<Real> z) {
  return fused(z.re, z.re, z.im * z.im);
}

// |z| < 4. False for Inf and NaN.
template <class Real>
GABBRO_HOST_DEVICE bool is_inside(Complex<Real> z) {
  return square_size(z) < kEscapeSquare;
}

// Whether a z that is not inside stays so under every later update.
//
// With |c| <= 10 and |z| >= 4, |z z + c| >= 3/8 |z|^2 >= 6, and rounding moves that by a few units
// in the last place of |z|^2. An overflow leaves Inf or NaN in a part of z, and an update of such a
// z has one in its real part. A larger c can bring a point back: -16 takes 4 to 0.
template <class Real>
GABBRO_HOST_DEVICE bool escape_is_final(Complex<Real> c) {
  return square_size(c) <= 100;
}

template <class Real>
struct Orbit {
  Complex<Real> z;
  Complex<Real> c;
  int count;
};

// The point depends on the pixel's place in the picture alone, so strips match the whole.
template <class Real>
GABBRO_HOST_DEVICE Complex<Real> point_at(const Julia<Real>& problem, double row, double column) {
  return Complex<Real>(ComplexDouble(
      fused(row, problem.row_step.re, fused(column, problem.column_step.re, problem.origin.re)),
      fused(row, problem.row_step.im, fused(column, problem.column_step.im, problem.origin.im))));
}

template <class Real>
GABBRO_HOST_DEVICE Orbit<Real> start(const Julia<Real>& problem, Index i, Index j) {
  const Complex<Real> point = point_at(problem, static_cast<double>(problem.first_row + i),
                                       static_cast<double>(problem.first_column + j));
  return {point, problem.mandelbrot ? point : problem.constant, 1};
}

// One update at a time, until the point escapes or the count reaches its limit.
template <class Real>
GABBRO_HOST_DEVICE Orbit<Real> finish(Orbit<Real> orbit, int max_count) {
  for (; orbit.count < max_count && is_inside(orbit.z); ++orbit.count) {
    orbit.z = update(orbit.z, orbit.c);
  }
  return orbit;
}

// count - log2(ln |z|), or 0 if that is negative or the point has not escaped. |z|^2 can overflow
// only at a count of 1 or 2, where the true value is negative too.
template <class Real>
GABBRO_HOST_DEVICE Real smooth_value(Real last_square_size, int count) {
  constexpr auto kLog2OfHalfLn2 = static_cast<Real>(-1.5287663729448977);
  const Real log2_of_ln = repeatable::log2(repeatable::log2(last_square_size)) + kLog2OfHalfLn2;
  const Real value = static_cast<Real>(count) - log2_of_ln;
  return last_square_size >= kEscapeSquare && value > 0 ? value : 0;
}

template <class Real>
GABBRO_HOST_DEVICE void store(const Julia<Real>& problem, Index i, Index j, Orbit<Real> end) {
  if (problem.counts.data != nullptr) problem.counts(i, j) = end.count;
  if (problem.smooth.data != nullptr) {
    problem.smooth(i, j) = smooth_value(square_size(end.z), end.count);
  }
}

}  // namespace julia
}  // namespace gabbro
