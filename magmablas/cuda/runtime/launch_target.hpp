#pragma once

#include <climits>
#include <cstdint>

namespace gabbro::cuda {

// About the SMs of a GPC.
inline constexpr int kPackedCluster = 16;

// What a block can have on every GPU. A kernel that needs more asks LaunchTarget::has_room_for.
inline constexpr int kLeastSharedBytes = 64 << 10;

// Where a kernel runs: a cudaStream_t, and its device, which must be the current one.
struct LaunchTarget {
  void* stream = nullptr;
  int device = 0;
  std::uint32_t context = 0;   // the low bits of Device::context()
  int persistent_sms = 0;      // the most that a persistent kernel takes, or 0 for all
  bool is_packed = false;      // whether it takes them in clusters of kPackedCluster
  int priority = 0;            // 0 for the stream's own
  int shared_bytes = INT_MAX;  // the most that a block can have

  template <class Kernel>
  bool has_room_for() const {
    return Kernel::kSharedBytes <= shared_bytes;
  }
};

}  // namespace gabbro::cuda
