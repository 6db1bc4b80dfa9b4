#pragma once

#include "core/backend.hpp"

namespace gabbro::fractal {

// Enqueues a valid problem. Empty shapes are settled here for every back end.
template <class Real>
void julia(Stream& stream, const Julia<Real>& problem) {
  if (problem.m > 0 && problem.n > 0) stream.julia(problem);
}

}  // namespace gabbro::fractal
