// The testers of LU, and of what is built on it.
#include <algorithm>
#include <numbers>

#include "framework/gabbro_functions.hpp"
#include "framework/text.hpp"
#include "testers/lapack_plan.hpp"
#include "testers/lapack_testers.hpp"

namespace gabbro::tester {
namespace {

// Returns whether the pivots are in range, and then applies them.
bool interchange(Evidence& e, const std::vector<int>& pivots, Index m, Vectors& x) {
  for (int i = 0; i < std::ssize(pivots); ++i) {
    if (pivots[i] <= i || pivots[i] > m) {
      e.faults.push_back(formatted("pivot %d is out of range: %d", i + 1, pivots[i]));
      return false;
    }
    for (Vector& column : x) std::swap(column[i], column[pivots[i] - 1]);
  }
  return true;
}

// Measures |P A - L U| / (n |A|).
void judge_factors(Evidence& e, OperandId a, std::optional<OperandId> pivots) {
  const WideMatrix factors = e.computed(a);
  const Index m = factors.rows;
  const Index n = factors.cols;
  const Index k = std::min(m, n);
  const std::vector<ComplexDouble> diagonal = e.computed_diagonal(a);
  const auto zero = std::ranges::find(diagonal, ComplexDouble(0));
  if (zero != diagonal.end()) e.expected_info = static_cast<int>(zero - diagonal.begin()) + 1;

  const Vectors probes = e.probes(n);
  Magnitude of_a;
  Magnitude of_l;
  Vectors expected = times(e.given(a), probes, &of_a);
  if (pivots && !interchange(e, e.integers(*pivots), m, expected)) return;
  const Vectors product =
      times(factors.leading(m, k).triangle(Region::lower, Diagonal::ones),
            times(factors.leading(k, n).triangle(Region::upper), probes), &of_l);
  e.errors.emplace_back("residual", relative(frobenius_norm(expected - product),
                                             static_cast<double>(n) * of_a.frobenius));
  // A complex pivot has the largest |re| + |im|.
  const double bound = (factors.complex ? std::numbers::sqrt2 : 1) * (1 + 8 * kUnitRoundoff<float>);
  if (pivots && of_l.largest > bound) {
    e.faults.push_back(formatted("a pivot was not the largest: L has %.3g", of_l.largest));
  }
}

Functions getrf_functions(Form form) {
  if (form == Form::batched)
    return GABBRO_FUNCTIONS(magma_sgetrf_batched, magma_dgetrf_batched, magma_cgetrf_batched,
                            magma_zgetrf_batched);
  return form == Form::queue
             ? GABBRO_FUNCTIONS(gabbro_sgetrf, gabbro_dgetrf, gabbro_cgetrf, gabbro_zgetrf)
             : GABBRO_FUNCTIONS(magma_sgetrf_gpu, magma_dgetrf_gpu, magma_cgetrf_gpu,
                                magma_zgetrf_gpu);
}

// A square system, and each library's steps on it.
struct System {
  Problem& p;
  Plan& plan;
  Index n;
  OperandId a = plan.add_matrix(n, n, Need::full_rank);
  OperandId pivots = plan.add_integers("ipiv", n);
  Parameter info = plan.add_info();

  Step factor(Phase phase, Functions own = {}) const {
    return {p.named("getrf"), {n, n, a, pivots, info}, phase, std::move(own)};
  }
  // cuBLAS keeps the pivots of a batch in one array.
  Step batched_factor(Phase phase) const {
    return {p.named("getrf"), {n, a, Parameter::whole(pivots), info}, phase};
  }

