// Learns what code the build has for the current device, and how much of the device a stream gets.
#pragma once

#include <cuda_runtime_api.h>

namespace gabbro::cuda {

struct Probe {
  cudaError_t status;  // of loading a kernel
  bool has_engine;     // whether the code is for sm_90a, which plain sm_90 code is not
  bool has_fp64_mma;   // whether it has the kernels for GPUs with fast FP64
};

Probe probe_current_device();

// As DeviceInfo counts. It needs no device.
int oldest_built_architecture();

// For a device with the engine. It is smaller in a green context, and under MPS or MIG.
int largest_cluster_of(cudaStream_t stream, int shared_bytes_per_block);
// How many clusters of kPackedCluster can run at once.
int packed_clusters_of(cudaStream_t stream, int shared_bytes_per_block);

// Each block takes a whole SM, and writes that SM's number to its place in `sms`.
cudaError_t launch_roll_call(cudaStream_t stream, int blocks, int shared_bytes_per_block, int* sms);

}  // namespace gabbro::cuda
