#pragma once

#include <atomic>

#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

// Devices past this many are not offered.
inline constexpr int kMaxDevices = 64;

// A __global__ function of one argument, set up in each context when it first runs there.
class KernelFunction {
 public:
  // A kernel with a `persistent_cluster` runs in clusters of that many blocks, or a multiple. It
  // may get more blocks than it asks for.
  KernelFunction(const void* entry, int threads, int shared_bytes, int persistent_cluster)
      : entry_(entry),
        threads_(threads),
        shared_bytes_(shared_bytes),
        cluster_(persistent_cluster) {}

  // Any other runs in clusters of `peers`, or with kCooperative as a cooperative grid.
  static constexpr int kCooperative = 0;
  void launch(LaunchTarget target, int blocks, const void* argument, int peers, int threads = 0);

 private:
  struct alignas(8) Setup {
    std::uint32_t context;
    std::int16_t most_clusters;  // 0 until the kernel is set up
    bool can_overlap;
    bool has_large_clusters;
  };

  const void* entry_;
  int threads_;
  int shared_bytes_;
  int cluster_;
  std::atomic<Setup> setups_[kMaxDevices] = {};
};

}  // namespace gabbro::cuda
