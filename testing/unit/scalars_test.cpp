// The complex macros and operators.
#include <gtest/gtest.h>
#include <magma_operators.h>

#include <climits>
#include <cmath>
#include <complex>

namespace {

template <class Z>
std::complex<double> value(Z z) {
  return {z.x, z.y};
}

using Expected = std::complex<double>;

TEST(Scalars, ComplexMacrosDoArithmetic) {
  const magmaDoubleComplex z = MAGMA_Z_MAKE(3, -4);
  const magmaDoubleComplex w = MAGMA_Z_MAKE(1, 1);
  EXPECT_EQ(value(MAGMA_Z_ADD(z, w)), Expected(4, -3));
  EXPECT_EQ(value(MAGMA_Z_SUB(z, w)), Expected(2, -5));
  EXPECT_EQ(value(MAGMA_Z_MUL(z, w)), Expected(7, -1));
  EXPECT_EQ(value(MAGMA_Z_DIV(z, w)), Expected(-0.5, -3.5));
  EXPECT_EQ(value(MAGMA_Z_CONJ(MAGMA_Z_NEGATE(z))), Expected(-3, -4));
  EXPECT_EQ(MAGMA_Z_ABS(z), 5);
  EXPECT_EQ(MAGMA_Z_ABS1(z), 7);
  EXPECT_FALSE(MAGMA_Z_EQUAL(z, MAGMA_Z_CONJ(z)));

  magmaFloatComplex c = MAGMA_C_NEG_HALF;
  MAGMA_C_REAL(c) *= -6;
  MAGMA_C_IMAG(c) = -4;
  const magmaFloatComplex d = MAGMA_C_MAKE(1, 1);
  EXPECT_EQ(value(MAGMA_C_ADD(c, d)), Expected(4, -3));
  EXPECT_EQ(value(MAGMA_C_SUB(c, d)), Expected(2, -5));
  EXPECT_EQ(value(MAGMA_C_MUL(c, d)), Expected(7, -1));
  EXPECT_EQ(value(MAGMA_C_DIV(c, d)), Expected(-0.5, -3.5));
  EXPECT_EQ(value(MAGMA_C_CONJ(MAGMA_C_NEGATE(c))), Expected(-3, -4));
  EXPECT_EQ(MAGMA_C_ABS1(c), 7);
  EXPECT_TRUE(MAGMA_C_EQUAL(c, MAGMA_C_MAKE(3, -4)));
  EXPECT_EQ(MAGMA_D_MAKE(2, 9), 2);
}

TEST(Scalars, ModulusAndQuotientDoNotOverflowOnTheWay) {
  for (const double scale : {0x1p100, 0x1p-100}) {
    const magmaFloatComplex c = MAGMA_C_MAKE(3 * scale, 4 * scale);
    EXPECT_EQ(MAGMA_C_ABS(c), 5 * scale);
    EXPECT_EQ(value(MAGMA_C_DIV(c, MAGMA_C_MAKE(scale, scale))), Expected(3.5, 0.5));
  }
  for (const double scale : {0x1p1000, 0x1p-1000}) {
    const magmaDoubleComplex z = MAGMA_Z_MAKE(3 * scale, 4 * scale);
    EXPECT_EQ(MAGMA_Z_ABS(z), 5 * scale);
    EXPECT_EQ(value(MAGMA_Z_DIV(z, MAGMA_Z_MAKE(scale, scale))), Expected(3.5, 0.5));
  }
}

TEST(Scalars, NanAndInfinityFillBothParts) {
  EXPECT_TRUE(std::isnan(MAGMA_S_NAN) && std::isnan(MAGMA_D_NAN));
  EXPECT_TRUE(std::isnan(MAGMA_C_NAN.x) && std::isnan(MAGMA_C_NAN.y));
  EXPECT_TRUE(std::isnan(MAGMA_Z_NAN.x) && std::isnan(MAGMA_Z_NAN.y));
  EXPECT_EQ(Expected(MAGMA_S_INF, MAGMA_D_INF), Expected(HUGE_VAL, HUGE_VAL));
  EXPECT_EQ(value(MAGMA_C_INF), Expected(HUGE_VAL, HUGE_VAL));
  EXPECT_EQ(value(MAGMA_Z_INF), Expected(HUGE_VAL, HUGE_VAL));
}

TEST(Scalars, RoundingUpDoesNotOverflowOnTheWay) {
  EXPECT_EQ(magma_ceildiv(0, 32), 0);
  EXPECT_EQ(magma_ceildiv(INT_MAX, 2), 1 << 30);
  EXPECT_EQ(magma_roundup(32, 32), 32);
  EXPECT_EQ(magma_roundup(33, 32), 64);
}

template <class Z>
class Operators : public testing::Test {};
using ComplexTypes = testing::Types<magmaFloatComplex, magmaDoubleComplex>;
TYPED_TEST_SUITE(Operators, ComplexTypes, );

TYPED_TEST(Operators, AgreeWithTheStandardLibrary) {
  const TypeParam a{3, -4};
  const TypeParam b{2, 2};
  const auto expect_same = [&](const char* name, auto operation) {
    EXPECT_EQ(value(operation(a, b)), operation(value(a), value(b))) << name;
    EXPECT_EQ(value(operation(a, 2)), operation(value(a), 2.0)) << name;
    EXPECT_EQ(value(operation(3, b)), operation(3.0, value(b))) << name;
  };
  expect_same("+", [](auto x, auto y) { return x + y; });
  expect_same("-", [](auto x, auto y) { return x - y; });
  expect_same("*", [](auto x, auto y) { return x * y; });
  expect_same("/", [](auto x, auto y) { return x / y; });

  TypeParam z = -a;
  z += b;
  z *= b;
  z -= 2;
  z /= 2;
  EXPECT_EQ(value(z), Expected(-8, 5));
  EXPECT_TRUE(a == a && a != b && a != 3 && 3 != a && a + conj(a) == 6 && 6 == a + conj(a));
  EXPECT_EQ(Expected(real(a), imag(a)), value(a));
  EXPECT_EQ(fabs(a), 5);
  EXPECT_EQ(abs1(a), 7);
}

}  // namespace
