// Column pivoting and truncation as plain loops. A step of the pivoting touches few of the columns,
// which depend on the data, so these fetch their own host copies.
#pragma once

#include <algorithm>
#include <utility>

#include "core/rank.hpp"
#include "reference/host_copies.hpp"
#include "reference/sum_of_squares.hpp"

namespace gabbro::reference {

template <class T>
RealOf<T> norm_of_column(MatrixView<T> a, Index j) {
  return static_cast<RealOf<T>>(two_norm(a.rows, [&](Index i) { return WideOf<T>(a(i, j)); }));
}

// x -= V weights
template <class T>
void subtract_pending(MatrixView<const T> v, const T* weights, T* x) {
  for (Index l = 0; l < v.cols; ++l) {
    for (Index i = 0; i < v.rows; ++i) x[i] -= v(i, l) * weights[l];
  }
}

template <class T>
void plain_start_pivoting(HostCopies& host, const ColumnPivoting<T>& problem) {
  const Index n = problem.a.cols;
  const ColumnPivoting<T> p{problem.a.rows > 0 ? host.of(problem.a) : problem.a,
                            host.of(problem.order, n),
                            host.of(problem.norms, n),
                            host.of(problem.measured, n),
                            host.of(problem.fixed),
                            host.of(problem.partners, n)};
  for (int j = 0; j < n; ++j) p.partners[j] = std::exchange(p.order[j], j + 1);
  p.list_fixed_columns();
  for (int j = 0; j < *p.fixed; ++j) {
    for (Index i = 0; i < p.a.rows; ++i) std::swap(p.a(i, j), p.a(i, p.partners[j]));
  }
  for (Index j = 0; j < n; ++j) p.norms[j] = p.measured[j] = norm_of_column(p.a, j);
}

template <class T>
void plain_choose_pivot(HostCopies& host, const PivotChoice<T>& step) {
  const MatrixView<T> a = step.whole.a;
  const Index k = step.column;
  Index pivot = k;
  if (k >= *host.of<const int>(step.whole.fixed)) {
    const auto* norms = host.of<const RealOf<T>>(step.whole.norms, a.cols);
    for (Index j = k + 1; j < a.cols && !std::isnan(norms[pivot]); ++j) {
      if (!(norms[j] <= norms[pivot])) pivot = j;
    }
  }
  *host.of(step.pivot) = static_cast<int>(pivot);
  T* column = host.of(&a(0, k), a.rows);
  if (pivot != k) std::swap_ranges(column, column + a.rows, host.of(&a(0, pivot), a.rows));
  if (step.pending() == 0) return;
  subtract_pending<T>(
      host.of(MatrixView<const T>(a.block(k, step.first, a.rows - k, step.pending()))),
      host.of<const T>(&step.weights(0, pivot), step.pending()), column + k);
}

template <class T>
void plain_update_after_pivot(HostCopies& host, const PivotUpdate<T>& given) {
  const MatrixView<T> a = given.whole.a;
  const Index k = given.column;
  const int pending = given.pending();
  // These count their columns from the panel's first.
  const Index count = a.cols - given.first;
  const MatrixView<T> weights = host.of(given.weights.block(0, given.first, pending + 1, count));
  const MatrixView<T> row = host.of(a.block(k, given.first, 1, count));
  const T* products = host.of(given.products, count);
  int* order = host.of(given.whole.order + given.first, count);
  RealOf<T>* norms = host.of(given.whole.norms + given.first, count);
  RealOf<T>* measured = host.of(given.whole.measured + given.first, count);
  const Index pivot = *host.of<const int>(given.pivot) - given.first;
  const T tau = conjugate_if(true, *host.of(given.tau));
  PivotUpdate<T> step = given;
  step.whole.fixed = host.of(given.whole.fixed);

  std::swap(order[pending], order[pivot]);
  norms[pivot] = norms[pending];
  measured[pivot] = measured[pending];
  for (int l = 0; l < pending; ++l) weights(l, pivot) = weights(l, pending);

  MatrixView<const T> v;
  for (Index j = pending + 1; j < count; ++j) {
    T product = conjugate_if(true, products[j]);
    for (int l = 0; l < pending; ++l) {
      product -= conjugate_if(true, products[l]) * weights(l, j);
      row(0, j) -= row(0, l) * weights(l, j);
    }
    row(0, j) -= weights(pending, j) = tau * product;
    norms[j] = step.downdated(norms[j], measured[j], row(0, j));
    if (norms[j] != step.kStale) continue;

    const MatrixView<T> below = a.block(k + 1, given.first, a.rows - k - 1, count);
    if (v.data == nullptr)
      v = host.of(MatrixView<const T>(below.block(0, 0, below.rows, pending + 1)));
    const MatrixView<T> column = host.of(below.block(0, j, below.rows, 1));
    subtract_pending(v, &weights(0, j), column.data);
    std::fill_n(&weights(0, j), pending + 1, T(0));
    norms[j] = measured[j] = norm_of_column(column, 0);
  }
}

template <class T>
void plain_truncate(HostCopies& host, const Truncation<T>& problem) {
  const Index k = problem.c.rows;
  const Truncation<T> p{problem.c.cols > 0 ? host.of(problem.c) : problem.c,
                        host.of(problem.values, k),
                        host.of(problem.exponent),
                        problem.rcond,
                        host.of(problem.reported, k),
                        host.of(problem.rank),
                        host.of(problem.info)};
  for (Index i = 0; i < k; ++i) p.report(i);
  for (Index j = 0; j < p.c.cols; ++j) {
    for (Index i = 0; i < k; ++i) p.c(i, j) = p.result(p.c(i, j), i);
  }
}

}  // namespace gabbro::reference
