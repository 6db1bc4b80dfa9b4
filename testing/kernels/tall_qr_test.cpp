// The QR of a tall panel, on columns that take it one pass or many.
#include <complex>

#include "cuda/panel/launches.hpp"
#include "kernels/twins.hpp"

namespace gabbro::rig {
namespace {

// Refuses what is larger than `most`.
class FrugalLauncher final : public cuda::Launcher {
 public:
  explicit FrugalLauncher(std::size_t most) : Launcher(rig::target()), most_(most) {}

 private:
  void* try_take_bytes(std::size_t bytes) override {
    return bytes <= most_ ? source_.try_take<std::byte>(static_cast<Index>(bytes)) : nullptr;
  }

  std::size_t most_;
  TestLauncher source_;
};

template <class T>
class TallQr : public KernelTest {
 protected:
  using Real = RealOf<T>;
  using Exact = std::conditional_t<kIsComplex<T>, std::complex<long double>, long double>;
  using Entry = std::function<T(Index i, Index j, T random)>;
  static constexpr Index kWide = cuda::resident_width<T>(1);
  static constexpr Index kNarrow = kWide / 4;
  static constexpr long double kEpsilon = std::numeric_limits<Real>::epsilon();

  struct Factors {
    Index rows;
    Index cols;
    std::vector<T> given, a, tau, v, t;
  };

  static Factors factor(Index rows, Index cols, const Entry& entry, int sms = traits().sms,
                        std::size_t most_bytes = SIZE_MAX) {
    std::vector<T> given = uniform_entries<T>(rows * cols);
    for (Index e = 0; e < rows * cols; ++e) given[e] = entry(e % rows, e / rows, given[e]);
    const DeviceArray<T> a(given);
    const DeviceArray<T> tau{std::vector<T>(cols, not_a_number<T>())};
    const DeviceArray<T> v{std::vector<T>(rows * cols, not_a_number<T>())};
    const DeviceArray<T> t{std::vector<T>(cols * cols)};
    FrugalLauncher launcher(most_bytes);
    EXPECT_TRUE(
        cuda::try_tall_panel<T>(launcher, {rows, cols, {a.data(), rows}, {tau.data()}},
                                {{v.data(), rows, cols, rows}, {t.data(), cols, cols, cols}}, sms));
    return {rows, cols, given, a.download(), tau.download(), v.download(), t.download()};
  }

  static Exact exact(T x) {
    if constexpr (kIsComplex<T>) {
      return {x.re, x.im};
    } else {
      return x;
    }
  }

  static Exact dot(const Factors& f, Index j, const std::vector<Exact>& x) {
    Exact sum = 0;
    for (Index i = j; i < f.rows; ++i) sum += exact(conjugate_if(true, f.v[i + j * f.rows])) * x[i];
    return sum;
  }

  static std::vector<Exact> column(const Factors& f, const std::vector<T>& of, Index j) {
    std::vector<Exact> x(f.rows);
    for (Index i = 0; i < f.rows; ++i) x[i] = exact(of[i + j * f.rows]);
    return x;
  }

  // Each column is what the reflectors make of R's, and T joins them to a unitary matrix.
  static void expect_backward_stable(const Factors& f, long double roundoffs = 12) {
    const long double grain = std::numeric_limits<Real>::denorm_min();
    for (Index j = 0; j < f.cols; ++j) {
      SCOPED_TRACE(j);
      ASSERT_EQ(imaginary_part(f.a[j + j * f.rows]), 0);
      std::vector<Exact> x = column(f, f.given, j);
      long double squares = 0;
      for (const Exact& entry : x) squares += std::norm(entry);
      for (Index l = 0; l <= j; ++l) {
        const Exact weight = exact(conjugate_if(true, f.tau[l])) * dot(f, l, x);
        for (Index i = l; i < f.rows; ++i) x[i] -= exact(f.v[i + l * f.rows]) * weight;
      }
      long double errors = 0;
      for (Index i = 0; i < f.rows; ++i) {
        const T stored = f.a[i + j * f.rows];
        ASSERT_TRUE(f.v[i + j * f.rows] == (i > j ? stored : T(static_cast<Real>(i == j)))) << i;
        errors += std::norm(i > j ? x[i] : x[i] - exact(stored));
      }
      ASSERT_LE(std::sqrt(errors),
                roundoffs * (kEpsilon * std::sqrt(squares) + grain * std::sqrt(f.rows)));

      const std::vector<Exact> v = column(f, f.v, j);
      const Exact tau = exact(f.tau[j]);
      ASSERT_LE(std::abs(2 * std::real(tau) - std::norm(tau) * dot(f, j, v)), roundoffs * kEpsilon);
      std::vector<Exact> t(j + 1);
      t[j] = tau;
      for (Index l = 0; l < j; ++l) {
        const Exact weight = tau * dot(f, l, v);
        for (Index i = 0; i <= l; ++i) t[i] -= exact(f.t[i + l * f.cols]) * weight;
      }
      for (Index i = 0; i <= j; ++i)
        ASSERT_LE(std::abs(t[i] - exact(f.t[i + j * f.cols])), roundoffs * kEpsilon) << i;
    }
  }

