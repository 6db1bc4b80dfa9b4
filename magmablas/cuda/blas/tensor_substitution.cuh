// Forward substitution on vectors of doubles that a warp keeps in the accumulators of the FP64
// tensor cores. A round solves eight entries of each, and a product takes their terms from the
// later ones.
#pragma once

#include "cuda/arch/mma.cuh"
#include "cuda/blas/lower_system.hpp"

namespace gabbro::cuda {

// A lower triangle in shared memory, in square tiles. Fragment 4 g + t of a tile has columns t and
// t + 4 of one row. The rows are shuffled so that a product's result has that layout too.
template <int kTiles>
struct TiledTriangle {
  static constexpr int kTile = 8;
  static constexpr int kWarps = kTiles / 2;  // that load it

  struct alignas(16) Fragment {
    double entries[2];
  };
  struct Tile {
    Fragment fragments[32];

    GABBRO_DEVICE Fragment& own() { return fragments[arch::thread_index() % 32]; }
    // Of columns t and t + 4.
    GABBRO_DEVICE Fragment& of_row(int i, int t) { return fragments[i % 4 * 8 + i / 4 * 4 + t]; }
  };

  GABBRO_DEVICE Tile& tile(int row, int col) { return tiles[row * (row + 1) / 2 + col]; }

  // Calls visit(turn, fragment, i, j) for a warp's share, where j is the first of the two columns.
  template <class Visit>
  GABBRO_DEVICE void for_each_fragment(Visit visit) {
    const int warp = arch::thread_index() / 32;
    const int g = arch::thread_index() % 32 / 4;
    GABBRO_UNROLL
    for (int turn = 0; turn <= kTiles; ++turn) {
      const int row = turn <= warp ? warp : kTiles - 1 - warp;
      const int col = turn <= warp ? turn : turn - warp - 1;
      visit(turn, tile(row, col).own(), row * kTile + g / 2 + g % 2 * 4,
            col * kTile + arch::thread_index() % 4);
    }
  }

  // What lies below the diagonal and within the order. The rest becomes zero.
  GABBRO_DEVICE void load(Strided<const double> a, int order) {
    double given[kTiles + 1][2];
    for_each_fragment([&](int turn, Fragment& /*fragment*/, int i, int j) {
      given[turn][0] = j < i && i < order ? *a.at(i, j) : 0;
      given[turn][1] = j + 4 < i && i < order ? *a.at(i, j + 4) : 0;
    });
    for_each_fragment([&](int turn, Fragment& fragment, int /*i*/, int /*j*/) {
      fragment = {{given[turn][0], given[turn][1]}};
    });
  }

  Tile tiles[kTiles * (kTiles + 1) / 2];
};

// Lane 4 g + t has entries t and t + 4 of each tile, in vectors g, g + 8 and so on.
template <int kTiles, int kVectors>
class TensorSubstitution {
  using Triangle = TiledTriangle<kTiles>;
  using Fragment = typename Triangle::Fragment;
  static constexpr int kTile = Triangle::kTile;
  static constexpr int kGroups = kVectors / 16;
  static constexpr int kTilesAtOnce = 4 / kGroups;

 public:
  // The warp's shared memory, through which a lane gets a tile of one vector. It is padded.
  using Stage = Fragment[kVectors][5];

  // The vectors are the columns of b from `first` to `limit` - 1.
  GABBRO_DEVICE TensorSubstitution(Strided<double> b, int order, Index first, Index limit,
                                   Stage& stage)
      : b_{b.at(t(), first + g()), b.row_step, b.col_step},
        entries_(order - t()),
        vectors_(static_cast<int>(smaller<Index>(limit - first, kVectors)) - g()),
        stage_(stage) {
    GABBRO_UNROLL
    for (int tile = 0; tile < kTiles; ++tile) {
      for_each_entry(tile, [&](int v, int d, bool exists, const double* stored) {
        x_[tile][v / 2][v % 2][d] = exists ? *stored : 0;
      });
    }
  }

  // scaled(x, j) divides by entry j of the diagonal.
  template <class Scaled>
  GABBRO_DEVICE void solve(Triangle& triangle, int round, Scaled scaled) {
    GABBRO_UNROLL
    for (int e = 0; e < kTiles * 2 * kGroups; ++e) {
      const int v = e % (2 * kGroups);
      const auto& x = x_[e / (2 * kGroups)][v / 2][v % 2];
      if (e / (2 * kGroups) == round) stage_[g() + 8 * v][t()] = {{x[0], x[1]}};
    }
    arch::sync_warp();
    if (const int vector = arch::thread_index() % 32; vector < kVectors) {
      Fragment x[4];
      GABBRO_UNROLL
      for (int f = 0; f < 4; ++f) x[f] = stage_[vector][f];
      GABBRO_UNROLL
      for (int i = 0; i < kTile; ++i) {
        double rest = x[i % 4].entries[i / 4];
        GABBRO_UNROLL
        for (int k = 0; k < kTile; ++k) {
          const double factor = triangle.tile(round, round).of_row(i, k % 4).entries[k / 4];
          if (k < i) rest = fma(-x[k % 4].entries[k / 4], factor, rest);
        }
        x[i % 4].entries[i / 4] = scaled(rest, round * kTile + i);
      }
      GABBRO_UNROLL
      for (int f = 0; f < 4; ++f) stage_[vector][f] = x[f];
    }
    arch::sync_warp();
  }

  // Stores what the round has solved, and updates the later tiles. Earlier ones may be spoilt.
  GABBRO_DEVICE void advance(Triangle& triangle, int round) {
    Fragment solved[2 * kGroups];
    GABBRO_UNROLL
    for (int v = 0; v < 2 * kGroups; ++v) solved[v] = stage_[g() + 8 * v][t()];
    double operands[kGroups][2][2];
    for_each_entry(round, [&](int v, int d, bool exists, double* stored) {
      if (exists) *stored = solved[v].entries[d];
      operands[v / 2][d][v % 2] = arch::negate_if(true, solved[v].entries[d]);
    });
    GABBRO_UNROLL
    for (int first = 0; first < kTiles; first += kTilesAtOnce) {
      if (round + 1 >= first + kTilesAtOnce) continue;
      Fragment factors[kTilesAtOnce] = {};
      GABBRO_UNROLL
      for (int k = 0; k < kTilesAtOnce; ++k) {
        if (first + k > round) factors[k] = triangle.tile(first + k, round).own();
      }
      GABBRO_UNROLL
      for (int k = 0; k < kTilesAtOnce * kGroups; ++k) {
        arch::mma<2>(x_[first + k / kGroups][k % kGroups], operands[k % kGroups],
                     factors[k / kGroups].entries);
      }
    }
  }

 private:
  GABBRO_DEVICE static int g() { return arch::thread_index() % 32 / 4; }
  GABBRO_DEVICE static int t() { return arch::thread_index() % 4; }

  // Calls visit(v, d, exists, address) for entry t + 4 d of vector g + 8 v.
  template <class Visit>
  GABBRO_DEVICE void for_each_entry(int tile, Visit visit) const {
    GABBRO_UNROLL
    for (int e = 0; e < 4 * kGroups; ++e) {
      const int i = tile * kTile + e % 2 * 4;
      const int vector = e / 2 * 8;
      visit(e / 2, e % 2, i < entries_ && vector < vectors_, b_.at(i, vector));
    }
  }

  Strided<double> b_;  // from the lane's first entry, as are the counts
  int entries_;
  int vectors_;
  Stage& stage_;
  double x_[kTiles][kGroups][2][2];
};

}  // namespace gabbro::cuda
