#pragma once

#include <cuda_runtime_api.h>

namespace gabbro::cuda {

// Loads an empty kernel on the current device, to learn whether the build has code for it.
cudaError_t load_probe_kernel();

}  // namespace gabbro::cuda
