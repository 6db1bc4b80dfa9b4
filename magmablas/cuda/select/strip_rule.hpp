// When LU goes a strip of columns at a time, and how much of an item one block takes.
#pragma once

#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/strip_lu.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// The kernels that keep a whole matrix in registers finish one sooner. So they keep a batch of
// which the GPU holds all at once, in half of its registers. One larger matrix goes to clusters.
template <class T>
bool prefers_strips(Index m, Index n, Index count, const GpuTraits& gpu) {
  constexpr Index kBytesPerSm = 128 << 10;
  const Index side = round_up<Index>(larger(m, n), 32);
  if (side <= 32 || m > kMostStripRows || n > INT_MAX / 2) return false;
  if (side > kSmallLuSide<T>) return count > 1;
  return count > gpu.sms * larger<Index>(1, kBytesPerSm / (side * side * Index{sizeof(T)}));
}

// A wide leaf saves passes over memory, but has only one block for each item, and no tensor cores.
inline int strip_leaf_width(int rows, Index count, const GpuTraits& gpu) {
  const Index warps = count * ceil_div(rows, kStripRowsPerWarp);
  const Index room = Index{gpu.sms} * kMostStripWarps;
  if (2 * warps >= room) return 128;
  return 8 * warps >= room ? 64 : 32;
}

// The largest triangle that a strip solves with in one launch.
inline constexpr int kStripSolveOrder = 128;

// Whether one kernel swaps, solves and updates, or gemm has enough to gain for two more passes.
inline bool prefers_one_pass(int depth, int rows) {
  return depth <= 64 || (depth <= kStripSolveOrder && rows <= depth + kStripRowsPerWarp / 2);
}

}  // namespace gabbro::cuda
