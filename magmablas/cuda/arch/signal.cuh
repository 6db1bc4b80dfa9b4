// How the blocks of one grid pass words to each other through global memory.
#pragma once

#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

// Returns the counter's old value. A block that waits only for lower tickets waits only for blocks
// that are running, whatever else occupies the GPU.
GABBRO_DEVICE int take_ticket(int* counter) { return atomicAdd(counter, 1); }
GABBRO_DEVICE int take_tickets(int* counter, int count) { return atomicAdd(counter, count); }

GABBRO_DEVICE void add_to(int* total, int term) { atomicAdd(total, term); }

// Returns the old word.
GABBRO_DEVICE int exchange(int* address, int word) { return atomicExch(address, word); }

// For numbers that are not negative, whose bits are in the same order as they are.
GABBRO_DEVICE void raise_to(float* largest, float x) {
  atomicMax(reinterpret_cast<int*>(largest), __float_as_int(x));
}

// These order no other access, so the word itself must be the message.
template <class Word>
GABBRO_DEVICE void post(Word* address, Word word) {
  *static_cast<volatile Word*>(address) = word;
}

template <class Word>
GABBRO_DEVICE Word peek(const Word* address) {
  return *static_cast<const volatile Word*>(address);
}

// A block that has awaited a count sees what the one that announced it wrote before, if each has a
// barrier between these calls and its other threads' accesses.
GABBRO_DEVICE void announce(int* counter, int count) {
  asm volatile("st.release.gpu.global.s32 [%0], %1;" ::"l"(counter), "r"(count) : "memory");
}

GABBRO_DEVICE void await(const int* counter, int least) {
  for (int count = least - 1; count < least;)
    asm volatile("ld.acquire.gpu.global.s32 %0, [%1];" : "=r"(count) : "l"(counter) : "memory");
}

// Adds 1, and returns the counter's old value. It is both an announcement, and a wait for those
// that have come before.
GABBRO_DEVICE int check_in(int* counter) {
  int old = 0;
  asm volatile("atom.acq_rel.gpu.global.add.s32 %0, [%1], 1;"
               : "=r"(old)
               : "l"(counter)
               : "memory");
  return old;
}

// For a condition that another block of a cooperative grid brings about.
template <class Condition>
GABBRO_DEVICE void wait_until(Condition holds) {
  while (!holds()) {
  }
}

GABBRO_DEVICE void pause(unsigned nanoseconds) {
  if (nanoseconds > 0) __nanosleep(nanoseconds);
}

}  // namespace gabbro::arch
