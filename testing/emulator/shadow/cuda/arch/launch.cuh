#pragma once

#include "cuda/arch/thread.cuh"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::arch {

template <class Kernel, class Arguments>
void launch(cuda::LaunchTarget /*target*/, int blocks, const Arguments& arguments) {
  emulator::run_grid({blocks, Kernel::kThreads, Kernel::kSharedBytes},
                     [&] { Kernel::run(arguments); });
}

}  // namespace gabbro::arch
