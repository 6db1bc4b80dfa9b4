// Forces the guarded methods, and holds them to the promise in docs/accuracy.md.
#include "kernels/emulated_gemm_fixture.hpp"

namespace gabbro::rig {
namespace {

TYPED_TEST_SUITE(EmulatedGemm, ElementTypes, ElementName);

TYPED_TEST(EmulatedGemm, IsExactOnIntegersInEveryLayout) {
  for (int layout = 0; layout < 4; ++layout) {
    const GemmCase c{.m = layout == 0 ? kTile + 1 : 35,
                     .n = layout == 1 ? kTile + 3 : 19,
                     .k = kDepth - layout,
                     .op_a = {layout % 2 == 1, layout == 1},
                     .op_b = {layout / 2 == 1, layout >= 2},
                     .aligned = layout % 3 == 0,
                     .zero_beta = layout == 2};
    EXPECT_TRUE(is_exact<TypeParam>(c, [&](const auto& problem) {
      this->launch(problem, {2 * kTile, 2 * kTile, kDepth});
    }));
    EXPECT_EQ(this->refused_share_, 0);
  }
}

TYPED_TEST(EmulatedGemm, IsExactInBlocks) {
  const GemmCase c{.m = kTile + 9, .n = kTile + 2, .k = 2 * 384 - 50};
  EXPECT_TRUE(is_exact<TypeParam>(c, [&](const auto& problem) {
    this->launch(problem, {kTile, kTile, 384});
  }));
  EXPECT_EQ(this->refused_share_, 0);
}

TYPED_TEST(EmulatedGemm, IsExactOnATriangleAndWithOneOperand) {
  for (int round = 0; round < 4; ++round) {
    const bool transposes_a = round % 2 == 1;
    const Index side = is_emulator() ? kTile + 5 : 2 * kTile + 5;
    const GemmCase c{.m = side,
                     .n = side,
                     .k = 384 - round,
                     .op_a = {transposes_a, round == 1},
                     .op_b = {!transposes_a, round == 0},
                     .aligned = round != 1,
                     .region = round == 3     ? Region::full
                               : transposes_a ? Region::upper
                                              : Region::lower,
                     .one_operand = round != 2};
    const int block = round == 0 ? 3 * kTile : kTile;
    EXPECT_TRUE(is_exact<TypeParam>(c, [&](const auto& problem) {
      this->launch(problem, {block, block, 384});
    }));
    EXPECT_EQ(this->refused_share_, 0);
  }
}

TYPED_TEST(EmulatedGemm, RefusesAllOfATriangleAndNoMore) {
  for (const Region region : {Region::lower, Region::upper}) {
    // The bound on so short a sum leaves the methods no allowance.
    const GemmCase c{.m = kTile + 5, .n = kTile + 5, .k = 4, .region = region};
    EXPECT_TRUE(is_exact<TypeParam>(c, [&](const auto& problem) {
      this->launch(problem, {2 * kTile, 2 * kTile, cuda::kPassDepth});
    }));
    EXPECT_EQ(this->refused_share_, 1);
  }
}

TYPED_TEST(EmulatedGemm, IsNoWorseThanOrdinaryArithmeticOnOrdinaryData) {
  const typename TestFixture::Entry kinds[] = {this->any_uniform(),
                                               [&](int, int) { return this->normal(); },
                                               [&](int, int) { return this->uniform(0, 1); }};
  for (const auto& kind : kinds) {
    for (const int k : {512, 700}) {
      const PlainProduct<TypeParam> product(40, 40, k, kind, kind);
      EXPECT_LE(product.errors_of(this->multiply(product)).squares,
                product.errors_of(product.by_plain_loop()).squares)
          << k;
      EXPECT_EQ(this->refused_share_, 0);
    }
  }
}

TYPED_TEST(EmulatedGemm, WithShortSumsErrsLikeAProductOfShortK) {
  constexpr int kLong = 2048;
  constexpr int kShort = 128;
  this->short_sums_ = true;
  const auto normal = [&](int, int) { return this->normal(); };
  const PlainProduct<TypeParam> product(16, 16, kLong, normal, normal);
  // The squared error of one sum grows with k twice: more roundings, of larger numbers.
  const double gain = this->splits() ? 8 : kLong / kShort;
  EXPECT_LE(product.errors_of(this->multiply(product)).squares * gain,
            product.errors_of(product.by_plain_loop()).squares);
  EXPECT_EQ(this->refused_share_, 0);
}

TYPED_TEST(EmulatedGemm, ErrorOfALongPositiveSumGrowsSlowerThanK) {
  const auto positive = [&](int, int) { return this->uniform(0, 1); };
  const double at_first = this->largest_error({9, 9, kDepth, positive, positive});
  EXPECT_LT(at_first, 16);
  EXPECT_LT(this->largest_error({9, 9, 8 * kDepth, positive, positive}), 8 * at_first);
  EXPECT_EQ(this->refused_share_, 0);
}

TYPED_TEST(EmulatedGemm, KeepsTheBoundUnderOpposedScales) {
  for (const int exponent : {0, 1, 2, 4, 7, 12, 20, 32}) {
    EXPECT_LE(this->largest_error(this->opposed_scales(exponent)), kDepth) << exponent;
    EXPECT_TRUE(exponent > 0 || this->refused_share_ == 0);
  }
  EXPECT_EQ(this->refused_share_, 1);
}

TYPED_TEST(EmulatedGemm, BreaksTheBoundWithoutTheGuard) {
  this->guarded_ = false;
  EXPECT_GT(this->largest_error(this->opposed_scales(32)), 1000 * kDepth);
  EXPECT_EQ(this->refused_share_, 0);
}

TYPED_TEST(EmulatedGemm, KeepsTheBoundUnderHeavyTails) {
  for (const double spread : {0.5, 1.0, 1.5, 2.0, 4.0, 8.0}) {
    const auto entry = [&](int, int) {
      const double size = std::exp(spread * std::normal_distribution<double>()(this->random_));
      return scaled(make_scalar<TypeParam>(size, 0), this->uniform());
    };
    EXPECT_LE(this->largest_error({20, 20, kDepth, entry, entry}), kDepth) << spread;
    EXPECT_TRUE(spread > 0.5 || this->refused_share_ == 0);
  }
}

TYPED_TEST(EmulatedGemm, AcceptsGradedRowsAndColumns) {
  const auto graded = [&](int vector, int) {
    return this->times_two_to(4 * vector - 40, this->uniform());
  };
  EXPECT_LT(this->largest_error({21, 21, kDepth, graded, graded}), 4);
  EXPECT_EQ(this->refused_share_, 0);
}

TYPED_TEST(EmulatedGemm, KeepsComplementaryZerosExact) {
  const auto on = [&](int run, int side) {
    return [this, run, side](int, int position) {
      return position / run % 2 == side ? this->uniform() : TypeParam(0);
    };
  };
  EXPECT_EQ(this->largest_error({9, 9, kDepth, on(1, 0), on(1, 1)}), 0);
  EXPECT_EQ(this->largest_error({9, 9, kDepth, on(kDepth / 2, 0), on(kDepth / 2, 1)}), 0);
  EXPECT_EQ(this->refused_share_, 0);
}

TYPED_TEST(EmulatedGemm, MultipliesByAPermutationExactly) {
  // Every entry that is picked is one that the guard looks at, and is large.
  const auto large = [&](int, int) { return this->uniform(1, 2); };
  const auto picks = [](int vector, int position) {
    return TypeParam(position == 16 * vector ? 1 : 0);
  };
  EXPECT_EQ(this->largest_error({9, 9, kDepth, large, picks}), 0);
  EXPECT_EQ(this->largest_error({9, 9, kDepth, picks, large}), 0);
}

TYPED_TEST(EmulatedGemm, RefusesOnlyTheHardTilesOfTriangles) {
  const auto to_diagonal = [&](int vector, int position) {
    return position <= vector ? this->uniform() : TypeParam(0);
  };
  EXPECT_LE(this->largest_error({2 * kTile, 8, kDepth, to_diagonal, this->any_uniform()}), kDepth);
  EXPECT_EQ(this->refused_share_, 0.5);
}

TYPED_TEST(EmulatedGemm, KeepsTheBoundAtTheEndsOfTheRange) {
  using Limits = std::numeric_limits<RealOf<TypeParam>>;
  const auto around = [&](int exponent) {
    return [this, exponent](int, int) { return this->times_two_to(exponent, this->uniform()); };
  };
  EXPECT_LE(this->largest_error({5, 5, kDepth, around(Limits::min_exponent - 8), around(40)}),
            kDepth);
  EXPECT_LE(this->largest_error({5, 5, kDepth, around(-40), around(Limits::max_exponent - 1)}),
            kDepth);
}

// The entries of the product come as close to half the product of the moduli as scaling allows.
TYPED_TEST(EmulatedGemm, DoesNotWrapAroundWhenAllEntriesAreEqual) {
  for (const bool short_sums : {false, true}) {
    this->short_sums_ = short_sums;
    const double limit = cuda::kNormLimits<TypeParam>[short_sums ? 1 : 0] / std::sqrt(kDepth);
    const auto equal = [&](int vector, int) {
      const int nudge = vector / 2 - 2;
      const double size = std::scalbn(limit, -std::ilogb(limit)) * (1 + nudge * 0x1p-20);
      return make_scalar<TypeParam>(vector % 2 == 0 ? size : -size, 0);
    };
    EXPECT_LT(this->largest_error({10, 10, kDepth, equal, equal}), 16);
    EXPECT_EQ(this->refused_share_, 0);
  }
}

TYPED_TEST(EmulatedGemm, SpreadsInfAndNanAsOrdinaryArithmeticDoes) {
  PlainProduct<TypeParam> product(2 * kTile + 1, 5, kDepth, this->any_uniform(),
                                  this->any_uniform());
  product.a[(kTile - 1) * kDepth] = TypeParam(std::numeric_limits<RealOf<TypeParam>>::infinity());
  product.a.back() = not_a_number<TypeParam>();
  std::fill_n(product.b.begin(), kDepth, TypeParam(0));
  const auto kind = [](double x) {
    return std::isnan(x) ? 2 : std::isinf(x) ? (x > 0 ? 1 : -1) : 0;
  };
  const std::vector<TypeParam> found = this->multiply(product);
  const std::vector<TypeParam> expected = product.by_plain_loop();
  for (std::size_t e = 0; e < found.size(); ++e) {
    ASSERT_EQ(kind(ComplexDouble(found[e]).re), kind(ComplexDouble(expected[e]).re)) << e;
    ASSERT_EQ(kind(ComplexDouble(found[e]).im), kind(ComplexDouble(expected[e]).im)) << e;
  }
  EXPECT_DOUBLE_EQ(this->refused_share_, (kTile + 1.0) / product.m);
}

TYPED_TEST(EmulatedGemm, SumsPastTheRangeOfInt32) {
  if (is_emulator()) GTEST_SKIP() << "too long for the emulator";
  for (const int k : {(1 << 17) - 1, (1 << 17) + 1}) {
    const auto constant = [](int vector, int) {
      return make_scalar<TypeParam>(1 + vector / 7.0, 0.3);
    };
    EXPECT_LE(this->largest_error({8, 8, k, constant, constant}), k / 64);
    EXPECT_EQ(this->refused_share_, 0);
  }
}

// More tiles than clusters, so that each cluster takes several and the ring wraps between them.
TYPED_TEST(EmulatedGemm, IsExactOnManyTiles) {
  if (is_emulator()) GTEST_SKIP() << "too long for the emulator";
  const GemmCase c{.m = 70 * kTile, .n = 33, .k = 384};
  EXPECT_TRUE(is_exact<TypeParam>(c, [&](const auto& problem) {
    this->launch(problem, {70 * kTile, kTile, 384});
  }));
  EXPECT_EQ(this->refused_share_, 0);
}

}  // namespace
}  // namespace gabbro::rig
