// MAGMA's form of a QR, in which the diagonal blocks but the last are kept in the array dT.
#pragma once

#include "lapack/reflectors.hpp"
#include "lapack/steps.hpp"

namespace gabbro::lapack {

inline constexpr Index kQrBlock = 32;
static_assert(kQrBlock == kLargestReflectorLeaf);

template <class T>
class SplitQr {
 public:
  // `order` is min(m, n).
  SplitQr(Steps<T> steps, T* dt, Index order)
      : steps_(steps),
        dt_(dt),
        order_(order),
        moved_(order == 0 ? 0 : (order - 1) / kQrBlock * kQrBlock) {}

  // From LAPACK's form.
  void split(MatrixView<T> a, const T* tau) const {
    if (moved_ == 0) return;
    const QrBlocks<T> blocks{a, tau, kept(Part::t, 0, moved_), kept(Part::inverse, 0, moved_),
                             kept(Part::r, 0, moved_)};
    if (!steps_.stream.template kernels<T>().try_qr_blocks(blocks)) move_blocks(a, tau);
    blas::triangular<T>(steps_.stream,
                        {TriangularAction::solve, kOnRight, kUpper, kQrBlock, kQrBlock, T(1),
                         items(Part::r).as_const(), items(Part::inverse),
                         Batch{.count = moved_ / kQrBlock}, steps_.math});
  }

  // B = inverse(R) B. It substitutes with R's own blocks, because their inverses cost accuracy.
  void solve(MatrixView<const T> a, MatrixView<T> b) const {
    if (!blas::is_empty(b)) solve_rows(a, b, 0, order_);
  }

 private:
  enum class Part : std::uint8_t { t, inverse, r };

  MatrixView<T> kept(Part part, Index first, Index cols = kQrBlock) const {
    return {dt_ + (static_cast<Index>(part) * order_ + first) * kQrBlock, kQrBlock, cols, kQrBlock};
  }
  Operand<T> items(Part part) const { return {kept(part, 0).data, kQrBlock, kQrBlock * kQrBlock}; }

  // What try_qr_blocks does, from other primitives.
  void move_blocks(MatrixView<T> a, const T* tau) const {
    const Reflectors<T> reflectors(steps_.stream, steps_.math);
    steps_.set_zero(kept(Part::r, 0, moved_));
    for (Index first = 0; first < moved_; first += kQrBlock) {
      const MatrixView<T> v = a.block(first, first, a.rows - first, kQrBlock);
      steps_.copy(v.block(0, 0, kQrBlock, kQrBlock), kept(Part::r, first), Region::upper);
      steps_.set_identity(kept(Part::inverse, first));
      reflectors.form({v, kept(Part::t, first)}, v, tau + first);
    }
  }

  void solve_rows(MatrixView<const T> a, MatrixView<T> b, Index first, Index count) const {
    if (count <= kQrBlock) {
      MatrixView<const T> r = a.block(first, first, count, count);
      if (first < moved_) r = kept(Part::r, first);
      return steps_.solve(kOnLeft, kUpper, r, b.block(first, 0, count, b.cols));
    }
    const Index half = leading_half(count, kQrBlock);
    const Index rest = count - half;
    solve_rows(a, b, first + half, rest);
    steps_.add_product(T(-1), {}, a.block(first, first + half, half, rest), {},
                       b.block(first + half, 0, rest, b.cols), b.block(first, 0, half, b.cols));
    solve_rows(a, b, first, half);
  }

  Steps<T> steps_;
  T* dt_;
  Index order_;
  Index moved_;  // the columns whose blocks are in dT
};

}  // namespace gabbro::lapack
