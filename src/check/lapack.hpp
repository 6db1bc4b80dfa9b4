// Checks of the arguments of factorizations and solvers.
#pragma once

#include <optional>
#include <span>

#include "check/operands.hpp"

namespace gabbro {

// Takes a routine's arguments in order. A null array is reported last, by require_arrays(), so that
// any other mistake gets the position that LAPACK gives it.
class LapackCheck {
 public:
  // `count` is that of the batch, which the caller checks in its turn.
  explicit LapackCheck(Index count = 1) : has_items_(count > 0) {}

  // For parameters that follow one another.
  static void sizes(int first_position, std::initializer_list<std::pair<const char*, Index>> sizes);

  void array(Parameter parameter, const void* data, bool is_used = true);

  template <class T>
  MatrixView<T> matrix(const OperandParameter& parameter, T* data, Index rows, Index cols,
                       Index ld) {
    shape(parameter, data, rows, cols, ld);
    return {data, rows, cols, ld};
  }

  template <class T>
  Operand<T> items(const OperandParameter& parameter, T* const* pointers, Index rows, Index cols,
                   Index ld) {
    shape(parameter, pointers, rows, cols, ld);
    return array_operand(pointers, ld);
  }

  void require_arrays() const;

 private:
  void shape(const OperandParameter& parameter, const void* data, Index rows, Index cols, Index ld);

  bool has_items_;
  std::optional<Parameter> first_null_;
};

// Each must be a row of a matrix with as many rows as there are pivots.
void require_pivots(Parameter parameter, std::span<const int> pivots);

// `limit_name` is the parameter that holds the limit.
void require_at_most(Parameter parameter, Index value, const char* limit_name, Index limit);

}  // namespace gabbro
