// QR of a batch on the tensor cores, beside the reference back end's.
#include "cuda/batched/blocked_qr.hpp"

#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class BlockedQr : public KernelTest {
 protected:
  static constexpr double kEpsilon = std::numeric_limits<RealOf<T>>::epsilon();
  static constexpr Index kStrip = kIsComplex<T> ? 8 : 16;

  void SetUp() override {
    KernelTest::SetUp();
    if (!IsSkipped() && !traits().fast_fp64) GTEST_SKIP() << "this GPU has slow FP64";
  }

  static void expect_the_reference(Index m, Index n, Index count) {
    if (!cuda::suits_blocked_qr(m, n, traits())) return;
    const auto make = [&](Operands<T>& from) {
      const Index order = smaller(m, n);
      const MatrixView<T> a = from.uniform(m, n * count);
      const MatrixView<T> tau = from.matrix(order, count);
      return Qr<T>{m, n, {a.data, a.ld, n * a.ld}, {tau.data, order, tau.ld}, count};
    };
    Operands<T> expected(false);
    Operands<T> found(true);
    plain_kernels<T>().plain_qr(make(expected));
    TestLauncher launcher;
    ASSERT_TRUE(cuda::try_blocked_qr(launcher, make(found), traits()));
    EXPECT_TRUE(are_close(found, expected)) << count << " of " << m << " by " << n;
  }

  // With tau after the matrix, which comes by an array of pointers.
  static std::vector<T> factored(std::vector<T> a, Index m) {
    const Index n = std::ssize(a) / m;
    a.resize(m * n + n);
    const DeviceArray<T> both(a);
    const DeviceArray<T*> pointers({both.data()});
    TestLauncher launcher;
    EXPECT_TRUE(cuda::try_blocked_qr<T>(launcher,
                                        {m,
                                         n,
                                         {.ld = m, .pointers = pointers.data()},
                                         {.pointers = pointers.data(), .offset = m * n}},
                                        traits()));
    return both.download();
  }

  static double size_of(T x) {
    return std::abs(double{real_part(x)}) + std::abs(imaginary_part(x));
  }

  // exponent(i, j) is the size that entry (i, j) of R may have.
  template <class Exponent>
  static void expect_the_reference(std::vector<T> a, Index m, Exponent exponent) {
    const Index n = std::ssize(a) / m;
    const std::vector<T> found = factored(a, m);
    a.resize(m * n + n);
    plain_kernels<T>().plain_qr({m, n, {a.data(), m}, {a.data() + m * n}});
    for (Index e = 0; e < std::ssize(a); ++e) {
      const bool is_of_r = e < m * n && e % m <= e / m;
      const double size = std::scalbn(1.0, is_of_r ? exponent(e % m, e / m) : 0) + size_of(a[e]);
      ASSERT_LE(size_of(found[e] - a[e]), 200 * kEpsilon * size) << e % m << ", " << e / m;
    }
  }
};
TYPED_TEST_SUITE(BlockedQr, ElementTypes, ElementName);

TYPED_TEST(BlockedQr, EachTeamGivesTheReferencesFactors) {
  const Index strip = this->kStrip;
  this->expect_the_reference(33, 33, 2);
  this->expect_the_reference(64, 2 * strip, 1);
  this->expect_the_reference(1, 40, 2);
  this->expect_the_reference(strip + 3, 70, 2);
  this->expect_the_reference(100, 5 * strip + 1, 2);
  for (const Index m : {129, 500}) this->expect_the_reference(m, strip + 2, 1);
  this->expect_the_reference(1024, 2, 1);
}

TYPED_TEST(BlockedQr, AClusterTakesATallItem) {
  // Once is enough for the emulator.
  if (is_emulator() && sizeof(TypeParam) != 16) return this->expect_the_reference(1025, 1, 2);
  this->expect_the_reference(1030, this->kStrip + 1, 1);
  if (is_emulator()) return;
  this->expect_the_reference(2060, 83, 2);
  this->expect_the_reference(8192, 17, 1);
}

TYPED_TEST(BlockedQr, RandomShapes) {
  std::mt19937 random(5);
  for (int trial = 0; trial < (is_emulator() ? 3 : 12); ++trial) {
    // Well away from square, where the factors are ill-conditioned.
    const Index n = 1 + random() % (is_emulator() ? 40 : 150);
    const Index m = 2 * n + random() % (is_emulator() ? 40 : 500);
    this->expect_the_reference(m, n, 1 + random() % 2);
  }
}

