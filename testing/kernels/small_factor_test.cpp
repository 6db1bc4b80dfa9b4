// The fused factorizations of small matrices, judged by their residuals and at their edges.
#include "kernels/small_factor_residuals.hpp"

namespace gabbro::rig::small_factor {
namespace {

Number noise(int item, int i, int j) {
  const double seed = 1 + item * 0.37 + i * 1.93 + j * j * 0.71 + i * j * 0.113;
  return {std::fmod(std::sin(seed) * 4567, 1.0), std::fmod(std::cos(seed) * 7654, 1.0)};
}

class SmallFactor : public KernelTest, public testing::WithParamInterface<Precision> {
 protected:
  // Around the edges of each kernel. Small ones fill more than a block.
  static std::vector<Shape> shapes(int largest) {
    std::vector<Shape> all = {{1, 1, 3},        {1, 6, 2, true},  {6, 1},
                              {4, 4, 130},      {8, 4, 2, true},  {2, 3},
                              {2, 2, 35, true}, {3, 3, 33, true}, {4, 1, 2}};
    int before = 4;
    for (const int side : {8, 16, 32, 64, 96, 128}) {
      if (side > largest) break;
      all.push_back({side, side, side <= 32 ? 128 / side + 1 : 1, side % 3 == 1});
      all.push_back({before + 1, before + 1, side <= 32 ? 3 : 1, side % 3 != 1});
      all.push_back({side - 1, 11 % side, 2, true});
      all.push_back({10 % side, side - 3, 2});
      before = side;
    }
    return all;
  }

