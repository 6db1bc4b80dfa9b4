#include "cuda/arch/barrier.cuh"
#include "cuda/runtime/probe.hpp"

namespace gabbro::cuda {
namespace {

// The host reads the architecture from the launch bound, and so needs no launch.
constexpr int kBoundWithEngine = 32;

__global__ void __launch_bounds__(arch::kIsHopper ? kBoundWithEngine : 2 * kBoundWithEngine)
    probe_kernel() {}

}  // namespace

Probe probe_current_device() {
  cudaFuncAttributes attributes{};
  const cudaError_t status =
      cudaFuncGetAttributes(&attributes, reinterpret_cast<const void*>(&probe_kernel));
  return {status, attributes.maxThreadsPerBlock == kBoundWithEngine};
}

}  // namespace gabbro::cuda
