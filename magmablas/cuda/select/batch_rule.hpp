// Decides which kernel takes a batch of products, as a pure function of the problem and the GPU.
#pragma once

#include "cuda/batched/small_gemm.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

enum class BatchKernel { tiny, staged, general };

template <class T>
BatchKernel batch_kernel(const Gemm<T>& problem, const GpuTraits& gpu) {
  constexpr Index kShortK = 256;
  constexpr Index kNarrowC = 32;
  constexpr Index kSmallVarying = 128;
  // Below this, most of an mma would be padding.
  constexpr Index kSmallestStaged = sizeof(T) == sizeof(float) ? 7 : 5;
  // Only the general kernels split k, which a few long sums need to fill the GPU.
  if (problem.is_plain() || problem.k > kShortK) return BatchKernel::general;
  const Index side = larger(problem.m, problem.n);
  if (!suits_tensor_cores(problem, gpu)) {
    return side <= kTinySide ? BatchKernel::tiny : BatchKernel::general;
  }
  if (side < kSmallestStaged) return BatchKernel::tiny;
  // The general kernels give every item as many blocks as the largest needs.
  if (problem.batch.m != nullptr)
    return side <= kSmallVarying ? BatchKernel::staged : BatchKernel::general;
  const bool is_one_piece =
      problem.region == Region::full && larger(side, problem.k) <= kStagedSide<T>;
  return is_one_piece || side <= kNarrowC ? BatchKernel::staged : BatchKernel::general;
}

}  // namespace gabbro::cuda
