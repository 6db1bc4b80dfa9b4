#pragma once

#include "core/operand.hpp"

namespace gabbro::cuda {

// Where single-precision sums go: c = alpha sum + beta c.
template <class Result>
struct FloatOutput {
  MatrixView<Result> c;
  float alpha;
  float beta;
  // For scaled operands, the powers of two that undo the scaling. They cover whole tiles.
  const float* row_units = nullptr;
  const float* col_units = nullptr;
  Region region = Region::full;

  // `old` must be zero when beta is.
  GABBRO_HOST_DEVICE Result updated(float sum, Result old) const {
    return static_cast<Result>(alpha * sum + beta * static_cast<float>(old));
  }
};

}  // namespace gabbro::cuda
