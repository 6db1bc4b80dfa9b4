// Level 1. Sums run in double precision.
#pragma once

#include <cmath>
#include <utility>

#include "core/vector.hpp"
#include "reference/sum_of_squares.hpp"

namespace gabbro::reference {

template <class T>
void plain_update(const VectorUpdate<T>& problem) {
  const VectorView<T> x = problem.x;
  const VectorView<T> y = problem.y;
  const T alpha = problem.alpha;
  const Rotation<T> h = problem.rotation;
  switch (problem.operation) {
    case VectorOperation::copy:
      for (Index i = 0; i < y.size; ++i) y[i] = x[i];
      break;
    case VectorOperation::swap:
      for (Index i = 0; i < y.size; ++i) std::swap(x[i], y[i]);
      break;
    case VectorOperation::scale:
      for (Index i = 0; i < y.size; ++i) y[i] = scaled(alpha, y[i]);
      break;
    case VectorOperation::axpy:
      for (Index i = 0; i < y.size; ++i) y[i] += scaled(alpha, x[i]);
      break;
    case VectorOperation::rotate:
      for (Index i = 0; i < y.size; ++i) {
        const T new_x = scaled(h.xx, x[i]) + scaled(h.xy, y[i]);
        y[i] = scaled(h.yx, x[i]) + scaled(h.yy, y[i]);
        x[i] = new_x;
      }
      break;
  }
}

template <class T>
RealOf<T> sum_of_parts(T x) {
  return std::abs(real_part(x)) + std::abs(imaginary_part(x));
}

template <class T>
T plain_dot(bool conjugate, VectorView<const T> x, VectorView<const T> y) {
  using Wide = WideOf<T>;
  return T(pairwise_sum<Wide>(0, x.size, [&](Wide& sum, Index i) {
    sum += Wide(conjugate_if(conjugate, x[i])) * Wide(y[i]);
  }));
}

template <class T>
RealOf<T> plain_absolute_sum(VectorView<const T> x) {
  const auto add = [&](double& sum, Index i) { sum += sum_of_parts(WideOf<T>(x[i])); };
  return static_cast<RealOf<T>>(pairwise_sum<double>(0, x.size, add));
}

template <class T>
RealOf<T> plain_two_norm(VectorView<const T> x) {
  return static_cast<RealOf<T>>(two_norm(x.size, [&](Index i) { return WideOf<T>(x[i]); }));
}

template <class T>
Index plain_extreme(bool largest, VectorView<const T> x) {
  Index position = 0;
  RealOf<T> record = sum_of_parts(x[0]);
  for (Index i = 0; i < x.size; ++i) {
    const RealOf<T> size = sum_of_parts(x[i]);
    if (std::isnan(size)) return i;
    if (largest ? size > record : size < record) {
      record = size;
      position = i;
    }
  }
  return position;
}

template <class T>
Reduced<T> plain_reduce(const Reduction<T>& problem) {
  switch (problem.kind) {
    case Reduce::dot:
    case Reduce::conjugated_dot:
      return {plain_dot(problem.kind == Reduce::conjugated_dot, problem.x, problem.y)};
    case Reduce::absolute_sum:
      return {T(plain_absolute_sum(problem.x))};
    case Reduce::norm:
      return {T(plain_two_norm(problem.x))};
    default:
      return {T(0), plain_extreme(problem.kind == Reduce::largest, problem.x)};
  }
}

}  // namespace gabbro::reference
