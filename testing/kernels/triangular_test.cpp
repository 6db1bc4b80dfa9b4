// The leaf of trsm and trmm, trsv and trmv.
#include "cuda/blas/divisor.hpp"
#include "cuda/blas/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class TriangularKernels : public KernelTest {
 protected:
  // The sixteen ways to read a triangle.
  static Triangle triangle_of(int number) {
    return {triangle_number(number), op_number<T>(number / 2), number / 8 % 2 == 1};
  }

  // No pivot is zero, and what must not be read is NaN.
  static MatrixView<T> stored(Operands<T>& from, Triangle triangle, Index order) {
    return from.matrix(order, order, [&](Index i, Index j) {
      if (!contains(triangle.region, i, j) || (triangle.unit && i == j)) return not_a_number<T>();
      return i == j ? make_scalar<T>(i % 2 == 0 ? 3 : -5, static_cast<double>(i % 3))
                    : from.digit();
    });
  }

  // A solve follows the product, so that its answer is small integers.
  template <class Problem, class Make>
  static testing::AssertionResult multiplies_and_solves(
      void (BlasKernels<T>::*primitive)(const Problem&), Make make) {
    if (auto product = matches(primitive, make); !product) return product;
    for (const bool has_scratch : {true, false}) {
      Operands<T> operands(true);
      Problem problem = make(operands);
      const std::vector<T> at_first = operands.contents();
      TestLauncher launcher(has_scratch);
      launch(launcher, problem);
      problem.action = TriangularAction::solve;
      launch(launcher, problem);
      if (auto same = same_values(operands.contents(), at_first); !same)
        return same << " in a solve";
      if (!launcher.was_asked_for_scratch()) break;
    }
    return testing::AssertionSuccess();
  }
};
TYPED_TEST_SUITE(TriangularKernels, ElementTypes, ElementName);

TYPED_TEST(TriangularKernels, TheLeafTakesEveryCase) {
  using T = TypeParam;
  constexpr Index kOrders[] = {1, 31, 32, 33, 70};
  for (int number = 0; number < 32; ++number) {
    const Triangle triangle = this->triangle_of(number);
    const bool on_left = number < 16;
    const Index order = kOrders[number % 5];
    const Index other = number % 3 == 0 ? 17 : 3;
    EXPECT_TRUE(this->multiplies_and_solves(&Kernels<T>::triangular_leaf, [&](Operands<T>& from) {
      const MatrixView<T> a = this->stored(from, triangle, order);
      const MatrixView<T> b = from.matrix(on_left ? order : other, on_left ? other : order);
      return Triangular<T>{TriangularAction::multiply,
                           on_left,
                           triangle,
                           b.rows,
                           b.cols,
                           T(-1),
                           {a.data, a.ld},
                           {b.data, b.ld},
                           {}};
    })) << number;
  }
}

TYPED_TEST(TriangularKernels, AVectorTakesEveryCase) {
  using T = TypeParam;
  constexpr Index kOrders[] = {5, 63, 64, 65, 128, 129, 200};
  for (int number = 0; number < 16; ++number) {
    const Triangle triangle = this->triangle_of(number);
    const Index order = kOrders[number % 7] * (is_emulator() || number % 3 != 0 ? 1 : 3);
    EXPECT_TRUE(this->multiplies_and_solves(&Kernels<T>::triangular_vector, [&](Operands<T>& from) {
      return TriangularVector<T>{TriangularAction::multiply, triangle,
                                 this->stored(from, triangle, order),
                                 from.vector(order, number % 3 == 1 ? -2 : 1)};
    })) << number;
  }
}

// Each small term alone would be lost beside the large one, which is the first in memory.
TYPED_TEST(TriangularKernels, SmallTermsAreSummedApartFromADominantOne) {
  using T = TypeParam;
  using Real = RealOf<T>;
  constexpr Real kEpsilon = std::numeric_limits<Real>::epsilon();
  constexpr Index kSmallTerms = 24;
  // A solve does so within one tile of the diagonal.
  const bool has_small_tiles = sizeof(T) == 16 && target().shared_bytes <= cuda::kLeastSharedBytes;
  for (const auto action : {TriangularAction::solve, TriangularAction::multiply}) {
    for (const Index order : {32, 64, 160}) {
      const bool solves = action == TriangularAction::solve;
      if (solves && order > (has_small_tiles ? 32 : 64)) continue;
      std::vector<T> a(order * order, T(0));
      for (Index i = 0; i < order; ++i) a[i * (order + 1)] = T(1);
      for (Index j = order - kSmallTerms; j < order; ++j)
        a[j * order] = T(solves ? -kEpsilon / 4 : kEpsilon / 4);
      const DeviceArray<T> device_a(a);
      const DeviceArray<T> x(std::vector<T>(order, T(1)));
      TestLauncher launcher;
      launch(launcher, TriangularVector<T>{action,
                                           {Region::upper, {}},
                                           {device_a.data(), order, order, order},
                                           {x.data(), order, 1}});
      EXPECT_EQ(real_part(x.download()[0]), 1 + kSmallTerms * kEpsilon / 4) << order;
    }
  }
}

// Each is where the quick division gives up.
TYPED_TEST(TriangularKernels, SolvesWithExtremePivotsAndInfinities) {
  using T = TypeParam;
  using Real = RealOf<T>;
  using Limits = std::numeric_limits<Real>;
  constexpr Index kOrder = 40;
  for (const Real pivot : {64 * Limits::denorm_min(), Limits::max() / 4, Real{0}, Real{2}}) {
    const Real last = pivot == 0 ? 1 : pivot == 2 ? Limits::infinity() : 2 * pivot;
    std::vector<T> a(kOrder * kOrder, T(0));
    for (Index i = 0; i < kOrder; ++i) a[i * (kOrder + 1)] = T(i + 1 < kOrder ? 1 : pivot);
    std::vector<T> x(kOrder, T(7));
    x.back() = T(last);
    const DeviceArray<T> device_a(a);
    for (const bool has_scratch : {true, false}) {
      const DeviceArray<T> device_x(x);
      TestLauncher launcher(has_scratch);
      launch(launcher, TriangularVector<T>{TriangularAction::solve,
                                           {},
                                           {device_a.data(), kOrder, kOrder, kOrder},
                                           {device_x.data(), kOrder, 1}});
      const std::vector<T> found = device_x.download();
      EXPECT_EQ(real_part(found.back()), last / pivot);
      EXPECT_TRUE(found[kOrder - 2] == T(7));
    }
  }
}

TEST(Divisor, GivesTheRoundedQuotient) {
  std::mt19937_64 random(1);
  std::lognormal_distribution<double> sizes(0, 8);
  for (int round = 0; round < 100000; ++round) {
    const double dividend = sizes(random);
    const double divisor = -sizes(random);
    const double found = cuda::Divisor<double>(divisor).quotient(dividend);
    ASSERT_EQ(found, dividend / divisor);
  }
}

}  // namespace
}  // namespace gabbro::rig
