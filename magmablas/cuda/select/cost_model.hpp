// Predicts how long a tensor-core gemm takes. A wrong prediction costs time, never correctness.
#pragma once

#include <cstdint>
#include <span>

#include "cuda/gemm/tile_grid.hpp"
#include "cuda/select/catalogue.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// The fitted costs of one kernel, in nanoseconds. A step is one stage's worth of k in one block.
struct TuningRow {
  double step_busy;   // the share of a full multiprocessor that a step takes
  double step_alone;  // the latency of a step, which other blocks can hide
  double block_busy;  // likewise for what a block does before and after its steps
  double block_alone;
  double per_kilobyte;    // of A, B and C that must pass through device memory
  double split_launch;    // the kernel that adds the parts of split tiles
  double per_partial;     // each part of a split tile
  double per_misaligned;  // what a step takes longer for each row or column that is not aligned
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
  Index misaligned_m;  // m if the columns of A are not aligned, else 0
  Index misaligned_n;  // likewise n, for B

  bool operator==(const Workload&) const = default;
};

// Such an operand is copied an element at a time, or straddles the sectors of memory.
template <class T>
bool is_misaligned(const Operand<T>& operand) {
  const std::size_t bytes = reinterpret_cast<std::uintptr_t>(operand.data) | operand.ld * sizeof(T);
  return bytes % larger<std::size_t>(16, 2 * sizeof(T)) != 0;
}

template <class T>
Workload workload_of(const Gemm<T>& problem) {
  const auto m = static_cast<double>(problem.m);
  const auto n = static_cast<double>(problem.n);
  const auto k = static_cast<double>(problem.k);
  const double elements = (m + n) * k + problem.entries() * (problem.beta == T(0) ? 1 : 2);
  return {problem.k, elements * static_cast<double>(problem.batch.count) * sizeof(T) / 1000,
          is_misaligned(problem.a) ? problem.m : 0, is_misaligned(problem.b) ? problem.n : 0};
}

double predicted_nanoseconds(const TuningRow& row, const TileShape& shape, const TileGrid& grid,
                             Workload workload, const GpuTraits& gpu);

}  // namespace gabbro::cuda
