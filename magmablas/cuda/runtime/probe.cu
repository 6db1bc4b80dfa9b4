#include "cuda/runtime/probe.hpp"

namespace gabbro::cuda {
namespace {

__global__ void probe_kernel() {}

}  // namespace

cudaError_t load_probe_kernel() {
  cudaFuncAttributes attributes{};
  return cudaFuncGetAttributes(&attributes, reinterpret_cast<const void*>(&probe_kernel));
}

}  // namespace gabbro::cuda
