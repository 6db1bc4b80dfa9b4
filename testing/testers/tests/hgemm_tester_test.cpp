#include <gtest/gtest.h>

#include <cmath>
#include <sstream>

#include "testers/tests/gemm_faults.hpp"
#include "testers/tests/seeded_choice.hpp"
#include "testers/tests/transcript.hpp"

namespace gabbro::tester {
namespace {

// Runs the version of testing_hgemm whose result is T, with a fault.
template <class T>
Transcript run_with(Fault<T, Half> fault, const std::string& arguments) {
  const auto source = planted<T, Half>(hgemm_implementations<T>, std::move(fault));
  if constexpr (kIsHalf<T>) {
    return run(hgemm_tester(source), arguments);
  } else {
    return run(hgemm_tester(hgemm_implementations<Half>, source), "--version 2 " + arguments);
  }
}

template <class T, class Change>
Transcript run_changing(Index row, Index col, Change change, const std::string& arguments) {
  return run_with<T>(
      [=](const GemmCall<T, Half>& call, const auto& right) {
        right(call);
        T& element = call.c[row + col * call.ldc];
        element = T(change(value_of(element)));
      },
      arguments);
}

template <class T>
class HgemmTester : public testing::Test {};

using Results = testing::Types<Half, float>;
TYPED_TEST_SUITE(HgemmTester, Results, );

TYPED_TEST(HgemmTester, PassesRightResultsForSeededOptions) {
  SeededChoice any(13, sizeof(TypeParam));
  const auto extent = [&] { return any({"0", "1", "7", "33", "131"}); };
  for (int trial = 0; trial < 40; ++trial) {
    std::ostringstream arguments;
    arguments << any({"-NN", "-NT", "-TN", "-CC"}) << " -n " << extent() << "," << extent() << ","
              << extent() << " --alpha " << any({"0", "1", "-3", "1e-6"}) << " --beta "
              << any({"0", "1", "0.3"}) << " --matrix "
              << any({"rand", "rands", "randn", "identity", "triangular", "special"}) << " --align "
              << any({"1", "32"}) << " --offset " << any({"0", "3"}) << " --seed " << any.draws();
    const auto no_fault = [](const auto& call, const auto& right) { right(call); };
    EXPECT_TRUE(passes(run_with<TypeParam>(no_fault, arguments.str()),
                       kIsHalf<TypeParam> ? "magma_hgemm:" : "magma_hgemmx:"))
        << arguments.str();
  }
}

TYPED_TEST(HgemmTester, FailsOneSlightlyWrongEntry) {
  const auto change = [](float x) { return x * (kIsHalf<TypeParam> ? 1.0015F : 1.00001F); };
  EXPECT_TRUE(fails(run_changing<TypeParam>(11, 22, change, "-n 40,50,30 --beta 0"),
                    "at C(12, 23) is not under"));
}

TYPED_TEST(HgemmTester, FailsANanAndAnUpdateOfThePadding) {
  const auto nan = [](float) { return std::nanf(""); };
  EXPECT_TRUE(fails(run_changing<TypeParam>(3, 4, nan, "-n 9"), "NaN or Inf at C(4, 5)"));
  const auto update = [](float x) { return x + 1; };
  EXPECT_TRUE(fails(run_changing<TypeParam>(9, 2, update, "-n 9"), "padding written at C(10, 3)"));
}

TYPED_TEST(HgemmTester, FailsASumInHalfPrecision) {
  const auto sum_in_half = [](const auto& call, const auto& right) {
    right(call);
    Half sum(0.0F);
    for (Index p = 0; p < call.k; ++p) {
      sum = Half(value_of(sum) + value_of(call.a[p * call.lda]) * value_of(call.b[p]));
    }
    call.c[0] = TypeParam(value_of(sum));
  };
  EXPECT_TRUE(fails(run_with<TypeParam>(sum_in_half, "-n 4,4,2000 --alpha 1 --beta 0"),
                    "at C(1, 1) is not under"));
}

TEST(HgemmProgram, RefusesWhatHalfPrecisionCannotHold) {
  EXPECT_TRUE(refuses(run(hgemm_tester(), "--matrix graded"), "too wide for half precision"));
  EXPECT_TRUE(refuses(run(hgemm_tester(), "-n 2,2,1000000"), "could overflow"));
  EXPECT_TRUE(refuses(run(hgemm_tester(), "-n 2 --alpha 1e6"), "could overflow"));
  EXPECT_TRUE(passes(run(hgemm_tester(), "-n 2 --alpha 1e6 --version 2")));
  EXPECT_TRUE(refuses(run(hgemm_tester(), "--version 3"), "2 is magma_hgemmx"));
}

}  // namespace
}  // namespace gabbro::tester
