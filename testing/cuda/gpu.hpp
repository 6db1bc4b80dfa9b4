#pragma once

#include "cuda/runtime/device.hpp"

namespace gabbro::rig {

// The first GPU. Call it only inside a KernelTest.
cuda::CudaDevice& gpu();

}  // namespace gabbro::rig
