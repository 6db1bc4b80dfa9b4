// geev, and what the loops over the registry leave out of gehrd, orghr and orgql.
#include <algorithm>

#include "framework/baselines/host_library.hpp"
#include "harness/matrices.hpp"
#include "harness/on_type.hpp"
#include "reference/host_stream.hpp"
#include "reference/kernels.hpp"
#include "runtime/queue.hpp"
#include "support/algebra.hpp"

namespace gabbro::test {
namespace {

// With the conjugate pairs of a real type unpacked.
struct Solution {
  int status;
  int info;
  std::vector<Value> w;
  Matrix left;
  Matrix right;
};

Matrix unpacked(Matrix v, const std::vector<Value>& w) {
  for (int j = 0; j + 1 < v.cols; ++j) {
    if (!(w[j].imag() > 0)) continue;
    for (int i = 0; i < v.rows; ++i) {
      v(i, j).imag(v(i, j + 1).real());
      v(i, j + 1) = std::conj(v(i, j));
    }
    ++j;
  }
  return v;
}

Matrix times(const Matrix& a, const Matrix& b) {
  return product(1, a, b, 0, Matrix(a.rows, b.cols));
}

class Geev : public OnType {
 protected:
  using Change = std::function<void(std::vector<Argument>&)>;

  Solution solve(const Matrix& a, Residence where, bool left = true, bool right = true,
                 const Change& change = {}) {
    const int n = a.rows;
    const auto place = [&](int cols) {
      return PaddedMatrix(type, {n, cols, kNanValue}, queue, where);
    };
    const PaddedMatrix given(type, a, queue, where);
    const PaddedMatrix w = place(1), wi = place(1), vl = place(left ? n : 0),
                       vr = place(right ? n : 0);
    const PaddedMatrix info(integer_type(), {1, 1, -7}, queue, where);
    const PaddedMatrix work(type, {4 * n + 1, 1}, queue, Residence::host);
    std::vector<Argument> arguments{left ? MagmaVec : MagmaNoVec,
                                    right ? MagmaVec : MagmaNoVec,
                                    n,
                                    given.data(),
                                    given.ld,
                                    w.data()};
    if (!type.is_complex) arguments.emplace_back(wi.data());
    for (const auto& [v, is_wanted] : {std::pair{&vl, left}, {&vr, right}})
      arguments.insert(arguments.end(), {is_wanted ? v->data() : nullptr, is_wanted ? v->ld : 1});
    if (where == Residence::host) {
      arguments.insert(arguments.end(), {work.data(), (type.is_complex ? 2 : 4) * n});
      if (type.is_complex) arguments.emplace_back(nullptr);
    }
    arguments.emplace_back(info.data());
    if (where == Residence::device) arguments.emplace_back(static_cast<const void*>(queue));
    int status = 0;
    arguments.push_back(Argument::result(tester::Element::integer, &status));
    if (change) change(arguments);
    function_named(type, where == Residence::host ? "magma_?geev" : "gabbro_?geev").call(arguments);

    EXPECT_TRUE(same(given.read(), a));
    Solution s{status, static_cast<int>(info.read()(0, 0).real()), w.read().values, vl.read(),
               vr.read()};
    if (type.is_complex) return s;
    const Matrix imaginary = wi.read();
    for (int j = 0; j < n; ++j) s.w[j].imag(imaginary(j, 0).real());
    return {s.status, s.info, s.w, unpacked(s.left, s.w), unpacked(s.right, s.w)};
  }

  // Each vector by itself, as LAPACK's tests measure them.
  void expect_right(const Matrix& a, const Solution& s) {
    ASSERT_EQ(s.status, 0);
    ASSERT_EQ(s.info, 0);
    const double limit = 30 * type.unit_roundoff;
    for (const bool is_left : {true, false}) {
      const Matrix& v = is_left ? s.left : s.right;
      const Matrix av = times(apply(is_left ? MagmaConjTrans : MagmaNoTrans, a), v);
      const double size = norm(a);
      for (int j = 0; j < v.cols; ++j) {
        SCOPED_TRACE((is_left ? "left vector " : "right vector ") + std::to_string(j));
        Matrix x = block(v, 0, j, v.rows, 1);
        ASSERT_NEAR(norm(x), 1, limit);
        double largest = 0;
        double largest_real = 0;
        for (Value& z : x.values) {
          largest = std::max(largest, std::abs(z));
          if (z.imag() == 0) largest_real = std::max(largest_real, std::abs(z));
          z *= is_left ? std::conj(s.w[j]) : s.w[j];
        }
        ASSERT_GE(largest_real, largest * (1 - 4 * type.unit_roundoff));
        ASSERT_LE(norm(difference(block(av, 0, j, v.rows, 1), x)), limit * size);
      }
    }
  }

