#pragma once

#include "core/operand.hpp"

namespace gabbro::cpu {

// Calls visit(i, j) for each entry of the region, a tile at a time, so that the cache lines of a
// transposed operand are used whole before they are evicted.
struct ByTiles {
  static constexpr Index kSide = 32;

  template <class Visit>
  void operator()(Region region, Index rows, Index cols, Visit visit) const {
    for (Index left = 0; left < cols; left += kSide) {
      for (Index top = 0; top < rows; top += kSide) {
        if (!contains(region, top, left)) continue;
        for (Index j = left; j < smaller(left + kSide, cols); ++j) {
          for (Index i = top; i < smaller(top + kSide, rows); ++i) {
            if (contains(region, i, j)) visit(i, j);
          }
        }
      }
    }
  }
};

}  // namespace gabbro::cpu
