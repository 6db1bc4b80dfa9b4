// A small matrix times very many short vectors, at the speed of memory.
#pragma once

#include "core/gemm.hpp"
#include "core/triangular.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

inline constexpr Index kSlimSide = 32;
inline constexpr Index kSlimOrder = 64;

// Both return false for data that is aligned only to its real type, and on a GPU with too
// little shared memory.

// On all of C, for a plain product or a real batch of one size. k is from 1 to kSlimSide, and so is
// m or n.
template <class T>
bool try_slim_product(LaunchTarget target, const Gemm<T>& problem);

// A plain product or solve, of an order up to kSlimOrder.
template <class T>
bool try_slim_product(LaunchTarget target, const Triangular<T>& problem);

}  // namespace gabbro::cuda
