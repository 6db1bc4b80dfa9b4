// The FP64 tensor-core product of one warp.
#pragma once

#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

// c += a b, for a of 16 by 4 kDepth and b of 4 kDepth by 8. Lane 4 g + t holds
//   a[d][h] = a(g + 8 h, t + 4 d),  b[d] = b(t + 4 d, g),  c[h][j] = c(g + 8 h, 2 t + j).
template <int kDepth>
GABBRO_DEVICE void mma(double (&c)[2][2], const double (&a)[kDepth][2], const double (&b)[kDepth]) {
#if __CUDA_ARCH__ >= 900
  if constexpr (kDepth == 1) {
    asm volatile(
        "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 "
        "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
        : "+d"(c[0][0]), "+d"(c[0][1]), "+d"(c[1][0]), "+d"(c[1][1])
        : "d"(a[0][0]), "d"(a[0][1]), "d"(b[0]));
  } else if constexpr (kDepth == 2) {
    asm volatile(
        "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 "
        "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
        : "+d"(c[0][0]), "+d"(c[0][1]), "+d"(c[1][0]), "+d"(c[1][1])
        : "d"(a[0][0]), "d"(a[0][1]), "d"(a[1][0]), "d"(a[1][1]), "d"(b[0]), "d"(b[1]));
  } else {
    static_assert(kDepth == 4);
    asm volatile(
        "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64 "
        "{%0,%1,%2,%3}, {%4,%5,%6,%7,%8,%9,%10,%11}, {%12,%13,%14,%15}, {%0,%1,%2,%3};"
        : "+d"(c[0][0]), "+d"(c[0][1]), "+d"(c[1][0]), "+d"(c[1][1])
        : "d"(a[0][0]), "d"(a[0][1]), "d"(a[1][0]), "d"(a[1][1]), "d"(a[2][0]), "d"(a[2][1]),
          "d"(a[3][0]), "d"(a[3][1]), "d"(b[0]), "d"(b[1]), "d"(b[2]), "d"(b[3]));
  }
#elif __CUDA_ARCH__ >= 800
  // Before sm_90 the only FP64 shape is m8n8k4.
  GABBRO_UNROLL
  for (int d = 0; d < kDepth; ++d) {
    GABBRO_UNROLL
    for (int h = 0; h < 2; ++h) {
      asm volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
                   : "+d"(c[h][0]), "+d"(c[h][1])
                   : "d"(a[d][h]), "d"(b[d]));
    }
  }
#else
  // Before sm_80 there is none.
  const int lane = thread_index() % 32;
  GABBRO_NO_UNROLL
  for (int t = 0; t < 4; ++t) {
    GABBRO_UNROLL
    for (int d = 0; d < kDepth; ++d) {
      const double rows[2] = {shuffle_from(a[d][0], lane / 4 * 4 + t),
                              shuffle_from(a[d][1], lane / 4 * 4 + t)};
      GABBRO_UNROLL
      for (int j = 0; j < 2; ++j) {
        const double col = shuffle_from(b[d], 4 * (lane % 4 * 2 + j) + t);
        c[0][j] = fma(rows[0], col, c[0][j]);
        c[1][j] = fma(rows[1], col, c[1][j]);
      }
    }
  }
#endif
}

// The same number in other registers. Left alone, the compiler shares them with an accumulator, and
// then moves that out and back for each product.
GABBRO_DEVICE double copied(double x) {
  const int zero = static_cast<int>(gridDim.y) - 1;
  return __hiloint2double(__double2hiint(x) ^ zero, __double2loint(x) ^ zero);
}

// Negation as an integer operation, which stays off the FP64 unit.
GABBRO_DEVICE double negate_if(bool wanted, double x) {
  return __hiloint2double(__double2hiint(x) ^ (static_cast<int>(wanted) << 31), __double2loint(x));
}

}  // namespace gabbro::arch
