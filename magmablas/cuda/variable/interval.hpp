#pragma once

#include "core/scalar.hpp"

namespace gabbro::cuda {

// The rows or columns from `first` to `limit` - 1.
struct Interval {
  int first;
  int limit;

  GABBRO_HOST_DEVICE int count() const { return limit - first; }
  // How many of them a side of this size has. None gives 0 or less.
  GABBRO_HOST_DEVICE int within(int size) const { return smaller(limit, size) - first; }
  // Where a recursion splits them: at half or a little more, in whole leaves.
  int middle(int leaf) const { return first + round_up(ceil_div(count(), 2), leaf); }
};

}  // namespace gabbro::cuda
