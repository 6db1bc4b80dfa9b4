#pragma once

#include <string>
#include <vector>

#include "framework/routine.hpp"
#include "framework/testbed.hpp"

namespace gabbro::tester {

// Gabbro's function for a problem, or a rival's.
struct Implementation {
  std::string name;  // "Gabbro", "cuBLAS", "OpenBLAS"
  Function function;
  void* context;
  Place place;
  // Without batching, the function is called for each item in turn.
  Batching batching;
  Maxima maxima;
  const std::vector<Parameter>& (*parameters)(const Problem&);
};

// Gabbro's, then the rivals that the options ask for and that have the routine, the device's
// before the host's.
std::vector<Implementation> implementations_of(const Routine& routine, const Problem& problem,
                                               const Testbed& testbed);

}  // namespace gabbro::tester
