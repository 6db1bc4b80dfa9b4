// A second stream, for the update that runs beside a factorization's panels. Its persistent kernels
// leave some SMs free. For large panels they run in clusters that fill whole GPCs, so that the free
// SMs include a whole GPC too.
// Its other kernels' blocks are brief, and yield to the panels' priority.
//
// A green context would divide the SMs more strictly, but cudaDeviceReset() fails while one exists,
// and making one waits for the whole device.
#pragma once

#include "cuda/runtime/stream.hpp"

namespace gabbro::cuda {

class Lane {
 public:
  explicit Lane(CudaStream& parent);
  ~Lane();
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;

  // As Stream::overlap, with `bulk` on the lane. A graph that the parent is recording gets both
  // jobs in order, with the same kernels and so the same bits.
  void overlap(const Stream::Job& bulk, const Stream::Job& urgent);

 private:
  void open(cudaStream_t parents);
  void order(cudaStream_t earlier, cudaStream_t later);

  CudaStream& parent_;
  CudaStream stream_;
  cudaStream_t own_ = nullptr;  // made on first use
  cudaEvent_t event_ = nullptr;
  int urgent_priority_ = 0;
};

}  // namespace gabbro::cuda
