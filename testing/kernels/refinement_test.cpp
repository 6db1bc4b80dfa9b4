// The kernels by which iterative refinement decides.
#include "cuda/auxiliary/refinement.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class RefinementDecisions : public KernelTest {};
using DoubleTypes = testing::Types<double, ComplexDouble>;
TYPED_TEST_SUITE(RefinementDecisions, DoubleTypes, ElementName);

// X is large in its first column, and R is zero but for the last entry of the last.
TYPED_TEST(RefinementDecisions, TheWorstColumnDecides) {
  using T = TypeParam;
  struct Case {
    double residual;
    bool is_last;
    bool went_on;
    int iter;
    bool goes_on;
  };
  const Case cases[] = {{0x1p-53, false, true, 3, false},
                        {0x1p-40, false, true, 3, true},
                        {0x1p-40, true, true, kNotConverged, false},
                        {not_a_number<double>(), false, true, kNotConverged, false},
                        {0x1p-40, true, false, 2, false}};
  for (const auto& shape : {std::pair<Index, Index>{1, 1}, {33, 300}, {20000, 2}}) {
    const Index rows = shape.first;
    const Index cols = shape.second;
    for (const Case& c : cases) {
      Operands<T> device(true);
      const MatrixView<T> x =
          device.matrix(rows, cols, [&](Index, Index j) { return T(j + 1 < cols ? 1e30 : -1); });
      const MatrixView<T> r = device.matrix(rows, cols, [&](Index i, Index j) {
        return T(i + 1 == rows && j + 1 == cols ? -c.residual : 0);
      });
      const DeviceArray<RefinementState> state({{1, 2, false, c.went_on, false}});
      const DeviceArray<int> info(std::vector{0});
      const DeviceArray<float> work{std::vector<float>(cols, 9)};
      TestLauncher launcher(!c.is_last);
      launch(launcher, ResidualTest<T>{x, r, 3, c.is_last, state.data(), info.data(), work.data()});
      SCOPED_TRACE(testing::Message() << rows << " rows, case " << &c - cases);
      const RefinementState found = state.download()[0];
      EXPECT_EQ(found.iter, c.iter);
      EXPECT_EQ(found.goes_on, c.goes_on);
      EXPECT_EQ(found.has_failed, c.iter < 0);
      EXPECT_EQ(info.download()[0], c.iter < 0 ? rows + 1 : 0);
    }
  }
}

TYPED_TEST(RefinementDecisions, ACopyFollowsItsCondition) {
  using T = TypeParam;
  for (const bool holds : {false, true}) {
    const RefinementState on_host{0, 0, false, holds, false};
    const DeviceArray<RefinementState> on_device({on_host});
    const RefinementState* state = &on_host;
    EXPECT_TRUE(matches(&Kernels<T>::copy_if, [&](Operands<T>& operands) {
      // The first problem is the reference's.
      const RefinementState* own = std::exchange(state, on_device.data());
      return ConditionalCopy<T>{&own->goes_on, operands.matrix(65, 31), operands.matrix(65, 31)};
    })) << holds;
  }
}

}  // namespace
}  // namespace gabbro::rig
