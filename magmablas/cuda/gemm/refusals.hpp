#pragma once

#include <cstdint>

#include "core/scalar.hpp"

namespace gabbro::cuda {

// One flag in device memory for each square tile of C: set if the guard refused the tile.
struct Refusals {
  static constexpr int kTile = 256;

  std::uint8_t* flags = nullptr;
  int ld = 0;

  GABBRO_HOST_DEVICE std::uint8_t& of_tile(int row, int col) const { return flags[row + col * ld]; }

  GABBRO_HOST_DEVICE std::uint8_t& of_entry(Index row, Index col) const {
    return of_tile(static_cast<int>(row / kTile), static_cast<int>(col / kTile));
  }

  // The flags of the block of C that starts at a corner of a tile.
  GABBRO_HOST_DEVICE Refusals from(Index row, Index col) const { return {&of_entry(row, col), ld}; }
};

}  // namespace gabbro::cuda
