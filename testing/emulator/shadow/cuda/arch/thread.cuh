// This folder stands in for magmablas/cuda/arch, which documents each function.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "emulator/grid.hpp"

#define GABBRO_DEVICE inline
#define GABBRO_CONSTANT constexpr
#define GABBRO_UNROLL
#define GABBRO_NO_UNROLL

namespace gabbro::arch {

using emulator::block_count;
using emulator::block_index;
using emulator::shared_memory;
using emulator::sync_block;
using emulator::thread_index;

template <class T>
const T* gather_warp(const T& value) {
  static_assert(sizeof(T) <= emulator::kMostBytesPerLane);
  return static_cast<const T*>(emulator::gather_warp(&value, sizeof(T)));
}

inline int warp_index() { return thread_index() / 32; }

inline void meet_block() { sync_block(); }

inline void sync_warp() { gather_warp(0); }

template <class T>
T shuffle_xor(T value, int mask) {
  return gather_warp(value)[thread_index() % 32 ^ mask];
}

template <class T>
T shuffle_from(T value, int lane) {
  return gather_warp(value)[lane];
}

inline unsigned lanes_where(bool condition) {
  const bool* conditions = gather_warp(condition);
  unsigned lanes = 0;
  for (int lane = 0; lane < 32; ++lane) lanes |= conditions[lane] ? 1U << lane : 0;
  return lanes;
}

inline int lowest_lane(unsigned lanes) { return std::countr_zero(lanes); }
inline int highest_lane(unsigned lanes) { return 31 - std::countl_zero(lanes); }

inline std::byte* held_shared_memory() { return shared_memory(); }

inline unsigned warp_max(unsigned value) {
  const unsigned* lanes = gather_warp(value);
  return *std::max_element(lanes, lanes + 32);
}

template <class Real>
Real reciprocal_root(Real x) {
  return 1 / std::sqrt(x);
}

template <class Real>
Real reciprocal(Real x) {
  return 1 / x;
}

inline int afresh(int index) { return index; }

inline bool any_in_warp(bool condition) {
  const bool* lanes = gather_warp(condition);
  return std::find(lanes, lanes + 32, true) != lanes + 32;
}

}  // namespace gabbro::arch
