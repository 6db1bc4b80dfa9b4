// The testers that the generic driver runs: every routine of the BLAS layer but gemm.
#pragma once

#include <vector>

#include "framework/program.hpp"
#include "framework/routine.hpp"

namespace gabbro::tester {

std::vector<TesterFamily> level1_families();
std::vector<TesterFamily> level2_families();
std::vector<TesterFamily> level3_families();
std::vector<TesterFamily> batched_families();
std::vector<TesterFamily> auxiliary_families();
std::vector<TesterFamily> norm_families();
std::vector<TesterFamily> conversion_families();
std::vector<TesterFamily> print_families();

std::vector<TesterFamily> blas_families();
std::vector<Tester> blas_testers();

}  // namespace gabbro::tester
