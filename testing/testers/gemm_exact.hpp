// The reference for gemm: plain loops in long double, on inputs computed afresh. Short runs and
// a compensated total keep its own error under 0.02 u |A||B| in double precision, for any k.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "framework/entry_grid.hpp"
#include "framework/thread_pool.hpp"
#include "testers/gemm_problem.hpp"

namespace gabbro::tester {

template <class T>
struct ExactEntry {
  ExtendedOf<T> value = 0;
  ExtendedOf<T> excess = 0;  // what rounding has added to the value
  double scale = 0;          // the same sum over moduli, which bounds what rounding can do

  // Kahan's summation.
  void add(ExtendedOf<T> part, double part_scale) {
    const ExtendedOf<T> corrected = part - excess;
    const ExtendedOf<T> total = value + corrected;
    excess = (total - value) - corrected;
    value = total;
    scale += part_scale;
  }

  // Long double holds the error of a subnormal result, and its square.
  long double distance_to(T computed) const {
    const Complex<long double> error(ExtendedOf<T>(computed) - value);
    return std::sqrt(error.re * error.re + error.im * error.im);
  }
};

namespace detail {

inline constexpr Index kExactTile = 32;
inline constexpr Index kExactDepth = 256;
inline constexpr Index kExactRun = 16;

// A stretch along k of some rows of op(A) or columns of op(B), one after another. Inf and NaN
// count as zero: the entries that they reach have their own check, and they are slow on x87.
template <class T>
struct Panel {
  std::vector<T> values;
  std::vector<double> moduli;

  template <class Entry>
  Panel(std::span<const Index> lines, Index first, Index depth, Entry entry)
      : values(lines.size() * depth), moduli(values.size()) {
    for (Index line = 0; line < std::ssize(lines); ++line) {
      for (Index p = 0; p < depth; ++p) {
        const T value = entry(lines[line], first + p);
        values[line * depth + p] = is_finite(value) ? value : T(0);
      }
    }
    std::transform(values.begin(), values.end(), moduli.begin(), modulus<T>);
  }
};

// Adds the terms from `first` up to `first + depth` to a tile of sums.
template <class Problem, class T>
void add_products(const Problem& problem, std::span<const Index> rows, std::span<const Index> cols,
                  Index first, Index depth, MatrixView<ExactEntry<T>> sums) {
  const Panel<T> a(rows, first, depth, [&](Index i, Index p) { return problem.a(i, p); });
  const Panel<T> b(cols, first, depth, [&](Index j, Index p) { return problem.b(p, j); });
  for (Index j = 0; j < sums.cols; ++j) {
    for (Index i = 0; i < sums.rows; ++i) {
      ExtendedOf<T> value = 0;
      double scale = 0;
      for (Index start = 0; start < depth; start += kExactRun) {
        ExtendedOf<T> run = 0;
        for (Index p = start; p < std::min(start + kExactRun, depth); ++p) {
          run += ExtendedOf<T>(a.values[i * depth + p]) * ExtendedOf<T>(b.values[j * depth + p]);
          scale += a.moduli[i * depth + p] * b.moduli[j * depth + p];
        }
        value += run;
      }
      sums(i, j).add(value, scale);
    }
  }
}

// op(A) op(B) on the grid.
template <class Problem, class T = typename Problem::Value>
std::vector<ExactEntry<T>> exact_product(const Problem& problem, const EntryGrid& grid,
                                         ThreadPool& pool) {
  const Index height = std::ssize(grid.rows);
  const Index width = std::ssize(grid.cols);
  const Index k = problem.size.k;
  const Index tiles_down = ceil_div(height, kExactTile);
  const Index tiles = tiles_down * ceil_div(width, kExactTile);
  if (tiles == 0) return {};

  // A small grid has too few tiles to occupy the threads, so k is shared out too.
  constexpr Index kFewestTasks = 64;
  const Index slices = std::min(ceil_div(kFewestTasks, tiles), k / kExactDepth + 1);
  std::vector<ExactEntry<T>> sums(slices * grid.size());
  pool.run(tiles * slices, [&](Index task) {
    const Index slice = task / tiles;
    const Index top = task % tiles % tiles_down * kExactTile;
    const Index left = task % tiles / tiles_down * kExactTile;
    const MatrixView<ExactEntry<T>> all{&sums[slice * grid.size()], height, width, height};
    const auto tile = all.block(top, left, std::min(kExactTile, height - top),
                                std::min(kExactTile, width - left));
    for (Index first = slice * kExactDepth; first < k; first += slices * kExactDepth) {
      add_products(problem, std::span(grid.rows).subspan(top, tile.rows),
                   std::span(grid.cols).subspan(left, tile.cols), first,
                   std::min(kExactDepth, k - first), tile);
    }
  });
  for (Index i = grid.size(); i < std::ssize(sums); ++i) {
    sums[i % grid.size()].add(sums[i].value, sums[i].scale);
  }
  sums.resize(grid.size());
  return sums;
}

}  // namespace detail

template <class Problem, class T = typename Problem::Value>
std::vector<ExactEntry<T>> exact_entries(const Problem& problem, const EntryGrid& grid,
                                         ThreadPool& pool) {
  using Extended = ExtendedOf<T>;
  std::vector<ExactEntry<T>> entries = detail::exact_product(problem, grid, pool);
  auto entry = entries.begin();
  for (const Index col : grid.cols) {
    for (const Index row : grid.rows) {
      const T c = value_of(problem.c(row, col));
      entry->value = Extended(problem.alpha) * entry->value + Extended(problem.beta) * Extended(c);
      entry->scale = modulus(problem.alpha) * entry->scale + modulus(problem.beta) * modulus(c);
      ++entry;
    }
  }
  return entries;
}

}  // namespace gabbro::tester
