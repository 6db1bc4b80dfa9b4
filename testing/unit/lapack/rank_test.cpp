// What the loops over the registry leave out of geqp3, gelsd, and gels on other shapes.
#include <algorithm>

#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

class Rank : public OnType {
 protected:
  Trial pivot(const Variant& variant, const Matrix& a, const std::vector<Value>& marks) {
    return run_on(variant, a, [&](Item& item) { item.at("jpvt") = column(marks); });
  }

  // The rows of B that are not read hold NaN.
  Trial solve(const Variant& variant, const Matrix& a, const Matrix& b) {
    return run_on(variant, a, [&](Item& item) {
      Matrix& sides = item.at("B") = Matrix(std::max(a.rows, a.cols), b.cols, kNanValue);
      for (int j = 0; j < b.cols; ++j)
        std::copy_n(b.values.begin() + Index{j} * b.rows, b.rows, &sides(0, j));
    });
  }

  Trial truncated(const Matrix& a, const Matrix& b, double rcond) {
    const Form& form = named("gabbro_?gelsd");
    Case c{.m = a.rows, .n = a.cols, .nrhs = b.cols};
    Items items = items_of(form, c, {a}, random, queue);
    items[0].at("B") = block(b, 0, 0, std::max(a.rows, a.cols), b.cols);
    Trial trial{std::make_unique<Call>(form, c, std::move(items), queue), 0};
    (*trial.call)["rcond"] = Argument::scalar(real_of(form.type), rcond);
    trial.call->run();
    EXPECT_TRUE(trial.kept("A"));
    return trial;
  }

  // The identity keeps the factors far from singular.
  Matrix of_rank(int m, int n, int rank) {
    const auto factor = [&](int rows) {
      return difference(block(identity(rank, 32), 0, 0, rows, rank),
                        small_integers(type, rows, rank, random));
    };
    return factor(m) * adjoint(factor(n));
  }

  Verdict is_near(const Matrix& result, const Matrix& x, double roundoffs) const {
    return within(block(result, 0, 0, x.rows, x.cols), x,
                  Matrix(x.rows, x.cols, roundoffs * type.unit_roundoff * norm(x)));
  }
};

TEST_P(Rank, ANormThatCancelsIsMeasuredAgain) {
  for (const Variant& variant : variants({"geqp3"})) {
    const Matrix a = scaled(type, by_rows({{1, 1, 1}, {0, 1e-9, 0}, {0, 0, 2e-9}}), 1);
    const Trial trial = run_on(variant, a);
    EXPECT_TRUE(trial.is_right());
    EXPECT_TRUE(equal(trial.result("jpvt"), column({1, 3, 2})));
  }
}

TEST_P(Rank, FixedColumnsComeFirst) {
  const Matrix a = by_rows({{1, 0, 0, 0, 0}, {0, 9, 0, 0, 0}, {0, 0, 2, 0, 0}, {0, 0, 0, 7, 3}});
  for (const Variant& variant : variants({"geqp3"})) {
    const Trial trial = pivot(variant, a, {0, 0, -4, 0, 1});
    EXPECT_TRUE(trial.is_right());
    EXPECT_TRUE(equal(trial.result("jpvt"), column({3, 5, 2, 1, 4})));
    // Even those that get no reflector.
    for (const int m : {0, 1}) {
      const Trial wide = pivot(variant, block(a, 0, 0, m, 5), {0, 1, 1, 0, 1});
      EXPECT_TRUE(equal(wide.result("jpvt"), column({2, 3, 5, 4, 1})));
    }
    std::vector<Value> marks(75);
    for (Value& mark : marks) mark = random_int(random, 0, 1);
    EXPECT_TRUE(pivot(variant, uniform(type, 80, 75, random), marks).is_right());
  }
}

TEST_P(Rank, PivotsRevealTheRank) {
  const Variant variant{named("gabbro_?geqp3"), {}};
  for (const auto& [m, n, rank] : {std::tuple{9, 9, 0}, {70, 50, 1}, {45, 80, 33}, {90, 70, 20}}) {
    const Matrix a = of_rank(m, n, rank);
    const Trial trial = run_on(variant, a);
    EXPECT_TRUE(trial.is_right());
    const Matrix& r = trial.result("A");
    for (int i = 0; i < std::min(m, n); ++i)
      EXPECT_EQ(std::abs(r(i, i)) > 30 * type.unit_roundoff * norm(a), i < rank) << i;
  }
}

