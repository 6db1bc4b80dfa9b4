// The engine's unit of data. A vector is a row of op(A) or a column of op(B), and a slab holds 128
// bytes of each of 128 vectors.
#pragma once

#include <cstddef>

#include "core/scalar.hpp"

namespace gabbro::cuda {

inline constexpr int kSlabVectors = 128;
inline constexpr int kLineBytes = 128;
inline constexpr int kSlabBytes = kSlabVectors * kLineBytes;
inline constexpr int kChunkBytes = 16;

// A cluster multiplies this many vectors of one operand by as many of the other.
inline constexpr int kEngineTile = 2 * kSlabVectors;

// An operand in scratch memory, whose slabs are laid out as shared memory wants them: each goes
// there in one plain copy.
struct Planes {
  std::byte* data;
  int groups;    // of kSlabVectors
  int steps;     // slabs along k
  int flip = 0;  // 1 exchanges the planes of each pair, which conjugates complex residues
  // For other multipliers, a plane is instead a matrix with a vector in each column.
  bool is_plain = false;

  // The vectors from `first`, which is a multiple of kSlabVectors.
  Planes from(int first) const {
    return {data + Index{first / kSlabVectors} * steps * kSlabBytes, groups, steps, flip, is_plain};
  }

  GABBRO_HOST_DEVICE int vector_bytes() const { return steps * kLineBytes; }
  GABBRO_HOST_DEVICE Index plane_bytes() const { return Index{groups} * steps * kSlabBytes; }

  GABBRO_HOST_DEVICE std::byte* slab(int plane, int group, int step) const {
    return data + ((Index{plane ^ flip} * groups + group) * steps + step) * kSlabBytes;
  }

  // The hardware's 128-byte swizzle permutes the chunks of a line.
  GABBRO_HOST_DEVICE std::byte* chunk(int plane, int vector, int step, int index) const {
    const int line = vector % kSlabVectors;
    const int offset =
        is_plain ? (line * steps + step) * kLineBytes + index * kChunkBytes
                 : step * kSlabBytes + line * kLineBytes + (index ^ line % 8) * kChunkBytes;
    return slab(plane, vector / kSlabVectors, 0) + offset;
  }
};

}  // namespace gabbro::cuda
