// The Hermitian eigensolver, on the spectra that are hard for divide and conquer.
#include <algorithm>
#include <functional>
#include <numbers>

#include "support/algebra.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

struct Solution {
  magma_int_t info;
  Matrix values;
  Matrix vectors;
};

class Eigensolver : public OnTypeVariant {
 protected:
  using Spectrum = std::function<double(int)>;

  // By the queue form. The other triangle holds NaN.
  Solution solve(const Matrix& a, magma_vec_t jobz = MagmaVec,
                 magma_uplo_t uplo = MagmaLower) const {
    const DeviceMatrix matrix(type, only(a, {uplo}), queue, {.padding = 1});
    const DeviceMatrix values(type.real_type(), Matrix(a.rows, 1, kNan), queue);
    const DeviceBytes on_device = upload(std::vector<magma_int_t>{-77}, queue);
    auto* const dinfo = reinterpret_cast<magma_int_t*>(on_device.get());
    const auto call = [&]<class T, class Real>(magma_int_t(GABBRO_CALL * routine)(
                          magma_vec_t, magma_uplo_t, magma_int_t, T*, magma_int_t, Real*,
                          magma_int_t*, magma_queue_t)) {
      EXPECT_EQ(routine(jobz, uplo, a.rows, reinterpret_cast<T*>(matrix.data()), matrix.ld(),
                        reinterpret_cast<Real*>(values.data()), dinfo, queue),
                0);
    };
    if (type.letter == 's') call(gabbro_ssyevd);
    if (type.letter == 'd') call(gabbro_dsyevd);
    if (type.letter == 'c') call(gabbro_cheevd);
    if (type.letter == 'z') call(gabbro_zheevd);
    Solution solution{0, values.download(), matrix.download()};
    magma_igetvector(1, dinfo, 1, &solution.info, 1, queue);
    return solution;
  }

  double limit(int n) const { return (40 + 8 * std::sqrt(n)) * type.unit_roundoff; }

  // Random signs estimate the Frobenius norms. `scale` brings A to an ordinary size.
  void expect_solved(const Matrix& given, magma_uplo_t uplo = MagmaLower, double scale = 1) {
    constexpr int kProbes = 4;
    const int n = given.rows;
    const auto [info, values, z] = solve(given, MagmaVec, uplo);
    const auto rescaled = [scale](Matrix m) {
      for (Value& entry : m.values) entry *= scale;
      return m;
    };
    const Matrix a = rescaled(hermitian(given, uplo));
    const Matrix w = rescaled(values);
    EXPECT_EQ(info, 0);
    EXPECT_TRUE(std::ranges::is_sorted(w.values, {}, [](Value x) { return x.real(); }));
    Matrix x(n, kProbes);
    Matrix wx(n, kProbes);
    for (int e = 0; e < n * kProbes; ++e) {
      x.values[e] = (random_int(random, 0, 1) - 0.5) * 2 / std::sqrt(kProbes);
      wx.values[e] = x.values[e] * w.values[e % n];
    }
    const Matrix zx = product(1, z, x, 0, x);
    EXPECT_LE(norm(product(1, a, zx, -1, product(1, z, wx, 0, x))), limit(n) * norm(a));
    EXPECT_LE(norm(product(1, apply(MagmaConjTrans, z), zx, -1, x)), limit(n) * std::sqrt(n));

    const Solution alone = solve(given, MagmaNoVec, uplo);
    EXPECT_EQ(alone.info, 0);
    EXPECT_LE(norm(difference(rescaled(alone.values), w)), limit(n) * norm(a));
    for (int j = 1; j < n; ++j)
      ASSERT_TRUE(is_nan(uplo == MagmaLower ? alone.vectors(0, j) : alone.vectors(j, 0)));
  }

  // Three reflectors from both sides make the diagonal matrix dense.
  Matrix with_spectrum(int n, const Spectrum& value) {
    Matrix a(n, n);
    for (int i = 0; i < n; ++i) a(i, i) = value(i);
    for (int round = 0; round < 3; ++round) {
      const Matrix v = uniform(type, n, 1, random);
      const Matrix row = apply(MagmaConjTrans, v);
      const double tau = 2 / (norm(v) * norm(v));
      a = product(-tau, v, product(1, row, a, 0, row), 1, a);
      a = product(-tau, product(1, a, v, 0, v), row, 1, a);
    }
    return rounded(a);
  }

  Matrix tridiagonal(int n, const Spectrum& diagonal, const Spectrum& below) const {
    Matrix a(n, n);
    for (int i = 0; i < n; ++i) a(i, i) = diagonal(i);
    for (int i = 0; i + 1 < n; ++i) a(i + 1, i) = below(i);
    return rounded(a);
  }

