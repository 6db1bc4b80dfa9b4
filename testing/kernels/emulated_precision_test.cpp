// The guarded methods take as much precision as the data demands, and no terms that are zero.
#include "kernels/emulated_gemm_fixture.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class EmulatedPrecision : public EmulatedGemm<T> {
 protected:
  static constexpr int kSide = 24;

  // The third point of the promise, with a plain loop for cuBLAS.
  testing::AssertionResult is_as_accurate(const PlainProduct<T>& product) {
    const Errors found = product.errors_of(this->multiply(product));
    const Errors plain = product.errors_of(product.by_plain_loop());
    if (found.largest <= larger(3.0, 1.5 * plain.largest) &&
        found.typical <= larger(0.75, 1.5 * plain.typical)) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "errs by " << found.largest << " and " << found.typical
                                       << ", not " << plain.largest << " and " << plain.typical;
  }

  // Normal entries times weight(position).
  template <class Weight>
  typename PlainProduct<T>::Entry weighted(Weight weight) {
    return [this, weight](int, int position) {
      return scaled(make_scalar<T>(weight(position), 0), this->normal());
    };
  }

  double lognormal(double spread) {
    return std::exp(spread * std::normal_distribution<double>()(this->random_));
  }
};

TYPED_TEST_SUITE(EmulatedPrecision, ElementTypes, ElementName);

// Large entries that meet only small ones fill the norms, and add nothing to |A| |B|. Each factor
// takes about one more modulus than the last. A vector has two, since one would be a peak.
TYPED_TEST(EmulatedPrecision, FollowsTheDataThroughEveryCountOfModuli) {
  for (const double factor : {60.0, 200.0, 700.0, 2000.0, 6000.0, 1e6}) {
    const auto peaked_at = [&](int peak, int trough) {
      return [=, this](int, int l) {
        const double weight = l / 2 == peak ? factor / 2 : l / 2 == trough ? 1 / factor : 1;
        return scaled(make_scalar<TypeParam>(weight, 0),
                      l / 2 == peak ? this->uniform(0.8, 1) : this->uniform());
      };
    };
    EXPECT_TRUE(this->is_as_accurate({24, 24, kDepth, peaked_at(7, 40), peaked_at(40, 7)}))
        << factor;
    if (factor <= (this->splits() ? 700 : 2000)) {
      EXPECT_EQ(this->refused_share_, 0) << factor;
    }
  }
  EXPECT_EQ(this->refused_share_, 1);
}

// With the peaks left in, the larger factors would be beyond the most moduli.
TYPED_TEST(EmulatedPrecision, LeavesPeaksToOrdinaryArithmetic) {
  for (const double factor : {20.0, 40.0, 1e3, 1e5}) {
    // Some peaks meet, and every third vector has none.
    const auto peaked = [&](int stride) {
      return [=, this](int vector, int l) {
        const bool is_peak = vector % 3 != 2 && l == (stride * vector + 500) % kDepth;
        return is_peak ? scaled(TypeParam(RealOf<TypeParam>(factor)), this->uniform(1, 2))
                       : this->uniform();
      };
    };
    EXPECT_TRUE(this->is_as_accurate({24, 24, kDepth, peaked(1), peaked(65)})) << factor;
    if (!this->splits()) {
      EXPECT_EQ(this->refused_share_, 0) << factor;
    }
  }
}

// Each of them has a dominant diagonal, and C has several blocks.
TYPED_TEST(EmulatedPrecision, FindsThePeaksUnderEveryOperation) {
  using T = TypeParam;
  constexpr int kRows = kTile + 3;
  constexpr int kCols = 5;
  const auto entry = [&](int vector, int l) {
    return scaled(T(l == vector ? 30000 : 1), make_scalar<T>(1 + this->random_() % 4, 2));
  };
  const PlainProduct<T> product(kRows, kCols, kDepth, entry, entry);
  const auto stored = [](const std::vector<T>& vectors, int count, bool along_k, bool conjugate) {
    std::vector<T> matrix(vectors.size());
    for (int e = 0; e < count * kDepth; ++e)
      matrix[along_k ? e : e / kDepth + e % kDepth * count] = conjugate_if(conjugate, vectors[e]);
    return DeviceArray<T>(matrix);
  };
  for (const Op op : {Op{}, Op{true, true}}) {
    const DeviceArray<T> a = stored(product.a, kRows, op.transpose, op.conjugate);
    const DeviceArray<T> b = stored(product.b, kCols, !op.transpose, op.conjugate);
    const DeviceArray<T> c{std::vector<T>(kRows * kCols)};
    Gemm<T> problem;
    problem.m = kRows;
    problem.n = kCols;
    problem.k = kDepth;
    problem.op_a = problem.op_b = op;
    problem.a = {a.data(), op.transpose ? kDepth : kRows};
    problem.b = {b.data(), op.transpose ? kCols : kDepth};
    problem.c = {c.data(), kRows};
    this->launch(problem, {kTile, kTile, kDepth});
    EXPECT_LE(product.errors_of(c.download()).largest, this->splits() ? 16 : 2);
  }
}