  void give_rivals_a_solve(Phase factoring, char op, Index nrhs, OperandId b) const {
    plan.both_rivals({factor(factoring), {p.named("getrs"), {op, n, nrhs, a, pivots, b, info}}});
    if (!plan.is_batched()) return;
    plan->vendor = {batched_factor(factoring),
                    {p.named("getrs"), {op, n, nrhs, a, Parameter::whole(pivots), b, kStatus}}};
  }
};

void getrf(Problem& p, Form form) {
  Plan plan(p, form);
  const Index m = p.m();
  const Index n = p.n();
  const OperandId a = plan.add_matrix(m, n, Need::nothing);
  const OperandId pivots = plan.add_integers("ipiv", std::min(m, n));
  const Parameter info = plan.add_info();
  p.call({m, n, a, pivots, info});
  plan.count(elimination_work(m, n));
  plan.both_rivals({{p.named("getrf"), p.parameters}});
  if (plan.is_batched()) {
    plan->vendor.front().parameters = {n, a, Parameter::whole(pivots), info};
    if (m != n) plan->vendor.clear();
  }
  plan->judge = [=](Evidence& e) { judge_factors(e, a, pivots); };
}

void getrf_nopiv(Problem& p, Form form) {
  Plan plan(p, form);
  const Index m = p.m();
  const Index n = p.n();
  const OperandId a = plan.add_matrix(m, n, Need::dominance);
  const Parameter info = plan.add_info();
  p.call({m, n, a, info});
  plan.count(elimination_work(m, n));
  const Parameter no_pivots = Argument::pointer(nullptr);
  if (!plan.is_batched()) {
    plan->vendor = {{p.named("getrf"), {m, n, a, no_pivots, info}}};
  } else if (m == n) {
    plan->vendor = {{p.named("getrf"), {n, a, no_pivots, info}}};
  }
  plan->judge = [=](Evidence& e) { judge_factors(e, a, std::nullopt); };
}

void gesv(Problem& p, Form form) {
  Plan plan(p, form);
  const System s{p, plan, p.n()};
  const Index nrhs = plan.right_hand_sides();
  const OperandId b = plan.add_result({.name = "B", .rows = s.n, .cols = nrhs});
  p.call({s.n, nrhs, s.a, s.pivots, b, s.info});
  plan.count(elimination_work(s.n, s.n) + product_of(s.n, s.n, nrhs));
  s.give_rivals_a_solve(Phase::timed, 'N', nrhs, b);
  plan->host = {{p.named("gesv"), p.parameters}};
  plan->judge = [a = s.a, b](Evidence& e) { judge_solution(e, a, 'N', b, b); };
}

void getrs(Problem& p, Form form) {
  Plan plan(p, form);
  const char op = p.op();
  const System s{p, plan, p.n()};
  const Index nrhs = plan.right_hand_sides();
  const OperandId b = plan.add_result({.name = "B", .rows = s.n, .cols = nrhs});
  plan->own = {s.factor(Phase::before, getrf_functions(form))};
  p.call(plan.with_info({op, s.n, nrhs, s.a, s.pivots, b}, s.info));
  plan.count(product_of(s.n, s.n, nrhs));
  s.give_rivals_a_solve(Phase::before, op, nrhs, b);
  plan->judge = [a = s.a, op, b](Evidence& e) { judge_solution(e, a, op, b, b); };
}

// The rivals solve in double precision throughout.
void refined_gesv(Problem& p) {
  Plan plan(p, Form::gpu);
  const char op = p.op();
  const System s{p, plan, p.n()};
  const Index nrhs = plan.right_hand_sides();
  const OperandId permutation = plan.add_workspace("dipiv", s.n, 1, Element::s, false);
  const OperandId b = p.add({.name = "B", .rows = s.n, .cols = nrhs, .kind = MatrixKind::rands});
  const OperandId x = plan.add_result({.name = "X", .rows = s.n, .cols = nrhs, .is_read = false});
  plan->judge = [a = s.a, op, b, x](Evidence& e) { judge_solution(e, a, op, b, x); };
  const std::vector<Parameter> last = refinement_arguments(p, plan, s.n, nrhs);
  p.call({op, s.n, nrhs, s.a, s.pivots, permutation, b, x, last[0], last[1], last[2], s.info});
  plan.count(elimination_work(s.n, s.n) + product_of(s.n, s.n, nrhs));
  s.give_rivals_a_solve(Phase::timed, op, nrhs, x);
  plan->vendor.push_back(Step::copy(b, x));
  plan->host.push_back(Step::copy(b, x));
}

void getri(Problem& p, Form form) {
  Plan plan(p, form);
  const System s{p, plan, p.n()};
  const Index n = s.n;
  const auto block_size = std::array{magma_get_sgetri_nb, magma_get_dgetri_nb, magma_get_cgetri_nb,
                                     magma_get_zgetri_nb}[static_cast<std::size_t>(p.type())];
  const Index length = std::max<Index>(n, 1) * block_size(static_cast<int>(n));
  const OperandId work = plan.add_workspace("dwork", length, 1, p.type(), false);
  OperandId inverse = s.a;
  plan->own = {s.factor(Phase::before, getrf_functions(form))};
  plan->host = {s.factor(Phase::before)};
  if (plan.is_batched()) {
    inverse = plan.add_result({.name = "invA", .rows = n, .cols = n, .is_read = false});
    p.call({n, s.a, s.pivots, inverse, s.info});
    plan->vendor = {s.batched_factor(Phase::before),
                    {p.named("getri"), {n, s.a, Parameter::whole(s.pivots), inverse, s.info}}};
    plan->host.push_back(Step::copy(s.a, inverse));
  } else {
    p.call({n, s.a, s.pivots, work, length, s.info});
  }
  plan->host.push_back({p.named("getri"), {n, inverse, s.pivots, work, length, s.info}});
  plan.count(2 * elimination_work(n, n));
  plan->judge = [=, a = s.a](Evidence& e) {
    judge_inverse(e, n, multiplier_of(e.given(a)), multiplier_of(e.computed(inverse)));
  };
}

}  // namespace

std::vector<TesterFamily> lu_families() {
  constexpr Batching kBatch = Batching::pointers;
  return {
      {"getrf",
       {{GABBRO_FUNCTIONS(magma_sgetrf, magma_dgetrf, magma_cgetrf, magma_zgetrf),
         with(getrf, Form::host)},
        {GABBRO_FUNCTIONS(magma_sgetrf_nopiv, magma_dgetrf_nopiv, magma_cgetrf_nopiv,
                          magma_zgetrf_nopiv),
         with(getrf_nopiv, Form::host), 2}}},
      {"getrf_gpu",
       {{getrf_functions(Form::gpu), with(getrf, Form::gpu)},
        {GABBRO_FUNCTIONS(magma_sgetrf_nopiv_gpu, magma_dgetrf_nopiv_gpu, magma_cgetrf_nopiv_gpu,
                          magma_zgetrf_nopiv_gpu),
         with(getrf_nopiv, Form::gpu), 2},
        {GABBRO_FUNCTIONS(magma_sgetrf_native, magma_dgetrf_native, magma_cgetrf_native,
                          magma_zgetrf_native),
         with(getrf, Form::gpu), 3},
        {getrf_functions(Form::queue), with(getrf, Form::queue), kQueueVersion}}},
      {"gesv",
       {{GABBRO_FUNCTIONS(magma_sgesv, magma_dgesv, magma_cgesv, magma_zgesv),
         with(gesv, Form::host)}}},
      {"gesv_gpu",
       {{GABBRO_FUNCTIONS(magma_sgesv_gpu, magma_dgesv_gpu, magma_cgesv_gpu, magma_zgesv_gpu),
         with(gesv, Form::gpu)},
        {GABBRO_FUNCTIONS(magma_sgetrs_gpu, magma_dgetrs_gpu, magma_cgetrs_gpu, magma_zgetrs_gpu),
         with(getrs, Form::gpu), 2},
        {GABBRO_FUNCTIONS(gabbro_sgetrs, gabbro_dgetrs, gabbro_cgetrs, gabbro_zgetrs),
         with(getrs, Form::queue), kQueueVersion}}},
      {"getri_gpu",
       {{GABBRO_FUNCTIONS(magma_sgetri_gpu, magma_dgetri_gpu, magma_cgetri_gpu, magma_zgetri_gpu),
         with(getri, Form::gpu)}}},
      {.stem = "refined_gesv",
       .routines = {{GABBRO_FUNCTIONS(nullptr, magma_dsgesv_gpu, nullptr, magma_zcgesv_gpu),
                     refined_gesv}},
       .names = {nullptr, "dsgesv_gpu", nullptr, "zcgesv_gpu"}},
      {"getrf_batched",
       {{getrf_functions(Form::batched), with(getrf, Form::batched), 1, kBatch},
        {GABBRO_FUNCTIONS(magma_sgetrf_nopiv_batched, magma_dgetrf_nopiv_batched,
                          magma_cgetrf_nopiv_batched, magma_zgetrf_nopiv_batched),
         with(getrf_nopiv, Form::batched), 2, kBatch}}},
      {"gesv_batched",
       {{GABBRO_FUNCTIONS(magma_sgesv_batched, magma_dgesv_batched, magma_cgesv_batched,
                          magma_zgesv_batched),
         with(gesv, Form::batched), 1, kBatch},
        {GABBRO_FUNCTIONS(magma_sgetrs_batched, magma_dgetrs_batched, magma_cgetrs_batched,
                          magma_zgetrs_batched),
         with(getrs, Form::batched), 2, kBatch}}},
      {"getri_batched",
       {{GABBRO_FUNCTIONS(magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched,
                          magma_cgetri_outofplace_batched, magma_zgetri_outofplace_batched),
         with(getri, Form::batched), 1, kBatch}}},
  };
}

}  // namespace gabbro::tester