  Matrix rounded(Matrix a, double factor = 1) const {
    for (Value& entry : a.values) entry = type.rounded(entry * factor);
    return a;
  }

  int hard_order() const { return on_host() ? 75 : 700; }
};

TEST_P(Eigensolver, RandomMatricesAtTheEdgesOfBlocks) {
  std::vector<int> orders = {1, 2, 3, 9, 32, 33, 64, 65, 66, 129, 200};
  if (on_cuda()) orders.insert(orders.end(), {128, 130, 257, 1025, 2100, 2700});
  for (const int n : orders) {
    SCOPED_TRACE(n);
    expect_solved(uniform(type, n, n, random), n % 2 == 0 ? MagmaUpper : MagmaLower);
  }
}

TEST_P(Eigensolver, ClusteredRepeatedGradedAndLowRankSpectra) {
  const int n = hard_order();
  const double u = type.unit_roundoff;
  const Spectrum spectra[] = {[](int) { return 0; },
                              [](int) { return 1; },
                              [](int i) { return i % 3 - 1; },
                              [](int i) { return i < 2 ? 1 : 0; },
                              [=](int i) { return 1 + 8 * u * i; },
                              [=](int i) { return i % 4 + std::sqrt(u) * i; },
                              [=](int i) { return std::pow(u * u, 1.0 * i / n); }};
  for (const Spectrum& spectrum : spectra) {
    SCOPED_TRACE(&spectrum - spectra);
    expect_solved(with_spectrum(n, spectrum));
  }
}

TEST_P(Eigensolver, TridiagonalAndGradedMatrices) {
  const int n = hard_order();
  for (const double glue : {0.0, 4 * type.unit_roundoff, std::sqrt(type.unit_roundoff), 1e-3}) {
    SCOPED_TRACE(glue);
    expect_solved(tridiagonal(
        n, [](int i) { return std::abs(i % 21 - 10); },
        [=](int i) { return i % 21 == 20 ? glue : 1; }));
  }
  expect_solved(tridiagonal(
      n, [](int) { return 2; }, [](int) { return -1; }));
  expect_solved(tridiagonal(
      n, [](int) { return 0; }, [](int i) { return std::pow(0.1, i); }));
  expect_solved(Matrix(n, n, 1));
  for (const bool grows : {false, true}) {
    Matrix a = uniform(type, n, n, random);
    const double step = std::pow(type.is_single() ? 1e-20 : 1e-160, 1.0 / n);
    for (int e = 0; e < n * n; ++e)
      a.values[e] *= std::pow(step, grows ? 2 * n - e % n - e / n : e % n + e / n);
    expect_solved(rounded(a));
  }
}

// Long sums of equal terms round one way. The largest order takes two stages on CUDA.
TEST_P(Eigensolver, MatricesOfEqualEntries) {
  if (on_host() && type.letter != 'd') GTEST_SKIP() << "plain loops take too long";
  for (const int n : on_cuda() ? std::vector{700, 3100} : std::vector{400}) {
    Matrix a(n, n, 1);
    expect_solved(a);
    for (int i = 0; i < n; ++i) a(i, i) = 3;
    expect_solved(a);
  }
}

TEST_P(Eigensolver, MatricesNearOverflowAndUnderflow) {
  const Matrix a = uniform(type, 70, 70, random);
  for (const int exponent : {type.is_single() ? 121 : 1017, type.is_single() ? -120 : -1016})
    expect_solved(rounded(a, std::ldexp(1.0, exponent)), MagmaLower, std::ldexp(1.0, -exponent));
}

TEST_P(Eigensolver, DeflationDoesNotDependOnTheScale) {
  constexpr int n = 300;
  const int middle = type.is_single() ? 60 : 600;
  for (const int exponent : {-middle, middle, type.is_single() ? 124 : 1020}) {
    const double scale = std::ldexp(1.0, exponent);
    const Matrix a = tridiagonal(
        n, [=](int) { return 2 * scale; }, [=](int) { return -scale; });
    const Matrix values = solve(a, MagmaNoVec).values;
    for (int k = 0; k < n; ++k) {
      const double root = 2 * std::sin((k + 1) * std::numbers::pi / (2 * n + 2));
      ASSERT_NEAR(values(k, 0).real() / scale, root * root, limit(n)) << exponent;
    }
  }
}

TEST_P(Eigensolver, InfAndNanGiveAPositiveInfo) {
  for (const double bad : {kInf, kNan}) {
    for (const int n : {1, 70}) {
      Matrix a = uniform(type, n, n, random);
      a(n - 1, n / 2) = bad;
      EXPECT_GT(solve(a).info, 0);
      EXPECT_GT(solve(a, MagmaNoVec).info, 0);
    }
  }
}

