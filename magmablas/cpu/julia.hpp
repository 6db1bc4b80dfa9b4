#pragma once

#include "core/julia.hpp"

namespace gabbro::cpu {

// Runs on up to `threads` threads, the caller's included, with vector instructions if the processor
// has fused ones.
template <class Real>
void threaded_julia(const Julia<Real>& problem, int threads);

}  // namespace gabbro::cpu
