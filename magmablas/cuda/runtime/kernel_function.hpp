#pragma once

#include <cstdint>

#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

// Devices past this many are not offered.
inline constexpr int kMaxDevices = 64;

// A __global__ function of one argument, set up on each device when it first runs there.
class KernelFunction {
 public:
  KernelFunction(const void* entry, int threads, int shared_bytes)
      : entry_(entry), threads_(threads), shared_bytes_(shared_bytes) {}

  void launch(LaunchTarget target, int blocks, const void* argument);

 private:
  enum class Setup : std::uint8_t { pending, ordered_launch, overlapping_launch };

  Setup set_up_on(int device);

  const void* entry_;
  int threads_;
  int shared_bytes_;
  Setup setups_[kMaxDevices] = {};  // accessed atomically
};

}  // namespace gabbro::cuda
