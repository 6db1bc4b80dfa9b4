// Forces each native gemm kernel through its edges. Runs in the emulator and on the GPU.
#include "cuda/gemm/native_gemm.hpp"

#include "cuda/select/catalogue.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

using cuda::NativePlan;
using cuda::TileShape;

template <class T>
class NativeGemm : public KernelTest {
 protected:
  // Calls body(index, shape) for the SIMT kernel and for every tensor kernel that fits the device.
  template <class Body>
  static void for_each_kernel(Body body) {
    for (int index = NativePlan::kSimt; index < cuda::kShapeCount<T>; ++index) {
      SCOPED_TRACE("kernel " + std::to_string(index));
      const TileShape shape =
          index == NativePlan::kSimt
              ? TileShape{cuda::kSimtTile, cuda::kSimtTile, cuda::kSimtDepth, 1, 1, 1, 1, 1, 1}
              : cuda::Catalogue<T>::kShapes[index];
      if (index == NativePlan::kSimt || cuda::runs_on<T>(shape, traits())) body(index, shape);
    }
  }

  static testing::AssertionResult passes(const GemmCase& c, int index, int split_tiles = 0,
                                         int parts = 1) {
    return is_exact<T>(c, [&](const Gemm<T>& problem) {
      NativePlan plan{.shape = index};
      if (index != NativePlan::kSimt)
        plan.grid = cuda::make_grid(problem, index, split_tiles, parts);
      const auto scratch = stale_scratch(plan.scratch_bytes<T>());
      cuda::launch_native_gemm(target(), plan, problem, scratch.data());
    });
  }

  // Conjugation varies too, at a different pace.
  static GemmCase with_layout(GemmCase c, int layout, int round) {
    c.op_a = {layout % 2 == 1, round % 2 == 1};
    c.op_b = {layout / 2 % 2 == 1, (round + layout) % 3 == 1};
    return c;
  }
};

TYPED_TEST_SUITE(NativeGemm, ElementTypes, ElementName);

TYPED_TEST(NativeGemm, MakesTheDiagonalRealOnRequest) {
  using T = TypeParam;
  this->for_each_kernel([&](int index, const TileShape& tile) {
    if (!kIsComplex<T> || index == NativePlan::kSimt) return;
    const Index order = larger(tile.m, tile.n) + 3;
    const auto make = [&](Operands<T>& from) {
      const MatrixView<T> a = from.matrix(order, 2);
      const MatrixView<T> c = from.matrix(order, order);
      const Operand<const T> factor{a.data, a.ld};
      return Gemm<T>{order,
                     order,
                     2,
                     T(2),
                     T(3),
                     {},
                     op_number<T>(1),
                     factor,
                     factor,
                     {c.data, c.ld},
                     triangle_number(index),
                     {}};
    };
    Operands<T> expected(false, true);
    const Gemm<T> plain = make(expected);
    plain_kernels<T>().gemm(plain);
    plain_kernels<T>().make_diagonal_real({order, plain.c, 1});
    Operands<T> found(true, true);
    const Gemm<T> problem = make(found);
    cuda::launch_tensor_gemm<T>(
        target(), index,
        {.problem = problem, .grid = cuda::make_grid(problem, index, 0, 1), .real_diagonal = true});
    EXPECT_TRUE(same_values(found.contents(), expected.contents()));
  });
}

TYPED_TEST(NativeGemm, IsExactAroundOneTile) {
  this->for_each_kernel([&](int index, const TileShape& tile) {
    constexpr int kOffsets[3][3] = {{-1, 0, 1}, {0, 1, -1}, {1, -1, 0}};
    for (int layout = 0; layout < 4; ++layout) {
      for (int round = 0; round < 3; ++round) {
        const auto [dm, dn, dk] = kOffsets[round];
        const GemmCase c{.m = tile.m + dm,
                         .n = tile.n + dn,
                         .k = tile.k + dk,
                         .aligned = (layout + round) % 2 == 0,
                         .zero_beta = round == layout};
        EXPECT_TRUE(this->passes(this->with_layout(c, layout, round), index));
      }
    }
  });
}

TYPED_TEST(NativeGemm, IsExactOnceTheStagesWrapAround) {
  this->for_each_kernel([&](int index, const TileShape& tile) {
    for (int layout = 0; layout < 4; ++layout) {
      const Index k = larger(tile.k * (tile.stages + 1), layout == 0 ? 160 : 0) + 3 * (layout % 2);
      const GemmCase c{.m = tile.m - layout, .n = tile.n - 1, .k = k, .aligned = layout != 2};
      EXPECT_TRUE(this->passes(this->with_layout(c, layout, index), index));
    }
  });
}

