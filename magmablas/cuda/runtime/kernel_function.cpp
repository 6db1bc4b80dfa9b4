#include "cuda/runtime/kernel_function.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/scalar.hpp"
#include "cuda/runtime/check.hpp"

namespace gabbro::cuda {
namespace {

// Code from older PTX lacks the wait at its entry. Graphs record the overlap from CUDA 12.3.
bool can_overlap_previous_kernel(const void* entry) {
  cudaFuncAttributes attributes{};
  check(cudaFuncGetAttributes(&attributes, entry), "loading a kernel");
  return attributes.ptxVersion >= 90 && CUDART_VERSION >= 12030;
}

// On the whole device.
int resident_clusters(const void* entry, cudaLaunchConfig_t config) {
  config.stream = nullptr;
  int clusters = 0;
  check(cudaOccupancyMaxActiveClusters(&clusters, entry, &config), "counting a kernel's clusters");
  return std::max(clusters, 1);
}

}  // namespace

void KernelFunction::launch(LaunchTarget target, int blocks, const void* argument, int peers,
                            int threads) {
  constexpr int kLargestPortableCluster = 8;
  if (shared_bytes_ > target.shared_bytes) {
    throw Error(Status::unexpected,
                formatted("a kernel needs {} bytes of shared memory, and the GPU has {}",
                          shared_bytes_, target.shared_bytes));
  }
  cudaLaunchAttribute attributes[3] = {};
  cudaLaunchConfig_t config{.gridDim = dim3(blocks),
                            .blockDim = dim3(threads > 0 ? threads : threads_),
                            .dynamicSmemBytes = static_cast<std::size_t>(shared_bytes_),
                            .stream = static_cast<cudaStream_t>(target.stream),
                            .attrs = attributes,
                            .numAttrs = 0};
  const auto add = [&](cudaLaunchAttributeID id) -> cudaLaunchAttributeValue& {
    attributes[config.numAttrs].id = id;
    return attributes[config.numAttrs++].val;
  };
  if (cluster_ > 0 || peers > 1) {
    add(cudaLaunchAttributeClusterDimension).clusterDim = {
        static_cast<unsigned>(std::max(cluster_, peers)), 1, 1};
  }

  Setup setup = setups_[target.device];
  if (setup.most_clusters == 0 || setup.context != target.context) {
    check(cudaFuncSetAttribute(entry_, cudaFuncAttributeMaxDynamicSharedMemorySize, shared_bytes_),
          "reserving a kernel's shared memory");
    setup = {target.context,
             static_cast<std::int16_t>(cluster_ > 0 ? resident_clusters(entry_, config) : 1),
             can_overlap_previous_kernel(entry_), false};
    setups_[target.device] = setup;
  }
  const bool is_packed = cluster_ > 0 && target.is_packed;
  if ((is_packed || peers > kLargestPortableCluster) && !setup.has_large_clusters) {
    check(cudaFuncSetAttribute(entry_, cudaFuncAttributeNonPortableClusterSizeAllowed, 1),
          "allowing a kernel large clusters");
    setup.has_large_clusters = true;
    setups_[target.device] = setup;
  }
  if (is_packed) {
    attributes[0].val.clusterDim.x = kPackedCluster;
    config.gridDim.x = std::min(round_up(blocks, kPackedCluster), target.persistent_sms);
  } else if (cluster_ > 0) {
    const int most = setup.most_clusters * cluster_;
    config.gridDim.x =
        std::min({blocks, most, target.persistent_sms > 0 ? target.persistent_sms : most});
  }
  if (target.priority != 0) add(cudaLaunchAttributePriority).priority = target.priority;
  if (peers == kCooperative) {
    add(cudaLaunchAttributeCooperative).cooperative = 1;
  } else if (setup.can_overlap) {
    add(cudaLaunchAttributeProgrammaticStreamSerialization).programmaticStreamSerializationAllowed =
        1;
  }

  void* arguments[] = {const_cast<void*>(argument)};
  check(cudaLaunchKernelExC(&config, entry_, arguments), "launching a kernel");
}

}  // namespace gabbro::cuda
