// The kernels for variable batches, slim products, short sums and trmm by levels, and their rules.
#include <algorithm>
#include <utility>

#include "cuda/batched/listed_gemm.hpp"
#include "cuda/blas/launches.hpp"
#include "cuda/blas/trmm_by_levels.hpp"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/select/batch_rule.hpp"
#include "cuda/select/refinement_rule.hpp"
#include "cuda/select/shape_rule.hpp"
#include "cuda/select/vendor_rule.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class ExtremeShapes : public KernelTest {
 protected:
  static GemmCase case_of(Index m, Index n, Index k, int round) {
    return {.m = m,
            .n = n,
            .k = k,
            .op_a = op_number<T>(round % 2 + round / 4 * 2),
            .op_b = op_number<T>(round / 2),
            .aligned = round % 3 == 0,
            .zero_beta = round % 5 == 1};
  }

  // Few blocks, so that each takes several tiles.
  static void run_listed(const Gemm<T>& problem, bool has_fast_fp64, int shape) {
    cuda::GpuTraits gpu = traits();
    gpu.sms = 1;
    gpu.fast_fp64 = gpu.fast_fp64 && has_fast_fp64;
    cuda::NativePlan plan;
    if (shape != cuda::NativePlan::kSimt) plan = {shape, cuda::make_grid(problem, shape, 0, 1)};
    TestLauncher launcher;
    EXPECT_TRUE(cuda::try_listed_gemm(launcher, problem, plan, gpu));
  }

  // Square items of these orders, with k = 3. Unless `aligned`, complex items are strays in turn.
  static testing::AssertionResult multiplies_listed(const std::vector<int>& orders, bool aligned,
                                                    int shape = cuda::NativePlan::kSimt) {
    const Index largest = *std::ranges::max_element(orders);
    Operands<T> expected(false, aligned);
    Operands<T> found(true, aligned);
    std::vector<const T*> factors;
    std::vector<T*> results;
    std::vector<int> lds;
    const auto product = [](Index order, Operand<const T> a, Operand<T> c, Batch batch) {
      return Gemm<T>{order, order, 3, T(2), T(-1), {}, {true, false}, a, a, c, Region::full, batch};
    };
    for (const int order : orders) {
      const Index rows = larger(order, 1);
      for (Operands<T>* from : {&expected, &found}) {
        const MatrixView<T> a = from->matrix(rows, 3);
        const MatrixView<T> c = from->matrix(rows, rows);
        if (order > 1) from->matrix(1, 1);
        if (from == &expected) {
          if (order > 0)
            plain_kernels<T>().gemm(product(order, {a.data, a.ld}, {c.data, c.ld}, {}));
          continue;
        }
        factors.push_back(a.data);
        results.push_back(c.data);
        lds.push_back(static_cast<int>(c.ld));
      }
    }
    const DeviceArray<const T*> a(factors);
    const DeviceArray<T*> c(results);
    const DeviceArray<int> ld(lds);
    const DeviceArray<int> sides(orders);
    const DeviceArray<int> depths(std::vector<int>(orders.size(), 3));
    run_listed(product(largest, {.pointers = a.data(), .lds = ld.data()},
                       {.pointers = c.data(), .lds = ld.data()},
                       {std::ssize(orders), sides.data(), sides.data(), depths.data()}),
               true, shape);
    return same_values(found.contents(), expected.contents());
  }

  // The 32 cases of trmm. What must not be read is NaN.
  static Triangular<T> triangular(Operands<T>& from, int number, Index order, Index vectors) {
    const Triangle triangle{triangle_number(number), op_number<T>(number / 2), number / 8 % 2 == 1};
    const bool on_left = number < 16;
    const MatrixView<T> a = from.matrix(order, order, [&](Index i, Index j) {
      if (!contains(triangle.region, i, j) || (triangle.unit && i == j)) return not_a_number<T>();
      return i != j ? from.digit() : i % 2 == 0 ? T(-2) : make_scalar<T>(4, 4);
    });
    const MatrixView<T> b = from.matrix(on_left ? order : vectors, on_left ? vectors : order);
    return {TriangularAction::multiply, on_left,        triangle,       b.rows, b.cols,
            make_scalar<T>(2, -1),      {a.data, a.ld}, {b.data, b.ld}, {}};
  }

  template <class Launch>
  static testing::AssertionResult multiplies(int number, Index order, Index vectors,
                                             Launch launch) {
    Operands<T> expected(false, true);
    Operands<T> found(true, true);
    plain_kernels<T>().triangular_leaf(triangular(expected, number, order, vectors));
    if (!launch(triangular(found, number, order, vectors)))
      return testing::AssertionFailure() << "declined";
    return same_values(found.contents(), expected.contents()) << " in case " << number;
  }

  static bool has_slim_kernel() {
    return sizeof(T) < 16 || target().shared_bytes > cuda::kLeastSharedBytes;
  }
};
TYPED_TEST_SUITE(ExtremeShapes, ElementTypes, ElementName);

