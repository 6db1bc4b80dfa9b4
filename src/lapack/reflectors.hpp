// Forms and applies products of Householder reflectors. No matrix here is empty.
#pragma once

#include "lapack/halving.hpp"

namespace gabbro::lapack {

template <class T>
class Reflectors {
 public:
  static constexpr Op kFlipped{.transpose = true, .conjugate = kIsComplex<T>};

  Reflectors(Stream& stream, MathMode math) : stream_(stream), math_(math) {}

  // From the columns of a factored matrix, each from its diagonal down, and their tau.
  void form(const BlockReflector<T>& block, MatrixView<const T> factored, const T* tau) const {
    Kernels<T>& kernels = stream_.kernels<T>();
    kernels.combine({Region::lower, {T(1), {}, factored}, {}, block.v});
    kernels.fill({Region::upper, T(0), T(1), block.v.block(0, 0, block.v.cols, block.v.cols)});
    kernels.fill({Region::lower, T(0), T(0), block.t});
    multiply(T(1), kFlipped, block.v, {}, block.v, T(0), block.t, Region::upper);
    complete_triangle(block.t, tau);
  }

  // Fills in T for all of V, given those of its first `leading` columns and of the rest.
  void join(const BlockReflector<T>& block, Index leading) const {
    const auto& [v, t] = block;
    const Index rows = v.rows - leading;
    multiply(T(1), kFlipped, v.block(leading, 0, rows, leading), {},
             v.block(leading, leading, rows, v.cols - leading), T(0),
             t.block(0, leading, leading, v.cols - leading));
    couple(t, leading);
  }

  // C = H C or C H, with H' if `flipped`. `work` has room for two matrices the size of V'C or C V.
  void apply(const BlockReflector<T>& block, bool on_left, bool flipped, MatrixView<T> c,
             T* work) const {
    if (on_left && flipped && stream_.kernels<T>().try_qr_step({block, c})) return;
    const Index rows = on_left ? block.v.cols : c.rows;
    const Index cols = on_left ? c.cols : block.v.cols;
    const MatrixView<T> projected{work, rows, cols, rows};
    const MatrixView<T> weighted{work + rows * cols, rows, cols, rows};
    const Op op = flipped ? kFlipped : Op{};
    if (on_left) {
      multiply(T(1), kFlipped, block.v, {}, c, T(0), projected);
      multiply(T(1), op, block.t, {}, projected, T(0), weighted);
      multiply(T(-1), {}, block.v, {}, weighted, T(1), c);
    } else {
      multiply(T(1), {}, c, {}, block.v, T(0), projected);
      multiply(T(1), {}, projected, op, block.t, T(0), weighted);
      multiply(T(-1), {}, weighted, kFlipped, block.v, T(1), c);
    }
  }

 private:
  void multiply(T alpha, Op op_a, MatrixView<const T> a, Op op_b, MatrixView<const T> b, T beta,
                MatrixView<T> c, Region region = Region::full) const {
    blas::gemm(stream_, Gemm<T>{c.rows,
                                c.cols,
                                op_a.transpose ? a.rows : a.cols,
                                alpha,
                                beta,
                                op_a,
                                op_b,
                                {a.data, a.ld},
                                {b.data, b.ld},
                                {c.data, c.ld},
                                region,
                                {},
                                math_});
  }

  // Above its diagonal, `t` holds V'V. Neighbouring blocks are joined into ever larger ones, and
  // the whole pairs of a round are one batch.
  void complete_triangle(MatrixView<T> t, const T* tau) const {
    stream_.kernels<T>().reflector_triangle({t, tau});
    for (Index half = kLargestReflectorLeaf; half < t.rows; half *= 2) {
      const Index pairs = t.rows / (2 * half);
      const Index paired = pairs * 2 * half;
      const Index rest = t.rows - paired;
      if (pairs > 0) couple(t.block(0, 0, 2 * half, 2 * half), half, pairs);
      if (rest > half) couple(t.block(paired, paired, rest, rest), half);
    }
  }

  // T12 = -T11 (V1' V2) T22, where T12 holds the middle factor, for `count` blocks like `t` down
  // the diagonal.
  void couple(MatrixView<T> t, Index leading, Index count = 1) const {
    const Index stride = t.rows * (t.ld + 1);
    for (const bool on_left : {true, false}) {
      const Index corner = on_left ? 0 : leading;
      blas::triangular<T>(stream_, {TriangularAction::multiply,
                                    on_left,
                                    {.region = Region::upper, .op = {}},
                                    leading,
                                    t.cols - leading,
                                    T(on_left ? -1 : 1),
                                    {&t(corner, corner), t.ld, stride},
                                    {&t(0, leading), t.ld, stride},
                                    {.count = count},
                                    math_});
    }
  }

  Stream& stream_;
  MathMode math_;
};

}  // namespace gabbro::lapack