TYPED_TEST(EmulatedPrecision, HoldsWhereFeaturesHaveScalesOfTheirOwn) {
  for (const double spread : {0.4, 1.0, 2.0}) {
    std::vector<double> scales(kDepth);
    for (double& scale : scales) scale = this->lognormal(spread);
    EXPECT_TRUE(
        this->is_as_accurate({24, 24, kDepth, this->weighted([&](int l) { return scales[l]; }),
                              this->weighted([&](int l) { return 1 / scales[l]; })}))
        << spread;
    EXPECT_EQ(this->refused_share_, 0) << spread;
  }
}

// The first values of k are in the sample, and the last are added with the fewest roundings.
TYPED_TEST(EmulatedPrecision, HoldsWhereAFewTermsOutweighTheRest) {
  const auto fading = this->weighted([](int l) { return std::ldexp(1.0, -smaller(l, 40)); });
  EXPECT_TRUE(this->is_as_accurate({24, 24, kDepth, fading, fading}));
  const auto heavy_end = this->weighted([](int l) { return l == kDepth - 1 ? 300 : 1; });
  EXPECT_TRUE(this->is_as_accurate({24, 24, kDepth, heavy_end, heavy_end}));
  const auto few = this->weighted([](int l) { return l < 4 ? 1 : 0; });
  EXPECT_TRUE(this->is_as_accurate({24, 24, kDepth, few, few}));
}

TYPED_TEST(EmulatedPrecision, LooksAtAllOfKWhereTheSampleMeetsTooFewTerms) {
  constexpr int kLong = 2048;
  const auto sparse = this->weighted(
      [&](int) { return std::bernoulli_distribution(0.125)(this->random_) ? 1 : 0; });
  const PlainProduct<TypeParam> product(24, 24, kLong, sparse, sparse);
  EXPECT_TRUE(this->is_as_accurate(product));
  EXPECT_EQ(this->refused_share_, 0);
  this->may_refine_ = false;
  EXPECT_TRUE(this->is_as_accurate(product));
  EXPECT_EQ(this->refused_share_, 1);
}

// The scratch starts as NaN, so a step that is multiplied but was not encoded would show.
TYPED_TEST(EmulatedPrecision, PassesOverTheStepsInWhichAllTermsAreZero) {
  const auto within = [&](int first, int limit) {
    return
        [=, this](int, int l) { return l >= first && l < limit ? this->uniform() : TypeParam(0); };
  };
  for (const bool backwards : {false, true}) {
    this->fading_terms_ = backwards;
    EXPECT_TRUE(this->is_as_accurate({9, 9, 1024, within(130, 700), within(300, 1024)}));
    EXPECT_EQ(this->refused_share_, 0);
  }
  // So does the native kernel, here in two parts.
  EXPECT_EQ(this->largest_error({9, 9, 1024, [](int, int l) { return TypeParam(l == 700 ? 1 : 0); },
                                 within(300, 1024)}),
            0);
  EXPECT_EQ(this->refused_share_, 1);
}

// As in Cholesky of a kernel matrix: C is all but cancelled by the first terms. Tensor cores would
// truncate a small term in the large one's step, so that step has none.
TYPED_TEST(EmulatedPrecision, KeepsFadingTermsOutOfLongSums) {
  constexpr int kLong = 4096;
  const auto entry = [&](int, int l) {
    return scaled(make_scalar<TypeParam>(l == 0                 ? 1
                                         : l < cuda::kPassDepth ? 0
                                                                : 1e-3,
                                         0),
                  this->uniform(1, 2));
  };
  const PlainProduct<TypeParam> product(12, 12, kLong, entry, entry);
  this->fading_terms_ = true;
  EXPECT_LT(product.errors_of(this->multiply(product)).typical, 3);
  EXPECT_GT(product.errors_of(product.by_plain_loop()).typical, 10);
}

}  // namespace
}  // namespace gabbro::rig
