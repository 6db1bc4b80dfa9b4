// LU of a batch of one size, by the kernels that suit it.
#pragma once

#include <functional>

#include "core/gemm.hpp"
#include "cuda/batched/lu_recursion.hpp"

namespace gabbro::cuda {

template <class T>
struct UniformLuSteps {
  LaunchTarget target;
  const Lu<T>& whole;
  const GpuTraits& gpu;
  const std::function<void(const Gemm<T>&)>& gemm;

  int leaf_width(int rows) const { return strip_leaf_width(rows, whole.count, gpu); }

  void factor(Interval cols, int rows) const {
    const int first = cols.first;
    const Operand<int> pivots = whole.swaps_rows() ? whole.pivots.from(first, 0) : whole.pivots;
    factor_by_strips<T>(target, {rows, cols.count(), whole.a.from(first, first), pivots, whole.info,
                                 whole.count, whole.math, first});
  }

  void update(const StripUpdate& step) const { update_strips(target, whole, step); }

  void subtract_product(Interval rows, Interval cols, Interval depth) const {
    gemm({.m = rows.count(),
          .n = cols.count(),
          .k = depth.count(),
          .alpha = T(-1),
          .beta = T(1),
          .op_a = {},
          .op_b = {},
          .a = whole.a.from(rows.first, depth.first).as_const(),
          .b = whole.a.from(depth.first, cols.first).as_const(),
          .c = whole.a.from(rows.first, cols.first),
          .batch = {whole.count},
          .math = whole.math,
          .short_sums = true});
  }
};

// Returns false, having launched nothing, for a problem that the general recursion should take.
template <class T>
bool try_batched_lu(LaunchTarget target, const Lu<T>& problem, const GpuTraits& gpu,
                    const std::function<void(const Gemm<T>&)>& gemm) {
  if (!prefers_strips<T>(problem.m, problem.n, problem.count, gpu))
    return try_small_lu(target, problem);
  const auto m = static_cast<int>(problem.m);
  const auto n = static_cast<int>(problem.n);
  if (larger(m, n) <= kSmallLuSide<T>) {
    factor_by_strips(target, problem);
  } else {
    const UniformLuSteps<T> steps{target, problem, gpu, gemm};
    LuRecursion(steps, m, problem.swaps_rows()).run(n, smaller(m, n));
  }
  return true;
}

}  // namespace gabbro::cuda
