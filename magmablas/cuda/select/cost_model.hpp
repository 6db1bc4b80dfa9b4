// Predicts how long a tensor-core gemm takes. A wrong prediction costs time, never correctness.
#pragma once

#include <span>

#include "cuda/gemm/tile_grid.hpp"
#include "cuda/select/catalogue.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// The fitted costs of one kernel, in nanoseconds. A step is one stage's worth of k in one block.
struct TuningRow {
  double step_busy;   // the share of a full multiprocessor that a step takes
  double step_alone;  // a step of a block that has the multiprocessor to itself
  double block_busy;  // likewise for what a block does before and after its steps
  double block_alone;
  double per_kilobyte;  // of A, B and C that must pass through device memory
  double split_launch;  // the kernel that adds the parts of split tiles
  double per_partial;   // each part of a split tile
};

// One row for each of Catalogue<T>::kShapes.
template <class T>
std::span<const TuningRow> tuning_rows();
template <>
std::span<const TuningRow> tuning_rows<float>();
template <>
std::span<const TuningRow> tuning_rows<double>();
template <>
std::span<const TuningRow> tuning_rows<ComplexFloat>();
template <>
std::span<const TuningRow> tuning_rows<ComplexDouble>();

struct Workload {
  Index k;
  double kilobytes;
};

template <class T>
Workload workload_of(const Gemm<T>& problem) {
  const auto m = static_cast<double>(problem.m);
  const auto n = static_cast<double>(problem.n);
  const auto k = static_cast<double>(problem.k);
  const double elements = (m + n) * k + m * n * (problem.beta == T(0) ? 1 : 2);
  return {problem.k, elements * static_cast<double>(problem.batch.count) * sizeof(T) / 1000};
}

double predicted_nanoseconds(const TuningRow& row, const TileShape& shape, const TileGrid& grid,
                             Workload workload, const GpuTraits& gpu);

}  // namespace gabbro::cuda
