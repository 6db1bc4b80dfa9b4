// The SVD's kernels. A chase's reflectors are sensitive to rounding, so it is judged by what it
// must preserve.
#include <algorithm>

#include "cuda/svd/launches.hpp"
#include "kernels/chase_fixture.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class SingularKernels : public ChaseTest<T> {
 protected:
  using Real = RealOf<T>;
  using Step = typename ChaseReflectors<T>::Step;
  using ChaseTest<T>::kRoundoff;
  using ChaseTest<T>::distance;
  using ChaseTest<T>::random_;

  void check_chase(int n, double sparsity) {
    check_chase(n, sparsity, false);
    if (n > 1) check_chase(n, sparsity, true);
  }

  // A G x = H B x, and G keeps the length of x.
  void check_chase(int n, double sparsity, bool is_resident) {
    SCOPED_TRACE(testing::Message() << n << (is_resident ? " resident" : ""));
    std::vector<T> band(Index{n} * BidiagonalChase<T>::kStoredRows);
    const BidiagonalChase<T> a{n, band.data(), nullptr, nullptr, {}, {}};
    for (int j = 0; j < n; ++j) {
      // What lies below the last row must not be used.
      for (int i = j; i <= j + kBandwidth; ++i) {
        const bool is_zero = std::bernoulli_distribution(sparsity)(random_);
        a(i, j) = i >= n ? not_a_number<T>() : is_zero ? T(0) : this->template noise<T>(1)[0];
      }
    }
    a(0, 0) = T(1);
    const DeviceArray<T> chased(band);
    const DeviceArray<Real> diagonals{std::vector<Real>(2 * n)};
    const DeviceArray<int> work{std::vector<int>(n)};
    const std::vector<Step> zeros(ChaseReflectors<T>{nullptr, n}.step_count());
    const DeviceArray<Step> left(zeros);
    const DeviceArray<Step> right(zeros);
    TestLauncher launcher;
    const BidiagonalChase<T> chase{n,
                                   chased.data(),
                                   diagonals.data(),
                                   diagonals.data() + n,
                                   {left.data(), n},
                                   {right.data(), n},
                                   work.data()};
    if (is_resident) {
      ASSERT_TRUE(cuda::try_resident_chase(launcher, chase, traits().sms));
    } else {
      launch(launcher, chase);
    }

    const auto times = [n](const DeviceArray<Step>& reflectors, const std::vector<Real>& x) {
      std::vector<Step> steps = reflectors.download();
      std::vector<T> z(n);
      plain_kernels<T>().apply_chase({{steps.data(), n}, {x.data(), n, 1, n}, {z.data(), n, 1, n}});
      return z;
    };
    const std::vector<Real> d = diagonals.download();
    const std::vector<Real> x = this->template noise<Real>(n);
    const std::vector<T> gx = times(right, x);
    std::vector<Real> bx(n);
    std::vector<T> agx(n);
    for (int i = 0; i < n; ++i) {
      bx[i] = d[i] * x[i] + (i > 0 ? d[n + i - 1] * x[i - 1] : 0);
      for (int j = larger(i - kBandwidth, 0); j <= i; ++j) agx[i] += a(i, j) * gx[j];
    }
    const double limit = (40 + 8 * std::sqrt(n)) * kRoundoff;
    EXPECT_LE(distance(agx, times(left, bx)), limit * std::sqrt(n * kBandwidth / 9.0));
    EXPECT_NEAR(distance(gx, std::vector<T>(n)) / distance(x, std::vector<Real>(n)), 1, limit);
  }
};
TYPED_TEST_SUITE(SingularKernels, ElementTypes, ElementName);

TYPED_TEST(SingularKernels, AChaseKeepsTheMatrixEquivalent) {
  for (const int n : {1, 2, 10}) this->check_chase(n, 0);
  this->check_chase(is_emulator() ? 20 : 300, 0.9);
  if (is_emulator() && !std::is_same_v<TypeParam, ComplexFloat>) return;
  this->check_chase(132, 0);
  if (is_emulator()) return;
  for (const int n : {64, 65, 66, 129, 130, 1100}) this->check_chase(n, 0);
}

