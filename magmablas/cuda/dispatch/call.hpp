#pragma once

#include <new>

#include "cuda/runtime/launcher.hpp"
#include "cuda/runtime/stream.hpp"

namespace gabbro::cuda {

// One call of our kernels on a stream. Its device is current, and other threads keep off the
// stream's scratch, until the call ends.
class Call final : public Launcher {
 public:
  explicit Call(CudaStream& stream)
      : Launcher(stream.launch_target()),
        stream_(stream),
        scope_(target.device),
        frame_(stream.workspace()) {}

  // What enqueue(address) has the device write there. It starts as zeros.
  template <class Result, class Enqueue>
  Result result_of(Enqueue enqueue) {
    static_assert(sizeof(Result) <= CudaStream::kMailboxBytes);
    auto* mailbox = new (stream_.mailbox()) Result{};
    enqueue(mailbox);
    stream_.synchronize();
    return *mailbox;
  }

 private:
  void* try_take_bytes(std::size_t bytes) override {
    return stream_.try_take_scratch(frame_, bytes);
  }

  CudaStream& stream_;
  DeviceScope scope_;
  Workspace::Frame frame_;
};

template <class Problem>
void run_own(CudaStream& stream, const Problem& problem) {
  Call call(stream);
  launch(call, problem);
}

template <class Result, class Problem>
Result answer(CudaStream& stream, const Problem& problem) {
  Call call(stream);
  return call.result_of<Result>([&](Result* result) { launch(call, problem, result); });
}

}  // namespace gabbro::cuda
