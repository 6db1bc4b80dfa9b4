// The teams that share a job of divide and conquer, as core/spectral/secular.hpp describes them.
#pragma once

#include "core/spectral/secular.hpp"
#include "cuda/blas/newton.hpp"
#include "cuda/panel/block_merge.cuh"

namespace gabbro::cuda {

struct Lane : spectral::SingleLane {
  GABBRO_DEVICE static double reciprocal(double x) { return quick_reciprocal(x); }
};

struct Warp {
  static constexpr int kLanes = 32;

  GABBRO_DEVICE static int lane() { return arch::thread_index() % 32; }
  GABBRO_DEVICE static double from(int lane, double x) { return arch::shuffle_from(x, lane); }
  GABBRO_DEVICE static unsigned lanes_where(bool condition) { return arch::lanes_where(condition); }
  GABBRO_DEVICE static double reciprocal(double x) { return quick_reciprocal(x); }
  GABBRO_DEVICE static double product(double x) {
    return merge_in_warp(x, [](double a, double b) { return a * b; });
  }
  template <class Number>
  GABBRO_DEVICE static Number sum(Number x) {
    return merge_in_warp(x, [](Number a, Number b) { return a + b; });
  }
};

}  // namespace gabbro::cuda
