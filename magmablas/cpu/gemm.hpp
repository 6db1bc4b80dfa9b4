#pragma once

#include "core/gemm.hpp"

namespace gabbro::cpu {

// Computes a plain product with OpenBLAS. Returns false, having done nothing, for one that
// OpenBLAS cannot take or might get wrong.
template <class T>
bool try_gemm(const Gemm<T>& problem);

}  // namespace gabbro::cpu
