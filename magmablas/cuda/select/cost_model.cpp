#include "cuda/select/cost_model.hpp"

#include <cmath>

namespace gabbro::cuda {
namespace {

// The time of two activities that overlap well but not perfectly.
double overlapped(double x, double y) {
  return std::sqrt(std::sqrt(x * x * x * x + y * y * y * y));
}

// Equal blocks, of which the busiest multiprocessor runs its share in waves.
double blocks_time(const TuningRow& row, const TileShape& shape, int blocks, Index depth,
                   const GpuTraits& gpu) {
  if (blocks == 0) return 0;
  const auto steps = static_cast<double>(ceil_div<Index>(depth, shape.k));
  const double busy = row.block_busy + steps * row.step_busy;
  const double alone = row.block_alone + steps * row.step_alone;
  const int share = ceil_div(blocks, gpu.processors);
  const int full_waves = (share - 1) / shape.blocks_per_sm;
  const int last_wave = share - full_waves * shape.blocks_per_sm;
  return full_waves * shape.blocks_per_sm * busy + alone + (last_wave - 1) * busy;
}

}  // namespace

double predicted_nanoseconds(const TuningRow& row, const TileShape& shape, const TileGrid& grid,
                             Workload workload, const GpuTraits& gpu) {
  const int partials = grid.split_tiles * grid.parts;
  const double arithmetic = blocks_time(row, shape, grid.whole_tiles, workload.k, gpu) +
                            blocks_time(row, shape, partials, grid.k_per_part, gpu);
  const double summing = partials > 0 ? row.split_launch + partials * row.per_partial : 0;
  return overlapped(arithmetic, workload.kilobytes * row.per_kilobyte) + summing;
}

}  // namespace gabbro::cuda
