// The leaf and the steps of Cholesky, beside the reference back end's primitives.
#include "cuda/panel/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class CholeskyKernels : public KernelTest {};
TYPED_TEST_SUITE(CholeskyKernels, ElementTypes, ElementName);

template <class T>
auto step_kernels() {
  using Launch = void (*)(cuda::LaunchTarget, const CholeskyStep<T>&, int);
  std::vector<Launch> kernels{static_cast<Launch>(cuda::launch_step<T>)};
  if constexpr (std::is_same_v<T, double>) {
    if (traits().fast_fp64) kernels.push_back(cuda::launch_tensor_step);
  }
  return kernels;
}

TYPED_TEST(CholeskyKernels, TheLeafTakesBothTriangles) {
  using T = TypeParam;
  int round = 0;
  for (const Index order : {1, 17, 64, 65, 127, 128}) {
    const Region region = triangle_number(round++);
    int info = 0;
    const DeviceArray<int> device_info({0});
    const auto make = [&](Operands<T>& from, int* result) {
      const MatrixView<T> a = from.matrix(order, order, [&](Index i, Index j) {
        if (i == j) return make_scalar<T>(5.0 * static_cast<double>(order), 9);
        return contains(region, i, j) ? from.digit() : not_a_number<T>();
      });
      return Cholesky<T>{region, order, {a.data, a.ld}, result};
    };
    Operands<T> expected(false);
    Operands<T> found(true);
    plain_kernels<T>().cholesky_leaf(make(expected, &info));
    TestLauncher launcher;
    launch(launcher, make(found, device_info.data()));
    EXPECT_TRUE(are_close(found, expected)) << order;
    EXPECT_EQ(device_info.download()[0], 0);
  }
}

// Each update of the last diagonal entry is an eighth of its last digit.
TYPED_TEST(CholeskyKernels, TheLeafKeepsSmallUpdatesOfTheDiagonal) {
  using T = TypeParam;
  constexpr double kEpsilon = std::numeric_limits<RealOf<T>>::epsilon();
  constexpr double kPivot = 16 / kEpsilon;
  for (const int order : {60, 128}) {
    std::vector<T> entries(order * order, T(0));
    for (int j = 0; j < order; ++j) {
      entries[j + j * order] = make_scalar<T>(kPivot, 0);
      entries[order - 1 + j * order] = T(1);
    }
    const DeviceArray<T> a(entries);
    const DeviceArray<int> info({0});
    TestLauncher launcher;
    launch(launcher, Cholesky<T>{Region::lower, order, {a.data(), order}, info.data()});
    EXPECT_NEAR(real_part(a.download().back()), std::sqrt(1 - (order - 1) / kPivot), kEpsilon / 2);
  }
}

// The first column leaves little of the last diagonal entry. Each later update would be lost
// beside the whole entry.
TYPED_TEST(CholeskyKernels, SmallUpdatesCountAfterTheDiagonalHasCancelled) {
  using T = TypeParam;
  constexpr int kOrder = cuda::kCholeskyStepWidth;
  constexpr int kFirstSmall = 16;
  constexpr double kEpsilon = std::numeric_limits<RealOf<T>>::epsilon();
  constexpr double kPivot = 16 / kEpsilon;
  constexpr double kLeft = 0x1p-10;
  std::vector<T> entries(kOrder * kOrder, T(0));
  for (int j = 0; j < kOrder; ++j) {
    entries[j + j * kOrder] = make_scalar<T>(j == 0 ? 1 : kPivot, 0);
    if (j == 0 || j >= kFirstSmall) entries[kOrder - 1 + j * kOrder] = T(1);
  }
  entries.back() = make_scalar<T>(1 + kLeft, 0);
  for (const auto take_step : step_kernels<T>()) {
    const DeviceArray<T> a(entries);
    const DeviceArray<int> info({0});
    take_step(target(), {{Region::lower, kOrder, {a.data(), kOrder}, info.data()}, 0}, 1);
    const double root = real_part(a.download().back());
    EXPECT_NEAR(root * root, kLeft - (kOrder - 1 - kFirstSmall) / kPivot, kEpsilon / 8);
  }
}

