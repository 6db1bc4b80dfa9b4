// The singular value decomposition: its shapes, jobs and names, and the matrices that are hard.
#include <algorithm>
#include <functional>

#include "harness/matrices.hpp"
#include "support/algebra.hpp"
#include "support/failing_allocator.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

Matrix scaled_by(double factor, Matrix a) {
  for (Value& entry : a.values) entry *= factor;
  return a;
}

enum class Name : std::uint8_t { on_queue, gesdd, gesvd };

struct Factors {
  int info;
  Matrix u;
  Matrix s;
  Matrix vt;
};

class Svd : public OnTypeVariant {
 protected:
  using Entries = std::function<double(int)>;

  // gesdd and the queue form take the job that overwrites, if there is one, and else `jobu`.
  Factors factor(const Matrix& a, magma_vec_t jobu = MagmaSomeVec, magma_vec_t jobvt = MagmaSomeVec,
                 Name name = Name::on_queue) const {
    const int m = a.rows, n = a.cols, k = std::min(m, n);
    const auto count = [k](magma_vec_t job, int all) {
      return job == MagmaAllVec ? all : job == MagmaSomeVec ? k : 0;
    };
    const Residence at = name == Name::on_queue ? Residence::device : Residence::host;
    const PaddedMatrix A(type, a, queue, at);
    const PaddedMatrix s(type.real_type(), Matrix(k, 1, kNan), queue, at);
    const PaddedMatrix U(type, Matrix(m, count(jobu, m), kNanValue), queue, at);
    const PaddedMatrix VT(type, Matrix(count(jobvt, n), n, kNanValue), queue, at);
    const PaddedMatrix info(integer_type(), Matrix(1, 1, -77), queue, at);
    const PaddedMatrix work(type, Matrix(1, 1), queue, Residence::host);
    const int lwork = std::max(1, 5 * k);
    const magma_vec_t jobz = jobvt == MagmaOverwriteVec ? jobvt : jobu;
    const auto call = [&](auto on_queue, auto gesdd, auto gesvd, auto... rwork) {
      if (name == Name::on_queue) {
        EXPECT_EQ(on_queue(jobz, m, n, A, A.ld, s, U, U.ld, VT, VT.ld, info, queue), 0);
      } else if (name == Name::gesdd) {
        gesdd(jobz, m, n, A, A.ld, s, U, U.ld, VT, VT.ld, work, lwork, rwork..., nullptr, info);
      } else {
        gesvd(jobu, jobvt, m, n, A, A.ld, s, U, U.ld, VT, VT.ld, work, lwork, rwork..., info);
      }
    };
    if (type.letter == 's') call(gabbro_sgesvd, magma_sgesdd, magma_sgesvd);
    if (type.letter == 'd') call(gabbro_dgesvd, magma_dgesdd, magma_dgesvd);
    if (type.letter == 'c') call(gabbro_cgesvd, magma_cgesdd, magma_cgesvd, nullptr);
    if (type.letter == 'z') call(gabbro_zgesvd, magma_zgesdd, magma_zgesvd, nullptr);

    Factors f{static_cast<int>(info.read()(0, 0).real()), U.read(), s.read(), VT.read()};
    if (jobu == MagmaOverwriteVec) f.u = block(A.read(), 0, 0, m, k);
    if (jobvt == MagmaOverwriteVec) f.vt = block(A.read(), 0, 0, k, n);
    if (jobz != MagmaOverwriteVec) {
      EXPECT_TRUE(same(A.read(), a));
    }
    return f;
  }

  double limit(const Matrix& a) const {
    return (40 + 8 * std::sqrt(std::max(a.rows, a.cols))) * type.unit_roundoff;
  }

  // Random signs, for which the Frobenius norm of E X estimates that of E.
  Matrix probes(int length) {
    constexpr int kCount = 4;
    Matrix x(length, kCount);
    for (Value& entry : x.values) entry = random_int(random, 0, 1) - 0.5;
    return x;
  }

  void expect_orthonormal(const Matrix& q, double bound) {
    const Matrix x = probes(q.cols);
    EXPECT_LE(norm(difference(adjoint(q) * (q * x), x)), bound * std::sqrt(q.cols));
  }

