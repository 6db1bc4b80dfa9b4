// The reduction to bidiagonal form, and the routines on its Q and P.
#include <algorithm>
#include <cmath>

#include "routines/plan.hpp"

namespace gabbro::tester {
namespace {

Vector vector_of(const Evidence& e, OperandId id) { return columns_of(e.computed(id)).front(); }

// What a gebrd leaves of the leading m by n block of A.
struct Reduction {
  Index m;
  Index n;
  OperandId a;
  OperandId d;
  OperandId e;
  OperandId tauq;
  OperandId taup;

  // How far from the diagonal the reflectors of Q or P start.
  Index shift(char vect) const { return (vect == 'P') == (m >= n) ? 1 : 0; }

  // op(Q) x or op(P) x. In the adjoint, P's reflectors lie as Q's do.
  Vectors applied(const Evidence& evidence, char vect, char op, Vectors x) const {
    const Index first = shift(vect);
    const Index count = std::min(m, n) - first;
    if (count <= 0) return x;
    const WideMatrix stored = evidence.computed(a).leading(m, n);
    const WideMatrix v = vect == 'P' ? stored_adjoint(stored) : stored;
    Vector scalars = vector_of(evidence, vect == 'P' ? taup : tauq);
    scalars.resize(count);
    Vectors below;
    for (const Vector& column : x) below.emplace_back(column.begin() + first, column.end());
    below = reflected(v.block(first, 0, v.rows - first, count), scalars, op != 'N', below);
    for (std::size_t j = 0; j < x.size(); ++j) std::ranges::copy(below[j], x[j].begin() + first);
    return x;
  }

  void judge(Evidence& evidence) const {
    const Index k = std::min(m, n);
    if (k == 0) return;
    const Vector diagonal = vector_of(evidence, d);
    const Vector beside = vector_of(evidence, e);
    const Vectors x = evidence.probes(n);
    Vectors bx(x.size(), Vector(m, 0));
    for (std::size_t j = 0; j < x.size(); ++j) {
      for (Index i = 0; i < k; ++i) {
        bx[j][i] += diagonal[i] * x[j][i];
        if (i + 1 < k) bx[j][i + shift('Q')] += beside[i] * x[j][i + shift('P')];
      }
    }
    Magnitude of_a;
    const Vectors apx = times(evidence.given(a), applied(evidence, 'P', 'N', x), &of_a);
    const auto longest = static_cast<double>(std::max(m, n));
    measure_residual(evidence, frobenius_norm(apx - applied(evidence, 'Q', 'N', bx)),
                     of_a.frobenius, longest, std::sqrt(longest));
    for (const char vect : {'Q', 'P'}) {
      const Vectors y = evidence.probes(vect == 'Q' ? m : n);
      const Vectors back = applied(evidence, vect, 'C', applied(evidence, vect, 'N', y));
      evidence.measure("orthogonality", frobenius_norm(back - y), longest);
    }
    if (evidence.is_gabbros()) check_format(evidence, diagonal, beside);
  }

  void check_format(Evidence& evidence, const Vector& diagonal, const Vector& beside) const {
    const WideMatrix stored = evidence.computed(a);
    const auto holds = [&](Index i, Index j, const Vector& values) {
      const Index size = std::ssize(values);
      return size == 0 || std::ranges::equal(diagonal_of(stored.block(i, j, size, size)), values,
                                             {}, {}, &Wide::re);
    };
    if (!holds(0, 0, diagonal) || !holds(shift('Q'), shift('P'), beside))
      evidence.faults.emplace_back("d and e differ from A");
    if (vector_of(evidence, m >= n ? taup : tauq).back() != Wide(0))
      evidence.faults.emplace_back("the scalar of the absent reflector is not 0");
  }

