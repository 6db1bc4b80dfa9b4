// Every name of the eigensolver: ranges, generalized problems, and what they refuse.
#include <algorithm>

#include "harness/eigen_names.hpp"
#include "harness/matrices.hpp"
#include "support/algebra.hpp"
#include "support/failing_allocator.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

class EigenForms : public OnTypeVariant {
 protected:
  EigenName named(const std::string& text, Interface kind = Interface::queue) const {
    return *std::ranges::find_if(
        all_, [&](const EigenName& name) { return name.text == text && name.kind == kind; });
  }

  std::unique_ptr<EigenArguments> run(const EigenName& name, const EigenRequest& request) const {
    auto x = std::make_unique<EigenArguments>(type, request, name.kind, queue);
    name.call(*x);
    return x;
  }

  // B's condition number is under 3.
  EigenRequest draw(int n, int itype) {
    EigenRequest request{.itype = itype, .uplo = pick<magma_uplo_t>({MagmaLower, MagmaUpper})};
    request.a = hermitian(uniform(type, n, n, random));
    request.b = mirrored(scaled(type, uniform(type, n, n, random), 0.3 / (n + 1)), MagmaLower);
    for (int i = 0; i < n; ++i) request.b(i, i) = 1 + 0.125 * (i % 2);
    return request;
  }

  double limit(int n) const { return (40 + 8 * std::sqrt(n)) * type.unit_roundoff; }

  // With Z' A Z = W and a small residual, Z has the right normalization for every type.
  void expect_eigenpairs(const EigenRequest& request, const Matrix& values, const Matrix& z) const {
    Matrix w(z.cols, z.cols);
    for (int j = 0; j < z.cols; ++j) w(j, j) = values(j, 0);
    const Matrix &a = request.a, &b = request.b;
    const int itype = request.itype;
    const Matrix y = itype == 2 ? b * z : z;
    const Matrix left = itype == 3 ? b * (a * z) : a * y;
    const double bound = limit(a.rows) * norm(a);
    EXPECT_LE(norm(difference(left, (itype == 1 ? b * z : z) * w)), bound);
    EXPECT_LE(norm(difference(apply(MagmaConjTrans, y) * (a * y), w)), bound);
  }

  // The range is a random one of that kind. The whole spectrum comes from the queue form.
  void expect_solves(const EigenName& name, EigenRequest request, magma_range_t range) {
    const int n = request.a.rows;
    const magma_vec_t jobz = std::exchange(request.jobz, MagmaNoVec);
    const Matrix all = run(named(request.itype != 0 ? "gvd" : "evd"), request)->w.read();
    const int first = range == MagmaRangeAll ? 0 : random_int(random, 0, n - 1);
    const int last = range == MagmaRangeAll ? n - 1 : random_int(random, first, n - 1);
    const auto before = [&](int i) {
      return i == 0 ? -kInf : i == n ? kInf : (all(i - 1, 0) + all(i, 0)).real() / 2;
    };
    request.jobz = jobz;
    request.range = range;
    if (range == MagmaRangeI) std::tie(request.il, request.iu) = std::pair{first + 1, last + 1};
    if (range == MagmaRangeV)
      std::tie(request.vl, request.vu) = std::pair{before(first), before(last + 1)};
    SCOPED_TRACE(testing::Message() << name.text << ", itype " << request.itype << ", range "
                                    << range << " from " << first << " to " << last);

    const auto x = run(name, request);
    const int count = last - first + 1;
    const Matrix values = block(x->w.read(), 0, 0, count, 1);
    ASSERT_EQ(x->info.integer(), 0);
    ASSERT_EQ(x->mout.integer(), count);
    EXPECT_LE(norm(difference(values, block(all, first, 0, count, 1))), limit(n) * norm(all));
    if (request.itype != 0) {
      const Matrix l = lower_factor(x->B.read(), request.uplo);
      EXPECT_LE(norm(difference(l * apply(MagmaConjTrans, l), request.b)), limit(n) * n);
    }
    const bool has_z = name.has(kIsuppz | kIfail);
    const int vectors = jobz == MagmaVec ? std::min(count, request.mmax) : 0;
    const Matrix z = (has_z ? x->Z : x->A).read();
    expect_eigenpairs(request, values, block(z, 0, 0, n, vectors));
    if (!has_z) return;
    EXPECT_TRUE(same(x->A.read(), only(request.a, {request.uplo})));
    EXPECT_TRUE(equal(block(z, 0, vectors, n, n - vectors), Matrix(n, n - vectors, 7)));
    const int written = name.has(kIsuppz) ? 2 * vectors : vectors;
    for (int k = 0; k <= written; ++k)
      EXPECT_EQ(x->integers[k], k == written ? -1 : name.has(kIfail) ? 0 : k % 2 == 0 ? 1 : n);
  }

