#pragma once

#include <string>
#include <vector>

#include "framework/routine.hpp"
#include "framework/testbed.hpp"

namespace gabbro::tester {

// Gabbro's function for a problem, or a rival's.
struct Implementation {
  std::string name;  // "Gabbro", "cuBLAS", "cuSOLVER", "OpenBLAS"
  Function function;
  void* context;
  Place place;
  // Without batching, the function is called for each item in turn.
  Batching batching;
  Maxima maxima;
  std::function<const std::vector<Parameter>&(const Problem&)> parameters;
};

// "zgemm" gives "Zgemm", "ZgemmBatched" or "ZgemmStridedBatched".
std::string vendor_spelling(std::string routine, Batching batching);

// Gabbro's, then the rivals that the options ask for and that have the routine, the device's
// before the host's.
std::vector<Implementation> implementations_of(const Routine& routine, const Problem& problem,
                                               const Testbed& testbed);

}  // namespace gabbro::tester