  // `scale` brings A to an ordinary size. With the vectors of one side alone, they must make the
  // columns of A V, or of A' U, orthogonal with the lengths s.
  void expect_factors(const Matrix& given, const Factors& f, double scale = 1) {
    const Matrix a = scaled_by(scale, given);
    const Matrix s = scaled_by(scale, f.s);
    const int k = s.rows;
    EXPECT_EQ(f.info, 0);
    EXPECT_TRUE(std::ranges::is_sorted(s.values, {}, [](Value x) { return -x.real(); }));
    EXPECT_TRUE(k == 0 || s.values.back().real() >= 0);
    EXPECT_NEAR(norm(s), norm(a), limit(a) * norm(a));
    expect_orthonormal(f.u, limit(a));
    expect_orthonormal(adjoint(f.vt), limit(a));
    if (k == 0 || (f.u.cols == 0 && f.vt.rows == 0)) return;

    const auto times_s = [&](Matrix x) {
      for (int e = 0; e < k * x.cols; ++e) x.values[e] *= s.values[e % k];
      return x;
    };
    const Matrix u = block(f.u, 0, 0, a.rows, k);
    const Matrix vt = block(f.vt, 0, 0, k, a.cols);
    if (f.u.cols > 0 && f.vt.rows > 0) {
      const Matrix x = probes(a.cols);
      EXPECT_LE(norm(difference(a * x, u * times_s(vt * x))), limit(a) * norm(a));
      return;
    }
    const Matrix b = f.u.cols > 0 ? adjoint(a) * u : a * adjoint(vt);
    const Matrix x = probes(k);
    EXPECT_LE(norm(difference(adjoint(b) * (b * x), times_s(times_s(x)))),
              limit(a) * norm(a) * s(0, 0).real());
  }

  void expect_solved(const Matrix& a, magma_vec_t job = MagmaSomeVec, double scale = 1) {
    const Factors f = factor(a, job, job);
    expect_factors(a, f, scale);
    const Factors alone = factor(a, MagmaNoVec, MagmaNoVec);
    EXPECT_EQ(alone.info, 0);
    EXPECT_LE(norm(scaled_by(scale, difference(alone.s, f.s))),
              limit(a) * norm(scaled_by(scale, a)));
  }

  // Three reflectors on each side make the diagonal matrix dense.
  Matrix with_values(int m, int n, const Entries& value) {
    Matrix a(m, n);
    for (int i = 0; i < std::min(m, n); ++i) a(i, i) = value(i);
    for (int round = 0; round < 6; ++round) {
      const Matrix v = uniform(type, a.rows, 1, random);
      a = adjoint(product(-2 / (norm(v) * norm(v)), v, adjoint(v) * a, 1, a));
    }
    return rounded(a);
  }

  Matrix bidiagonal(int n, const Entries& diagonal, const Entries& above) const {
    Matrix a(n, n);
    for (int i = 0; i < n; ++i) a(i, i) = diagonal(i);
    for (int i = 0; i + 1 < n; ++i) a(i, i + 1) = above(i);
    return rounded(a);
  }

  Matrix rounded(Matrix a, double factor = 1) const {
    for (Value& entry : a.values) entry = type.rounded(entry * factor);
    return a;
  }

  int hard_order() const { return on_host() ? 70 : 700; }
};

TEST_P(Svd, RandomMatricesAtTheEdgesOfBlocks) {
  std::vector<std::pair<int, int>> shapes = {{0, 0},   {0, 3},   {3, 0},   {1, 1},   {1, 5},
                                             {5, 1},   {2, 2},   {33, 32}, {33, 40}, {64, 64},
                                             {65, 65}, {66, 97}, {97, 7},  {3, 100}, {131, 129}};
  if (on_cuda()) {
    shapes.insert(shapes.end(), {{128, 128}, {130, 500}, {1025, 1025}, {2500, 2100}, {2200, 300}});
  }
  for (const auto& [m, n] : shapes) {
    SCOPED_TRACE(testing::Message() << m << " by " << n);
    expect_solved(uniform(type, m, n, random), std::max(m, n) < 2300 ? MagmaAllVec : MagmaSomeVec);
  }
  expect_solved(uniform(type, on_cuda() ? 40000 : 200, 66, random));
}

