#pragma once

#include "core/julia.hpp"

namespace gabbro::reference {

template <class Real>
void plain_julia(const Julia<Real>& problem) {
  for (Index j = 0; j < problem.n; ++j) {
    for (Index i = 0; i < problem.m; ++i) {
      julia::store(problem, i, j, julia::finish(julia::start(problem, i, j), problem.max_count));
    }
  }
}

}  // namespace gabbro::reference