// A product leaves its NaNs in OpenBLAS's buffer.
TEST_P(Eigensolver, NothingThatAnEarlierCallLeftBehindIsRead) {
  constexpr int kOrder = 200;
  const DeviceBytes nans = upload(std::vector<float>(2 * kOrder * kOrder, NAN), queue);
  auto* const a = reinterpret_cast<float*>(nans.get());
  for (int n = 3; n <= 6; ++n) {
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 1, a, kOrder, a, kOrder, 0,
                a + kOrder * kOrder, kOrder, queue);
    expect_solved(uniform(type, n, n, random));
  }
}

TEST_P(Eigensolver, ResultsRepeatBitForBitOnStaleScratch) {
  const Matrix a = uniform(type, hard_order(), hard_order(), random);
  const Solution first = solve(a);
  fill_scratch_with_nan(on_host() ? 1 << 20 : 60 << 20);
  const Solution second = solve(a);
  EXPECT_TRUE(equal(second.values, first.values));
  EXPECT_TRUE(equal(second.vectors, first.vectors));
}

GABBRO_ON_EVERY_TYPE(Eigensolver);

using MagmaEigensolver = OnBackend;

// [2 -i; i 2] has the eigenvalues 1 and 3.
TEST_P(MagmaEigensolver, TheHostFormTakesTheQueriedWork) {
  magmaFloatComplex a[] = {{2, 0}, {0, 1}, {9, 9}, {2, 0}};
  float w[2];
  magmaFloatComplex work[8];
  float rwork[19];
  magma_int_t iwork[13];
  magma_int_t info = 1;
  magma_cheevd(MagmaVec, MagmaLower, 2, nullptr, 2, nullptr, work, 0, rwork, -1, iwork, 0, &info);
  EXPECT_EQ((std::tuple{info, work[0].x, rwork[0], iwork[0]}), (std::tuple{0, 8.0F, 19.0F, 13}));
  EXPECT_EQ(magma_cheevd(MagmaVec, MagmaLower, 2, a, 2, w, work, 8, rwork, 18, iwork, 13, &info),
            -10);
  EXPECT_TRUE(reported("magma_cheevd", -10, "lrwork"));
  EXPECT_EQ(magma_cheevd(MagmaAllVec, MagmaLower, 2, a, 2, w, work, 8, rwork, 19, iwork, 13, &info),
            -1);
  EXPECT_TRUE(reported("magma_cheevd", -1, "jobz"));
  EXPECT_EQ(magma_cheevd(MagmaVec, MagmaLower, 2, a, 2, w, work, 8, rwork, 19, iwork, 13, &info),
            0);
  EXPECT_NEAR(w[0], 1, 1e-6);
  EXPECT_NEAR(w[1], 3, 1e-6);
  for (const magmaFloatComplex z : a) EXPECT_NEAR(z.x * z.x + z.y * z.y, 0.5, 1e-6);
}

TEST_P(MagmaEigensolver, TheDeviceFormReturnsValuesToTheHost) {
  const DeviceBytes a = upload(std::vector<float>{2, 9, 1, 2}, queue);
  float w[2];
  float work[5];
  magma_int_t iwork = 0;
  magma_int_t info = 1;
  EXPECT_EQ(magma_ssyevd_gpu(MagmaNoVec, MagmaUpper, 2, reinterpret_cast<float*>(a.get()), 2, w,
                             nullptr, 2, work, 5, &iwork, 1, &info),
            0);
  EXPECT_NEAR(w[0], 1, 1e-6);
  EXPECT_NEAR(w[1], 3, 1e-6);
  EXPECT_EQ(magma_ssyevd_gpu(MagmaVec, MagmaUpper, 0, nullptr, 1, nullptr, nullptr, 1, work, 1,
                             &iwork, 1, &info),
            0);
}

TEST_P(MagmaEigensolver, AQueryNeverWrapsOrRoundsDown) {
  for (const int n : {2895, 32767, 50000}) {
    float length = 0;
    magma_int_t integers = 0;
    magma_int_t info = 1;
    magma_ssyevd(MagmaVec, MagmaLower, n, nullptr, n, nullptr, &length, -1, &integers, -1, &info);
    EXPECT_EQ(info, 0);
    EXPECT_GE(length, std::min(1 + 6.0 * n + 2.0 * n * n, 0x1p31 - 128));
    EXPECT_LT(length, 0x1p31);
  }
}

GABBRO_ON_EVERY_BACKEND(MagmaEigensolver);

}  // namespace
}  // namespace gabbro::test