  static Matrix lower_factor(const Matrix& stored, magma_uplo_t uplo) {
    return apply(uplo == MagmaLower ? MagmaNoTrans : MagmaConjTrans, expanded(stored, {uplo}));
  }

  static std::vector<magma_range_t> ranges_of(const EigenName& name) {
    if (!name.has(kRange)) return {MagmaRangeAll};
    return {MagmaRangeAll, MagmaRangeI, MagmaRangeV};
  }

  std::string full_name(const char* prefix, const char* stem) const {
    return prefix + (type.letter + std::string(type.is_complex ? "he" : "sy")) + stem;
  }

  const std::vector<EigenName> all_ = eigensolver_names(type);
};

TEST_P(EigenForms, EveryNameSolvesEveryKindOfProblem) {
  int turn = 0;
  for (const EigenName& name : all_) {
    for (const magma_range_t range : ranges_of(name)) {
      for (const magma_vec_t jobz : {MagmaVec, MagmaNoVec}) {
        EigenRequest request =
            draw(random_int(random, 1, 9), name.has(kPencil) ? 1 + ++turn % 3 : 0);
        request.jobz = jobz;
        expect_solves(name, request, range);
      }
    }
  }
}

TEST_P(EigenForms, RangesPassThroughBothStages) {
  const int n = on_cuda() ? 150 : 70;
  expect_solves(named("evdx"), draw(n, 0), MagmaRangeI);
  expect_solves(named("gvdx"), draw(n, 3), MagmaRangeV);
  expect_solves(named("gvdx", Interface::host), draw(n, 1), MagmaRangeV);
}

TEST_P(EigenForms, AQueueFormCountsValuesBeyondItsRoomForVectors) {
  for (const int mmax : {0, 1, 2}) {
    EigenRequest request = draw(9, 2);
    request.mmax = mmax;
    expect_solves(named("gvdx"), request, MagmaRangeV);
  }
}

TEST_P(EigenForms, AnIntervalHasItsUpperEndAndMayBeEmpty) {
  EigenRequest request{.range = MagmaRangeV, .a = by_rows({{4, 0, 0}, {0, 1, 0}, {0, 0, 2}})};
  for (const EigenName& name : {named("evdx"), named("evdx", Interface::host)}) {
    for (const auto& [low, high, count] : {std::tuple{1, 2, 1}, {2, 3, 0}, {4, 5, 0}, {0, 4, 3}}) {
      std::tie(request.vl, request.vu) = std::pair{low, high};
      const auto x = run(name, request);
      EXPECT_EQ(std::pair(x->info.integer(), x->mout.integer()), std::pair(0, count));
    }
  }
}

