// Matrices whose entries, or whose pivots, are near the ends of the range.
#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

Matrix times_power_of_two(Matrix a, int exponent) {
  for (Value& x : a.values) x = {std::ldexp(x.real(), exponent), std::ldexp(x.imag(), exponent)};
  return a;
}

class LeastSquaresRange : public OnType {
 protected:
  std::vector<Variant> untransposed() const {
    std::vector<Variant> all;
    for (const Form& form : forms({"gels"})) all.push_back({form, {}});
    return all;
  }

  Trial solve(const Variant& variant, const Matrix& a, const Matrix& b) {
    EXPECT_EQ(b.cols, 2);
    return run_on(variant, a, [&](Item& item) { item.at("B") = b; });
  }
};

TEST_P(LeastSquaresRange, AColumnWhoseNormOverflowsIsFitted) {
  const Matrix a = scaled(type, uniform(type, 4000, 2, random), type.is_single() ? 1e37 : 1e307);
  for (const Variant& variant : untransposed()) {
    const Trial trial = solve(variant, a, a);
    EXPECT_TRUE(trial.call->reports({0}));
    EXPECT_TRUE(within(block(trial.result("B"), 0, 0, 2, 2), identity(2),
                       Matrix(2, 2, 4 * std::sqrt(a.rows) * type.unit_roundoff)));
  }
}

TEST_P(LeastSquaresRange, SmallEntriesSurviveBesideHugeOnes) {
  const double huge = type.is_single() ? 0x1p126 : 0x1p1022;
  const auto twice = [](double x, double y) { return by_rows({{x, x}, {y, y}}); };
  for (const Variant& variant : untransposed()) {
    const Trial tiny = solve(variant, identity(2), twice(huge, 1025 / huge));
    EXPECT_TRUE(equal(tiny.result("B"), twice(huge, 1025 / huge)));
    const Trial large =
        solve(variant, by_rows({{huge, 0}, {0, 0x1p-10}}), twice(huge / 0x1p20, huge / 0x1p20));
    EXPECT_TRUE(equal(large.result("B"), twice(0x1p-20, huge / 0x1p10)));
  }
}

TEST_P(LeastSquaresRange, AZeroMatrixGivesZero) {
  for (const Variant& variant : untransposed()) {
    const Trial trial = solve(variant, Matrix(7, 3), uniform(type, 7, 2, random));
    // A form on a queue reports it like any other matrix of deficient rank.
    EXPECT_TRUE(trial.call->reports({variant.form.has("queue") ? 1 : 0}));
    if (variant.form.has("queue")) continue;
    EXPECT_TRUE(equal(trial.result("B"), Matrix(7, 2)));
  }
}

// Small integers stay exact even as subnormal numbers.
TEST_P(LeastSquaresRange, ScalingTheProblemScalesTheSolution) {
  const int top = type.is_single() ? 125 : 1021;
  const int bottom = type.is_single() ? -147 : -1072;
  for (const Variant& variant : untransposed()) {
    for (int round = 0; round < 12; ++round) {
      const int n = random_int(random, 1, 12);
      const int m = 3 * n + random_int(random, 8, 40);
      const int of_a = round % 2 == 0 ? top : bottom;
      const int of_b = of_a + (round % 2 == 0 ? -1 : 1) * (round / 2 * 12);
      SCOPED_TRACE(testing::Message() << m << " by " << n << ", 2^" << of_a << " and 2^" << of_b);
      const Matrix a = small_integers(type, m, n, random);
      const Matrix b = small_integers(type, m, 2, random);
      const Trial plain = solve(variant, a, b);
      const Trial far = solve(variant, times_power_of_two(a, of_a), times_power_of_two(b, of_b));
      EXPECT_TRUE(far.call->reports({0}));
      const Matrix x = block(plain.result("B"), 0, 0, n, 2);
      EXPECT_TRUE(within(times_power_of_two(block(far.result("B"), 0, 0, n, 2), of_a - of_b), x,
                         Matrix(n, 2, 30 * type.unit_roundoff * (1 + norm(x)))));
    }
  }
}

TEST_P(LeastSquaresRange, RAndTheResidualKeepTheCallersScale) {
  for (const Variant& variant : untransposed()) {
    for (const int exponent : {type.is_single() ? 115 : 1000, type.is_single() ? -115 : -1000}) {
      const Matrix a = by_rows({{3}, {4}});
      const Matrix b = by_rows({{-4, 3}, {3, 4}});
      const Trial trial =
          solve(variant, times_power_of_two(a, exponent), times_power_of_two(b, exponent));
      const Matrix results = column({trial.result("A")(0, 0), trial.result("B")(1, 0)});
      EXPECT_TRUE(within(times_power_of_two(results, -exponent), column({-5, 5}),
                         Matrix(2, 1, 30 * type.unit_roundoff)));
    }
  }
}

GABBRO_ON_EVERY_TYPE(LeastSquaresRange);

using HostRange = OnType;

TEST_P(HostRange, QrOverflowsOnlyIfRDoes) {
  const double s = type.is_single() ? 0x1p125 : 0x1p1021;
  for (const Variant& variant : variants({"geqrf"})) {
    for (const int n : {3, 40}) {
      Matrix a = identity(n);
      a(0, 0) = a(0, n - 1) = 3 * s;
      a(1, 0) = a(1, n - 1) = 4 * s;
      a(0, 1) = 1;
      a(1, 1) = 2;
      const Trial trial = run_on(variant, a);
      const Matrix& r = trial.result("A");
      EXPECT_TRUE(within(column({trial.result("tau")(0, 0), r(0, 0) / s, r(0, 1), r(0, n - 1) / s}),
                         column({1.6, -5, -2.2, -5}), Matrix(4, 1, 30 * type.unit_roundoff)))
          << trial.call->description();
    }
  }
}

// Elimination multiplies the last but one column by t in each step, down to a subnormal pivot.
TEST_P(HostRange, APivotMayBeASubnormalProductOfOrdinaryEntries) {
  const int exponent = type.is_single() ? 140 : 1050;
  for (const Variant& variant : variants({"getrf"})) {
    for (const int steps : {7, 35, type.is_single() ? 140 : 150}) {
      const double t = std::ldexp(1, -exponent / steps);
      Matrix a = identity(steps + 2);
      for (int i = 0; i < steps; ++i) a(i + 1, i) = t;
      a(steps, steps) = 0;
      a(0, steps) = 1;
      a(steps + 1, steps - 1) = t / 2;
      const Trial trial = run_on(variant, a);
      const Matrix& lu = trial.result("A");
      EXPECT_TRUE(trial.call->reports({0}));
      EXPECT_TRUE(equal(column({lu(steps + 1, steps), lu(steps + 1, steps + 1)}), column({0.5, 1})))
          << trial.call->description();
    }
  }
}

GABBRO_ON_TYPES(HostRange, "sdcz", {"cpu", "reference"});

}  // namespace
}  // namespace gabbro::test
