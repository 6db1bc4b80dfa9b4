#include "framework/description/problem.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "framework/files/matrix_file.hpp"
#include "framework/support/text.hpp"

namespace gabbro::tester {
namespace {

// Cholesky reads one triangle, which stands for a Hermitian matrix.
EntrySource source_of(const MatrixFile& file, const Operand& a) {
  if (!a.definite) return std::cref(file.entries);
  return [&entries = file.entries, region = a.region](Index i, Index j) {
    if (i == j) return ComplexDouble(entries(i, i).re);
    return contains(region, i, j) ? entries(i, j) : conj(entries(j, i));
  };
}

// "dA_array", "hA" and "A" all give "A".
std::string_view without_place(std::string_view name) {
  if (name.ends_with("_array")) name.remove_suffix(std::strlen("_array"));
  return name.substr(name.starts_with('d') || name.starts_with('h') ? 1 : 0);
}

// These come with the operand before them.
bool is_spacing(std::string_view name) {
  return name.starts_with("ld") || name.starts_with("stride") || name == "incx" || name == "incy";
}

}  // namespace

Problem::Problem(const Form& form, const Options& options, Size size)
    : form_(&form), options_(&options), size_(size) {
  // With ones, a loop that adds each term to the result rounds the same way every time.
  errors_share_a_sign =
      tester::errors_share_a_sign(kind(), is_double(type())) || kind() == MatrixKind::ones;
  // Rounding in the subnormal range errs as much as at the smallest normal number.
  underflow = is_double(type()) ? kSmallestNormal<double> : kSmallestNormal<float>;
  form.describe(*this);
  own.push_back(step_of(form, Phase::timed));
}

bool Problem::has_random_data() const {
  return options_->condition.value_or(0) == 0 && kind() <= MatrixKind::randn;
}

Index Problem::set_extent(std::string_view name, Index value) {
  set(name, value);
  return value;
}

Index Problem::k(Index most) { return *(summary.k = set_extent("k", std::min(size_.k, most))); }

void Problem::make_wide() {
  if (size_.m <= size_.n) return;
  if (options_->file_a) throw std::invalid_argument("this routine takes no tall matrix");
  std::swap(size_.m, size_.n);
}

Index Problem::right_hand_sides() {
  record("nrhs", std::to_string(options_->right_hand_sides));
  return set_extent("nrhs", options_->right_hand_sides);
}

char Problem::op() { return op_or_none(options_->op_a); }

char Problem::op_or_none(char transposition) {
  const char op = options_->op_a == 'N' ? 'N' : transposition;
  set("trans", op);
  set("transA", op);
  record("op", {op});
  return op;
}

std::pair<char, char> Problem::op_pair() {
  set("transA", options_->op_a);
  set("transB", options_->op_b);
  record("op", {options_->op_a, options_->op_b});
  return {options_->op_a, options_->op_b};
}

char Problem::triangle() {
  if (options_->uplo == 'F') throw std::invalid_argument("-F: this routine takes -L or -U");
  return recorded("uplo", options_->uplo.value_or('L'));
}

char Problem::part() {
  const char asked = options_->uplo.value_or('F');
  const char uplo = asked == 'F' ? 'G' : asked;
  set("uplo", uplo);
  record("uplo", {asked});
  return uplo;
}

Scalar Problem::alpha(Element type) {
  return recorded("alpha", type, options_->alpha.value_or(kDefaultAlpha));
}

Scalar Problem::beta(Element type) {
  return recorded("beta", type, options_->beta.value_or(kDefaultBeta));
}

void Problem::record(const char* key, std::string value) {
  summary.options.emplace_back(key, std::move(value));
}

char Problem::recorded(const char* key, char letter) {
  set(key, letter);
  record(key, {letter});
  return letter;
}

Scalar Problem::recorded(const char* key, Element type, ComplexDouble z) {
  const Scalar x(type, z);
  set(key, x);
  record(key, scalar_text(is_complex(type) ? z : z.re));
  return x;
}

OperandId Problem::add(Operand operand) {
  operand.type = operand.type.value_or(type());
  operand.kind = operand.kind.value_or(kind());
  if (options_->file_a && operands.empty()) {
    operand.source = keep(source_of(*options_->file_a, operand));
    // One product or solve with a user's triangle may already span the range of exponents.
    if (drift_bits > 0) drift_bits = std::numeric_limits<double>::infinity();
  }
  // Long tails would outweigh the diagonal.
  if (operand.dominant && is_hard(*operand.kind)) operand.kind = MatrixKind::rands;
  operands.push_back(operand);
  return {operands.size() - 1};
}

View Problem::add_for_op(const char* name, char op, Index rows, Index cols, bool is_read) {
  if (op != 'N') std::swap(rows, cols);
  return {add({.name = name, .rows = rows, .cols = cols, .is_read = is_read}), op};
}

OperandId Problem::add_vector(const char* name, Index length, bool is_read) {
  return add({.name = name, .rows = length, .passing = Passing::vector, .is_read = is_read});
}

OperandId Problem::add_array(const char* name, Index length, Element type, Use use) {
  return add({.name = name,
              .rows = length,
              .passing = Passing::address,
              .use = use,
              .is_read = false,
              .packed = type == Element::integer,
              .type = type});
}

OperandId Problem::add_info() {
  const OperandId id = add_array("info", 1, Element::integer, Use::result);
  operands.back().passing = Passing::whole;
  return id;
}

const EntrySource* Problem::keep(EntrySource source) {
  return sources_.emplace_back(std::make_shared<const EntrySource>(std::move(source))).get();
}

std::optional<OperandId> Problem::operand_for(std::string_view parameter) const {
  for (const std::string_view name : {parameter, without_place(parameter)}) {
    for (std::size_t i = 0; i < operands.size(); ++i) {
      if (operands[i].name == name) return OperandId{i};
    }
  }
  return std::nullopt;
}

Parameter Problem::parameter_named(std::string_view name, const NamedParameters& instead) {
  if (name == "queue") return Parameter::Kind::queue;
  if (name == "queues") return Parameter::Kind::queues;
  if (name == "batchCount") return Parameter::Kind::count;
  if (name.starts_with("max_")) {
    Parameter maximum = parameter_named(name.substr(std::strlen("max_")), instead);
    maximum.kind = Parameter::Kind::maximum;
    return maximum;
  }
  for (const NamedParameters* list : {&instead, &std::as_const(values_)}) {
    for (const auto& [key, value] : *list) {
      if (key == name || key == without_place(name)) return value;
    }
  }
  if (const std::optional<OperandId> id = operand_for(name)) return *id;
  throw std::logic_error(formatted("the description of {} has no {}", form_->name(), name));
}

Step Problem::step_of(const Form& called, Phase phase, const NamedParameters& instead) {
  Step step{called.name(), {}, phase, &called.function};
  for (const std::string& name : called.parameters) {
    if (is_spacing(name)) continue;
    const Parameter& parameter = step.parameters.emplace_back(parameter_named(name, instead));
    if (parameter.kind != Parameter::Kind::operand) continue;
    Operand& a = operands[parameter.operand.index];
    a.on_host_for_gabbro = (name == "d" || !name.starts_with('d')) && !name.ends_with("_array");
    if (a.passing == Passing::whole) info = parameter.operand;
  }
  return step;
}

Step Problem::as_blas() {
  // "magma_zgemm_batched" gives "zgemm".
  const std::string& name = form_->name();
  const std::size_t first = name.find('_') + 1;
  Step step{name.substr(first, name.find('_', first) - first),
            step_of(*form_, Phase::timed).parameters};
  std::erase_if(step.parameters, [&](const Parameter& parameter) {
    return parameter.kind >= Parameter::Kind::maximum ||
           (parameter.kind == Parameter::Kind::operand &&
            operands[parameter.operand.index].passing == Passing::whole);
  });
  return step;
}

Step Problem::lapacke(std::string_view stem, Parameters arguments, Phase phase) const {
  return {"LAPACKE_" + named(stem) + "_work", std::move(arguments), phase};
}

void Problem::expect(OperandId id, Formula formula) {
  operands[id.index].use = Use::result;
  std::erase_if(formula.products, [](const auto& term) { return term.factor.scale == 0; });
  std::erase_if(formula.multiples, [](const auto& term) { return term.factor.scale == 0; });
  if (!formula.entry) {
    Index count = formula.extra_roundings + (formula.solves ? 0 : std::ssize(formula.multiples));
    for (const Formula::Product& product : formula.products) {
      const Operand& left = operands[product.left.id.index];
      count += product.left.op.transpose ? left.rows : left.cols;
    }
    limit_roundoffs_to_sum_of(count);
  }
  formulas.emplace_back(id, std::move(formula));
}

const Formula* Problem::formula_for(std::size_t operand) const {
  for (const auto& [id, formula] : formulas) {
    if (id.index == operand) return &formula;
  }
  return nullptr;
}

void Problem::expect_number(Element type,
                            std::function<Exact(const Inputs&, ThreadPool&)> formula) {
  number_type = type;
  number = std::move(formula);
}

void Problem::limit_roundoffs_to_sum_of(Index count) {
  const auto t = static_cast<double>(count);
  most_roundoffs = is_complex(type()) ? std::numbers::sqrt2 * (t + 4) : t + 2;
}

void Problem::drifts_by(double factor) {
  if (factor > 0) drift_bits += std::abs(std::log2(factor));
}

void Problem::updates_with(const Scalar& alpha, const Scalar& beta) {
  // Otherwise the result settles, or grows only by even steps.
  if (beta.scale > 1 || alpha.is(0) || terms == 0) drifts_by(beta.scale);
}

double Problem::bytes() const {
  if (bytes_moved) return *bytes_moved;
  double total = 0;
  for (const Operand& a : operands) {
    if (a.type == Element::integer) continue;
    double entries = a.is_read ? entries_in(a.region, a.rows, a.cols) : 0;
    if (a.use == Use::result) entries += entries_in(a.written(), a.rows, a.cols);
    total += entries * static_cast<double>(size_of(*a.type));
  }
  return total;
}

Region region_of(char uplo) {
  if (uplo == 'G') return Region::full;
  return uplo == 'L' ? Region::lower : Region::upper;
}

double entries_in(Region region, Index rows, Index cols) {
  const auto all = static_cast<double>(rows) * static_cast<double>(cols);
  if (region == Region::full) return all;
  const auto order = static_cast<double>(std::min(rows, cols));
  const auto length = static_cast<double>(region == Region::lower ? rows : cols);
  return order * length - order * (order - 1) / 2;
}

Entries Inputs::entries(OperandId id) const {
  // The items' streams interleave in groups of 16, so later operands go far beyond them.
  const auto item = static_cast<std::uint64_t>(item_);
  const std::uint64_t stream =
      16 * (item + 1) + id.index % 16 + (std::uint64_t{id.index / 16} << 48);
  const Operand& a = (*problem_)[id];
  return {a, {problem_->options().seed, a.stream.value_or(stream)}};
}

RandomStream random_stream(const Options& options, Draws purpose) {
  return {options.seed, static_cast<std::uint64_t>(purpose)};
}

}  // namespace gabbro::tester
