#pragma once

namespace gabbro::cuda {

// Where a kernel runs: a cudaStream_t, and its device, which must be the current one.
struct LaunchTarget {
  void* stream = nullptr;
  int device = 0;
};

}  // namespace gabbro::cuda
