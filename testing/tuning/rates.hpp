#pragma once

#include <ostream>

namespace gabbro::tuning {

// Prints the first GPU's rates as a value of GABBRO_CUDA_RATES, and then how long each pass of an
// emulated product of this order takes.
void report_rates(int order, std::ostream& out);

}  // namespace gabbro::tuning
