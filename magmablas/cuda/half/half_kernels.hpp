// Launches the kernels of hgemm.
#pragma once

#include "core/half_gemm.hpp"
#include "cuda/engine/float_output.hpp"
#include "cuda/engine/schedule.hpp"
#include "cuda/half/tensor_map.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

template <class Result>
struct HalfProduct {
  TensorMap a;
  TensorMap b;
  Schedule schedule;
  FloatOutput<Result> output;
};

template <class Result>
void launch_half_product(LaunchTarget target, bool a_along_k, bool b_along_k,
                         const HalfProduct<Result>& product);

// Takes any problem on any device.
template <class Result>
void launch_simt_half_gemm(LaunchTarget target, const HalfGemm<Result>& problem);

}  // namespace gabbro::cuda
