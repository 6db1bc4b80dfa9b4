// IEEE binary16, for storage only.
#pragma once

#include <bit>
#include <cstdint>

#include "core/scalar.hpp"

namespace gabbro {

struct Half {
  std::uint16_t bits;

  Half() = default;

  // Rounds to nearest, ties to even.
  GABBRO_HOST_DEVICE explicit Half(float x) {
#ifdef __CUDA_ARCH__
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
#else
    const auto word = std::bit_cast<std::uint32_t>(x);
    const std::uint32_t size = word & 0x7fffffffU;
    std::uint32_t result = 0;
    if (size > 0x7f800000U) {
      result = 0x7fffU;
    } else if (size >= std::bit_cast<std::uint32_t>(65520.0F)) {
      result = 0x7c00U;
    } else if (size < std::bit_cast<std::uint32_t>(0x1p-14F)) {
      // Adding a half rounds to a multiple of 2^-24, and leaves that multiple in the low bits.
      result = std::bit_cast<std::uint32_t>(std::bit_cast<float>(size) + 0.5F) & 0x7ffU;
    } else {
      result = (size - kBiasGap + 0xfffU + (size >> 13 & 1U)) >> 13;
    }
    bits = static_cast<std::uint16_t>(result | (word >> 16 & 0x8000U));
#endif
  }

  GABBRO_HOST_DEVICE explicit operator float() const {
#ifdef __CUDA_ARCH__
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
#else
    const std::uint32_t size = bits & 0x7fffU;
    const float x =
        size < 0x400U
            ? static_cast<float>(size) * 0x1p-24F
            : std::bit_cast<float>((size << 13) + (size < 0x7c00U ? kBiasGap : 2 * kBiasGap));
    return (bits & 0x8000U) != 0 ? -x : x;
#endif
  }

 private:
  static constexpr std::uint32_t kBiasGap = (127U - 15U) << 23;
};

}  // namespace gabbro
