#pragma once

#include <cstdint>

namespace gabbro::cuda {

// About the SMs of a GPC.
inline constexpr int kPackedCluster = 16;

// Where a kernel runs: a cudaStream_t, and its device, which must be the current one.
struct LaunchTarget {
  void* stream = nullptr;
  int device = 0;
  std::uint32_t context = 0;  // the low bits of Device::context()
  int persistent_sms = 0;     // the most that a persistent kernel takes, or 0 for all
  bool is_packed = false;     // whether it takes them in clusters of kPackedCluster
  int priority = 0;           // 0 for the stream's own
};

}  // namespace gabbro::cuda
