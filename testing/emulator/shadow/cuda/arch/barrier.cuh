#pragma once

#include <cstdint>

#include "cuda/arch/memory.cuh"

namespace gabbro::arch {

inline constexpr bool kIsHopper = true;
inline constexpr int kWarpgroupThreads = 128;

inline emulator::Barrier& barrier_at(std::uint32_t address) {
  return *reinterpret_cast<emulator::Barrier*>(shared_memory() + address);
}

inline std::uint32_t shared_address(const std::byte* pointer) {
  return static_cast<std::uint32_t>(pointer - shared_memory());
}

inline void init_barrier(std::uint32_t barrier, int arrivals) {
  barrier_at(barrier) = emulator::Barrier(arrivals);
}

inline void wait_barrier(std::uint32_t barrier, int parity) { barrier_at(barrier).wait(parity); }
inline void arrive(std::uint32_t barrier) { barrier_at(barrier).arrive(); }

inline void arrive_after_copies(std::uint32_t barrier) {
  commit_copies();
  wait_copies<0>();
  arrive(barrier);
}

template <int kCount>
void shrink_registers() {}

template <int kCount>
void grow_registers() {}

}  // namespace gabbro::arch