TEST_P(Svd, ClusteredRepeatedGradedAndLowRankValues) {
  const int n = hard_order();
  const double u = type.unit_roundoff;
  const Entries spectra[] = {[](int) { return 0; },
                             [](int) { return 1; },
                             [](int i) { return i % 3; },
                             [](int i) { return i < 2 ? 1 : 0; },
                             [=](int i) { return 1 + 8 * u * i; },
                             [=](int i) { return i % 4 + std::sqrt(u) * i; },
                             [=](int i) { return std::pow(u * u, 1.0 * i / n); }};
  for (const Entries& spectrum : spectra) {
    const auto number = static_cast<int>(&spectrum - spectra);
    SCOPED_TRACE(number);
    expect_solved(with_values(n + number % 3 - 1, n, spectrum));
  }
}

TEST_P(Svd, BidiagonalMatricesThatSplitOrAreSingular) {
  const int n = hard_order();
  for (const double glue : {0.0, 0x1p-51, 1e-8}) {
    SCOPED_TRACE(glue);
    expect_solved(bidiagonal(
        n, [](int i) { return std::abs(i % 11 - 5); },
        [=](int i) { return i % 11 == 10 ? glue : 1; }));
  }
  for (const double diagonal : {0.0, 1e-3, 1.0}) {
    expect_solved(bidiagonal(
        n, [=](int) { return diagonal; }, [](int) { return -1; }));
  }
  const auto any_size = [&](int) {
    return pick<double>({0, 1, -1, 0.5, 1e-8, 3e-16, 1e-17, 1e-70});
  };
  for (int round = 0; round < 30; ++round) {
    SCOPED_TRACE(round);
    expect_solved(bidiagonal(random_int(random, 1, round == 0 ? n : 12), any_size, any_size));
  }
}

TEST_P(Svd, KahanGradedAndConstantMatrices) {
  const int n = hard_order();
  expect_solved(kahan(type, n, n));
  for (const int rows : {32, 40, 75}) expect_solved(Matrix(rows, rows - 5, 1));
  expect_solved(Matrix(800, n, 1));
  for (const bool grows : {false, true}) {
    Matrix a = uniform(type, n, n, random);
    const double step = std::pow(type.is_single() ? 1e-20 : 1e-160, 1.0 / n);
    for (int e = 0; e < n * n; ++e)
      a.values[e] *= std::pow(step, grows ? 2 * n - e % n - e / n : e % n + e / n);
    expect_solved(rounded(a));
  }
}

// Equal terms round one way, so a sum of them that is taken in one run errs by its length.
TEST_P(Svd, LongLinesOfEqualEntries) {
  std::vector<std::pair<int, int>> shapes = {{9, 10000}, {40, 1000}};
  if (GetParam().backend == "cpu") shapes.insert(shapes.end(), {{3, 60000}, {500, 500}});
  for (const auto& [m, n] : shapes) {
    SCOPED_TRACE(testing::Message() << m << " by " << n);
    for (const Matrix& a : {Matrix(m, n, 1), kahan(type, m, n)}) {
      expect_factors(a, factor(a));
      if (m < n) expect_factors(adjoint(a), factor(adjoint(a)));
    }
  }
}

TEST_P(Svd, MatricesNearOverflowAndUnderflow) {
  for (const int m : {20, 100}) {
    const Matrix a = uniform(type, m, 35, random);
    for (const int exponent : {type.is_single() ? 123 : 1019, type.is_single() ? -120 : -1016})
      expect_solved(rounded(a, std::ldexp(1.0, exponent)), MagmaSomeVec,
                    std::ldexp(1.0, -exponent));
  }
}

TEST_P(Svd, SimpleMatricesHaveTheirKnownValues) {
  for (const int n : {4, 33}) {
    const Factors f = factor(Matrix(16, n), MagmaAllVec, MagmaAllVec);
    expect_factors(Matrix(16, n), f);
    EXPECT_TRUE(equal(f.s, Matrix(std::min(16, n), 1)));
  }
  EXPECT_TRUE(equal(factor(identity(40)).s, Matrix(40, 1, 1)));
  const Factors negative = factor(Matrix(1, 1, -2.5));
  EXPECT_EQ(negative.s(0, 0), 2.5);
  EXPECT_EQ((negative.u * negative.vt)(0, 0), -1.0);

  Matrix tiny(2, 2);
  tiny(0, 0) = 3e-25;
  tiny(0, 1) = 4e-25;
  const Factors f = factor(rounded(tiny));
  EXPECT_NEAR(f.s(0, 0).real(), 5e-25, 5e-25 * 8 * type.unit_roundoff);
  EXPECT_EQ(f.s(1, 0), 0.0);
}

