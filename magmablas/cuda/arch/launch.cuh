// Starts a kernel: a struct with kThreads, kBlocksPerSm, kSharedBytes and a static run(arguments).
#pragma once

#include <algorithm>

#include "cuda/arch/thread.cuh"
#include "cuda/runtime/kernel_function.hpp"

namespace gabbro::arch {

// The compiler refuses a bound of more threads or blocks than an SM holds.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || \
    __CUDA_ARCH__ / 100 == 10
template <class Kernel>
inline constexpr int kResidentBlocks = Kernel::kBlocksPerSm;
#else
template <class Kernel>
inline constexpr int kResidentBlocks =
    std::min({Kernel::kBlocksPerSm, (__CUDA_ARCH__ < 800 ? 1024 : 1536) / Kernel::kThreads, 16});
#endif

// A kernel with kNeedsFastFp64 is left out of the code for GPUs that never run it.
template <class Kernel>
inline constexpr bool kIsBuilt = kMayHaveFastFp64 || !requires {
  Kernel::kNeedsFastFp64;
};

template <class Kernel, class Arguments>
__global__ void __launch_bounds__(Kernel::kThreads, kResidentBlocks<Kernel>)
    kernel_entry(const __grid_constant__ Arguments arguments) {
#if __CUDA_ARCH__ >= 900
  // The launch may overlap the end of the stream's previous kernel; memory accesses may not.
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
  if constexpr (kIsBuilt<Kernel>) {
    Kernel::run(arguments);
  } else {
    __trap();
  }
}

template <class Kernel>
constexpr int persistent_cluster() {
  if constexpr (requires { Kernel::kPersistentCluster; }) {
    return Kernel::kPersistentCluster;
  } else {
    return 0;
  }
}

template <class Kernel, class Arguments>
cuda::KernelFunction& function_of() {
  static cuda::KernelFunction function(
      reinterpret_cast<const void*>(&kernel_entry<Kernel, Arguments>), Kernel::kThreads,
      Kernel::kSharedBytes, persistent_cluster<Kernel>());
  return function;
}

template <class Kernel, class Arguments>
void launch(cuda::LaunchTarget target, int blocks, const Arguments& arguments) {
  function_of<Kernel, Arguments>().launch(target, blocks, &arguments, 1);
}

// In blocks of whole warps, with kThreads threads or fewer.
template <class Kernel, class Arguments>
void launch_narrow(cuda::LaunchTarget target, int blocks, int threads, const Arguments& arguments) {
  function_of<Kernel, Arguments>().launch(target, blocks, &arguments, 1, threads);
}

// In clusters of `peers` blocks.
template <class Kernel, class Arguments>
void launch_peers(cuda::LaunchTarget target, int blocks, int peers, const Arguments& arguments) {
  function_of<Kernel, Arguments>().launch(target, blocks, &arguments, peers);
}

// The blocks start together, on any SMs.
template <class Kernel, class Arguments>
void launch_cooperative(cuda::LaunchTarget target, int blocks, const Arguments& arguments) {
  function_of<Kernel, Arguments>().launch(target, blocks, &arguments,
                                          cuda::KernelFunction::kCooperative);
}

}  // namespace gabbro::arch