TEST_P(EigenForms, TheLastOfManyEqualEigenvaluesIsFoundAlone) {
  for (const int n : {3, 8, 33, 59}) {
    EigenRequest request{.range = MagmaRangeI, .a = Matrix(n, n, type.rounded(-1.0 / n))};
    for (int i = 0; i < n; ++i) request.a(i, i) = type.rounded(1 - 1.0 / n);
    request.il = request.iu = n;
    const auto x = run(named("evdx"), request);
    EXPECT_EQ(x->mout.integer(), 1);
    EXPECT_NEAR(x->w.read()(0, 0).real(), 1, limit(n));
    expect_eigenpairs(request, x->w.read(), block(x->A.read(), 0, 0, n, 1));
  }
}

TEST_P(EigenForms, SmallProblemsHaveTheirKnownEigenvalues) {
  const auto expect_values = [&](const char* name, const EigenRequest& request,
                                 const Matrix& wanted) {
    const Matrix found = block(run(named(name), request)->w.read(), 0, 0, wanted.rows, 1);
    EXPECT_LE(norm(difference(found, wanted)), limit(1) * norm(wanted)) << name;
  };
  const Matrix pair = by_rows({{-3, 2}, {2, 0}});
  expect_values("evdx", {.range = MagmaRangeI, .a = pair, .il = 1, .iu = 1}, column({-4}));
  expect_values("evdx", {.range = MagmaRangeI, .a = pair, .il = 2, .iu = 2}, column({1}));
  expect_values("evd", {.a = by_rows({{6, 1, 0}, {1, 6, 0}, {0, 0, 3}})}, column({3, 5, 7}));
  if (!type.is_complex) return;
  const Value i(0, 1);
  for (const int itype : {1, 2, 3}) {
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
      expect_values("gvd",
                    {itype, MagmaVec, MagmaRangeAll, uplo, by_rows({{2, 3.0 * i}, {-3.0 * i, 2}}),
                     by_rows({{2, i}, {-i, 2}})},
                    column({-1, itype == 1 ? 5.0 / 3 : 15}));
    }
  }
}

TEST_P(EigenForms, AModulusThatOverflowsIsReported) {
  if (!type.is_complex) return;
  const double part = type.is_single() ? 3e38 : 1.5e308;
  const Value entry = type.rounded({part, part});
  EXPECT_EQ(run(named("evd"), {.a = by_rows({{1, 0}, {entry, 1}})})->info.integer(), 1);
}

TEST_P(EigenForms, AFailureLeavesNoSpectrum) {
  for (const EigenName& name : all_) {
    SCOPED_TRACE(name.text);
    const auto info_for = [&](const Matrix& a, Value pivot) {
      EigenRequest request{.itype = 1, .a = a, .b = identity(3)};
      request.b(1, 1) = pivot;
      const auto x = run(name, request);
      EXPECT_TRUE(std::ranges::all_of(x->w.read().values, is_nan));
      EXPECT_EQ(x->mout.integer(), name.has(kRange) ? 0 : 3);
      const bool stops = x->info.integer() > 3 && name.kind != Interface::queue;
      EXPECT_TRUE(!stops || same(x->A.read(), only(a, {MagmaLower})));
      return x->info.integer();
    };
    EXPECT_EQ(info_for(by_rows({{kNan, 2, 0}, {2, 5, 0}, {0, 0, 1}}), 1), 1);
    if (!name.has(kPencil)) continue;
    EXPECT_EQ(info_for(identity(3), -1), 5);
    EXPECT_GT(info_for(identity(3), kInf), 0);
  }
}

TEST_P(EigenForms, AnEmptyProblemHasNoEigenvalues) {
  for (const EigenName& name : all_) {
    for (const magma_range_t range : ranges_of(name)) {
      EigenArguments x(type, {.itype = 1, .range = range, .il = 1}, name.kind, queue);
      const bool has_count = name.has(kRange);
      x.n = 0;
      if (has_count && name.kind != Interface::queue) *static_cast<magma_int_t*>(x.mout) = 5;
      name.call(x);
      EXPECT_EQ(std::pair(x.info.integer(), x.mout.integer()), std::pair(0, 0)) << name.text;
    }
  }
}

