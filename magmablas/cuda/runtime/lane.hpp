// A further stream, for an item of a batch or for the update that runs beside a factorization's
// panels. The update's persistent kernels leave some SMs free. For large panels they run in
// clusters that fill whole GPCs, so that the free SMs include a whole GPC too. Its other kernels'
// blocks are brief, and yield to the panels' priority.
//
// A green context would divide the SMs more strictly, but cudaDeviceReset() fails while one exists,
// and making one waits for the whole device.
#pragma once

#include "cuda/runtime/stream.hpp"

namespace gabbro::cuda {

class Lane {
 public:
  Lane(CudaStream& parent, const GpuTraits& traits);
  ~Lane();
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;

  // Enqueues the job after the parent's work, and leaves its scratch with the frame. A graph that
  // the parent is recording gets it in order, with the same kernels and so the same bits.
  void start(Workspace::Frame& frame, const Stream::Job& job, bool is_packed);
  // The parent's later work follows the job, even if that threw.
  void join();

  // As Stream::overlap, with `bulk` on the lane.
  void overlap(const Stream::Job& bulk, const Stream::Job& urgent);

 private:
  cudaStream_t parents() const;
  void open();
  void order(cudaStream_t earlier, cudaStream_t later);

  CudaStream& parent_;
  CudaStream stream_;
  cudaStream_t own_ = nullptr;  // made on first use
  cudaEvent_t event_ = nullptr;
  int urgent_priority_ = 0;
  bool is_running_ = false;  // on its own stream, and not yet joined
};

}  // namespace gabbro::cuda
