#pragma once

#include <algorithm>
#include <stdexcept>

#include "cuda/arch/thread.cuh"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::arch {

template <class Kernel>
void require_room(cuda::LaunchTarget target) {
  if (!target.has_room_for<Kernel>()) throw std::logic_error("too much shared memory");
}

template <class Kernel, class Arguments>
void launch(cuda::LaunchTarget target, int blocks, const Arguments& arguments) {
  require_room<Kernel>(target);
  // Few blocks, so that each has several tiles.
  constexpr bool kPersistent = requires { Kernel::kPersistentCluster; };
  if (kPersistent) blocks = std::min(blocks, 2);
  emulator::run_grid({blocks, Kernel::kThreads, Kernel::kSharedBytes},
                     [&] { Kernel::run(arguments); });
}

template <class Kernel, class Arguments>
void launch_narrow(cuda::LaunchTarget target, int blocks, int threads, const Arguments& arguments) {
  require_room<Kernel>(target);
  if (threads > Kernel::kThreads) throw std::logic_error("too many threads");
  emulator::run_grid({blocks, threads, Kernel::kSharedBytes}, [&] { Kernel::run(arguments); });
}

template <class Kernel, class Arguments>
void launch_peers(cuda::LaunchTarget target, int blocks, int peers, const Arguments& arguments) {
  require_room<Kernel>(target);
  emulator::run_grid({blocks, Kernel::kThreads, Kernel::kSharedBytes, peers},
                     [&] { Kernel::run(arguments); });
}

template <class Kernel, class Arguments>
void launch_cooperative(cuda::LaunchTarget target, int blocks, const Arguments& arguments) {
  launch_peers<Kernel>(target, blocks, blocks, arguments);
}

}  // namespace gabbro::arch
