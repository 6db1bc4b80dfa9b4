// The generic checks fail when a fault is planted in a routine.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "framework/routine_tester.hpp"
#include "testers/blas_testers.hpp"
#include "testers/tests/planted.hpp"
#include "testers/tests/transcript.hpp"

namespace gabbro::tester {
namespace {

Tester planted(const std::string& stem, const Fault& fault) {
  return planted(blas_families(), stem, fault);
}

using Change = double (*)(double);
double nudged(double x) { return x * (1 + 1e-11); }
double not_a_number(double) { return std::numeric_limits<double>::quiet_NaN(); }
double zero(double) { return 0; }

// After the call, changes entry (row, col) of the matrix whose address is that argument.
Tester changing(const std::string& stem, std::size_t matrix, Index row, Index col, Change change) {
  return planted(stem, [=](Arguments arguments, const Call& right) {
    right(arguments);
    double& entry = arguments[matrix].as<double*>()[row + col * arguments[matrix + 1].as<int>()];
    entry = change(entry);
  });
}

// Gives the routine another flag than the tester meant.
Tester with_flag(const std::string& stem, std::size_t place, char letter) {
  return planted(stem, [=](Arguments arguments, const Call& right) {
    std::vector<Argument> changed(arguments.begin(), arguments.end());
    changed[place] = Argument::flag(letter);
    right(changed);
  });
}

constexpr std::size_t kSyrkA = 5;
constexpr std::size_t kSyrkC = 8;
constexpr std::size_t kTrsmB = 9;

TEST(BlasFaults, AWrongEntryIsNamed) {
  EXPECT_TRUE(
      fails(run(changing("syrk", kSyrkC, 6, 2, nudged), "-n 9"), "at C(7, 3) is not under"));
  EXPECT_TRUE(fails(run(changing("gemv", 9, 4, 0, nudged), "-n 9"), "at y(5, 1)"));
}

TEST(BlasFaults, ACopyMustBeExact) {
  const Change next = [](double x) { return std::nextafter(x, 2.0); };
  EXPECT_TRUE(fails(run(changing("transpose", 4, 1, 2, next), "-n 5,4"), "at AT(2, 3)"));
}

TEST(BlasFaults, ASolveIsJudgedByItsResidual) {
  for (const char* words : {"-SL -L", "-SL -U -T -DU", "-SR -L -DU", "-SR -U -T"}) {
    EXPECT_TRUE(fails(run(changing("trsm", kTrsmB, 3, 5, nudged), std::string("-n 8,7 ") + words),
                      "at B(4, 6)"));
  }
}

TEST(BlasFaults, NanFails) {
  EXPECT_TRUE(
      fails(run(changing("syrk", kSyrkC, 6, 2, not_a_number), "-n 9"), "NaN or Inf at C(7, 3)"));
}

TEST(BlasFaults, WritesOutsideTheResultFail) {
  EXPECT_TRUE(
      fails(run(changing("syrk", kSyrkC, 9, 2, zero), "-n 9"), "padding written at C(10, 3)"));
  EXPECT_TRUE(
      fails(run(changing("syrk", kSyrkC, -1, 0, zero), "-n 9"), "padding written before C"));
  EXPECT_TRUE(fails(run(changing("syrk", kSyrkC, 2, 3, zero), "-n 9 -L"), "written at C(3, 4)"));
  EXPECT_TRUE(fails(run(changing("syrk", kSyrkC, 3, 2, zero), "-n 9 -U"), "written at C(4, 3)"));
  EXPECT_TRUE(fails(run(changing("syrk", kSyrkA, 1, 1, nudged), "-n 9"), "A or its padding was"));
  EXPECT_TRUE(fails(run(changing("lange", 5, 9, 0, zero), "-n 9"), "written at dwork(10, 1)"));
}

TEST(BlasFaults, WhatMustNotBeReadHoldsNan) {
  EXPECT_TRUE(fails(run(with_flag("symm", 1, 'U'), "-n 9 -L"), "NaN or Inf at C"));
  EXPECT_TRUE(fails(run(with_flag("trmm", 3, 'N'), "-n 9 -DU"), "NaN or Inf at B"));
}

TEST(BlasFaults, NoTesterPassesARoutineThatDoesNothing) {
  for (const TesterFamily& family : blas_families()) {
    if (!family.routines.front().functions[1].call) continue;
    const Transcript ran =
        run(planted(family.stem, [](Arguments, const Call&) {}), "-n 6 --batch 2");
    EXPECT_TRUE(fails(ran, "")) << family.stem;
    EXPECT_EQ(ran.output.find("   ok\n"), std::string::npos) << ran.output;
  }
}

TEST(BlasFaults, AWrongNumberFails) {
  const Tester tester = planted("lange", [](Arguments arguments, const Call& right) {
    right(arguments);
    double& norm = *arguments.back().as<double*>();
    norm = nudged(norm);
  });
  const Transcript ran = run(tester, "-n 9,5");
  EXPECT_TRUE(fails(ran, "in the result"));
  EXPECT_EQ(ran.output.find("   ok\n"), std::string::npos) << ran.output;
}

TEST(BlasFaults, TheItemOfABatchIsNamed) {
  constexpr std::size_t kArrayOfC = 11;
  const auto changing_item = [](const char* stem, Index element, Change change) {
    return planted(stem, [=](Arguments arguments, const Call& right) {
      right(arguments);
      double& entry = arguments[kArrayOfC].as<double**>()[4][element];
      entry = change(entry);
    });
  };
  for (const char* stem : {"gemm_batched", "gemm_vbatched"}) {
    EXPECT_TRUE(fails(run(changing_item(stem, 0, nudged), "-n 7 --batch 6"), "C(1, 1) of item 5"));
    EXPECT_TRUE(fails(run(changing_item(stem, 31, zero), "-n 7 --batch 6"), "C(32, 1) of item 5"));
  }
}

TEST(BlasFaults, ALargeResultIsSampledUpToItsLastEntry) {
  const char* const words = "-n 1100,700";
  EXPECT_TRUE(fails(run(changing("geadd", 5, 1099, 699, nudged), words), "at B(1100, 700)"));
  EXPECT_TRUE(
      fails(run(changing("geadd", 5, 501, 302, not_a_number), words), "Inf at B(502, 303)"));
}

#ifdef GABBRO_TESTER_HAS_OPENBLAS
TEST(BlasFaults, ARivalRevealsAWrongEntryOutsideTheSample) {
  int missed_alone = 0;
  for (const Index row : {501, 502, 503}) {
    const Tester tester = changing("geadd", 5, row, 302, nudged);
    missed_alone += run(tester, "-n 1600,500").status == 0 ? 1 : 0;
    EXPECT_TRUE(fails(run(tester, "-n 1600,500 -l"), ", 303) is not under"));
  }
  EXPECT_GT(missed_alone, 0);
}
#endif

TEST(BlasTiming, RepeatedCallsInPlaceSeeSaneData) {
  for (const char* stem : {"trmm", "trsm"}) {
    for (const char* alpha : {"1e-9", "1e9"}) {
      int calls = 0;
      int insane = 0;
      const Tester tester = planted(stem, [&](Arguments arguments, const Call& right) {
        right(arguments);
        ++calls;
        insane += std::isnormal(*arguments[kTrsmB].as<double*>()) ? 0 : 1;
      });
      EXPECT_TRUE(passes(run(tester, std::string("-n 4 --warmup --samples 40 --alpha ") + alpha)));
      EXPECT_GT(calls, 40);  // 1e9 to that power is out of range
      EXPECT_EQ(insane, 0) << stem << ' ' << alpha;
    }
  }
}

}  // namespace
}  // namespace gabbro::tester
