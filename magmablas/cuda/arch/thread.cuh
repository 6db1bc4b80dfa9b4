// A thread's place in the grid, its block's shared memory, and barriers. Grids have one dimension,
// because y and z stop at 65,535.
#pragma once

#include <cstddef>

#define GABBRO_DEVICE __device__ __forceinline__
// Not const, or the compiler would spell each number out in two instructions.
#define GABBRO_CONSTANT __constant__
#define GABBRO_UNROLL _Pragma("unroll")
#define GABBRO_NO_UNROLL _Pragma("unroll 1")

namespace gabbro::arch {

// Whether the code is for a compute capability whose GPUs can have fast FP64.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000
inline constexpr bool kMayHaveFastFp64 = true;
#else
inline constexpr bool kMayHaveFastFp64 = false;
#endif

GABBRO_DEVICE int thread_index() { return static_cast<int>(threadIdx.x); }
GABBRO_DEVICE int block_index() { return static_cast<int>(blockIdx.x); }
GABBRO_DEVICE int block_count() { return static_cast<int>(gridDim.x); }

// The shuffle tells the compiler that the whole warp has the same value.
GABBRO_DEVICE int warp_index() { return __shfl_sync(0xffffffffU, thread_index() / 32, 0); }

GABBRO_DEVICE void sync_block() { __syncthreads(); }

// Like sync_block, but the warps may come to it at different places in the code.
GABBRO_DEVICE void meet_block() { __barrier_sync(0); }

GABBRO_DEVICE void sync_warp() { __syncwarp(); }

template <class T, class Exchange>
GABBRO_DEVICE T exchange_words(T value, Exchange exchange) {
  static_assert(sizeof(T) % sizeof(int) == 0);
  int words[sizeof(T) / sizeof(int)];
  memcpy(words, &value, sizeof(T));
  GABBRO_UNROLL
  for (std::size_t i = 0; i < sizeof(T) / sizeof(int); ++i) words[i] = exchange(words[i]);
  memcpy(&value, words, sizeof(T));
  return value;
}

// The value that the lane (own lane ^ mask) passes. The whole warp calls it, as it does the other
// functions of a warp.
template <class T>
GABBRO_DEVICE T shuffle_xor(T value, int mask) {
  return exchange_words(value, [=](int word) { return __shfl_xor_sync(0xffffffffU, word, mask); });
}

template <class T>
GABBRO_DEVICE T shuffle_from(T value, int lane) {
  return exchange_words(value, [=](int word) { return __shfl_sync(0xffffffffU, word, lane); });
}

GABBRO_DEVICE bool any_in_warp(bool condition) { return __any_sync(0xffffffffU, condition) != 0; }

// A bit for each lane in which the condition holds.
GABBRO_DEVICE unsigned lanes_where(bool condition) { return __ballot_sync(0xffffffffU, condition); }
GABBRO_DEVICE int lowest_lane(unsigned lanes) { return __ffs(static_cast<int>(lanes)) - 1; }
GABBRO_DEVICE int highest_lane(unsigned lanes) { return 31 - __clz(static_cast<int>(lanes)); }

GABBRO_DEVICE unsigned warp_max(unsigned value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(0xffffffffU, value);
#else
  for (int mask = 1; mask < 32; mask *= 2) value = max(value, shuffle_xor(value, mask));
  return value;
#endif
}

// Within two roundoffs.
GABBRO_DEVICE float reciprocal_root(float x) { return rsqrtf(x); }
GABBRO_DEVICE double reciprocal_root(double x) { return rsqrt(x); }

// Likewise, if x and its reciprocal are normal numbers.
GABBRO_DEVICE float reciprocal(float x) {
  asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}
GABBRO_DEVICE double reciprocal(double x) {
  double rough = 0;
  asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(rough) : "d"(x));
  const double error = fma(-x, rough, 1.0);
  return fma(rough, fma(error, error, error), rough);
}

// Hides where an index came from. Addresses are then worked out from it afresh, instead of filling
// the registers between one use and the next.
GABBRO_DEVICE int afresh(int index) {
  asm volatile("" : "+r"(index));
  return index;
}

GABBRO_DEVICE std::byte* shared_memory() {
  extern __shared__ __align__(1024) std::byte storage[];
  return storage;
}

// The same, from a register. In a cluster the compiler would work the address out from a slow
// special register before each use. The whole warp calls it.
GABBRO_DEVICE std::byte* held_shared_memory() {
  const auto address = static_cast<unsigned>(__cvta_generic_to_shared(shared_memory()));
  return static_cast<std::byte*>(__cvta_shared_to_generic(shuffle_from(address, 0)));
}

}  // namespace gabbro::arch
