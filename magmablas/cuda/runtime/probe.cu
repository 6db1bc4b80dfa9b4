#include "cuda/runtime/probe.hpp"

namespace gabbro::cuda {
namespace {

// The host reads the architecture from the launch bound, and so needs no launch.
constexpr int kBoundWithEngine = 32;
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
constexpr int kBound = kBoundWithEngine;
#else
constexpr int kBound = 2 * kBoundWithEngine;
#endif

__global__ void __launch_bounds__(kBound) probe_kernel() {}

}  // namespace

Probe probe_current_device() {
  cudaFuncAttributes attributes{};
  const cudaError_t status =
      cudaFuncGetAttributes(&attributes, reinterpret_cast<const void*>(&probe_kernel));
  return {status, attributes.maxThreadsPerBlock == kBoundWithEngine};
}

}  // namespace gabbro::cuda
