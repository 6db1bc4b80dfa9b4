// LU, and what is built on it.
#include <algorithm>
#include <atomic>
#include <cmath>
#include <numbers>
#include <numeric>

#include "framework/support/text.hpp"
#include "routines/plan.hpp"

namespace gabbro::tester {
namespace {

bool are_in_range(Evidence& e, const std::vector<int>& pivots, Index m) {
  for (int i = 0; i < std::ssize(pivots); ++i) {
    if (pivots[i] > i && pivots[i] <= m) continue;
    e.faults.push_back(formatted("pivot {} is out of range: {}", i + 1, pivots[i]));
    return false;
  }
  return true;
}

// No entry of a column was larger than its pivot, by |re| + |im|. `l` has a zero diagonal.
void judge_pivoting(Evidence& e, const WideMatrix& l, const std::vector<ComplexDouble>& diagonal) {
  const auto size_of_pivot = [](ComplexDouble z) { return std::abs(z.re) + std::abs(z.im); };
  // A baseline may compare moduli, and on hard data a pivot may be subnormal.
  const bool is_exact = e.is_strict();
  const double bound = is_exact
                           ? 1 + 8 * e.problem().roundoff()
                           : (l.complex ? std::numbers::sqrt2 : 1) * (1 + 8 * kUnitRoundoff<float>);
  std::atomic<double> excess = 0;
  scan(l.with_op('T'), [&](Index j, Index, Piece column) {
    const double size = size_of_pivot(diagonal[j]);
    const ComplexDouble direction = size > 0 ? diagonal[j] / ComplexDouble(size) : 1;
    for (const ComplexDouble z : column) {
      const double ratio = is_exact ? size_of_pivot(z * direction) : std::sqrt(squared_modulus(z));
      if (ratio > bound) excess = ratio;
    }
  });
  if (excess > 0)
    e.faults.push_back(formatted("a pivot was not the largest: L has {:.3g}", excess.load()));
}

// P A = L U
void judge_lu(Evidence& e, OperandId a, std::optional<OperandId> ipiv) {
  const WideMatrix factors = e.computed(a);
  const Index m = factors.rows;
  const Index n = factors.cols;
  const Index k = std::min(m, n);
  const std::vector<int> pivots = ipiv ? e.integers(*ipiv) : std::vector<int>();
  if (!are_in_range(e, pivots, m)) return;
  const double strict_growth = std::sqrt(k) * pivot_growth(k);
  judge_factors(e, a, static_cast<double>(n), strict_growth, [&](Vectors ax, const Vectors& x) {
    for (Vector& column : ax) {
      for (std::size_t i = 0; i < pivots.size(); ++i) std::swap(column[i], column[pivots[i] - 1]);
    }
    return ax - times(factors.leading(m, k).triangle(Region::lower, Diagonal::ones),
                      times(factors.leading(k, n).triangle(Region::upper), x));
  });
  if (!ipiv) return;
  judge_pivoting(e, factors.leading(m, k).triangle(Region::lower, Diagonal::zeros),
                 e.computed_diagonal(a));
}

void getrf(Problem& p) {
  const bool pivots = p.form().stem == "getrf";
  const Index m = p.m();
  const Index n = p.n();
  const OperandId a = add_matrix(p, m, n, pivots ? Need::nothing : Need::dominance);
  std::optional<OperandId> ipiv;
  if (pivots) ipiv = p.add_array("ipiv", std::min(m, n), Element::integer, Use::result);
  const OperandId info = p.add_info();
  p.count_multiply_adds(elimination_work(m, n));

  // What the forms for variable sizes do not use, and no floor under the pivots.
  for (const char* name : {"dminmn", "pivinfo", "tol"}) p.set(name, Argument(nullptr));
  for (const char* name : {"minmn", "mxn", "nb", "recnb"}) p.set(name, Argument(0));
  p.set("eps", Scalar(real_of(p.type()), 0));

  // cuBLAS keeps the pivots of a batch in one array.
  const Parameter rows = ipiv ? Parameter::whole(*ipiv) : Parameter(Argument(nullptr));
  add_baselines(p, "getrf", {m, n, a, rows});
  if (p.form().is_batched()) p.vendor[0].parameters = {n, a, rows, info};
  if (p.form().is_batched() && m != n) p.vendor.clear();
  if (!pivots) p.host.clear();
  p.judge = [=](Evidence& e) {
    const std::vector<ComplexDouble> diagonal = e.computed_diagonal(a);
    const auto zero = std::ranges::find(diagonal, ComplexDouble(0));
    if (zero != diagonal.end()) e.expected_info = static_cast<int>(zero - diagonal.begin()) + 1;
    judge_lu(e, a, ipiv);
  };
}

// A square system, and the baselines' steps on it. They always pivot.
struct System {
  Problem& p;
  Index n = p.n();
  bool has_pivots = !p.form().stem.ends_with("_nopiv");
  OperandId a = add_matrix(p, n, n, has_pivots ? Need::full_rank : Need::dominance);
  OperandId ipiv =
      p.add_array("ipiv", n, Element::integer, has_pivots ? Use::result : Use::scratch);
  OperandId info = p.add_info();

