// What the loops over the registry leave out of sytrd, orgtr and ormtr.
#include <algorithm>

#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

class Tridiagonal : public OnType {
 protected:
  std::vector<Variant> on_queue() const { return variants(Forms{queue_form()}); }
  const Form& queue_form() const {
    return named(type.is_complex ? "gabbro_?hetrd" : "gabbro_?sytrd");
  }

  Verdict is_near(const Matrix& actual, const Matrix& wanted) const {
    return within(actual, wanted, Matrix(wanted.rows, wanted.cols, 40 * type.unit_roundoff));
  }
};

TEST_P(Tridiagonal, OrdersAtTheEdgesOfPanels) {
  std::vector<int> orders = {1, 2, 3, 4, 5, 6, 32, 33, 34, 64, 65, 66};
  if (on_cuda()) orders.insert(orders.end(), {129, 130, 700, 2200});
  for (const auto& [form, options] : on_queue()) {
    for (const int n : orders) EXPECT_TRUE(passes(form, random_case(form, options, {n, n})));
  }
}

// The first reflector takes (3, 4) to (-5, 0). A real 1 by 1 reflector is the identity.
TEST_P(Tridiagonal, TheFormatIsLapacks) {
  const Matrix lower = by_rows({{1, 3, 4}, {3, 25, 0}, {4, 0, 0}});
  const Matrix upper = by_rows({{0, 0, 4}, {0, 25, 3}, {4, 3, 1}});
  for (const Variant& variant : variants({"sytrd"})) {
    const bool is_lower = variant.options.uplo == MagmaLower;
    const Trial trial = run_on(variant, is_lower ? lower : upper);
    const auto in_order = [&](Matrix x) {
      if (!is_lower) std::ranges::reverse(x.values);
      return x;
    };
    SCOPED_TRACE(trial.call->description());
    EXPECT_TRUE(trial.is_right());
    const Matrix a = expanded(in_order(trial.result("A")), {MagmaLower});
    EXPECT_TRUE(is_near(scaled(type, a, 0.0625),
                        scaled(type, by_rows({{1, 0, 0}, {-5, 9, 0}, {0.5, 12, 16}}), 0.0625)));
    EXPECT_TRUE(is_near(in_order(trial.result("tau")), column({1.6, 0})));
  }
}

TEST_P(Tridiagonal, ARealTridiagonalMatrixStaysAsItIs) {
  for (const Variant& variant : on_queue()) {
    for (const double beside : {0.0, -0.375}) {
      Matrix a(70, 70);
      for (int i = 0; i < a.rows; ++i) a(i, i) = beside * (i % 7);
      for (int i = 1; i < a.rows; ++i) a(i, i - 1) = a(i - 1, i) = beside;
      const Trial trial = run_on(variant, a);
      EXPECT_TRUE(trial.is_right());
      EXPECT_TRUE(trial.kept("A"));
      EXPECT_TRUE(equal(trial.result("tau"), Matrix(a.rows - 1, 1)));
    }
  }
}

// The entries are small integers, so they stay exact among the subnormal numbers.
TEST_P(Tridiagonal, ScalingByAPowerOfTwoChangesNoReflector) {
  const Matrix a = small_integers(type, 40, 40, random);
  for (const Variant& variant : on_queue()) {
    const Trial plain = run_on(variant, hermitian(a));
    for (const int exponent : {type.is_single() ? 121 : 1017, type.is_single() ? -140 : -1060}) {
      const double factor = std::ldexp(1.0, exponent);
      const Trial trial = run_on(variant, scaled(type, hermitian(a), factor));
      EXPECT_TRUE(trial.call->reports({0}));
      EXPECT_TRUE(equal(trial.result("tau"), plain.result("tau")));
      for (const char* band : {"d", "e"})
        EXPECT_TRUE(equal(trial.result(band), scaled(type, plain.result(band), factor)));
    }
  }
}

TEST_P(Tridiagonal, InfAndNanLeaveNoFiniteResult) {
  for (const Variant& variant : variants({"sytrd"})) {
    for (const auto& [n, bad] : {std::pair{1, kNan}, {2, kInf}, {40, kNan}, {40, -kInf}}) {
      Matrix a = uniform(type, n, n, random);
      a(n - 1, n / 2) = a(n / 2, n - 1) = bad;
      const Trial trial = run_on(variant, a);
      EXPECT_TRUE(trial.call->reports({1}));
      for (const char* band : {"d", "e"})
        EXPECT_TRUE(std::ranges::all_of(trial.result(band).values, is_nan));
    }
  }
}

// An update of a NaN would go unseen.
TEST_P(Tridiagonal, AFiniteUnusedTriangleIsUntouched) {
  for (const Variant& variant : variants({"sytrd"})) {
    const Trial trial = run_on(variant, uniform(type, 70, 70, random), [](Item& item) {
      for (const char* name : {"A", "wA"}) {
        if (!item.problem->operand_for(name)) continue;
        for (Value& value : item.at(name).values) value = is_nan(value) ? kJunk : value;
      }
    });
    EXPECT_TRUE(trial.is_right());
    if (!variant.form.has("wA")) continue;
    EXPECT_TRUE(same(trial.result("wA"), trial.result("A"))) << trial.call->description();
  }
}

GABBRO_ON_EVERY_TYPE(Tridiagonal);

using MagmaTridiagonal = OnBackend;

TEST_P(MagmaTridiagonal, TheNamesForSeveralGpusUseOne) {
  double a[] = {1, 3, 4, kNan, 25, 0, kNan, kNan, 0};
  double d[3], e[2], tau[2], work = 0;
  magma_int_t info = 1;
  EXPECT_EQ(magma_dsytrd_mgpu(2, 1, MagmaLower, 3, a, 2, d, e, tau, &work, 1, &info), -4);
  EXPECT_TRUE(reported("magma_dsytrd_mgpu", -4, "lda"));
  EXPECT_EQ(magma_dsytrd_mgpu(2, 1, MagmaLower, 3, a, 3, d, e, tau, &work, 1, &info), 0);
  EXPECT_NEAR(e[0], -5, 1e-14);

  double c[] = {7, 3, 4};
  const auto apply_q = [&](magma_int_t ldc) {
    return magma_dormtr_m(2, MagmaLeft, MagmaLower, MagmaTrans, 3, 1, a, 3, tau, c, ldc, &work, 1,
                          &info);
  };
  EXPECT_EQ(apply_q(2), -10);
  EXPECT_TRUE(reported("magma_dormtr_m", -10, "ldc"));
  EXPECT_EQ(apply_q(3), 0);
  EXPECT_TRUE(within(column({c[0], c[1], c[2]}), column({7, -5, 0}), Matrix(3, 1, 1e-14)));
}

TEST_P(MagmaTridiagonal, AnEmptyMatrixTakesMagmasLengthOfZero) {
  double work = 0;
  magma_int_t info = 1;
  EXPECT_EQ(magma_dsytrd(MagmaLower, 0, nullptr, 1, nullptr, nullptr, nullptr, &work, 0, &info), 0);
}

GABBRO_ON_EVERY_BACKEND(MagmaTridiagonal);

}  // namespace
}  // namespace gabbro::test
