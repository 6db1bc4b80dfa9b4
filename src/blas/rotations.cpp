#include "blas/rotations.hpp"

#include <cmath>

#include "core/vector.hpp"

namespace gabbro::blas {
namespace {

// The power of two by which to divide two numbers so that the larger is near 1.
int common_exponent(double x, double y) {
  const double size = std::fmax(std::abs(x), std::abs(y));
  return size > 0 && std::isfinite(size) ? std::ilogb(size) : 0;
}

ComplexDouble times_power_of_two(ComplexDouble z, int power) {
  return {std::scalbn(z.re, power), std::scalbn(z.im, power)};
}

// z / |z|
ComplexDouble phase(ComplexDouble z) {
  z = times_power_of_two(z, -common_exponent(z.re, z.im));
  return z / abs(z);
}

// The flags of rotm's `param`, named after the entries that it holds.
enum class Stored { none = -2, all = -1, off_diagonal = 0, diagonal = 1 };

struct ModifiedRotation {
  Stored stored = Stored::all;
  Rotation<double> h{};
  double d1 = 0;
  double d2 = 0;
  double x1 = 0;
};

// The larger component is kept. Where no real rotation exists, everything is zero.
ModifiedRotation eliminate(double d1, double d2, double x1, double y1) {
  if (d1 < 0) return {};
  if (d2 == 0 || y1 == 0) return {Stored::none, {}, d1, d2, x1};
  const int exponent = common_exponent(x1, y1);
  const double x = std::scalbn(x1, -exponent);
  const double y = std::scalbn(y1, -exponent);
  const double weighted_x = d1 * x;
  const double weighted_y = d2 * y;
  if (std::abs(weighted_x * x) > std::abs(weighted_y * y)) {
    const Rotation<double> h{1, weighted_y / weighted_x, -y1 / x1, 1};
    const double determinant = 1 - h.xy * h.yx;
    if (determinant <= 0) return {};
    return {Stored::off_diagonal, h, d1 / determinant, d2 / determinant, x1 * determinant};
  }
  if (d2 < 0) return {};
  const Rotation<double> h{weighted_x / weighted_y, 1, -1, x1 / y1};
  const double determinant = 1 + h.xx * h.yy;
  return {Stored::diagonal, h, d2 / determinant, d1 / determinant, y1 * determinant};
}

// Brings a weight between 2^-24 and 2^24, and returns the factor that its row of H then needs.
double normalize(double& weight) {
  constexpr double kStep = 4096;
  double factor = 1;
  if (weight == 0 || !std::isfinite(weight)) return factor;
  for (; std::abs(weight) <= 1 / (kStep * kStep); factor /= kStep) weight *= kStep * kStep;
  for (; std::abs(weight) >= kStep * kStep; factor *= kStep) weight /= kStep * kStep;
  return factor;
}

void normalize(ModifiedRotation& rotation) {
  const double first = normalize(rotation.d1);
  const double second = normalize(rotation.d2);
  if (first == 1 && second == 1) return;
  const Rotation<double> h = rotation.h;
  rotation.stored = Stored::all;
  rotation.h = {h.xx * first, h.xy * first, h.yx * second, h.yy * second};
  rotation.x1 *= first;
}

}  // namespace

template <class Real>
void rotg(Real& a, Real& b, Real& c, Real& s) {
  if (b == 0) {
    c = 1;
    s = b = 0;
    return;
  }
  const bool a_is_larger = std::abs(a) > std::abs(b);
  const int exponent = common_exponent(a, b);
  const double x = std::scalbn(double{a}, -exponent);
  const double y = std::scalbn(double{b}, -exponent);
  const double r = std::copysign(std::hypot(x, y), a_is_larger ? x : y);
  c = a == 0 ? 0 : static_cast<Real>(x / r);
  s = a == 0 ? 1 : static_cast<Real>(y / r);
  a = static_cast<Real>(std::scalbn(r, exponent));
  b = a_is_larger ? s : (c == 0 ? 1 : 1 / c);
}

// r has the phase of a, or is real if a is zero.
template <class Real>
void rotg(Complex<Real>& a, Complex<Real> b, Real& c, Complex<Real>& s) {
  if (b == Real(0)) {
    c = 1;
    s = 0;
    return;
  }
  const int exponent = common_exponent(std::fmax(std::abs(a.re), std::abs(a.im)),
                                       std::fmax(std::abs(b.re), std::abs(b.im)));
  const ComplexDouble x = times_power_of_two(ComplexDouble(a), -exponent);
  const ComplexDouble y = times_power_of_two(ComplexDouble(b), -exponent);
  const double size = std::hypot(abs(x), abs(y));
  const ComplexDouble direction = a == Real(0) ? 1 : phase(ComplexDouble(a));
  c = static_cast<Real>(abs(x) / size);
  s = Complex<Real>(scaled(direction, conj(y) / size));
  a = Complex<Real>(times_power_of_two(direction * size, exponent));
}

template <class Real>
void rotmg(Real& d1, Real& d2, Real& x1, Real y1, Real* param) {
  ModifiedRotation rotation = eliminate(d1, d2, x1, y1);
  if (rotation.stored != Stored::none) normalize(rotation);
  d1 = static_cast<Real>(rotation.d1);
  d2 = static_cast<Real>(rotation.d2);
  x1 = static_cast<Real>(rotation.x1);
  param[0] = static_cast<Real>(rotation.stored);
  if (rotation.stored == Stored::all || rotation.stored == Stored::diagonal) {
    param[1] = static_cast<Real>(rotation.h.xx);
    param[4] = static_cast<Real>(rotation.h.yy);
  }
  if (rotation.stored == Stored::all || rotation.stored == Stored::off_diagonal) {
    param[2] = static_cast<Real>(rotation.h.yx);
    param[3] = static_cast<Real>(rotation.h.xy);
  }
}

template void rotg(float&, float&, float&, float&);
template void rotg(double&, double&, double&, double&);
template void rotg(ComplexFloat&, ComplexFloat, float&, ComplexFloat&);
template void rotg(ComplexDouble&, ComplexDouble, double&, ComplexDouble&);
template void rotmg(float&, float&, float&, float, float*);
template void rotmg(double&, double&, double&, double, double*);

}  // namespace gabbro::blas
