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

// A gets the normalized entries of entry(i, j, fetch(i, j)) in a region. If that is a triangle, it
// gets their mirror image too. fetch only loads, so that several loads are under way at once.
template <class T, class Team, class Matrix, class Fetch, class Entry>
GABBRO_DEVICE ItemScale load_normalized(const Team& team, Matrix a, int rows, int cols,
                                        Region region, Fetch fetch, Entry entry) {
  using Given = decltype(fetch(0, 0));
  using Real = RealOf<T>;
  Real largest = 0;
  team.template for_each_fetched<Team::kIsBlock ? 8 : 1>(
      rows, cols, [&](int i, int j) { return contains(region, i, j) ? fetch(i, j) : Given(0); },
      [&](int i, int j, Given given) {
        if (!contains(region, i, j)) return;
        const T x = entry(i, j, given);
        const bool is_nan = std::isnan(real_part(x)) || std::isnan(imaginary_part(x));
        largest = is_nan ? Real(INFINITY) : larger(largest, largest_part(x));
        a(i, j) = x;
      });
  largest = team.merge(largest, team.lanes(), [](Real x, Real y) { return larger(x, y); });
  const Normalization<T> rule{{nullptr, rows, cols, rows}};
  const int exponent = rule.exponent_for(largest);
  team.template for_each_fetched<Team::kIsBlock ? 4 : 1>(
      rows, cols, [&](int i, int j) { return contains(region, i, j) ? a(i, j) : T(0); },
      [&](int i, int j, T x) {
        if (!contains(region, i, j)) return;
        x = rule.is_finite(largest) ? rule.scaled(x, i, j, exponent) : T(0);
        if (region != Region::full) a(j, i) = conjugate_if(true, x);
        a(i, j) = x;
      });
  team.sync();
  return {exponent, rule.is_finite(largest) ? 0 : kNotFinite};
}

template <class T, class Team>
GABBRO_DEVICE ItemScale load_hermitian(const Team& team, const EigenBatch<T>& batch, Index item,
                                       ItemMatrix<T> a) {
  const T* const given = batch.a.item(item).data;
  return load_normalized<T>(
      team, a, batch.order, batch.order, batch.region,
      [&](int i, int j) { return given[i + j * batch.a.ld]; },
      [](int i, int j, T x) { return i == j ? T(real_part(x)) : x; });
}

// A wide item is replaced by its adjoint.
template <class T, class Given, class Team, class Matrix>
GABBRO_DEVICE ItemScale load_tall(const Team& team, int rows, int cols, Operand<const Given> item,
                                  Matrix a) {
  const bool is_wide = rows < cols;
  const Index down = is_wide ? item.ld : 1;
  const Index across = is_wide ? 1 : item.ld;
  return load_normalized<T>(
      team, a, larger(rows, cols), smaller(rows, cols), Region::full,
      [&](int i, int j) { return item.data[i * down + j * across]; },
      [&](int /*i*/, int /*j*/, Given x) { return conjugate_if(is_wide, T(x)); });
}

template <class T>
GABBRO_DEVICE ItemMatrix<T> matrix_of(const BatchReflectors<T>& reflectors, Index item) {
  const Operand<T>& all = reflectors.vectors;
  return {all.data + item * all.stride, static_cast<int>(all.ld)};
}

// e has a zero after its end.
template <class Real, class Team>
GABBRO_DEVICE void store_condensed(const Team& team, const CondensedBatch<Real>& condensed,
                                   Index item, int n, const double* d, const double* e,
                                   ItemScale scale) {
  // Gershgorin's bound, with a margin for the errors of the values.
  double bound = 0;
  team.for_each(0, n, [&](int i) {
    bound = larger(bound, fabs(d[i]) + fabs(e[i]) + (i > 0 ? fabs(e[i - 1]) : 0));
  });
  bound = team.merge(bound, team.lanes(), [](double x, double y) { return larger(x, y); });
  const double padding = bound * (1 + 0x1p-4) + 0x1p-10 * n;
  const Index first = item * condensed.padded_order;
  team.for_each(0, condensed.padded_order, [&](int i) {
    condensed.diagonal[first + i] = static_cast<Real>(i < n ? d[i] : padding);
    condensed.off_diagonal[first + i] = static_cast<Real>(i < n ? e[i] : 0);
  });
  if (team.is_leader()) condensed.exponents[item] = scale.exponent;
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
