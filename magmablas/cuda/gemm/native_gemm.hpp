// Launches the gemm kernels that use IEEE arithmetic in the working precision or wider.
#pragma once

#include "cuda/batched/strays.hpp"
#include "cuda/gemm/refusals.hpp"
#include "cuda/gemm/tile_grid.hpp"
#include "cuda/runtime/launch_target.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

template <class T>
struct TiledGemm {
  Gemm<T> problem;
  TileGrid grid;
  WideOf<T>* partials = nullptr;  // a tile of sums for each block that has a part of k
  Refusals only{};                // if set, the other tiles of C are left alone
  bool real_diagonal = false;     // of C afterwards; only without a split, and not if streamed
  int first_k = 0;                // where the problem starts in the spans of `only`

  // A count without flags switches the whole product on or off.
  GABBRO_HOST_DEVICE bool leaves_out_all() const {
    return only.count != nullptr && *only.count == 0;
  }
  GABBRO_HOST_DEVICE bool leaves_out(TilePosition tile) const {
    return only.flags != nullptr &&
           only.of_tile(Refusals::tile_of(tile.row), Refusals::tile_of(tile.col)) == 0;
  }

  // Without the steps in which all of the tile's terms are zero.
  GABBRO_HOST_DEVICE BlockWork narrowed(BlockWork work, TilePosition tile) const {
    if (only.flags == nullptr) return work;
    const Steps steps = only.terms_of_tile(Refusals::tile_of(tile.row), Refusals::tile_of(tile.col))
                            .covering_steps(INT_MAX / kPassDepth);
    work.k_begin = larger<Index>(work.k_begin, steps.first * kPassDepth - first_k);
    work.k_limit = smaller<Index>(work.k_limit, (steps.first + steps.count) * kPassDepth - first_k);
    return work;
  }
};

// Runs Catalogue<T>::kShapes[shape]. It leaves out strays.
template <class T>
void launch_tensor_gemm(LaunchTarget target, int shape, const TiledGemm<T>& gemm);

// Takes any problem on any device. It reads the grid only if that splits all tiles.
template <class T>
void launch_simt_gemm(LaunchTarget target, const TiledGemm<T>& gemm);

// `scratch` holds plan.scratch_bytes<T>().
template <class T>
void launch_native_gemm(LaunchTarget target, const NativePlan& plan, const Gemm<T>& problem,
                        void* scratch) {
  const TiledGemm<T> gemm{problem, plan.grid, static_cast<WideOf<T>*>(scratch)};
  if (plan.shape == NativePlan::kSimt) return launch_simt_gemm(target, gemm);
  launch_tensor_gemm(target, plan.shape, gemm);
  launch_stray_gemm(target, problem);
}

inline constexpr int kSimtTile = 64;
inline constexpr int kSimtDepth = 16;

}  // namespace gabbro::cuda
