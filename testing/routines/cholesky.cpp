// Cholesky, what is built on it, and the routines on one triangle.
#include <algorithm>
#include <cmath>

#include "routines/plan.hpp"

namespace gabbro::tester {
namespace {

// A = L L'. The growth is sqrt(n): over n itself, the diagonal of a large dominant matrix would
// pass for its factor.
void judge_cholesky(Evidence& e, OperandId a) {
  const Region region = e.problem()[a].region;
  const WideMatrix factor = e.computed(a).triangle(region);
  const WideMatrix left = factor.with_op(region == Region::lower ? 'N' : 'C');
  const WideMatrix right = factor.with_op(region == Region::lower ? 'C' : 'N');
  const double growth = std::sqrt(factor.rows);
  judge_factors(e, a, growth, growth,
                [&](Vectors ax, const Vectors& x) { return ax - times(left, times(right, x)); });
  const auto is_positive = [](ComplexDouble z) { return z.re > 0 && z.im == 0; };
  if (!std::ranges::all_of(e.computed_diagonal(a), is_positive)) {
    e.faults.emplace_back("the diagonal of the factor is not real and positive");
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

// A positive definite system, and the baselines' steps on it.
struct System {
  Problem& p;
  char uplo = p.triangle();
  Index n = p.n();
  OperandId a = add_matrix(p, n, n, Need::definiteness, uplo);
  OperandId info = p.add_info();

  double factor_work() const { return elimination_work(n, n) / 2; }

  void let_baselines_factor(Phase phase) const { add_baselines(p, "potrf", {uplo, n, a}, phase); }

  void let_baselines_solve(Phase factoring, Index nrhs, OperandId b) const {
    let_baselines_factor(factoring);
    add_baselines(p, "potrs", {uplo, n, nrhs, a, b});
    if (p.form().is_batched() && nrhs != 1) p.vendor.clear();  // cuSOLVER takes no other
  }
};

void potrf(Problem& p) {
  const System s{p};
  p.count_multiply_adds(s.factor_work());
  s.let_baselines_factor(Phase::timed);
  p.judge = [a = s.a](Evidence& e) { judge_cholesky(e, a); };
}

void posv_or_potrs(Problem& p) {
  const bool factors = p.form().stem == "posv";
  const System s{p};
  const Index nrhs = p.right_hand_sides();
  const OperandId b = add_result(p, "B", s.n, nrhs);
  if (!factors) prepare_with(p, "potrf");
  p.count_multiply_adds((factors ? s.factor_work() : 0) + product_of(s.n, s.n, nrhs));
  s.let_baselines_solve(factors ? Phase::timed : Phase::before, nrhs, b);
  p.judge = [a = s.a, b, factors](Evidence& e) {
    judge_solution(e, e.given(a).with_op('C'), b, b);
    if (factors && e.is_strict()) e.judge_as_factors([&] { judge_cholesky(e, a); });
  };
}

// The baselines solve in double precision throughout.
void mixed_posv(Problem& p) {
  const System s{p};
  const Index nrhs = p.right_hand_sides();
  const OperandId x =
      describe_refinement(p, s.a, 'C', nrhs, [a = s.a](Evidence& e) { judge_cholesky(e, a); });
  p.count_multiply_adds(s.factor_work() + product_of(s.n, s.n, nrhs));
  s.let_baselines_solve(Phase::timed, nrhs, x);
}

void potri(Problem& p) {
  const System s{p};
  prepare_with(p, "potrf");
  p[s.a].use = Use::result;
  p.count_multiply_adds(2 * s.factor_work());
  s.let_baselines_factor(Phase::before);
  add_baselines(p, "potri", {s.uplo, s.n, s.a});
  p.judge = [a = s.a, n = s.n, region = region_of(s.uplo)](Evidence& e) {
    judge_inverse(e, n, multiplier_of(e.given(a)), hermitian_multiplier(e.computed(a), region));
  };
}

// A triangle with a heavy diagonal.
struct Triangle {
  Problem& p;
  char diag;
  char uplo = p.triangle();
  Index n = p.n();
  OperandId a = add_matrix(p, n, n, Need::dominance, uplo);
  OperandId info = p.add_info();

  // Cuts the triangle out of a matrix.
  auto cutter() const {
    p[a].unit_diagonal = diag == 'U';
    return [region = region_of(uplo), diagonal = diag == 'U' ? Diagonal::ones : Diagonal::stored](
               const WideMatrix& matrix) { return matrix.triangle(region, diagonal); };
  }
};

void trtri(Problem& p) {
  const Triangle t{p, p.diag()};
  p.count_multiply_adds(elimination_work(t.n, t.n) / 2);
  add_baselines(p, "trtri", {t.uplo, t.diag, t.n, t.a});
  p.judge = [a = t.a, n = t.n, cut = t.cutter()](Evidence& e) {
    judge_inverse(e, n, multiplier_of(cut(e.given(a))), multiplier_of(cut(e.computed(a))));
  };
}

void trtrs(Problem& p) {
  const char op = p.op();
  const Triangle t{p, p.diag()};
  const Index nrhs = p.right_hand_sides();
  const OperandId b = add_result(p, "B", t.n, nrhs);
  p[t.a].use = Use::input;
  p.count_multiply_adds(product_of(t.n, t.n, nrhs) / 2);
  p.vendor = {{p.named("trsm"), {'L', t.uplo, op, t.diag, t.n, nrhs, Scalar(p.type(), 1), t.a, b}}};
  p.host = {p.lapacke("trtrs", {t.uplo, op, t.diag, t.n, nrhs, t.a, b})};
  p.judge = [a = t.a, op, b, cut = t.cutter()](Evidence& e) {
    judge_solution(e, cut(e.given(a)).with_op(op), b, b);
  };
}

void lauum(Problem& p) {
  const Triangle t{p, 'N'};
  p.count_multiply_adds(elimination_work(t.n, t.n) / 2);
  // The others take the diagonal for real, as a Cholesky factor's is.
  if (!is_complex(p.type())) add_baselines(p, "lauum", {t.uplo, t.n, t.a});
  p.judge = [a = t.a, n = t.n, region = region_of(t.uplo)](Evidence& e) {
    const WideMatrix given = e.given(a).triangle(region);
    const bool is_lower = region == Region::lower;
    const Vectors x = e.probes(n);
    Magnitude of_a;
    const Vectors expected = times(given.with_op(is_lower ? 'C' : 'N'),
                                   times(given.with_op(is_lower ? 'N' : 'C'), x, &of_a));
    double norm = 0;
    const Vectors computed = hermitian_multiplier(e.computed(a), region)(x, norm);
    measure_residual(e, frobenius_norm(computed - expected), of_a.frobenius * of_a.frobenius,
                     std::sqrt(n), 1);
  };
}

}  // namespace

void add_cholesky(Registry& r) {
  r.add({"potrf", Group::lapack, potrf},
        {{GABBRO_SDCZ(magma_, potrf), "uplo n A lda info"},
         {GABBRO_SDCZ(magma_, potrf_gpu), "uplo n dA ldda info"},
         {GABBRO_SDCZ(magma_, potrf_native), "uplo n dA ldda info", 2, "?potrf_gpu"},
         {GABBRO_SDCZ(gabbro_, potrf), "uplo n dA ldda dinfo queue", kQueueVersion},
         {GABBRO_SDCZ(magma_, potrf_batched), "uplo n dA_array ldda info_array batchCount queue"},
         {GABBRO_SDCZ(magma_, potrf_vbatched), "uplo n dA_array ldda info_array batchCount queue"},
         {GABBRO_SDCZ(magma_, potrf_vbatched_max_nocheck),
          "uplo n dA_array ldda info_array batchCount max_n queue", 2, "?potrf_vbatched"}});
  r.add({"posv", Group::lapack, posv_or_potrs},
        {{GABBRO_SDCZ(magma_, posv), "uplo n nrhs A lda B ldb info"},
         {GABBRO_SDCZ(magma_, posv_gpu), "uplo n nrhs dA ldda dB lddb info"},
         {GABBRO_SDCZ(gabbro_, posv), "uplo n nrhs dA ldda dB lddb dinfo queue", kQueueVersion + 1},
         {GABBRO_SDCZ(magma_, posv_batched),
          "uplo n nrhs dA_array ldda dB_array lddb dinfo_array batchCount queue"}});
  r.add({"potrs", Group::lapack, posv_or_potrs},
        {{GABBRO_SDCZ(magma_, potrs_gpu), "uplo n nrhs dA ldda dB lddb info", 2, "?posv_gpu"},
         {GABBRO_SDCZ(gabbro_, potrs), "uplo n nrhs dA ldda dB lddb queue", kQueueVersion,
          "?posv_gpu"},
         {GABBRO_SDCZ(magma_, potrs_batched),
          "uplo n nrhs dA_array ldda dB_array lddb batchCount queue", 2, "?posv_batched"}});
  r.add({"potri", Group::lapack, potri},
        {{GABBRO_SDCZ(magma_, potri), "uplo n A lda info"},
         {GABBRO_SDCZ(magma_, potri_gpu), "uplo n dA ldda info"},
         {GABBRO_SDCZ(gabbro_, potri), "uplo n dA ldda dinfo queue", kQueueVersion}});
  r.add({"trtri", Group::lapack, trtri},
        {{GABBRO_SDCZ(magma_, trtri), "uplo diag n A lda info"},
         {GABBRO_SDCZ(magma_, trtri_gpu), "uplo diag n dA ldda info"},
         {GABBRO_SDCZ(gabbro_, trtri), "uplo diag n dA ldda dinfo queue", kQueueVersion}});
  r.add({"trtrs", Group::lapack, trtrs},
        {{GABBRO_SDCZ(magma_, trtrs), "uplo trans diag n nrhs A lda B ldb info"},
         {GABBRO_SDCZ(magma_, trtrs_gpu), "uplo trans diag n nrhs dA ldda dB lddb info"},
         {GABBRO_SDCZ(gabbro_, trtrs), "uplo trans diag n nrhs dA ldda dB lddb dinfo queue",
          kQueueVersion}});
  r.add({"lauum", Group::lapack, lauum},
        {{GABBRO_SDCZ(magma_, lauum), "uplo n A lda info"},
         {GABBRO_SDCZ(magma_, lauum_gpu), "uplo n dA ldda info"},
         {GABBRO_SDCZ(gabbro_, lauum), "uplo n dA ldda queue", kQueueVersion}});
  r.add({"mixed_posv", Group::lapack, mixed_posv},
        {{GABBRO_SYMBOLS(nullptr, magma_dsposv_gpu, nullptr, magma_zcposv_gpu),
          "uplo n nrhs dA ldda dB lddb dX lddx dworkd dworks iter info"},
         {GABBRO_SYMBOLS(nullptr, gabbro_dsposv, nullptr, gabbro_zcposv),
          "uplo n nrhs dA ldda dB lddb dX lddx dworkd dworks itermax fallback diter dinfo queue",
          kQueueVersion}});
}

}  // namespace gabbro::tester