// Small integers stay exact even as subnormal numbers.
TEST_P(Rank, ScalingByAPowerOfTwoChangesNoPivot) {
  const Variant variant{named("gabbro_?geqp3"), {}};
  const Matrix a = difference(small_integers(type, 40, 12, random),
                              scaled(type, small_integers(type, 40, 12, random), 0x1p-4));
  const Trial plain = run_on(variant, a);
  for (const int exponent : {type.is_single() ? 122 : 1018, type.is_single() ? -140 : -1060}) {
    const Trial far = run_on(variant, scaled(type, a, std::ldexp(1.0, exponent)));
    EXPECT_TRUE(equal(far.result("jpvt"), plain.result("jpvt")));
    EXPECT_TRUE(is_near(far.result("tau"), plain.result("tau"), 30));
    const double corner = std::ldexp(far.result("A")(0, 0).real(), -exponent);
    EXPECT_NEAR(corner, plain.result("A")(0, 0).real(), 0.01);
  }
}

TEST_P(Rank, InfAndNanLeaveAPermutation) {
  for (const double bad : {kNan, kInf}) {
    Matrix a = uniform(type, 40, 37, random);
    a(5, 9) = a(39, 30) = bad;
    std::vector<Value> order = run_on({named("gabbro_?geqp3"), {}}, a).result("jpvt").values;
    std::ranges::sort(order, {}, [](Value x) { return x.real(); });
    for (int j = 0; j < a.cols; ++j) EXPECT_EQ(order[j], Value(j + 1));
  }
}

// A solution in the range of op(A)' is the one of least norm.
TEST_P(Rank, GelsFindsTheLeastNorm) {
  for (const Variant& variant : variants({"gels"})) {
    for (const auto& [m, n] : {std::pair{1, 4}, {5, 9}, {35, 70}}) {
      const Matrix wide =
          difference(block(identity(m, 64), 0, 0, m, n), small_integers(type, m, n, random));
      const Matrix x = adjoint(wide) * small_integers(type, m, 2, random);
      const Matrix a = variant.options.trans == MagmaNoTrans ? wide : adjoint(wide);
      const double tiny = type.is_single() ? 0x1p-140 : 0x1p-1060;
      for (const double scale : {1.0, tiny}) {
        const Trial trial = solve(variant, scaled(type, a, scale), scaled(type, wide * x, scale));
        EXPECT_TRUE(trial.call->reports({0}));
        EXPECT_TRUE(is_near(trial.result("B"), x, 30)) << trial.call->description();
      }
    }
  }
}

TEST_P(Rank, GelsReportsAZeroRowOfAWideMatrix) {
  Matrix a = uniform(type, 6, 11, random);
  for (int j = 0; j < a.cols; ++j) a(3, j) = 0;
  for (const Variant& variant : variants({"gels"})) {
    const Trial trial = run_on(variant, a);
    EXPECT_TRUE(trial.call->reports({4}));
    EXPECT_TRUE(variant.form.has("queue") || trial.kept("B"));
  }
}

TEST_P(Rank, GelsdFindsTheRankAndTheLeastNorm) {
  for (const auto& [m, n, rank] :
       {std::tuple{7, 4, 0}, {1, 5, 1}, {30, 30, 11}, {90, 40, 7}, {35, 80, 20}}) {
    const Matrix a = of_rank(m, n, rank);
    const Matrix x = adjoint(a) * small_integers(type, m, 3, random);
    const Matrix b = scaled(type, a * x, 1);
    for (const int exponent : {0, type.is_single() ? 95 : 991, type.is_single() ? -140 : -1060}) {
      const double scale = std::ldexp(1.0, exponent);
      const Trial trial = truncated(scaled(type, a, scale), scaled(type, b, scale), 1e-4);
      SCOPED_TRACE(trial.call->description() + " times 2^" + std::to_string(exponent));
      EXPECT_TRUE(trial.call->reports({0}));
      EXPECT_EQ(trial.result("rank")(0, 0), Value(rank));
      EXPECT_TRUE(is_near(trial.result("B"), x, 100));
      double squares = 0;
      for (const Value s : trial.result("s").values)
        squares += std::pow(std::ldexp(s.real(), -exponent), 2);
      EXPECT_NEAR(std::sqrt(squares), norm(a), 1e-4 * norm(a));
    }
  }
}

// Equal terms round one way, so a sum of them that is taken in one run errs by its length.
TEST_P(Rank, LeastSquaresOnLongLinesOfEqualEntries) {
  constexpr int kLength = 10000;
  const double roundoffs = 40 + 8 * std::sqrt(kLength);
  Matrix steps(kLength, 5);
  for (int j = 0; j < steps.cols; ++j)
    std::fill_n(&steps(j * 1000, j), kLength - j * 1000, std::ldexp(1.0, -j % 2));
  const Matrix ones(kLength, 5, 1);
  for (const Matrix& a : {steps, adjoint(steps), ones, adjoint(ones)}) {
    const Matrix x = adjoint(a) * Matrix(a.rows, 2, 0.1);
    const Matrix b = scaled(type, a * x, 1);
    const auto expect_solved = [&](const Trial& trial) {
      const Matrix found = block(trial.result("B"), 0, 0, x.rows, x.cols);
      EXPECT_LE(norm(difference(a * found, b)), roundoffs * type.unit_roundoff * norm(b))
          << trial.call->description();
    };
    expect_solved(truncated(a, b, 1e-3));
    if (a.values == steps.values) expect_solved(solve({named("gabbro_?gels"), {}}, a, b));
  }
}

