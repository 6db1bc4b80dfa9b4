// Runs, checks and times a Procedure.
#pragma once

#include <vector>

#include "framework/testbed.hpp"
#include "framework/workload.hpp"

namespace gabbro::tester {

// Where Gabbro works, and then each rival that will run.
std::vector<Place> procedure_places(const Routine& routine, const Problem& problem,
                                    Testbed& testbed);

// "cuBLAS" or "cuSOLVER".
std::string procedure_vendor(const Routine& routine, const Problem& problem, Testbed& testbed);

// In the same order as the places.
std::vector<Outcome> measure_procedure(const Routine& routine, const Workload& workload,
                                       Testbed& testbed);

}  // namespace gabbro::tester
