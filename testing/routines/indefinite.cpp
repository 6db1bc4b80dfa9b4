// L D L' of a symmetric or Hermitian matrix, and its solvers.
#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "framework/support/text.hpp"
#include "routines/plan.hpp"

namespace gabbro::tester {
namespace {

// The whole matrix that the given triangle stands for.
WideMatrix given_whole(const Evidence& e, OperandId a) {
  const Region region = e.problem()[a].region;
  const bool hermitian = e.problem()[a].structure == Structure::hermitian;
  WideMatrix whole = e.given(a);
  whole.read = [=, read = whole.read](Index j, Index top, Index count, ComplexDouble* column) {
    read(j, top, count, column);
    for (Index i = top; i < top + count; ++i) {
      ComplexDouble& entry = column[i - top];
      if (i == j && hermitian) entry.im = 0;
      if (contains(region, i, j)) continue;
      read(i, j, 1, &entry);
      entry = conjugate_if(hermitian, entry);
    }
  };
  return whole;
}

// LAPACK's product P1 L1 P2 L2 ... D ... L2' P2 L1' P1, taken a column at a time. For the upper
// triangle the steps start at the last column.
class PivotedFactors {
 public:
  PivotedFactors(const Evidence& e, OperandId a, std::vector<int> pivots)
      : factors_(e.computed(a)),
        is_lower_(e.problem()[a].region == Region::lower),
        hermitian_(e.problem()[a].structure == Structure::hermitian),
        pivots_(std::move(pivots)),
        column_(factors_.rows) {}

  // Notes a fault if LAPACK could not have given these pivots.
  bool find_steps(Evidence& e) {
    const Index n = factors_.rows;
    const Index direction = is_lower_ ? 1 : -1;
    for (Index k = is_lower_ ? 0 : n - 1; k >= 0 && k < n; k = steps_.back().last + direction) {
      const Index last = pivots_[k] < 0 ? k + direction : k;
      const Index partner = std::abs(Index{pivots_[k]}) - 1;
      if (last < 0 || last == n || pivots_[last] != pivots_[k] || partner < 0 || partner >= n ||
          (partner - last) * direction < 0) {
        e.faults.push_back(formatted("pivot {} is out of range: {}", k + 1, pivots_[k]));
        return false;
      }
      steps_.push_back({k, last, partner});
    }
    return true;
  }

  int first_zero(const std::vector<ComplexDouble>& diagonal) const {
    for (const Step& step : steps_) {
      if (step.first == step.last && diagonal[step.first] == ComplexDouble(0))
        return static_cast<int>(step.first) + 1;
    }
    return 0;
  }

  Vectors times(Vectors x) {
    for (const Step& step : steps_) {
      for (Vector& v : x) std::swap(v[step.last], v[step.partner]);
      for_columns(step, [&](Index j, Index top, Index bottom) {
        for (Vector& v : x) {
          Wide sum = 0;
          for (Index i = top; i < bottom; ++i) sum += Wide(mirrored(column_[i])) * v[i];
          v[j] += sum;
        }
      });
      multiply_by_d(step, x);
    }
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      for_columns(*step, [&](Index j, Index top, Index bottom) {
        for (Vector& v : x) {
          for (Index i = top; i < bottom; ++i) v[i] += Wide(column_[i]) * v[j];
        }
      });
      for (Vector& v : x) std::swap(v[step->last], v[step->partner]);
    }
    return x;
  }

 private:
  struct Step {
    Index first;
    Index last;
    Index partner;
  };

  ComplexDouble mirrored(ComplexDouble z) const { return conjugate_if(hermitian_, z); }

  void read(Index j, Index top, Index bottom) {
    const Index panel = j - j % factors_.panel_width;
    if (std::exchange(loaded_, panel) != panel)
      factors_.load(panel, std::min(factors_.panel_width, factors_.cols - panel));
    if (bottom > top) factors_.read(j, top, bottom - top, &column_[top]);
  }
  ComplexDouble entry(Index i, Index j) {
    read(j, i, i + 1);
    return column_[i];
  }

  // Calls body(column, the range of its multipliers), with those in column_.
  template <class Body>
  void for_columns(const Step& step, Body body) {
    const Index top = is_lower_ ? step.last + 1 : 0;
    const Index bottom = is_lower_ ? factors_.rows : step.last;
    for (Index j = std::min(step.first, step.last); j <= std::max(step.first, step.last); ++j) {
      read(j, top, bottom);
      body(j, top, bottom);
    }
  }

