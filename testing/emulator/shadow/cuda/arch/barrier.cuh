#pragma once

#include <cstdint>

#include "cuda/arch/memory.cuh"

namespace gabbro::arch {

inline constexpr bool kIsHopper = true;
inline constexpr int kWarpgroupThreads = 128;

struct BarrierState {
  std::int16_t arrivals;
  std::int16_t missing;
  int parity;
};

inline BarrierState& state_of(std::uint32_t barrier) {
  return *reinterpret_cast<BarrierState*>(shared_memory() + barrier);
}

inline std::uint32_t shared_address(const std::byte* pointer) {
  return static_cast<std::uint32_t>(pointer - shared_memory());
}

inline int warp_index() { return thread_index() / 32; }

inline void init_barrier(std::uint32_t barrier, int arrivals) {
  state_of(barrier) = {static_cast<std::int16_t>(arrivals), static_cast<std::int16_t>(arrivals), 0};
}

inline void wait_barrier(std::uint32_t barrier, int parity) {
  emulator::wait_until([&] { return state_of(barrier).parity != parity; });
}

inline void arrive(std::uint32_t barrier) {
  BarrierState& state = state_of(barrier);
  if (--state.missing == 0) state = {state.arrivals, state.arrivals, state.parity ^ 1};
}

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
