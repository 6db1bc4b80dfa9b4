// The cuBLAS route of the magma_ names.
#pragma once

#include <cublas_v2.h>

#include "core/gemm.hpp"
#include "cuda/runtime/launch_target.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

template <class T>
bool vendor_accepts(const Gemm<T>& problem);

template <class T>
bool vendor_is_faster(const Gemm<T>& problem, const GpuTraits& gpu);

// Callers can reach the handle and change it, so this sets what it needs and puts it back.
template <class T>
void vendor_gemm(cublasHandle_t handle, LaunchTarget target, const Gemm<T>& problem);

}  // namespace gabbro::cuda