  void factor_beforehand() const {
    prepare_with(p, has_pivots ? "getrf" : "getrf_nopiv", {{"m", n}});
  }

  void let_baselines_factor(Phase phase) const {
    add_baselines(p, "getrf", {n, n, a, ipiv}, phase);
    if (p.form().is_batched()) p.vendor.back().parameters = {n, a, Parameter::whole(ipiv), info};
  }

  void let_baselines_solve(Phase factoring, char op, Index nrhs, OperandId b) const {
    let_baselines_factor(factoring);
    add_baselines(p, "getrs", {op, n, nrhs, a, Parameter::whole(ipiv), b});
    if (p.form().is_batched()) p.vendor.back().parameters.back() = kStatus;
  }
};

void gesv(Problem& p) {
  const System s{p};
  const Index nrhs = p.right_hand_sides();
  const OperandId b = add_result(p, "B", s.n, nrhs);
  p.count_multiply_adds(elimination_work(s.n, s.n) + product_of(s.n, s.n, nrhs));
  s.let_baselines_solve(Phase::timed, 'N', nrhs, b);
  p.host = {p.lapacke("gesv", {s.n, nrhs, s.a, s.ipiv, b})};
  p.judge = [a = s.a, ipiv = s.has_pivots ? std::optional(s.ipiv) : std::nullopt, b](Evidence& e) {
    judge_solution(e, e.given(a), b, b);
    if (e.is_strict()) e.judge_as_factors([&] { judge_lu(e, a, ipiv); });
  };
}

void getrs(Problem& p) {
  const char op = p.op();
  const System s{p};
  const Index nrhs = p.right_hand_sides();
  const OperandId b = add_result(p, "B", s.n, nrhs);
  s.factor_beforehand();
  p.count_multiply_adds(product_of(s.n, s.n, nrhs));
  s.let_baselines_solve(Phase::before, op, nrhs, b);
  p.judge = [a = s.a, op, b](Evidence& e) { judge_solution(e, e.given(a).with_op(op), b, b); };
}

// The baselines solve in double precision throughout.
void mixed_gesv(Problem& p) {
  const char op = p.op();
  const System s{p};
  const Index nrhs = p.right_hand_sides();
  const auto judge_of_factors = [a = s.a, ipiv = s.ipiv](Evidence& e) { judge_lu(e, a, ipiv); };
  const OperandId x = describe_refinement(p, s.a, op, nrhs, judge_of_factors);
  p.count_multiply_adds(elimination_work(s.n, s.n) + product_of(s.n, s.n, nrhs));
  s.let_baselines_solve(Phase::timed, op, nrhs, x);
  if (!p.form().has("ipiv")) return;
  const OperandId permutation = p.add_array("dipiv", s.n, Element::integer, Use::result);
  p.judge = [judge = p.judge, permutation, nrhs, ipiv = s.ipiv](Evidence& e) {
    judge(e);
    if (!e.is_gabbros() || nrhs == 0) return;
    const std::vector<int> pivots = e.integers(ipiv);
    if (!are_in_range(e, pivots, std::ssize(pivots))) return;
    std::vector<int> rows(pivots.size());
    std::iota(rows.begin(), rows.end(), 0);
    for (std::size_t i = 0; i < rows.size(); ++i) std::swap(rows[i], rows[pivots[i] - 1]);
    if (e.integers(permutation) != rows) e.faults.emplace_back("dipiv does not follow the pivots");
  };
}

void getri(Problem& p) {
  const System s{p};
  const Index n = s.n;
  const Index length = n * block_size(p.type(), "getri", n, n);
  const Parameters work = add_work(p, length, length);
  s.factor_beforehand();
  s.let_baselines_factor(Phase::before);
  OperandId inverse = s.a;
  if (p.form().has("dinvA_array")) {
    inverse = add_result(p, "invA", n, n, false);
    p.vendor.push_back({p.named("getri"), {n, s.a, Parameter::whole(s.ipiv), inverse, s.info}});
    p.host.push_back(Step::copy(s.a, inverse));
  } else {
    p[s.a].use = Use::result;
    p.vendor.clear();
  }
  p.host.push_back(p.lapacke("getri", {n, inverse, s.ipiv, work[0], work[1]}));
  p.count_multiply_adds(2 * elimination_work(n, n));
  p.judge = [=, a = s.a](Evidence& e) {
    judge_inverse(e, n, multiplier_of(e.given(a)), multiplier_of(e.computed(inverse)));
  };
}

}  // namespace

void add_lu(Registry& r) {
  r.add({"getrf", Group::lapack, getrf},
        {{GABBRO_SDCZ(magma_, getrf), "m n A lda ipiv info"},
         {GABBRO_SDCZ(magma_, getrf_gpu), "m n dA ldda ipiv info"},
         {GABBRO_SDCZ(magma_, getrf_native), "m n dA ldda ipiv info", 3, "?getrf_gpu"},
         {GABBRO_SDCZ(gabbro_, getrf), "m n dA ldda dipiv dinfo queue", kQueueVersion},
         {GABBRO_SDCZ(magma_, getrf_batched),
          "m n dA_array ldda ipiv_array info_array batchCount queue"},
         {GABBRO_SDCZ(magma_, getrf_vbatched),
          "m n dA_array ldda ipiv_array info_array batchCount queue"},
         {GABBRO_SDCZ(magma_, getrf_vbatched_max_nocheck),
          "m n dminmn max_m max_n max_minmn max_mxn nb recnb dA_array ldda ipiv_array pivinfo "
          "info_array batchCount queue",
          2, "?getrf_vbatched"}});
  r.add({"getrf_nopiv", Group::lapack, getrf},
        {{GABBRO_SDCZ(magma_, getrf_nopiv), "m n A lda info", 2, "?getrf"},
         {GABBRO_SDCZ(magma_, getrf_nopiv_gpu), "m n dA ldda info", 2, "?getrf_gpu"},
         {GABBRO_SDCZ(gabbro_, getrf_nopiv), "m n dA ldda dinfo queue", kQueueVersion + 1,
          "?getrf_gpu"},
         {GABBRO_SDCZ(magma_, getrf_nopiv_batched), "m n dA_array ldda info_array batchCount queue",
          2, "?getrf_batched"},
         {GABBRO_SDCZ(magma_, getrf_nopiv_vbatched),
          "m n dA_array ldda info_array batchCount queue", 3, "?getrf_vbatched"},
         {GABBRO_SDCZ(magma_, getrf_nopiv_expert_vbatched),
          "m n dA_array ldda dtol_array eps info_array batchCount queue", 4, "?getrf_vbatched"}});
  r.add(
      {"gesv", Group::lapack, gesv},
      {{GABBRO_SDCZ(magma_, gesv), "n nrhs A lda ipiv B ldb info"},
       {GABBRO_SDCZ(magma_, gesv_gpu), "n nrhs dA ldda ipiv dB lddb info"},
       {GABBRO_SDCZ(gabbro_, gesv), "n nrhs dA ldda dipiv dB lddb dinfo queue", kQueueVersion + 1},
       {GABBRO_SDCZ(magma_, gesv_batched),
        "n nrhs dA_array ldda dipiv_array dB_array lddb dinfo_array batchCount queue"}});
  r.add({"getrs", Group::lapack, getrs},
        {{GABBRO_SDCZ(magma_, getrs_gpu), "trans n nrhs dA ldda ipiv dB lddb info", 2, "?gesv_gpu"},
         {GABBRO_SDCZ(gabbro_, getrs), "trans n nrhs dA ldda dipiv dB lddb queue", kQueueVersion,
          "?gesv_gpu"},
         {GABBRO_SDCZ(magma_, getrs_batched),
          "trans n nrhs dA_array ldda dipiv_array dB_array lddb batchCount queue", 2,
          "?gesv_batched"}});
  r.add({"getrs_nopiv", Group::lapack, getrs},
        {{GABBRO_SDCZ(gabbro_, getrs_nopiv), "trans n nrhs dA ldda dB lddb queue",
          kQueueVersion + 2, "?gesv_gpu"}});
  r.add({"gesv_nopiv", Group::lapack, gesv},
        {{GABBRO_SDCZ(gabbro_, gesv_nopiv), "n nrhs dA ldda dB lddb dinfo queue", kQueueVersion + 3,
          "?gesv_gpu"}});
  r.add({"getri", Group::lapack, getri},
        {{GABBRO_SDCZ(magma_, getri_gpu), "n dA ldda ipiv dwork lwork info"},
         {GABBRO_SDCZ(gabbro_, getri), "n dA ldda dipiv dinfo queue", kQueueVersion},
         {GABBRO_SDCZ(magma_, getri_outofplace_batched),
          "n dA_array ldda dipiv_array dinvA_array lddia info_array batchCount queue", 1,
          "?getri_batched"}});
  r.add({"mixed_gesv", Group::lapack, mixed_gesv},
        {{GABBRO_SYMBOLS(nullptr, magma_dsgesv_gpu, nullptr, magma_zcgesv_gpu),
          "trans n nrhs dA ldda ipiv dipiv dB lddb dX lddx dworkd dworks iter info"},
         {GABBRO_SYMBOLS(nullptr, gabbro_dsgesv, nullptr, gabbro_zcgesv),
          "trans n nrhs dA ldda dipiv dB lddb dX lddx dworkd dworks itermax fallback diter dinfo "
          "queue",
          kQueueVersion}});
}

}  // namespace gabbro::tester
