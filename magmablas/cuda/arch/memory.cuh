// Asynchronous copies into shared memory, and whole-element access to global memory.
#pragma once

#include <cstdint>
#include <type_traits>

#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

GABBRO_DEVICE std::uint32_t shared_address(const void* pointer) {
  return static_cast<std::uint32_t>(__cvta_generic_to_shared(pointer));
}

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800

// Without asynchronous copies, each is done at once. The functions are described below.
template <int kBytes>
GABBRO_DEVICE void copy_async_if(bool wanted, void* shared, const void* global) {
  using Word = std::conditional_t<kBytes == 4, int, std::conditional_t<kBytes == 8, int2, int4>>;
  if (!wanted) return;
  Word word;
  memcpy(&word, __builtin_assume_aligned(global, kBytes), kBytes);
  memcpy(__builtin_assume_aligned(shared, kBytes), &word, kBytes);
}

template <int kBytes>
GABBRO_DEVICE void copy_async_padded(void* shared, const void* global, int present) {
  for (int i = 0; i < kBytes; ++i)
    static_cast<char*>(shared)[i] = i < present ? static_cast<const char*>(global)[i] : 0;
}

GABBRO_DEVICE void commit_copies() {}

template <int kPending>
GABBRO_DEVICE void wait_copies() {}

#else

// Starts a copy of 4, 8 or 16 aligned bytes. The predicate is inside the instruction, so that a
// main loop stays one basic block. Only 16-byte copies can bypass L1.
template <int kBytes>
GABBRO_DEVICE void copy_async_if(bool wanted, void* shared, const void* global) {
  if constexpr (kBytes == 16) {
    asm volatile(
        "{ .reg .pred p; setp.ne.b32 p, %2, 0; @p cp.async.cg.shared.global [%0], [%1], 16; }" ::
            "r"(shared_address(shared)),
        "l"(global), "r"(static_cast<int>(wanted))
        : "memory");
  } else {
    asm volatile(
        "{ .reg .pred p; setp.ne.b32 p, %2, 0; @p cp.async.ca.shared.global [%0], [%1], %3; }" ::
            "r"(shared_address(shared)),
        "l"(global), "r"(static_cast<int>(wanted)), "n"(kBytes)
        : "memory");
  }
}

// Like copy_async_if, but reads only the first `present` bytes, and writes zeros for the rest.
template <int kBytes>
GABBRO_DEVICE void copy_async_padded(void* shared, const void* global, int present) {
  asm volatile("cp.async.ca.shared.global [%0], [%1], %3, %2;" ::"r"(shared_address(shared)),
               "l"(global), "r"(present), "n"(kBytes)
               : "memory");
}

// Closes the group of this thread's copies that were started since the last call.
GABBRO_DEVICE void commit_copies() { asm volatile("cp.async.commit_group;" ::: "memory"); }

// Returns once at most kPending of this thread's latest groups are unfinished.
template <int kPending>
GABBRO_DEVICE void wait_copies() {
  asm volatile("cp.async.wait_group %0;" ::"n"(kPending) : "memory");
}

#endif

GABBRO_DEVICE void prefetch_to_l2(const void* global) {
  asm volatile("prefetch.global.L2 [%0];" ::"l"(global));
}

template <class T>
inline constexpr std::size_t kAccessBytes = sizeof(T) < 16 ? sizeof(T) : 16;

// The widest access to a value whose address is a multiple of kAccessBytes. A plain access to a
// complex number takes two instructions, since its type promises only the alignment of one part.
template <class T>
GABBRO_DEVICE T load_aligned(const T* address) {
  struct alignas(kAccessBytes<T>) Whole {
    T value;
  };
  const Whole whole = *reinterpret_cast<const Whole*>(address);
  return whole.value;
}

// For global memory that the kernel does not write, which lets the load move past stores.
template <class T>
GABBRO_DEVICE T load_constant(const T* address) {
  using Word =
      std::conditional_t<sizeof(T) == 4, int, std::conditional_t<sizeof(T) == 8, int2, int4>>;
  static_assert(sizeof(Word) == sizeof(T));
  const Word word = __ldg(reinterpret_cast<const Word*>(address));
  T value;
  memcpy(&value, &word, sizeof(value));
  return value;
}

template <class T>
GABBRO_DEVICE void store_aligned(T* address, T value) {
  struct alignas(kAccessBytes<T>) Whole {
    T value;
  };
  *reinterpret_cast<Whole*>(address) = Whole{value};
}

}  // namespace gabbro::arch