TEST_P(Svd, InfAndNanGiveAPositiveInfo) {
  for (const double bad : {kInf, kNan}) {
    for (const int m : {1, 4, 100}) {
      Matrix a(m, 4, 1);
      a(m - 1, 0) = bad;
      for (const Factors& f : {factor(a), factor(a, MagmaNoVec, MagmaNoVec, Name::gesdd)}) {
        EXPECT_EQ(f.info, 1);
        EXPECT_TRUE(std::ranges::all_of(f.s.values, is_nan));
      }
    }
  }
}

TEST_P(Svd, ResultsRepeatBitForBitOnStaleScratch) {
  const Matrix a = uniform(type, hard_order() + 3, hard_order(), random);
  const Factors first = factor(a);
  fill_scratch_with_nan(on_host() ? 2 << 20 : 60 << 20);
  const Factors second = factor(a);
  EXPECT_TRUE(equal(second.s, first.s));
  EXPECT_TRUE(equal(second.u, first.u));
  EXPECT_TRUE(equal(second.vt, first.vt));
}

TEST_P(Svd, MagmasNamesTakeEveryJob) {
  constexpr magma_vec_t kJobs[] = {MagmaNoVec, MagmaSomeVec, MagmaAllVec, MagmaOverwriteVec};
  for (const auto& [m, n] : {std::pair{7, 4}, {5, 5}, {3, 98}, {0, 2}}) {
    const Matrix a = uniform(type, m, n, random);
    for (const magma_vec_t jobu : kJobs) {
      for (const magma_vec_t jobvt : kJobs) {
        SCOPED_TRACE(testing::Message() << m << " by " << n << ", jobs " << jobu << ' ' << jobvt);
        if (jobu == MagmaOverwriteVec && jobvt == jobu) continue;
        expect_factors(a, factor(a, jobu, jobvt, Name::gesvd));
        if (jobu == jobvt) expect_factors(a, factor(a, jobu, jobvt, Name::gesdd));
      }
    }
    expect_factors(a, m >= n ? factor(a, MagmaOverwriteVec, MagmaAllVec, Name::gesdd)
                             : factor(a, MagmaAllVec, MagmaOverwriteVec, Name::gesdd));
  }
  const Matrix a = uniform(type, 67, 66, random);
  expect_factors(a, factor(a, MagmaOverwriteVec, MagmaNoVec, Name::gesvd));
  expect_factors(a, factor(a, MagmaNoVec, MagmaOverwriteVec, Name::gesvd));
}

// opencl is slow on a CPU, and runs the host's code for all that is the SVD's own.
std::vector<TypeVariant> svd_variants() {
  std::vector<TypeVariant> all = type_variants("sdcz");
  std::erase_if(all, [](const TypeVariant& v) { return v.backend == "opencl" && v.letter != 'c'; });
  return all;
}

INSTANTIATE_TEST_SUITE_P(, Svd, testing::ValuesIn(svd_variants()),
                         testing::PrintToStringParamName());

using SvdHostMemory = Svd;

TEST_P(SvdHostMemory, ALackOfScratchLeavesAWhole) {
  const Matrix a = uniform(type, 100, 3, random);
  int refusals = 0;
  bool failed = true;
  for (long allocation = 0; failed; ++allocation) {
    gabbro_queue_trim_workspace(queue);
    const PaddedMatrix A(type, a, queue, Residence::host);
    double s[3], vt[9], work[15];
    magma_int_t info = 0;
    allocation_counts().until_failure = allocation;
    magma_dgesdd(MagmaOverwriteVec, 100, 3, A, A.ld, s, nullptr, 1, vt, 3, work, 15, nullptr,
                 &info);
    failed = std::exchange(allocation_counts().until_failure, -1) < 0;
    if (info == 0) {
      expect_orthonormal(A.read(), limit(a));
      continue;
    }
    ++refusals;
    EXPECT_TRUE(reported("magma_dgesdd", info));
    EXPECT_TRUE(equal(A.read(), a));
  }
  EXPECT_GT(refusals, 0);
}

