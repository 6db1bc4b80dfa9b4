#pragma once

#include <algorithm>

#include "cuda/arch/thread.cuh"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::arch {

template <class Kernel, class Arguments>
void launch(cuda::LaunchTarget /*target*/, int blocks, const Arguments& arguments) {
  // Few blocks, so that each has several tiles.
  if constexpr (requires { Kernel::kPersistentCluster; }) blocks = std::min(blocks, 2);
  emulator::run_grid({blocks, Kernel::kThreads, Kernel::kSharedBytes},
                     [&] { Kernel::run(arguments); });
}

}  // namespace gabbro::arch
