#include "routines/plan.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>

#include "framework/data/circulant.hpp"
#include "framework/data/point_cloud.hpp"
#include "framework/support/text.hpp"

namespace gabbro::tester {
namespace {

// Its column takes order^2 steps.
constexpr Index kLargestCirculant = 32768;
constexpr Index kLongestKernel = Index{1} << 22;

void require_suitable(const Options& options, Need need, Index order) {
  const MatrixKind kind = options.matrix.value_or(MatrixKind::rand);
  const bool is_singular =
      kind == MatrixKind::zero || kind == MatrixKind::ones || kind == MatrixKind::triangular;
  if (need == Need::full_rank && is_singular) {
    throw std::invalid_argument("--matrix " + name_of(kind) +
                                " is singular or nearly so, and this routine needs full rank");
  }
  const double condition = options.condition.value_or(0);
  if (condition == 0) return;  // as in MAGMA
  if (condition < 1) throw std::invalid_argument("--cond: a condition number is at least 1");
  if (options.matrix) throw std::invalid_argument("--cond chooses the matrix, so drop --matrix");
  if (need == Need::dominance) {
    throw std::invalid_argument("--cond: this routine is given a diagonally dominant matrix");
  }
  if (order > kLargestCirculant) throw std::invalid_argument("--cond: the largest order is 32768");
}

// Gauss(0.3) + shift I. The default shifts keep it positive definite after rounding.
EntrySource kernel_matrix(Problem& p, Need need, Index longest) {
  if (need == Need::dominance) {
    throw std::invalid_argument("--matrix kernel: this routine needs a diagonally dominant matrix");
  }
  if (longest > kLongestKernel) {
    throw std::invalid_argument("--matrix kernel: the longest side is 4194304");
  }
  const double shift = p.options().shift.value_or(is_double(p.type()) ? 1e-6 : 1e-2);
  p.record("shift", exact_text(shift));
  return [shift, points = PointCloud(longest, random_stream(p.options(), Draws::points)),
          phases = Phases(is_complex(p.type()) ? longest : 0,
                          random_stream(p.options(), Draws::phases))](Index i, Index j) {
    return phases.turned(points.gauss(0.3, i, j) + (i == j ? shift : 0), i, j);
  };
}

}  // namespace

std::vector<long double> diagonal_of(const WideMatrix& a) {
  std::vector<long double> diagonal(a.rows);
  for (Index i = 0; i < a.rows; ++i) {
    if (i % a.panel_width == 0) a.load(i, std::min(a.panel_width, a.rows - i));
    ComplexDouble entry;
    a.read(i, i, 1, &entry);
    diagonal[i] = entry.re;
  }
  return diagonal;
}

WideMatrix stored_adjoint(const WideMatrix& a) {
  const auto entries = std::make_shared<std::vector<ComplexDouble>>(a.rows * a.cols);
  scan(a, [&](Index i, Index first, Piece row) {
    for (const ComplexDouble z : row) (*entries)[first++ + i * a.cols] = conj(z);
  });
  return {a.cols,
          a.rows,
          a.complex,
          a.pool,
          a.rows + 1,
          [](Index, Index) {},
          [entries, height = a.cols](Index j, Index top, Index count, ComplexDouble* column) {
            std::copy_n(entries->begin() + top + j * height, count, column);
          }};
}

WideMatrix reversed(const WideMatrix& a) {
  WideMatrix other = a;
  other.load = [a](Index first, Index count) { a.load(a.cols - first - count, count); };
  other.read = [a](Index j, Index top, Index count, ComplexDouble* entries) {
    a.read(a.cols - 1 - j, a.rows - top - count, count, entries);
    std::reverse(entries, entries + count);
  };
  return other;
}

OperandId add_matrix(Problem& p, Index rows, Index cols, Need need, char uplo) {
  const Options& options = p.options();
  const Index order = std::min(rows, cols);
  require_suitable(options, need, order);
  Operand a{.name = "A", .rows = rows, .cols = cols, .use = Use::result, .region = region_of(uplo)};
  a.dominant = need == Need::dominance;
  a.definite = need == Need::definiteness;
  if (const double condition = options.condition.value_or(0); condition != 0) {
    p.record("cond", exact_text(condition));
    p.circulant = std::make_shared<const std::vector<double>>(
        circulant_column(order, condition, a.definite, random_stream(options, Draws::spectrum)));
    a.circulant = p.circulant->data();
  }
  if (p.kind() == MatrixKind::kernel)
    a.source = p.keep(kernel_matrix(p, need, std::max(rows, cols)));
  return p.add(a);
}

OperandId add_result(Problem& p, const char* name, Index rows, Index cols, bool is_read) {
  return p.add({.name = name,
                .rows = rows,
                .cols = cols,
                .use = Use::result,
                .is_read = is_read,
                .kind = MatrixKind::rands});
}

Parameters add_work(Problem& p, Index least, Index ample) {
  const Index length = std::max<Index>({least, p.options().explores ? 0 : ample, 1});
  const OperandId work = p.add_array("work", length, p.type(), Use::scratch);
  p[work].on_host = !p.form().has("dwork");
  p.set("lwork", length);
  return {work, length};
}

void prepare_with(Problem& p, std::string_view stem, const NamedParameters& instead) {
  const auto interface_of = [](const Form& form) {
    // An expert form has a queue, but its arrays lie as those of a _gpu form do.
    const bool is_queue_form = form.has("queue") && form.group != Group::expert;
    return std::tuple(form.type, form.batching, is_queue_form, form.has("A"));
  };
  const auto found = std::ranges::find_if(all_forms(), [&](const Form& form) {
    return form.stem == stem && interface_of(form) == interface_of(p.form());
  });
  if (found == all_forms().end()) {
    throw std::logic_error(formatted("no form of {} suits {}", stem, p.form().name()));
  }
  for (const Parameter& parameter :
       p.own.emplace_back(p.step_of(*found, Phase::before, instead)).parameters) {
    if (parameter.kind != Parameter::Kind::operand) continue;
    Operand& a = p[parameter.operand];
    if (a.use == Use::result && a.passing != Passing::whole) a.use = Use::prepared;
  }
}

void add_baselines(Problem& p, std::string_view stem, const Parameters& arguments, Phase phase,
                   const Parameters& work) {
  p.vendor.push_back({p.named(stem), arguments, phase});
  p.vendor.back().parameters.emplace_back(p.operand_for("info").value());
  Parameters& host = p.host.emplace_back(p.lapacke(stem, arguments, phase)).parameters;
  host.insert(host.end(), work.begin(), work.end());
}

double elimination_work(Index m, Index n) {
  const Index k = std::min(m, n);
  return product_of(std::max(m, n), k, k) / 2 - product_of(k, k, k) / 6;
}

void measure_residual(Evidence& e, double error, double scale, double growth,
                      double strict_growth) {
  e.measure("residual", error, growth * scale);
  if (e.is_strict()) e.measure("strict", error, strict_growth * scale);
}

void judge_factors(Evidence& e, OperandId a, double growth, double strict_growth,
                   const std::function<Vectors(Vectors, const Vectors&)>& residual,
                   bool of_adjoint) {
  // A definite matrix is its own adjoint, which is the faster to walk through.
  const bool definite = e.problem()[a].definite;
  const WideMatrix given = e.given(a).with_op(definite || of_adjoint ? 'C' : 'N');
  const Index cols = of_adjoint ? given.rows : given.cols;
  Vectors x = e.probes(cols);
  const auto count = std::ssize(x);
  std::vector<long double> sizes;
  if (e.is_strict()) {
    sizes = definite ? diagonal_of(given) : row_sums(given.with_op(of_adjoint ? 'N' : 'T'), true);
    for (long double& size : sizes) size = std::sqrt(size);
    for (Vector& scaled : divided(x, sizes)) x.push_back(std::move(scaled));
  }
  Magnitude of_a;
  const Vectors errors = residual(times(given, x, &of_a), x);
  e.measure("residual", frobenius_norm({errors.begin(), errors.begin() + count}),
            growth * of_a.frobenius);
  if (!e.is_strict()) return;
  const Vectors scaled(errors.begin() + count, errors.end());
  e.measure("strict", frobenius_norm(definite ? divided(scaled, sizes) : scaled),
            strict_growth * std::sqrt(static_cast<double>(cols)));
}

void judge_solution(Evidence& e, const WideMatrix& matrix, OperandId b, OperandId x,
                    double strict_growth) {
  const Vectors solution = columns_of(e.computed(x));
  Magnitude of_a;
  const Vectors rest = columns_of(e.given(b)) - times(matrix, solution, &of_a);
  e.measure("residual", infinity_norm(rest),
            static_cast<double>(matrix.rows) * infinity_norm(matrix) * infinity_norm(solution));
  if (!e.is_strict()) return;
  e.measure("strict", frobenius_norm(rest),
            std::max(strict_growth, pivot_growth(matrix.rows)) * of_a.frobenius *
                frobenius_norm(solution));
}

Multiplier multiplier_of(const WideMatrix& matrix) {
  return [matrix](const Vectors& x, double& norm) {
    Magnitude magnitude;
    Vectors y = times(matrix, x, &magnitude);
    norm = magnitude.frobenius;
    return y;
  };
}

// A stable method keeps one of the two residuals small, and which one depends on the method.
void judge_inverse(Evidence& e, Index n, const Multiplier& a, const Multiplier& x) {
  const Vectors probes = e.probes(n);
  double a_norm = 0;
  double x_norm = 0;
  const double left = frobenius_norm(probes - x(a(probes, a_norm), x_norm));
  const double right = frobenius_norm(probes - a(x(probes, x_norm), a_norm));
  measure_residual(e, std::min(left, right), a_norm * x_norm, static_cast<double>(n),
                   pivot_growth(n));
}

OperandId describe_refinement(Problem& p, OperandId a, char op, Index nrhs,
                              std::function<void(Evidence&)> judge_of_factors) {
  const Index n = p[a].rows;
  const OperandId b = p.add({.name = "B", .rows = n, .cols = nrhs, .kind = MatrixKind::rands});
  const OperandId x = add_result(p, "X", n, nrhs, false);
  p.add_array("dworkd", n * nrhs, p.type(), Use::scratch);
  p.add_array("dworks", n * (n + nrhs), is_complex(p.type()) ? Element::c : Element::s,
              Use::scratch);
  const OperandId iter = p.add_array("iter", 1, Element::integer, Use::result);
  p.set("itermax", Index{8});
  p.set("fallback", 'Y');
  p.vendor = p.host = {Step::copy(b, x)};
  p.judge = [=, always_factors = p.form().has("fallback")](Evidence& e) {
    const int steps = e.is_gabbros() ? e.integers(iter).front() : 0;
    // The rule for stopping allows a residual about n times that of a direct solve.
    const double growth = steps < 0 ? 1 : std::max(1.0, static_cast<double>(n) / 30);
    judge_solution(e, e.given(a).with_op(op), b, x, growth);
    if (!e.is_gabbros()) return;
    e.notes.emplace_back("iter", std::to_string(steps));
    if (steps == -2 || steps == -3 || steps == -31)
      return e.judge_as_factors([&] { judge_of_factors(e); });
    if (steps < 0 || steps > 30) e.faults.push_back(formatted("iter is {}", steps));
    if (always_factors && nrhs > 0) return e.judge_as_factors([&] { judge_of_factors(e); });
    if (!e.is_unchanged(a)) e.faults.emplace_back("A has changed, though refinement succeeded");
  };
  return x;
}

}  // namespace gabbro::tester
