// The rule by which the device chooses a count of moduli.
#include "cuda/select/emulation_plan.hpp"
#include "kernels/gemm_case.hpp"

namespace gabbro::rig {
namespace {

using cuda::kRefused;
using cuda::Load;

constexpr int kOrder = 8192;
constexpr int kTiles = 32 * 32;

cuda::ChoiceRule dgemm_rule() {
  Gemm<double> problem;
  problem.m = problem.n = problem.k = kOrder;
  const auto plan = cuda::make_emulation_plan(problem, traits(), {kOrder, kOrder, kOrder});
  return cuda::choice_rule<double>(kOrder, false, plan.multiplier, plan.costs);
}

// The level that is chosen when `hard` tiles need `level`, and the others the least.
int chosen_level(int hard, int level) {
  Load loads[kRefused + 1];
  const auto load = [](int tiles) { return Load{tiles, tiles * kOrder / cuda::kPassDepth}; };
  loads[0] = load(kTiles - hard);
  loads[level].add(load(hard));
  return dgemm_rule().cheapest(loads).level;
}

TEST(Choice, TakesMoreModuliOnlyForEnoughTiles) {
  EXPECT_EQ(chosen_level(0, 3), 0);
  EXPECT_EQ(chosen_level(4, 3), 0);
  EXPECT_EQ(chosen_level(kTiles / 2, 3), 3);
  EXPECT_EQ(chosen_level(kTiles, 1), 1);
}

TEST(Choice, EncodesNothingForAFewEasyTiles) {
  EXPECT_EQ(chosen_level(kTiles - 8, kRefused), -1);
  EXPECT_EQ(chosen_level(kTiles / 4, kRefused), 0);
}

TEST(Choice, ExpectsScatteredRefusalsToLoadBlocksUnevenly) {
  Load loads[kRefused + 1];
  loads[0] = loads[kRefused] = {kTiles / 2, kTiles / 2 * kOrder / cuda::kPassDepth};
  cuda::ChoiceRule rule = dgemm_rule();
  rule.costs.native_scatter = 0;
  EXPECT_EQ(rule.cheapest(loads).level, 0);
  rule.costs.native_scatter = 100;
  EXPECT_EQ(rule.cheapest(loads).level, -1);
}

TEST(Choice, HopesOnlyWhereTheSampleMayHaveMissedTheTerms) {
  const cuda::ChoiceRule rule = dgemm_rule();
  const auto hope = [&](float nonzeros, float spread) {
    const cuda::Summary side{256, 256 * nonzeros, 0, 0, spread};
    return rule.hoped_level({INFINITY, side, side, kOrder}, kRefused);
  };
  EXPECT_EQ(hope(800, 500), 1);
  EXPECT_EQ(hope(80, 50), kRefused);      // too sparse for any count
  EXPECT_EQ(hope(kOrder, 50), kRefused);  // the sample met terms, and they were tiny
  EXPECT_EQ(hope(800, 0), kRefused);      // a vector has a single entry
}

}  // namespace
}  // namespace gabbro::rig
