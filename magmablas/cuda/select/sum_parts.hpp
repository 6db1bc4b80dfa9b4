// The parts in which the native kernels take a factorization's long sums. C is updated after each,
// so that roundings are of the size of what is left.
#pragma once

#include "core/gemm.hpp"

namespace gabbro::cuda {

inline constexpr Index kShortSum = 512;

// Calls body(part, first) for each part, which starts at that value of k. With `has_wide_sums`
// single precision sums in double, which is accurate enough at any length.
template <class T, class Body>
void for_each_part_of_sum(const Gemm<T>& problem, bool has_wide_sums, Body body) {
  if ((has_wide_sums && sizeof(RealOf<T>) < sizeof(double)) || problem.k <= kShortSum ||
      !(problem.short_sums || problem.fading_terms)) {
    return body(problem, 0);
  }
  for (Index first = 0; first < problem.k;) {
    const Gemm<T> part =
        problem.part_of_k(first, problem.short_sums ? kShortSum : larger(kShortSum, first));
    body(part, first);
    first += part.k;
  }
}

}  // namespace gabbro::cuda
