#pragma once

#include "core/half_gemm.hpp"

namespace gabbro::cpu {

// Widens blocks of A and B for OpenBLAS, in at most 8 MiB of host memory.
template <class Result>
void blocked_half_gemm(const HalfGemm<Result>& problem);

}  // namespace gabbro::cpu