TEST_P(Rank, AValueAtTheThresholdIsDropped) {
  const Matrix a = by_rows({{8, 0, 0}, {0, 2, 0}, {0, 0, 1}, {0, 0, 0}});
  const Matrix b = column({8, 2, 3, 4});
  const std::pair<double, int> ranks[] = {{-1, 3}, {0, 3}, {0.125, 2}, {0.24, 2}, {0.5, 1}, {1, 0}};
  for (const auto& [rcond, rank] : ranks) {
    const Trial trial = truncated(a, b, rcond);
    EXPECT_EQ(trial.result("rank")(0, 0), Value(rank)) << rcond;
    EXPECT_TRUE(is_near(trial.result("s"), column({8, 2, 1}), 4));
    EXPECT_TRUE(
        is_near(trial.result("B"), block(block(column({1, 1, 3}), 0, 0, rank, 1), 0, 0, 3, 1), 4));
    EXPECT_EQ(std::abs(trial.result("B")(3, 0)), 4);
  }
  EXPECT_EQ(truncated(a, Matrix(4, 0), 0.24).result("rank")(0, 0), Value(2));
}

TEST_P(Rank, GelsdGivesNoFiniteResultForInfOrNan) {
  for (const auto& [m, n] : {std::pair{1, 1}, {4, 4}, {40, 3}, {3, 40}}) {
    for (const double bad : {kNan, -kInf}) {
      Matrix a = block(identity(n), 0, 0, m, n);
      a(m - 1, n - 1) = bad;
      const Trial trial = truncated(a, Matrix(m, 1, 1), -1);
      EXPECT_TRUE(trial.call->reports({1}));
      EXPECT_EQ(trial.result("rank")(0, 0), Value(0));
      EXPECT_TRUE(std::ranges::all_of(trial.result("s").values, is_nan));
      EXPECT_TRUE(std::ranges::all_of(block(trial.result("B"), 0, 0, n, 1).values, is_nan));
    }
  }
}

GABBRO_ON_EVERY_TYPE(Rank);

using MagmaPivotedQr = OnBackend;

// The query is JAX's, which then calls the _gpu form.
TEST_P(MagmaPivotedQr, TheExpertFormAnswersQueriesAndFactors) {
  magma_int_t on_host = -1, on_device = -1, info = 1;
  EXPECT_EQ(magma_dgeqp3_expert_gpu_work(2, 3, nullptr, 2, nullptr, nullptr, nullptr, &on_host,
                                         nullptr, &on_device, &info, nullptr),
            0);
  EXPECT_EQ(on_host, 0);
  const ElementType& type = element_type('d');
  for (const bool is_expert : {true, false}) {
    const DeviceMatrix a(type, by_rows({{1, 0, 3}, {0, 2, 4}}), queue);
    const DeviceMatrix tau(type, Matrix(2, 1), queue);
    auto* da = reinterpret_cast<double*>(a.data());
    auto* dtau = reinterpret_cast<double*>(tau.data());
    std::vector<magma_int_t> jpvt(3);
    EXPECT_EQ(is_expert
                  ? magma_dgeqp3_expert_gpu_work(2, 3, da, 2, jpvt.data(), dtau, nullptr, &on_host,
                                                 nullptr, &on_device, &info, queue)
                  : magma_dgeqp3_gpu(2, 3, da, 2, jpvt.data(), dtau, nullptr, on_device / 8, &info),
              0);
    EXPECT_EQ(jpvt, (std::vector<magma_int_t>{3, 2, 1}));
    EXPECT_NEAR(a.download()(0, 0).real(), -5, 1e-14);
    EXPECT_NEAR(tau.download()(0, 0).real(), 1.6, 1e-14);
  }
  EXPECT_EQ(magma_dgeqp3_expert_gpu_work(2, 3, nullptr, 2, nullptr, nullptr, nullptr, nullptr,
                                         nullptr, &on_device, &info, queue),
            -8);
  EXPECT_TRUE(reported("magma_dgeqp3_expert_gpu_work", -8, "lwork_host"));
}

GABBRO_ON_EVERY_BACKEND(MagmaPivotedQr);

}  // namespace
}  // namespace gabbro::test
