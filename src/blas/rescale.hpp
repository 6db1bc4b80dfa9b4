// lascl: multiplication by a quotient that need not be representable.
#pragma once

#include <cmath>
#include <limits>

#include "blas/auxiliary.hpp"

namespace gabbro::blas {

// A = (to / from) A on `region`. `from` is not zero, and neither number is NaN.
template <class T>
struct Rescale {
  Region region = Region::full;
  RealOf<T> from = 1;
  RealOf<T> to = 1;
  MatrixView<T> a;
};

// While the quotient is out of the normal range, a power of two is taken out of it. All factors lie
// on one side of 1, so an entry overflows or underflows only if its result does.
template <class T>
void rescale(Stream& stream, const Rescale<T>& problem) {
  using Real = RealOf<T>;
  constexpr Real kTiny = std::numeric_limits<Real>::min();
  if (is_empty(problem.a)) return;
  const auto multiply = [&](Real factor) {
    stream.kernels<T>().combine({problem.region, {T(factor), {}, problem.a}, {}, problem.a});
  };
  Real from = problem.from;
  Real to = problem.to;
  const bool is_exact = to == 0 || std::isinf(to) || std::isinf(from);
  while (!is_exact && !std::isnormal(to / from)) {
    const bool shrinks = std::abs(to) < std::abs(from);
    multiply(shrinks ? kTiny : 1 / kTiny);
    (shrinks ? to : from) /= kTiny;
  }
  if (to / from != 1) multiply(to / from);
}

}  // namespace gabbro::blas
