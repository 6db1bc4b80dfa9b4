// What the problems share. They are plain data, so kernels take them by value.
#pragma once

#include "core/scalar.hpp"

namespace gabbro {

// The entries of a matrix that a call may read and write. Both triangles include the diagonal.
enum class Region : std::uint8_t { full, lower, upper };

GABBRO_HOST_DEVICE constexpr bool contains(Region region, Index i, Index j) {
  return region == Region::full || (region == Region::lower ? i >= j : i <= j);
}

// The same entries, in the transpose.
GABBRO_HOST_DEVICE constexpr Region transposed(Region region) {
  if (region == Region::full) return region;
  return region == Region::lower ? Region::upper : Region::lower;
}

// `native` allows only IEEE arithmetic in the working precision or wider.
enum class MathMode : std::uint8_t { automatic, native };

// Whose kernel may run: the magmablas_ names ask for `own`, the magma_ names for `fastest`.
enum class Provider : std::uint8_t { own, fastest };

struct Op {
  bool transpose = false;
  bool conjugate = false;
};

// One column-major operand for each item of a batch. The arrays are in device memory.
template <class T>
struct Operand {
  T* data = nullptr;
  Index ld = 0;
  Index stride = 0;              // item i starts at data + i * stride,
  T* const* pointers = nullptr;  // or, when set, at pointers[i] + offset
  Index offset = 0;
  const int* lds = nullptr;  // when set, replaces ld for each item

  GABBRO_HOST_DEVICE Operand item(Index i) const {
    return {pointers != nullptr ? pointers[i] + offset : data + i * stride,
            lds != nullptr ? lds[i] : ld};
  }

  // The part of every item that starts at entry (i, j). The items must share `ld`.
  GABBRO_HOST_DEVICE Operand from(Index i, Index j) const {
    Operand part = *this;
    if (pointers != nullptr) {
      part.offset += i + j * ld;
    } else {
      part.data += i + j * ld;
    }
    return part;
  }

  GABBRO_HOST_DEVICE Operand<const T> as_const() const {
    return {data, ld, stride, pointers, offset, lds};
  }
};

struct Batch {
  Index count = 1;
  // When set, the sizes of each item, in device memory. The problem's m, n and k are their maxima.
  const int* m = nullptr;
  const int* n = nullptr;
  const int* k = nullptr;
};

}  // namespace gabbro
