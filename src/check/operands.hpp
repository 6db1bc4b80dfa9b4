// Checks of matrices and vectors, whether one or a batch.
#pragma once

#include "check/arguments.hpp"
#include "core/vector.hpp"

namespace gabbro {

// The parameter that holds an operand's address or addresses. Its leading dimension or increment
// comes next.
struct OperandParameter {
  int position;
  const char* name;
  const char* ld_name;

  Parameter address() const { return {position, name}; }
  Parameter ld() const { return {position + 1, ld_name}; }
};

// Those of a routine that computes c = alpha a b + beta c.
struct ProductParameters {
  OperandParameter a;
  OperandParameter b;
  OperandParameter c;
  int count_position = 0;  // of a batched routine
};

// For a matrix that is used unless it is empty.
template <class T>
MatrixView<T> checked_matrix(const OperandParameter& parameter, T* data, Index rows, Index cols,
                             Index ld) {
  require_leading_dimension(parameter.ld(), ld, rows);
  if (rows > 0 && cols > 0) require_pointer(parameter.address(), data);
  return {data, rows, cols, ld};
}

inline void require_count(int position, Index count) {
  require_at_least({position, "batchCount"}, count, 0);
}

template <class T>
void require_operand(const OperandParameter& parameter, const Operand<T>& operand) {
  if (operand.pointers == nullptr) require_pointer(parameter.address(), operand.data);
}

// For a result that is not empty. What the product will not use may be null.
template <class Scalar, class Factor, class Result>
void require_product_operands(const ProductParameters& parameters, Index depth, Scalar alpha,
                              const Operand<Factor>& a, const Operand<Factor>& b, Scalar beta,
                              const Operand<Result>& c) {
  const bool multiplies = depth > 0 && alpha != Scalar(0);
  if (multiplies) require_operand(parameters.a, a);
  if (multiplies) require_operand(parameters.b, b);
  if (multiplies || beta != Scalar(1)) require_operand(parameters.c, c);
}

// For results that are not empty.
inline void require_result_stride(Parameter parameter, Index stride, Index count) {
  if (stride == 0 && count > 1) refuse(parameter, stride, "the items cannot share one result");
}

template <class T>
Operand<T> array_operand(T* const* pointers, Index ld) {
  return {.ld = ld, .pointers = pointers};
}

// A null pointer, which the routine will not use, stays null.
template <class T>
VectorView<T> blas_vector(T* lowest, Index size, Index increment) {
  if (lowest == nullptr) return {nullptr, size, increment};
  return VectorView<T>::from_blas(lowest, size, increment);
}

}  // namespace gabbro