TYPED_TEST(ExtremeShapes, ListedTilesAreExact) {
  for (int round = 0; round < 8; ++round) {
    GemmCase c = this->case_of(round == 4 ? 20 : 70 + round, round == 4 ? 9 : 100 - round,
                               round == 4   ? 400
                               : round == 5 ? 0
                                            : 19,
                               round);
    c.region = round < 6 ? Region::full : triangle_number(round);
    c.count = 6;
    c.kind = BatchKind::varying;
    EXPECT_TRUE(is_exact<TypeParam>(c, [&](const auto& problem) {
      this->run_listed(problem, round != 6, cuda::NativePlan::kSimt);
    }));
  }
}

TYPED_TEST(ExtremeShapes, AFewLargeItemsAndStraysAreFoundAmongSmallOnes) {
  std::vector<int> orders(2 * cuda::TileList::kGroup + 3, 0);
  for (std::size_t i = 0; i < orders.size(); i += 37) orders[i] = static_cast<int>(1 + i % 32);
  orders[0] = orders[9] = 33;
  orders[cuda::TileList::kGroup - 1] = 65;
  orders[orders.size() - 2] = orders.back() = 70;
  EXPECT_TRUE(this->multiplies_listed(orders, false));
}

TYPED_TEST(ExtremeShapes, EitherThePersistentKernelOrTheListTakesTheLargeItems) {
  const cuda::TileShape& shape = cuda::Catalogue<TypeParam>::kShapes[0];
  if (!shape.streamed || !cuda::runs_on<TypeParam>(shape, traits())) return;
  EXPECT_TRUE(this->multiplies_listed({66, 70, 5, 65, 67}, true, 0));
  EXPECT_TRUE(this->multiplies_listed({6, 70, 5, 40}, true, 0));
}

using Census = KernelTest;

TEST_F(Census, NumbersMoreGroupsThanABlockHasThreads) {
  constexpr int kGroup = cuda::TileList::kGroup;
  std::vector<int> sides(kGroup * kGroup + 1, 8);
  sides[kGroup] = 65;
  sides.back() = 129;
  const DeviceArray<int> m(sides);
  Gemm<float> problem;
  problem.batch = {std::ssize(sides), m.data(), m.data()};
  TestLauncher no_room(false);
  EXPECT_FALSE(cuda::try_census(no_room, problem, {32, 32, 100}));
  TestLauncher launcher;
  const auto list = cuda::try_census(launcher, problem, {32, 32, 100});
  ASSERT_TRUE(list);
  std::vector<int> ends(kGroup + 1);
  copy(ends.data(), list->group_ends, ends.size() * sizeof(int));
  std::vector<int> expected(kGroup + 1, 4);
  expected.front() = 0;
  expected.back() = 13;
  EXPECT_EQ(ends, expected);
}

TYPED_TEST(ExtremeShapes, ASlimGemmIsExact) {
  if (!this->has_slim_kernel()) GTEST_SKIP() << "needs more shared memory";
  for (int round = 0; round < 32; ++round) {
    const Index side = 1 + round * 7 % 32;
    const Index k = 1 + round * 11 % 32;
    const Index length = (larger(side, k) <= 8 ? 1025 : 260) + round;
    const GemmCase c =
        round < 16 ? this->case_of(length, side, k, round) : this->case_of(side, length, k, round);
    EXPECT_TRUE(is_exact<TypeParam>(
        c, [](const auto& problem) { EXPECT_TRUE(cuda::try_slim_product(target(), problem)); }));
  }
}

TYPED_TEST(ExtremeShapes, ABatchOfSlimGemmsIsExact) {
  if (kIsComplex<TypeParam>) GTEST_SKIP() << "it takes real batches";
  for (int round = 0; round < 4; ++round) {
    GemmCase c = round < 2 ? this->case_of(600, 20, 7, round) : this->case_of(9, 600, 11, round);
    c.count = round == 3 ? 1 : 3;
    c.kind = round % 2 == 0 ? BatchKind::strided : BatchKind::pointers;
    EXPECT_TRUE(is_exact<TypeParam>(
        c, [](const auto& problem) { EXPECT_TRUE(cuda::try_slim_product(target(), problem)); }));
  }
}

