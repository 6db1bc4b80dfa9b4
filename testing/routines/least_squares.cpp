// Least squares of full rank.
#include <cmath>

#include "routines/householder.hpp"

namespace gabbro::tester {
namespace {

// Measures |R| / (m |A| |X|) for R = B - op(A) X. Where op(A) is tall R need not vanish, and the
// measure is |A' R| / (m |A| (|A| |X| + |B|)). The rows below X have the norm of R.
void judge_least_squares(Evidence& e, OperandId a, OperandId b, bool is_adjoint = false) {
  const WideMatrix given = e.given(a).with_op(is_adjoint ? 'C' : 'N');
  const WideMatrix adjoint = given.with_op(is_adjoint ? 'N' : 'C');
  const Index rows = given.op_rows();
  const Index cols = adjoint.op_rows();
  const Vectors sides = resized(columns_of(e.given(b)), rows);
  Vectors result = columns_of(e.computed(b));
  const Vectors x = resized(result, cols);
  Magnitude of_a;
  const Vectors rest = sides - times(given, x, &of_a);
  const double normal = frobenius_norm(times(adjoint, rest));
  const auto m = static_cast<double>(std::max(rows, cols));
  const double of_product = of_a.frobenius * frobenius_norm(x);
  const double scale = of_product + frobenius_norm(sides);
  if (rows > cols) {
    e.measure("residual", normal, m * of_a.frobenius * scale);
  } else {
    e.measure("residual", frobenius_norm(rest), m * of_product);
  }
  if (!e.is_strict()) return;
  const Index n = std::max<Index>(std::min(rows, cols), 1);
  const double growth = strict_growth(std::max(rows, cols), n) / std::sqrt(n);
  for (Vector& column : result) column.erase(column.begin(), column.begin() + cols);
  e.measure("strict", normal, growth * of_a.frobenius * scale);
  e.measure("strict", std::abs(frobenius_norm(result) - frobenius_norm(rest)), growth * scale);
}

// gels does not return tau, but |R x| is |A x| whatever the reflectors are. If A is wide, the
// same holds of L' and A'.
void judge_r(Evidence& e, OperandId a) {
  const bool is_wide = e.problem()[a].rows < e.problem()[a].cols;
  const WideMatrix given = e.given(a).with_op(is_wide ? 'C' : 'N');
  const WideMatrix r = e.computed(a).triangle(is_wide ? Region::lower : Region::upper);
  const Index k = std::min(given.rows, given.cols);
  const Vectors ones{Vector(k, 1)};
  Magnitude of_a;
  const double wanted = frobenius_norm(times(given, ones, &of_a));
  const double actual = frobenius_norm(times(r.with_op(given.op), ones));
  e.measure("strict", std::abs(actual - wanted),
            strict_growth(given.op_rows(), k) * of_a.frobenius);
}

void geqrs(Problem& p) {
  const Index nrhs = p.right_hand_sides();
  const Factoring f{p, p.m(), p.n(), Need::full_rank};
  require_tall(f.m, f.n, "geqrs takes no such matrix");
  const Parameters work = f.add_work_to_solve(nrhs);
  const OperandId b = add_result(p, "B", f.m, nrhs);
  f.factor_beforehand(work);
  f.let_baselines_solve(nrhs, b, work);
  p.count_multiply_adds(product_of(4 * f.m - f.n, f.n, nrhs) / 2);
  p.judge = [b, a = f.a, tau = f.tau, growth = error_growth(p, f.m, f.n)](Evidence& e) {
    judge_least_squares(e, a, b);
    judge_reflectors(e, {e, a, tau}, growth);
  };
}

void gels(Problem& p) {
  const Index nrhs = p.right_hand_sides();
  const Factoring f{p, p.m(), p.n(), Need::full_rank};
  const char op = p.op_or_none(f.adjoint());
  const Index longest = std::max(f.m, f.n);
  p[f.tau].use = Use::scratch;  // only cuSOLVER has it
  const Parameters work = f.add_work_to_solve(nrhs);
  const OperandId b = add_result(p, "B", longest, nrhs);
  if (op == 'N' && f.m >= f.n) {
    add_baselines(p, "geqrf", {f.m, f.n, f.a, f.tau});
    f.let_baselines_solve(nrhs, b, work);
  }
  p.host = {p.lapacke("gels", {op, f.m, f.n, nrhs, f.a, b, work[0], work[1]})};
  p.count_multiply_adds(2 * elimination_work(f.m, f.n) +
                        product_of(4 * longest - f.k, f.k, nrhs) / 2);
  p.judge = [b, op, a = f.a, is_empty = f.k == 0 || nrhs == 0](Evidence& e) {
    if (!is_empty) {
      judge_least_squares(e, a, b, op != 'N');
      if (e.is_strict()) judge_r(e, a);
    } else if (e.is_gabbros() && frobenius_norm(columns_of(e.computed(b))) != 0) {
      e.faults.emplace_back("B is not cleared, as LAPACK clears it for an empty problem");
    }
  };
}

}  // namespace

void add_least_squares(Registry& r) {
  r.add(
      {"gels", Group::lapack, gels},
      {{GABBRO_SDCZ(magma_, gels), "trans m n nrhs A lda B ldb hwork lwork info"},
       {GABBRO_SDCZ(magma_, gels_gpu), "trans m n nrhs dA ldda dB lddb hwork lwork info"},
       {GABBRO_SDCZ(gabbro_, gels), "trans m n nrhs dA ldda dB lddb dinfo queue", kQueueVersion}});
  r.add({"geqrs", Group::lapack, geqrs},
        {{GABBRO_SDCZ(magma_, geqrs_gpu), "m n nrhs dA ldda tau dT dB lddb hwork lwork info", 2,
          "?gels_gpu"},
         {GABBRO_SDCZ(gabbro_, geqrs), "m n nrhs dA ldda dtau dB lddb queue", kQueueVersion + 1,
          "?gels_gpu"}});
}

}  // namespace gabbro::tester
