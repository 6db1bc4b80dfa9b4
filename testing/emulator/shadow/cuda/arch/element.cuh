#pragma once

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

}  // namespace gabbro::arch