TYPED_TEST(ExtremeShapes, ASlimTrmmTakesEveryCase) {
  if (!this->has_slim_kernel()) GTEST_SKIP() << "needs more shared memory";
  constexpr Index kOrders[] = {1, 8, 9, 17, 32, 41, 64};
  for (int number = 0; number < 32; ++number) {
    const Index order = kOrders[number % 7];
    EXPECT_TRUE(this->multiplies(number, order, 8200 / larger<Index>(order, 8), [](const auto& p) {
      return cuda::try_slim_product(target(), p);
    }));
  }
}

// The diagonal has powers of two, so solving undoes the product exactly.
TYPED_TEST(ExtremeShapes, ASlimTrsmTakesEveryCase) {
  using T = TypeParam;
  if (!this->has_slim_kernel()) GTEST_SKIP() << "needs more shared memory";
  constexpr Index kOrders[] = {1, 8, 9, 17, 32, 41, 64};
  for (int number = 0; number < 32; ++number) {
    const Index order = kOrders[number % 7];
    const Index vectors = 8200 / larger<Index>(order, 8);
    Operands<T> expected(false, true);
    Operands<T> found(true, true);
    const Triangular<T> plain = this->triangular(expected, number, order, vectors);
    Triangular<T> ours = this->triangular(found, number, order, vectors);
    const T alpha = std::exchange(ours.alpha, T(1));
    ASSERT_TRUE(cuda::try_slim_product(target(), ours));
    ours.action = TriangularAction::solve;
    ours.alpha = alpha;
    ASSERT_TRUE(cuda::try_slim_product(target(), ours));
    const MatrixView<T> b{plain.b.data, plain.m, plain.n, plain.b.ld};
    plain_kernels<T>().combine({Region::full, {alpha, {}, b}, {}, b});
    EXPECT_TRUE(same_values(found.contents(), expected.contents())) << " in case " << number;
  }
}

using UnitSolve = ExtremeShapes<double>;

TEST_F(UnitSolve, TakesEveryCase) {
  if (!traits().fast_fp64) GTEST_SKIP() << "needs fast FP64";
  // The solution is B's first value, so every sum is a small integer.
  for (const int number : {8, 9, 10, 11, 24, 25, 26, 27}) {
    const Index order = number % 3 == 0 ? 128 : 25 + 3 * number;
    const Index vectors = number == 9 ? 150 : number - 7;
    Operands<double> expected(false, true);
    Operands<double> found(true, true);
    triangular(expected, number, order, vectors);
    Triangular<double> problem = triangular(found, number, order, vectors);
    problem.alpha = 1;
    TestLauncher launcher;
    launch(launcher, problem);
    problem.action = TriangularAction::solve;
    cuda::launch_unit_solve(target(), problem, 1 + number % 2 * (number / 16));
    EXPECT_TRUE(same_values(found.contents(), expected.contents())) << number;
  }
}

TYPED_TEST(ExtremeShapes, ASlimTrmmKeepsAnInfinityFromTheRowsAbove) {
  using T = TypeParam;
  if (!this->has_slim_kernel()) GTEST_SKIP() << "needs more shared memory";
  constexpr Index kOrder = 12;
  std::vector<T> x(kOrder, T(1));
  x[10] = T(std::numeric_limits<RealOf<T>>::infinity());
  const DeviceArray<T> a(std::vector<T>(kOrder * kOrder, T(1)));
  const DeviceArray<T> b(x);
  const Triangular<T> problem{
      TriangularAction::multiply, true, {}, kOrder, 1, T(1), {a.data(), kOrder},
      {b.data(), kOrder},         {}};
  ASSERT_TRUE(cuda::try_slim_product(target(), problem));
  x = b.download();
  for (int i = 0; i < 10; ++i) EXPECT_TRUE(x[i] == T(static_cast<RealOf<T>>(i + 1))) << i;
  EXPECT_TRUE(std::isinf(real_part(x[11])));
}

TYPED_TEST(ExtremeShapes, TrmmByLevelsTakesEveryCase) {
  using T = TypeParam;
  constexpr Index kOrders[] = {9, 16, 23, 28, 33};
  for (int number = 0; number < 32; ++number) {
    EXPECT_TRUE(this->multiplies(number, kOrders[number % 5], 2 + number % 3, [](const auto& p) {
      TestLauncher launcher;
      return cuda::try_trmm_by_levels(launcher, p, 4, [](const Gemm<T>& product) {
        cuda::launch_tiny_gemm(target(), product);
      });
    }));
  }
}

