#pragma once

#include <cstddef>

#include "core/scalar.hpp"
#include "cuda/runtime/launch_target.hpp"

namespace gabbro::cuda {

// What one call's kernels are launched on, and where their scratch comes from.
class Launcher {
 public:
  explicit Launcher(LaunchTarget where) : target(where) {}
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;

  // Lasts until the call's kernels are done. Null without room.
  template <class T>
  T* try_take(Index count) {
    return static_cast<T*>(try_take_bytes(static_cast<std::size_t>(count) * sizeof(T)));
  }

  const LaunchTarget target;

 protected:
  ~Launcher() = default;

 private:
  virtual void* try_take_bytes(std::size_t bytes) = 0;
};

}  // namespace gabbro::cuda
