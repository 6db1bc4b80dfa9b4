#include "cuda/runtime/lane.hpp"

namespace gabbro::cuda {

Lane::Lane(CudaStream& parent) : parent_(parent), stream_(parent, parent.traits().of_lane()) {}

Lane::~Lane() {
  if (event_ != nullptr) cudaEventDestroy(event_);
  if (own_ != nullptr) cudaStreamDestroy(own_);
}

void Lane::overlap(const Stream::Job& bulk, const Stream::Job& urgent) {
  auto* const parents = static_cast<cudaStream_t>(parent_.launch_target().stream);
  const bool is_recorded = parent_.is_capturing();
  if (!is_recorded && own_ == nullptr) open(parents);
  auto* const used = is_recorded ? parents : own_;
  const auto join = [&] {
    parent_.pool().after_loan = nullptr;
    parent_.set_priority(0);
    order(used, parents);
  };
  Workspace::Frame frame(parent_.workspace());
  stream_.send_to(used, is_recorded ? 0 : stream_.traits().sms,
                  !is_recorded && parent_.can_keep_gpc_free());
  try {
    frame.keep_scratch_of([&] {
      order(parents, used);
      parent_.pool().after_loan = [&] { order(parents, used); };
      bulk(stream_);
      parent_.pool().after_loan = nullptr;
    });
    parent_.set_priority(is_recorded ? 0 : urgent_priority_);
    urgent(parent_);
  } catch (...) {
    join();
    throw;
  }
  join();
}

// Lower numbers come first. The two priorities stay as near to the caller's as they can.
void Lane::open(cudaStream_t parents) {
  int callers = 0;
  int greatest = 0;
  check(cudaStreamGetPriority(parents, &callers), "reading a stream's priority");
  check(cudaDeviceGetStreamPriorityRange(nullptr, &greatest), "reading a stream's priority");
  urgent_priority_ = larger(callers - 1, greatest);
  if (event_ == nullptr)
    check(cudaEventCreateWithFlags(&event_, cudaEventDisableTiming), "creating an event");
  check(cudaStreamCreateWithPriority(&own_, cudaStreamNonBlocking, urgent_priority_ + 1),
        "creating a stream");
}

void Lane::order(cudaStream_t earlier, cudaStream_t later) {
  if (earlier == later) return;
  check(cudaEventRecord(event_, earlier), "recording an event");
  check(cudaStreamWaitEvent(later, event_), "waiting for an event");
}

}  // namespace gabbro::cuda
