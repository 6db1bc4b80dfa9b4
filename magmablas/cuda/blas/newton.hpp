// Newton's method without the branches that zero, Inf and numbers near the ends of the range need.
#pragma once

#include <cmath>

#include "core/scalar.hpp"

namespace gabbro::cuda {

template <class Real>
GABBRO_HOST_DEVICE Real quick_reciprocal(Real x) {
#ifdef __CUDA_ARCH__
  Real estimate;
  if constexpr (sizeof(Real) == 4) {
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(estimate) : "f"(x));
  } else {
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(estimate) : "d"(x));
    const Real error = fma(-x, estimate, Real{1});
    estimate = fma(estimate, fma(error, error, error), estimate);
  }
  return fma(estimate, fma(-x, estimate, Real{1}), estimate);
#else
  return 1 / x;
#endif
}

// Good to 20 bits.
GABBRO_HOST_DEVICE inline double rough_reciprocal_root(double x) {
#ifdef __CUDA_ARCH__
  asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(x));
  return x;
#else
  return (1 + 0x1p-21) / std::sqrt(x);
#endif
}

// Within two roundoffs.
template <class Real>
GABBRO_HOST_DEVICE Real quick_reciprocal_root(Real x) {
#ifdef __CUDA_ARCH__
  Real inverse;
  if constexpr (sizeof(Real) == 4) {
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(inverse) : "f"(x));
  } else {
    asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(inverse) : "d"(x));
    const Real error = fma(-x * inverse, inverse, Real{1});
    inverse = fma(fma(Real{0.375}, error, Real{0.5}), inverse * error, inverse);
  }
  return inverse;
#else
  return 1 / std::sqrt(x);
#endif
}

template <class Real>
GABBRO_HOST_DEVICE Real quick_root(Real x) {
#ifdef __CUDA_ARCH__
  const Real inverse = quick_reciprocal_root(x);
  const Real root = x * inverse;
  return fma(fma(-root, root, x), inverse / 2, root);
#else
  return std::sqrt(x);
#endif
}

}  // namespace gabbro::cuda
