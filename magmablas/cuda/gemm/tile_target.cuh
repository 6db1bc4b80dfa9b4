// Where the sums of a block's tile go.
#pragma once

#include "cuda/arch/memory.cuh"
#include "cuda/gemm/tile_grid.hpp"

namespace gabbro::cuda {

template <class T, int kRows, int kCols>
struct TileTarget {
  T* corner;
  Index ld;
  int rows;
  int cols;
  int diagonal;  // the tile's row i meets the diagonal of C in its column i + diagonal
  int partial;   // as in BlockWork
  bool has_sum;

  GABBRO_DEVICE static TileTarget of(const Gemm<T>& product, TilePosition tile, int partial) {
    return {&product.result()(tile.row, tile.col),
            product.c.ld,
            static_cast<int>(smaller<Index>(product.m - tile.row, kRows)),
            static_cast<int>(smaller<Index>(product.n - tile.col, kCols)),
            static_cast<int>(larger<Index>(-kRows, smaller<Index>(tile.row - tile.col, kCols))),
            partial,
            product.k > 0};
  }

  GABBRO_DEVICE bool lies_within(Region region) const {
    return region == Region::full ||
           (region == Region::lower ? diagonal >= kCols : diagonal <= -kRows);
  }

  // The last stages of k each fetch a share of C: early enough to arrive, late enough to stay in
  // L2.
  GABBRO_DEVICE static int prefetch_shares(const Gemm<T>& product, BlockWork work, int threads) {
    return work.partial < 0 && product.beta != T(0) ? ceil_div(kPiecesPerColumn * kCols, threads)
                                                    : 0;
  }

  GABBRO_DEVICE void prefetch(int share, int threads) const {
    const unsigned piece = arch::thread_index() + share * threads;
    const int row = piece % kPiecesPerColumn * kPieceLength;
    const int col = piece / kPiecesPerColumn;
    if (row < rows && col < cols) arch::prefetch_to_l2(corner + row + col * ld);
  }

 private:
  static constexpr int kPieceLength = 64 / sizeof(T);
  static constexpr int kPiecesPerColumn = kRows / kPieceLength;
};

}  // namespace gabbro::cuda
