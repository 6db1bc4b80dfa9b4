// What the loops over the registry leave out of gebrd, orgbr and ormbr.
#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

using Bidiagonal = OnType;

// Each reflector takes (3, 4) to (-5, 0), and one of a single real entry is the identity.
TEST_P(Bidiagonal, TheFormatIsLapacks) {
  const Matrix tall = by_rows({{3, -4}, {4, 3}, {0, 0}});
  const Matrix reduced = by_rows({{-5, 0}, {0.5, 5}, {0, 0}});
  const auto is_near = [&](const Matrix& x, const Matrix& y) {
    return within(x, y, Matrix(y.rows, y.cols, 40 * type.unit_roundoff));
  };
  for (const Variant& variant : variants({"gebrd"})) {
    for (const magma_trans_t op : {MagmaNoTrans, MagmaTrans}) {
      const Trial trial = run_on(variant, apply(op, tall));
      EXPECT_TRUE(is_near(trial.result("A"), apply(op, reduced)));
      EXPECT_TRUE(is_near(trial.result(op == MagmaNoTrans ? "tauq" : "taup"), column({1.6, 0})));
    }
  }
}

// With k above the order, the reflectors of Q start beside the diagonal too.
TEST_P(Bidiagonal, KMayBeOnEitherSideOfTheOrder) {
  for (const auto& [form, options] : variants({"orgbr", "ormbr"})) {
    for (const int order : {1, 2, 35}) {
      for (const int k : {order - 1, order, order + 1}) {
        Case c = random_case(form, options, {order, order});
        c.k = k;
        EXPECT_TRUE(passes(form, c));
      }
    }
  }
}

// Small integers stay exact even as subnormal numbers.
TEST_P(Bidiagonal, ScalingByAPowerOfTwoScalesTheBand) {
  const Variant variant{named("gabbro_?gebrd"), {}};
  const Matrix a = small_integers(type, 9, 4, random);
  const Trial plain = run_on(variant, a);
  for (const int exponent : {type.is_single() ? 122 : 1018, type.is_single() ? -135 : -1060}) {
    const Trial far = run_on(variant, scaled(type, a, std::ldexp(1.0, exponent)));
    for (const char* band : {"d", "e"}) {
      Matrix values = far.result(band);
      for (Value& x : values.values) x = std::ldexp(x.real(), -exponent);
      EXPECT_TRUE(within(values, plain.result(band), Matrix(values.rows, 1, 1e-3)));
    }
  }
}

GABBRO_ON_EVERY_TYPE(Bidiagonal);

}  // namespace
}  // namespace gabbro::test
