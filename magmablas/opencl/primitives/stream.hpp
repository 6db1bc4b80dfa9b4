#pragma once

#include <atomic>

#include "opencl/primitives/primitives.hpp"
#include "opencl/runtime/command_queue.hpp"

namespace gabbro::opencl {

class OpenClStream final : public Stream {
 public:
  OpenClStream(Device& device, Context& context, bool is_default)
      : workspace_(device), queue_(context, is_default) {}

  CommandQueue& queue() { return queue_; }
  void report(GemmPath path) { last_path_ = path; }

  void synchronize() override { queue_.finish(); }
  void record(EventHandle event) override { queue_.record(*static_cast<Event*>(event)); }
  void wait(EventHandle event) override { queue_.wait(*static_cast<Event*>(event)); }
  void follow(Stream& other) override {
    Event event;
    other.record(&event);
    wait(&event);
  }
  void copy(const StridedCopy& copy) override { queue_.copy(copy); }
  void set_bytes(void* target, int value, std::size_t count) override {
    queue_.set_bytes(target, value, count);
  }
  Workspace& workspace() override { return workspace_; }

  bool convert(const AnyConversion& problem) override;
  void copy_integers(const IntegerCopy& problem) override;
  void set_pointers(const PointerRamp& problem) override;
  SizeFindings inspect(const SizeArrays& problem) override;

  void half_gemm(const HalfGemm<Half>& problem) override;
  void half_gemm(const HalfGemm<float>& problem) override;
  GemmReport last_gemm() override { return {.path = last_path_}; }

  void julia(const Julia<float>& problem) override;
  void julia(const Julia<double>& problem) override;

 private:
  KernelSet kernel_set() override { return {s_.get(), d_.get(), c_.get(), z_.get()}; }

  Workspace workspace_;
  CommandQueue queue_;
  std::atomic<GemmPath> last_path_ = GemmPath::none;
  std::unique_ptr<Kernels<float>> s_ = make_primitives<float>(*this);
  std::unique_ptr<Kernels<double>> d_ = make_primitives<double>(*this);
  std::unique_ptr<Kernels<ComplexFloat>> c_ = make_primitives<ComplexFloat>(*this);
  std::unique_ptr<Kernels<ComplexDouble>> z_ = make_primitives<ComplexDouble>(*this);
};

}  // namespace gabbro::opencl
