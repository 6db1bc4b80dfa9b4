// The kinds of matrix that stand for users' data, and users' own files.
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "framework/tests/scratch_file.hpp"
#include "routines/gemm_factors.hpp"
#include "testers/tests/planted.hpp"
#include "testers/tests/seeded_choice.hpp"
#include "testers/tests/transcript.hpp"

namespace gabbro::tester {
namespace {

constexpr std::array kProducts{"gauss_squared", "gauss_applied", "matern_applied", "covariance",
                               "features",      "density",       "cholesky",       "lu",
                               "sparse_gram",   "softmax",       "near_identity",  "local_kernel"};

class Products : public testing::Test {
 protected:
  static constexpr Index kOrder = 40;

  GivenFactors of(MatrixKind kind, Size size = {kOrder, kOrder, kOrder}, bool complex = false,
                  std::uint64_t seed = 1) {
    return product_factors(kind, size, complex, seed, testbed_);
  }

  static double product(const GivenFactors& f, Index i, Index j, Index k = kOrder) {
    double sum = 0;
    for (Index p = 0; p < k; ++p) sum += f.a(i, p).re * f.b(p, j).re;
    return sum;
  }

  // Between points i and j.
  double distance(Index i, Index j) const {
    return 0.3 * std::sqrt(-2 * std::log(gauss_(i, j).re));
  }

  double matern(double length, Index i, Index j) const {
    const double x = std::sqrt(3.0) * distance(i, j) / length;
    return (1 + x) * std::exp(-x);
  }

