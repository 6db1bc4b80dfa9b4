// What the recursive factorizations share.
#pragma once

#include "blas/triangular.hpp"

namespace gabbro::lapack {

// The leading part of `width` columns: half or a little more, in whole leaves.
inline Index leading_half(Index width, Index leaf) {
  constexpr Index kWideTile = 256;
  const Index unit = width >= 4 * kWideTile ? larger(leaf, kWideTile) : leaf;
  return round_up(ceil_div<Index>(width, 2), unit);
}

inline void clear_info(Stream& stream, int* info, Index count) {
  if (count > 0) stream.set_bytes(info, 0, count * sizeof(int));
}

}  // namespace gabbro::lapack
