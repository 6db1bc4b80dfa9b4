#pragma once

#include <cmath>

#include "core/scalar.hpp"

namespace gabbro::cuda {

// c + a b, with fused multiply-adds alone.
template <class T>
GABBRO_HOST_DEVICE T fused(T a, T b, T c) {
  if constexpr (kIsComplex<T>) {
    return {std::fma(-a.im, b.im, std::fma(a.re, b.re, c.re)),
            std::fma(a.im, b.re, std::fma(a.re, b.im, c.im))};
  } else {
    return std::fma(a, b, c);
  }
}

}  // namespace gabbro::cuda
