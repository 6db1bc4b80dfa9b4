// What the descriptions of QR, LQ and QL, and of all that is built on them, share.
#pragma once

#include "routines/plan.hpp"

namespace gabbro::tester {

enum class QrKind : std::uint8_t { qr, lq, ql };

std::string name_of(QrKind kind);

Vectors upside_down(Vectors x);

// The Q that a geqrf left. Another kind's is held as that of the QR of A', or of A reversed.
struct Reflectors {
  WideMatrix v;
  Vector tau;
  QrKind kind = QrKind::qr;

  Reflectors(const Evidence& e, OperandId a, OperandId scalars)
      : Reflectors(e, e.computed(a), scalars) {}
  Reflectors(const Evidence& e, WideMatrix factors, OperandId scalars)
      : v(std::move(factors)), tau(columns_of(e.computed(scalars)).front()) {
    v.cols = std::ssize(tau);
  }

  static Reflectors of(QrKind kind, const Evidence& e, OperandId a, OperandId scalars) {
    const WideMatrix stored = e.computed(a);
    Reflectors q(e,
                 kind == QrKind::qr   ? stored
                 : kind == QrKind::lq ? stored_adjoint(stored)
                                      : reversed(stored),
                 scalars);
    q.kind = kind;
    if (kind == QrKind::ql) std::ranges::reverse(q.tau);
    return q;
  }

  Vectors applied(char op, Vectors x) const {
    if (kind == QrKind::ql)
      return upside_down(reflected(v, tau, op != 'N', upside_down(std::move(x))));
    return reflected(v, tau, (op != 'N') == (kind == QrKind::qr), std::move(x));
  }
};

// The growth of QR's errors. Its sums have m terms, whose rounding errors cancel only on random
// data. Where rows repeat they share a sign, in LAPACK too.
double error_growth(const Problem& p, Index m, Index n);

// The strict growth over k reflectors of length m. The sums' errors show only in a very tall
// matrix.
double strict_growth(Index m, Index k);

// Measures |I - Q' Q| / growth.
void judge_reflectors(Evidence& e, const Reflectors& q, double growth);

void require_tall(Index m, Index n, const char* reason);

// An m by n matrix of which k columns or rows get reflectors, and each library's steps on it.
struct Factoring {
  Problem& p;
  Index m;
  Index n;
  Need need = Need::nothing;
  Index k = std::min(m, n);
  QrKind kind = QrKind::qr;
  Index nb = block_size(p.type(), "geqrf", m, n);
  OperandId a = add_matrix(p, m, n, need);
  OperandId tau = p.add_array("tau", k, p.type(), Use::result);
  OperandId info = p.add_info();

  // It also suffices to apply Q to `others` vectors.
  Parameters add_work_for(Index least, Index others) const {
    return add_work(p, least,
                    (std::max({m, n, others}) + 3 * nb) * (std::min<Index>(others, 1) + 2 * nb));
  }

  Parameters add_work_to_solve(Index nrhs) const {
    const Index for_gpu = (std::abs(m - n) + nb) * (nrhs + nb) + nrhs * nb;
    return add_work_for(p.form().has("A") && p.options().explores ? k : for_gpu, nrhs);
  }

  OperandId add_t(Use use) const {
    p.set("nb", nb);
    return p.add_array("dT", (2 * k + round_up<Index>(n, 32)) * nb, p.type(), use);
  }

  char adjoint() const { return is_complex(p.type()) ? 'C' : 'T'; }
  // "mqr" gives "ormqr" or "unmqr".
  std::string unitary(const char* rest) const {
    return (is_complex(p.type()) ? "un" : "or") + std::string(rest);
  }

  void factor_beforehand(const Parameters& work) const {
    if (p.form().has("dT")) add_t(Use::prepared);
    const Index rows = kind == QrKind::lq ? k : m;
    const Index cols = kind == QrKind::lq ? n : k;
    const std::string stem = "ge" + name_of(kind) + "f";
    NamedParameters instead{{"m", rows}, {"n", cols}};
    if (p.form().has("A")) {
      const Index length = std::max<Index>(k, 1) * nb;
      instead.emplace_back("work", p.add_array("geqrf's work", length, p.type(), Use::scratch));
      instead.emplace_back("lwork", length);
    }
    prepare_with(p, p.form().has("dT") && !p.form().has("A") ? "geqrf_blocks" : stem, instead);
    add_baselines(p, stem, {rows, cols, a, tau}, Phase::before, work);
  }

  void let_baselines_solve(Index nrhs, OperandId b, const Parameters& work) const {
    add_baselines(p, unitary("mqr"), {'L', adjoint(), m, nrhs, n, a, tau, b}, Phase::timed, work);
    const Step solve{p.named("trsm"), {'L', 'U', 'N', 'N', n, nrhs, Scalar(p.type(), 1), a, b}};
    p.vendor.push_back(solve);
    p.host.push_back(solve);
  }

  // The routines that take reflectors read nothing else of their matrix.
  void hide_all_but_reflectors(OperandId v) const {
    p.may_read = [v, count = k, rows = m, layout = kind](OperandId id, Index i, Index j) {
      if (layout == QrKind::lq) std::swap(i, j);
      if (layout == QrKind::ql) return id.index != v.index || rows - i > count - j;
      return id.index != v.index || (i > j && j < count);
    };
  }
};

}  // namespace gabbro::tester
