// The planner is a pure function, so it is tested at sizes that no test could run.
#include "cuda/select/plan.hpp"

#include <cmath>
#include <set>

#include "cuda/engine/schedule.hpp"
#include "cuda/select/catalogue.hpp"
#include "cuda/select/emulation_plan.hpp"
#include "cuda/select/half_rule.hpp"
#include "cuda/select/vendor_rule.hpp"
#include "kernels/gemm_case.hpp"

namespace gabbro::rig {
namespace {

using cuda::GpuTraits;
using cuda::NativePlan;
using cuda::plan_native;

constexpr std::size_t kPlenty = std::size_t{1} << 33;

template <class T>
std::vector<Gemm<T>> random_problems() {
  std::mt19937 random(5);
  const auto size = [&](double bits) {
    return static_cast<Index>(std::exp2(std::uniform_real_distribution<double>(0, bits)(random)));
  };
  std::vector<Gemm<T>> problems;
  for (int round = 0; round < 2000; ++round) {
    const Index m = size(18);
    const Index n = size(14);
    problems.push_back(sized<T>(m, n, size(22)));
  }
  return problems;
}

template <class T>
class Planner : public testing::Test {};
TYPED_TEST_SUITE(Planner, ElementTypes, ElementName);

TYPED_TEST(Planner, SumsEveryItemOfABatchAlike) {
  Index count = 0;
  for (auto& problem : random_problems<TypeParam>()) {
    problem.batch.count = 2 + count++ % 9;
    for (const NativePlan& plan : cuda::candidate_plans(problem, {}))
      ASSERT_TRUE(plan.grid.split_tiles == 0 || plan.grid.whole_tiles == 0);
  }
}

TYPED_TEST(Planner, CoversEveryTileAndAllOfK) {
  for (const auto& problem : random_problems<TypeParam>()) {
    for (const NativePlan& plan : cuda::candidate_plans(problem, {})) {
      const cuda::TileGrid& grid = plan.grid;
      ASSERT_GE(Index{grid.tiles_m} * grid.tile_m, problem.m);
      ASSERT_GE(Index{grid.tiles_n} * grid.tile_n, problem.n);
      ASSERT_EQ(grid.whole_tiles + grid.split_tiles, grid.tiles_m * grid.tiles_n);
      ASSERT_GE(grid.parts * grid.k_per_part, problem.k);
      ASSERT_LT((grid.parts - 1) * grid.k_per_part, problem.k);
    }
  }
}

TYPED_TEST(Planner, HasAUseForEveryKernel) {
  std::set<int> chosen;
  for (const auto& problem : random_problems<TypeParam>()) {
    chosen.insert(plan_native(problem, {}, kPlenty).shape);
  }
  EXPECT_EQ(std::ssize(chosen), cuda::kShapeCount<TypeParam>);
}

TYPED_TEST(Planner, SplitsALongSumOnlyWhenItHasRoom) {
  const auto problem = sized<TypeParam>(16, 16, 1 << 22);
  EXPECT_GT(plan_native(problem, {}, kPlenty).grid.parts, 100);
  EXPECT_EQ(plan_native(problem, {}, 0).template scratch_bytes<TypeParam>(), 0U);
}

TEST(Planner, SumsALongKInPartsAsTheVendorDoes) {
  auto problem = sized<double>(470, 2270, 8320);
  const auto sums = [&](std::size_t limit) {
    const NativePlan plan = plan_native(problem, {}, limit);
    return cuda::Catalogue<double>::kShapes[plan.shape].warps_k *
           (plan.grid.whole_tiles > 0 ? 1 : plan.grid.parts);
  };
  EXPECT_GE(sums(kPlenty), 10);
  EXPECT_LE(sums(0), 4);
  problem.math = MathMode::native;
  EXPECT_LE(sums(kPlenty), 4);
}

TYPED_TEST(Planner, KeepsWithinTheSharedMemoryOfTheGpu) {
  const GpuTraits small{.architecture = 800, .shared_bytes_per_block = 99 * 1024};
  const NativePlan plan = plan_native(sized<TypeParam>(8192, 8192, 8192), small, kPlenty);
  ASSERT_NE(plan.shape, NativePlan::kSimt);
  EXPECT_LE(cuda::shared_bytes<TypeParam>(cuda::Catalogue<TypeParam>::kShapes[plan.shape]),
            99 * 1024);
}

TYPED_TEST(Planner, LeavesTheRestToTheSimtKernel) {
  const auto shape = [](const Gemm<TypeParam>& problem, GpuTraits gpu) {
    return plan_native(problem, gpu, kPlenty).shape;
  };
  EXPECT_EQ(shape(sized<TypeParam>(512, 512, 0), {}), NativePlan::kSimt);
  EXPECT_EQ(shape(sized<TypeParam>(512, 512, 512), {.fast_fp64 = false}), NativePlan::kSimt);
  EXPECT_EQ(shape(sized<TypeParam>(1 << 30, 1 << 30, 1), {}), NativePlan::kSimt);
}

template <class T>
std::optional<cuda::EmulationPlan> emulation_of(const Gemm<T>& problem, std::size_t limit = kPlenty,
                                                GpuTraits gpu = {}) {
  return cuda::plan_emulation(problem, gpu, plan_native(problem, gpu, limit).nanoseconds, limit);
}

TYPED_TEST(Planner, EmulatesOnlyWhereItIsAllowedAndWins) {
  const auto large = sized<TypeParam>(8192, 8192, 8192);
  EXPECT_TRUE(emulation_of(large));
  EXPECT_FALSE(emulation_of(large, 1 << 20));
  EXPECT_FALSE(emulation_of(sized<TypeParam>(8192, 8192, 256)));
  EXPECT_FALSE(emulation_of(sized<TypeParam>(8192, 16, 8192)));

  auto native = large;
  native.math = MathMode::native;
  EXPECT_FALSE(emulation_of(native));
  auto infinite = large;
  infinite.alpha = make_scalar<TypeParam>(HUGE_VAL, 0);
  EXPECT_FALSE(emulation_of(infinite));
}

TYPED_TEST(Planner, BlocksAnEmulatedProductToFitItsLimit) {
  int emulated = 0;
  for (const auto& problem : random_problems<TypeParam>()) {
    const std::size_t limit = std::size_t{1} << (26 + problem.m % 8);
    const auto plan = emulation_of(problem, limit);
    if (!plan) continue;
    ++emulated;
    ASSERT_LE(plan->scratch_bytes, limit);
    ASSERT_LE(plan->blocking.k, 1 << 15);
  }
  EXPECT_GT(emulated, 0);
}

TEST(Planner, TakesALongSumOverFewTilesInPasses) {
  EXPECT_EQ(emulation_of(sized<ComplexFloat>(2048, 2048, 16384)).value().blocking.k, 16384);
  EXPECT_LE(emulation_of(sized<ComplexFloat>(1024, 1024, 16384)).value().blocking.k, 4096);
}

template <class T>
bool goes_to_vendor(const Gemm<T>& problem, GpuTraits gpu = {}) {
  return cuda::vendor_may_be_faster(problem, gpu, plan_native(problem, gpu, kPlenty));
}

TYPED_TEST(Planner, LeavesToTheVendorWhatItDoesNotClearlyWin) {
  EXPECT_FALSE(goes_to_vendor(sized<TypeParam>(64, 64, 64)));
  EXPECT_TRUE(goes_to_vendor(sized<TypeParam>(64, 64, 64), {.architecture = 800}));
  EXPECT_FALSE(goes_to_vendor(sized<TypeParam>(256, 256, 256)));
  EXPECT_TRUE(goes_to_vendor(sized<TypeParam>(8192, 8192, 1)));
  EXPECT_EQ(goes_to_vendor(sized<TypeParam>(4096, 4096, 4096)),
            (std::is_same_v<RealOf<TypeParam>, double>));
}

TYPED_TEST(Planner, WalksTheTilesOfLightItemsOnlyInALongBatch) {
  const auto batch = [](Index m, Index n, Index k, Index count) {
    Gemm<TypeParam> problem = sized<TypeParam>(m, n, k);
    problem.batch.count = count;
    return problem;
  };
  using enum cuda::BatchKernel;
  EXPECT_EQ(cuda::plan_batch(batch(40, 20, 6, 5000), {}, 0).kernel, staged);
  EXPECT_EQ(cuda::plan_batch(batch(300, 20, 6, 10), {}, 0).kernel, general);
  EXPECT_EQ(cuda::plan_batch(batch(256, 256, 256, 5000), {}, 0).kernel, general);
  EXPECT_EQ(cuda::plan_batch(batch(16, 16, 513, 10000), {}, 0).kernel, general);
  EXPECT_EQ(cuda::plan_batch(batch(4, 4, 30, 100), {}, 0).kernel, tiny);
  EXPECT_EQ(cuda::plan_batch(batch(4, 4, 200, 100), {}, 0).kernel, general);
  const auto batch_goes_to_vendor = [](const auto& problem) {
    return cuda::vendor_may_be_faster(problem, {}, cuda::plan_batch(problem, {}, 0));
  };
  EXPECT_FALSE(batch_goes_to_vendor(batch(300, 20, 6, 10)));
  EXPECT_FALSE(batch_goes_to_vendor(batch(256, 256, 256, 100)));
  EXPECT_TRUE(batch_goes_to_vendor(batch(160, 70, 5, 150)));
}

TEST(Planner, KeepsFullWavesAndRaggedHalfProductsOnTheEngine) {
  const auto square_goes_to_vendor = [](Index n) {
    HalfGemm<Half> problem;
    problem.k = problem.c.rows = problem.c.cols = n;
    problem.c.ld = round_up<Index>(n, 32);
    problem.a = problem.b = problem.c;
    return cuda::vendor_may_be_faster(problem, {});
  };
  for (const Index n : {237, 1000, 2104, 3000}) EXPECT_TRUE(square_goes_to_vendor(n)) << n;
  for (const Index n : {90, 1001, 2048, 3001, 4096, 8192})
    EXPECT_FALSE(square_goes_to_vendor(n)) << n;
}

TEST(Schedule, NumbersEveryTileOnce) {
  const cuda::Schedule schedule{3, 19, 5, 1, {}};
  std::set<int> seen;
  for (int index = 0; index < schedule.tiles(); ++index) {
    const auto [plane, row, col] = schedule.tile(index);
    EXPECT_TRUE(plane < 3 && row < 19 && col >= 0 && col < 5);
    seen.insert((plane * 19 + row) * 5 + col);
  }
  EXPECT_EQ(std::ssize(seen), schedule.tiles());
}

TEST(TriangleOrder, NumbersEveryCellOnce) {
  for (const Region region : {Region::lower, Region::upper}) {
    for (const int side : {1, 7, 8, 9, 29}) {
      std::set<int> seen;
      for (int index = 0; index < cuda::triangle_cells(side); ++index) {
        const auto [row, col] = cuda::triangle_cell(region, side, 8, index);
        EXPECT_TRUE(contains(region, row, col) && smaller(row, col) >= 0 &&
                    larger(row, col) < side);
        seen.insert(row * side + col);
      }
      EXPECT_EQ(std::ssize(seen), cuda::triangle_cells(side));
    }
  }
  constexpr int kLongest = 46340;
  const cuda::Cell last = cuda::triangle_cell(Region::lower, kLongest, 8, 23170 * 46341 - 1);
  EXPECT_EQ(std::pair(last.row, last.col), std::pair(kLongest - 1, kLongest - 1));
}

TYPED_TEST(Planner, EncodesOneOperandOnceAndCutsATriangleInSquares) {
  const TypeParam entry{};
  auto problem = sized<TypeParam>(16384, 16384, 8192);
  problem.region = Region::lower;
  problem.op_b.transpose = true;
  const cuda::EmulationPlan two = emulation_of(problem).value();
  EXPECT_EQ(two.blocking.m, two.blocking.n);
  problem.a.data = problem.b.data = &entry;
  EXPECT_LT(emulation_of(problem).value().nanoseconds, two.nanoseconds);
}

TEST(Planner, LeavesHalfAlignedComplexNumbersToTheSimtKernel) {
  alignas(16) double storage[3] = {};
  auto problem = sized<ComplexDouble>(512, 512, 512);
  problem.b.data = reinterpret_cast<ComplexDouble*>(storage + 1);
  EXPECT_EQ(plan_native(problem, {}, kPlenty).shape, NativePlan::kSimt);
}

TEST(TileGrid, NumbersEveryTileOnce) {
  const cuda::TileGrid grid = cuda::make_grid(sized<double>(3700, 900, 64), 0, 0, 1);
  std::set<std::pair<Index, Index>> corners;
  for (int tile = 0; tile < grid.whole_tiles; ++tile) {
    const cuda::TilePosition position = grid.position_of(tile);
    EXPECT_LT(position.row, 3700);
    EXPECT_LT(position.col, 900);
    corners.emplace(position.row, position.col);
  }
  EXPECT_EQ(std::ssize(corners), grid.whole_tiles);
}

}  // namespace
}  // namespace gabbro::rig
