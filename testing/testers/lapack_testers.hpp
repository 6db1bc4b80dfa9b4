// The testers of the factorizations, and of what is built on them.
#pragma once

#include <vector>

#include "framework/program.hpp"
#include "framework/routine.hpp"

namespace gabbro::tester {

std::vector<TesterFamily> lu_families();
std::vector<TesterFamily> cholesky_families();
std::vector<TesterFamily> qr_families();

std::vector<TesterFamily> lapack_families();
std::vector<Tester> lapack_testers();

}  // namespace gabbro::tester
