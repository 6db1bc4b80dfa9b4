// The kernels of column pivoting and of truncation, on numbers that keep every step exact.
#include "cuda/rank/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class RankKernel : public KernelTest {};
TYPED_TEST_SUITE(RankKernel, ElementTypes, ElementName);

template <class T>
struct Pivoting {
  using Real = RealOf<T>;

  // Every `period`th column is marked as fixed.
  Pivoting(bool device, int m, int n, int period)
      : on_device(device),
        operands(device),
        order(device, marks(n, period)),
        norms(device, std::vector<Real>(2 * n)),
        numbers(device, std::vector<int>(n + 2)),
        whole{operands.matrix(m, n), order.data(),   norms.data(),
              norms.data() + n,      numbers.data(), numbers.data() + 2},
        weights(operands.matrix(kPivotPanelWidth, n)),
        products(operands.vector(n, 1).data),
        tau(operands.vector(1, 1).data) {}

  static std::vector<int> marks(int n, int period) {
    std::vector<int> all(n);
    for (int j = period - 1; j < n; j += period) all[j] = -j - 1;
    return all;
  }

  template <class Problem>
  void run(void (RankKernels<T>::*primitive)(const Problem&), const Problem& problem) {
    TestLauncher launcher;
    on_device ? launch(launcher, problem) : (plain_kernels<T>().*primitive)(problem);
  }

  // The norms come from other rows than a factorization's would, so many turn stale.
  void start_and_step(Index first, Index column) {
    run(&RankKernels<T>::start_pivoting, whole);
    const PivotStep<T> step{whole, first, column, weights, numbers.data() + 1};
    run(&RankKernels<T>::choose_pivot, {step});
    run(&RankKernels<T>::update_after_pivot, {step, tau, products});
  }

  bool on_device;
  Operands<T> operands;
  TwinArray<int> order;
  TwinArray<Real> norms;
  TwinArray<int> numbers;
  ColumnPivoting<T> whole;
  MatrixView<T> weights;
  const T* products;
  const T* tau;
};

TYPED_TEST(RankKernel, AStepOfThePivotingEqualsThePlainLoops) {
  using T = TypeParam;
  // m, n, the period of the fixed columns, the panel's first column, and the step's.
  constexpr int kCases[][5] = {{1, 2, 9, 0, 0},       {300, 19, 99, 0, 0}, {270, 45, 99, 3, 34},
                               {40, 300, 999, 2, 11}, {20, 30, 3, 1, 9},   {20, 30, 3, 1, 5},
                               {9, 30, 99, 0, 8}};
  for (const auto& [m, n, period, first, column] : kCases) {
    SCOPED_TRACE(testing::Message() << m << " by " << n << " at " << column);
    Pivoting<T> found(true, m, n, period), expected(false, m, n, period);
    found.start_and_step(first, column);
    expected.start_and_step(first, column);
    EXPECT_EQ(found.order.contents(), expected.order.contents());
    EXPECT_TRUE(same_values(found.operands.contents(), expected.operands.contents()));
    const auto norms = found.norms.contents(), wanted = expected.norms.contents();
    for (int e = 0; e < 2 * n; ++e) EXPECT_NEAR(norms[e], wanted[e], 1e-4 * wanted[e]) << e;
  }
}

TYPED_TEST(RankKernel, ThePivotIsTheFirstNanOrElseTheFirstLargest) {
  using T = TypeParam;
  using Real = RealOf<T>;
  constexpr int kColumns = 4500;
  for (const Real best : {Real(0), Real(2), not_a_number<Real>()}) {
    std::vector<Real> sizes(kColumns, best == 0 ? 0 : 1);
    sizes[0] = 9;
    sizes[4200] = sizes[4499] = best;
    const DeviceArray<Real> norms(sizes);
    const DeviceArray<T> a(std::vector<T>(2 * kColumns, T(0)));
    const DeviceArray<int> numbers(std::vector{0, -7});
    const ColumnPivoting<T> whole{
        {a.data(), 2, kColumns, 2}, nullptr, norms.data(), nullptr, numbers.data()};
    TestLauncher launcher;
    launch(launcher, PivotChoice<T>{{whole, 1, 1, whole.a, numbers.data() + 1}});
    EXPECT_EQ(numbers.download()[1], best == 0 ? 1 : 4200);
  }
}

TYPED_TEST(RankKernel, TruncationEqualsThePlainLoops) {
  using T = TypeParam;
  using Real = RealOf<T>;
  constexpr int kRows = 70;
  for (const auto& [cols, largest] : {std::pair{0, Real(8)}, {5, 8}, {2, INFINITY}}) {
    const auto outcome = [cols = cols, largest = largest](bool on_device) {
      std::vector<Real> sizes(2 * kRows);
      for (int i = 0; i < kRows; ++i) sizes[i] = std::ldexp(largest, -i / 8);
      Operands<T> operands(on_device);
      TwinArray<Real> values(on_device, sizes);
      TwinArray<int> numbers(on_device, {3, -7, 0});
      MatrixView<T> c = operands.matrix(kRows, 5);
      c.cols = cols;
      const Truncation<T> problem{c,
                                  values.data(),
                                  numbers.data(),
                                  Real(0x1p-5),
                                  values.data() + kRows,
                                  numbers.data() + 1,
                                  numbers.data() + 2};
      TestLauncher launcher;
      on_device ? launch(launcher, problem) : plain_kernels<T>().truncate(problem);
      std::vector<T> all = operands.contents();
      for (const Real value : values.contents()) all.push_back(T(value));
      return std::pair{all, numbers.contents()};
    };
    const auto found = outcome(true);
    EXPECT_TRUE(same_values(found.first, outcome(false).first));
    EXPECT_EQ(found.second, (largest == 8 ? std::vector{3, 40, 0} : std::vector{3, 0, 1}));
  }
}

}  // namespace
}  // namespace gabbro::rig
