// The tensor-core gemm kernels that are built, and what each needs.
#pragma once

#include "core/scalar.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

struct TileShape {
  int m, n, k;  // a block computes m by n entries of C, and stages k values of k at a time
  int warps_m, warps_n, warps_k;
  int stages;
  int step_k;  // values of k in one mma
  int blocks_per_sm;
  bool streamed = false;  // whether it is the persistent kernel, with warps that only copy

  constexpr int multiplying_threads() const { return 32 * warps_m * warps_n * warps_k; }
};

template <class T>
struct Catalogue;

// clang-format off
template <>
struct Catalogue<float> {
  static constexpr TileShape kShapes[] = {
      {128, 128,  32, 2, 4, 1, 6, 8, 1, true},
      { 64,  64,  32, 2, 2, 1, 3, 4, 3},
      { 64,  64,  16, 2, 2, 1, 4, 4, 4},
      { 32,  32,  64, 2, 1, 2, 3, 8, 4},
      { 16,  16, 128, 1, 1, 4, 4, 8, 3},
      { 64,  16,  64, 2, 1, 2, 3, 8, 3},
      {128,  16,  16, 4, 1, 1, 2, 4, 5},
      { 16, 128,  16, 1, 4, 1, 3, 4, 5},
  };
};

template <>
struct Catalogue<double> {
  static constexpr TileShape kShapes[] = {
      {128, 128, 32, 2, 4, 1, 3, 16, 1, true},
      {128,  64, 16, 2, 2, 1, 4,  4, 2},
      { 64,  64, 16, 2, 2, 1, 4,  4, 3},
      { 64,  32, 32, 2, 1, 4, 4,  4, 2},
      { 32,  32, 32, 2, 1, 2, 3,  8, 4},
      { 16,  16, 64, 1, 1, 4, 4,  8, 3},
      {128,  16, 16, 4, 1, 1, 4,  8, 3},
      { 16, 128, 16, 1, 4, 1, 3,  4, 4},
  };
};

template <>
struct Catalogue<ComplexFloat> {
  static constexpr TileShape kShapes[] = {
      { 64, 32, 16, 2, 2, 1, 4, 4, 3},
      { 32, 32, 16, 2, 2, 1, 4, 4, 4},
      { 16, 16, 64, 1, 1, 4, 4, 4, 3},
      { 32, 16, 32, 2, 1, 2, 3, 4, 4},
      {128, 16, 16, 4, 1, 1, 3, 4, 3},
      { 16, 64, 16, 1, 4, 1, 4, 4, 5},
  };
};

template <>
struct Catalogue<ComplexDouble> {
  static constexpr TileShape kShapes[] = {
      { 64, 64,  8, 2, 2, 1, 4, 4, 2},
      { 64, 32,  8, 2, 2, 1, 4, 4, 3},
      { 32, 32, 16, 2, 2, 1, 3, 4, 4},
      { 16, 16, 32, 1, 1, 4, 4, 4, 3},
      { 32, 16, 16, 2, 1, 2, 4, 4, 4},
      { 64, 16, 16, 4, 1, 1, 3, 4, 3},
      { 16, 64,  8, 1, 4, 1, 4, 4, 5},
  };
};
// clang-format on

template <class T>
inline constexpr int kShapeCount = sizeof(Catalogue<T>::kShapes) / sizeof(TileShape);

// Shared memory holds the stages, and afterwards each warp's sums. A column of sums is padded by
// 16 bytes, which spreads a warp's stores over all banks.
template <class T>
constexpr int sums_ld(const TileShape& shape) {
  return shape.m + 16 / static_cast<int>(sizeof(WideOf<T>));
}

inline constexpr int kTileTargetBytes = 48;
inline constexpr int kBarrierPairBytes = 16;

template <class T>
constexpr int shared_bytes(const TileShape& shape) {
  const int stages = shape.stages * (shape.m + shape.n) * shape.k * static_cast<int>(sizeof(T));
  if (shape.streamed) return stages + shape.stages * kBarrierPairBytes;
  const int sums =
      shape.warps_k * sums_ld<T>(shape) * shape.n * static_cast<int>(sizeof(WideOf<T>));
  return larger(stages, sums) + kTileTargetBytes;
}

template <class T>
constexpr bool runs_on(const TileShape& shape, const GpuTraits& gpu) {
  return gpu.fast_fp64 && shared_bytes<T>(shape) <= gpu.shared_bytes_per_block &&
         (gpu.has_engine || !shape.streamed);
}

}  // namespace gabbro::cuda
