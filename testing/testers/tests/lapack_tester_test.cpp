// The testers of the factorizations pass on the host back ends, and fail on a planted fault.
#include <gabbro.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "framework/baselines/host_library.hpp"
#include "framework/data/circulant.hpp"
#include "framework/tests/scratch_file.hpp"
#include "testers/tests/planted.hpp"
#include "testers/tests/transcript.hpp"

namespace gabbro::tester {
namespace {

std::string tester_of(const Form& form) { return form.tester.substr(std::strlen("testing_")); }

void expect_passes(const Form& form, const std::string& options) {
  const Transcript ran =
      run(named(tester_of(form)), formatted("--version {} {}", form.version, options));
  EXPECT_TRUE(passes(ran)) << form.name() << ' ' << options;
  EXPECT_FALSE(blames_the_host(ran)) << ran.output;
}

void expect_factorizations_pass(const std::string& common) {
  for (const Form& form : all_forms()) {
    if (form.group != Group::lapack && form.group != Group::expert) continue;
    for (const char* options :
         {"-L -SL -DN --batch 3 -n 0 -n 1 -n 9,6,4 -n 70,67,40",
          "-U -SR -DU -C --batch 2 --nrhs 3 --align 1 --offset 1 --matrix graded -n 35 -n 5,0",
          "-U -SL -T --batch 0 --nrhs 0 --matrix randn -c2 -n 34,33"}) {
      expect_passes(form, common + options);
    }
  }
}

// After the call, changes an element of the array whose address is that argument.
Tester changing(const std::string& name, std::size_t array, Index element, double (*change)(double),
                Element type = Element::d) {
  return changing(name, type, array, element, 0,
                  [change](ComplexDouble x) { return change(x.re); });
}

double nudged(double x) { return x + 1e-8; }
double not_a_number(double) { return std::numeric_limits<double>::quiet_NaN(); }
double zero(double) { return 0; }
double one_less(double x) { return x - 1; }
constexpr Element kInteger = Element::integer;

TEST(LapackTesters, PassOnTheReferenceBackEnd) { expect_factorizations_pass(""); }

// So does OpenBLAS, an independent library, which shows that the measures are LAPACK's.
TEST(LapackTesters, PassOnTheCpuBackEnd) {
  if (const char* reason = gabbro_backend_unavailable_reason("cpu")) GTEST_SKIP() << reason;
  expect_factorizations_pass(has_host_lapack() ? "--backend cpu -l " : "--backend cpu ");
}

TEST(LapackTesters, TakeWideSingularAndIllConditionedMatrices) {
  for (const char* stem : {"dgetrf_gpu", "dgetrf_batched", "dgeqrf", "dgeqrf_batched"}) {
    for (const char* matrix : {"--matrix ones", "--matrix zero", "--cond 1e14"}) {
      EXPECT_TRUE(passes(run(named(stem), std::string("--batch 2 -n 7,40 -n 40,7 ") + matrix)));
    }
  }
  for (const char* stem : {"dpotrf", "dposv", "dpotri_gpu", "dgesv", "dgetri_gpu", "dgels"}) {
    EXPECT_TRUE(passes(run(named(stem), "-n 41 --cond 1e12"), "cond=1e+12")) << stem;
  }
  EXPECT_TRUE(passes(run(named("dsgesv_gpu"), "-n 40 --cond 1e13"), "iter=-"));
  for (int seed = 1; seed <= 8; ++seed) {
    const std::string options = "-n 1 -n 2 --cond 1 --seed " + std::to_string(seed);
    EXPECT_TRUE(passes(run(named("zhesv"), options))) << seed;
  }
}

TEST(LapackTesters, ASolversResidualIsNotThatOfItsFactors) {
  for (const char* stem : {"dgesv", "dposv", "dsysv"}) {
    const ScratchFile file;
    ASSERT_TRUE(passes(run(named(stem), "-n 90 --csv " + file.path()))) << stem;
    const std::string text = file.read();
    const auto value_of = [&](const std::string& key) {
      return std::stod(text.substr(text.find(key)).substr(key.size()));
    };
    EXPECT_NE(value_of("residual="), value_of("factors=")) << stem;
  }
}

TEST(LapackTesters, ACirculantHasTheConditionAskedFor) {
  for (const Index order : {8, 9}) {
    const std::vector<double> column = circulant_column(order, 1e6, false, {1, 2});
    std::vector<double> values;
    for (Index f = 0; f < order; ++f) {
      ComplexDouble sum = 0;
      for (Index i = 0; i < order; ++i) {
        const double angle = 2 * M_PI * static_cast<double>(f * i) / static_cast<double>(order);
        sum += column[i] * ComplexDouble(std::cos(angle), std::sin(angle));
      }
      values.push_back(modulus(sum));
    }
    EXPECT_NEAR(std::ranges::max(values), 1, 1e-13);
    EXPECT_NEAR(std::ranges::min(values), 1e-6, 1e-13);
  }
}

TEST(LapackTesters, RecordTheProblemAndItsWork) {
  const ScratchFile csv;
  EXPECT_TRUE(passes(run(named("dposv"), "-n 6 -U --nrhs 2 --csv " + csv.path())));
  for (const char* part :
       {R"("magma_dposv",,6,,,"uplo=U nrhs=2 )", R"(,216,"flop",)", "residual="}) {
    EXPECT_NE(csv.read().find(part), std::string::npos) << part << csv.read();
  }
}

TEST(LapackTesters, RefuseWhatCannotRun) {
  EXPECT_TRUE(refuses(run(named("dgesv"), "--matrix ones"), "needs full rank"));
  EXPECT_TRUE(refuses(run(named("dgesv"), "--cond 0.5"), "at least 1"));
  EXPECT_TRUE(refuses(run(named("dgesv"), "--math native"), "set GABBRO_MATH"));
  EXPECT_TRUE(refuses(run(named("dorgqr"), "-n 3 -n 3,4"), "M is less than N"));
  EXPECT_TRUE(refuses(run(named("dpotrf_gpu"), "--version 3"), "6 is gabbro_dpotrf"));
  EXPECT_TRUE(refuses(run(named("dgetrf"), "-n 2000000"), "GB of host memory"));
}

TEST(LapackTesters, EveryTimedCallGetsTheSameMatrix) {
  std::vector<double> seen;
  const Tester tester = planted("dpotri_gpu", [&](Arguments arguments, const Call& right) {
    seen.push_back(*arguments[2].as<double*>());
    right(arguments);
  });
  EXPECT_TRUE(passes(run(tester, "-n 4 --warmup --samples 5")));
  EXPECT_GT(seen.size(), 5U);
  EXPECT_EQ(std::ranges::count(seen, seen.front()), std::ssize(seen));
}

TEST(LapackTesters, AllowForTheLongSumsOfATallQr) {
  EXPECT_TRUE(passes(run(named("dgeqrf"), "-n 30000,1")));
  EXPECT_TRUE(passes(run(named("dgeqrf"), "-n 14517,3 --cond 10")));
}

TEST(LapackTesters, CheckOnlyMakesOneCall) {
  int calls = 0;
  const Tester tester = planted("dpotrf_gpu", [&](Arguments arguments, const Call& right) {
    ++calls;
    right(arguments);
  });
  EXPECT_TRUE(passes(run(tester, "-n 4 --warmup --samples 5 -l --checkonly")));
  EXPECT_EQ(calls, 1);
  EXPECT_TRUE(refuses(run(tester, "--checkonly --nocheck"), "contradicts"));
  EXPECT_TRUE(refuses(run(tester, "--checkonly --csv unwritten.csv"), "no times"));
}

TEST(LapackFaults, NoTesterPassesARoutineThatDoesNothing) {
  for (const Form& form : all_forms()) {
    if (form.type != Element::d || !form.is_judged_by_residuals()) continue;
    const Tester idle = planted(tester_of(form), [](Arguments, const Call&) {});
    EXPECT_TRUE(fails(run(idle, formatted("-n 6 --batch 2 --version {}", form.version)), ""))
        << form.name();
  }
}

TEST(LapackFaults, AWrongEntryOrANanFails) {
  const std::pair<const char*, std::size_t> results[]{
      {"dgetrf", 2}, {"dgesv", 5},      {"dgetri_gpu", 1}, {"dsgesv_gpu", 9},  {"dpotrf", 2},
      {"dposv", 5},  {"dpotri_gpu", 2}, {"dtrtri_gpu", 3}, {"dsposv_gpu", 7},  {"dgeqrf", 2},
      {"dorgqr", 3}, {"dormqr", 8},     {"dgels", 6},      {"dgeqrf_gpu", 2},  {"dtrtrs", 7},
      {"dlauum", 2}, {"dgeqp3", 2},     {"dgebrd", 2},     {"dormbr", 9},      {"dgelqf", 2},
      {"dsytrf", 2}, {"dsysv", 6},      {"dlarfg", 2},     {"dlarfb_gpu", 11}, {"dgegqr_gpu", 3}};
  for (const auto& [stem, matrix] : results) {
    for (const char* size : {"-n 9,7", "-n 45,40"}) {  // with exact probes, and with random ones
      EXPECT_TRUE(fails(run(changing(stem, matrix, 5, nudged), size), "residual error")) << stem;
    }
    EXPECT_TRUE(fails(run(changing(stem, matrix, 5, not_a_number), "-n 9"), "NaN or Inf")) << stem;
  }
  EXPECT_TRUE(fails(run(changing("dgeqrf", 4, 2, nudged), "-n 9"), "orthogonality error"));
}

// LAPACK's own measures grow with n, and let these pass.
TEST(LapackFaults, RandomDataHaveStricterBounds) {
  const auto slightly = +[](double x) { return x * (1 + 2e-12); };
  const Transcript ran = run(changing("dgesv", 5, 5, slightly), "-n 200 --matrix rands");
  EXPECT_TRUE(fails(ran, "strict error"));
  EXPECT_EQ(ran.output.find("residual error"), std::string::npos) << ran.output;
}

TEST(LapackFaults, EachPartOfGeqrfsBlocksIsChecked) {
  const Index nb = block_size(Element::d, "geqrf", 100, 100);
  const std::string size = formatted("-n {}", nb + 5);
  for (const Index part : {0, 1, 2}) {
    EXPECT_TRUE(
        fails(run(changing("dgeqrf_gpu", 5, part * (nb + 5) * nb, nudged), size), "residual error"))
        << part;
  }
  EXPECT_TRUE(fails(run(changing("dgeqrf_gpu", 2, 0, nudged), size), "not the identity's"));
}

TEST(LapackFaults, GegqrsTriangleIsChecked) {
  EXPECT_TRUE(fails(run(changing("dgegqr_gpu", 6, 7, nudged), "-n 9,7"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dgegqr_gpu", 6, 1, nudged), "-n 9,7"), "not zero below"));
}

TEST(EigenTesters, PassBesideLapack) {
  const bool has_lapack = has_host_lapack() && gabbro_backend_unavailable_reason("cpu") == nullptr;
  for (const Form& form : all_forms()) {
    if (form.group != Group::eigen) continue;
    std::vector<std::string> all{"-JV -L --itype 1 -n 0 -n 1 -n 9",
                                 "-JV -U --itype 3 --cond 1e4 -n 7",
                                 "-JN -U --itype 2 --matrix graded --align 1 -n 34"};
    if (form.has("range")) {
      all = {"-JV --itype 2 --irange 2,5 -n 0 -n 1 -n 9", "-JV --vrange -0.5,0.5 -n 9",
             "-JN --fraction 0.5 -n 9", "-JN -n 9"};
    }
    if (form.is_batched()) {
      for (std::string& options : all) options += " --batch 3";
    }
    for (const std::string& options : all)
      expect_passes(form, formatted("{}{}", has_lapack ? "-l " : "", options));
  }
  EXPECT_TRUE(refuses(run(named("dsyevd"), "--irange 2"), "choose --version 2"));
  EXPECT_TRUE(refuses(run(named("dsygvd"), "--irange 2"), "run testing_dsygvdx"));
  EXPECT_TRUE(refuses(run(named("dsyevd"), "--irange 3,2"), "LOW <= HIGH"));
  EXPECT_TRUE(refuses(run(named("dsygvd"), "--itype 4"), "--itype 4"));
}

TEST(EigenFaults, AWrongValueVectorOrCountFails) {
  EXPECT_TRUE(fails(run(changing("dsyevd", 3, 5, nudged), "-JV -n 45"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dsyevd_gpu", 5, 5, nudged), "-JN -n 9"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dsyevd", 3, 0, nudged), "-JV -n 1"), "orthogonality error"));
  for (const char* flags : {"-JN --itype 1", "-JN --itype 2", "-JV --itype 3"}) {
    EXPECT_TRUE(fails(run(changing("dsygvd", 8, 5, nudged), formatted("-n 9 {}", flags)),
                      "residual error"));
  }
  const std::string range = "--version 2 --irange 2,4 -n 9";
  EXPECT_TRUE(fails(run(changing("dsyevd", 10, 0, one_less, kInteger), range), "mout is 2"));
  EXPECT_TRUE(fails(run(changing("dsyevd", 11, 1, not_a_number), range), "do not ascend"));
}

TEST(EigenFaults, AWrongReductionFails) {
  for (const char* flags : {"-L -n 9", "-U -n 9"}) {
    const Index in_a_reflector = flags[1] == 'L' ? 5 : 5 * 32;
    EXPECT_TRUE(fails(run(changing("dsytrd", 2, in_a_reflector, nudged), flags), "residual error"));
    EXPECT_TRUE(fails(run(changing("dsytrd", 5, 3, nudged), flags), "d and e differ from A"));
    EXPECT_TRUE(fails(run(changing("dsytrd_gpu", 7, 0, nudged), flags), "wA differs from A"));
    EXPECT_TRUE(fails(run(changing("dorgtr", 2, 0, nudged), flags), "residual error"));
    EXPECT_TRUE(fails(run(changing("dormtr", 8, 0, nudged), flags), "residual error"));
    EXPECT_TRUE(fails(run(changing("dsygst", 3, 0, nudged), flags), "residual error"));
  }
}

TEST(SvdTesters, PassBesideLapack) {
  const bool has_lapack = has_host_lapack() && gabbro_backend_unavailable_reason("cpu") == nullptr;
  for (const Form& form : all_forms()) {
    if (form.group != Group::svd) continue;
    std::vector<std::string> all{"-JV -n 0,2 -n 1 -n 9,4 --cond 1e4", "-JN --matrix graded -n 5,34",
                                 "--jobu a --jobv a --align 1 -n 2,0 -n 9,4 -n 4,9"};
    if (form.has("jobv")) all.back() = "--jobu n --jobv s -n 9,4 -n 4,9";
    if (form.is_batched()) {
      for (std::string& options : all) options += " --batch 3";
    } else if (!form.has("queue")) {
      all.insert(all.end(), {"--jobu o -n 9,4 -n 4,9", "--jobv o -n 9,4 -n 4,9"});
    }
    for (const std::string& options : all)
      expect_passes(form, formatted("{}{}", has_lapack ? "-l " : "", options));
  }
  EXPECT_TRUE(refuses(run(named("dgesvd"), "--jobu n,s"), "choose one of"));
  EXPECT_TRUE(refuses(run(named("dgesvd"), "--jobu o --jobv o"), "cannot both"));
  EXPECT_TRUE(refuses(run(named("dgesvd"), "--version 6 --jobu o"), "overwrites nothing"));
}

TEST(SvdFaults, AWrongValueOrVectorFails) {
  EXPECT_TRUE(fails(run(changing("dgesdd", 5, 0, nudged), "-JN -n 9"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dgesdd", 5, 0, zero), "-JN -n 9"), "do not descend"));
  EXPECT_TRUE(fails(run(changing("dgesdd", 6, 5, nudged), "-JV -n 9"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dgesdd", 8, 5, nudged), "--jobu a -n 4,9"), "orthogonality"));
  EXPECT_TRUE(fails(run(changing("dgesvd", 7, 5, nudged), "--jobu s -n 9"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dgesvd", 4, 5, nudged), "--jobv o -n 9"), "residual error"));
}

TEST(GeevTesters, PassBesideLapackAndFailOnAWrongResult) {
  if (!has_host_lapack()) GTEST_SKIP() << "geev needs LAPACKE";
  for (const Form& form : all_forms()) {
    if (form.group != Group::geev) continue;
    for (const char* options : {"-LV -RV -n 0 -n 1 -n 35", "--matrix graded -n 9",
                                "-LV --align 1 --matrix rands -n 12"}) {
      expect_passes(form, formatted("-l {}", options));
    }
  }
  EXPECT_TRUE(fails(run(changing("dgeev", 5, 0, nudged), "-n 9"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dgeev", 7, 5, nudged), "-LV -n 9"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dgeev", 9, 5, nudged), "-RV -n 9"), "residual error"));
  EXPECT_TRUE(fails(run(changing("dgeev", 9, 0, one_less), "-RV -n 1"), "normalization"));
  EXPECT_TRUE(fails(run(changing("dgehrd", 3, 2, nudged), "-n 9"), "residual error"));
}

TEST(LapackFaults, AWrongPivotFails) {
  const auto other_row = +[](double row) { return std::fmod(row, 9) + 1; };
  EXPECT_TRUE(fails(run(changing("dgetrf", 4, 0, other_row, kInteger), "-n 9"), "residual error"));
  EXPECT_TRUE(
      fails(run(changing("dgetrf", 4, 8, one_less, kInteger), "-n 9"), "pivot 9 is out of range"));
  const Tester unpivoted = planted("dgetrf", [](Arguments arguments, const Call&) {
    magma_dgetrf_nopiv(9, 9, arguments[2].as<double*>(), 32, arguments[5].as<int*>());
    for (int i = 0; i < 9; ++i) arguments[4].as<int*>()[i] = i + 1;
  });
  EXPECT_TRUE(fails(run(unpivoted, "-n 9"), "a pivot was not the largest"));
}

TEST(LapackFaults, AWrongInfoFails) {
  EXPECT_TRUE(
      fails(run(changing("dpotrf", 4, 0, one_less, kInteger), "-n 9"), "info is -1 instead of 0"));
  EXPECT_TRUE(fails(run(changing("dgetrf", 5, 0, one_less, kInteger), "-n 9 --matrix ones"),
                    "info is 1 instead of 2"));
  EXPECT_TRUE(
      fails(run(changing("dgetrf_batched", 5, 777, one_less, kInteger), "-n 2 --batch 5000"),
            "instead of 0 in item 778"));
}

TEST(LapackFaults, WritesOutsideTheResultFail) {
  EXPECT_TRUE(fails(run(changing("dgetrf", 2, 9, zero), "-n 9"), "padding written at A(10, 1)"));
  EXPECT_TRUE(fails(run(changing("dpotrf", 2, 1, zero), "-n 9 -U"), "written at A(2, 1)"));
  EXPECT_TRUE(
      fails(run(changing("dgetrf", 4, 9, one_less, kInteger), "-n 9"), "padding written at ipiv"));
  EXPECT_TRUE(fails(run(changing("dsgesv_gpu", 7, 0, zero), "-n 9"), "B or its padding"));
}

}  // namespace
}  // namespace gabbro::tester
