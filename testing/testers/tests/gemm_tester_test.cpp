// The tester must pass a right gemm and fail a wrong one.
#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <sstream>

#include "framework/storage/inspection.hpp"
#include "framework/support/text.hpp"
#include "framework/tests/scratch_file.hpp"
#include "testers/tests/planted.hpp"
#include "testers/tests/seeded_choice.hpp"
#include "testers/tests/transcript.hpp"

namespace gabbro::tester {
namespace {

class GemmTester : public testing::TestWithParam<Element> {
 protected:
  const Element type = GetParam();
  const double roundoff = is_double(type) ? kUnitRoundoff<double> : kUnitRoundoff<float>;
};

INSTANTIATE_TEST_SUITE_P(, GemmTester,
                         testing::Values(Element::s, Element::d, Element::c, Element::z),
                         [](const auto& test) { return std::string(1, letter_of(test.param)); });

TEST_P(GemmTester, PassesRightResultsForSeededOptions) {
  SeededChoice any(11, letter_of(type));
  const auto extent = [&] { return any({"0", "1", "2", "7", "32", "33", "65"}); };
  for (const char* op : {"NN", "NT", "NC", "TN", "TT", "TC", "CN", "CT", "CC"}) {
    for (int trial = 0; trial < 3; ++trial) {
      std::ostringstream arguments;
      arguments << "-" << op << " -n " << extent() << "," << extent() << "," << extent()
                << " --alpha " << any({"0", "1", "-3+2i"}) << " --beta "
                << any({"0", "1", "0.5-0.5i"}) << " --matrix "
                << any({"rand", "rands", "randn", "zero", "ones", "identity", "jordan"})
                << " --align " << any({"1", "32"}) << " --offset " << any({"0", "3"})
                << " --version " << any({"1", "2"}) << " --seed " << any.draws();
      EXPECT_TRUE(passes(run(named(gemm_of(type)), arguments.str()))) << arguments.str();
    }
  }
}

TEST_P(GemmTester, FailsOneSlightlyWrongEntry) {
  const Tester tester =
      changing_c(type, 11, 22, [this](ComplexDouble x) { return x * (1 + 200 * roundoff); });
  EXPECT_TRUE(fails(run(tester, "-n 40,50,30"), "at C(12, 23) is not under"));
  EXPECT_TRUE(passes(run(tester, "-n 40,50,30 --tol 1000")));
}

TEST_P(GemmTester, FailsNanAndInfinity) {
  using Limits = std::numeric_limits<double>;
  for (const auto bad : {Limits::quiet_NaN(), Limits::infinity()}) {
    const Transcript ran =
        run(changing_c(type, 3, 4, [bad](ComplexDouble) { return bad; }), "-n 9");
    for (const char* fault :
         {"NaN or Inf at C(4, 5)", "normwise error", "entrywise error", "difference error"}) {
      EXPECT_TRUE(fails(ran, fault));
    }
  }
}

TEST_P(GemmTester, FailsAnUpdateOfThePadding) {
  // The result is NaN again, as it is for a kernel that overruns with beta other than zero.
  const auto update = [](ComplexDouble x) { return x + 1; };
  EXPECT_TRUE(fails(run(changing_c(type, 9, 2, update), "-n 9"), "padding written at C(10, 3)"));
  EXPECT_TRUE(fails(run(changing_c(type, -1, 0, update), "-n 9"), "padding written before C"));
  EXPECT_TRUE(
      fails(run(changing_c(type, 0, 9, update), "-n 9 --align 1"), "padding written at C(1, 10)"));
}

TEST_P(GemmTester, FailsAReadOfThePadding) {
  const Tester tester = planted(gemm_of(type), [](std::vector<Argument> call, const Call& right) {
    call[kK] = call[kK].as<int>() + 1;
    right(call);
  });
  EXPECT_TRUE(fails(run(tester, "-n 9"), "NaN or Inf at C(1, 1) and in 80 more places"));
}

TEST_P(GemmTester, FailsAReadOfCWhenBetaIsZero) {
  const Tester tester = planted(gemm_of(type), [this](Arguments call, const Call& right) {
    const ComplexDouble before = load(type, call[kC], 0);
    right(call);
    store(type, call[kC], 0, load(type, call[kC], 0) + 0.0 * before);
  });
  EXPECT_TRUE(fails(run(tester, "-n 9 --beta 0"), "NaN or Inf at C(1, 1)"));
}

TEST_P(GemmTester, FailsAWriteToAFactor) {
  const Tester tester = planted(gemm_of(type), [this](Arguments call, const Call& right) {
    right(call);
    store(type, call[kA], 1, 0);
    store(type, call[kB], call[kK].as<int>(), 0);
  });
  const Transcript ran = run(tester, "-n 9");
  EXPECT_TRUE(fails(ran, "A or its padding was written"));
  EXPECT_TRUE(fails(ran, "B or its padding was written"));
}

TEST(GemmFaults, FailsAMissingConjugate) {
  const Tester tester = planted("zgemm", [](std::vector<Argument> call, const Call& right) {
    call[kOpB] = Argument::flag('T');
    right(call);
  });
  EXPECT_TRUE(passes(run(tester, "-n 9 -NT")));
  EXPECT_TRUE(fails(run(tester, "-n 9 -NC"), "normwise error"));
}

TEST(GemmFaults, FailsALostTermOfALongSum) {
  const Tester tester = planted("dgemm", [](std::vector<Argument> call, const Call& right) {
    call[kK] = call[kK].as<int>() - 1;
    right(call);
  });
  EXPECT_TRUE(fails(run(tester, "-n 3,2,70001"), "entrywise error"));
  EXPECT_TRUE(passes(run(named("dgemm"), "-n 3,2,70001")));
}

// C fills more than one transfer chunk, and only a sample of it is recomputed.
class SampledCheck : public testing::Test {
 protected:
  static constexpr Size kSize{2100, 2100, 2};
  static constexpr const char* kArguments = "-n 2100,2100,2 --beta 0";

