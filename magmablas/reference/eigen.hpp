// The eigensolver's primitives, a reflector or an index at a time.
#pragma once

#include <algorithm>

#include "core/decisions.hpp"
#include "core/spectral/leaf.hpp"
#include "core/spectral/merge.hpp"
#include "reference/householder.hpp"

namespace gabbro::reference {

template <class T>
void plain_normalize(const Normalization<T>& problem, RealOf<T> largest) {
  const bool is_finite = problem.is_finite(largest);
  *problem.info = is_finite ? 0 : 1;
  *problem.exponent = problem.exponent_for(largest);
  for (Index j = 0; j < problem.a.cols; ++j) {
    for (Index i = 0; i < problem.a.rows; ++i) {
      T& entry = problem.a(i, j);
      entry = problem.result(entry, i, j, largest);
    }
  }
}

// D = H' D H on the lower triangle of the block of order `size` at `first`.
template <class T>
void reflect_both_sides(const Chase<T>& a, int first, int size, const T* v, T tau) {
  using Wide = WideOf<T>;
  const Symmetric<T> d{
      {&a(first, first), size, size, a.kStoredRows - 1}, Region::lower, kIsComplex<T>};
  Wide w[kBandwidth];
  double quadratic = 0;
  for (int i = 0; i < size; ++i) {
    w[i] = Wide(0);
    for (int j = 0; j < size; ++j) w[i] += Wide(d(i, j)) * Wide(v[j]);
    quadratic += real_part(conjugate_if(true, Wide(v[i])) * w[i]);
  }
  const double half = quadratic / 2 * real_part(conjugate_if(true, Wide(tau)) * Wide(tau));
  for (int i = 0; i < size; ++i) w[i] = Wide(tau) * w[i] - Wide(v[i]) * half;
  for (int j = 0; j < size; ++j) {
    for (int i = j; i < size; ++i) {
      a(first + i, first + j) = T(Wide(d(i, j)) - Wide(v[i]) * conjugate_if(true, w[j]) -
                                  w[i] * conjugate_if(true, Wide(v[j])));
    }
  }
}

// B = B H on the rows below that block, which fills them with a bulge.
template <class T>
void reflect_rows_below(const Chase<T>& a, int first, int size, const T* v, T tau) {
  using Wide = WideOf<T>;
  for (int i = first + size; i < smaller(first + size + kBandwidth, a.order); ++i) {
    Wide weight(0);
    for (int j = 0; j < size; ++j) weight += Wide(a(i, first + j)) * Wide(v[j]);
    weight = weight * Wide(tau);
    for (int j = 0; j < size; ++j)
      a(i, first + j) = T(Wide(a(i, first + j)) - weight * conjugate_if(true, Wide(v[j])));
  }
}

template <class T>
void plain_chase(const Chase<T>& a) {
  for (int sweep = 0; sweep + 1 < a.order; ++sweep) {
    for (int position = 0, first = sweep + 1; first < a.order; ++position, first += kBandwidth) {
      const int size = smaller(int{kBandwidth}, a.order - first);
      const int col = position == 0 ? sweep : first - kBandwidth;
      T* x = &a(first, col);
      const T tau = make_reflector(x, size);
      T v[kBandwidth] = {T(1)};
      std::swap_ranges(x + 1, x + size, v + 1);
      for (int j = col + 1; j < first; ++j) reflect(v, tau, &a(first, j), size);
      reflect_both_sides(a, first, size, v, tau);
      reflect_rows_below(a, first, size, v, tau);
      if (a.reflectors.steps == nullptr) continue;
      std::copy_n(v, size, a.reflectors.vector(sweep, position));
      a.reflectors.scalar(sweep, position) = tau;
    }
    a.subdiagonal[sweep] = real_part(a(sweep + 1, sweep));
  }
  for (int i = 0; i < a.order; ++i) a.diagonal[i] = real_part(a(i, i));
}

template <class T>
void plain_apply_chase(const ChaseProduct<T>& problem) {
  const auto& [q, x, z] = problem;
  for (Index j = 0; j < z.cols; ++j) {
    for (Index i = 0; i < z.rows; ++i) z(i, j) = T(x(i, j));
    for (int sweep = q.order - 2; sweep >= 0 && q.steps != nullptr; --sweep) {
      for (int position = 0, first = sweep + 1; first < q.order; ++position, first += kBandwidth) {
        reflect(q.vector(sweep, position), conjugate_if(true, q.scalar(sweep, position)),
                &z(first, j), smaller(int{kBandwidth}, q.order - first));
      }
    }
  }
}

template <class Real>
void plain_solve_leaves(const TridiagonalLeaves<Real>& problem) {
  for (int row = 0; row < problem.order; ++row) spectral::LeafRow<Real>::solve(problem, row);
}

template <class Real>
void plain_merge(const TridiagonalMerge<Real>& problem) {
  for (int first = 0; first < problem.order; first += 2 * problem.half) {
    const spectral::Merge<Real, spectral::SingleLane> pair(problem, first);
    const int order = smaller(2 * problem.half, problem.order - first);
    for (int i = 0; i < order; ++i) pair.sort(i);
    pair.deflate();
    for (int j = 0; j < order; ++j) pair.find_root(j);
    for (int i = 0; i < order; ++i) pair.refit(i);
    for (int j = 0; j < order; ++j) pair.write_column(j);
  }
}

template <class T>
void plain_select(const EigenSelection<T>& problem) {
  for (int i = 0; i < problem.order; ++i) problem.report(i);
  const auto [first, count] = problem.place();
  const MatrixView<T>& chosen = problem.chosen_vectors;
  for (Index j = 0; j < chosen.cols; ++j) {
    for (Index i = 0; i < chosen.rows; ++i)
      chosen(i, j) = j < count ? problem.vectors(i, first + j) : T(0);
  }
}

}  // namespace gabbro::reference
