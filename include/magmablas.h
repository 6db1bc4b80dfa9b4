/// \file
/// BLAS on device memory. Each routine checks its arguments, enqueues its work and returns.
/// Errors are reported as gabbro.h describes. After a bad argument, the outputs are untouched. A
/// pointer may be null if the call would not use it.
#ifndef MAGMABLAS_H
#define MAGMABLAS_H

#include "magma_copy.h"
#include "magma_types.h"
#include "magmablas_auxiliary.h"
#include "magmablas_gemm.h"
#include "magmablas_level1.h"
#include "magmablas_level2.h"
#include "magmablas_level3.h"
#include "magmablas_precision.h"

#endif
