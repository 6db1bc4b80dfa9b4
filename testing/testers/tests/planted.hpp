#pragma once

#include <algorithm>

#include "framework/routine_tester.hpp"

namespace gabbro::tester {

using Call = std::function<void(Arguments)>;
// Stands in for a function, given its arguments and the right one.
using Fault = std::function<void(Arguments, const Call&)>;

// A double-precision tester whose functions have the fault.
inline Tester planted(const std::vector<TesterFamily>& all, const std::string& stem,
                      const Fault& fault) {
  TesterFamily family = all.at(std::ranges::find(all, stem, &TesterFamily::stem) - all.begin());
  for (Routine& routine : family.routines) {
    const Function right = routine.functions[1];
    routine.functions = {};
    if (!right.call) continue;
    routine.functions[1] = {right.name, [=](void* queue, Arguments arguments) {
                              fault(arguments, [&](Arguments given) { right.call(queue, given); });
                            }};
  }
  return testers_of(family).at(0);
}

}  // namespace gabbro::tester
