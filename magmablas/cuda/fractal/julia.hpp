#pragma once

#include "core/julia.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

template <class Real>
void launch_julia(LaunchTarget target, const Julia<Real>& problem);

}  // namespace gabbro::cuda
