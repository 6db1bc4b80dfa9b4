// A full-precision product on the FP16 or INT8 tensor cores, with the native kernel for every tile
// that the guard refuses.
#pragma once

#include "cuda/runtime/launch_target.hpp"
#include "cuda/select/emulation_plan.hpp"

namespace gabbro::cuda {

// `scratch` holds plan.scratch_bytes. `refused_work`, in device memory, gets the number of
// multiply-adds that went to the native kernel.
template <class T>
void launch_emulated_gemm(LaunchTarget target, const EmulationPlan& plan, const Gemm<T>& problem,
                          void* scratch, double* refused_work);

}  // namespace gabbro::cuda