  Testbed testbed_{parse_options({"--backend", "reference"})};
  EntrySource gauss_ = of(MatrixKind::gauss_squared).a;
  EntrySource g_ = of(MatrixKind::gauss_applied).b;
  EntrySource h_ = of(MatrixKind::softmax).b;
};

TEST_F(Products, EntriesFollowTheirDefinitions) {
  const auto local = of(MatrixKind::local_kernel);
  const auto applied = of(MatrixKind::matern_applied);
  const auto features = of(MatrixKind::features);
  const auto sparse = of(MatrixKind::sparse_gram);
  const auto near_identity = of(MatrixKind::near_identity);
  const auto density = of(MatrixKind::density);
  for (Index at = 0; at < kOrder * kOrder; ++at) {
    const Index i = at % kOrder;
    const Index j = at / kOrder;
    const double g = g_(i, j).re;
    ASSERT_LE(distance(i, j), std::sqrt(3.0));
    ASSERT_NEAR(std::log(local.b(i, j).re), -50 * distance(i, j) * distance(i, j), 1e-11);
    ASSERT_NEAR(applied.a(i, j).re, matern(0.1, i, j), 1e-12);
    ASSERT_NEAR(features.a(i, j).re * features.b(j, i).re, g * h_(j, i).re, 1e-13);
    ASSERT_EQ(sparse.a(j, i).re, std::max(g - 1.28, 0.0));
    ASSERT_DOUBLE_EQ(near_identity.b(i, j).re, (i == j ? 1 : 0) + 1e-4 * g);
    if (i < j) continue;
    const double decay = std::exp(-4 * static_cast<double>(i - j) / kOrder);
    ASSERT_NEAR(density.a(j, i).re, g * decay * (i == j ? 2 : std::sqrt(2.0)), 1e-14);
  }
}

TEST_F(Products, ColumnsAreStandardizedAndRowsOfSoftmaxSumToOne) {
  const auto covariance = of(MatrixKind::covariance, {3, 5, 70});
  const auto softmax = of(MatrixKind::softmax, {3, 5, 70});
  for (Index line = 0; line < 3; ++line) {
    EXPECT_NEAR(product(covariance, line, line, 70), 70, 1e-11);
    EXPECT_NEAR(product({covariance.a, [](Index, Index) { return 1; }}, line, 0, 70), 0, 1e-12);
    EXPECT_NEAR(product({softmax.a, [](Index, Index) { return 1; }}, line, 0, 70), 1, 1e-14);
  }
}

TEST_F(Products, FactorsGiveBackTheirMatrix) {
  for (const Size size : {Size{40, 40, 40}, Size{40, 25, 9}, Size{9, 30, 35}, Size{12, 40, 5}}) {
    const auto cholesky = of(MatrixKind::cholesky, size);
    const auto lu = of(MatrixKind::lu, size);
    // Only so many columns have been eliminated.
    const Index cols = std::min({size.m, size.n, size.k});
    for (Index i = 0; i < size.m; ++i) {
      Index row = 0;  // of G, before the interchanges
      while (row < size.m && std::abs(g_(row, 0).re - product(lu, i, 0, size.k)) > 1e-14) ++row;
      ASSERT_LT(row, size.m);
      for (Index j = 0; j < cols; ++j) {
        ASSERT_NEAR(product(lu, i, j, size.k), g_(row, j).re, 1e-13);
        ASSERT_LE(std::abs(lu.a(i, j).re), 1);
        ASSERT_NEAR(product(cholesky, i, j, size.k), matern(0.3, i, j) + (i == j ? 1e-4 : 0),
                    1e-12);
      }
    }
    for (Index j = cols; j < size.n; ++j)
      ASSERT_NEAR(product(lu, 2, j, size.k), g_(2, j).re, 1e-13);
  }
}

TEST_F(Products, PhasesAreASimilarityAndTheSeedChoosesTheData) {
  for (const char* name : kProducts) {
    const MatrixKind kind = matrix_kind_named(name).value();
    const Size size{30, 30, 30};
    const auto real = of(kind, size);
    const auto complex = of(kind, size, true);
    const auto turns = of(MatrixKind::gauss_squared, size, true).a;
    bool differs = false;
    const auto reseeded = of(kind, size, false, 2);
    for (Index at = 0; at < size.m * size.n; ++at) {
      const Index i = at % size.m;
      const Index j = at / size.m;
      const ComplexDouble turn = turns(i, j) * (1 / gauss_(i, j).re);
      ASSERT_EQ(turns(j, i), conj(turns(i, j)));
      ASSERT_EQ(turn.im == 0, i == j);
      ASSERT_LE(modulus(complex.a(i, j) - real.a(i, j) * turn), 1e-15 * modulus(real.a(i, j)));
      ASSERT_LE(modulus(complex.b(i, j) - real.b(i, j) * turn), 1e-15 * modulus(real.b(i, j)));
      differs = differs || reseeded.a(i, j) != real.a(i, j);
    }
    EXPECT_TRUE(differs) << name;
  }
}

TEST(RealData, RightResultsPassForSeededOptions) {
  SeededChoice any(18, 0);
  const auto extent = [&] { return any({"0", "1", "2", "3", "33", "70"}); };
  for (const char* name : {"sgemm", "dgemm", "cgemm", "zgemm"}) {
    const Tester tester = named(name);
    for (const char* kind : kProducts) {
      std::ostringstream words;
      words << any({"-NN", "-TC", "-CN", "-NT"}) << " --matrix " << kind << " --beta "
            << any({"0", "0.5-0.5i"}) << " --seed " << any.draws();
      for (int i = 0; i < 3; ++i) words << " -n " << extent() << "," << extent() << "," << extent();
      EXPECT_TRUE(passes(run(tester, words.str()))) << name << " " << words.str();
    }
  }
}

TEST(RealData, OnlySumsThatAbsorbTermsGetTheClassicalLimit) {
  const auto erring = [](const std::string& kind) {
    const auto change = [](ComplexDouble x) { return x * (1 + 300 * kUnitRoundoff<double>); };
    return run(changing_c(Element::d, 1, 1, change), "-n 4,4,1000 --beta 0 --matrix " + kind);
  };
  EXPECT_TRUE(passes(erring("local_kernel")));
  for (const char* kind : {"gauss_squared", "covariance", "density", "sparse_gram", "dominant"}) {
    EXPECT_TRUE(fails(erring(kind), "entrywise error")) << kind;
  }
}

TEST(RealData, TheRmsErrorIsTheMeanOverTheEntries) {
  const ScratchFile csv;
  const Tester tester = changing_c(Element::d, 1, 1, [](ComplexDouble x) { return x * 1.5; });
  run(tester, "-n 4 --matrix ones --alpha 1 --beta 0 --csv " + csv.path());
  EXPECT_NE(csv.read().find(" entrywise=0.5 rms=0.125 "), std::string::npos) << csv.read();
  EXPECT_NE(csv.read().find(" entrywise=0 rms=0"), std::string::npos) << "the baseline's";
}

TEST(RealData, OtherTestersTakeADominantDiagonalAndAKernel) {
  const TestMatrix<double> dominant(MatrixKind::dominant, 9, 9, {1, 0});
  EXPECT_EQ(dominant(4, 4), 10);
  EXPECT_LT(std::abs(dominant(4, 5)), 1);
  for (const char* name : {"dsyrk", "ssymm", "zher2k", "ctrsm"}) {
    EXPECT_TRUE(passes(run(named(name), "-n 40 --matrix dominant"))) << name;
  }
  for (const char* name : {"spotrf", "zposv_gpu", "dgetrf_gpu", "cgeqrf"}) {
    EXPECT_TRUE(passes(run(named(name), "-U -n 90,70 --matrix kernel"), " shift=")) << name;
  }
  EXPECT_TRUE(passes(run(named("dpotrf"), "-n 9 --matrix kernel --shift 0.25"), " shift=0.25 "));
}

TEST(RealData, OptionsThatDoNotSuitATesterAreRefused) {
  for (const auto& [name, words, cause] : std::initializer_list<std::array<const char*, 3>>{
           {"dsyrk", "--matrix lu", "only for testing_Xgemm"},
           {"hgemm", "--matrix lu", "not offered in half precision"},
           {"dgemv", "--matrix dominant", "only for level 3"},
           {"dgemm", "--matrix kernel", "only for the factorizations"},
           {"dpotrf_batched", "--matrix kernel", "without a batch"},
           {"dtrtri_gpu", "--matrix kernel", "diagonally dominant"},
           {"dpotrf", "--matrix kernel -n 2000000000", "the longest side is"},
           {"dpotrf", "--shift 1", "an option of --matrix kernel"},
           {"dgemm", "--matrix cholesky -n 2000000", "GB of host memory"},
           {"zgemm", "--emulation", "which the reference back end does not have"},
           {"sgemm", "--emulation", "an option of testing_dgemm and testing_zgemm"},
           {"dsyrk", "--emulation", "an option of testing_dgemm and testing_zgemm"},
           {"dgemm", "--matrix absent.mtx", "--matrix absent.mtx: "},
           {"dgemm", "--matrix .", ".: it is a folder"},
           {"dgemm", "--matrix-b .", "needs a file for A too"}}) {
    EXPECT_TRUE(refuses(run(named(name), words), cause)) << name << " " << words;
  }
}

class Files : public testing::Test {
 protected:
  static std::string array(const std::string& field, const std::string& lines) {
    std::string text = "%%MatrixMarket matrix array " + field + " general\n" + lines + "\n";
    std::ranges::replace(text, ';', '\n');
    return text;
  }

