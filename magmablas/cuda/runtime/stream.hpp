#pragma once

#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <mutex>

#include "core/backend.hpp"
#include "cuda/runtime/device.hpp"
#include "cuda/runtime/kernels.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

class CudaStream final : public Stream {
 public:
  CudaStream(CudaDevice& device, std::optional<BorrowedHandles> borrowed);
  ~CudaStream() override;
  CudaStream(const CudaStream&) = delete;
  CudaStream& operator=(const CudaStream&) = delete;

  const CudaDevice& device() const { return device_; }
  LaunchTarget launch_target() const { return {stream_, device_.index()}; }

  // True while the stream records a graph instead of running its work.
  bool is_capturing() const;

  // Scratch from the workspace, by the rule that fits the stream's state. Null without room.
  void* try_take_scratch(Workspace::Frame& frame, std::size_t bytes) const;

  // Made on first use, which takes milliseconds and tens of megabytes, and cannot be captured.
  cublasHandle_t blas();
  bool has_blas();

  void synchronize() override;
  void record(EventHandle event) override;
  void wait(EventHandle event) override;
  void copy(const StridedCopy& copy) override;
  void set_bytes(void* target, int value, std::size_t count) override;
  Workspace& workspace() override { return workspace_; }
  void* vendor_stream() override { return stream_; }
  void* vendor_blas() override { return blas(); }

 private:
  KernelSet kernel_set() override { return {&float_, &double_, &complex_float_, &complex_double_}; }

  CudaDevice& device_;
  cudaStream_t stream_ = nullptr;
  bool owns_stream_;
  std::mutex blas_mutex_;
  cublasHandle_t blas_ = nullptr;
  bool owns_blas_ = false;
  Workspace workspace_;
  CudaKernels<float> float_{*this};
  CudaKernels<double> double_{*this};
  CudaKernels<ComplexFloat> complex_float_{*this};
  CudaKernels<ComplexDouble> complex_double_{*this};
};

}  // namespace gabbro::cuda
