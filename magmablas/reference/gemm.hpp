#pragma once

#include <algorithm>

#include "core/gemm.hpp"
#include "reference/pairwise_sum.hpp"

namespace gabbro::reference {

// Entry (i, j) of op(X), widened.
template <class T>
WideOf<T> entry(MatrixView<const T> stored, Op op, Index i, Index j) {
  return WideOf<T>(conjugate_if(op.conjugate, op.transpose ? stored(j, i) : stored(i, j)));
}

// beta c, widened. A zero beta does not read c.
template <class T>
WideOf<T> kept(T beta, const T& c) {
  using Wide = WideOf<T>;
  return beta == T(0) ? Wide(0) : scaled(Wide(beta), Wide(c));
}

// c = alpha sum + beta c, leaving out the terms that the contract says are not read.
template <class T>
void update(const Gemm<T>& problem, WideOf<T> sum, T& c) {
  const WideOf<T> old = kept(problem.beta, c);
  c = T(problem.k == 0 ? old : scaled(WideOf<T>(problem.alpha), sum) + old);
}

// One product. Sums run in double precision.
template <class T>
void plain_gemm(const Gemm<T>& problem) {
  // A few rows at a time, so that either layout of A uses whole cache lines.
  constexpr Index kStrip = 8;
  using Sums = RowSums<WideOf<T>, kStrip>;
  const auto a = problem.stored_a();
  const auto b = problem.stored_b();
  for (Index j = 0; j < problem.n; ++j) {
    const Index first = problem.region == Region::lower ? j : 0;
    const Index end = problem.region == Region::upper ? std::min(j + 1, problem.m) : problem.m;
    for (Index top = first; top < end; top += kStrip) {
      const Index height = std::min(kStrip, end - top);
      const Sums sums = pairwise_sum<Sums>(0, problem.k, [&](Sums& run, Index l) {
        const auto factor = entry(b, problem.op_b, l, j);
        for (Index i = 0; i < height; ++i) run[i] += entry(a, problem.op_a, top + i, l) * factor;
      });
      for (Index i = 0; i < height; ++i) update(problem, sums[i], problem.result()(top + i, j));
    }
  }
}

}  // namespace gabbro::reference
