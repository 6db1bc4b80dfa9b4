// trmm of a large triangle and few vectors, where halving would be a long chain of brief launches.
// With a copy of B, no block waits for another's turn. So the diagonal blocks are one batch, and so
// are the blocks of each size between them.
#pragma once

#include "cuda/auxiliary/launches.hpp"
#include "cuda/blas/launches.hpp"

namespace gabbro::cuda {

// Takes a plain product, and calls gemm(a Gemm<T>). False without scratch.
template <class T, class Multiply>
bool try_trmm_by_levels(Launcher& launcher, const Triangular<T>& problem, Index leaf_order,
                        Multiply gemm) {
  const bool on_left = problem.on_left;
  const Index order = problem.order();
  const auto ld = round_up<Index>(problem.m, 32 / sizeof(T));
  T* const copy = launcher.try_take<T>(ld * problem.n);
  if (copy == nullptr) return false;
  launch(launcher, Combine<T>{Region::full,
                              {T(1), {}, problem.result()},
                              {},
                              MatrixView<T>{copy, problem.m, problem.n, ld}});

  // Every `period`-th block of an operand, from that place on.
  const auto of_a = [&](Index row, Index col, Index period) {
    return Operand<const T>{problem.a.from(row, col).data, problem.a.ld,
                            period * (problem.a.ld + 1)};
  };
  const auto of_b = [&](Operand<T> b, Index first, Index period) {
    const Index step = on_left ? 1 : b.ld;
    return Operand<T>{b.data + first * step, b.ld, period * step};
  };
  // Calls body(first, length, count) for the whole periods, and then for the rest.
  const auto for_each_batch = [&](Index period, auto body) {
    if (order >= period) body(0, period, order / period);
    if (order % period > 0) body(order - order % period, order % period, 1);
  };

  for_each_batch(leaf_order, [&](Index first, Index length, Index count) {
    Triangular<T> leaves = problem.diagonal_block(first, length);
    leaves.a = of_a(first, first, length);
    leaves.b = of_b(problem.b, first, length);
    leaves.batch.count = count;
    launch(launcher, leaves);
  });

  const bool forwards = problem.triangle.acts_as_lower() == on_left;
  for (Index half = leaf_order; half < order; half *= 2) {
    for_each_batch(2 * half, [&](Index first, Index length, Index count) {
      if (length <= half) return;
      const Index second = first + half;
      const Operand<const T> between = problem.triangle.region == Region::lower
                                           ? of_a(second, first, length)
                                           : of_a(first, second, length);
      const Operand<const T> source =
          of_b({copy, ld}, forwards ? first : second, length).as_const();
      const Index targets = forwards ? length - half : half;
      gemm(Gemm<T>{.m = on_left ? targets : problem.m,
                   .n = on_left ? problem.n : targets,
                   .k = length - targets,
                   .alpha = problem.alpha,
                   .beta = T(1),
                   .op_a = on_left ? problem.triangle.op : Op{},
                   .op_b = on_left ? Op{} : problem.triangle.op,
                   .a = on_left ? between : source,
                   .b = on_left ? source : between,
                   .c = of_b(problem.b, forwards ? second : first, length),
                   .batch = {.count = count},
                   .math = problem.math,
                   .provider = problem.provider,
                   .short_sums = problem.short_sums});
    });
  }
  return true;
}

}  // namespace gabbro::cuda