  const Precision& type_ = GetParam();
};
class SmallLu : public SmallFactor {};

auto each_type() {
  return testing::Values(precision_of<float>(), precision_of<double>(),
                         precision_of<ComplexFloat>(), precision_of<ComplexDouble>());
}
std::string letter_of(const testing::TestParamInfo<Precision>& type) { return {type.param.letter}; }

INSTANTIATE_TEST_SUITE_P(Each, SmallFactor, each_type(), letter_of);
INSTANTIATE_TEST_SUITE_P(InRegisters, SmallLu, each_type(), letter_of);
INSTANTIATE_TEST_SUITE_P(ByStrips, SmallLu,
                         testing::Values(by_strips<float>(), by_strips<double>(),
                                         by_strips<ComplexFloat>(), by_strips<ComplexDouble>()),
                         letter_of);

TEST_P(SmallLu, PivotsAndHasASmallResidual) {
  for (const Shape shape : shapes(type_.largest_lu)) {
    const Factors f = type_.lu(shape, noise, true);
    EXPECT_TRUE(is_lu(f, type_.epsilon));
    EXPECT_TRUE(has_largest_pivots(f, type_.epsilon));
    EXPECT_EQ(f.info, std::vector<int>(shape.count, 0)) << shape;
  }
}

TEST_P(SmallLu, DividesByInfAndIntoIt) {
  for (const int n : {2, 13, 40}) {
    // [pivot 1; below 3], and then the identity.
    const auto factors = [&](double pivot, double below, bool swaps_rows) {
      const auto entry = [&](int /*item*/, int i, int j) {
        const double corner[2][2] = {{pivot, 1}, {below, 3}};
        return Number(i < 2 && j < 2 ? corner[i][j] : i == j ? 1 : 0);
      };
      return type_.lu({n, n, 2}, entry, swaps_rows);
    };
    const Factors f = factors(HUGE_VAL, 1, true);
    for (int e = 0; e < n * n; ++e)
      ASSERT_EQ(f.a(1, e % n, e / n), e == 1 ? Number(0) : f.input(1, e % n, e / n)) << e;
    EXPECT_TRUE(std::isnan(factors(NAN, 1, false).a(1, 1, 0).re)) << n;
    if (!type_.is_complex) {
      EXPECT_EQ(factors(2, HUGE_VAL, false).a(1, 1, 0).re, HUGE_VAL) << n;
    }
  }
}

TEST_P(SmallLu, WithoutPivotsMovesNoRow) {
  // The first column's largest entry is the second.
  const auto entry = [](int item, int i, int j) {
    return noise(item, i, j) + Number(i == j ? 40 : i == 1 && j == 0 ? 50 : 0);
  };
  for (const Shape shape :
       {Shape{7, 7, 5}, {4, 3, 2}, {16, 9, 3, true}, {20, 31}, {40, 35, 2}, {70, 9}}) {
    EXPECT_TRUE(is_lu(type_.lu(shape, entry, false), type_.epsilon));
  }
}

TEST_P(SmallLu, TakesTheFirstLargestEntryInSwappedOrder) {
  for (const int m : {4, 6, 13, 32, 50, 96, type_.largest_lu}) {
    // The first step sends row 0 to the end. In item 1 it is then larger by one last digit.
    const auto entry = [&](int item, int i, int j) {
      if (j == 0) return Number(i == m - 1 ? 1 : 0);
      if (i == 0) return Number(item == 1 ? 1 + type_.epsilon : 1);
      if (i == 2 && type_.is_complex) return Number(-0.5, 0.5);
      return Number(i == 2 || i == m - 2 ? -1 : 0);
    };
    const Factors f = type_.lu({m, 2, 2}, entry, true);
    EXPECT_EQ(f.extra(0, 0).re, m);
    EXPECT_EQ(f.extra(0, 1).re, 3) << m;
    EXPECT_EQ(f.extra(1, 1).re, m);
  }
}

TEST_P(SmallLu, GoesOnAfterAZeroPivot) {
  const auto entry = [](int item, int i, int j) { return Number(item == 1 || i == j ? 1 : 0); };
  const auto holed = [](int item, int i, int j) {
    return j == 1 || j == 2 ? Number(0) : noise(item, i, j);
  };
  for (const int n : {3, 12, 32, 33}) {
    const Factors ones = type_.lu({n, n, 3}, entry, true);
    EXPECT_EQ(ones.info, (std::vector{0, 2, 0})) << n;
    EXPECT_TRUE(is_lu(ones, 0));
    for (int k = 0; k < n; ++k) EXPECT_EQ(ones.extra(1, k).re, k + 1);
    const Factors f = type_.lu({n, n}, holed, true);
    EXPECT_EQ(f.info[0], 2) << n;
    EXPECT_TRUE(is_lu(f, type_.epsilon));
  }
  const Factors f = type_.lu(
      {2, 2}, [](int, int i, int j) { return Number(3 * i + j); }, false);
  EXPECT_EQ(f.info[0], 1);
  EXPECT_EQ(f.a(0, 1, 0), Number(3));
}

TEST_P(SmallLu, KeepsNanInItsPlace) {
  for (const int n : {3, 8, 11, 27, 40}) {
    // Item 0 is all NaN, and item 1 triangular with one NaN that no row above it may catch.
    const auto entry = [&](int item, int i, int j) {
      if (item == 0 || (item == 1 && i == n - 2 && j == n - 1)) return not_a_number<Number>();
      return Number(i <= j ? 1 : 0);
    };
    const Factors f = type_.lu({n, n, 3}, entry, true);
    for (int k = 0; k < n; ++k) {
      EXPECT_GT(f.extra(0, k).re, k);
      EXPECT_LE(f.extra(0, k).re, n);
      EXPECT_EQ(f.a(1, k, n - 1) == Number(1), k < n - 2);
      EXPECT_EQ(f.a(2, k, n - 1), Number(1));
    }
  }
}

TEST_P(SmallLu, DividesByTinyAndHugePivots) {
  for (const double scale : {type_.subnormal, type_.huge}) {
    for (const int m : {2, 40}) {
      const auto entry = [&](int, int i, int j) {
        return Number(scale, scale) * (i > 1 ? 0.0 : j == 0 ? 4.0 - 2 * i : 1.0 + 2 * i);
      };
      const Factors f = type_.lu({m, 2}, entry, true);
      EXPECT_LE(size_of(f.a(0, 1, 0) - Number(0.5)), type_.epsilon);
      EXPECT_NEAR(f.a(0, 1, 1).re / scale, 2.5, 8 * type_.epsilon);
      EXPECT_EQ(f.info[0], 0);
    }
  }
}

TEST_P(SmallFactor, CholeskyUsesOneTriangleAndTheRealDiagonal) {
  for (const Region region : {Region::lower, Region::upper}) {
    for (Shape shape : shapes(cuda::kSmallCholeskySide)) {
      shape.m = shape.n;
      const auto entry = [&](int item, int i, int j) {
        if (i == j) return Number(shape.n + 1 + noise(item, i, j).re, NAN);
        return contains(region, i, j) ? noise(item, i, j) : Number(item == 0 ? NAN : 99);
      };
      const Factors f = type_.cholesky(shape, entry, region);
      EXPECT_TRUE(is_cholesky(f, type_.epsilon, region));
      EXPECT_EQ(f.info, std::vector<int>(shape.count, 0)) << shape;
      for (int e = 0; e < shape.n * shape.n && shape.count > 1; ++e) {
        const auto [j, i] = std::div(e, shape.n);
        ASSERT_TRUE(contains(region, i, j) || f.a(1, i, j) == Number(99)) << shape;
      }
    }
  }
}

// Each update of the last diagonal entry is an eighth of its last digit.
TEST_P(SmallFactor, CholeskyKeepsSmallUpdatesOfTheDiagonal) {
  constexpr int kLast = 31;
  const double pivot = 16 / type_.epsilon;
  const auto entry = [&](int /*item*/, int i, int j) {
    if (i == j) return Number(i == kLast ? 1 : pivot);
    return Number(std::max(i, j) == kLast ? 1 : 0);
  };
  for (const Region region : {Region::lower, Region::upper}) {
    const Factors f = type_.cholesky({kLast + 1, kLast + 1}, entry, region);
    EXPECT_NEAR(f.a(0, kLast, kLast).re, std::sqrt(1 - kLast / pivot), type_.epsilon / 2);
  }
}

// Likewise after the first column has left little of it.
TEST_P(SmallFactor, CholeskyKeepsSmallUpdatesAfterALargeOne) {
  constexpr int kLast = 31;
  constexpr double kLeft = 0x1p-10;
  const double pivot = 16 / type_.epsilon;
  const auto entry = [&](int /*item*/, int i, int j) {
    if (i == j) return Number(i == 0 ? 1 : i == kLast ? 1 + kLeft : pivot);
    return Number(i == kLast ? 1 : 0);
  };
  const Factors f = type_.cholesky({kLast + 1, kLast + 1}, entry, Region::lower);
  EXPECT_NEAR(norm(f.a(0, kLast, kLast)), kLeft - (kLast - 1) / pivot, type_.epsilon / 8);
}

// The bound is on the root mean square of |tau|² |v|² - 2 Re tau, of the first reflector.
TEST_P(SmallFactor, ReflectorsAreUnitaryToTheLastDigit) {
  if (type_.epsilon < 1e-10) GTEST_SKIP() << "measured in double precision";
  for (const Shape shape : {Shape{6, 6, 200}, Shape{9, 9, 100}}) {
    const Factors f = type_.qr(shape, noise);
    double squares = 0;
    for (int item = 0; item < shape.count; ++item) {
      double of_v = 1;
      for (int i = 1; i < shape.m; ++i) of_v += norm(f.a(item, i, 0));
      squares += std::pow(norm(f.extra(item, 0)) * of_v - 2 * f.extra(item, 0).re, 2);
    }
    EXPECT_LT(std::sqrt(squares / shape.count), type_.epsilon) << shape.m;
  }
}

TEST_P(SmallFactor, CholeskyReportsTheFirstBadPivot) {
  for (const Region region : {Region::lower, Region::upper}) {
    for (const int n : {3, 14, 32}) {
      const auto entry = [&](int item, int i, int j) {
        const double late_pivots[] = {4, -1, NAN, 0, type_.subnormal};
        if (item == 5) return Number(1);
        return Number(i != j ? 0 : i < n - 2 ? 4 : late_pivots[item]);
      };
      const Factors f = type_.cholesky({n, n, 6}, entry, region);
      EXPECT_EQ(f.info, (std::vector{0, n - 1, n - 1, n - 1, 0, 2}));
      EXPECT_EQ(f.a(1, n - 3, n - 3), Number(2));
      EXPECT_EQ(f.a(4, n - 1, n - 1), Number(std::sqrt(type_.subnormal)));
    }
  }
}

TEST_P(SmallFactor, QrHasASmallResidualAtAnyScale) {
  const auto entry = [&](int item, int i, int j) {
    const double scales[] = {1, type_.huge, 1 / type_.huge};
    return noise(item, i, j) * scales[(item + j) % 3];
  };
  std::vector<Shape> all = shapes(cuda::kSmallQrSide);
  all.insert(all.end(), {{9, 2, 33},
                         {13, 7, 3, true},
                         {17, 4, 2},
                         {32, 8, 17},
                         {33, 1},
                         {65, 3, 5},
                         {128, 8},
                         {64, 8, 9, true}});
  for (const Shape shape : all) {
    EXPECT_TRUE(is_qr(type_.qr(shape, entry), type_.epsilon));
  }
}

TEST_P(SmallFactor, QrMakesLapacksReflectors) {
  for (const double scale : {1.0, type_.huge, 1 / type_.huge, type_.subnormal}) {
    const Factors f = type_.qr({2, 1}, [&](int, int i, int) { return Number((3 + i) * scale); });
    EXPECT_NEAR(f.a(0, 0, 0).re / scale, -5, 10 * type_.epsilon);
    EXPECT_NEAR(f.a(0, 1, 0).re, 0.5, 2 * type_.epsilon);
    EXPECT_NEAR(f.extra(0, 0).re, 1.6, 4 * type_.epsilon);
  }
  for (const int n : {3, 5, 20}) {
    // The first column is zero, or zero below a real entry.
    const auto entry = [](int item, int i, int j) {
      return j > 0 ? noise(item, i, j) : Number(i == 0 ? 3 * item : 0);
    };
    const Factors f = type_.qr({n, n, 2}, entry);
    EXPECT_TRUE(is_qr(f, type_.epsilon));
    EXPECT_EQ(f.extra(0, 0), Number(0));
    EXPECT_EQ(f.extra(1, 0), Number(0));
  }
}

TEST_P(SmallFactor, EveryItemOfALongBatchIsWritten) {
  const Shape shape{1, 1, is_emulator() ? 67 : 16 * 65536 + 1, true};
  const auto entry = [](int item, int, int) { return Number(item % 2 * 4); };
  const Factors lu = type_.lu(shape, entry, true);
  const Factors cholesky = type_.cholesky(shape, entry, Region::lower);
  const Factors qr = type_.qr(shape, entry);
  for (int item = 0; item < shape.count; ++item) {
    ASSERT_EQ(lu.info[item], 1 - item % 2);
    ASSERT_EQ(cholesky.info[item], 1 - item % 2);
    ASSERT_EQ(qr.extra(item, 0), Number(0));
  }
}

TEST(SmallFactorLimits, LargerProblemsAreRefused) {
  const Index lu = cuda::kSmallLuSide<ComplexDouble> + 1;
  EXPECT_FALSE(cuda::try_small_lu({}, Lu<ComplexDouble>{lu, 1, {}, {}}));
  EXPECT_FALSE(cuda::try_small_lu({}, Lu<float>{1, cuda::kSmallLuSide<float> + 1, {}, {}}));
  EXPECT_FALSE(cuda::try_small_cholesky(
      {}, Cholesky<float>{Region::lower, cuda::kSmallCholeskySide + 1, {}}));
  EXPECT_FALSE(cuda::try_small_qr({}, Qr<float>{1, cuda::kSmallQrSide + 1, {}, {}}));
}

}  // namespace
}  // namespace gabbro::rig::small_factor
