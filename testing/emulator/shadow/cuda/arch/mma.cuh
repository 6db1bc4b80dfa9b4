#pragma once

#include <cmath>
#include <cstring>

#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

template <int kDepth>
[[gnu::noinline, gnu::no_sanitize_address]] void mma(double (&c)[2][2],
                                                     const double (&a)[kDepth][2],
                                                     const double (&b)[kDepth]) {
  struct Operands {
    double a[kDepth][2];
    double b[kDepth];
  } own;
  std::memcpy(own.a, a, sizeof(a));
  std::memcpy(own.b, b, sizeof(b));
  const Operands* lanes = gather_warp(own);

  const int g = thread_index() % 32 / 4;
  const int t = thread_index() % 4;
  for (int h = 0; h < 2; ++h) {
    for (int j = 0; j < 2; ++j) {
      for (int k = 0; k < 4 * kDepth; ++k) {
        c[h][j] = std::fma(lanes[4 * g + k % 4].a[k / 4][h],
                           lanes[4 * (2 * t + j) + k % 4].b[k / 4], c[h][j]);
      }
    }
  }
}

inline double copied(double x) { return x; }

inline double negate_if(bool wanted, double x) { return wanted ? -x : x; }

}  // namespace gabbro::arch
