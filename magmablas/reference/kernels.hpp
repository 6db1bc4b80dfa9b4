#pragma once

#include <atomic>

#include "core/backend.hpp"
#include "reference/gemm.hpp"

namespace gabbro::reference {

// The primitives as plain loops. Another host back end overrides those that it can do faster.
template <class T>
class PlainKernels : public Kernels<T> {
 public:
  explicit PlainKernels(std::atomic<GemmPath>& last_path) : last_path_(last_path) {}

  void gemm(const Gemm<T>& problem) final {
    last_path_ = GemmPath::native;
    for (Index i = 0; i < problem.batch.count; ++i) multiply(problem.item(i));
  }

 private:
  virtual void multiply(const Gemm<T>& item) { plain_gemm(item); }

  std::atomic<GemmPath>& last_path_;
};

}  // namespace gabbro::reference
