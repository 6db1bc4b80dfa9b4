#pragma once

#include <atomic>
#include <span>

#include "core/scalar.hpp"
#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

template <class T>
T load_element(const T* address) {
  return *address;
}

template <class T>
T load_once(const T* address) {
  return *address;
}

template <class T>
void store_element(T* address, T value) {
  *address = value;
}

// ThreadSanitizer cannot know that a post orders the reads that it depends on, and no other access.
template <class T>
[[gnu::no_sanitize_thread]] T load_for_post(const T* address) {
  return *address;
}

// Atomic, so that it races with every access but another of its kind.
template <class T>
void store_duplicate(T* address, T value) {
  auto* target = reinterpret_cast<std::byte*>(address);
  for (const std::byte byte : std::as_bytes(std::span(&value, 1)))
    std::atomic_ref(*target++).store(byte, std::memory_order_relaxed);
}

}  // namespace gabbro::arch
