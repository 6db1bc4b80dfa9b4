// The leaf and the steps of Cholesky, beside the reference back end's primitives.
#include "cuda/panel/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class CholeskyKernels : public KernelTest {};
TYPED_TEST_SUITE(CholeskyKernels, ElementTypes, ElementName);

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

    Operands<T> found(true);
    const Cholesky<T> whole = make(found, device_info.data());
    for (const Index first : {Index{0}, 3 * kWidth})
      cuda::launch_step(target(), CholeskyStep<T>{whole, first}, sms);
    EXPECT_TRUE(are_close(found, expected)) << sms;
    EXPECT_EQ(device_info.download()[0], 0);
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