// Equal blocks give equal values, which deflate in groups, and zeros join the first group.
TYPED_TEST(SingularKernels, LeavesAndMergesAreThoseOfThePlainLoops) {
  using R = RealOf<TypeParam>;
  constexpr int kOrder = 71;
  constexpr int kWidth = 19;
  constexpr int kSquare = kOrder * kOrder;
  std::vector<R> given = this->template noise<R>(2 * kOrder);
  for (int i = 0; kIsComplex<TypeParam> && i < 2 * kOrder; ++i)
    given[i] = i >= kOrder ? 0.5 : i == 50 || i == 60 ? 0 : 1;
  const auto torn = [](const R* from, double* state) {
    return TornBidiagonal<R>{kOrder, from,           from + kOrder,
                             state,  state + kOrder, state + 2 * kOrder};
  };
  const auto leaves = [&](const R* from, double* state, R* q) {
    return BidiagonalLeaves<R>{torn(from, state),
                               kWidth,
                               {q, kOrder, kOrder, kOrder},
                               {q + kSquare, kOrder, kOrder, kOrder}};
  };
  const auto merge = [&](const R* from, double* state, R* s, double* work) {
    return BidiagonalMerge<R>{torn(from, state),
                              kWidth,
                              {s, kOrder, 2 * kWidth, kOrder},
                              {s + kSquare, kOrder, 2 * kWidth, kOrder},
                              work};
  };
  std::vector<double> state(3 * kOrder, NAN);
  std::vector<R> q(2 * kSquare);
  std::vector<R> s(2 * kSquare);
  std::vector<double> work(kOrder * BidiagonalMerge<R>::kWorkPerRow, NAN);
  const DeviceArray<R> device_given(given);
  const DeviceArray<double> device_state(state);
  const DeviceArray<R> device_q(q);
  const DeviceArray<R> device_s(s);
  const DeviceArray<double> device_work(work);
  TestLauncher launcher;
  plain_kernels<R>().solve_bidiagonal_leaves(leaves(given.data(), state.data(), q.data()));
  launch(launcher, leaves(device_given.data(), device_state.data(), device_q.data()));
  const auto values_of = [](std::vector<double> all) {
    all.resize(kOrder);
    return all;
  };
  EXPECT_LE(this->distance(values_of(device_state.download()), values_of(state)), 100 * 0x1p-53);
  // The vectors of equal values are not unique.
  if (!kIsComplex<TypeParam>) {
    EXPECT_LE(this->distance(device_q.download(), q), 1e4 * this->kRoundoff);
  }

  state = device_state.download();
  plain_kernels<R>().merge_bidiagonal(merge(given.data(), state.data(), s.data(), work.data()));
  launch(launcher,
         merge(device_given.data(), device_state.data(), device_s.data(), device_work.data()));
  EXPECT_LE(this->distance(device_state.download(), state), 1000 * 0x1p-53);
  EXPECT_LE(this->distance(device_s.download(), s), 1000 * this->kRoundoff);
}

TYPED_TEST(SingularKernels, ValuesAreScaledBackOrBecomeNan) {
  using R = RealOf<TypeParam>;
  const DeviceArray<double> normalized({3, 0.5});
  for (const int info : {0, 1}) {
    const DeviceArray<int> numbers({-4, info});
    const DeviceArray<R> values({7, 7});
    TestLauncher launcher;
    launch(launcher, SingularValues<R>{2, normalized.data(), numbers.data(), numbers.data() + 1,
                                       values.data()});
    const std::vector<R> found = values.download();
    EXPECT_TRUE(info == 0 ? found == (std::vector<R>{48, 8}) : std::isnan(found[1]));
  }
}

}  // namespace
}  // namespace gabbro::rig
