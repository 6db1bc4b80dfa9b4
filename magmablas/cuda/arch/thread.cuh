// A thread's place in the grid, its block's shared memory, and barriers. Grids have one dimension,
// because y and z stop at 65,535.
#pragma once

#include <cstddef>

#define GABBRO_DEVICE __device__ __forceinline__
#define GABBRO_UNROLL _Pragma("unroll")
#define GABBRO_NO_UNROLL _Pragma("unroll 1")

namespace gabbro::arch {

GABBRO_DEVICE int thread_index() { return static_cast<int>(threadIdx.x); }
GABBRO_DEVICE int block_index() { return static_cast<int>(blockIdx.x); }
GABBRO_DEVICE int block_count() { return static_cast<int>(gridDim.x); }

GABBRO_DEVICE void sync_block() { __syncthreads(); }

// The value that the lane (own lane ^ mask) passes. The whole warp calls it.
template <class T>
GABBRO_DEVICE T shuffle_xor(T value, int mask) {
  return __shfl_xor_sync(0xffffffffU, value, mask);
}

GABBRO_DEVICE std::byte* shared_memory() {
  extern __shared__ __align__(1024) std::byte storage[];
  return storage;
}

}  // namespace gabbro::arch
