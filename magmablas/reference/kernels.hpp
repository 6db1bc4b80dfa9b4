#pragma once

#include "core/backend.hpp"
#include "reference/gemm.hpp"

namespace gabbro::reference {

// The primitives as plain loops. Another host back end overrides those that it can do faster.
template <class T>
class PlainKernels : public Kernels<T> {
 public:
  void gemm(const Gemm<T>& problem) override {
    for (Index i = 0; i < problem.batch.count; ++i) plain_gemm(problem.item(i));
  }
};

}  // namespace gabbro::reference
