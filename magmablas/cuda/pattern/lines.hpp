// The rows or the columns of a matrix, or of one of its triangles.
#pragma once

#include "core/vector.hpp"
#include "cuda/pattern/fold_plan.hpp"

namespace gabbro::cuda {

// The positions that each line has, if the lines are taken as the rows of a matrix.
struct LineMask {
  Region region = Region::full;
  bool strict = false;  // whether a triangle leaves out the diagonal

  GABBRO_HOST_DEVICE unsigned begin(unsigned line) const {
    return region == Region::upper ? line + (strict ? 1 : 0) : 0;
  }
  GABBRO_HOST_DEVICE unsigned end(unsigned line, Index length) const {
    return region == Region::lower ? line + (strict ? 0 : 1) : static_cast<unsigned>(length);
  }
};

template <class T>
struct Lines {
  const T* data;
  Index count;
  Index length;
  Index line_step;
  Index step;
  LineMask mask;

  GABBRO_HOST_DEVICE static Lines rows_of(MatrixView<const T> a, LineMask stored = {}) {
    return {a.data, a.rows, a.cols, 1, a.ld, stored};
  }
  GABBRO_HOST_DEVICE static Lines columns_of(MatrixView<const T> a, LineMask stored = {}) {
    return {a.data, a.cols, a.rows, a.ld, 1, {transposed(stored.region), stored.strict}};
  }
  static Lines one(VectorView<const T> x) { return {x.data, 1, x.size, 0, x.step, {}}; }

  FoldShape shape() const { return {count, length, step == 1 || count == 1}; }
};

}  // namespace gabbro::cuda
