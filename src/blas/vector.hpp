// Level 1. Empty vectors are settled here for every back end.
#pragma once

#include "core/backend.hpp"

namespace gabbro::blas {

template <class T>
void update(Stream& stream, const VectorUpdate<T>& problem) {
  if (problem.y.size > 0) stream.kernels<T>().update(problem);
}

// An empty vector has the value 0 and the position -1.
template <class T>
Reduced<T> reduce(Stream& stream, const Reduction<T>& problem) {
  if (problem.x.size == 0) return {T(0), -1};
  return stream.kernels<T>().reduce(problem);
}

}  // namespace gabbro::blas
