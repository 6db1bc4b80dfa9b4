// The way of every BLAS routine. A `checked_` function turns the caller's arguments into a problem,
// and the BLAS layer enqueues that.
#pragma once

#include "c_api/blas/submit.hpp"
#include "c_api/guard.hpp"
#include "c_api/scalars.hpp"
#include "check/arguments.hpp"

namespace gabbro {

template <class Problem>
concept LevelThree = requires(Problem problem) {
  problem.math;
};

template <class Problem>
concept HasProvider = requires(Problem problem) {
  problem.provider;
};

// Returns what the BLAS layer does. A check that looks at device memory takes the stream first.
template <class Problem, class... Parameters, class... Arguments>
auto perform(Queue& queue, Provider provider, Problem (*checked)(Parameters...),
             Arguments... arguments) {
  if constexpr (LevelThree<Problem>) queue.last_gemm_ran = false;
  Problem problem;
  if constexpr ((std::is_same_v<Parameters, Stream&> || ...)) {
    problem = checked(*queue.stream, inner(arguments)...);
  } else {
    problem = checked(inner(arguments)...);
  }
  if constexpr (HasProvider<Problem>) problem.provider = provider;
  if constexpr (LevelThree<Problem>) {
    problem.math = queue.math;
    queue.last_gemm_ran = submit(*queue.stream, problem);
  } else {
    return submit(*queue.stream, problem);
  }
}

// Returns the status.
template <class Check, class... Arguments>
magma_int_t run(const char* routine, magma_queue_t queue, Provider provider, Check checked,
                Arguments... arguments) {
  return guard(routine, queue, [&](Queue& q) { perform(q, provider, checked, arguments...); });
}

// For a routine that no vendor's library serves.
template <class Check, class... Arguments>
void run(const char* routine, magma_queue_t queue, Check* checked, Arguments... arguments) {
  run(routine, queue, Provider::own, checked, arguments...);
}

// `info` becomes the status, or 1 if the BLAS layer returns false.
template <class Check, class... Arguments>
void run_with_info(const char* routine, magma_queue_t queue, Parameter info_parameter,
                   magma_int_t* info, Check checked, Arguments... arguments) {
  bool succeeded = true;
  const magma_int_t status = guard(routine, queue, [&](Queue& q) {
    require_pointer(info_parameter, info);
    const auto call = [&] { return perform(q, Provider::own, checked, arguments...); };
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
    } else {
      succeeded = call();
    }
  });
  if (info != nullptr) *info = succeeded ? status : 1;
}

}  // namespace gabbro
