// The kernels by which iterative refinement decides on the device.
#pragma once

#include "core/refinement.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const ResidualTest<T>& problem);

template <class T>
void launch(Launcher& launcher, const ConditionalCopy<T>& problem);

}  // namespace gabbro::cuda
