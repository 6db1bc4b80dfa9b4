// The testers of Cholesky, and of what is built on it.
#include <cmath>

#include "framework/gabbro_functions.hpp"
#include "testers/lapack_plan.hpp"
#include "testers/lapack_testers.hpp"

namespace gabbro::tester {
namespace {

// Measures |A - L L'| / (sqrt(n) |A|). Over n itself, the diagonal of a large dominant matrix
// would pass for its factor.
void judge_factor(Evidence& e, OperandId a, char uplo) {
  const WideMatrix factor = e.computed(a).triangle(region_of(uplo));
  const WideMatrix left = factor.with_op(uplo == 'L' ? 'N' : 'C');
  const WideMatrix right = factor.with_op(uplo == 'L' ? 'C' : 'N');
  const Vectors probes = e.probes(factor.rows);
  Magnitude of_a;
  // A is its own adjoint, which is the faster to walk through.
  const Vectors expected = times(e.given(a).with_op('C'), probes, &of_a);
  const double error = frobenius_norm(expected - times(left, times(right, probes)));
  e.errors.emplace_back(
      "residual", relative(error, std::sqrt(static_cast<double>(factor.rows)) * of_a.frobenius));
  for (const ComplexDouble z : e.computed_diagonal(a)) {
    if (z.re > 0 && z.im == 0) continue;
    e.faults.emplace_back("the diagonal of the factor is not real and positive");
    break;
  }
}

Multiplier hermitian_multiplier(const WideMatrix& matrix, Region stored) {
  return [=](const Vectors& x, double& norm) {
    Magnitude triangle;
    Magnitude mirrored;
    Vectors y = times(matrix.triangle(stored), x, &triangle) +
                times(matrix.triangle(stored, Diagonal::zeros).with_op('C'), x, &mirrored);
    norm = std::hypot(triangle.frobenius, mirrored.frobenius);
    return y;
  };
}

Functions potrf_functions(Form form) {
  if (form == Form::batched)
    return GABBRO_FUNCTIONS(magma_spotrf_batched, magma_dpotrf_batched, magma_cpotrf_batched,
                            magma_zpotrf_batched);
  return form == Form::queue
             ? GABBRO_FUNCTIONS(gabbro_spotrf, gabbro_dpotrf, gabbro_cpotrf, gabbro_zpotrf)
             : GABBRO_FUNCTIONS(magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu,
                                magma_zpotrf_gpu);
}

// A positive definite system, and each library's steps on it.
struct System {
  Problem& p;
  Plan& plan;
  char uplo = p.triangle();
  Index n = p.n();
  OperandId a = plan.add_matrix(n, n, Need::definiteness, uplo);
  Parameter info = plan.add_info();

  double factor_work() const { return elimination_work(n, n) / 2; }

  Step factor(Phase phase, Functions own = {}) const {
    return {p.named("potrf"), {uplo, n, a, info}, phase, std::move(own)};
  }

