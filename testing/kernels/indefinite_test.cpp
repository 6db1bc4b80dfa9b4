// The kernels of L D L' against the plain loops, which swap as they go.
#include "cuda/indefinite/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class LdlKernel : public KernelTest {};
TYPED_TEST_SUITE(LdlKernel, ElementTypes, ElementName);

template <class T>
LdlSymmetry symmetry_number(int number) {
  return {triangle_number(number), kIsComplex<T> && number / 2 % 2 == 0};
}

template <class T>
testing::AssertionResult agree(const std::vector<T>& found, const std::vector<T>& expected) {
  using Rule = PivotRule<T>;
  double largest = 1;
  for (const T entry : expected) {
    if (std::isfinite(Rule::size(entry))) largest = larger<double>(largest, Rule::size(entry));
  }
  const double bound = 200 * std::numeric_limits<RealOf<T>>::epsilon() * largest;
  for (std::size_t e = 0; e < expected.size(); ++e) {
    if (std::isfinite(Rule::size(expected[e])) ? Rule::size(found[e] - expected[e]) <= bound
                                               : !std::isfinite(Rule::size(found[e]))) {
      continue;
    }
    return testing::AssertionFailure()
           << "entry " << e << " is " << real_part(found[e]) << ", not " << real_part(expected[e]);
  }
  return testing::AssertionSuccess();
}

struct Machine {
  int sms = traits().sms;
  int shared_bytes = traits().shared_bytes_per_block;
};

// What a factorization has between its panels.
template <class T>
struct Factorization {
  // entry(i, j, a uniform draw) counts in the order of elimination. The other triangle is NaN.
  template <class Entry>
  Factorization(LdlSymmetry given, int order, Entry entry)
      : symmetry(given), n(order), a(n * n, not_a_number<T>()), numbers(n + 1), steps(n) {
    const std::vector<T> draws = uniform_entries<T>(n * n);
    for (int j = 0; j < n; ++j) {
      for (int i = j; i < n; ++i) at(a, n, i, j) = entry(i, j, draws[i + j * n]);
    }
  }

  T& at(std::vector<T>& entries, int rows, int i, int j) const {
    const MatrixView<T> matrix{entries.data(), rows, std::ssize(entries) / rows, rows};
    return symmetry.turned(matrix)(i, j);
  }

  // Without a machine, by the plain loops.
  void factor_panel(int first, int width, std::optional<Machine> machine, std::uint64_t* work) {
    const bool on_device = machine.has_value();
    const int rows = n - first;
    const std::vector<T> stale(rows * (width + 1), not_a_number<T>());
    TwinArray<T> matrix(on_device, a), of_w(on_device, stale), of_l(on_device, stale);
    TwinArray<int> of_numbers(on_device, numbers);
    TwinArray<LdlStep> of_steps(on_device, steps);
    const LdlPanel<T> panel{
        {symmetry, matrix.matrix(n, n), of_numbers.data() + 1, of_numbers.data()},
        first,
        width,
        of_w.matrix(rows, width + 1),
        of_l.matrix(rows, width + 1),
        of_steps.data(),
        work};
    if (machine) {
      cuda::launch_panel(target(), panel,
                         {.sms = machine->sms, .shared_bytes_per_block = machine->shared_bytes},
                         machine->sms);
    } else {
      plain_kernels<T>().ldl_panel(panel);
    }
    a = matrix.contents();
    numbers = of_numbers.contents();
    steps = of_steps.contents();
    std::vector<T> w = of_w.contents(), l = of_l.contents();
    for (int j = width; j < rows; ++j) {
      for (int k = 0; k <= width; ++k) {
        const T factor = symmetry.mirrored(at(l, rows, j, k));
        const Oriented<T> rest = symmetry.turned(MatrixView<T>{a.data(), n, n, n});
        const Oriented<T> terms = symmetry.turned(MatrixView<T>{w.data(), rows, width + 1, rows});
        for (int i = j; i < rows; ++i) rest(first + i, first + j) -= terms(i, k) * factor;
      }
    }
  }

  LdlSymmetry symmetry;
  int n;
  std::vector<T> a;
  std::vector<int> numbers;  // info, and the pivots
  std::vector<LdlStep> steps;
};

