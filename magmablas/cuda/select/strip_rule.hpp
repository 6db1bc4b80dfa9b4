// When LU goes a strip of columns at a time, and how much of an item one block takes.
#pragma once

#include "cuda/batched/small_factor.hpp"
#include "cuda/batched/strip_lu.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// The kernels that keep a whole matrix in registers finish one sooner. So they keep a batch of
// which the GPU holds all at once, in half of its registers.
template <class T>
bool prefers_strips(Index m, Index n, Index count, const GpuTraits& gpu) {
  constexpr Index kBytesPerSm = 128 << 10;
  const Index side = round_up<Index>(larger(m, n), 32);
  if (side <= 32 || side > kSmallLuSide<T>) return false;
  return count > gpu.sms * larger<Index>(1, kBytesPerSm / (side * side * Index{sizeof(T)}));
}

}  // namespace gabbro::cuda
