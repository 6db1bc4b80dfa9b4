// A kernel test switches fibers millions of times, and swapcontext makes a system call for each.
// So a context only gives a fiber its stack, and later switches are plain jumps. This file is
// compiled without AddressSanitizer, which would take such a jump for a thrown exception.
#include "emulator/fiber.hpp"

#include <ucontext.h>

namespace gabbro::emulator {
namespace {

Fiber* entering = nullptr;

// The builtin may not share a function with its setjmp.
[[gnu::noinline]] void jump_to(void** buffer) { __builtin_longjmp(buffer, 1); }

}  // namespace

Fiber::Fiber() : stack_(std::make_unique_for_overwrite<std::byte[]>(kStackBytes)) {}

void Fiber::start(const std::function<void()>& body) { body_ = &body; }

void Fiber::run_bodies() {
  Fiber& fiber = *entering;
  for (;;) {
    (*fiber.body_)();
    fiber.body_ = nullptr;
    fiber.yield();
  }
}

void Fiber::resume() {
  if (__builtin_setjmp(outside_) != 0) return;
  if (entered_) jump_to(inside_);

  entered_ = true;
  entering = this;
  ucontext_t context{};
  getcontext(&context);
  context.uc_stack.ss_sp = stack_.get();
  context.uc_stack.ss_size = kStackBytes;
  makecontext(&context, run_bodies, 0);
  setcontext(&context);
}

void Fiber::yield() {
  if (__builtin_setjmp(inside_) == 0) jump_to(outside_);
}

}  // namespace gabbro::emulator
