// The factorizations QR, LQ and QL.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "framework/support/text.hpp"
#include "routines/householder.hpp"

namespace gabbro::tester {
namespace {

// A P = Q R, or A' = Q R, where R is the upper triangle of `factors`. Any `order` is P's.
void judge_qr(Evidence& e, OperandId a, const Reflectors& q, const WideMatrix& factors,
              const std::vector<ComplexDouble>& diagonal, bool of_adjoint = false,
              const std::vector<int>& order = {}) {
  const double growth = error_growth(e.problem(), factors.rows, factors.cols);
  judge_factors(
      e, a, growth, strict_growth(q.v.rows, q.v.cols),
      [&](Vectors ax, const Vectors& x) {
        Vectors moved = x;
        for (std::size_t v = 0; v < x.size(); ++v) {
          for (std::size_t j = 0; j < order.size(); ++j) moved[v][j] = x[v][order[j] - 1];
        }
        return ax - q.applied('N', times(factors.triangle(Region::upper), moved));
      },
      of_adjoint);
  judge_reflectors(e, q, growth);
  if (std::ranges::any_of(diagonal, [](ComplexDouble z) { return z.im != 0; })) {
    e.faults.emplace_back("the diagonal of R is not real");
  }
}

// geqrf_gpu puts the identity in place of all but the last of R's diagonal blocks. dT holds the
// blocks' triangles T, then their inverses, then the blocks themselves.
void judge_qr_with_blocks(Evidence& e, OperandId a, OperandId tau, OperandId t, Index nb) {
  const Reflectors q(e, a, tau);
  const Index m = q.v.rows;
  const Index k = q.v.cols;
  const Vector blocks = columns_of(e.computed(t)).front();
  const auto entry = [&](Index position, Index i, Index j) {
    return ComplexDouble(blocks[(position + j) * nb + i]);
  };
  const auto triangle_at = [&](Index position) {
    WideMatrix square = q.v.leading(nb, nb).triangle(Region::upper);
    square.load = [](Index, Index) {};
    square.read = [=](Index j, Index top, Index count, ComplexDouble* entries) {
      for (Index i = 0; i < count; ++i) entries[i] = entry(position, top + i, j);
    };
    return square;
  };
  const Index replaced = k == 0 ? 0 : (k - 1) / nb * nb;
  std::vector<ComplexDouble> diagonal = e.computed_diagonal(a);
  for (Index first = 0; first < replaced; first += nb) {
    const WideMatrix v = q.v.block(first, first, m - first, nb);
    const Vectors corner = columns_of(v.leading(nb, nb).triangle(Region::upper));
    for (Index j = 0; j < nb; ++j) {
      Vector unit(nb, 0);
      unit[j] = 1;
      if (corner[j] != unit && e.faults.empty()) {
        e.faults.push_back(
            formatted("column {} of R is not the identity's in its block", first + j + 1));
      }
      diagonal[first + j] = entry(2 * k + first, j, j);
    }
    judge_inverse(e, nb, multiplier_of(triangle_at(2 * k + first)),
                  multiplier_of(triangle_at(k + first)));
    // The block's reflectors are I - V T V'.
    const WideMatrix unit_v = v.triangle(Region::lower, Diagonal::ones);
    const Vectors x = e.probes(m - first);
    const Vectors product =
        x - times(unit_v, times(triangle_at(first), times(unit_v.with_op('C'), x)));
    const Vector own(q.tau.begin() + first, q.tau.begin() + first + nb);
    measure_residual(e, frobenius_norm(product - reflected(v, own, false, x)), frobenius_norm(x),
                     error_growth(e.problem(), m, nb), std::sqrt(nb));
  }
  WideMatrix factors = e.computed(a);
  factors.read = [&, stored = factors.read](Index j, Index top, Index count,
                                            ComplexDouble* entries) {
    stored(j, top, count, entries);
    const Index first = j / nb * nb;
    for (Index i = std::max(first, top); i <= j && i < top + count && j < replaced; ++i) {
      entries[i - top] = entry(2 * k + first, i - first, j - first);
    }
  };
  judge_qr(e, a, q, factors, diagonal);
}

void geqrf(Problem& p) {
  const bool has_blocks = p.form().has("dT");
  const Factoring f{p, p.m(), p.n(), has_blocks ? Need::full_rank : Need::nothing};
  const Parameters work = add_work(p, f.n, f.n * (p.form().is_batched() ? 1 : 2 * f.nb));
  const OperandId t = has_blocks ? f.add_t(Use::scratch) : f.a;
  add_baselines(p, "geqrf", {f.m, f.n, f.a, f.tau}, Phase::timed, work);
  if (p.form().is_batched()) p.vendor.front().parameters.back() = kStatus;
  p.count_multiply_adds(2 * elimination_work(f.m, f.n));
  p.judge = [=, a = f.a, tau = f.tau, nb = f.nb](Evidence& e) {
    if (has_blocks && e.is_gabbros()) return judge_qr_with_blocks(e, a, tau, t, nb);
    judge_qr(e, a, {e, a, tau}, e.computed(a), e.computed_diagonal(a));
  };
}

// No column is longer from a free row down than that row's diagonal entry. The norms that choose
// the pivots are updated, and so have half the digits.
void judge_pivoting(Evidence& e, OperandId a, Index fixed) {
  const WideMatrix r = e.computed(a);
  const std::vector<ComplexDouble> diagonal = e.computed_diagonal(a);
  std::vector<ComplexDouble> column(diagonal.size());
  long double excess = 0;
  for (Index j = 0; j < r.cols; ++j) {
    if (j % r.panel_width == 0) r.load(j, std::min(r.panel_width, r.cols - j));
    const Index height = std::min(j + 1, r.rows);
    r.read(j, 0, height, column.data());
    long double squares = 0;
    for (Index i = height - 1; i >= fixed; --i) {
      squares += norm(Wide(column[i]));
      const long double room = std::abs(diagonal[i].re) + e.problem().underflow;
      if (squares > room * room) excess = std::max(excess, 1 - room / std::sqrt(squares));
    }
  }
  e.measure("pivoting", static_cast<double>(excess), 1 / std::sqrt(e.problem().roundoff()));
}

void geqp3(Problem& p) {
  const Factoring f{p, p.m(), p.n()};
  const OperandId jpvt = p.add_array("jpvt", f.n, Element::integer, Use::result);
  p[jpvt].is_read = true;
  p[jpvt].source = p.keep([](Index, Index) { return ComplexDouble(0); });
  const Parameters work = add_work(p, f.n, (f.n + 1) * (2 * f.nb + 2));
  const OperandId rwork = p.add_array("rwork", 2 * f.n, real_of(p.type()), Use::scratch);
  p.host = {p.lapacke("geqp3", {f.m, f.n, f.a, jpvt, f.tau, work[0], work[1]})};
  if (is_complex(p.type())) p.host.front().parameters.emplace_back(rwork);
  p.count_multiply_adds(2 * elimination_work(f.m, f.n));
  p.judge = [jpvt, a = f.a, tau = f.tau, is_empty = f.k == 0](Evidence& e) {
    if (is_empty && !e.is_gabbros()) return;
    const std::vector<int> order = e.integers(jpvt);
    const Vector marks = columns_of(e.given(jpvt)).front();
    std::vector<int> all(order.size());
    std::iota(all.begin(), all.end(), 1);
    const auto free =
        std::stable_partition(all.begin(), all.end(), [&](int j) { return marks[j - 1].re != 0; });
    const bool leads = std::equal(all.begin(), free, order.begin());
    const Index fixed = free - all.begin();
    std::vector<int> sorted = order;
    std::ranges::sort(sorted);
    std::ranges::sort(all);
    if (!leads || sorted != all) {
      e.faults.emplace_back("jpvt is no permutation that starts with the fixed columns");
      return;
    }
    judge_qr(e, a, {e, a, tau}, e.computed(a), e.computed_diagonal(a), false, order);
    if (!is_empty) judge_pivoting(e, a, fixed);
  };
}

void gelqf(Problem& p) {
  const Factoring f{p, p.m(), p.n()};
  const Parameters work = add_work(p, f.m, f.m * 2 * f.nb);
  add_baselines(p, "gelqf", {f.m, f.n, f.a, f.tau}, Phase::timed, work);
  p.vendor.clear();  // cuSOLVER has none
  p.count_multiply_adds(2 * elimination_work(f.m, f.n));
  p.judge = [a = f.a, tau = f.tau](Evidence& e) {
    const WideMatrix factors = stored_adjoint(e.computed(a));
    judge_qr(e, a, {e, factors, tau}, factors, e.computed_diagonal(a), true);
  };
}

void geqlf(Problem& p) {
  const Factoring f{p, p.m(), p.n()};
  const Parameters work = add_work(p, f.n, f.n * 2 * f.nb);
  add_baselines(p, "geqlf", {f.m, f.n, f.a, f.tau}, Phase::timed, work);
  p.count_multiply_adds(2 * elimination_work(f.m, f.n));
  p.judge = [a = f.a, tau = f.tau, growth = error_growth(p, f.m, f.n)](Evidence& e) {
    const Reflectors q = Reflectors::of(QrKind::ql, e, a, tau);
    const WideMatrix r = reversed(e.computed(a)).triangle(Region::upper);
    judge_factors(e, a, growth, strict_growth(q.v.rows, q.v.cols),
                  [&](Vectors ax, const Vectors& x) {
                    return ax - q.applied('N', upside_down(times(r, upside_down(x))));
                  });
    judge_reflectors(e, q, growth);
  };
}

// The baselines form Q and leave R out, so theirs is taken to be Q' A.
void gegqr(Problem& p) {
  const Factoring f{p, p.m(), p.n()};
  require_tall(f.m, f.n, "Q has no more columns than rows");
  p[f.tau].use = Use::scratch;
  const OperandId r = p.add({.name = "R",
                             .rows = f.n,
                             .cols = f.n,
                             .passing = Passing::address,
                             .use = Use::scratch,
                             .is_read = false,
                             .packed = true});
  const Parameters work = f.add_work_for(f.n, 0);
  p.set("ikind", Argument(1));
  p.set("dwork", Argument(nullptr));
  p.set("work", r);
  p.set("host_work", r);
  add_baselines(p, "geqrf", {f.m, f.n, f.a, f.tau}, Phase::timed, work);
  add_baselines(p, f.unitary("gqr"), {f.m, f.n, f.n, f.a, f.tau}, Phase::timed, work);
  p.count_multiply_adds(4 * elimination_work(f.m, f.n));
  p.judge = [r, a = f.a, m = f.m, n = f.n](Evidence& e) {
    const WideMatrix q = e.computed(a);
    const double growth = error_growth(e.problem(), m, n);
    judge_factors(e, a, growth, strict_growth(m, n), [&](Vectors ax, const Vectors& x) {
      return ax - times(q, e.is_gabbros() ? times(e.computed(r), x) : times(q.with_op('C'), ax));
    });
    const Vectors x = e.probes(n);
    e.measure("orthogonality", frobenius_norm(x - times(q.with_op('C'), times(q, x))), growth);
    if (e.is_gabbros() &&
        infinity_norm(e.computed(r).triangle(Region::lower, Diagonal::zeros)) != 0) {
      e.faults.emplace_back("R is not zero below its diagonal");
    }
  };
}

}  // namespace

void add_qr(Registry& r) {
  r.add({"geqrf_blocks", Group::lapack, geqrf},
        {{GABBRO_SDCZ(magma_, geqrf_gpu), "m n dA ldda tau dT info"}});
  r.add({"geqrf", Group::lapack, geqrf},
        {{GABBRO_SDCZ(magma_, geqrf), "m n A lda tau work lwork info"},
         {GABBRO_SDCZ(magma_, geqrf2_gpu), "m n dA ldda tau info", 2, "?geqrf_gpu"},
         {GABBRO_SDCZ(gabbro_, geqrf), "m n dA ldda dtau queue", kQueueVersion},
         {GABBRO_SDCZ(magma_, geqrf_batched),
          "m n dA_array ldda dtau_array info_array batchCount queue"}});
  r.add({"geqp3", Group::lapack, geqp3},
        {{GABBRO_SYMBOLS(magma_sgeqp3, magma_dgeqp3, nullptr, nullptr),
          "m n A lda jpvt tau work lwork info"},
         {GABBRO_CZ(magma_, geqp3), "m n A lda jpvt tau work lwork rwork info"},
         {GABBRO_SYMBOLS(magma_sgeqp3_gpu, magma_dgeqp3_gpu, nullptr, nullptr),
          "m n dA ldda jpvt dtau dwork lwork info"},
         {GABBRO_CZ(magma_, geqp3_gpu), "m n dA ldda jpvt dtau dwork lwork rwork info"},
         {GABBRO_SDCZ(gabbro_, geqp3), "m n dA ldda djpvt dtau queue", kQueueVersion}});
  r.add({"gelqf", Group::lapack, gelqf},
        {{GABBRO_SDCZ(magma_, gelqf), "m n A lda tau work lwork info"},
         {GABBRO_SDCZ(magma_, gelqf_gpu), "m n dA ldda tau work lwork info"},
         {GABBRO_SDCZ(gabbro_, gelqf), "m n dA ldda dtau queue", kQueueVersion}});
  r.add({"geqlf", Group::lapack, geqlf},
        {{GABBRO_SDCZ(magma_, geqlf), "m n A lda tau work lwork info"},
         {GABBRO_SDCZ(gabbro_, geqlf), "m n dA ldda dtau queue", kQueueVersion, "?geqlf"}});
  r.add({"gegqr", Group::expert, gegqr},
        {{GABBRO_SDCZ(magma_, gegqr_gpu), "ikind m n dA ldda dwork work info"}});
}

}  // namespace gabbro::tester
