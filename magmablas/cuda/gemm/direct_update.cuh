// Takes a warp's sums straight from its registers to C.
#pragma once

#include "cuda/gemm/tile_target.cuh"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {

// A column at a time, with the old values of later columns on their way. A kPlain tile reads and
// writes every entry, and needs no tests.
template <bool kPlain, class Warp, class T, int kRows, int kCols, class Rule>
GABBRO_DEVICE void update_columns(const Warp& warp, const TileTarget<T, kRows, kCols>& target,
                                  const Rule& rule, Region region) {
  constexpr int kColumnsAhead = (kPlain ? 4 : 3) - (kIsComplex<T> ? 2 : 0);
  const auto for_each_row = [&](int j, int cols, auto body) {
    const int col = warp.col(j);
    const int on_diagonal = col - target.diagonal - warp.row(0);
    const int rows = col < cols ? target.rows - warp.row(0) : 0;
    const int first = region == Region::lower ? on_diagonal : 0;
    const int limit = region == Region::upper ? smaller(rows, on_diagonal + 1) : rows;
    T* entries = target.corner + warp.row(0) + col * target.ld;
    GABBRO_UNROLL
    for (int i = 0; i < Warp::kLaneRows; ++i)
      body(i, entries + 8 * i, kPlain || (8 * i >= first && 8 * i < limit));
  };

  const int cols_read = rule.reads_c() ? target.cols : 0;
  T old[Warp::kLaneCols][Warp::kLaneRows];
  GABBRO_UNROLL
  for (int j = -kColumnsAhead; j < Warp::kLaneCols; ++j) {
    if (const int later = j + kColumnsAhead; later < Warp::kLaneCols) {
      for_each_row(later, cols_read, [&](int i, const T* entry, bool wanted) {
        old[later][i] = wanted ? arch::load_aligned(entry) : T(0);
      });
    }
    if (j < 0) continue;
    for_each_row(j, target.cols, [&](int i, T* entry, bool wanted) {
      const T updated = rule(warp.sum(i, j), old[j][i]);
      if (wanted) arch::store_aligned(entry, updated);
    });
  }
}

template <class Warp, class T, int kRows, int kCols, class Rule>
GABBRO_DEVICE void update_directly(const Warp& warp, const TileTarget<T, kRows, kCols>& target,
                                   const Rule& rule, Region region) {
  if (target.rows == kRows && target.cols == kCols && target.lies_within(region) &&
      rule.reads_c()) {
    update_columns<true>(warp, target, rule, region);
  } else {
    update_columns<false>(warp, target, rule, region);
  }
}

}  // namespace gabbro::cuda
