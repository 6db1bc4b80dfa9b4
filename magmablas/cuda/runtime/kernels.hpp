#pragma once

#include "core/backend.hpp"

namespace gabbro::cuda {

class CudaStream;

// Routes each primitive to the kernel that suits the problem.
template <class T>
class CudaKernels final : public Kernels<T> {
 public:
  explicit CudaKernels(CudaStream& stream) : stream_(stream) {}

  void gemm(const Gemm<T>& problem) override;

 private:
  CudaStream& stream_;
};

}  // namespace gabbro::cuda