  // An entry in the second chunk that the sample misses.
  void SetUp() override {
    const Options options;
    const Problem problem(form_named(Element::d, "magmablas_dgemm"), options, kSize);
    const EntryGrid grid = choose_entries(kSize.m, kSize.n, problem.sample_size.value(),
                                          random_stream(options, Draws::sample));
    ASSERT_LT(grid.size(), kSize.m * kSize.n / 2);
    while (std::ranges::binary_search(grid.cols, col)) --col;
    ASSERT_GT(col * kSize.m * sizeof(double), Testbed::kChunkBytes);
  }

  std::string where() const { return entry_text("C", 5, col); }

  Index col = kSize.n - 1;
};

TEST_F(SampledCheck, FailsOneSlightlyWrongEntryOutsideTheSample) {
  const Tester tester = changing_c(Element::d, 5, col, [](ComplexDouble x) { return x + 1e-14; });
  const Transcript ran = run(tester, kArguments);
  EXPECT_TRUE(fails(ran, where() + " is not under"));
  EXPECT_EQ(ran.output.find("sound_gemm: "), std::string::npos) << "the baseline was blamed";
}

TEST_F(SampledCheck, FailsANanOutsideTheSample) {
  const Tester tester = changing_c(Element::d, 5, col, [](ComplexDouble) { return std::nan(""); });
  EXPECT_TRUE(fails(run(tester, kArguments), "NaN or Inf " + where()));
}

TEST(GemmProgram, AFailureReachesTheFileAndOutlastsLaterRows) {
  const ScratchFile file;
  const Tester tester = planted("sgemm", [](Arguments call, const Call& right) {
    if (call[kM].as<int>() != 3) right(call);
  });
  const Transcript ran = run(tester, "-n 3,4,5 -n 6 --csv " + file.path());
  EXPECT_TRUE(fails(ran, "   ok\n"));

  const std::string text = file.read();
  const auto lines = split(text, "\n");
  ASSERT_EQ(lines.size(), 6U);
  EXPECT_NE(lines[1].find(R"("magmablas_sgemm",3,4,5,)"), std::string::npos);
  EXPECT_NE(lines[1].find(R"(,120,"flop",)"), std::string::npos);
  EXPECT_NE(lines[1].find(",236,"), std::string::npos) << "4 (3 5 + 5 4 + 2 3 4) bytes";
  EXPECT_TRUE(lines[1].ends_with(R"("failed")"));
  EXPECT_TRUE(lines[3].ends_with(R"("ok")"));
}

TEST(GemmProgram, TheModeAndThePathArePrintedAndStored) {
  const ScratchFile file;
  const Transcript ran = run(named("sgemm"), "-n 4 --math Native --csv " + file.path());
  EXPECT_TRUE(passes(ran, "  native                0   "));
  EXPECT_NE(file.read().find(R"( math=native",)"), std::string::npos);
  EXPECT_NE(file.read().find(R"( path=native fallback=0",)"), std::string::npos);
  EXPECT_TRUE(passes(run(named("sgemm"), "-n 0 --math auto"), "math=auto"));
}

TEST(GemmProgram, ChainedCommandsAllRunWithTheirOwnOptions) {
  const auto run_chain = [](std::string_view line) {
    const auto words = split(line, " ");
    std::ostringstream output;
    std::ostringstream errors;
    const int status = run_commands({named("sgemm"), named("dgemm")}, {words.begin(), words.end()},
                                    output, errors);
    return Transcript{status, output.str(), errors.str()};
  };
  const Transcript ran = run_chain("testing_sgemm -NT --dev 999 --then testing_dgemm -n 2");
  EXPECT_EQ(ran.status, 1);
  EXPECT_NE(ran.errors.find("--dev 999"), std::string::npos);
  EXPECT_NE(ran.output.find("magmablas_dgemm: op=NN"), std::string::npos) << ran.errors;
  EXPECT_TRUE(refuses(run_chain("testing_sgemm -n 2 --then"), "name a tester after --then"));
  EXPECT_TRUE(refuses(run_chain("testing_sgemm -n 2 --then testing_dgemm --frob"),
                      "testing_dgemm: unknown option '--frob'"));
  EXPECT_TRUE(refuses(run_chain("-n 2"), "name a tester first"));
  EXPECT_TRUE(refuses(run_chain("testing_qgemm"), "which 'testing_qgemm' is not; --help lists"));
  const Transcript help = run_chain("--help");
  EXPECT_EQ(help.status, 0);
  EXPECT_TRUE(help.output.starts_with("Usage: gabbro-tester "));
  EXPECT_TRUE(help.output.ends_with(" [sd]gemm\n")) << help.output;
  EXPECT_EQ(run_chain("-h --help").output, help.output);
  EXPECT_TRUE(run_chain("--help dgemm").output.starts_with("Usage: testing_dgemm "));
}

TEST(GemmProgram, AnUncheckedRowHasNoVerdict) {
  const Tester tester = planted("sgemm", [](Arguments, const Call&) {});
  EXPECT_TRUE(ends_with_verdict(run(tester, "-n 4 --nocheck"), 0, "---", ""));
}

TEST(GemmProgram, AnErrorInTheLibraryEndsTheRun) {
  const Tester tester = planted("sgemm", [](std::vector<Argument> call, const Call& right) {
    call[kLda] = 0;
    right(call);
  });
  const Transcript ran = run(tester, "-n 4");
  EXPECT_EQ(ran.status, 1);
  EXPECT_NE(ran.errors.find("magmablas_sgemm"), std::string::npos) << ran.errors;
}

TEST(GemmProgram, ARefusalIsOneLineBeforeAnyWork) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"--frobnicate", "unknown option"},
      {"-n 4 -n 2000000", "size 2000000,2000000,2000000 needs 1.92e+05 GB of host memory"},
      {"-n 2147483647,1,1", "leading dimension"},
      {"--version 3", "2 is magma_zgemm"},
      {"--math fast", "choose auto or native"},
      {"--png a.png", "--png is an option of testing_cjulia"},
      {"--backend abacus", "abacus"},
      {"--dev 1", "the last device of the reference back end is 0"},
      {"--csv /dev/null/results.csv", "cannot write /dev/null/results.csv"}};
  for (const auto& [arguments, cause] : cases) {
    const Transcript ran = run(named("zgemm"), arguments);
    EXPECT_TRUE(refuses(ran, cause)) << arguments;
    EXPECT_TRUE(ran.errors.starts_with("testing_zgemm: "));
  }
}

}  // namespace
}  // namespace gabbro::tester
