// A warp's rows of a strip of 16 real or 8 complex columns, transposed in the accumulators of the
// FP64 tensor cores. Lane 4 g + t has rows t and t + 4 of each tile, in columns g and g + 8 or in
// the two parts of column g.
//
// The warps of a team take square slabs of rows in turn. A slab that is finished leaves the
// registers and the others move up, so the diagonal is always in the first slab of some warp.
#pragma once

#include <cstring>

#include "cuda/arch/mma.cuh"
#include "cuda/batched/blocked_qr.hpp"

namespace gabbro::cuda {

template <class T>
GABBRO_DEVICE WideOf<T> widened(T x) {
  if constexpr (kIsComplex<T>) {
    return {x.re, x.im};
  } else {
    return x;
  }
}

template <class T>
GABBRO_DEVICE T narrowed(WideOf<T> x) {
  if constexpr (kIsComplex<T>) {
    return {static_cast<RealOf<T>>(x.re), static_cast<RealOf<T>>(x.im)};
  } else {
    return static_cast<T>(x);
  }
}

// The same address, which the compiler would otherwise work out again for each guarded load.
template <class T>
GABBRO_DEVICE T* settled(T* address) {
  int words[2];
  static_assert(sizeof(words) == sizeof(address));
  std::memcpy(words, &address, sizeof(words));
  words[0] = arch::afresh(words[0]);
  words[1] = arch::afresh(words[1]);
  std::memcpy(&address, words, sizeof(words));
  return address;
}

template <class T>
struct QrStrip {
  using Wide = WideOf<T>;
  static constexpr int kOwn = kIsComplex<T> ? 1 : 2;  // columns of a lane, and tiles of a slab
  static constexpr int kCols = 8 * kOwn;
  static constexpr int kTiles = kQrRowsPerWarp / 8;

  Operand<T> a;
  int rows;       // of the matrix
  int slab_step;  // the rows from one of the warp's slabs to its next
  int row = 0;    // where its first slab starts
  int col = 0;
  int width = 0;
  double z[kTiles][2][2] = {};

  GABBRO_DEVICE static int g() { return arch::thread_index() % 32 / 4; }
  GABBRO_DEVICE static int t() { return arch::thread_index() % 4; }

  // The number that two halves hold for the lane's column c.
  GABBRO_DEVICE static Wide of_halves(double first, double second, [[maybe_unused]] int c) {
    if constexpr (kIsComplex<T>) {
      return {first, second};
    } else {
      return c == 0 ? first : second;
    }
  }
  GABBRO_DEVICE static double half_of(const Wide (&columns)[kOwn], int h) {
    if constexpr (kIsComplex<T>) {
      return h == 0 ? columns[0].re : columns[0].im;
    } else {
      return columns[h];
    }
  }

  GABBRO_DEVICE Wide get(int tile, int c, int d) const {
    return of_halves(z[tile][0][d], z[tile][1][d], c);
  }
  GABBRO_DEVICE void set(int tile, int c, int d, Wide x) {
    z[tile][c][d] = real_part(x);
    if constexpr (kIsComplex<T>) z[tile][1][d] = x.im;
  }

  // From `row`.
  GABBRO_DEVICE int offset(int tile) const { return tile / kOwn * slab_step + tile % kOwn * 8; }

  // Leaves out most tiles below the matrix. Rows there hold zeros.
  template <class Visit>
  GABBRO_DEVICE void for_each_tile(Visit visit) const {
    GABBRO_UNROLL
    for (int tile = 0; tile < kTiles; tile += 2) {
      if (offset(tile) >= rows - row) break;
      visit(tile);
      visit(tile + 1);
    }
  }

  template <class Visit>
  GABBRO_DEVICE void for_each_tile_upwards(Visit visit) const {
    GABBRO_UNROLL
    for (int tile = kTiles - 2; tile >= 0; tile -= 2) {
      if (offset(tile) >= rows - row) continue;
      visit(tile + 1);
      visit(tile);
    }
  }

  // The parts of a complex number move apart, since their registers are not neighbours.
  GABBRO_DEVICE void load() {
    for_each_place<kTiles>([&](int tile, int c, int d, const T* address, bool exists) {
      set(tile, c, d, widened(exists ? *address : T(0)));
    });
  }

  template <int kFirstTiles = kTiles>
  GABBRO_DEVICE void store() const {
    for_each_place<kFirstTiles>([&](int tile, int c, int d, T* address, bool exists) {
      if (exists) *address = narrowed<T>(get(tile, c, d));
    });
  }

  GABBRO_DEVICE void finish_first_slab() {
    store<kOwn>();
    GABBRO_UNROLL
    for (int tile = 0; tile < kTiles; ++tile) {
      GABBRO_UNROLL
      for (int e = 0; e < 4; ++e) {
        z[tile][e / 2][e % 2] =
            tile + kOwn < kTiles ? arch::copied(z[(tile + kOwn) % kTiles][e / 2][e % 2]) : 0;
      }
    }
    row += slab_step;
  }

 private:
  template <int kFirstTiles, class Visit>
  GABBRO_DEVICE void for_each_place(Visit visit) const {
    const int top = arch::afresh(row + t());
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      const int j = g() + 8 * c;
      T* const column = a.data + (col + j) * a.ld + top;
      const int left = j < width ? rows - top : 0;
      GABBRO_UNROLL
      for (int tile = 0; tile < kFirstTiles; ++tile) {
        GABBRO_UNROLL
        for (int d = 0; d < 2; ++d)
          visit(tile, c, d, column + offset(tile) + 4 * d, offset(tile) + 4 * d < left);
      }
    }
  }
};

}  // namespace gabbro::cuda
