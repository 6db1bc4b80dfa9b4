// A warp's tensor-core product of 64 vectors by 64 others, with 32 bytes of each, on any GPU.
//
// Lane 4 g + t holds a quarter of the vectors 8 r + g in a[r] and b[r]. Which quarter does not
// matter, if it is the same for all. c[i][j][h][e] is the sum of vector 16 i + 8 h + g of a and
// vector 8 j + 2 t + e of b.
#pragma once

#include <cstdint>

#include "cuda/arch/thread.cuh"

namespace gabbro::arch {

struct Octet {
  std::uint32_t words[2];
};

// Of signed bytes.
GABBRO_DEVICE void multiply_octets(int (&c)[4][8][2][2], const Octet (&a)[8], const Octet (&b)[8]) {
  GABBRO_UNROLL
  for (int i = 0; i < 4; ++i) {
    GABBRO_UNROLL
    for (int j = 0; j < 8; ++j) {
      auto& sums = c[i][j];
#if __CUDA_ARCH__ >= 800
      asm volatile(
          "mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 "
          "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
          : "+r"(sums[0][0]), "+r"(sums[0][1]), "+r"(sums[1][0]), "+r"(sums[1][1])
          : "r"(a[2 * i].words[0]), "r"(a[2 * i + 1].words[0]), "r"(a[2 * i].words[1]),
            "r"(a[2 * i + 1].words[1]), "r"(b[j].words[0]), "r"(b[j].words[1]));
#else
      GABBRO_UNROLL
      for (int part = 0; part < 4; ++part) {
        asm volatile("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0,%1}, {%2}, {%3}, {%0,%1};"
                     : "+r"(sums[part % 2][0]), "+r"(sums[part % 2][1])
                     : "r"(a[2 * i + part % 2].words[part / 2]), "r"(b[j].words[part / 2]));
      }
#endif
    }
  }
}

// Of bytes that are the high bytes of halves (E5M2).
GABBRO_DEVICE void multiply_octets(float (&c)[4][8][2][2], const Octet (&a)[8],
                                   const Octet (&b)[8]) {
  const auto even = [](std::uint32_t word) { return __byte_perm(word, 0, 0x2404); };
  const auto odd = [](std::uint32_t word) { return word & 0xff00ff00U; };
  GABBRO_UNROLL
  for (int w = 0; w < 2; ++w) {
    GABBRO_UNROLL
    for (int i = 0; i < 4; ++i) {
      const std::uint32_t top = a[2 * i].words[w];
      const std::uint32_t bottom = a[2 * i + 1].words[w];
      GABBRO_UNROLL
      for (int j = 0; j < 8; ++j) {
        auto& sums = c[i][j];
#if __CUDA_ARCH__ >= 800
        asm volatile(
            "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
            "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
            : "+f"(sums[0][0]), "+f"(sums[0][1]), "+f"(sums[1][0]), "+f"(sums[1][1])
            : "r"(even(top)), "r"(even(bottom)), "r"(odd(top)), "r"(odd(bottom)),
              "r"(even(b[j].words[w])), "r"(odd(b[j].words[w])));
#else
        const auto multiply = [&](auto pair) {
          asm volatile(
              "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 "
              "{%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
              : "+f"(sums[0][0]), "+f"(sums[0][1]), "+f"(sums[1][0]), "+f"(sums[1][1])
              : "r"(pair(top)), "r"(pair(bottom)), "r"(pair(b[j].words[w])));
        };
        multiply(even);
        multiply(odd);
#endif
      }
    }
  }
}

}  // namespace gabbro::arch
