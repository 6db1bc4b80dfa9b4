// Solves for batches of small matrices.
#pragma once

#include "core/factorization.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

inline constexpr int kSmallSolveOrder = 64;
inline constexpr int kSmallInverseOrder = 32;

// In one launch. They return false, having launched nothing, for a plain problem, a product, or a
// shape that does not suit them.
template <class T>
bool try_small_solve(LaunchTarget target, const Triangular<T>& problem);
template <class T>
bool try_small_solve(LaunchTarget target, const FactoredSolve<T>& problem);

template <class T>
bool try_small_inverse(LaunchTarget target, const Inversion<T>& problem);

// The info and an identity, of any order.
template <class T>
void launch_inverse_start(LaunchTarget target, const Inversion<T>& problem);

}  // namespace gabbro::cuda
