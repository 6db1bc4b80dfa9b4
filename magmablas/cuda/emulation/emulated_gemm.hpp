// A full-precision product on the FP16 or INT8 tensor cores, with the native kernel for every tile
// that the guard refuses.
#pragma once

#include <functional>

#include "cuda/runtime/launch_target.hpp"
#include "cuda/select/emulation_plan.hpp"

namespace gabbro::cuda {

struct EmulationMeans {
  void* scratch;         // of plan.scratch_bytes
  double* refused_work;  // in device memory: gets the multiply-adds that went to the native kernel
  // Without one, or where it declines, the portable kernel gives the same bits more slowly.
  ByteMultiplier* vendor = nullptr;
  std::function<void(const char* pass)> after_launching = nullptr;  // for timing
};

template <class T>
void launch_emulated_gemm(LaunchTarget target, const EmulationPlan& plan, const Gemm<T>& problem,
                          const EmulationMeans& means);

}  // namespace gabbro::cuda
