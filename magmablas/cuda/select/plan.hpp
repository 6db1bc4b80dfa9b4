// Chooses the native kernel for a gemm, as a pure function of the problem and the GPU.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cuda/gemm/tile_grid.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

struct NativePlan {
  static constexpr int kSimt = -1;

  int shape = kSimt;  // an index into Catalogue<T>::kShapes
  TileGrid grid{};
  double nanoseconds = 0;  // predicted; 0 for the SIMT kernel

  template <class T>
  std::size_t scratch_bytes() const {
    return sizeof(WideOf<T>) * grid.tile_m * grid.tile_n * grid.split_tiles * grid.parts;
  }
};

// Whether kernels that move whole elements take it. The host cannot see the addresses in a pointer
// array. The kernels check those.
template <class T>
bool is_regular(const Gemm<T>& problem) {
  constexpr Index kLargestK = Index{1} << 33;  // steps are counted in 32 bits
  const auto is_aligned = [](const T* data) {
    return reinterpret_cast<std::uintptr_t>(data) % sizeof(T) == 0;
  };
  return problem.k > 0 && problem.k <= kLargestK && is_aligned(problem.a.data) &&
         is_aligned(problem.b.data) && is_aligned(problem.c.data);
}

template <class T>
bool suits_tensor_cores(const Gemm<T>& problem, const GpuTraits& gpu) {
  return gpu.fast_fp64 && is_regular(problem);
}

// The grid of a kernel whose last `split_tiles` tiles are shared by at most `parts` blocks each.
template <class T>
TileGrid make_grid(const Gemm<T>& problem, int shape, int split_tiles, int parts);

// Every tensor-core plan worth considering. Empty when only the SIMT kernel takes the problem.
template <class T>
std::vector<NativePlan> candidate_plans(const Gemm<T>& problem, const GpuTraits& gpu);

// The plan that is predicted to be fastest, among those that need at most `scratch_limit` bytes.
template <class T>
NativePlan plan_native(const Gemm<T>& problem, const GpuTraits& gpu, std::size_t scratch_limit);

// Such as "tensor 128x128x16, 100 tiles split in 5".
template <class T>
std::string describe(const NativePlan& plan);

}  // namespace gabbro::cuda
