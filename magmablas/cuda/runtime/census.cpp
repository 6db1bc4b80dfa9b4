#include "cuda/runtime/census.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <span>

#include "cuda/runtime/beside_captures.hpp"
#include "cuda/runtime/check.hpp"
#include "cuda/runtime/probe.hpp"

namespace gabbro::cuda {

Census::~Census() {
  if (sms_ != nullptr) cudaFreeHost(sms_);
}

void Census::take(cudaStream_t stream, const GpuTraits& gpu, bool may_wait) {
  if (!try_read()) return;
  void* memory = sms_;
  if (memory == nullptr) {
    const BesideCaptures allowed;
    if (cudaHostAlloc(&memory, gpu.sms * sizeof(int), cudaHostAllocMapped) != cudaSuccess) return;
  }
  sms_ = static_cast<int*>(memory);
  std::fill_n(sms_, gpu.sms, -1);
  check(launch_roll_call(stream, gpu.sms, gpu.shared_bytes_per_block, sms_),
        "counting the free SMs");
  blocks_ = gpu.sms;

  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + std::chrono::microseconds(50);
  while (Clock::now() < deadline) {
    if (try_read()) return;
  }
  if (may_wait) check(cudaStreamSynchronize(stream), "counting the free SMs");
  try_read();
}

// False while a count is under way.
bool Census::try_read() {
  if (blocks_ == 0) return true;
  const std::span sms(sms_, blocks_);
  if (std::ranges::any_of(sms, [](int& sm) { return std::atomic_ref(sm).load() < 0; }))
    return false;
  std::ranges::sort(sms);
  free_sms_ = static_cast<int>(std::unique(sms.begin(), sms.end()) - sms.begin());
  blocks_ = 0;
  return true;
}

}  // namespace gabbro::cuda
