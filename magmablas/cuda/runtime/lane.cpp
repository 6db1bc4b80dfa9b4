#include "cuda/runtime/lane.hpp"

#include <utility>

namespace gabbro::cuda {

Lane::Lane(CudaStream& parent, const GpuTraits& traits)
    : parent_(parent), stream_(parent, traits) {}

Lane::~Lane() {
  if (event_ != nullptr) cudaEventDestroy(event_);
  if (own_ != nullptr) cudaStreamDestroy(own_);
}

void Lane::start(Workspace::Frame& frame, const Stream::Job& job, bool is_packed) {
  if (parent_.is_capturing()) {
    stream_.send_to(parents(), 0, false);
  } else {
    if (own_ == nullptr) open();
    stream_.send_to(own_, stream_.traits().sms, is_packed);
    is_running_ = true;
    order(parents(), own_);
    parent_.pool().after_loan = [this] { order(parents(), own_); };
  }
  frame.keep_scratch_of([&] { job(stream_); });
  parent_.pool().after_loan = nullptr;
}

void Lane::join() {
  parent_.pool().after_loan = nullptr;
  if (std::exchange(is_running_, false)) order(own_, parents());
}

void Lane::overlap(const Stream::Job& bulk, const Stream::Job& urgent) {
  const auto finish = [&] {
    parent_.set_priority(0);
    join();
  };
  Workspace::Frame frame(parent_.workspace());
  try {
    start(frame, bulk, parent_.can_keep_gpc_free());
    parent_.set_priority(is_running_ ? urgent_priority_ : 0);
    urgent(parent_);
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

cudaStream_t Lane::parents() const {
  return static_cast<cudaStream_t>(parent_.launch_target().stream);
}

// Lower numbers come first. The two priorities stay as near to the caller's as they can.
void Lane::open() {
  int callers = 0;
  int greatest = 0;
  check(cudaStreamGetPriority(parents(), &callers), "reading a stream's priority");
  check(cudaDeviceGetStreamPriorityRange(nullptr, &greatest), "reading a stream's priority");
  urgent_priority_ = larger(callers - 1, greatest);
  if (event_ == nullptr)
    check(cudaEventCreateWithFlags(&event_, cudaEventDisableTiming), "creating an event");
  check(cudaStreamCreateWithPriority(&own_, cudaStreamNonBlocking, urgent_priority_ + 1),
        "creating a stream");
}

void Lane::order(cudaStream_t earlier, cudaStream_t later) {
  check(cudaEventRecord(event_, earlier), "recording an event");
  check(cudaStreamWaitEvent(later, event_), "waiting for an event");
}

}  // namespace gabbro::cuda
