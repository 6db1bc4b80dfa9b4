// The generic tester: checks and times any routine that has a description.
#pragma once

#include <vector>

#include "framework/program.hpp"
#include "framework/routine.hpp"

namespace gabbro::tester {

// In the order s, d, c, z.
std::vector<Tester> testers_of(const TesterFamily& family);

}  // namespace gabbro::tester
