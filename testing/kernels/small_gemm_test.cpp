// Forces the kernels for batches of small matrices through their edges.
#include "cuda/batched/small_gemm.hpp"

#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class SmallGemm : public KernelTest {
 protected:
  // Layouts, regions and kinds of batch vary with the round, each at its own pace.
  static GemmCase case_of(Index m, Index n, Index k, int count, int round) {
    return {.m = m,
            .n = n,
            .k = k,
            .op_a = op_number<T>(round),
            .op_b = op_number<T>(round / 2),
            .aligned = round % 7 == 0,
            .zero_beta = round % 4 == 3,
            .region = round % 5 < 3 ? Region::full : triangle_number(round % 5),
            .count = count,
            .kind = static_cast<BatchKind>(round % 3)};
  }
};
TYPED_TEST_SUITE(SmallGemm, ElementTypes, ElementName);

TYPED_TEST(SmallGemm, TheTinyKernelIsExact) {
  for (int round = 0; round < 32; ++round) {
    const GemmCase c = this->case_of(1 + round / 2, 1 + round * 5 % cuda::kTinySide, round % 11,
                                     round < 8 ? 131 : 7, round);
    EXPECT_TRUE(is_exact<TypeParam>(
        c, [](const auto& problem) { cuda::launch_tiny_gemm(target(), problem); }));
  }
}

TYPED_TEST(SmallGemm, TheStagedKernelIsExactAroundEachSize) {
  if (!traits().fast_fp64) GTEST_SKIP() << "needs fast FP64";
  int round = 0;
  for (const Index side : {8, 10, 16, 24, 32, 40, 48, 56, 64}) {
    const Index shapes[][3] = {{side, side, side},
                               {side - 1, side / 2, side + 1},
                               {side - 5, side, side - 3},
                               {side / 4, side, 3},
                               {side - 7, side - 2, side - 2},
                               {side, 2 * 64 + 1, 5},
                               {64 + 3, side - 1, 2},
                               {side - 2, side - 7, side <= 24 ? 300 + side : 5}};
    for (const auto& [m, n, k] : shapes) {
      const GemmCase c = this->case_of(m, n, k, side <= 16 ? 5 : 3, round++);
      EXPECT_TRUE(is_exact<TypeParam>(c, [](const auto& problem) {
        cuda::launch_staged_gemm(target(), problem, traits().sms);
      }));
    }
  }
}

TYPED_TEST(SmallGemm, AStagedTeamTakesSeveralItems) {
  if (!traits().fast_fp64) GTEST_SKIP() << "needs fast FP64";
  for (int round = 0; round < 6; ++round) {
    const Index side = round < 3 ? 7 : 19;
    EXPECT_TRUE(is_exact<TypeParam>(
        this->case_of(side, side - 1, side, 11, round),
        [](const auto& problem) { cuda::launch_staged_gemm(target(), problem, 0); }));
  }
}

}  // namespace
}  // namespace gabbro::rig