// Each panel starts from the result of the plain loops, so rounding errors do not add up.
template <class T>
Factorization<T> expect_same_panels(Factorization<T> expected, int width, int columns,
                                    Machine machine = {}) {
  const DeviceArray<std::uint64_t> work(
      std::vector<std::uint64_t>(LdlPanel<T>::work_for(expected.n), std::uint64_t{1} << 32));
  for (int first = 0; first < columns; first += width) {
    SCOPED_TRACE(testing::Message() << "order " << expected.n << " at " << first);
    Factorization<T> found = expected;
    const int own_width = smaller(width, expected.n - first);
    found.factor_panel(first, own_width, machine, work.data());
    expected.factor_panel(first, own_width, std::nullopt, nullptr);
    EXPECT_EQ(found.numbers, expected.numbers);
    EXPECT_TRUE(agree(found.a, expected.a));
  }
  return expected;
}

constexpr auto kUniform = [](int, int, auto draw) { return draw; };

TYPED_TEST(LdlKernel, OneBlockFactorsAsThePlainLoopsDo) {
  using T = TypeParam;
  int variant = 0;
  for (const auto& [n, width] : {std::pair{1, 8}, {2, 8}, {9, 8}, {17, 8}, {26, 5}, {19, 19}})
    expect_same_panels<T>({symmetry_number<T>(variant++), n, kUniform}, width, n);
}

// After one pivot of order 1 there are only pairs, so each panel ends within one.
TYPED_TEST(LdlKernel, APairMayCrossThePanelsEdge) {
  using T = TypeParam;
  constexpr int kOrder = 13;
  const auto entry = [](int i, int j, T draw) {
    return i == 0 ? T(4) : draw * RealOf<T>(0.01) + T(i == j + 6 && j > 0 ? 1 : 0);
  };
  for (int variant = 0; variant < 2; ++variant) {
    const auto result =
        expect_same_panels<T>({symmetry_number<T>(variant), kOrder, entry}, 4, kOrder);
    for (const int last : {3, 7, 11}) EXPECT_EQ(result.steps[last].mate, 1);
  }
}

TYPED_TEST(LdlKernel, AGridFactorsAsThePlainLoopsDo) {
  using T = TypeParam;
  expect_same_panels<T>({symmetry_number<T>(kLetter<T>), 263, kUniform}, 4, 12);
}

TYPED_TEST(LdlKernel, TiesZerosAndNansGoAsInThePlainLoops) {
  using T = TypeParam;
  const auto ties = [](int i, int j, T) { return T(i > j + 70 && i % 2 == 0 ? 1 : 0); };
  const auto ones = [](int, int, T) { return T(1); };
  const auto with_nan = [](int i, int j, T draw) {
    return i == 5 && j == 2 ? not_a_number<T>() : draw;
  };
  for (int variant = 0; variant < 2; ++variant) {
    const LdlSymmetry symmetry = symmetry_number<T>(variant);
    expect_same_panels<T>({symmetry, 260, ties}, 2, 2);
    EXPECT_EQ(expect_same_panels<T>({symmetry, 6, ones}, 4, 6).numbers[0], variant == 0 ? 2 : 5);
    EXPECT_GT(expect_same_panels<T>({symmetry, 7, with_nan}, 4, 7).numbers[0], 0);
  }
}

using WideLdlKernel = KernelTest;

// In z, shared memory holds only a part of it.
TEST_F(WideLdlKernel, APanelOfTheFullWidthEqualsThePlainLoops) {
  expect_same_panels<ComplexDouble>({{Region::upper, true}, 150, kUniform}, kLdlPanelWidth, 1);
}

// On two small SMs, threads have two rows, and most of W is in global memory.
TEST_F(WideLdlKernel, TheBitsDoNotDependOnTheMachine) {
  using T = ComplexDouble;
  constexpr int kOrder = 520;
  constexpr int kWidth = 22;
  const Factorization<T> given({Region::lower, true}, kOrder, kUniform);
  const DeviceArray<std::uint64_t> work(std::vector<std::uint64_t>(LdlPanel<T>::work_for(kOrder)));
  Factorization<T> on_small = given, on_large = given, expected = given;
  on_small.factor_panel(0, kWidth, Machine{2, cuda::kLeastSharedBytes}, work.data());
  on_large.factor_panel(0, kWidth, Machine{.sms = 3}, work.data());
  expected.factor_panel(0, kWidth, std::nullopt, nullptr);
  EXPECT_EQ(on_small.numbers, expected.numbers);
  EXPECT_TRUE(agree(on_small.a, expected.a));
  EXPECT_TRUE(same_values(on_small.a, on_large.a));
}

