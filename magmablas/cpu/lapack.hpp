// The routines of LAPACK that the back end uses. They are weak, and so null if OpenBLAS was built
// without LAPACK.
#pragma once

#include <cstddef>

#include "cpu/openblas.hpp"

namespace gabbro::cpu {

using LapackGetrf = void(const blasint* m, const blasint* n, void* a, const blasint* lda,
                         blasint* pivots, blasint* info);
using LapackPotrf = void(const char* uplo, const blasint* n, void* a, const blasint* lda,
                         blasint* info, std::size_t uplo_length);
using LapackGeqrf = void(const blasint* m, const blasint* n, void* a, const blasint* lda, void* tau,
                         void* work, const blasint* lwork, blasint* info);

// NOLINTBEGIN(readability-identifier-naming)
#pragma GCC visibility push(default)
extern "C" {
[[gnu::weak]] LapackGetrf sgetrf_, dgetrf_, cgetrf_, zgetrf_;
[[gnu::weak]] LapackPotrf spotrf_, dpotrf_, cpotrf_, zpotrf_;
[[gnu::weak]] LapackGeqrf sgeqrf_, dgeqrf_, cgeqrf_, zgeqrf_;
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming)

}  // namespace gabbro::cpu
