#pragma once

#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

// Whether a magma_ name that is not emulated should call cuBLAS rather than run `native`.
template <class T>
bool vendor_may_be_faster(const Gemm<T>& /*problem*/, const GpuTraits& gpu,
                          const NativePlan& /*native*/) {
  return !gpu.is_tuned();
}

}  // namespace gabbro::cuda
