// Sends each product to the kernel that suits it. The stream's device must be current.
#pragma once

#include "core/half_gemm.hpp"

namespace gabbro::cuda {

class CudaStream;

template <class T>
GemmPath route(CudaStream& stream, const Gemm<T>& problem);

template <class Result>
GemmPath route(CudaStream& stream, const HalfGemm<Result>& problem);

}  // namespace gabbro::cuda
