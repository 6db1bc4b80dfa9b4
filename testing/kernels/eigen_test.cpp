// The eigensolver's kernels. A chase's reflectors are sensitive to rounding, so it is judged by
// what it must preserve.
#include <algorithm>

#include "cuda/eigen/launches.hpp"
#include "kernels/chase_fixture.hpp"

namespace gabbro::rig {
namespace {

template <class T>
class SpectralKernels : public ChaseTest<T> {
 protected:
  using Real = RealOf<T>;
  using Step = typename ChaseReflectors<T>::Step;
  using ChaseTest<T>::kRoundoff;
  using ChaseTest<T>::distance;
  using ChaseTest<T>::random_;

  // A Q X = Q T X for a few columns X, and the kernel's Q X is that of the plain loops.
  void check_chase(int n, double sparsity) {
    check_chase(n, sparsity, false);
    if (n > 1) check_chase(n, sparsity, true);
  }

  void check_chase(int n, double sparsity, bool is_resident) {
    SCOPED_TRACE(testing::Message() << n << (is_resident ? " resident" : ""));
    constexpr int kRows = Chase<T>::kStoredRows;
    std::vector<T> band = this->template noise<T>(Index{n} * kRows);
    for (Index e = 0; e < Index{n} * kRows; ++e) {
      if (e % kRows == 0) band[e] = T(real_part(band[e]));
      if (e % kRows > kBandwidth || std::bernoulli_distribution(sparsity)(random_)) band[e] = T(0);
    }
    const DeviceArray<T> chased(band);
    const DeviceArray<Real> diagonals{std::vector<Real>(2 * n)};
    const DeviceArray<int> work{std::vector<int>(n)};
    const DeviceArray<Step> steps{std::vector<Step>(ChaseReflectors<T>{nullptr, n}.step_count())};
    TestLauncher launcher;
    const Chase<T> chase{
        n, chased.data(), diagonals.data(), diagonals.data() + n, {steps.data(), n}, work.data()};
    if (is_resident) {
      ASSERT_TRUE(cuda::try_resident_chase(launcher, chase, traits().sms));
    } else {
      launch(launcher, chase);
    }

    const int count = is_emulator() ? 3 : 37;
    std::vector<Real> x = this->template noise<Real>(2 * Index{n} * count);  // X and then T X
    const std::vector<Real> d = diagonals.download();
    for (Index e = 0; e < Index{n} * count; ++e) {
      const Index i = e % n;
      x[Index{n} * count + e] = d[i] * x[e] + (i > 0 ? d[n + i - 1] * x[e - 1] : 0) +
                                (i + 1 < n ? d[n + i] * x[e + 1] : 0);
    }
    std::vector<T> plain(x.size());
    std::vector<Step> on_host = steps.download();
    plain_kernels<T>().apply_chase(
        {{on_host.data(), n}, {x.data(), n, 2 * count, n}, {plain.data(), n, 2 * count, n}});
    const DeviceArray<Real> device_x(x);
    const DeviceArray<T> z(std::vector<T>(x.size(), not_a_number<T>()));
    TestLauncher with_or_without_scratch(is_resident);
    launch(with_or_without_scratch,
           ChaseProduct<T>{
               {steps.data(), n}, {device_x.data(), n, 2 * count, n}, {z.data(), n, 2 * count, n}});
    const double limit =
        (40 + 8 * std::sqrt(n)) * kRoundoff * std::sqrt(n * count * kBandwidth / 9.0);
    EXPECT_LE(distance(z.download(), plain), limit);

    const Symmetric<T> a{{band.data(), n, n, kRows - 1}, Region::lower, kIsComplex<T>};
    std::vector<T> times_a(Index{n} * count);
    for (Index e = 0; e < Index{n} * count; ++e) {
      const Index i = e % n;
      for (Index j = larger<Index>(i - kBandwidth, 0); j < smaller<Index>(i + kBandwidth + 1, n);
           ++j)
        times_a[e] += a(i, j) * plain[e - i + j];
    }
    EXPECT_LE(distance(times_a, {plain.begin() + std::ssize(times_a), plain.end()}), limit);
  }

