// The scratch of a batch whose items are reduced, solved together and back-transformed.
#pragma once

#include <algorithm>

#include "lapack/item_by_item.hpp"

namespace gabbro::lapack {

// A larger batch goes in parts. Divide and conquer fills a large GPU only with many items at once.
inline Index most_reduced_bytes(Context& on) {
  constexpr std::size_t kGiB = std::size_t{1} << 30;
  return static_cast<Index>(std::clamp(on.stream().workspace().limit(), kGiB, 2 * kGiB));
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
