#pragma once

#include <string>

#include "framework/function.hpp"

namespace gabbro::tester {

bool has_host_blas();

// A routine of OpenBLAS or of its LAPACK, such as "zlacpy". It has no name if there is none.
Function host_function(const std::string& routine);

}  // namespace gabbro::tester
