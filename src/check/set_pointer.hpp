#pragma once

#include "check/operands.hpp"
#include "core/batch_arrays.hpp"

namespace gabbro {

// Items with no entries may all be at null.
template <class T>
PointerRamp checked_set_pointer(T** output, T* input, Index lda, Index row, Index column,
                                Index batch_offset, Index count) {
  require_count(7, count);
  if (count == 0) return {};
  require_pointer({1, "output_array"}, output);
  const Index offset = row + column * lda;
  if (offset != 0 || batch_offset != 0) require_pointer({2, "input"}, input);
  return {.pointers = reinterpret_cast<void**>(output),
          .first = reinterpret_cast<std::byte*>(input + offset),
          .step = batch_offset * Index{sizeof(T)},
          .count = count};
}

}  // namespace gabbro