  void multiply_by_d(const Step& step, Vectors& x) {
    const Wide first(entry(step.first, step.first));
    const ComplexDouble coupling = entry(step.last, step.first);
    const Wide last(entry(step.last, step.last));
    for (Vector& v : x) {
      const Wide given = v[step.first];
      v[step.first] = first * given;
      if (step.first == step.last) continue;
      v[step.first] += Wide(mirrored(coupling)) * v[step.last];
      v[step.last] = Wide(coupling) * given + last * v[step.last];
    }
  }

  WideMatrix factors_;
  bool is_lower_;
  bool hermitian_;
  std::vector<int> pivots_;
  std::vector<Step> steps_;
  std::vector<ComplexDouble> column_;
  Index loaded_ = -1;
};

// A symmetric system, and the baselines' steps on it. They always pivot.
struct System {
  explicit System(Problem& p)
      : uplo(p.triangle()),
        n(p.n()),
        hermitian(p.form().conjugates()),
        has_pivots(!p.form().stem.ends_with("_nopiv")),
        a(add_matrix(p, n, n, need(p), uplo)),
        ipiv(p.add_array("ipiv", n, Element::integer, has_pivots ? Use::result : Use::scratch)),
        info(p.add_info()) {
    p[a].structure = hermitian ? Structure::hermitian : Structure::symmetric;
    if (need(p) == Need::full_rank && p.kind() == MatrixKind::jordan) {
      throw std::invalid_argument(
          "--matrix jordan can be singular once mirrored, and this routine needs full rank");
    }
  }

  Need need(const Problem& p) const {
    return !has_pivots ? Need::dominance : p.form().has("nrhs") ? Need::full_rank : Need::nothing;
  }
  double factor_work() const { return elimination_work(n, n) / 2; }

  // The workspace has a spare column, because OpenBLAS reads past the end of its rows.
  void let_lapacke_factor(Problem& p, Phase phase) const {
    const Parameters work = add_work(p, 1, 65 * n);
    p.host = {
        p.lapacke(hermitian ? "hetrf" : "sytrf", {uplo, n, a, ipiv, work[0], work[1]}, phase)};
  }

  void judge_factors(Evidence& e) const {
    const std::vector<ComplexDouble> diagonal = e.computed_diagonal(a);
    if (hermitian && std::ranges::any_of(diagonal, [](ComplexDouble z) { return z.im != 0; }))
      e.faults.emplace_back("the diagonal of D is not real");
    const Vectors x = e.probes(n);
    Vectors product;
    if (has_pivots) {
      PivotedFactors factors(e, a, e.integers(ipiv));
      if (!factors.find_steps(e)) return;
      e.expected_info = factors.first_zero(diagonal);
      product = factors.times(x);
    } else {
      const WideMatrix stored = e.computed(a).triangle(region_of(uplo), Diagonal::ones);
      const WideMatrix mirrored = stored.with_op(hermitian ? 'C' : 'T');
      product = times(uplo == 'L' ? mirrored : stored, x);
      for (Vector& v : product) {
        for (Index i = 0; i < n; ++i) v[i] *= Wide(diagonal[i]);
      }
      product = times(uplo == 'L' ? stored : mirrored, product);
    }
    Magnitude of_a;
    const double error = frobenius_norm(times(given_whole(e, a), x, &of_a) - product);
    measure_residual(e, error, of_a.frobenius, static_cast<double>(n),
                     std::sqrt(n) * pivot_growth(n));
  }

