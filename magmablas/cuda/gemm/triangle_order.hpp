// Numbers the square cells of a triangle, so that a grid needs no block for the other half.
#pragma once

#include "core/operand.hpp"

namespace gabbro::cuda {

struct Cell {
  int row;
  int col;
};

template <class I>
GABBRO_HOST_DEVICE constexpr I triangle_cells(I side) {
  return side * (side + 1) / 2;
}

// The most rows whose cells number at most `cells`, which is at most 2^30.
GABBRO_HOST_DEVICE constexpr int whole_rows(int cells) {
  unsigned rows = 0;
  for (unsigned bit = 1U << 15; bit > 0; bit /= 2) {
    if (triangle_cells(rows + bit) <= static_cast<unsigned>(cells)) rows += bit;
  }
  return static_cast<int>(rows);
}

// The numbers run across bands of rows, so that neighbours cover a near square and share their
// operands in L2. The upper triangle is the transpose of the lower.
GABBRO_HOST_DEVICE constexpr Cell triangle_cell(Region region, int side, int band, int index) {
  const int top = whole_rows(index) / band * band;
  const int height = smaller(band, side - top);
  const int in_band = index - static_cast<int>(triangle_cells<unsigned>(top));
  Cell cell{top + in_band % height, in_band / height};
  if (cell.col >= top) {
    const int in_corner = in_band - top * height;
    const int row = whole_rows(in_corner);
    cell = {top + row, top + in_corner - triangle_cells(row)};
  }
  return region == Region::lower ? cell : Cell{cell.col, cell.row};
}

}  // namespace gabbro::cuda