  void give_rivals_a_solve(Phase factoring, Index nrhs, OperandId b) const {
    plan.both_rivals({factor(factoring), {p.named("potrs"), {uplo, n, nrhs, a, b, info}}});
    if (plan.is_batched() && nrhs != 1) plan->vendor.clear();  // cuSOLVER takes no other
  }
};

void potrf(Problem& p, Form form) {
  Plan plan(p, form);
  const System s{p, plan};
  p.call(s.factor(Phase::timed).parameters);
  plan.count(s.factor_work());
  plan.both_rivals({s.factor(Phase::timed)});
  plan->judge = [a = s.a, uplo = s.uplo](Evidence& e) { judge_factor(e, a, uplo); };
}

void posv(Problem& p, Form form) {
  Plan plan(p, form);
  const System s{p, plan};
  const Index nrhs = plan.right_hand_sides();
  const OperandId b = plan.add_result({.name = "B", .rows = s.n, .cols = nrhs});
  p.call({s.uplo, s.n, nrhs, s.a, b, s.info});
  plan.count(s.factor_work() + product_of(s.n, s.n, nrhs));
  s.give_rivals_a_solve(Phase::timed, nrhs, b);
  plan->judge = [a = s.a, b](Evidence& e) { judge_solution(e, a, 'C', b, b); };
}

void potrs(Problem& p, Form form) {
  Plan plan(p, form);
  const System s{p, plan};
  const Index nrhs = plan.right_hand_sides();
  const OperandId b = plan.add_result({.name = "B", .rows = s.n, .cols = nrhs});
  plan->own = {s.factor(Phase::before, potrf_functions(form))};
  p.call(plan.with_info({s.uplo, s.n, nrhs, s.a, b}, s.info));
  plan.count(product_of(s.n, s.n, nrhs));
  s.give_rivals_a_solve(Phase::before, nrhs, b);
  plan->judge = [a = s.a, b](Evidence& e) { judge_solution(e, a, 'C', b, b); };
}

// The rivals solve in double precision throughout.
void refined_posv(Problem& p) {
  Plan plan(p, Form::gpu);
  const System s{p, plan};
  const Index nrhs = plan.right_hand_sides();
  const OperandId b = p.add({.name = "B", .rows = s.n, .cols = nrhs, .kind = MatrixKind::rands});
  const OperandId x = plan.add_result({.name = "X", .rows = s.n, .cols = nrhs, .is_read = false});
  plan->judge = [a = s.a, b, x](Evidence& e) { judge_solution(e, a, 'C', b, x); };
  const std::vector<Parameter> last = refinement_arguments(p, plan, s.n, nrhs);
  p.call({s.uplo, s.n, nrhs, s.a, b, x, last[0], last[1], last[2], s.info});
  plan.count(s.factor_work() + product_of(s.n, s.n, nrhs));
  s.give_rivals_a_solve(Phase::timed, nrhs, x);
  plan->vendor.push_back(Step::copy(b, x));
  plan->host.push_back(Step::copy(b, x));
}

void potri(Problem& p) {
  Plan plan(p, Form::gpu);
  const System s{p, plan};
  plan->own = {s.factor(Phase::before, potrf_functions(Form::gpu))};
  p.call({s.uplo, s.n, s.a, s.info});
  plan.count(2 * s.factor_work());
  plan.both_rivals({s.factor(Phase::before), {p.named("potri"), p.parameters}});
  plan->judge = [a = s.a, n = s.n, region = region_of(s.uplo)](Evidence& e) {
    judge_inverse(e, n, multiplier_of(e.given(a)), hermitian_multiplier(e.computed(a), region));
  };
}

void trtri(Problem& p) {
  Plan plan(p, Form::gpu);
  const char uplo = p.triangle();
  const char diag = p.diag();
  const Index n = p.n();
  const OperandId a = plan.add_matrix(n, n, Need::dominance, uplo);
  p.call({uplo, diag, n, a, plan.add_info()});
  plan.count(elimination_work(n, n) / 2);
  plan.both_rivals({{p.named("trtri"), p.parameters}});
  plan->judge = [=](Evidence& e) {
    const Diagonal diagonal = diag == 'U' ? Diagonal::ones : Diagonal::stored;
    judge_inverse(e, n, multiplier_of(e.given(a).triangle(region_of(uplo), diagonal)),
                  multiplier_of(e.computed(a).triangle(region_of(uplo), diagonal)));
  };
}

}  // namespace

std::vector<TesterFamily> cholesky_families() {
  constexpr Batching kBatch = Batching::pointers;
  return {
      {"potrf",
       {{GABBRO_FUNCTIONS(magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf),
         with(potrf, Form::host)}}},
      {"potrf_gpu",
       {{potrf_functions(Form::gpu), with(potrf, Form::gpu)},
        {GABBRO_FUNCTIONS(magma_spotrf_native, magma_dpotrf_native, magma_cpotrf_native,
                          magma_zpotrf_native),
         with(potrf, Form::gpu), 2},
        {potrf_functions(Form::queue), with(potrf, Form::queue), kQueueVersion}}},
      {"posv",
       {{GABBRO_FUNCTIONS(magma_sposv, magma_dposv, magma_cposv, magma_zposv),
         with(posv, Form::host)}}},
      {"posv_gpu",
       {{GABBRO_FUNCTIONS(magma_sposv_gpu, magma_dposv_gpu, magma_cposv_gpu, magma_zposv_gpu),
         with(posv, Form::gpu)},
        {GABBRO_FUNCTIONS(magma_spotrs_gpu, magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu),
         with(potrs, Form::gpu), 2},
        {GABBRO_FUNCTIONS(gabbro_spotrs, gabbro_dpotrs, gabbro_cpotrs, gabbro_zpotrs),
         with(potrs, Form::queue), kQueueVersion}}},
      {"potri_gpu",
       {{GABBRO_FUNCTIONS(magma_spotri_gpu, magma_dpotri_gpu, magma_cpotri_gpu, magma_zpotri_gpu),
         potri}}},
      {"trtri_gpu",
       {{GABBRO_FUNCTIONS(magma_strtri_gpu, magma_dtrtri_gpu, magma_ctrtri_gpu, magma_ztrtri_gpu),
         trtri}}},
      {.stem = "refined_posv",
       .routines = {{GABBRO_FUNCTIONS(nullptr, magma_dsposv_gpu, nullptr, magma_zcposv_gpu),
                     refined_posv}},
       .names = {nullptr, "dsposv_gpu", nullptr, "zcposv_gpu"}},
      {"potrf_batched", {{potrf_functions(Form::batched), with(potrf, Form::batched), 1, kBatch}}},
      {"posv_batched",
       {{GABBRO_FUNCTIONS(magma_sposv_batched, magma_dposv_batched, magma_cposv_batched,
                          magma_zposv_batched),
         with(posv, Form::batched), 1, kBatch},
        {GABBRO_FUNCTIONS(magma_spotrs_batched, magma_dpotrs_batched, magma_cpotrs_batched,
                          magma_zpotrs_batched),
         with(potrs, Form::batched), 2, kBatch}}},
  };
}

}  // namespace gabbro::tester
