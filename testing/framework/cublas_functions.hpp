// The routines of cuBLAS by name. Part of the cuBLAS module.
#pragma once

#include <cublas_v2.h>

#include <string>

#include "framework/cuda_dialect.hpp"
#include "framework/function.hpp"

namespace gabbro::tester {

// Throws a failure.
void require(cublasStatus_t status);

// As VendorBlas::function().
Function find_cublas_function(const std::string& name);

}  // namespace gabbro::tester
