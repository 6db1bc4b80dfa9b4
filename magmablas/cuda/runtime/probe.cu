#include "cuda/arch/barrier.cuh"
#include "cuda/runtime/launch_target.hpp"
#include "cuda/runtime/probe.hpp"

namespace gabbro::cuda {
namespace {

// The host reads the architecture from the launch bound, and so needs no launch.
constexpr int kBoundWithEngine = 32;
constexpr int kBoundWithFp64 = 64;
constexpr int kBoundWithNeither = 96;

__global__ void __launch_bounds__(arch::kIsHopper          ? kBoundWithEngine
                                  : arch::kMayHaveFastFp64 ? kBoundWithFp64
                                                           : kBoundWithNeither) probe_kernel() {}

// The pause keeps an SM from taking a second block while another SM is free.
__global__ void roll_call_kernel(int* sms) {
  constexpr long long kCycles = 2000;
  const long long start = clock64();
  int sm = 0;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(sm));
  *static_cast<volatile int*>(sms + blockIdx.x) = sm;
  while (clock64() - start < kCycles) {
  }
}

const void* probe_entry() { return reinterpret_cast<const void*>(&probe_kernel); }

// A launch whose blocks take a whole SM each.
cudaLaunchConfig_t filling_sms(cudaStream_t stream, int shared_bytes_per_block) {
  cudaFuncSetAttribute(probe_entry(), cudaFuncAttributeMaxDynamicSharedMemorySize,
                       shared_bytes_per_block);
  cudaFuncSetAttribute(probe_entry(), cudaFuncAttributeNonPortableClusterSizeAllowed, 1);
  cudaLaunchConfig_t config{};
  config.gridDim = dim3(kBoundWithEngine);
  config.blockDim = dim3(kBoundWithEngine);
  config.dynamicSmemBytes = shared_bytes_per_block;
  config.stream = stream;
  return config;
}

}  // namespace

Probe probe_current_device() {
  cudaFuncAttributes attributes{};
  const cudaError_t status = cudaFuncGetAttributes(&attributes, probe_entry());
  const int bound = attributes.maxThreadsPerBlock;
  return {status, bound == kBoundWithEngine, bound != kBoundWithNeither};
}

int oldest_built_architecture() {
  constexpr int kAscending[] = {__CUDA_ARCH_LIST__};
  return kAscending[0];
}

int largest_cluster_of(cudaStream_t stream, int shared_bytes_per_block) {
  const cudaLaunchConfig_t config = filling_sms(stream, shared_bytes_per_block);
  int size = 0;
  const cudaError_t status = cudaOccupancyMaxPotentialClusterSize(&size, probe_entry(), &config);
  return status == cudaSuccess && size > 0 ? size : 1;
}

int packed_clusters_of(cudaStream_t stream, int shared_bytes_per_block) {
  cudaLaunchAttribute size{};
  size.id = cudaLaunchAttributeClusterDimension;
  size.val.clusterDim = {kPackedCluster, 1, 1};
  cudaLaunchConfig_t config = filling_sms(stream, shared_bytes_per_block);
  config.attrs = &size;
  config.numAttrs = 1;
  int count = 0;
  return cudaOccupancyMaxActiveClusters(&count, probe_entry(), &config) == cudaSuccess ? count : 0;
}

cudaError_t launch_roll_call(cudaStream_t stream, int blocks, int shared_bytes_per_block,
                             int* sms) {
  const auto* entry = reinterpret_cast<const void*>(&roll_call_kernel);
  cudaFuncSetAttribute(entry, cudaFuncAttributeMaxDynamicSharedMemorySize, shared_bytes_per_block);
  void* arguments[] = {&sms};
  return cudaLaunchKernel(entry, blocks, 1, arguments, shared_bytes_per_block, stream);
}

}  // namespace gabbro::cuda
