#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace gabbro::emulator {

// A function with a stack of its own, which runs until it yields.
class Fiber {
 public:
  Fiber();

  // The fiber must be new or finished.
  void start(const std::function<void()>& body);
  void resume();
  void yield();
  bool finished() const { return body_ == nullptr; }

 private:
  static constexpr std::size_t kStackBytes = std::size_t{256} * 1024;
  using JumpBuffer = void* [5];

  static void run_bodies();

  std::unique_ptr<std::byte[]> stack_;
  const std::function<void()>* body_ = nullptr;
  bool entered_ = false;
  JumpBuffer inside_{};
  JumpBuffer outside_{};
};

}  // namespace gabbro::emulator
