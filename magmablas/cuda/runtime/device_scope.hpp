#pragma once

#include <cuda_runtime_api.h>

#include "cuda/runtime/check.hpp"

namespace gabbro::cuda {

// Makes a device current until the scope ends.
class DeviceScope {
 public:
  explicit DeviceScope(int device) : device_(device) {
    check(cudaGetDevice(&previous_), "reading the current device");
    if (previous_ != device_) check(cudaSetDevice(device_), "selecting a device");
  }
  ~DeviceScope() {
    if (previous_ != device_) cudaSetDevice(previous_);
  }
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;

 private:
  int device_;
  int previous_ = 0;
};

}  // namespace gabbro::cuda
