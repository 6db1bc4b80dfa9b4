// The sizes and counts at which batched forms change their kernels.
#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

class LapackBatches : public OnType {
 protected:
  std::vector<Variant> batched(Stems stems = {}) const {
    std::vector<Variant> chosen;
    for (const Variant& variant :
         stems.size() > 0 ? variants(stems) : variants(forms(Group::lapack))) {
      if (variant.form.is_batched()) chosen.push_back(variant);
    }
    return chosen;
  }

  // The arrays of pointers and of info have exactly `count` entries.
  Verdict passes_with(const Variant& variant, Shape shape, int count) {
    Case c = random_case(variant.form, variant.options, shape);
    c.count = count;
    return passes(variant.form, c);
  }
};

TEST_P(LapackBatches, FactorizationsOfEverySize) {
  for (const Variant& variant : batched({"getrf", "getrf_nopiv", "potrf", "geqrf"})) {
    for (int n = 1; n <= 130; n += on_host() && n > 33 ? random_int(random, 1, 40) : 1) {
      const int count = n <= 64 ? pick<int>({1, 3, 5, 7}) : pick<int>({1, 2});
      EXPECT_TRUE(passes_with(variant, {n, n}, count));
      if (!variant.form.has("m") || (n > 40 && n % 3 != 0)) continue;
      const int other = random_int(random, 1, n);
      EXPECT_TRUE(passes_with(variant, pick<Shape>({{n, other}, {other, n}}), count));
    }
  }
}

TEST_P(LapackBatches, SolversOfManySizes) {
  for (const Variant& variant : batched({"getrs", "gesv", "getri", "potrs", "posv"})) {
    for (int n = 1; n <= (on_host() ? 70 : 130); n += random_int(random, 1, 1 + n / 3)) {
      const int nrhs = pick<int>({1, 2, 5, 33});
      EXPECT_TRUE(passes_with(variant, {n, nrhs}, pick<int>({1, 3, 5, 7})));
    }
  }
}

TEST_P(LapackBatches, CountsReachPastTheGridLimits) {
  for (const Variant& variant : batched()) {
    const std::string& stem = variant.form.stem;
    if (variant.options.trans != MagmaNoTrans || variant.options.uplo != MagmaLower) continue;
    const auto expect_right = [&](int count) {
      const Case options{.count = count, .spacing = Spacing::packed};
      EXPECT_TRUE(passes(variant.form, variant.form.sized(options, {2, 2})));
    };
    // The host back ends have no grid, so one type will do.
    const bool is_main = stem == "getrf" || stem == "potrf";
    // OpenCL takes these items one by one.
    if (stem == "ormqr" && !on_host() && !on_cuda()) continue;
    expect_right(!on_host() || (is_main && type.letter == 's') ? 65536 : 1000);
    if (is_main && !on_host()) expect_right(131073);
  }
}

// The factor is 2 I, and B has the last columns of I.
TEST_P(LapackBatches, SolvesAreExactWhereOneThreadPerRowEnds) {
  for (const Variant& variant : batched({"getrs", "potrs"})) {
    const Form& form = variant.form;
    if (variant.options.trans != MagmaNoTrans || variant.options.uplo != MagmaLower) continue;
    for (const int n : {1024, 1025, 1109}) {
      if (on_host() && (n != 1025 || !type.is_single())) continue;
      const int nrhs = on_host() ? 3 : n == 1025 ? n : 40;
      const Matrix b = block(identity(n), 0, n - nrhs, n, nrhs);
      Matrix pivots(n, 1);
      for (int i = 0; i < n; ++i) pivots(i, 0) = i + 1;
      const bool is_cholesky = form.has("uplo");
      Given given{{identity(n, 2), pivots, {b, scaled(type, b, is_cholesky ? 0.25 : 0.5)}}};
      if (is_cholesky) given.arrays.erase(given.arrays.begin() + 1);
      EXPECT_TRUE(passes(form, form.sized({.spacing = Spacing::odd}, {n, nrhs}), given));
    }
  }
}

GABBRO_ON_EVERY_TYPE(LapackBatches);

using LapackLargeBatches = LapackBatches;

TEST_P(LapackLargeBatches, ItemsMayHaveMoreRowsThanABlockHasThreads) {
  const int sizes[] = {1024, 1025, 1109};
  auto turn = &type - element_types().data();
  for (const Variant& variant : batched({"gesv", "posv", "geqrf"})) {
    const int n = sizes[turn++ % 3];
    const int other = variant.form.has("m") ? 130 : 3;
    EXPECT_TRUE(passes_with(variant, {n, other}, n == 1025 ? 2 : 1));
  }
}

TEST_P(LapackLargeBatches, AThreadOfLuMayHaveTwoRows) {
  for (const Variant& variant : batched({"getrf"}))
    EXPECT_TRUE(passes_with(variant, {random_int(random, 257, 512), 150}, 3));
}

TEST_P(LapackLargeBatches, ItemsOfLuMayBeTooTallForACluster) {
  if (!on_cuda()) GTEST_SKIP() << "only CUDA has clusters";
  for (const Variant& variant : batched({"getrf"}))
    EXPECT_TRUE(passes_with(variant, {random_int(random, 33000, 34000), 19}, 3));
}

GABBRO_ON_TYPES(LapackLargeBatches, "sdcz", {"cuda", "opencl"});

}  // namespace
}  // namespace gabbro::test
