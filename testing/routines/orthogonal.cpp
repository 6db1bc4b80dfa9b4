// Forming and applying the Q of a QR, an LQ or a QL.
#include "routines/householder.hpp"

namespace gabbro::tester {
namespace {

// Compares the products of a result and of what belongs there with probes.
void judge_product(Evidence& e, const Vectors& computed, const Vectors& expected,
                   const Reflectors& q) {
  measure_residual(e, frobenius_norm(computed - expected), frobenius_norm(expected),
                   static_cast<double>(q.v.rows), strict_growth(q.v.rows, q.v.cols));
}

template <QrKind kKind>
void form_q(Problem& p) {
  if (kKind == QrKind::lq) p.make_wide();
  const Index m = p.m();
  const Index n = p.n();
  if (kKind != QrKind::lq) require_tall(m, n, "Q has no more columns than rows");
  const Index vectors = std::min(m, n);
  // Fewer reflectors of a QL would start in the middle of tau.
  if (kKind == QrKind::ql) p.set("k", n);
  const Index k = kKind == QrKind::ql ? n : p.k(vectors);
  const Factoring f{p, m, n, Need::nothing, k, kKind};
  const Parameters work = f.add_work_for(vectors, 0);
  f.factor_beforehand(work);
  const OperandId q = add_result(p, "Q", m, n, false);
  p.set("A", q);
  for (Steps* steps : {&p.own, &p.vendor, &p.host}) steps->push_back(Step::copy(f.a, q));
  f.hide_all_but_reflectors(q);
  add_baselines(p, f.unitary("g") + name_of(kKind), {m, n, k, q, f.tau}, Phase::timed, work);
  p.count_multiply_adds(2 * product_of(m, n, k) - product_of(m + n, k, k) +
                        product_of(2 * k, k, k) / 3);
  p.judge = [=, a = f.a, tau = f.tau](Evidence& e) {
    const Reflectors reflectors = Reflectors::of(kKind, e, a, tau);
    const char op = kKind == QrKind::lq ? 'C' : 'N';
    const Vectors probes = e.probes(vectors);
    const Vectors padded = kKind == QrKind::ql ? upside_down(resized(upside_down(probes), m))
                                               : resized(probes, std::max(m, n));
    judge_product(e, times(e.computed(q).with_op(op), probes), reflectors.applied(op, padded),
                  reflectors);
  };
}

template <QrKind kKind>
void apply_q(Problem& p) {
  const char side = p.side();
  const char op = p.op_or_none(is_complex(p.type()) ? 'C' : 'T');
  const Index m = p.m();
  const Index n = p.n();
  const Index order = side == 'L' ? m : n;
  const Index others = side == 'L' ? n : m;
  const Index k = p.k(order);
  const bool is_lq = kKind == QrKind::lq;
  const Factoring f{p, is_lq ? k : order, is_lq ? order : k, Need::nothing, k, kKind};
  const Parameters work = f.add_work_for(others, others);
  f.factor_beforehand(work);
  f.hide_all_but_reflectors(f.a);
  const OperandId c = add_result(p, "C", m, n);
  add_baselines(p, f.unitary("m") + name_of(kKind), {side, op, m, n, k, f.a, f.tau, c},
                Phase::timed, work);
  if (p.form().is_batched()) {
    static constexpr std::int64_t kNoBytes = 0;
    p.set("device_work", Argument(nullptr));
    p.set("lwork_device", Argument(&kNoBytes));
    p.vendor.clear();
  }
  p.count_multiply_adds(product_of(2 * order - k, k, others));
  p.judge = [=, a = f.a, tau = f.tau](Evidence& e) {
    const Reflectors q = Reflectors::of(kKind, e, a, tau);
    const Vectors probes = e.probes(n);
    const Vectors expected = side == 'L' ? q.applied(op, times(e.given(c), probes))
                                         : times(e.given(c), q.applied(op, probes));
    judge_product(e, times(e.computed(c), probes), expected, q);
  };
}

// The routines on the Q of an LQ or a QL, each from its host and its queue form. They share a
// tester.
template <QrKind kKind>
void add_q_routines(Registry& r, const std::array<Symbols, 4>& functions) {
  const std::string name = name_of(kKind);
  const auto add = [&](const char* verb, void (*describe)(Problem&), std::size_t first,
                       const char* on_host, const char* on_queue) {
    for (const bool complex : {false, true}) {
      const auto of_types = [&](const Symbols& all) {
        return complex ? Symbols{Symbol{}, Symbol{}, all[2], all[3]} : Symbols{all[0], all[1]};
      };
      const std::string tester = (complex ? "?un" : "?or") + (verb + name);
      r.add({("or" + (verb + name)).c_str(), Group::lapack, describe},
            {{of_types(functions[first]), on_host},
             {of_types(functions[first + 1]), on_queue, kQueueVersion, tester.c_str()}});
    }
  };
  add("g", form_q<kKind>, 0, "m n k A lda tau work lwork info", "m n k dA ldda dtau queue");
  add("m", apply_q<kKind>, 2, "side trans m n k A lda tau C ldc work lwork info",
      "side trans m n k dA ldda dtau dC lddc queue");
}

}  // namespace

void add_orthogonal(Registry& r) {
  add_q_routines<QrKind::lq>(r, {GABBRO_OR_UN(magma_, glq), GABBRO_OR_UN(gabbro_, glq),
                                 GABBRO_OR_UN(magma_, mlq), GABBRO_OR_UN(gabbro_, mlq)});
  add_q_routines<QrKind::ql>(r, {GABBRO_OR_UN(magma_, gql), GABBRO_OR_UN(gabbro_, gql),
                                 GABBRO_OR_UN(magma_, mql), GABBRO_OR_UN(gabbro_, mql)});
  r.add({"orgqr", Group::lapack, form_q<QrKind::qr>},
        {{GABBRO_OR_UN(magma_, gqr), "m n k A lda tau dT nb info"},
         {GABBRO_OR_UN(magma_, gqr_gpu), "m n k dA ldda tau dT nb info"},
         {GABBRO_OR_UN(gabbro_, gqr), "m n k dA ldda dtau queue", kQueueVersion}});
  r.add({"ormqr", Group::lapack, apply_q<QrKind::qr>},
        {{GABBRO_OR_UN(magma_, mqr), "side trans m n k A lda tau C ldc work lwork info"},
         {GABBRO_OR_UN(magma_, mqr_gpu),
          "side trans m n k dA ldda tau dC lddc hwork lwork dT nb info"},
         {GABBRO_OR_UN(gabbro_, mqr), "side trans m n k dA ldda dtau dC lddc queue", kQueueVersion},
         {GABBRO_OR_UN(magma_, mqr_batched),
          "side trans m n k dA_array ldda dtau_array dC_array lddc device_work lwork_device "
          "dinfo_array batchCount queue"}});
}

}  // namespace gabbro::tester
