#pragma once

#include "core/backend.hpp"
#include "cuda/runtime/probe.hpp"
#include "cuda/select/gpu_table.hpp"

namespace gabbro::cuda {

class CudaDevice final : public Device {
 public:
  explicit CudaDevice(int index);

  int index() const { return index_; }
  // False if it is plain, without a context, that open() would fail.
  bool may_open() const;
  // These load a kernel, and throw if the device cannot run it. The device must be current.
  Probe open() const;
  GpuTraits traits(cudaStream_t stream = nullptr) const;

  const DeviceInfo& info() const override { return info_; }
  std::uint64_t context() const override;
  std::size_t free_memory() override;
  void* try_allocate(std::size_t bytes) override;
  void release(void* memory) override;
  std::unique_ptr<Stream> create_stream(std::optional<BorrowedHandles> borrowed) override;

 private:
  int index_;
  DeviceInfo info_;
  GpuTraits traits_;
  GpuSettings settings_;
};

}  // namespace gabbro::cuda
