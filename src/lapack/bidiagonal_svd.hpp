// The SVD of a real upper bidiagonal matrix, by divide and conquer. It is torn into leaves, which
// are joined in pairs, a level at a time:
//
//   U = [U0   ] Su,   V = [V0   ] Sv.
//       [   U1]           [   V1]
//
// No shape depends on the data, so the host never waits.
#pragma once

#include <utility>

#include "lapack/context.hpp"

namespace gabbro::lapack {

template <class Real>
class BidiagonalSvd {
 public:
  // Takes all the scratch.
  BidiagonalSvd(Context& on, Index order, bool wants_u, bool wants_v)
      : blas_(on.blas<Real>()),
        order_(order),
        U_(take(on, wants_u)),
        V_(take(on, wants_v)),
        Su_(take(on, wants_u)),
        Sv_(take(on, wants_v)),
        next_(take(on, wants_u || wants_v)),
        values_(on.take<double>(3 * order)),
        work_(on.take<double>(order * BidiagonalMerge<Real>::kWorkPerRow)) {}

  void run(const Real* diagonal, const Real* superdiagonal) {
    TornBidiagonal<Real> b{
        static_cast<int>(order_), diagonal, superdiagonal, values_, values_ + order_,
        values_ + 2 * order_};
    Index half = order_;
    while (half > BidiagonalLeaves<Real>::kWidest) half = ceil_div<Index>(half, 2);
    blas_.kernels().solve_bidiagonal_leaves({b, static_cast<int>(half), U_.matrix(), V_.matrix()});
    for (; half < order_; half *= 2) {
      const Index rest = order_ % (2 * half);
      b.order = static_cast<int>(rest > half ? order_ : order_ - rest);
      const Index widest = smaller(2 * half, order_);
      blas_.kernels().merge_bidiagonal(
          {b, static_cast<int>(half), Su_.left(widest).matrix(), Sv_.left(widest).matrix(), work_});
      update(U_, Su_, half);
      update(V_, Sv_, half);
    }
  }

  // The results, which last as long as the context. The values descend.
  const double* values() const { return values_; }
  View<Real> u() const { return U_; }
  View<Real> v() const { return V_; }

 private:
  View<Real> take(Context& on, bool is_wanted) const {
    if (!is_wanted) return {};
    const Index ld = round_up<Index>(order_, 32);
    return MatrixView<Real>{on.take<Real>(ld * order_), order_, order_, ld};
  }

  void update(View<Real>& Q, const View<Real>& S, Index half) {
    if (Q.is_empty()) return;
    const Index pairs = order_ / (2 * half);
    // A batch does not reach the fast gemm.
    const Index at_once = half >= 1024 ? 1 : pairs;
    for (Index pair = 0; pair < pairs; pair += at_once)
      multiply(Q, S, {pair * 2 * half, (pair + 1) * 2 * half}, half, at_once);
    const Range rest{pairs * 2 * half, order_};
    if (rest.count() > half) {
      multiply(Q, S, rest, half, 1);
    } else {
      blas_.copy(Q.block(rest, rest), next_.block(rest, rest));
    }
    std::swap(Q, next_);
  }

  // For `count` pairs of one size, of which `pair` is the first.
  void multiply(const View<Real>& Q, const View<Real>& S, Range pair, Index half,
                Index count) const {
    const auto batch = [&](View<Real> block, Index stride) {
      block.items.stride = count > 1 ? pair.count() * stride : 0;
      block.count = count;
      return block;
    };
    const Index middle = pair.first + half;
    for (const Range part : {Range{pair.first, middle}, Range{middle, pair.limit}}) {
      blas_.gemm(1, batch(Q.block(part, part), Q.items.ld + 1),
                 batch(S.block(part, {0, pair.count()}), 1), 0,
                 batch(next_.block(part, pair), Q.items.ld + 1));
    }
  }

  Blas<Real> blas_;
  Index order_;
  View<Real> U_;
  View<Real> V_;
  View<Real> Su_;
  View<Real> Sv_;
  View<Real> next_;
  double* values_;  // and then the two rows of V that the merges keep
  double* work_;
};

}  // namespace gabbro::lapack