// Fewer SMs give higher strips.
TYPED_TEST(CholeskyKernels, StepsSolveTheRowsAndThenFactorTheDiagonal) {
  using T = TypeParam;
  constexpr Index kWidth = cuda::kCholeskyStepWidth;
  constexpr Index kOrder = 3 * kWidth + 7;
  int round = 0;
  for (const int sms : {9, 5, 3, 1}) {
    const Region region = triangle_number(round++);
    const bool is_lower = region == Region::lower;
    int info = 0;
    const DeviceArray<int> device_info({0});
    const auto make = [&](Operands<T>& from, int* result) {
      const MatrixView<T> a = from.matrix(kOrder, kOrder, [&](Index i, Index j) {
        if (i == j) return make_scalar<T>(900, 9);
        return contains(region, i, j) ? from.digit() : not_a_number<T>();
      });
      return Cholesky<T>{region, kOrder, {a.data, a.ld}, result};
    };
    Operands<T> expected(false);
    const Operand<T> a = make(expected, &info).a;
    for (Index first = 0; first < kOrder; first += kWidth) {
      const Index order = smaller(kOrder - first, kWidth);
      plain_kernels<T>().cholesky_leaf({region, order, a.from(first, first), &info});
    }
    plain_kernels<T>().triangular_leaf({TriangularAction::solve,
                                        !is_lower,
                                        {region, op_number<T>(3)},
                                        is_lower ? kOrder - kWidth : kWidth,
                                        is_lower ? kWidth : kOrder - kWidth,
                                        T(1),
                                        a.as_const(),
                                        is_lower ? a.from(kWidth, 0) : a.from(0, kWidth),
                                        {}});

    for (const auto take_step : step_kernels<T>()) {
      Operands<T> found(true);
      const Cholesky<T> whole = make(found, device_info.data());
      for (const Index first : {Index{0}, 3 * kWidth}) take_step(target(), {whole, first}, sms);
      EXPECT_TRUE(are_close(found, expected)) << sms;
      EXPECT_EQ(device_info.download()[0], 0);
    }
  }
}

TYPED_TEST(CholeskyKernels, StepsTakeTinyPivotsAndReportTheFirstBadOne) {
  using T = TypeParam;
  using Real = RealOf<T>;
  constexpr int kOrder = cuda::kCholeskyStepWidth + 9;
  constexpr Real kTiny = 8 * std::numeric_limits<Real>::denorm_min();
  for (const auto take_step : step_kernels<T>()) {
    for (const auto& [bad, pivot] : {std::pair{13, 0.0}, {40, -1.0}, {kOrder - 2, double{NAN}}}) {
      std::vector<T> entries(kOrder * kOrder, T(0));
      for (int j = 0; j < kOrder; ++j)
        entries[j + j * kOrder] = make_scalar<T>(j >= bad ? pivot : j == 2 ? kTiny : 4, 0);
      const DeviceArray<T> a(entries);
      const DeviceArray<int> info({0});
      const Cholesky<T> whole{Region::lower, kOrder, {a.data(), kOrder}, info.data()};
      for (const Index first : {0, cuda::kCholeskyStepWidth})
        take_step(target(), {whole, first}, 1);
      EXPECT_EQ(info.download()[0], bad + 1);
      const std::vector<T> factor = a.download();
      for (int e = 0; e < bad * kOrder; ++e) {
        const Real square = real_part(entries[e]);
        ASSERT_EQ(factor[e], T(std::sqrt(square))) << e;
      }
    }
  }
}

TYPED_TEST(CholeskyKernels, ALargeBatchFindsTheOneFailure) {
  using T = TypeParam;
  constexpr Index kOrder = 11;
  constexpr Index kCount = 512;
  std::vector<int> info(kCount, 0);
  const DeviceArray<int> device_info(info);
  const auto make = [&](Operands<T>& from, int* results) {
    const MatrixView<T> a = from.matrix(kOrder, kOrder * kCount, [&](Index i, Index j) {
      return i != j % kOrder ? from.digit() : T(j == 7 * kOrder ? 0 : 60);
    });
    return Cholesky<T>{Region::lower, kOrder, {a.data, a.ld, kOrder * a.ld}, results, kCount};
  };
  Operands<T> expected(false);
  Operands<T> found(true);
  plain_kernels<T>().cholesky_leaf(make(expected, info.data()));
  TestLauncher launcher;
  launch(launcher, make(found, device_info.data()));
  EXPECT_EQ(info[7], 1);
  EXPECT_EQ(device_info.download(), info);
  EXPECT_TRUE(are_close(found, expected));
}

}  // namespace
}  // namespace gabbro::rig