  void expect_values(const Matrix& a, const std::vector<Value>& expected, double tolerance) {
    const Solution s = solve(a, Residence::host, false, false);
    for (const Value value : expected) {
      EXPECT_EQ(
          std::ranges::count_if(s.w, [&](Value w) { return std::abs(w - value) <= tolerance; }), 1)
          << value;
    }
  }

  Matrix jordan_block(int n) const {
    Matrix a = identity(n, 2);
    for (int i = 0; i + 1 < n; ++i) a(i, i + 1) = 1;
    return a;
  }

  static constexpr Residence kPlaces[] = {Residence::host, Residence::device};
};

#define SKIP_WITHOUT_LAPACK() \
  if (!tester::has_host_lapack()) GTEST_SKIP() << "geev needs LAPACKE"

TEST_P(Geev, EveryJobOnRandomMatrices) {
  SKIP_WITHOUT_LAPACK();
  for (const int n : {0, 1, 2, 7, 64}) {
    const Matrix a = uniform(type, n, n, random);
    for (const Residence where : kPlaces) {
      for (const int jobs : {0, 1, 2, 3}) expect_right(a, solve(a, where, jobs & 1, jobs & 2));
    }
  }
}

TEST_P(Geev, LargeMatricesOnAGpu) {
  if (!on_cuda()) GTEST_SKIP() << "only the cuda back end has a solver of its own";
  constexpr int n = 400;
  const Matrix a = uniform(type, n, n, random);
  for (const Residence where : kPlaces) expect_right(a, solve(a, where));
  SKIP_WITHOUT_LAPACK();
  for (const Matrix& hard : {jordan_block(n), Matrix(n, n), identity(n)})
    expect_right(hard, solve(hard, Residence::host));
}

// The standard shifts make no progress on these.
TEST_P(Geev, ShiftsThatStall) {
  SKIP_WITHOUT_LAPACK();
  expect_values(by_rows({{0, 0, 0, 1}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}),
                {1, -1, {0, 1}, {0, -1}}, 30 * type.unit_roundoff);
  constexpr double e = 1.0 / 128;
  expect_values(by_rows({{0, 0.5, 0, 0}, {-0.5, 0, e, 0}, {0, -e, 0, e}, {0, 0, -e, 0}}),
                {{0, 0.5000610463}, {0, -0.5000610463}, {0, 0.0078115463}, {0, -0.0078115463}},
                type.is_single() ? 1e-6 : 1e-10);
}

TEST_P(Geev, EntriesMayBeNearOverflow) {
  SKIP_WITHOUT_LAPACK();
  const double huge = std::ldexp(1.5, type.is_single() ? 127 : 1023);
  const Value z = type.is_complex ? Value(huge, huge) : huge;
  const Solution s = solve(by_rows({{z, z}, {0, 1}}), Residence::host);
  EXPECT_EQ(s.info, 0);
  EXPECT_LE(std::abs(s.w[0] / huge - z / huge), 8 * type.unit_roundoff);
  EXPECT_LE(std::abs(s.w[1] - 1.0), 8 * type.unit_roundoff);
}

TEST_P(Geev, InfOrNanGivesInfoN) {
  for (const int n : {1, 4, on_cuda() ? 600 : 9}) {
    for (const double bad : {kNan, kInf}) {
      Matrix a = uniform(type, n, n, random);
      a(n - 1, n / 2) = type.is_complex ? Value(1, bad) : bad;
      for (const Residence where : kPlaces) {
        const Solution s = solve(a, where);
        EXPECT_EQ(s.status, where == Residence::host ? n : 0);
        EXPECT_EQ(s.info, n);
        EXPECT_TRUE(std::ranges::all_of(s.w, is_nan));
      }
    }
  }
}

TEST_P(Geev, ABuildWithoutLapackSaysSo) {
  if (tester::has_host_lapack() || on_cuda()) GTEST_SKIP() << "this build can solve it";
  EXPECT_EQ(solve(identity(2), Residence::host).info, MAGMA_ERR_NOT_SUPPORTED);
  EXPECT_TRUE(
      reported(function_named(type, "magma_?geev").name, MAGMA_ERR_NOT_SUPPORTED, "LAPACK"));
}

TEST_P(Geev, EachArgumentIsChecked) {
  const std::string name = function_named(type, "magma_?geev").name;
  const int vl = type.is_complex ? 7 : 8;
  const int least = type.is_complex ? 6 : 12;
  const std::pair<int, Argument> mistakes[] = {{1, MagmaAllVec},
                                               {2, 0},
                                               {3, -1},
                                               {4, nullptr},
                                               {5, 2},
                                               {6, nullptr},
                                               {vl, nullptr},
                                               {vl + 1, 2},
                                               {vl + 2, nullptr},
                                               {vl + 3, 2},
                                               {vl + 4, nullptr},
                                               {vl + 5, least - 1}};
  for (const auto& mistake : mistakes) {
    const Solution s = solve(identity(3), Residence::host, true, true,
                             [&](auto& all) { all[mistake.first - 1] = mistake.second; });
    EXPECT_EQ(s.info, -mistake.first);
    EXPECT_TRUE(reported(name, -mistake.first));
    EXPECT_TRUE(std::ranges::all_of(s.w, is_nan));
  }
  // JAX asks with no arrays.
  const PaddedMatrix work(type, {1, 1}, queue, Residence::host);
  const auto query = [&](auto& all) {
    for (const int position : {4, 6, vl - 1, vl, vl + 2}) all[position - 1] = nullptr;
    all[vl + 3] = work.data();
    all[vl + 4] = -1;
  };
  EXPECT_EQ(solve(identity(3), Residence::host, true, true, query).info, 0);
  EXPECT_EQ(work.read()(0, 0).real(), least);
}

GABBRO_ON_EVERY_TYPE(Geev);

// A back end's solver, which like cuSOLVER has only right vectors. It marks them by their sign.
enum class Outcome : std::uint8_t { solves, fails, overflows };
Outcome outcome = Outcome::solves;

template <class T>
class SolvingKernels final : public reference::PlainKernels<T> {
 public:
  using reference::PlainKernels<T>::PlainKernels;