GABBRO_ON_TYPES(SvdHostMemory, "d", {"cpu", "reference"});

using MagmaSvd = OnBackend;

TEST_P(MagmaSvd, AQueryGivesALengthThatIsTaken) {
  magmaFloatComplex a[] = {{3, 4}};
  magmaFloatComplex u[1], vt[1], work[3];
  float s[1];
  magma_int_t info = 1;
  magma_cgesdd(MagmaAllVec, 1, 1, nullptr, 1, nullptr, nullptr, 1, nullptr, 1, work, -7, nullptr,
               nullptr, &info);
  EXPECT_EQ((std::pair{info, work[0].x}), (std::pair{0, 3.0F}));
  EXPECT_EQ(magma_cgesdd(MagmaAllVec, 1, 1, a, 1, s, u, 1, vt, 1, work, 3, nullptr, nullptr, &info),
            0);
  EXPECT_NEAR(s[0], 5, 1e-6);
  EXPECT_NEAR(u[0].x * vt[0].x - u[0].y * vt[0].y, 0.6, 1e-6);
  EXPECT_NEAR(u[0].x * vt[0].y + u[0].y * vt[0].x, 0.8, 1e-6);

  for (const int n : {23170, 3355445, 2000000000}) {
    float length = 0;
    magma_sgesvd(MagmaAllVec, MagmaAllVec, n, n, nullptr, n, nullptr, nullptr, n, nullptr, n,
                 &length, -1, &info);
    EXPECT_EQ(info, 0);
    EXPECT_GE(length, std::min(5.0 * n, 0x1p31 - 128));
    EXPECT_LT(length, 0x1p31);
  }
}

TEST_P(MagmaSvd, MistakesHaveLapacksPositions) {
  double x[20] = {};
  magma_int_t info = 0;
  struct Call {
    magma_vec_t jobu = MagmaAllVec, jobvt = MagmaAllVec;
    int m = 2, n = 3, lda = 2, ldu = 2, ldvt = 3, lwork = 10;
  };
  const auto refuses = [&](const Call& c, int position, const char* name) {
    EXPECT_EQ(magma_dgesvd(c.jobu, c.jobvt, c.m, c.n, x, c.lda, x, x, c.ldu, x, c.ldvt, x, c.lwork,
                           &info),
              -position);
    EXPECT_TRUE(reported("magma_dgesvd", -position, name));
    if (position <= 2) return;
    magma_dgesdd(c.jobu, c.m, c.n, x, c.lda, x, x, c.ldu, x, c.ldvt, x, c.lwork, nullptr, &info);
    EXPECT_TRUE(reported("magma_dgesdd", 1 - position, name));
  };
  refuses({.jobu = MagmaVec}, 1, "jobu");
  refuses({.jobvt = MagmaVec}, 2, "jobvt");
  refuses({.jobu = MagmaOverwriteVec, .jobvt = MagmaOverwriteVec}, 2, "jobvt");
  refuses({.m = -1}, 3, "m");
  refuses({.n = -1}, 4, "n");
  refuses({.lda = 1}, 6, "lda");
  refuses({.ldu = 1}, 9, "ldu");
  refuses({.ldvt = 2}, 11, "ldvt");
  refuses({.lwork = 9}, 13, "lwork");

  EXPECT_EQ(gabbro_dgesvd(MagmaOverwriteVec, 2, 3, x, 2, x, x, 2, x, 3, &info, queue), -1);
  EXPECT_TRUE(reported("gabbro_dgesvd", -1, "jobz"));
  EXPECT_EQ(magma_dgesvd(MagmaNoVec, MagmaNoVec, 2, 3, x, 2, x + 6, nullptr, 1, nullptr, 1, x + 8,
                         10, &info),
            0);
  EXPECT_EQ(magma_dgesdd(MagmaSomeVec, 2, 3, x, 2, x, nullptr, 2, x, 2, x, 10, nullptr, &info), -7);
  EXPECT_TRUE(reported("magma_dgesdd", -7, "U"));
}

GABBRO_ON_EVERY_BACKEND(MagmaSvd);

}  // namespace
}  // namespace gabbro::test
