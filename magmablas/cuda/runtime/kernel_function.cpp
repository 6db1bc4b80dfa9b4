#include "cuda/runtime/kernel_function.hpp"

#include <atomic>

#include "cuda/runtime/check.hpp"

namespace gabbro::cuda {

KernelFunction::Setup KernelFunction::set_up_on(int device) {
  const std::atomic_ref<Setup> setup(setups_[device]);
  if (setup == Setup::pending) {
    check(cudaFuncSetAttribute(entry_, cudaFuncAttributeMaxDynamicSharedMemorySize, shared_bytes_),
          "reserving a kernel's shared memory");
    cudaFuncAttributes attributes{};
    check(cudaFuncGetAttributes(&attributes, entry_), "loading a kernel");
    // Code from older PTX lacks the wait at its entry. Graphs record the overlap from CUDA 12.3.
    const bool can_overlap = attributes.ptxVersion >= 90 && CUDART_VERSION >= 12030;
    setup = can_overlap ? Setup::overlapping_launch : Setup::ordered_launch;
  }
  return setup;
}

void KernelFunction::launch(LaunchTarget target, int blocks, const void* argument) {
  cudaLaunchAttribute overlap{};
  overlap.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  overlap.val.programmaticStreamSerializationAllowed = 1;

  cudaLaunchConfig_t config{};
  config.gridDim = dim3(static_cast<unsigned>(blocks));
  config.blockDim = dim3(static_cast<unsigned>(threads_));
  config.dynamicSmemBytes = static_cast<std::size_t>(shared_bytes_);
  config.stream = static_cast<cudaStream_t>(target.stream);
  config.attrs = &overlap;
  config.numAttrs = set_up_on(target.device) == Setup::overlapping_launch ? 1 : 0;

  void* arguments[] = {const_cast<void*>(argument)};
  check(cudaLaunchKernelExC(&config, entry_, arguments), "launching a kernel");
}

}  // namespace gabbro::cuda