TYPED_TEST(BlockedQr, KeepsWhatIsSmallBesideAHeavyRow) {
  using Real = RealOf<TypeParam>;
  constexpr int kFar = sizeof(Real) == 4 ? 100 : 1000;
  constexpr int kNone = -5000;
  constexpr Index kRows = 40;
  // The exponents of the first row, of the first column's other entries, and of the rest.
  constexpr int kAll[][3] = {{kFar, kNone, 0},
                             {kFar, 0, 0},
                             {0, kNone, -kFar},
                             {0, -kFar, -kFar},
                             {kFar * 8 / 10, -kFar / 10, -kFar / 10},
                             {kFar + 15, kNone, -kFar * 3 / 4},
                             {kFar + 15, kFar + 15, kFar + 15}};
  for (const auto& sizes : kAll) {
    SCOPED_TRACE(testing::PrintToString(sizes));
    auto a = uniform_entries<TypeParam>(kRows * (this->kStrip + 2));
    for (Index e = 0; e < std::ssize(a); ++e)
      a[e] *= std::scalbn(Real{1}, sizes[e % kRows == 0 ? 0 : e < kRows ? 1 : 2]);
    this->expect_the_reference(a, kRows, [&](Index i, Index) { return sizes[i == 0 ? 0 : 2]; });
  }
}

TYPED_TEST(BlockedQr, ColumnsMayHaveAnyScaleOrBeZero) {
  using Real = RealOf<TypeParam>;
  constexpr int kFar = sizeof(Real) == 4 ? 110 : 1000;
  constexpr int kExponents[] = {-kFar / 6, -kFar, kFar / 6, kFar, -5000, 0, -kFar / 2, kFar / 2, 0};
  const auto exponent = [&](Index /*i*/, Index j) { return kExponents[j % std::size(kExponents)]; };
  for (const Index m : {40, 70}) {
    auto a = uniform_entries<TypeParam>(m * (this->kStrip + 5));
    for (Index e = 0; e < std::ssize(a); ++e) a[e] *= std::scalbn(Real{1}, exponent(0, e / m));
    this->expect_the_reference(a, m, exponent);
  }
}

TYPED_TEST(BlockedQr, ASubnormalColumnGivesItsReflector) {
  using T = TypeParam;
  const auto least = std::numeric_limits<RealOf<T>>::denorm_min();
  std::vector<T> a(70);
  a[0] = T(3 * least);
  a[69] = T(4 * least);
  const std::vector<T> found = this->factored(a, 70);
  EXPECT_TRUE(found[0] == T(-5 * least));
  EXPECT_NEAR(real_part(found[69]), 0.5, this->kEpsilon);
  EXPECT_NEAR(real_part(found[70]), 1.6, 2 * this->kEpsilon);
}

TYPED_TEST(BlockedQr, NanAndInfSpareTheEarlierColumns) {
  using T = TypeParam;
  constexpr Index kRows = 40;
  constexpr Index kBad = 5;
  const std::vector<T> a = uniform_entries<T>(kRows * (this->kStrip + 2));
  const std::vector<T> clean = this->factored(a, kRows);
  for (const RealOf<T> bad : {NAN, INFINITY}) {
    std::vector<T> spoilt = a;
    spoilt[kBad * kRows + 20] = T(bad);
    const std::vector<T> found = this->factored(spoilt, kRows);
    for (Index e = 0; e < kBad * kRows; ++e)
      ASSERT_LE(this->size_of(found[e] - clean[e]), 50 * this->kEpsilon) << e;
    for (Index j = kBad; j < this->kStrip + 2; ++j)
      EXPECT_FALSE(std::isfinite(real_part(found[j * kRows + j]))) << j;
  }
}

TYPED_TEST(BlockedQr, DeclinesWithoutScratchOrFastFp64) {
  const Qr<TypeParam> problem{40, 40, {}, {}, 3};
  TestLauncher without_scratch(false);
  EXPECT_FALSE(cuda::try_blocked_qr(without_scratch, problem, traits()));
  TestLauncher launcher;
  EXPECT_FALSE(cuda::try_blocked_qr(launcher, problem, {.fast_fp64 = false}));
}

// It refuses its first request.
class ShortOfScratch final : public cuda::Launcher {
 public:
  ShortOfScratch() : Launcher(rig::target()) {}

 private:
  void* try_take_bytes(std::size_t bytes) override {
    return requests_++ == 0 ? nullptr : rest_.try_take<std::byte>(static_cast<Index>(bytes));
  }

  int requests_ = 0;
  TestLauncher rest_;
};

using BlockedQrInParts = BlockedQr<ComplexFloat>;

TEST_F(BlockedQrInParts, GivesTheSameBits) {
  constexpr Index kCount = 129;
  const auto factors = [](cuda::Launcher&& launcher) {
    const DeviceArray a(uniform_entries<ComplexFloat>(10 * kCount));
    EXPECT_TRUE(cuda::try_blocked_qr<ComplexFloat>(
        launcher, {1, 9, {a.data(), 1, 10}, {a.data() + 9, 1, 10}, kCount}, traits()));
    return a.download();
  };
  EXPECT_TRUE(same_values(factors(ShortOfScratch()), factors(TestLauncher())));
}

}  // namespace
}  // namespace gabbro::rig
