// What a team does to a whole item before and after it is solved.
#pragma once

#include "core/spectral_batch.hpp"
#include "cuda/panel/householder.hpp"
#include "cuda/spectral_batch/team.cuh"

namespace gabbro::cuda {

inline constexpr int kNotFinite = 1;
inline constexpr int kNotConverged = 2;

struct ItemScale {
  int exponent;
  int info;
};

// load(i, j) stores entries of A, and returns one that stands for them. A is then normalized.
template <class T, class Team, class Load>
GABBRO_DEVICE ItemScale load_normalized(const Team& team, ItemMatrix<T> a, int rows, int cols,
                                        Load load) {
  using Real = RealOf<T>;
  Real largest = 0;
  team.for_each_entry(rows, cols, [&](int i, int j) {
    const T x = load(i, j);
    const bool is_nan = std::isnan(real_part(x)) || std::isnan(imaginary_part(x));
    largest = is_nan ? Real(INFINITY) : larger(largest, largest_part(x));
  });
  largest = team.merge(largest, team.lanes(), [](Real x, Real y) { return larger(x, y); });
  const Normalization<T> rule{{nullptr, rows, cols, rows}};
  team.for_each_entry(rows, cols,
                      [&](int i, int j) { a(i, j) = rule.result(a(i, j), i, j, largest); });
  team.sync();
  return {rule.exponent_for(largest), rule.is_finite(largest) ? 0 : kNotFinite};
}

// Both triangles.
template <class T, class Team>
GABBRO_DEVICE ItemScale load_hermitian(const Team& team, const EigenBatch<T>& batch, Index item,
                                       ItemMatrix<T> a) {
  const T* const given = batch.a.item(item).data;
  return load_normalized(team, a, batch.order, batch.order, [&](int i, int j) {
    if (!contains(batch.region, i, j)) return T(0);
    T x = given[i + j * batch.a.ld];
    if (i == j) x = T(real_part(x));
    a(j, i) = conjugate_if(true, x);
    return a(i, j) = x;
  });
}

template <class Real>
GABBRO_DEVICE Real reported_value(Real value, ItemScale scale) {
  return scale.info != 0 ? Real(NAN) : std::ldexp(value, -scale.exponent);
}

// The indices from 0 to n - 1, in the order of their keys.
template <class Team, class Key>
GABBRO_DEVICE void sort_indices(const Team& team, int n, int* sorted, Key key) {
  team.for_each(0, n, [&](int j) {
    const double own = key(j);
    int before = 0;
    for (int i = 0; i < n; ++i) before += key(i) < own || (key(i) == own && i < j) ? 1 : 0;
    sorted[before] = j;
  });
  team.sync();
}

}  // namespace gabbro::cuda
