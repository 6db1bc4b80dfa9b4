// The problems of level 1. As in the reference BLAS, no size or increment is an error: a call that
// has nothing to do gets empty vectors.
#pragma once

#include "check/operands.hpp"

namespace gabbro {

template <class T>
VectorView<T> checked_vector(Parameter parameter, T* lowest, Index size, Index increment) {
  if (size <= 0) return {};
  require_pointer(parameter, lowest);
  return blas_vector(lowest, size, increment);
}

// Of the routines on one vector, only nrm2 takes an increment that is not positive.
template <class T>
Reduction<T> checked_measure(Reduce kind, Index n, const T* x, Index incx) {
  const bool is_empty = incx <= 0 && kind != Reduce::norm;
  return {kind, checked_vector({2, "dx"}, x, is_empty ? 0 : n, incx), {}};
}

template <class T>
Reduction<T> checked_dot(Reduce kind, Index n, const T* x, Index incx, const T* y, Index incy) {
  return {kind, checked_vector({2, "dx"}, x, n, incx), checked_vector({4, "dy"}, y, n, incy)};
}

template <class T>
VectorUpdate<T> checked_update(VectorOperation operation, int x_position, Index n, const T* x,
                               Index incx, T* y, Index incy) {
  return {operation, checked_vector({x_position, "dx"}, const_cast<T*>(x), n, incx),
          checked_vector({x_position + 2, "dy"}, y, n, incy)};
}

template <class T>
VectorUpdate<T> checked_copy(Index n, const T* x, Index incx, T* y, Index incy) {
  return checked_update(VectorOperation::copy, 2, n, x, incx, y, incy);
}

template <class T>
VectorUpdate<T> checked_swap(Index n, T* x, Index incx, T* y, Index incy) {
  return checked_update(VectorOperation::swap, 2, n, x, incx, y, incy);
}

template <class T>
VectorUpdate<T> checked_axpy(Index n, T alpha, const T* x, Index incx, T* y, Index incy) {
  auto problem = checked_update(VectorOperation::axpy, 3, alpha == T(0) ? 0 : n, x, incx, y, incy);
  problem.alpha = alpha;
  return problem;
}

template <class T>
VectorUpdate<T> checked_scal(Index n, T alpha, T* x, Index incx) {
  const bool is_idle = incx <= 0 || alpha == T(1);
  return {VectorOperation::scale, {}, checked_vector({3, "dx"}, x, is_idle ? 0 : n, incx), alpha};
}

template <class T>
VectorUpdate<T> checked_rot(Index n, T* x, Index incx, T* y, Index incy, RealOf<T> c, T s) {
  auto problem = checked_update(VectorOperation::rotate, 2, n, x, incx, y, incy);
  problem.rotation = {T(c), s, -conjugate_if(true, s), T(c)};
  return problem;
}

template <class Real>
VectorUpdate<Real> checked_rotm(Index n, Real* x, Index incx, Real* y, Index incy,
                                const Real* param) {
  if (n <= 0) return {};
  require_pointer({6, "param"}, param);
  const Real flag = param[0];
  if (flag == -2) return {};
  auto problem = checked_update(VectorOperation::rotate, 2, n, x, incx, y, incy);
  if (flag < 0) {
    problem.rotation = {param[1], param[3], param[2], param[4]};
  } else if (flag == 0) {
    problem.rotation = {1, param[3], param[2], 1};
  } else {
    problem.rotation = {param[1], 1, -1, param[4]};
  }
  return problem;
}

}  // namespace gabbro
