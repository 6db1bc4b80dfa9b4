// trsm and trmm: the triangle is halved until its parts are leaves, and the rest is gemm.
#pragma once

#include "blas/gemm.hpp"

namespace gabbro::blas {
namespace triangular_detail {

template <class T>
Index leaf_order(const Tuning& tuning, const Triangular<T>& problem) {
  const bool is_wide_product = problem.action == TriangularAction::multiply && problem.is_plain() &&
                               problem.vectors() >= tuning.many_vectors;
  return is_wide_product ? tuning.wide_product_leaf_order : tuning.leaf_order;
}

// target's B = beta B + alpha (source's B, times the block of op(A) between the two)
template <class T>
void couple(Stream& stream, const Triangular<T>& source, const Triangular<T>& target,
            Operand<const T> between, T alpha, T beta) {
  const bool on_left = target.on_left;
  gemm(stream, Gemm<T>{.m = target.m,
                       .n = target.n,
                       .k = source.order(),
                       .alpha = alpha,
                       .beta = beta,
                       .op_a = on_left ? target.triangle.op : Op{},
                       .op_b = on_left ? Op{} : target.triangle.op,
                       .a = on_left ? between : source.b.as_const(),
                       .b = on_left ? source.b.as_const() : between,
                       .c = target.b,
                       .batch = target.batch,
                       .math = target.math,
                       .provider = target.provider,
                       .short_sums = target.short_sums});
}

// One half of B, the source, depends on itself alone. A solve needs its result for the other half,
// and a product needs it as it was.
template <class T>
void halve(Stream& stream, const Triangular<T>& problem) {
  Kernels<T>& kernels = stream.kernels<T>();
  const Index order = problem.order();
  const Index leaf = leaf_order(kernels.tuning(), problem);
  if (order <= leaf) return kernels.triangular_leaf(problem);

  const Index split = round_up(ceil_div<Index>(order, 2), leaf);
  const Triangular<T> leading = problem.diagonal_block(0, split);
  const Triangular<T> trailing = problem.diagonal_block(split, order - split);
  const bool forwards = problem.triangle.acts_as_lower() == problem.on_left;
  const Triangular<T>& source = forwards ? leading : trailing;
  Triangular<T> target = forwards ? trailing : leading;
  const Operand<const T> between = problem.triangle.region == Region::lower
                                       ? problem.a.from(split, 0)
                                       : problem.a.from(0, split);
  if (problem.action == TriangularAction::solve) {
    halve(stream, source);
    couple(stream, source, target, between, T(-1), problem.alpha);
    target.alpha = T(1);
    halve(stream, target);
  } else {
    halve(stream, target);
    couple(stream, source, target, between, problem.alpha, T(1));
    halve(stream, source);
  }
}

// A row of B op(A) is op(A)'s transpose times that row.
template <class T>
void as_vector(Kernels<T>& kernels, const Triangular<T>& problem) {
  const VectorView<T> x{problem.b.data, problem.order(), problem.on_left ? 1 : problem.b.ld};
  Triangle triangle = problem.triangle;
  triangle.op.transpose = triangle.op.transpose == problem.on_left;
  if (problem.alpha != T(1)) {
    kernels.update({.operation = VectorOperation::scale, .x = {}, .y = x, .alpha = problem.alpha});
  }
  kernels.triangular_vector({problem.action, triangle, problem.stored(), x});
}

}  // namespace triangular_detail

// Returns whether the stream's report of its last gemm is of this call.
template <class T>
bool triangular(Stream& stream, Triangular<T> problem) {
  if constexpr (!kIsComplex<T>) problem.triangle.op.conjugate = false;
  if (problem.m == 0 || problem.n == 0 || problem.batch.count == 0) return false;
  if (problem.alpha == T(0)) {
    return scale(stream, problem.m, problem.n, T(0), problem.b, problem.batch);
  }
  Kernels<T>& kernels = stream.kernels<T>();
  if (problem.is_plain() && problem.vectors() == 1) {
    triangular_detail::as_vector(kernels, problem);
    return false;
  }
  if (kernels.try_triangular(problem)) return true;
  // Items of different sizes have no common place to split.
  if (problem.batch.m != nullptr ||
      problem.order() <= triangular_detail::leaf_order(kernels.tuning(), problem)) {
    kernels.triangular_leaf(problem);
    return false;
  }
  triangular_detail::halve(stream, problem);
  return true;
}

}  // namespace gabbro::blas
