// When the mixed-precision solvers refine, and when they fall back.
#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

class LapackRefinement : public OnType {
 protected:
  std::vector<Variant> solvers() const { return variants({"mixed_gesv", "mixed_posv"}); }

  Matrix draw(const Variant& variant, int n, Data data = Data::uniform) {
    return draw_matrix(type, n, n,
                       variant.form.has("uplo") ? Structure::definite : Structure::general, data,
                       random);
  }

  // The solution must be right too.
  static Verdict has_iter(const Trial& trial, int least, int most, int info = 0) {
    const double iter = trial.result("iter")(0, 0).real();
    if (iter >= least && iter <= most) return trial.is_right(info);
    return testing::AssertionFailure()
           << "iter is " << iter << " after " << trial.call->description();
  }
};

TEST_P(LapackRefinement, AGoodMatrixTakesAFewSteps) {
  for (const Variant& variant : solvers()) {
    for (const int n : {3, 40, on_host() ? 130 : 600}) {
      EXPECT_TRUE(has_iter(run_on(variant, draw(variant, n)), 1, 5));
    }
  }
}

TEST_P(LapackRefinement, ASolveInDoublePrecisionAloneLeavesAUntouched) {
  if (!on_cuda()) GTEST_SKIP() << "only CUDA compares the two precisions' times";
  constexpr int kOrder = 2100;
  for (const Variant& variant : solvers()) {
    if (variant.form.has("queue")) continue;
    Case c = random_case(variant.form, variant.options, {kOrder, kOrder});
    c.nrhs = 200;
    EXPECT_TRUE(passes(variant.form, c));

    Matrix spoilt = draw(variant, kOrder);
    spoilt(7, 7) = NAN;
    EXPECT_LT(run_on(variant, spoilt).result("iter")(0, 0).real(), 0);
  }
}

TEST_P(LapackRefinement, AnExactSolveTakesNone) {
  for (const Variant& variant : solvers()) {
    const Trial trial = run_on(variant, identity(40, 4), [&](Item& item) {
      item.at("B") = small_integers(type, 40, 2, random);
    });
    EXPECT_TRUE(has_iter(trial, 0, 0));
  }
}

// The first column is solved at once, and is too large for an error in the second to show beside
// it.
TEST_P(LapackRefinement, EveryColumnMustConverge) {
  for (const Variant& variant : solvers()) {
    const Matrix a = identity(40, 4);
    const Trial trial = run_on(variant, a, [&](Item& item) {
      for (int i = 0; i < 40; ++i) item.at("B")(i, 0) = 0x1p60;
    });
    EXPECT_TRUE(has_iter(trial, 1, 5));
    const Matrix x = block(trial.result("X"), 0, 1, 40, 1);
    const Matrix rest = product(-1, a, x, 1, block(trial.result("B"), 0, 1, 40, 1));
    EXPECT_LE(norm(rest), 30 * type.unit_roundoff * norm(a) * norm(x));
  }
}

TEST_P(LapackRefinement, AnIllConditionedMatrixFallsBack) {
  for (const Variant& variant : solvers()) {
    // Rounding to single precision leaves it indefinite.
    const int iter = variant.form.has("uplo") ? -3 : -31;
    EXPECT_TRUE(has_iter(run_on(variant, draw(variant, 60, Data::ill_conditioned)), iter, iter));
  }
}

// Rounding raises the last pivot from 3 2^-32 to 2^-23, so a step takes only 0.6% off the error.
TEST_P(LapackRefinement, SlowProgressFallsBackAfterThirtySteps) {
  const double beside = 1 + 0x1p-25 - 0x1p-32;
  const Matrix a = by_rows({{1, beside}, {beside, 1 + 0x1p-24 + 0x1p-32}});
  for (const Variant& variant : solvers()) EXPECT_TRUE(has_iter(run_on(variant, a), -31, -31));
}

TEST_P(LapackRefinement, OverflowOnNarrowingFallsBack) {
  for (const Variant& variant : solvers()) {
    Matrix a = draw(variant, 40);
    const Trial large_b = run_on(variant, a, [](Item& item) { item.at("B")(39, 1) = -1e39; });
    EXPECT_TRUE(has_iter(large_b, -2, -2));
    a(39, 39) = 1e39;
    EXPECT_TRUE(has_iter(run_on(variant, a), -2, -2));
  }
}

TEST_P(LapackRefinement, AFailureInSinglePrecisionFallsBack) {
  for (const Variant& variant : solvers()) {
    EXPECT_TRUE(has_iter(run_on(variant, by_rows({{1, 1}, {1, 1 + 0x1p-40}})), -3, -3));
    EXPECT_TRUE(has_iter(run_on(variant, scaled(type, draw(variant, 40), 1e-60)), -3, -3));
    EXPECT_TRUE(has_iter(run_on(variant, Matrix(2, 2, 1)), -3, -3, 2));
  }
}

// Every step is enqueued, and a solve in double precision too, but X is final once it converges.
TEST_P(LapackRefinement, AFormThatNeverWaitsGivesTheSameSolution) {
  const std::vector<Variant> all = solvers();
  for (const Variant& queued : all) {
    if (!queued.form.has("queue")) continue;
    const auto& waiting = std::ranges::find(all, queued.form.stem, [](const Variant& variant) {
                            return variant.form.stem;
                          })->form;
    for (const Data data : {Data::uniform, Data::ill_conditioned}) {
      const int n = random_int(random, 20, 50);
      const Matrix a = draw(queued, n, data);
      const Matrix b = uniform(type, n, 2, random);
      const auto solve = [&](const Form& form) {
        return run_on({form, queued.options}, a, [&](Item& item) { item.at("B") = b; });
      };
      const Trial found = solve(queued.form);
      const Trial expected = solve(waiting);
      EXPECT_TRUE(same(found.result("iter"), expected.result("iter")));
      EXPECT_TRUE(same(found.result("X"), expected.result("X"))) << found.call->description();
    }
  }
}

TEST_P(LapackRefinement, TooFewStepsFallBackOrGiveAnInfo) {
  for (const Variant& variant : solvers()) {
    if (!variant.form.has("queue")) continue;
    const Case c = variant.form.sized(variant.options, {20, 3});
    const Items items = draw_items(variant.form, c, random, queue);
    for (const int itermax : {0, 6}) {
      for (const magma_bool_t fallback : {MagmaFalse, MagmaTrue}) {
        Call call(variant.form, c, items, queue);
        call["itermax"] = itermax;
        call["fallback"] = fallback;
        call.run();
        EXPECT_EQ(call.result("iter")(0, 0).real() == -31, itermax == 0) << call.description();
        if (fallback == MagmaTrue) {
          EXPECT_TRUE(call.is_right());
          continue;
        }
        EXPECT_TRUE(call.reports({itermax == 0 ? 21 : 0}));
        EXPECT_TRUE(same(call.result("A"), call.item().at("A")));
      }
    }
  }
}

GABBRO_ON_TYPES(LapackRefinement, "dz");

}  // namespace
}  // namespace gabbro::test
