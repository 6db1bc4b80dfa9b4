// Bit-level arithmetic that is spelt the same on the host and on the device.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "core/scalar.hpp"

#ifdef __CUDA_ARCH__
#define GABBRO_UNROLL_ON_DEVICE _Pragma("unroll")
#else
#define GABBRO_UNROLL_ON_DEVICE
#endif

namespace gabbro {

template <class To, class From>
GABBRO_HOST_DEVICE To same_bits(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  memcpy(&to, &from, sizeof(to));
  return to;
}

// Adding this rounds a number below 2^51 to an integer, and leaves that integer in the low bits.
inline constexpr double kRoundingShift = 0x1.8p52;

GABBRO_HOST_DEVICE inline std::uint32_t low_word(double x) {
  return static_cast<std::uint32_t>(same_bits<std::uint64_t>(x));
}

GABBRO_HOST_DEVICE inline int bit_count(std::uint32_t word) {
#ifdef __CUDA_ARCH__
  return __popc(word);
#else
  return std::popcount(word);
#endif
}

// Its place from 0, in a word that is not zero.
GABBRO_HOST_DEVICE inline int highest_bit(std::uint32_t word) {
#ifdef __CUDA_ARCH__
  return 31 - __clz(static_cast<int>(word));
#else
  return 31 - std::countl_zero(word);
#endif
}

// The low bytes of four words, first in the lowest place.
GABBRO_HOST_DEVICE inline std::uint32_t pack_bytes(int a, int b, int c, int d) {
#ifdef __CUDA_ARCH__
  return __byte_perm(__byte_perm(a, b, 0x40), __byte_perm(c, d, 0x40), 0x5410);
#else
  const auto byte = [](int x) { return static_cast<std::uint32_t>(x) & 0xffU; };
  return byte(a) | byte(b) << 8 | byte(c) << 16 | byte(d) << 24;
#endif
}

// sum, plus the products of two words' signed bytes.
GABBRO_HOST_DEVICE inline int add_byte_products(std::uint32_t a, std::uint32_t b, int sum) {
#ifdef __CUDA_ARCH__
  return __dp4a(static_cast<int>(a), static_cast<int>(b), sum);
#else
  for (int shift = 0; shift < 32; shift += 8)
    sum += static_cast<std::int8_t>(a >> shift) * static_cast<std::int8_t>(b >> shift);
  return sum;
#endif
}

// The integer nearest to x factor, where both that and x are from 0 to 2^23.
GABBRO_HOST_DEVICE inline int rounded_product(int x, float factor) {
#ifdef __CUDA_ARCH__
  // The bits of such an integer are those of a subnormal number, which a GPU takes at full speed.
  asm("mul.rn.f32 %0, %0, %1;" : "+r"(x) : "f"(factor));
  return x;
#else
  return static_cast<int>(low_word(x * double{factor} + kRoundingShift));
#endif
}

// Within two roundoffs, or 0 for a subnormal x.
GABBRO_HOST_DEVICE inline float rough_root(float x) {
#ifdef __CUDA_ARCH__
  asm("sqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return std::sqrt(x);
#endif
}

// A signed byte of a word, without the GPU's slow conversion instruction.
GABBRO_HOST_DEVICE inline double signed_byte(std::uint32_t word, int index) {
#ifdef __CUDA_ARCH__
  const std::uint32_t biased = __byte_perm(word ^ 0x80808080U, 0, 0x4440 + index);
#else
  const std::uint32_t biased = (word ^ 0x80808080U) >> 8 * index & 0xffU;
#endif
  return same_bits<double>(std::uint64_t{0x43300000} << 32 | biased) - (0x1p52 + 128);
}

}  // namespace gabbro
