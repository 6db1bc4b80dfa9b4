// gabbro::Complex and gabbro::MatrixView.
#include <gtest/gtest.h>
#include <magma_operators.h>

#include <complex>
#include <gabbro_types.hpp>
#include <limits>
#include <random>

namespace {

using gabbro::Complex;
using gabbro::MatrixView;

struct Point {
  float x;
  float y;
};

static_assert(std::is_trivial_v<Complex<float>> && std::is_standard_layout_v<Complex<float>>);
static_assert(sizeof(Complex<double>) == 16 && alignof(Complex<double>) == alignof(double));
static_assert(!std::is_convertible_v<Complex<double>, Complex<float>> &&
              !std::is_convertible_v<std::complex<double>, Complex<float>> &&
              !std::is_convertible_v<Complex<double>, magmaFloatComplex> &&
              !std::is_convertible_v<Point, Complex<float>>);
static_assert(!std::is_convertible_v<MatrixView<const int>, MatrixView<int>>);
static_assert(Complex<double>(1, 2) * Complex<double>(3, 4) - 1 == Complex<double>(-6, 10));

template <class Real>
class KernelComplex : public testing::Test {};

using Reals = testing::Types<float, double>;
TYPED_TEST_SUITE(KernelComplex, Reals);

TYPED_TEST(KernelComplex, DoesArithmetic) {
  using Z = Complex<TypeParam>;
  Z z(3, -4);
  EXPECT_TRUE(+z + 1 == Z(4, -4) && 1 - z == Z(-2, 4) && -z == Z(-3, 4) && z != conj(z));
  EXPECT_TRUE(2 * z == Z(6, -8) && z * 2 == z + z && z / 2 == Z(1.5, -2) && 25 / z == conj(z));
  EXPECT_TRUE(abs(z) == 5 && norm(z) == 25);
  EXPECT_TRUE((z *= Z(1, 1)) == Z(7, -1));
  EXPECT_TRUE((z /= Z(0, 2)) == Z(-0.5, -3.5));
  EXPECT_TRUE((z *= 2) == Z(-1, -7));
  EXPECT_TRUE((z += Z(2, 3)) == Z(1, -4));
  EXPECT_TRUE((z -= 1) == Z(0, -4));
}

TYPED_TEST(KernelComplex, ConvertsToAndFromOtherComplexTypes) {
  using Z = Complex<TypeParam>;
  using Magma = std::conditional_t<sizeof(TypeParam) == 4, magmaFloatComplex, magmaDoubleComplex>;
  std::complex<TypeParam> standard(Z(1, 2));
  Magma magma = Z(3, 4);
  EXPECT_TRUE(standard.real() == 1 && standard.imag() == 2 && magma.x == 3 && magma.y == 4);
  const Z from_standard = standard;
  const Z from_magma = magma;
  standard = from_magma;
  magma = from_standard;
  EXPECT_TRUE(standard.real() == 3 && standard.imag() == 4 && magma.x == 1 && magma.y == 2);
}

TYPED_TEST(KernelComplex, ModulusAndQuotientReachBothEndsOfTheRange) {
  using Z = Complex<TypeParam>;
  using Limits = std::numeric_limits<TypeParam>;
  const TypeParam top = std::ldexp(TypeParam(1), Limits::max_exponent - 3);
  for (const TypeParam scale : {top, Limits::min(), Limits::denorm_min()}) {
    EXPECT_EQ(abs(Z(3, 4) * scale), 5 * scale);
    EXPECT_TRUE(Z(6, 7) * scale / (Z(4, 4) * scale) == Z(1.625, 0.125)) << scale;
  }
  EXPECT_TRUE(Z(Limits::max(), Limits::max()) / Z(1, 1) == Z(Limits::max(), 0));
}

TYPED_TEST(KernelComplex, KeepsSpecialValuesApart) {
  using Z = Complex<TypeParam>;
  constexpr TypeParam kInf = std::numeric_limits<TypeParam>::infinity();
  EXPECT_TRUE(Z(1, -1) / Z(0) == Z(kInf, -kInf));
  EXPECT_TRUE(Z(1, 2) / Z(3, kInf) == 0 && Z(0) / Z(1, 2) == 0);
  EXPECT_TRUE(Z(kInf, 1) * 2 == Z(kInf, 2));
  EXPECT_TRUE(std::isnan((Z(1, 2) / Z(NAN, 1)).re) && std::isnan((Z(NAN, 2) / Z(3, 1)).im));
}

TYPED_TEST(KernelComplex, RandomQuotientsAreAccurateAtAnyScale) {
  using Limits = std::numeric_limits<TypeParam>;
  using Wide = std::complex<long double>;
  std::mt19937_64 random(1962);
  std::uniform_real_distribution<TypeParam> part(-1, 1);
  std::uniform_int_distribution<int> scale(Limits::min_exponent, Limits::max_exponent - 21);
  std::uniform_int_distribution<int> spread(0, 20);
  for (int round = 0; round < 5000; ++round) {
    const int exponent = scale(random);
    const auto draw = [&] {
      const TypeParam fraction = part(random);
      return std::ldexp(fraction, exponent + spread(random));
    };
    const Complex<TypeParam> a{draw(), draw()};
    const Complex<TypeParam> b{draw(), draw()};
    const Wide expected = Wide(a.re, a.im) / Wide(b.re, b.im);
    const Complex<TypeParam> actual = a / b;
    // sqrt(5) roundoffs for the product, two for the square, and one for the division.
    ASSERT_LE(std::abs(Wide(actual.re, actual.im) - expected),
              5.25L * (Limits::epsilon() / 2) * std::abs(expected));
  }
}

TEST(KernelView, IndexesByColumnsAndGivesBlocks) {
  int values[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
  const MatrixView<int> whole{values, 3, 3, 4};
  const MatrixView<const int> block = whole.block(1, 1, 2, 1);
  whole(1, 1) = -5;
  EXPECT_TRUE(block.rows == 2 && block.cols == 1 && block.ld == 4);
  EXPECT_EQ(block(0, 0), -5);
  EXPECT_EQ(block(1, 0), 6);
  EXPECT_EQ(whole(2, 2), 10);
}

}  // namespace