  bool accepts_geev(const GeevShape& /*shape*/) override { return true; }

  bool try_geev(const gabbro::Geev<T>& problem, const TakeScratch& take) override {
    const auto& [a, values, left, right] = problem;
    EXPECT_EQ(left.cols, 0);
    const auto n = static_cast<int>(a.rows);
    int info = 0;
    std::vector<Argument> arguments{
        MagmaNoVec, right.cols > 0 ? MagmaVec : MagmaNoVec, n, a.data, n, values};
    if (!kIsComplex<T>) arguments.emplace_back(values + n);
    arguments.insert(arguments.end(), {nullptr, 1, right.data, n, take(4 * n * sizeof(T)), 4 * n});
    if (kIsComplex<T>) arguments.emplace_back(nullptr);
    arguments.emplace_back(&info);
    function_named(element_type(kLetter<T>), "magma_?geev").call(arguments);
    std::fill_n(a.data, n * n, T(NAN));
    for (Index e = 0; e < n * right.cols; ++e) right.data[e] = -right.data[e];
    if (outcome == Outcome::overflows) right.data[0] = T(INFINITY);
    return outcome != Outcome::fails;
  }
};

class DeviceGeev : public Geev {
 protected:
  // Returns whether the back end's results were kept.
  bool solves_on_device(const Matrix& a, Outcome planned = Outcome::solves) {
    queue->stream = std::make_unique<reference::HostStream<SolvingKernels>>(queue->device);
    outcome = planned;
    const Solution s = solve(a, Residence::device);
    expect_right(a, s);
    return norm(difference(s.right, solve(a, Residence::host).right)) > 1.9 * std::sqrt(a.rows);
  }
};

// With positive entries, the plain inverse of the right vectors is far outside the limit.
TEST_P(DeviceGeev, LeftVectorsComeFromTheRightOnes) {
  SKIP_WITHOUT_LAPACK();
  for (const int n : {1, 2, 3, 17, 60}) {
    Matrix a = uniform(type, n, n, random);
    EXPECT_TRUE(solves_on_device(a)) << n;
    for (Value& z : a.values) z = {std::abs(z.real()), std::abs(z.imag())};
    EXPECT_TRUE(solves_on_device(a)) << n;
    for (const int jobs : {0, 1, 2})
      expect_right(a, solve(a, Residence::device, jobs & 1, jobs & 2));
  }
}

TEST_P(DeviceGeev, EigenvaluesMayRepeat) {
  SKIP_WITHOUT_LAPACK();
  for (const Matrix& a : {identity(5), Matrix(4, 4), hermitian(small_integers(type, 9, 9, random))})
    EXPECT_TRUE(solves_on_device(a));
  solves_on_device(Matrix(12, 12, 1));
}

TEST_P(DeviceGeev, EntriesMayBeFarFromOne) {
  SKIP_WITHOUT_LAPACK();
  const Matrix a = uniform(type, 9, 9, random);
  for (const int sign : {-1, 1})
    EXPECT_TRUE(
        solves_on_device(scaled(type, a, std::ldexp(1, sign * (type.is_single() ? 100 : 480)))));
}

TEST_P(DeviceGeev, TheHostTakesWhatFails) {
  SKIP_WITHOUT_LAPACK();
  EXPECT_FALSE(solves_on_device(jordan_block(30)));
  for (const Outcome planned : {Outcome::fails, Outcome::overflows})
    EXPECT_FALSE(solves_on_device(uniform(type, 6, 6, random), planned));
}

GABBRO_ON_TYPES(DeviceGeev, "sdcz", {"reference"});

class Reflectors : public OnType {
 protected:
  // Calls the queue form of a routine that is spelt "or" or "un".
  void call(const std::string& rest, std::initializer_list<Argument> arguments) const {
    function_named(type, (type.is_complex ? "gabbro_?un" : "gabbro_?or") + rest)(arguments);
  }
  const void* on_queue() const { return queue; }
  Verdict is_near(const Matrix& x, const Matrix& y) const {
    return within(x, y, Matrix(y.rows, y.cols, 8 * y.rows * type.unit_roundoff));
  }
};

TEST_P(Reflectors, GehrdKeepsToTheActiveRowsAndColumns) {
  constexpr int n = 75;
  for (const auto& [ilo, ihi] : {std::pair{1, 1}, {n, n}, {5, 6}, {1, 40}, {9, n}, {3, 71}}) {
    SCOPED_TRACE(std::to_string(ilo) + " to " + std::to_string(ihi));
    Matrix a = uniform(type, n, n, random);
    for (int j = 0; j < n; ++j) {
      for (int i = j + 1; i < n; ++i) a(i, j) *= j >= ilo - 1 && i < ihi ? 1 : 0;
    }
    const DeviceMatrix on_device(type, a, queue, {.padding = 1});
    const DeviceMatrix tau(type, Matrix(n - 1, 1, kNanValue), queue);
    function_named(type, "gabbro_?gehrd")(
        {n, ilo, ihi, on_device.data(), on_device.ld(), tau.data(), on_queue()});
    Matrix h = on_device.download();
    const Matrix scalars = tau.download();
    for (int j = 0; j + 1 < n; ++j) {
      std::fill(&h(j + 1, j) + 1, &h(0, j + 1), 0);
      EXPECT_TRUE((j >= ilo - 1 && j < ihi - 1) || scalars(j, 0) == 0.0) << j;
    }
    call("ghr", {n, ilo, ihi, on_device.data(), on_device.ld(), tau.data(), on_queue()});
    const Matrix q = on_device.download();
    EXPECT_TRUE(is_near(times(a, q), times(q, h)));
    EXPECT_TRUE(is_near(times(apply(MagmaConjTrans, q), q), identity(n)));
  }
}

TEST_P(Reflectors, OrgqlTakesTheLastReflectors) {
  constexpr int m = 41;
  constexpr int n = 36;
  for (const int k : {0, 1, 33}) {
    const DeviceMatrix a(type, uniform(type, m, n, random), queue);
    const DeviceMatrix tau(type, Matrix(n, 1), queue);
    const DeviceMatrix c(type, block(identity(m), 0, m - n, m, n), queue);
    function_named(type, "gabbro_?geqlf")({m, n, a.data(), m, tau.data(), on_queue()});
    const std::byte* last = tau.data() + (n - k) * type.size;
    call("mql", {MagmaLeft, MagmaNoTrans, m, n, k, a.data() + (n - k) * m * type.size, m, last,
                 c.data(), m, on_queue()});
    call("gql", {m, n, k, a.data(), m, last, on_queue()});
    EXPECT_TRUE(is_near(a.download(), c.download())) << k;
  }
}

GABBRO_ON_EVERY_TYPE(Reflectors);

}  // namespace
}  // namespace gabbro::test
