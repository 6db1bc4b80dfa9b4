// What small Cholesky and QR share. A lane keeps the unfinished part of one row or column in its
// registers, and each step moves it down by one place. So all steps of about the same length run
// the same code. Finished entries go to the team's stage in shared memory.
#pragma once

#include <type_traits>

#include "core/operand.hpp"
#include "cuda/arch/memory.cuh"
#include "cuda/batched/small_factor_team.cuh"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {

// The elements that one access to shared memory can move.
template <class T>
struct alignas(16) Packet {
  static constexpr int kSize = 16 / sizeof(T);
  T entries[kSize];

  GABBRO_DEVICE static Packet of(const T* line, int index) {
    Packet packet;
    GABBRO_UNROLL
    for (int e = 0; e < kSize; ++e) packet.entries[e] = line[index * kSize + e];
    return packet;
  }
};

template <class T, int kSide>
class Stage {
 public:
  GABBRO_DEVICE static Stage& of_item(int item_in_block) {
    return reinterpret_cast<Stage*>(arch::shared_memory())[item_in_block];
  }

  GABBRO_DEVICE T get(int i, int j) const { return arch::load_aligned(&columns_[j][i]); }
  GABBRO_DEVICE void set(int i, int j, T value) { arch::store_aligned(&columns_[j][i], value); }

  // Gives each lane the column of the matrix whose rows they hold.
  GABBRO_DEVICE void transpose(T (&line)[kSide], int lane) {
    GABBRO_UNROLL
    for (int j = 0; j < kSide; ++j) set(lane, j, line[j]);
    arch::sync_warp();
    GABBRO_UNROLL
    for (int i = 0; i < kSide; ++i) line[i] = arch::load_aligned(&columns_[lane][i]);
    arch::sync_warp();
  }

  // Writes a row of `a`, from column `first` to `limit` - 1, from the stage or its transpose.
  GABBRO_DEVICE void store_row(Operand<T> a, int row, int first, int limit, bool transposed) const {
    T* entry = a.data + arch::afresh(row);
    limit = arch::afresh(limit);
    const T* staged = &columns_[0][0] + (transposed ? row * kPitch : row);
    GABBRO_UNROLL
    for (int j = 0; j < kSide; ++j, entry += a.ld, staged += transposed ? 1 : kPitch) {
      if (j >= first && j < limit) arch::store_element(entry, arch::load_aligned(staged));
    }
  }

  // The vector that a step shows to the whole team.
  GABBRO_DEVICE T* vector() { return reinterpret_cast<T*>(vector_); }

  template <int kLength>
  GABBRO_DEVICE void show(const T (&line)[kSide]) {
    GABBRO_UNROLL
    for (int p = 0; p < kLength / kPacked; ++p) vector_[p] = Packet<T>::of(line, p);
  }

  // Calls visit(i, entry i of the vector), for i from 0 to kLength - 1.
  template <int kLength, class Visit>
  GABBRO_DEVICE void for_each_shown(Visit visit) const {
    GABBRO_UNROLL
    for (int p = 0; p < ceil_div(kLength, kPacked); ++p) {
      const Packet<T> packet = vector_[p];
      GABBRO_UNROLL
      for (int e = 0; e < kPacked; ++e) {
        if (p * kPacked + e < kLength) visit(p * kPacked + e, packet.entries[e]);
      }
    }
  }

 private:
  static constexpr int kPacked = Packet<T>::kSize;
  static constexpr int kPitch = kSide + 1;  // rows and columns both spread over the banks

  // The spare packet puts the vectors of a warp's teams in different banks.
  Packet<T> vector_[kSide / kPacked + 1];
  T columns_[kSide][kPitch];
};

// Calls step(length, k) for k from 0 to steps - 1. `length` is a constant: size - k, rounded up to
// a multiple of kGrain.
template <int kLength, int kGrain, class Step>
GABBRO_DEVICE void for_each_step(int size, int steps, Step step, int k = 0) {
  GABBRO_NO_UNROLL
  for (const int limit = smaller(steps, size - (kLength - kGrain)); k < limit; ++k) {
    step(std::integral_constant<int, kLength>{}, k);
  }
  if constexpr (kLength > kGrain) for_each_step<kLength - kGrain, kGrain>(size, steps, step, k);
}

// The launch shape of a kernel whose teams have kSide lanes and a stage each.
template <class T, int kSide, int kSpareRegisters>
struct StagedTeams {
  static constexpr int kThreads =
      128 / kSide * sizeof(Stage<T, kSide>) <= kLeastSharedBytes ? 128 : 64;
  static constexpr int kItems = kThreads / kSide;
  static constexpr int kBlocksPerSm =
      blocks_that_fit(kThreads, kSide * sizeof(T) / sizeof(int) + kSpareRegisters);
  static constexpr int kSharedBytes = kItems * sizeof(Stage<T, kSide>);
};

// Launches the kernel with the smallest teams that have `side` lanes, if any have.
template <template <class, int> class Kernel, class T, int kLargest, int kSide = 8, class Problem>
bool try_staged_teams(LaunchTarget target, Index side, const Problem& problem) {
  if constexpr (kSide < kLargest) {
    if (side > kSide)
      return try_staged_teams<Kernel, T, kLargest, 2 * kSide>(target, side, problem);
  }
  if (side > kSide) return false;
  using Chosen = Kernel<T, kSide>;
  arch::launch<Chosen>(target, checked_blocks(ceil_div<Index>(problem.count, Chosen::kItems)),
                       problem);
  return true;
}

}  // namespace gabbro::cuda
