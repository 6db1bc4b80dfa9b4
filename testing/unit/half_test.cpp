// The conversions between half and single precision.
#include "core/half.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace gabbro {
namespace {

constexpr unsigned kSign = 0x8000;
constexpr unsigned kInfinity = 0x7c00;

float widened(unsigned bits) {
  return static_cast<float>(std::bit_cast<Half>(static_cast<std::uint16_t>(bits)));
}

unsigned rounded(float x) { return Half(x).bits; }

// From the format's definition. The pattern of infinity gives 2^16, as rounding needs.
float magnitude(unsigned bits) {
  const int exponent = static_cast<int>(bits >> 10);
  const auto fraction = static_cast<float>(bits & 0x3ff);
  return exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
}

TEST(HalfPrecision, EveryFiniteValueWidensExactlyAndComesBack) {
  for (unsigned bits = 0; bits < kInfinity; ++bits) {
    ASSERT_EQ(widened(bits), magnitude(bits)) << bits;
    ASSERT_EQ(widened(bits | kSign), -magnitude(bits)) << bits;
    ASSERT_EQ(rounded(widened(bits)), bits);
    ASSERT_EQ(rounded(widened(bits | kSign)), bits | kSign);
  }
}

TEST(HalfPrecision, EveryTieGoesToEvenAndItsNeighboursToTheNearest) {
  for (unsigned below = 0; below < kInfinity; ++below) {
    const float tie = (magnitude(below) + magnitude(below + 1)) / 2;
    for (const unsigned sign : {0U, kSign}) {
      const float x = sign == 0 ? tie : -tie;
      ASSERT_EQ(rounded(x), (below + below % 2) | sign);
      ASSERT_EQ(rounded(std::nextafter(x, 0.0F)), below | sign);
      ASSERT_EQ(rounded(std::nextafter(x, 2 * x)), (below + 1) | sign);
    }
  }
}

TEST(HalfPrecision, OverflowsAndUnderflowsKeepTheSign) {
  using Limits = std::numeric_limits<float>;
  for (const float large : {65520.0F, 65536.0F, 1e10F, Limits::max(), Limits::infinity()}) {
    EXPECT_EQ(rounded(large), kInfinity);
    EXPECT_EQ(rounded(-large), kInfinity | kSign);
  }
  for (const float small : {0x1p-25F, 1e-20F, Limits::min(), Limits::denorm_min()}) {
    EXPECT_EQ(rounded(small), 0U);
    EXPECT_EQ(rounded(-small), kSign);
  }
  EXPECT_EQ(widened(kInfinity), Limits::infinity());
  EXPECT_EQ(widened(kInfinity | kSign), -Limits::infinity());
}

TEST(HalfPrecision, EveryNanStaysANan) {
  for (unsigned bits = kInfinity + 1; bits < kSign; ++bits) {
    ASSERT_TRUE(std::isnan(widened(bits)) && std::isnan(widened(bits | kSign))) << bits;
    ASSERT_GT(rounded(widened(bits)) & ~kSign, kInfinity) << bits;
  }
  // Its payload is all in bits that half precision drops.
  EXPECT_GT(rounded(std::bit_cast<float>(0x7f800001U)) & ~kSign, kInfinity);
}

}  // namespace
}  // namespace gabbro