TEST_P(EigenForms, PositionsOfBadArgumentsDoNotCountNgpu) {
  const auto expect_refused = [&](const EigenRequest& request, int position,
                                  const char* parameter) {
    for (const char* stem : {"gvdx", "gvdx_2stage_m"}) {
      EXPECT_EQ(run(named(stem, Interface::host), request)->info.integer(), -position);
      EXPECT_TRUE(reported(full_name("magma_", stem), -position, parameter));
    }
  };
  const Matrix a = identity(3);
  expect_refused({.itype = 4, .a = a, .b = a}, 1, "itype");
  expect_refused({1, MagmaVec, magma_range_t{}, MagmaLower, a, a}, 3, "range");
  expect_refused({1, MagmaVec, MagmaRangeV, MagmaLower, a, a, 1, 1}, 11, "vu");
  expect_refused({1, MagmaVec, MagmaRangeV, MagmaLower, a, a, kNan, 1}, 11, "vu");
  expect_refused({1, MagmaVec, MagmaRangeI, MagmaLower, a, a, 0, 0, 0, 1}, 12, "il");
  expect_refused({1, MagmaVec, MagmaRangeI, MagmaLower, a, a, 0, 0, 4, 4}, 12, "il");
  expect_refused({1, MagmaVec, MagmaRangeI, MagmaLower, a, a, 0, 0, 2, 1}, 13, "iu");
  expect_refused({1, MagmaVec, MagmaRangeI, MagmaLower, a, a, 0, 0, 2, 4}, 13, "iu");
  run(named("evdx"), {0, MagmaVec, MagmaRangeV, MagmaLower, a, a, 0, 1, 0, 0, -1});
  EXPECT_TRUE(reported(full_name("gabbro_", "evdx"), -11, "mmax"));
}

TEST_P(EigenForms, SygstGivesTheStandardProblem) {
  for (const EigenName& name : sygst_names()) {
    for (const int itype : {1, 2, 3}) {
      const EigenRequest request = draw(random_int(random, 0, 20), itype);
      const Matrix l = lower_factor(request.b, request.uplo);
      const Matrix lh = apply(MagmaConjTrans, l);
      const auto x = run(name, request);
      const Matrix stored = x->A.read();
      const Matrix c = hermitian(stored, request.uplo);
      const Matrix& a = request.a;
      EXPECT_TRUE(same(stored, only(c, {request.uplo})));
      EXPECT_LE(norm(itype == 1 ? difference(l * c * lh, a) : difference(lh * a * l, c)),
                limit(a.rows) * norm(a));
    }
  }
}

GABBRO_ON_EVERY_TYPE(EigenForms);

using EigenHostMemory = EigenForms;

TEST_P(EigenHostMemory, ALackOfScratchLeavesBothMatricesWhole) {
  const EigenRequest request = draw(66, 1);
  int refusals = 0;
  bool failed = true;
  for (long allocation = 0; failed; ++allocation) {
    gabbro_queue_trim_workspace(queue);
    EigenArguments x(type, request, Interface::queue, queue);
    allocation_counts().until_failure = allocation;
    const magma_int_t status =
        gabbro_dsygvd(1, MagmaVec, x.uplo, x.n, x.A, x.ld, x.B, x.ld, x.w, x.info, queue);
    failed = std::exchange(allocation_counts().until_failure, -1) < 0;
    if (status == MAGMA_SUCCESS) continue;
    ++refusals;
    EXPECT_TRUE(reported("gabbro_dsygvd", status));
    EXPECT_TRUE(same(x.A.read(), only(request.a, {x.uplo})));
    EXPECT_TRUE(same(x.B.read(), only(request.b, {x.uplo})));
  }
  EXPECT_GT(refusals, 0);
}

GABBRO_ON_TYPES(EigenHostMemory, "d", {"cpu", "reference"});

}  // namespace
}  // namespace gabbro::test