  Transcript on(const std::string& lines, const Tester& tester, const std::string& words = "",
                const std::string& field = "real") const {
    a_.write(array(field, lines));
    return run(tester, "--matrix " + a_.path() + (words.empty() ? "" : " ") + words);
  }

  const std::string tall_ = "3 2;1;2;3;4;5;7";
  const std::string definite_ = "2 2;4;1;1;3";
  ScratchFile a_{"a=1,'.mtx"};
  ScratchFile b_{"b.mtx"};
};

TEST_F(Files, GemmGetsThemAsTheStoredOperands) {
  b_.write(array("complex", "1 3;1 0;0 1;2 0"));
  std::vector<ComplexDouble> result;
  const Tester watched = planted("zgemm", [&](Arguments call, const Call& right) {
    right(call);
    result.assign(call[kC].as<ComplexDouble*>(),
                  call[kC].as<ComplexDouble*>() + call[kM].as<int>());
  });
  const Transcript ran = on(tall_, watched, "-TC --alpha 1 --beta 0 --matrix-b " + b_.path());
  EXPECT_TRUE(passes(ran, "a%3D1%2C%27.mtx matrix_b="));
  EXPECT_EQ(result, (std::vector<ComplexDouble>{{7, -2}, {18, -5}}));
}

TEST_F(Files, SetTheSizesOfEachKindOfRoutine) {
  for (const auto& [name, words] :
       std::initializer_list<std::array<const char*, 2>>{{"sgemm", "-NT"},
                                                         {"dsyrk", "-NN"},
                                                         {"zherk", "-C"},
                                                         {"dsyr2k", "-T"},
                                                         {"dgetrf", "-L"},
                                                         {"cgeqrf", "-L"},
                                                         {"dgels", "-L"},
                                                         {"dorgqr", "-L"},
                                                         {"dormqr", "-SR"}}) {
    EXPECT_TRUE(passes(on(tall_, named(name), words))) << name;
  }
  for (const char* name : {"dgemm", "dsymm", "chemm", "dtrmm", "strsm", "dgesv", "zpotrf",
                           "dtrtri_gpu", "dsposv_gpu"}) {
    EXPECT_TRUE(passes(on(definite_, named(name), "-SR -U"))) << name;
  }
  EXPECT_TRUE(passes(on(definite_, named("dsymm"), "-n 2,50")));
}

TEST_F(Files, CholeskyTakesTheChosenTriangleAsItIs) {
  EXPECT_TRUE(passes(on("2 2;4;1;9;3", named("dpotrf"), "-L")));
  EXPECT_TRUE(fails(on("2 2;4;1;9;3", named("dpotrf"), "-U"), "may not be positive definite"));
}

TEST_F(Files, ThoseThatDoNotSuitTheRoutineAreRefusedByName) {
  b_.write(array("real", "3 1;1;2;3"));
  const std::string b = "--matrix-b " + b_.path();
  EXPECT_TRUE(refuses(on("1 1;1 1", named("dgemm"), "", "complex"), ".mtx: it holds complex"));
  EXPECT_TRUE(refuses(on(tall_, named("dgemm")), ".mtx: it is 3 x 2, so it cannot multiply"));
  EXPECT_TRUE(refuses(on(tall_, named("dgemm"), b), "b.mtx: op(B) is 3 x 1"));
  EXPECT_TRUE(refuses(on(tall_, named("dsyr2k"), b), "--matrix-b is only for"));
  EXPECT_TRUE(refuses(on(definite_, named("dgemm"), "-n 3"), "drop -n"));
  EXPECT_TRUE(refuses(on(definite_, named("dgetrf"), "-n 3"), "size 3,3,3 needs 3 x 3"));
  EXPECT_TRUE(refuses(on(tall_, named("dpotrf")), "needs a square matrix"));
  EXPECT_TRUE(refuses(on("1 2;1;1", named("dorgqr")), ".mtx: it is 1 x 2; "));
  EXPECT_TRUE(refuses(on("1 1;-1", named("dpotrf")), "not positive definite"));
  EXPECT_TRUE(refuses(on("1 1;0", named("dtrsm")), "its triangle is singular"));
  EXPECT_TRUE(refuses(on("1 1;1e40", named("sgetrf")), "its largest entry is 1e+40"));
  EXPECT_TRUE(refuses(on("1 1;1e20", named("sgemm")), "could overflow"));
  EXPECT_TRUE(refuses(on("1 1;1e20", named("ssyrk")), "could overflow"));
  EXPECT_TRUE(refuses(on("1 1;1", named("dgemv")), "only for level 3"));
  EXPECT_TRUE(refuses(on("1 1;1", named("dgetrf_batched")), "without a batch"));
  EXPECT_TRUE(refuses(on("1 1;1", named("hgemm")), "not offered in half precision"));
}

}  // namespace
}  // namespace gabbro::tester
