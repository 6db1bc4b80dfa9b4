// From the C interface's element types to the library's, which have the same layout.
#pragma once

#include <magma_types.h>

#include "core/half.hpp"
#include "core/scalar.hpp"

namespace gabbro {

inline Half inner(magmaHalf x) { return std::bit_cast<Half>(x); }
inline ComplexFloat inner(magmaFloatComplex z) { return {z.x, z.y}; }
inline ComplexDouble inner(magmaDoubleComplex z) { return {z.x, z.y}; }

template <class Same>
requires(!std::is_pointer_v<Same>) Same inner(Same x) { return x; }

template <class Outer>
auto* inner(Outer* array) {
  using Inner = decltype(inner(*array));
  static_assert(sizeof(Inner) == sizeof(Outer));
  return reinterpret_cast<std::conditional_t<std::is_const_v<Outer>, const Inner, Inner>*>(array);
}

}  // namespace gabbro
