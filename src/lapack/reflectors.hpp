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

  // Above its diagonal, `t` holds V'V.
  void complete_triangle(MatrixView<T> t, const T* tau) const {
    if (t.rows <= kLargestReflectorLeaf) return stream_.kernels<T>().reflector_triangle({t, tau});
    const Index leading = leading_half(t.rows, kLargestReflectorLeaf);
    const Index rest = t.rows - leading;
    complete_triangle(t.block(0, 0, leading, leading), tau);
    complete_triangle(t.block(leading, leading, rest, rest), tau + leading);
    couple(t, leading);
  }

  // T12 = -T11 (V1' V2) T22, where T12 holds the middle factor.
  void couple(MatrixView<T> t, Index leading) const {
    for (const bool on_left : {true, false}) {
      const Index corner = on_left ? 0 : leading;
      blas::triangular<T>(stream_, {TriangularAction::multiply,
                                    on_left,
                                    {.region = Region::upper, .op = {}},
                                    leading,
                                    t.cols - leading,
                                    T(on_left ? -1 : 1),
                                    {&t(corner, corner), t.ld},
                                    {&t(0, leading), t.ld},
                                    {},
                                    math_});
    }
  }

  Stream& stream_;
  MathMode math_;
};

}  // namespace gabbro::lapack