TYPED_TEST(ExtremeShapes, ShortSumsAreExactOverSeveralRuns) {
  using T = TypeParam;
  if constexpr (sizeof(RealOf<T>) == sizeof(double)) {
    if (!traits().has_engine) GTEST_SKIP() << "needs sm_90a";
    constexpr Index kDepths[] = {128, 5, 33, 64, 99};
    for (int round = 0; round < 5; ++round) {
      // With three rows of tiles, each of the emulator's two blocks changes its rows of op(A).
      const GemmCase c = this->case_of(2 * cuda::kShortSumRows<T> + 3,
                                       (round < 2 ? 3 : 2) * cuda::kShortSumCols - 9 * round,
                                       kDepths[round], round == 4 ? 6 : round);
      EXPECT_TRUE(is_exact<T>(c, [&](Gemm<T> problem) {
        // The kernel has a shorter way for a beta of 1.
        if (round == 3) {
          Gemm<T> scaling = problem;
          scaling.k = 0;
          cuda::launch_simt_gemm<T>(target(), {scaling, {}});
          problem.beta = T(1);
        }
        cuda::launch_short_sum_gemm(target(), problem,
                                    cuda::run_grid(problem, round % 2 == 0 ? 2 : 1 + round % 3));
      }));
    }
  }
}

Gemm<double> dgemm(Index m, Index n, Index k, Batch batch = {}) {
  Gemm<double> problem;
  problem.m = m;
  problem.n = n;
  problem.k = k;
  problem.batch = batch;
  return problem;
}

TEST(ShapeRules, ListTilesWhereIdleBlocksCouldCostMost) {
  const auto lists = [](Index order, Index count, const int* sizes) {
    const Gemm<double> problem = dgemm(order, order, order, {count, sizes, sizes, sizes});
    return cuda::lists_tiles(problem, cuda::plan_native(problem, {}, 0), {});
  };
  const int unread = 0;
  EXPECT_TRUE(lists(2048, 20000, &unread));
  EXPECT_TRUE(lists(200, 20000, &unread));
  EXPECT_FALSE(lists(2048, 4, &unread));
  EXPECT_FALSE(lists(2048, 20000, nullptr));
  Gemm<double> even = dgemm(200, 200, 200, {20000, &unread, &unread, &unread});
  even.has_similar_sizes = true;
  EXPECT_FALSE(cuda::lists_tiles(even, cuda::plan_native(even, {}, 0), {}));
}

TEST(ShapeRules, KeepEachKernelToItsShapes) {
  EXPECT_TRUE(cuda::is_slim(dgemm(1 << 20, 20, 5), {}));
  EXPECT_FALSE(cuda::is_slim(dgemm(1 << 20, 16, 16), {}));
  EXPECT_FALSE(cuda::is_slim(dgemm(1 << 20, 20, 33), {}));
  EXPECT_FALSE(cuda::is_slim(dgemm(20, 20, 1 << 20), {}));
  EXPECT_TRUE(cuda::plan_short_sum(dgemm(8192, 8192, 64), {}));
  EXPECT_TRUE(cuda::plan_short_sum(dgemm(100000, 256, 128), {}));
  EXPECT_FALSE(cuda::plan_short_sum(dgemm(8192, 8192, 129), {}));
  EXPECT_FALSE(cuda::plan_short_sum(dgemm(40, 1 << 20, 64), {}));
  EXPECT_FALSE(cuda::plan_short_sum(dgemm(8192, 8192, 64), {.has_engine = false}));
}

TEST(ShapeRules, LeaveOnlyTheLargerSlimMatricesToCublas) {
  const auto goes_to_cublas = [](const Gemm<double>& problem) {
    return cuda::vendor_may_be_faster(problem, {}, cuda::plan_native(problem, {}, 0));
  };
  EXPECT_FALSE(goes_to_cublas(dgemm(12, 1 << 20, 5)));
  EXPECT_TRUE(goes_to_cublas(dgemm(1 << 20, 31, 31)));
}

TEST(ShapeRules, RefineOnlyLargeSystemsWithFewColumnsUnlessDoublesAreSlow) {
  using cuda::refinement_pays;
  EXPECT_TRUE(refinement_pays<double>({true, 16384, 1}, {}));
  EXPECT_TRUE(refinement_pays<ComplexDouble>({false, 20000, 1}, {}));
  EXPECT_FALSE(refinement_pays<double>({true, 8192, 1024}, {}));
  EXPECT_FALSE(refinement_pays<double>({false, 3000, 1}, {}));
  EXPECT_FALSE(refinement_pays<double>({true, 16384, 1, MathMode::native}, {}));
  const cuda::GpuTraits slow{.fast_fp64 = false, .rates = {.fp64 = 8}};
  EXPECT_TRUE(refinement_pays<double>({true, 3000, 1}, slow));
  EXPECT_FALSE(refinement_pays<double>({true, 3000, 3000}, slow));
}

}  // namespace
}  // namespace gabbro::rig
