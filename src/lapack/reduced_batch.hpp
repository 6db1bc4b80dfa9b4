// The scratch of a batch whose items are reduced, solved together and back-transformed.
#pragma once

#include <algorithm>

#include "lapack/item_by_item.hpp"

namespace gabbro::lapack {

// Divide and conquer fills a large GPU only with many items at once, so a part exceeds a low
// workspace limit. It shrinks if the device is short of memory.
inline Index count_of_reduced_part(Context& on, Index count, Index bytes_per_item) {
  constexpr Index kGiB = Index{1} << 30;
  const auto limit =
      static_cast<Index>(smaller<std::size_t>(on.stream().workspace().limit(), 4 * kGiB));
  Index part = count_of_part(count, bytes_per_item, std::clamp(limit, kGiB, 2 * kGiB));
  for (; part > 1; part = ceil_div<Index>(part, 2)) {
    const Index ample = part * bytes_per_item / 4 * 5;
    if (ample <= ItemByItem::kMostCopiedBytes || ample > limit || has_room(on, ample)) break;
  }
  return part;
}

template <class Real>
CondensedBatch<Real> take_condensed(Context& on, Index padded_order, Index items) {
  return {static_cast<int>(padded_order), on.take<Real>(items * padded_order),
          on.take<Real>(items * padded_order), on.take<int>(items)};
}

// Of a reduction that works on `cols` columns, in their place. They have no memory yet.
template <class T>
BatchReflectors<T> batch_reflectors(Index rows, Index cols, int shift) {
  const Index ld = round_up<Index>(rows, 16);
  return {{nullptr, ld, ld * cols},
          nullptr,
          static_cast<int>(rows),
          static_cast<int>(cols) - shift,
          shift};
}

template <class T>
BatchReflectors<T> with_memory(Context& on, BatchReflectors<T> reflectors, Index items) {
  reflectors.vectors.data = on.take<T>(items * reflectors.vectors.stride);
  reflectors.scalars = on.take<T>(items * reflectors.count);
  return reflectors;
}

}  // namespace gabbro::lapack
