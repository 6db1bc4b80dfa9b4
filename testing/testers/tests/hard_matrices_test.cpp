// The hard kinds of matrix, their checks, and the reference that those rest on.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <sstream>

#include "testers/gemm_exact.hpp"
#include "testers/tests/gemm_faults.hpp"
#include "testers/tests/seeded_choice.hpp"
#include "testers/tests/transcript.hpp"

namespace gabbro::tester {
namespace {

template <class T>
GemmProblem<T> problem_of(const std::string& kind, Size size, const std::string& ops = "-NN") {
  return {parse_options({"--matrix", kind, ops, "--alpha", "1", "--beta", "0"}), size};
}

template <class T>
T plain_loop(const GemmProblem<T>& problem, Index row, Index col) {
  T sum = 0;
  for (Index p = 0; p < problem.size.k; ++p) sum += problem.a(row, p) * problem.b(p, col);
  return sum;
}

template <class T>
class HardMatrices : public testing::Test {};

using Types = testing::Types<float, double, ComplexFloat, ComplexDouble>;
TYPED_TEST_SUITE(HardMatrices, Types, );

TYPED_TEST(HardMatrices, RightResultsPassForSeededOptions) {
  SeededChoice any(12, kLetter<TypeParam>);
  const auto extent = [&] { return any({"0", "1", "2", "3", "33", "131"}); };
  for (const char* kind :
       {"mild_tails", "Heavy-Tails", "graded", "opposed", "triangular", "special"}) {
    for (int trial = 0; trial < 8; ++trial) {
      std::ostringstream arguments;
      arguments << any({"-NN", "-TC", "-CN", "-NT"}) << " -n " << extent() << "," << extent() << ","
                << extent() << " --matrix " << kind << " --alpha " << any({"0", "1", "-0.3+2i"})
                << " --beta " << any({"0", "0.5-0.5i"}) << " --seed " << any.draws();
      EXPECT_TRUE(passes(run(gemm_tester<TypeParam>(), arguments.str()))) << arguments.str();
    }
  }
}

TYPED_TEST(HardMatrices, InfAndNanAreExpectedWhereThePlainLoopHasThem) {
  for (const Size size : {Size{131, 140, 9}, Size{3, 2, 1}, Size{1, 129, 2}}) {
    const auto problem = problem_of<TypeParam>("special", size, "-CT");
    for (Index at = 0; at < size.m * size.n; ++at) {
      const TypeParam sum = plain_loop(problem, at % size.m, at / size.m);
      const TypeParam expected = problem.non_finite_result(at % size.m, at / size.m);
      ASSERT_TRUE(is_finite(sum) ? is_finite(expected) : is_non_finite_like(sum, expected)) << at;
    }
  }
}

TYPED_TEST(HardMatrices, OpposedScalesCancelOnTheDiagonalAlone) {
  const auto problem = problem_of<TypeParam>("opposed", {50, 50, 50}, "-CT");
  for (Index i = 0; i < 50; ++i) {
    EXPECT_GE(modulus(plain_loop(problem, i, i)), 50);
    EXPECT_LE(modulus(plain_loop(problem, i, i)), 8 * 50);
  }
  EXPECT_GT(modulus(plain_loop(problem, 0, 49)), 1 / kUnitRoundoff<TypeParam>);
}

TYPED_TEST(HardMatrices, TheCheckFailsMisplacedInfAndNan) {
  const auto setting = [](Index row, Index col, RealOf<TypeParam> value) {
    const Tester tester =
        changing<TypeParam>(row, col, [=](TypeParam) { return TypeParam(value); });
    return run(tester, "-n 9 --matrix special");
  };
  constexpr auto kNan = std::numeric_limits<RealOf<TypeParam>>::quiet_NaN();
  EXPECT_TRUE(fails(setting(8, 4, 1), "NaN or Inf is missing at C(9, 5)"));
  EXPECT_TRUE(fails(setting(7, 4, kNan), "NaN or Inf at C(8, 5)"));
  if (!kIsComplex<TypeParam>) {
    EXPECT_TRUE(fails(setting(8, 4, kNan), "is missing at C(9, 5)")) << "Inf belongs there";
  }
}

TYPED_TEST(HardMatrices, TheCheckFailsALostSmallEntry) {
  const auto zeroing = [](Index row, Index col, const std::string& kind) {
    const Tester tester = changing<TypeParam>(row, col, [](TypeParam) { return TypeParam(0); });
    return run(tester, "-n 40 --beta 0 --matrix " + kind);
  };
  EXPECT_TRUE(fails(zeroing(0, 5, "special"), "at C(1, 6) is not under")) << "a subnormal row";
  EXPECT_TRUE(fails(zeroing(39, 39, "graded"), "at C(40, 40) is not under"));
  EXPECT_TRUE(fails(zeroing(7, 7, "opposed"), "at C(8, 8) is not under"));
}

TYPED_TEST(HardMatrices, TheCheckFailsAnInexactZero) {
  const Tester tester = changing<TypeParam>(2, 6, [](TypeParam) { return TypeParam(1e-30F); });
  EXPECT_TRUE(fails(run(tester, "-n 9 -TT --matrix triangular"), "at C(3, 7) is not under"));
}

TEST(HardMatrices, TheLimitIsTheClassicalBound) {
  // The terms on the diagonal are positive, so that entry is its own scale.
  const auto erring_by = [](double roundoffs, const std::string& kind) {
    const auto change = [=](double x) { return x * (1 + roundoffs * kUnitRoundoff<double>); };
    return run(changing<double>(1, 1, change), "-n 4,4,1000 --beta 0 --matrix " + kind);
  };
  EXPECT_TRUE(passes(erring_by(950, "opposed")));
  EXPECT_TRUE(fails(erring_by(1200, "opposed"), "entrywise error"));
  EXPECT_TRUE(fails(erring_by(150, "rand"), "entrywise error"));
}

TEST(GemmReference, AgreesWithDoubleDoubleOnALongPositiveSum) {
  ThreadPool pool(2);
  const auto problem = problem_of<double>("rand", {1, 1, 1000003});
  double high = 0;
  double low = 0;
  for (Index p = 0; p < problem.size.k; ++p) {
    const double a = problem.a(0, p);
    const double b = problem.b(p, 0);
    // Volatile, so that no compiler fuses the product into the sums below.
    const volatile double product = a * b;
    const double sum = high + product;
    const double taken = sum - high;
    low += (high - (sum - taken)) + (product - taken) + std::fma(a, b, -product);
    high = sum;
  }
  const auto exact = exact_entries(problem, {{0}, {0}}, pool).front();
  EXPECT_LT(std::abs(exact.value - high - low), 0.02 * kUnitRoundoff<double> * exact.scale);
}

}  // namespace
}  // namespace gabbro::tester
