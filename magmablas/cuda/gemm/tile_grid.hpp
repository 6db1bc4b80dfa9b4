// Which part of a product each block computes.
#pragma once

#include "core/gemm.hpp"
#include "cuda/gemm/triangle_order.hpp"

namespace gabbro::cuda {

struct TilePosition {
  int item;  // of the batch
  Index row;
  Index col;
};

struct BlockWork {
  int tile;
  int partial;  // where its sums go when it has only a part of k, else -1
  Index k_begin;
  Index k_limit;
};

// The first `whole_tiles` tiles take one block each. The rest, too few to fill the GPU, take
// `parts` blocks each, which share k; a second kernel adds their sums in a fixed order.
struct TileGrid {
  int tile_m;
  int tile_n;
  int tiles_m;
  int tiles_n;
  int whole_tiles;
  int split_tiles;
  int parts;
  Index k_per_part;
  int tiles_per_item;
  Region numbered;  // if a triangle, only the square cells that meet it have their tiles counted

  // Tiles are numbered across bands of this many rows of tiles, so that the blocks that run
  // together cover a near square of C and share their operands in L2.
  static constexpr int kBand = 12;

  GABBRO_HOST_DEVICE int blocks() const { return whole_tiles + split_tiles * parts; }

  GABBRO_HOST_DEVICE BlockWork work_of(int block, Index k) const {
    if (block < whole_tiles) return {block, -1, 0, k};
    const int partial = block - whole_tiles;
    const int part = partial / split_tiles;
    return {block - part * split_tiles, partial, part * k_per_part,
            smaller(k, (part + 1) * k_per_part)};
  }

  GABBRO_HOST_DEVICE TilePosition position_of(int tile) const {
    const int item = tile < tiles_per_item ? 0 : tile / tiles_per_item;
    const int in_item = tile - item * tiles_per_item;
    if (numbered != Region::full) return in_triangle(item, in_item);
    const int band_top = in_item / tiles_n / kBand * kBand;
    const int band_height = smaller(int{kBand}, tiles_m - band_top);
    const int in_band = in_item - band_top * tiles_n;
    return {item, Index{band_top + in_band % band_height} * tile_m,
            Index{in_band / band_height} * tile_n};
  }

  GABBRO_HOST_DEVICE TilePosition in_triangle(int item, int in_item) const {
    const int cell_side = larger(tile_m, tile_n);
    const int short_side = smaller(tile_m, tile_n);
    const int per_cell = cell_side / short_side;
    const Cell cell = triangle_cell(numbered, smaller(tiles_m, tiles_n), kBand, in_item / per_cell);
    const int within = in_item % per_cell * short_side;
    return {item, Index{cell.row} * cell_side + (tile_m < tile_n ? within : 0),
            Index{cell.col} * cell_side + (tile_m < tile_n ? 0 : within)};
  }
};

// Whether a product writes anything in the `rows` by `cols` tile that starts at (row, col).
template <class T>
GABBRO_HOST_DEVICE bool touches(const Gemm<T>& product, Index row, Index col, int rows, int cols) {
  return row < product.m && col < product.n &&
         (contains(product.region, row + rows - 1, col) ||
          contains(product.region, row, col + cols - 1));
}

}  // namespace gabbro::cuda