  // A Q x = Q T x for a vector x, and the number of blocks changes no bit.
  void check_one_stage(int n, double sparsity) {
    SCOPED_TRACE(n);
    const Index ld = n + 1;
    std::vector<T> given = this->template noise<T>(ld * n);
    for (Index e = 0; e < ld * n; ++e) {
      if (std::bernoulli_distribution(sparsity)(random_)) given[e] = T(0);
      if (e % ld < e / ld || e % ld == n) given[e] = not_a_number<T>();
    }
    std::vector<T> a;
    std::vector<T> tau;
    std::vector<Real> d;
    for (const int sms : {is_emulator() ? 6 : traits().sms, 1}) {
      const DeviceArray<T> device_a(given);
      const DeviceArray<T> device_tau{std::vector<T>(n - 1)};
      const DeviceArray<Real> diagonals{std::vector<Real>(2 * n - 1)};
      TestLauncher launcher;
      ASSERT_TRUE(cuda::try_one_stage<T>(
          launcher,
          {{device_a.data(), n, n, ld}, diagonals.data(), diagonals.data() + n, device_tau.data()},
          sms));
      if (!a.empty()) {
        ASSERT_TRUE(same_values(device_a.download(), a));
      }
      a = device_a.download();
      tau = device_tau.download();
      d = diagonals.download();
    }

    const auto times_q = [&](std::vector<T> x) {
      for (int j = n - 2; j >= 0; --j) {
        const auto v = [&](int i) { return i == j + 1 ? T(1) : a[i + j * ld]; };
        WideOf<T> dot(0);
        for (int i = j + 1; i < n; ++i) dot += WideOf<T>(conjugate_if(true, v(i)) * x[i]);
        for (int i = j + 1; i < n; ++i) x[i] -= v(i) * tau[j] * static_cast<T>(dot);
      }
      return x;
    };
    const std::vector<T> x = this->template noise<T>(n);
    const std::vector<T> qx = times_q(x);
    const Symmetric<T> full{{given.data(), n, n, ld}, Region::lower, kIsComplex<T>};
    std::vector<T> tx(n);
    std::vector<T> aqx(n);
    for (int i = 0; i < n; ++i) {
      EXPECT_TRUE(a[i + i * ld] == T(d[i]) && (i + 1 == n || a[i + 1 + i * ld] == T(d[n + i])));
      EXPECT_TRUE(i == 0 || std::isnan(real_part(a[i - 1 + i * ld])));
      tx[i] = x[i] * d[i] + (i > 0 ? x[i - 1] * d[n + i - 1] : T(0)) +
              (i + 1 < n ? x[i + 1] * d[n + i] : T(0));
      for (int j = 0; j < n; ++j) aqx[i] += full(i, j) * qx[j];
    }
    EXPECT_LE(distance(aqx, times_q(tx)), (40 + 8 * std::sqrt(n)) * kRoundoff * n / 3);
  }
};
TYPED_TEST_SUITE(SpectralKernels, ElementTypes, ElementName);

TYPED_TEST(SpectralKernels, AChaseKeepsTheMatrixSimilar) {
  for (const int n : {1, 2, 10}) this->check_chase(n, 0);
  this->check_chase(is_emulator() ? 20 : 300, 0.97);
  if (is_emulator() && !std::is_same_v<TypeParam, ComplexFloat>) return;
  this->check_chase(138, 0);
  if (is_emulator()) return;
  for (const int n : {64, 65, 66, 129, 130, 1100}) this->check_chase(n, 0);
}

TYPED_TEST(SpectralKernels, OneStageKeepsTheMatrixSimilar) {
  if (!cuda::suits_one_stage<TypeParam>(2100, traits())) GTEST_SKIP();
  for (const int n : {1, 2, 3, 13}) this->check_one_stage(n, 0);
  this->check_one_stage(is_emulator() ? 11 : 300, 0.9);
  if (is_emulator() && std::is_same_v<TypeParam, ComplexDouble>) this->check_one_stage(259, 0);
  if (is_emulator()) return;
  for (const int n : {256, 257, 513, 1100, 2100}) this->check_one_stage(n, 0);
}

// Equal halves give equal eigenvalues, which deflate in groups.
TYPED_TEST(SpectralKernels, LeavesAndMergesAreThoseOfThePlainLoops) {
  using R = RealOf<TypeParam>;
  constexpr int kOrder = 47;
  constexpr int kWidth = 13;
  for (const bool has_only_edges : {false, true}) {
    std::vector<R> given = this->template noise<R>(2 * kOrder);
    for (int i = 0; kIsComplex<TypeParam> && i < 2 * kOrder; ++i) given[i] = i < kOrder ? 1 : 0.5;
    const Index rows = has_only_edges ? 2 : kOrder;
    const auto leaves = [&](const R* from, R* values, R* q) {
      return TridiagonalLeaves<R>{kOrder,        kWidth, from,
                                  from + kOrder, values, {{q, rows, kOrder, rows}, has_only_edges}};
    };
    const auto merge = [&](const R* from, R* values, const R* q, R* s, double* work) {
      return TridiagonalMerge<R>{kOrder,
                                 kWidth,
                                 from + kOrder,
                                 values,
                                 {{q, rows, kOrder, rows}, has_only_edges},
                                 {s, kOrder, 2 * kWidth, kOrder},
                                 work};
    };
    std::vector<R> values(kOrder);
    std::vector<R> q(rows * kOrder);
    std::vector<R> s(kOrder * 2 * kWidth);
    std::vector<double> work(kOrder * TridiagonalMerge<R>::kWorkPerRow, NAN);
    const DeviceArray<R> device_given(given);
    const DeviceArray<R> device_values(values);
    const DeviceArray<R> device_q(q);
    const DeviceArray<R> device_s(s);
    const DeviceArray<double> device_work(work);
    TestLauncher launcher;
    plain_kernels<R>().solve_leaves(leaves(given.data(), values.data(), q.data()));
    launch(launcher, leaves(device_given.data(), device_values.data(), device_q.data()));
    EXPECT_LE(this->distance(device_values.download(), values), 100 * this->kRoundoff);

    // From the same vectors, whose signs are arbitrary.
    values = device_values.download();
    q = device_q.download();
    plain_kernels<R>().merge(merge(given.data(), values.data(), q.data(), s.data(), work.data()));
    launch(launcher, merge(device_given.data(), device_values.data(), device_q.data(),
                           device_s.data(), device_work.data()));
    EXPECT_LE(this->distance(device_values.download(), values), 30 * this->kRoundoff);
    EXPECT_LE(this->distance(device_s.download(), s), 1000 * this->kRoundoff);
  }
}

TYPED_TEST(SpectralKernels, NormalizingScalesOrClearsTheMatrix) {
  using T = TypeParam;
  for (const auto largest : {RealOf<T>(0x1p-130), RealOf<T>(0x1p100), RealOf<T>(NAN)}) {
    const DeviceArray<T> a({T(largest / 4), T(0), T(0), T(-largest)});
    const DeviceArray<RealOf<T>> work({0, 0});
    const DeviceArray<int> numbers({7, 7});
    TestLauncher launcher;
    launch(launcher,
           Normalization<T>{{a.data(), 2, 2, 2}, work.data(), numbers.data(), numbers.data() + 1});
    const RealOf<T> kept = std::isnan(largest) ? 0 : 1;
    EXPECT_TRUE(a.download() == (std::vector{T(kept / 4), T(0), T(0), T(-kept)}));
    EXPECT_EQ(numbers.download(),
              (kept == 0 ? std::vector{0, 1} : std::vector{-std::ilogb(largest), 0}));
  }
}

TYPED_TEST(SpectralKernels, ARangeMovesToTheFrontUnlessThereWasAFailure) {
  using T = TypeParam;
  using R = RealOf<T>;
  constexpr int kOrder = 70, kRoom = 9, kFirst = 11, kCount = 5;
  std::vector<R> all(kOrder);
  for (int i = 0; i < kOrder; ++i) all[i] = R(i);
  const std::vector<T> x = this->template noise<T>(kOrder * kOrder);
  const DeviceArray<R> values(all);
  const DeviceArray<T> vectors(x);
  for (const int pivot : {0, 3}) {
    const DeviceArray<R> w(all);
    const DeviceArray<T> z{std::vector<T>(kOrder * kRoom, T(1))};
    const DeviceArray<int> numbers({pivot, 0, 7, 7});
    int* const at = numbers.data();
    TestLauncher launcher;
    launch(launcher, EigenSelection<T>{{true, kFirst - 1, kFirst + kCount - 1, 0, kRoom},
                                       kOrder,
                                       values.data(),
                                       at,
                                       at + 1,
                                       w.data(),
                                       at + 2,
                                       at + 3,
                                       {vectors.data(), kOrder, kOrder, kOrder},
                                       {z.data(), kOrder, kRoom, kOrder}});
    const int count = pivot == 0 ? kCount : 0;
    std::vector<T> expected(kOrder * kRoom, T(0));
    std::copy_n(x.begin() + kFirst * kOrder, count * kOrder, expected.begin());
    EXPECT_TRUE(z.download() == expected);
    EXPECT_EQ(numbers.download(), (std::vector{pivot, 0, count, pivot == 0 ? 0 : kOrder + pivot}));
    const R last = w.download()[kCount - 1];
    EXPECT_TRUE(pivot == 0 ? last == kFirst + kCount - 1 : std::isnan(last));
  }
}

}  // namespace
}  // namespace gabbro::rig
