// Lets the tensor memory accelerator cut slabs out of a caller's matrix.
#pragma once

#include "core/half.hpp"
#include "cuda/engine/slab.hpp"

namespace gabbro::cuda {

// The halves in a line of a slab.
inline constexpr int kHalfLine = kLineBytes / sizeof(Half);

// A CUtensorMap, without the driver's header.
struct alignas(64) TensorMap {
  std::byte opaque[128];
};

// A map needs columns that start at multiples of 16 bytes.
inline bool can_map(MatrixView<const Half> matrix) {
  const auto bits = reinterpret_cast<std::uintptr_t>(matrix.data) | matrix.ld * sizeof(Half);
  return bits % kChunkBytes == 0;
}

// A box is a whole slab if the vectors are the matrix's columns, and else half of one.
TensorMap make_tensor_map(MatrixView<const Half> matrix, bool along_k);

}  // namespace gabbro::cuda
