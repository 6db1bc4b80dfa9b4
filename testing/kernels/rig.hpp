// What the kernel tests need of a device. The emulator and the GPU each implement it.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <vector>

#include "cuda/runtime/launch_target.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {
class ByteMultiplier;
}  // namespace gabbro::cuda

namespace gabbro::rig {

// Skips the test when there is no device.
class KernelTest : public testing::Test {
 protected:
  void SetUp() override;
};

cuda::GpuTraits traits();
bool is_emulator();

// In the emulator, each call reverses the order of warps.
cuda::LaunchTarget target();

// cuBLASLt, or plain loops in the emulator.
cuda::ByteMultiplier& byte_multiplier();

// Exactly this many bytes, so that a sanitizer sees any access past them.
void* allocate(std::size_t bytes);
void release(void* memory);

// In either direction, after the kernels launched so far.
void copy(void* to, const void* from, std::size_t bytes);

template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(const std::vector<T>& values)
      : data_(static_cast<T*>(allocate(values.size() * sizeof(T)))), size_(values.size()) {
    if (size_ > 0) copy(data_, values.data(), size_ * sizeof(T));
  }
  ~DeviceArray() { release(data_); }
  DeviceArray(const DeviceArray&) = delete;
  DeviceArray& operator=(const DeviceArray&) = delete;

  T* data() const { return data_; }

  std::vector<T> download() const {
    std::vector<T> values(size_);
    if (size_ > 0) copy(values.data(), data_, size_ * sizeof(T));
    return values;
  }

 private:
  T* data_;
  std::size_t size_;
};

// Scratch in which every number is a NaN.
inline DeviceArray<std::byte> stale_scratch(std::size_t bytes) {
  return DeviceArray<std::byte>(std::vector<std::byte>(bytes, std::byte{0xff}));
}

}  // namespace gabbro::rig