  char uplo;
  Index n;
  bool hermitian;
  bool has_pivots;
  OperandId a;
  OperandId ipiv;
  OperandId info;
};

void sytrf(Problem& p) {
  const System s(p);
  p.count_multiply_adds(s.factor_work());
  if (s.has_pivots) s.let_lapacke_factor(p, Phase::timed);
  // cuSOLVER has no hetrf.
  if (s.has_pivots && !s.hermitian)
    p.vendor = {{p.named("sytrf"), {s.uplo, s.n, s.a, s.ipiv, s.info}}};
  p.judge = [s](Evidence& e) { s.judge_factors(e); };
}

void sysv_or_sytrs(Problem& p) {
  const bool factors = p.form().stem.substr(2).starts_with("sv");
  const System s(p);
  const Index nrhs = p.right_hand_sides();
  const OperandId b = add_result(p, "B", s.n, nrhs);
  if (!factors) prepare_with(p, p.form().stem.substr(0, 2) + (s.has_pivots ? "trf" : "trf_nopiv"));
  p.count_multiply_adds((factors ? s.factor_work() : 0) + product_of(s.n, s.n, nrhs));
  s.let_lapacke_factor(p, factors ? Phase::timed : Phase::before);
  p.host.push_back(p.lapacke(s.hermitian ? "hetrs" : "sytrs", {s.uplo, s.n, nrhs, s.a, s.ipiv, b}));
  p.judge = [s, b, factors](Evidence& e) {
    judge_solution(e, given_whole(e, s.a), b, b);
    if (factors && e.is_strict()) e.judge_as_factors([&] { s.judge_factors(e); });
  };
}

}  // namespace

// The same forms for "sy" and "he".
#define GABBRO_ADD_INDEFINITE(TYPES, sy, flavor)                                                  \
  r.add({#sy "trf", Group::lapack, sytrf},                                                        \
        {{TYPES(magma_, sy##trf), "uplo n A lda ipiv info", 1, "?" #sy "trf", flavor},            \
         {TYPES(magma_, sy##trf_gpu), "uplo n dA ldda ipiv info", 2, "?" #sy "trf", flavor},      \
         {TYPES(gabbro_, sy##trf), "uplo n dA ldda dipiv dinfo queue", kQueueVersion,             \
          "?" #sy "trf", flavor}});                                                               \
  r.add({#sy "trf_nopiv", Group::lapack, sytrf},                                                  \
        {{TYPES(magma_, sy##trf_nopiv), "uplo n A lda info", 3, "?" #sy "trf", flavor},           \
         {TYPES(magma_, sy##trf_nopiv_gpu), "uplo n dA ldda info", 4, "?" #sy "trf", flavor},     \
         {TYPES(gabbro_, sy##trf_nopiv), "uplo n dA ldda dinfo queue", kQueueVersion + 1,         \
          "?" #sy "trf", flavor}});                                                               \
  r.add({#sy "sv", Group::lapack, sysv_or_sytrs},                                                 \
        {{TYPES(magma_, sy##sv), "uplo n nrhs A lda ipiv B ldb info", 1, "?" #sy "sv", flavor},   \
         {TYPES(gabbro_, sy##sv), "uplo n nrhs dA ldda dipiv dB lddb dinfo queue",                \
          kQueueVersion + 1, "?" #sy "sv", flavor}});                                             \
  r.add({#sy "trs", Group::lapack, sysv_or_sytrs},                                                \
        {{TYPES(gabbro_, sy##trs), "uplo n nrhs dA ldda dipiv dB lddb queue", kQueueVersion,      \
          "?" #sy "sv", flavor}});                                                                \
  r.add(                                                                                          \
      {#sy "sv_nopiv", Group::lapack, sysv_or_sytrs},                                             \
      {{TYPES(magma_, sy##sv_nopiv_gpu), "uplo n nrhs dA ldda dB lddb info", 1, nullptr, flavor}, \
       {TYPES(gabbro_, sy##sv_nopiv), "uplo n nrhs dA ldda dB lddb dinfo queue",                  \
        kQueueVersion + 1, nullptr, flavor}});                                                    \
  r.add({#sy "trs_nopiv", Group::lapack, sysv_or_sytrs},                                          \
        {{TYPES(magma_, sy##trs_nopiv_gpu), "uplo n nrhs dA ldda dB lddb info", 2,                \
          "?" #sy "sv_nopiv_gpu", flavor},                                                        \
         {TYPES(gabbro_, sy##trs_nopiv), "uplo n nrhs dA ldda dB lddb queue", kQueueVersion,      \
          "?" #sy "sv_nopiv_gpu", flavor}})

void add_indefinite(Registry& r) {
  GABBRO_ADD_INDEFINITE(GABBRO_SDCZ, sy, Flavor::plain);
  GABBRO_ADD_INDEFINITE(GABBRO_CZ, he, Flavor::conjugate);
}

}  // namespace gabbro::tester
