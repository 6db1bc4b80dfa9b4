// symm and hemm: A is written out in full, a panel at a time, and goes to gemm.
#pragma once

#include "blas/gemm.hpp"

namespace gabbro::blas {
namespace symm_detail {

// The part of the product that `depth` columns of A give, from column `first`, or as many rows if A
// is on the right.
template <class T>
void add_panel(Stream& stream, const Symm<T>& problem, T* scratch, Index ld, Index first,
               Index depth) {
  const Index order = problem.a.order();
  const auto& [c, m, n, ldc] = problem.c;
  stream.kernels<T>().mirror({problem.a, 0, first, {scratch, order, depth, ld}});
  const Operand<const T> panel{scratch, ld};
  const Operand<const T> b{problem.b.data, problem.b.ld};
  const Op flipped{.transpose = true, .conjugate = problem.a.hermitian};
  gemm(stream, Gemm<T>{.m = m,
                       .n = n,
                       .k = depth,
                       .alpha = problem.alpha,
                       .beta = first == 0 ? problem.beta : T(1),
                       .op_a = {},
                       .op_b = problem.on_left ? Op{} : flipped,
                       .a = problem.on_left ? panel : b.from(0, first),
                       .b = problem.on_left ? b.from(first, 0) : panel,
                       .c = {c, ldc},
                       .batch = {},
                       .math = problem.math,
                       .provider = problem.provider});
}

// A panel takes at most a quarter of the workspace, which leaves gemm the rest.
template <class T>
bool try_panels(Stream& stream, const Symm<T>& problem) {
  constexpr Index kAlignment = 32;
  const Index order = problem.a.order();
  const Index ld = round_up(order, kAlignment);
  const std::size_t column_bytes = ld * sizeof(T);
  const auto most = static_cast<Index>(stream.workspace().limit() / 4 / column_bytes);
  for (Index depth = smaller(order, most); depth > 0; depth /= 2) {
    const Index even = round_up(ceil_div(order, ceil_div(order, depth)), kAlignment);
    depth = smaller(depth, even);
    Workspace::Frame frame(stream.workspace());
    auto* scratch = static_cast<T*>(stream.try_take_scratch(frame, depth * column_bytes));
    if (scratch == nullptr) continue;
    for (Index first = 0; first < order; first += depth) {
      add_panel(stream, problem, scratch, ld, first, smaller(depth, order - first));
    }
    return true;
  }
  return false;
}

// A row of B A is A's transpose times that row of B.
template <class T>
void by_vectors(Stream& stream, const Symm<T>& problem) {
  const Index order = problem.a.order();
  const auto vector = [&]<class Entry>(MatrixView<Entry> matrix, Index i) -> VectorView<Entry> {
    if (problem.on_left) return {&matrix(0, i), order, 1};
    return {&matrix(i, 0), order, matrix.ld};
  };
  for (Index i = 0; i < (problem.on_left ? problem.c.cols : problem.c.rows); ++i) {
    stream.kernels<T>().symv({problem.alpha, problem.beta, problem.a,
                              problem.a.hermitian && !problem.on_left, vector(problem.b, i),
                              vector(problem.c, i)});
  }
}

}  // namespace symm_detail

// Returns whether the stream's report of its last gemm is of this call.
template <class T>
bool symm(Stream& stream, Symm<T> problem) {
  problem.a.hermitian = problem.a.hermitian && kIsComplex<T>;
  if (problem.c.rows == 0 || problem.c.cols == 0) return false;
  if (problem.alpha == T(0)) {
    const Operand<T> c{problem.c.data, problem.c.ld};
    return scale(stream, problem.c.rows, problem.c.cols, problem.beta, c, Batch{});
  }
  const bool is_vector = (problem.on_left ? problem.c.cols : problem.c.rows) == 1;
  if (!is_vector &&
      (stream.kernels<T>().try_symm(problem) || symm_detail::try_panels(stream, problem))) {
    return true;
  }
  symm_detail::by_vectors(stream, problem);
  return false;
}

}  // namespace gabbro::blas
