// Applies and forms the Q of a QR, in blocks of reflectors. Only the entries below the diagonal of
// the factored matrix are read, so its diagonal blocks may have moved to dT.
#pragma once

#include "lapack/reflectors.hpp"
#include "lapack/steps.hpp"

namespace gabbro::lapack {

// Q has the order `order` and `count` reflectors, and acts on `vectors` columns or rows.
struct ShapeOfQ {
  Index order = 0;
  Index count = 0;
  Index vectors = 0;

  // Forming a block takes as much work as applying it to as many vectors as it is wide.
  Index best_width(Index narrowest) const {
    Index width = narrowest;
    while (width < 1024 && 16 * width <= smaller(count, vectors)) width *= 2;
    return larger<Index>(1, smaller(width, count));
  }

  static Index padded(Index rows) { return round_up<Index>(rows, 32); }
  Index scratch_elements(Index width) const {
    return (padded(order) + padded(width) + 2 * vectors) * width;
  }
};

template <class T>
class Orthogonal {
 public:
  // `scratch` has the shape's elements for blocks of `width` reflectors.
  Orthogonal(Steps<T> steps, MatrixView<const T> factored, const T* tau, T* scratch, Index width)
      : steps_(steps),
        reflectors_(steps.stream, steps.math),
        factored_(factored),
        tau_(tau),
        v_{scratch, factored.rows, width, ShapeOfQ::padded(factored.rows)},
        t_{&v_(0, v_.cols), v_.cols, v_.cols, ShapeOfQ::padded(v_.cols)},
        work_(&t_(0, t_.cols)) {}

  // C = Q C or C Q, with Q' if `flipped`.
  void apply(bool on_left, bool flipped, MatrixView<T> c) const {
    if (blas::is_empty(c)) return;
    for (Index step = 0; step < blocks(); ++step) {
      const Index first = v_.cols * (on_left == flipped ? step : blocks() - 1 - step);
      const MatrixView<T> part = on_left ? c.block(first, 0, c.rows - first, c.cols)
                                         : c.block(0, first, c.rows, c.cols - first);
      reflectors_.apply(block_at(first), on_left, flipped, part, work_);
    }
  }

  // The first columns of Q. `q` may start with the factored matrix itself.
  void form(MatrixView<T> q) const {
    if (blas::is_empty(q)) return;
    set_unit_columns(q, factored_.cols, q.cols - factored_.cols);
    for (Index first = v_.cols * (blocks() - 1); first >= 0; first -= v_.cols) {
      const BlockReflector<T> block = block_at(first);
      set_unit_columns(q, first, block.v.cols);
      reflectors_.apply(block, kOnLeft, false,
                        q.block(first, first, q.rows - first, q.cols - first), work_);
    }
  }

 private:
  Index blocks() const { return ceil_div(factored_.cols, v_.cols); }

  BlockReflector<T> block_at(Index first) const {
    const Index rows = factored_.rows - first;
    const Index width = smaller(v_.cols, factored_.cols - first);
    const BlockReflector<T> block{v_.block(0, 0, rows, width), t_.block(0, 0, width, width)};
    reflectors_.form(block, factored_.block(first, first, rows, width), tau_ + first);
    return block;
  }

  void set_unit_columns(MatrixView<T> q, Index first, Index width) const {
    steps_.set_zero(q.block(0, first, first, width));
    steps_.set_identity(q.block(first, first, q.rows - first, width));
  }

  Steps<T> steps_;
  Reflectors<T> reflectors_;
  MatrixView<const T> factored_;
  const T* tau_;
  MatrixView<T> v_;
  MatrixView<T> t_;
  T* work_;
};

}  // namespace gabbro::lapack
