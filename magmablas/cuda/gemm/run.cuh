// Neighbouring elements that a thread moves with one instruction for each 16 bytes.
#pragma once

#include "cuda/arch/memory.cuh"

namespace gabbro::cuda {

template <class T, int kLength>
struct Run {
  T values[kLength];
};

template <int kLength, class T>
GABBRO_DEVICE Run<T, kLength> load_run(const T* first) {
  return arch::load_aligned(reinterpret_cast<const Run<T, kLength>*>(first));
}

template <int kLength, class T>
GABBRO_DEVICE void store_run(T* first, Run<T, kLength> run) {
  arch::store_aligned(reinterpret_cast<Run<T, kLength>*>(first), run);
}

}  // namespace gabbro::cuda