TYPED_TEST(NativeGemm, SplitsSomeOrAllTiles) {
  this->for_each_kernel([&](int index, const TileShape& tile) {
    const GemmCase c{.m = tile.m + 5, .n = 7, .k = 2 * tile.k + 3};
    EXPECT_TRUE(this->passes(c, index, 1, 3));
    EXPECT_TRUE(this->passes(this->with_layout(c, 3, 1), index, 2, 2));
  });
}

TYPED_TEST(NativeGemm, SumsManyParts) {
  this->for_each_kernel([&](int index, const TileShape& tile) {
    if (tile.m * tile.n > 256) return;
    for (const int parts : {25, 130}) {
      EXPECT_TRUE(this->passes({.m = 5, .n = 3, .k = parts * tile.k - 1}, index, 1, parts));
    }
  });
}

TYPED_TEST(NativeGemm, KeepsToItsRegion) {
  this->for_each_kernel([&](int index, const TileShape& tile) {
    for (const Region region : {Region::lower, Region::upper}) {
      const Index side = larger(tile.m, tile.n) + 3;
      const GemmCase c{.m = side, .n = side + 2, .k = 3, .region = region};
      EXPECT_TRUE(this->passes(c, index, 1));
    }
  });
}

TYPED_TEST(NativeGemm, CoversATriangleWithOnlyItsOwnTiles) {
  this->for_each_kernel([&](int index, const TileShape& tile) {
    const Index side = 2 * larger(tile.m, tile.n) - (index % 2 == 0 ? 0 : 3);
    const Region region = index % 4 < 2 ? Region::lower : Region::upper;
    EXPECT_TRUE(this->passes({.m = side, .n = side, .k = 3, .region = region}, index, 1));
  });
}

TYPED_TEST(NativeGemm, RunsEachKindOfBatch) {
  this->for_each_kernel([&](int index, const TileShape& tile) {
    for (const BatchKind kind : {BatchKind::strided, BatchKind::pointers, BatchKind::varying}) {
      const GemmCase c{.m = 9, .n = 6, .k = tile.k + 2, .aligned = false, .count = 3, .kind = kind};
      EXPECT_TRUE(this->passes(c, index, 2, 2));
    }
  });
}

TYPED_TEST(NativeGemm, IsExactWithThePlannedKernel) {
  std::mt19937 random(11);
  const auto up_to = [&](int most) { return std::uniform_int_distribution<int>(1, most)(random); };
  for (int round = 0; round < 16; ++round) {
    const GemmCase c{.m = up_to(round % 2 == 0 ? 300 : 20),
                     .n = up_to(round % 4 < 2 ? 20 : 90),
                     .k = round == 0 ? 0 : up_to(150),
                     .aligned = up_to(2) == 1,
                     .zero_beta = up_to(3) == 1};
    EXPECT_TRUE(is_exact<TypeParam>(this->with_layout(c, up_to(4), round), [](const auto& problem) {
      const NativePlan plan = cuda::plan_native(problem, traits(), std::size_t{1} << 30);
      const auto scratch = stale_scratch(plan.scratch_bytes<TypeParam>());
      cuda::launch_native_gemm(target(), plan, problem, scratch.data());
    }));
  }
}

TYPED_TEST(NativeGemm, WithSlowFp64BlocksShareTheSumsOfFewTiles) {
  int round = 0;
  for (const Region region : {Region::full, Region::lower}) {
    const GemmCase c{.m = 70, .n = region == Region::full ? 5 : 70, .k = 420, .region = region};
    EXPECT_TRUE(
        is_exact<TypeParam>(this->with_layout(c, 1 + round, round), [](const auto& problem) {
          const NativePlan plan =
              cuda::plan_native(problem, {.fast_fp64 = false}, std::size_t{1} << 30);
          EXPECT_EQ(plan.grid.parts, 3);
          const auto scratch = stale_scratch(plan.scratch_bytes<TypeParam>());
          cuda::launch_native_gemm(target(), plan, problem, scratch.data());
        }));
    ++round;
  }
}

using SingleNativeGemm = NativeGemm<float>;

// In one run, such a sum errs by hundreds of roundoffs.
TEST_F(SingleNativeGemm, SumsManyEqualTermsWithoutTensorCores) {
  constexpr int kDepth = 4000;
  const DeviceArray<float> a(std::vector(kDepth, 0.1F));
  const DeviceArray<float> b(std::vector(kDepth, 1.0F));
  const DeviceArray<float> c({0.0F});
  Gemm<float> problem;
  problem.m = problem.n = 1;
  problem.k = kDepth;
  problem.a = {a.data(), 1};
  problem.b = {b.data(), kDepth};
  problem.c = {c.data(), 1};
  cuda::launch_native_gemm(target(), {}, problem, nullptr);
  EXPECT_NEAR(c.download()[0] / (kDepth * double{0.1F}), 1, 32 * 0x1p-24);
}

}  // namespace
}  // namespace gabbro::rig