  static void expect_lapacks(const Factors& f) {
    std::vector<T> a = f.given;
    std::vector<T> tau(f.cols);
    plain_kernels<T>().plain_qr({f.rows, f.cols, {a.data(), f.rows}, {tau.data()}});
    const auto are_near = [](T x, T y) {
      return std::abs(exact(x) - exact(y)) <= 200 * kEpsilon * (1 + std::abs(exact(y)));
    };
    for (Index j = 0; j < f.cols; ++j)
      ASSERT_TRUE(tau[j] == T(0) ? f.tau[j] == T(0) : are_near(f.tau[j], tau[j])) << j;
    for (std::size_t e = 0; e < a.size(); ++e) ASSERT_TRUE(are_near(f.a[e], a[e])) << e;
  }

  static T as_drawn(Index /*i*/, Index /*j*/, T random) { return random; }
};
TYPED_TEST_SUITE(TallQr, ElementTypes, ElementName);

TYPED_TEST(TallQr, GivesLapacksFactors) {
  const Index narrow = this->kNarrow;
  for (const auto& [rows, cols] :
       {std::pair<Index, Index>{is_emulator() ? 600 : 36001, this->kWide},
        {narrow + 3, narrow + 3},
        {is_emulator() ? 1030 : 300000, narrow},
        {9, 1}}) {
    SCOPED_TRACE(rows);
    const auto factors = this->factor(rows, cols, this->as_drawn);
    this->expect_backward_stable(factors);
    if (rows < 2000) this->expect_lapacks(factors);
  }
}

TYPED_TEST(TallQr, KeepsTheZerosThatNeedNoReflector) {
  using T = TypeParam;
  const typename TestFixture::Entry kinds[] = {
      [](Index i, Index j, T x) { return i < j ? x : T(i == j ? real_part(x) : 0); },
      [](Index i, Index j, T x) { return i <= j + j % 2 ? x + T(i == j ? 3 : 0) : T(0); },
      [](Index /*i*/, Index j, T x) { return j % 3 == 0 ? T(0) : x; }};
  for (const auto& kind : kinds) {
    SCOPED_TRACE(&kind - kinds);
    const auto factors = this->factor(70, this->kNarrow + 1, kind);
    this->expect_backward_stable(factors);
    this->expect_lapacks(factors);
  }
}

TYPED_TEST(TallQr, IsStableOnDependentColumnsAndAtAnyScale) {
  using T = TypeParam;
  using Limits = std::numeric_limits<RealOf<T>>;
  const Index rows = is_emulator() ? 100 : 4500;
  const auto wave = [](Index i) { return make_scalar<T>(std::sin(i), std::cos(3 * i)); };
  const auto power = [rows](Index i, Index j) {
    return T(
        static_cast<RealOf<T>>(std::pow(static_cast<double>(i) / static_cast<double>(rows), j)));
  };
  const auto times = [](T x, Index exponent) {
    return x * std::scalbn(RealOf<T>{1}, static_cast<int>(exponent));
  };
  const typename TestFixture::Entry kinds[] = {
      [](Index, Index, T) { return T(1); },
      [](Index, Index, T x) { return x + T(1); },
      [&](Index i, Index j, T) { return power(i, j); },
      [&](Index i, Index j, T x) { return j % 2 == 0 ? wave(i) : x; },
      [](Index i, Index j, T) {
        return T(static_cast<RealOf<T>>(i == j ? 1 : i > j ? -0.43 : 0));
      },
      [&](Index i, Index, T x) { return times(x, -9 * i); },
      [&](Index, Index, T x) { return times(x, Limits::min_exponent - 9); },
      [&](Index i, Index j, T) {
        return times(power(i, j), j % 2 == 0 ? Limits::min_exponent : Limits::max_exponent - 10);
      }};
  for (const auto& kind : kinds) {
    SCOPED_TRACE(&kind - kinds);
    const Index cols = is_emulator() ? this->kNarrow : this->kWide;
    // Sums of equal terms are rounded the same way each time.
    this->expect_backward_stable(this->factor(rows, cols, kind), is_emulator() ? 12 : 100);
  }
}

// The second column is light in the heavy row, whose roundings must not reach its products.
TYPED_TEST(TallQr, KeepsTheLightRowsOfAHeavyColumn) {
  using T = TypeParam;
  const auto factors = this->factor(90, 3, [](Index i, Index j, T x) {
    return i == 0 && j != 1 ? x * static_cast<RealOf<T>>(0x1p30) : x;
  });
  this->expect_lapacks(factors);
}

using TallDoubleQr = TallQr<double>;

TEST_F(TallDoubleQr, SumsManySharesOrOneLongOne) {
  for (const int sms : {132, 1}) expect_backward_stable(factor(17 * 1024 + 5, 2, as_drawn, sms));
}

TEST_F(TallDoubleQr, TakesFewerSharesWithLittleScratch) {
  const auto shifted = [](Index /*i*/, Index /*j*/, double x) { return x + 2; };
  const Factors found = factor(9 * 1024 + 5, 2, shifted, 132, 2000);
  expect_backward_stable(found);
  EXPECT_TRUE(found.a == factor(9 * 1024 + 5, 2, shifted, 3).a);
  TestLauncher without_scratch(false);
  EXPECT_FALSE(cuda::try_tall_panel<double>(without_scratch, {9, 2, {}, {}}, {}, 132));
}

}  // namespace
}  // namespace gabbro::rig
