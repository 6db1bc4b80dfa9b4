// The way of every exported routine. Nothing here is noexcept, because a program's xerbla_ may
// throw.
#pragma once

#include <functional>

#include "dropin/binding.hpp"
#include "dropin/call.hpp"
#include "dropin/entry.hpp"
#include "dropin/wide_integers.hpp"

namespace gabbro::dropin {

// Calls of at most this many flops need no decision and no count.
extern std::atomic<double> flops_passed_through;

// Null until the device has started, and in a forked child.
const Offloader* offloader_in_use();

// What can be done with the program's arguments.
struct Passed {
  std::function<void(void* routine)> forward;
  std::function<void(void* routine)> ask;  // the same call, as a query for its work arrays
  std::function<bool()> fit_in_int;        // only if its integers are wide
  std::array<int, 3> positions_of_lengths;
};

template <class Argument>
Argument as_in_query(Argument argument) {
  return argument;
}
inline const Length* as_in_query(const Length* /*length*/) {
  alignas(std::int64_t) static constexpr Length kOfEitherWidth[] = {{-1}, {-1}};
  return kOfEitherWidth;
}

template <class... Arguments>
consteval std::array<int, 3> positions_of_lengths() {
  std::array<int, 3> positions{};
  std::size_t count = 0;
  int position = 0;
  for (const bool is_length : {std::is_same_v<Arguments, const Length*>...}) {
    ++position;
    if (is_length) positions[count++] = position;
  }
  return positions;
}

void decide_and_serve(Entry& entry, const Call& call, std::uintptr_t caller, const Passed& passed);

// A Fortran routine takes the length of each string after its arguments.
template <std::size_t kLengths, class... Arguments>
[[gnu::always_inline]] inline void forward_to(void* routine, Arguments... arguments) {
  if constexpr (kLengths > 0) {
    forward_to<kLengths - 1>(routine, arguments..., std::size_t{1});
  } else {
    reinterpret_cast<void (*)(Arguments...)>(routine)(arguments...);
  }
}

// One copy serves every type and spelling of a routine. Its description is inlined, so that a small
// call costs a few multiplications, and never builds its Call.
template <class Description, class... Arguments>
[[gnu::noinline]] void serve(Entry& entry, std::uintptr_t caller, char type,
                             Arguments... arguments) {
  constexpr std::size_t kStrings = (std::size_t{std::is_same_v<Arguments, const char*>} + ...);
  const Provided* own = entry.known_routine(caller);
  if (own != nullptr && own->routine != nullptr &&
      Description::of(type, arguments...).flops() <=
          flops_passed_through.load(std::memory_order_relaxed)) {
    return forward_to<kStrings>(own->routine, arguments...);
  }
  const auto forward = [=](void* routine) { forward_to<kStrings>(routine, arguments...); };
  const auto ask = [=](void* routine) { forward_to<kStrings>(routine, as_in_query(arguments)...); };
  const auto fit_in_int = [=] { return (fits_in_int(arguments) && ...); };
  decide_and_serve(entry, Description::of(type, arguments...), caller,
                   {std::cref(forward), std::cref(ask), std::cref(fit_in_int),
                    positions_of_lengths<Arguments...>()});
}

}  // namespace gabbro::dropin

// One exported routine: its parameters, and then their names.
#define GABBRO_SERVED(name, letter, Description, parameters, ...)                                 \
  extern "C" [[gnu::visibility("default")]] void name parameters {                                \
    static constinit Entry entry(#name);                                                          \
    serve<Description>(entry, take_caller(__builtin_return_address(0)), #letter[0], __VA_ARGS__); \
  }
