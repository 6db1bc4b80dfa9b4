// The checks of gecon and pocon.
#pragma once

#include "check/lapack/staging.hpp"
#include "lapack/condition.hpp"

namespace gabbro::check {

// The region is full for gecon. `rcond` is in host memory, and the form must be one that waits.
template <class T>
void estimate_condition(Staging& staging, Region region, bool in_one_norm, Size n,
                        const Array<const T>& a, Argument<RealOf<T>> anorm,
                        const Array<RealOf<T>>& rcond) {
  require_sizes(n);
  const auto factors = staging.matrix(a, n, n, region);
  if (anorm.value < 0) throw BadArgument(anorm, "must not be negative");
  staging.run(lapack::estimate_condition<T>, region, in_one_norm, factors, anorm.value,
              staging.as_given(rcond));
}

}  // namespace gabbro::check
