#pragma once

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

inline int take_ticket(int* counter) {
  return std::atomic_ref(*counter).fetch_add(1, std::memory_order_relaxed);
}

inline int take_tickets(int* counter, int count) {
  return std::atomic_ref(*counter).fetch_add(count, std::memory_order_relaxed);
}

inline void add_to(int* total, int term) {
  std::atomic_ref(*total).fetch_add(term, std::memory_order_relaxed);
}

inline int exchange(int* address, int word) {
  return std::atomic_ref(*address).exchange(word, std::memory_order_relaxed);
}

inline void raise_to(float* largest, float x) {
  const std::atomic_ref bits(*reinterpret_cast<int*>(largest));
  int old = bits.load(std::memory_order_relaxed);
  while (old < std::bit_cast<int>(x) &&
         !bits.compare_exchange_weak(old, std::bit_cast<int>(x), std::memory_order_relaxed)) {
  }
}

template <class Word>
void post(Word* address, Word word) {
  std::atomic_ref(*address).store(word, std::memory_order_relaxed);
}

template <class Word>
Word peek(const Word* address) {
  return std::atomic_ref(*const_cast<Word*>(address)).load(std::memory_order_relaxed);
}

// Blocks run one after another, so what a block has to wait for never comes.
inline void pause(unsigned /*nanoseconds*/) {
  std::fputs("a block waits for one that has not run\n", stderr);
  std::abort();
}

template <class Condition>
void wait_until(Condition holds) {
  emulator::sleep_until(holds);
}

inline void announce(int* counter, int count) {
  std::atomic_ref(*counter).store(count, std::memory_order_release);
}

inline int check_in(int* counter) {
  return std::atomic_ref(*counter).fetch_add(1, std::memory_order_acq_rel);
}

inline void await(const int* counter, int least) {
  while (std::atomic_ref(*const_cast<int*>(counter)).load(std::memory_order_acquire) < least)
    pause(0);
}

}  // namespace gabbro::arch
