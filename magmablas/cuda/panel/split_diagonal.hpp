// Cholesky sums the updates of a diagonal entry apart from it, since a dominant entry would round
// each of them at its own size.
#pragma once

#include "core/scalar.hpp"

namespace gabbro::cuda {

// The entry is given + updates. Once those cancel most of it, as in a kernel matrix, they would do
// the same to the later ones. The two are then joined, which is exact.
template <class Real>
GABBRO_HOST_DEVICE void join_if_cancelled(Real& given, Real& updates) {
  const bool is_cancelled = 2 * updates < -given;
  updates += is_cancelled ? given : 0;
  given = is_cancelled ? 0 : given;
}

}  // namespace gabbro::cuda