template <class T, class Problem>
void run(bool on_device, void (IndefiniteKernels<T>::*primitive)(const Problem&),
         const std::type_identity_t<Problem>& problem) {
  TestLauncher launcher;
  on_device ? cuda::launch(launcher, problem) : (plain_kernels<T>().*primitive)(problem);
}

TYPED_TEST(LdlKernel, TheLeafEqualsThePlainLoops) {
  using T = TypeParam;
  int variant = 0;
  for (const auto& [n, zero] : {std::pair{1, -1}, {kLdlLeafOrder, -1}, {7, 3}, {10, -1}}) {
    const LdlSymmetry symmetry = symmetry_number<T>(variant++);
    const Factorization<T> given(symmetry, n, [zero = zero](int i, int j, T draw) {
      return i == zero || j == zero ? T(0) : draw + T(i != j ? 0 : i % 3 == 0 ? -20 : 20);
    });
    const auto outcome = [&](bool on_device) {
      TwinArray<T> a(on_device, given.a);
      TwinArray<int> info(on_device, {0});
      run(on_device, &IndefiniteKernels<T>::ldl_leaf,
          {symmetry, a.matrix(given.n, given.n), info.data(), 100});
      return std::pair{a.contents(), info.contents()[0]};
    };
    const auto found = outcome(true);
    EXPECT_TRUE(agree(found.first, outcome(false).first)) << n;
    EXPECT_EQ(found.second, zero < 0 ? 0 : 104);
  }
}

TYPED_TEST(LdlKernel, TheStepsOfTheSolveEqualThePlainLoops) {
  using T = TypeParam;
  using Family = IndefiniteKernels<T>;
  constexpr int kOrder = 140;
  for (int variant = 0; variant < (kIsComplex<T> ? 4 : 2); ++variant) {
    const LdlSymmetry symmetry = symmetry_number<T>(variant);
    Factorization<T> factors(symmetry, kOrder, kUniform);
    for (int first = 0; first < kOrder; first += kOrder / 2)
      factors.factor_panel(first, kOrder / 2, std::nullopt, nullptr);
    // The first block ends within a pair, and the second starts there.
    int edge = 20;
    while (factors.steps[edge - 1].mate != 1) ++edge;

    const auto outcome = [&](bool on_device) {
      TwinArray<T> a(on_device, factors.a), b(on_device, uniform_entries<T>(kOrder * kOrder));
      TwinArray<int> pivots(on_device, factors.numbers),
          numbers(on_device, std::vector(kOrder + 3, 0));
      TwinArray<LdlStep> steps(on_device, std::vector<LdlStep>(kOrder));
      const MatrixView<T> all = b.matrix(kOrder, kOrder), matrix = a.matrix(kOrder, kOrder);
      run(on_device, &Family::read_pivots,
          {symmetry, kOrder, pivots.data() + 1, steps.data(), numbers.data() + 3});
      run(on_device, &Family::copy_ldl_block,
          {symmetry, matrix, steps.data(), 0, all.block(0, 0, kOrder, edge)});
      run(on_device, &Family::copy_ldl_block,
          {symmetry, matrix, steps.data(), edge, all.block(0, edge, kOrder - edge, 37)});
      run(on_device, &Family::solve_diagonal,
          {symmetry, matrix, steps.data(), true, all.block(0, kOrder - 6, kOrder, 3)});
      run(on_device, &Family::solve_diagonal,
          {symmetry, matrix.block(0, 0, 3, 3), nullptr, false,
           all.block(0, kOrder - 3, kOrder, 3)});
      run(on_device, &Family::count_inertia, {matrix, pivots.data() + 1, numbers.data()});
      return std::pair{b.contents(), numbers.contents()};
    };
    const auto found = outcome(true), expected = outcome(false);
    EXPECT_TRUE(agree(found.first, expected.first));
    EXPECT_EQ(found.second, expected.second);
  }
}

}  // namespace
}  // namespace gabbro::rig
