// The cuBLAS route of the magma_ names.
#pragma once

#include <cublas_v2.h>

#include "core/half_gemm.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

template <class T>
bool vendor_accepts(const Gemm<T>& problem);

// Callers can reach the handle and change it, so this sets what it needs and puts it back.
template <class T>
void vendor_gemm(cublasHandle_t handle, LaunchTarget target, const Gemm<T>& problem);

template <class Result>
void vendor_gemm(cublasHandle_t handle, LaunchTarget target, const HalfGemm<Result>& problem);

}  // namespace gabbro::cuda