  Parameters arguments() const { return {m, n, a, d, e, tauq, taup}; }
};

// The scalars of `vect` are named "tau".
Reduction add_reduction(Problem& p, OperandId a, Index m, Index n, char vect = 0) {
  const Index k = std::min(m, n);
  p.add_info();
  return {m,
          n,
          a,
          p.add_array("d", k, real_of(p.type()), Use::result),
          p.add_array("e", std::max<Index>(k - 1, 0), real_of(p.type()), Use::result),
          p.add_array(vect == 'Q' ? "tau" : "tauq", k, p.type(), Use::result),
          p.add_array(vect == 'P' ? "tau" : "taup", k, p.type(), Use::result)};
}

// With room for LAPACK's blocked algorithms.
Parameters add_work_for(Problem& p, Index least, Index lengths) {
  return add_work(p, least, (lengths + 128) * 64);
}

// cuSOLVER's routines take only tall matrices, so LAPACK is the one baseline.
void add_lapack(Problem& p, const std::string& stem, Parameters arguments, const Parameters& work,
                Phase phase = Phase::timed) {
  arguments.insert(arguments.end(), work.begin(), work.end());
  p.host.push_back(p.lapacke(stem, std::move(arguments), phase));
}

// The routines on Q and P read nothing of the leading `rows` by `cols` block of their matrix `v`
// but its reflectors.
void reduce_beforehand(Problem& p, const Reduction& r, char vect, OperandId v, Index rows,
                       Index cols, const Parameters& work) {
  const Index length = std::max<Index>({r.m, r.n, 1});
  const OperandId own_work = p.add_array("gebrd's work", length, p.type(), Use::scratch);
  prepare_with(p, "gebrd",
               {{"m", r.m},
                {"n", r.n},
                {"tauq", r.tauq},
                {"taup", r.taup},
                {"work", own_work},
                {"lwork", length}});
  add_lapack(p, "gebrd", r.arguments(), work, Phase::before);
  p.set("vect", vect);
  p.may_read = [=](OperandId id, Index i, Index j) {
    return id.index != v.index || i >= rows || j >= cols ||
           (i < r.m && j < r.n && (vect == 'Q' ? i - j : j - i) > r.shift(vect));
  };
}

// The triangle that holds the reflectors chooses them.
char vect_of(Problem& p) { return p.triangle() == 'L' ? 'Q' : 'P'; }

void judge_product(Evidence& e, const Vectors& computed, const Vectors& expected, Index order) {
  measure_residual(e, frobenius_norm(computed - expected), frobenius_norm(expected),
                   static_cast<double>(order), std::sqrt(order));
}

void gebrd(Problem& p) {
  const Index m = p.m();
  const Index n = p.n();
  const Reduction r = add_reduction(p, add_matrix(p, m, n, Need::nothing), m, n);
  add_lapack(p, "gebrd", r.arguments(), add_work_for(p, std::max(m, n), m + n));
  p.count_multiply_adds(4 * elimination_work(m, n));
  p.judge = [r](Evidence& e) { r.judge(e); };
}

// Only Q can be tall, and only P' wide.
void orgbr(Problem& p) {
  const char asked = vect_of(p);
  const Index m = p.m();
  const Index n = p.n();
  const char vect = m == n ? asked : m > n ? 'Q' : 'P';
  const Index k = m == n ? p.k() : p.k(std::min(m, n));
  const Index rows = vect == 'Q' ? m : std::max(m, k);
  const Index cols = vect == 'Q' ? std::max(n, k) : n;
  const Reduction r = add_reduction(p, add_matrix(p, rows, cols, Need::nothing),
                                    vect == 'Q' ? m : k, vect == 'Q' ? k : n, vect);
  const Parameters work = add_work_for(p, std::min(m, n), rows + cols);
  const OperandId q = add_result(p, "Q", rows, cols, false);
  reduce_beforehand(p, r, vect, q, m, n, work);
  p.set("A", q);
  for (Steps* steps : {&p.own, &p.host}) steps->push_back(Step::copy(r.a, q));
  add_lapack(p, is_complex(p.type()) ? "ungbr" : "orgbr",
             {vect, m, n, k, q, vect == 'Q' ? r.tauq : r.taup}, work);
  const Index count = std::min({m, n, k});
  p.count_multiply_adds(2 * product_of(m, n, count) - product_of(m + n, count, count) +
                        product_of(2 * count, count, count) / 3);
  p.judge = [=](Evidence& e) {
    const Vectors probes = e.probes(std::min(m, n));
    judge_product(e, times(e.computed(q).leading(m, n).with_op(vect == 'Q' ? 'N' : 'C'), probes),
                  r.applied(e, vect, 'N', resized(probes, std::max(m, n))), std::max(m, n));
  };
}

void ormbr(Problem& p) {
  const char vect = vect_of(p);
  const char side = p.side();
  const char op = p.op_or_none(is_complex(p.type()) ? 'C' : 'T');
  const Index m = p.m();
  const Index n = p.n();
  const Index k = p.k();
  const Index order = side == 'L' ? m : n;
  const Index others = side == 'L' ? n : m;
  const Index rows = vect == 'Q' ? order : k;
  const Index cols = vect == 'Q' ? k : order;
  const Reduction r = add_reduction(p, add_matrix(p, rows, cols, Need::nothing), rows, cols, vect);
  const Parameters work = add_work_for(p, others, m + n + k);
  reduce_beforehand(p, r, vect, r.a, rows, cols, work);
  const OperandId c = add_result(p, "C", m, n);
  add_lapack(p, is_complex(p.type()) ? "unmbr" : "ormbr",
             {vect, side, op, m, n, k, r.a, vect == 'Q' ? r.tauq : r.taup, c}, work);
  p.count_multiply_adds(product_of(2 * order - std::min(order, k), std::min(order, k), others));
  p.judge = [=](Evidence& e) {
    const Vectors probes = e.probes(n);
    const Vectors expected = side == 'L' ? r.applied(e, vect, op, times(e.given(c), probes))
                                         : times(e.given(c), r.applied(e, vect, op, probes));
    judge_product(e, times(e.computed(c), probes), expected, order);
  };
}

}  // namespace

void add_bidiagonal(Registry& r) {
  r.add({"gebrd", Group::lapack, gebrd},
        {{GABBRO_SDCZ(magma_, gebrd), "m n A lda d e tauq taup work lwork info"},
         {GABBRO_SDCZ(gabbro_, gebrd), "m n dA ldda dd de dtauq dtaup queue", kQueueVersion,
          "?gebrd"}});
  for (const bool complex : {false, true}) {
    const auto half = [&](const Symbols& all) {
      return complex ? Symbols{Symbol{}, Symbol{}, all[2], all[3]} : Symbols{all[0], all[1]};
    };
    r.add({"orgbr", Group::lapack, orgbr},
          {{half(GABBRO_OR_UN(magma_, gbr)), "vect m n k A lda tau work lwork info"},
           {half(GABBRO_OR_UN(gabbro_, gbr)), "vect m n k dA ldda dtau queue", kQueueVersion,
            complex ? "?ungbr" : "?orgbr"}});
    r.add(
        {"ormbr", Group::lapack, ormbr},
        {{half(GABBRO_OR_UN(magma_, mbr)), "vect side trans m n k A lda tau C ldc work lwork info"},
         {half(GABBRO_OR_UN(gabbro_, mbr)), "vect side trans m n k dA ldda dtau dC lddc queue",
          kQueueVersion, complex ? "?unmbr" : "?ormbr"}});
  }
}

}  // namespace gabbro::tester
