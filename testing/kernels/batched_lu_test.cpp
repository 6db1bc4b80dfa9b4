// The recursion of LU on batches of one size, with the reference's gemm between its kernels.
#include "cuda/batched/batched_lu.hpp"

#include "kernels/small_factor_residuals.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig::small_factor {
namespace {

// So many SMs that a batch gets the narrowest leaves, or so few that it gets the widest.
constexpr int kManySms = 1000;
constexpr int kNoSms = 0;

template <class T>
Factors lu_of(Shape shape, const Entry& entry, int sms, bool swaps_rows = true) {
  cuda::GpuTraits gpu = traits();
  gpu.sms = sms;
  return factored<T, int>(shape, entry, [&](Operand<T> a, Operand<int> pivots, int* info) {
    const Lu<T> problem{shape.m, shape.n,    a, swaps_rows ? pivots : Operand<int>{},
                        info,    shape.count};
    return cuda::try_batched_lu<T>(
        target(), problem, gpu, [](const Gemm<T>& product) { plain_kernels<T>().gemm(product); });
  });
}

Entry seeded(unsigned seed) {
  return [random = std::mt19937(seed)](int, int, int) mutable {
    std::uniform_real_distribution<double> values(-1, 1);
    return Number{values(random), values(random)};
  };
}

template <class T>
void expect_lu(Shape shape, int sms) {
  constexpr double kEpsilon = std::numeric_limits<RealOf<T>>::epsilon();
  const Factors f = lu_of<T>(shape, seeded(shape.m), sms);
  EXPECT_TRUE(is_lu(f, kEpsilon));
  EXPECT_TRUE(has_largest_pivots(f, kEpsilon));
  EXPECT_EQ(f.info, std::vector<int>(shape.count, 0)) << shape;
}

template <class T>
class BatchedLu : public KernelTest {};
TYPED_TEST_SUITE(BatchedLu, ElementTypes, ElementName);

TYPED_TEST(BatchedLu, NarrowUpdatesTakeOnePass) {
  expect_lu<TypeParam>({131, 70, 2, true}, kManySms);
  expect_lu<TypeParam>({35, 133, 2}, kManySms);
}

using BatchedLuOnce = KernelTest;

TEST_F(BatchedLuOnce, LeavesMayBeTallOrWide) {
  expect_lu<float>({cuda::kMostStripRows, 35, 2}, kManySms);
  expect_lu<double>({129, 130, 2}, kNoSms);
  expect_lu<double>({3, 200, 2, true}, kNoSms);
}

TEST_F(BatchedLuOnce, WideUpdatesGoToGemm) {
  if (!is_emulator()) GTEST_SKIP() << "the reference's gemm needs host memory";
  expect_lu<double>({150, 135, 2, true}, kManySms);
  expect_lu<float>({141, 147, 2}, kManySms);
}

// Each step swaps with the last row, or with the next, so the swaps form one list or one chain.
TEST_F(BatchedLuOnce, SwapsMayAllMeet) {
  constexpr int kRows = 130;
  constexpr int kCols = 64;
  const Entry noise = seeded(1);
  const auto entry = [&](int item, int i, int j) {
    const int heavy_row = item == 0 ? (j + kRows - 1) % kRows : j + 1;
    return noise(item, i, j) + Number(i == heavy_row ? 100 : 0);
  };
  const Factors f = lu_of<double>({kRows, kCols, 2}, entry, kManySms);
  EXPECT_TRUE(is_lu(f, std::numeric_limits<double>::epsilon()));
  for (int k = 0; k < kCols; ++k) {
    EXPECT_EQ(f.extra(0, k).re, kRows);
    EXPECT_EQ(f.extra(1, k).re, k + 2);
  }
}

TEST_F(BatchedLuOnce, TheInfoIsTheFirstZeroPivotOfAnyLeaf) {
  const Entry noise = seeded(2);
  const auto entry = [&](int item, int i, int j) {
    const bool is_zero = item > 0 && (j == 40 || (item == 2 && j == 7));
    return is_zero ? Number(0) : noise(item, i, j) + Number(i == j ? 60 : 0);
  };
  for (const bool swaps_rows : {true, false}) {
    const Factors f = lu_of<double>({129, 45, 3}, entry, kManySms, swaps_rows);
    EXPECT_EQ(f.info, (std::vector{0, 41, 8}));
    EXPECT_TRUE(is_lu(f, std::numeric_limits<double>::epsilon()));
  }
}

TEST_F(BatchedLuOnce, OneLargeMatrixAndTallerItemsAreRefused) {
  EXPECT_FALSE(cuda::try_batched_lu<float>({}, {200, 200, {}, {}}, traits(), {}));
  EXPECT_FALSE(cuda::try_batched_lu<float>({}, {cuda::kMostStripRows + 1, 9, {}, {}, nullptr, 500},
                                           traits(), {}));
}

}  // namespace
}  // namespace gabbro::rig::small_factor
