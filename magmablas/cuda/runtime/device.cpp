#include "cuda/runtime/device.hpp"

#include "core/format.hpp"
#include "cuda/runtime/device_scope.hpp"
#include "cuda/runtime/driver.hpp"
#include "cuda/runtime/stream.hpp"

namespace gabbro::cuda {
namespace {

int attribute(cudaDeviceAttr which, int device) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, which, device), "reading a device's properties");
  return value;
}

// Those of the green context that the stream is in, or else `all`.
int sms_of(cudaStream_t stream, int all) {
  static auto* const green_context_of = GABBRO_DRIVER_FUNCTION(cuStreamGetGreenCtx, 12040);
  static auto* const resource_of = GABBRO_DRIVER_FUNCTION(cuGreenCtxGetDevResource, 12040);
  CUgreenCtx context = nullptr;
  CUdevResource sms{};
  if (green_context_of != nullptr && green_context_of(stream, &context) == CUDA_SUCCESS &&
      context != nullptr && resource_of(context, &sms, CU_DEV_RESOURCE_TYPE_SM) == CUDA_SUCCESS) {
    return static_cast<int>(sms.sm.smCount);
  }
  return all;
}

}  // namespace

CudaDevice::CudaDevice(int index)
    : index_(index), settings_(attribute(cudaDevAttrMultiProcessorCount, index)) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, index), "reading a device's properties");
  info_ = {.name = properties.name,
           .memory = properties.totalGlobalMem,
           .clock_mhz = attribute(cudaDevAttrClockRate, index) / 1000.0,
           .architecture = 100 * properties.major + 10 * properties.minor,
           .processors = properties.multiProcessorCount,
           .is_gpu = true};
  // The memory moves a word twice in each cycle.
  const double transfers = 2e-6 * attribute(cudaDevAttrMemoryClockRate, index);
  traits_ = traits_of({info_.name, info_.architecture, info_.processors, info_.clock_mhz / 1000,
                       transfers * properties.memoryBusWidth / 8,
                       static_cast<int>(properties.sharedMemPerBlockOptin),
                       attribute(cudaDevAttrSingleToDoublePrecisionPerfRatio, index)});
}

bool CudaDevice::may_open() const {
  return info_.architecture >= oldest_built_architecture() &&
         attribute(cudaDevAttrComputeMode, index_) != cudaComputeModeProhibited;
}

Probe CudaDevice::open() const {
  const Probe probe = probe_current_device();
  if (probe.status == cudaErrorNoKernelImageForDevice ||
      probe.status == cudaErrorInvalidDeviceFunction) {
    throw Error(Status::not_supported,
                formatted("this build has no code for {} (sm_{}); see CMAKE_CUDA_ARCHITECTURES",
                          info_.name, info_.architecture / 10));
  }
  check(probe.status, "loading the kernels");
  return probe;
}

GpuTraits CudaDevice::traits(cudaStream_t stream) const {
  GpuTraits traits = traits_;
  traits.sms = sms_of(stream, traits.sms);
  const Probe code = open();
  traits.has_engine = code.has_engine;
  traits.fast_fp64 = traits.fast_fp64 && code.has_fp64_mma;
  traits.largest_cluster =
      traits.has_engine ? largest_cluster_of(stream, traits.shared_bytes_per_block) : 1;
  // A caller who keeps a stream to a green context wants its work to stay there.
  const bool can_split = traits.sms == traits_.sms && traits.largest_cluster == kPackedCluster;
  const int clusters = can_split ? packed_clusters_of(stream, traits.shared_bytes_per_block) : 0;
  // With fewer, too little would be left for the update.
  constexpr int kFewestClusters = 5;
  traits.lane_sms = clusters >= kFewestClusters ? (clusters - 1) * kPackedCluster : 0;
  return settings_.applied_to(traits);
}

std::uint64_t CudaDevice::context() const {
  if (has_shut_down()) return 0;
  static auto* const number_of = GABBRO_DRIVER_FUNCTION(cuCtxGetId, 12000);
  const DeviceScope scope(index_);
  unsigned long long number = 0;
  // A new thread has no context yet, and cudaDeviceReset() leaves a dead one.
  if (number_of(nullptr, &number) != CUDA_SUCCESS) {
    check(cudaSetDevice(index_), "selecting a device");
    number_of(nullptr, &number);
  }
  return number;
}

std::size_t CudaDevice::free_memory() {
  const DeviceScope scope(index_);
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "reading the free memory");
  return free;
}

void* CudaDevice::try_allocate(std::size_t bytes) {
  const DeviceScope scope(index_);
  void* memory = nullptr;
  return had_room(cudaMalloc(&memory, bytes), "allocating device memory") ? memory : nullptr;
}

void CudaDevice::release(void* memory) {
  check_release(cudaFree(memory), "releasing device memory");
}

std::unique_ptr<Stream> CudaDevice::create_stream(std::optional<BorrowedHandles> borrowed) {
  return std::make_unique<CudaStream>(*this, borrowed);
}

}  // namespace gabbro::cuda
