#pragma once

#include "cuda/arch/memory.cuh"

namespace gabbro::arch {

using emulator::peer_count;
using emulator::peer_rank;

inline void sync_peers() { sync_block(); }

template <class T>
T* in_peer(T* shared, int rank) {
  return reinterpret_cast<T*>(emulator::shared_memory_of(rank) +
                              (reinterpret_cast<std::byte*>(shared) - shared_memory()));
}

}  // namespace gabbro::arch
