#include "harness/form.hpp"

#include <algorithm>
#include <sstream>

#include "routines/registry.hpp"

namespace gabbro::test {
namespace {

// Every description accepts it.
constexpr Case kSmall{.m = 2, .n = 2, .k = 2, .nrhs = 1, .beta = 1};

template <class Option>
void cross(std::vector<Case>& cases, Option Case::*member, const std::vector<Option>& options) {
  std::vector<Case> crossed;
  for (Case c : cases) {
    for (const Option option : options) {
      c.*member = option;
      crossed.push_back(c);
    }
  }
  cases = std::move(crossed);
}

tester::Element element_of(const ElementType& type) {
  return static_cast<tester::Element>(&type - element_types().data());
}

}  // namespace

Form::Form(const tester::Form& form) : tester::Form(form), variants_(1) {
  std::vector<magma_uplo_t> regions = {MagmaLower, MagmaUpper};
  if (takes_full_region()) regions.push_back(MagmaFull);
  std::vector<magma_trans_t> ops = {MagmaNoTrans, MagmaTrans, MagmaConjTrans};
  std::erase_if(ops, [&](magma_trans_t trans) { return !takes(trans); });

  if (has("side")) cross(variants_, &Case::side, {MagmaLeft, MagmaRight});
  if (has("uplo") || has("type") || has("vect")) cross(variants_, &Case::uplo, regions);
  if (has("trans") || has("transA")) cross(variants_, &Case::trans, ops);
  if (has("transB")) cross(variants_, &Case::trans_b, ops);
  if (has("diag")) cross(variants_, &Case::diag, {MagmaNonUnit, MagmaUnit});
  if (has("norm")) {
    cross(variants_, &Case::norm, {MagmaOneNorm, MagmaInfNorm, MagmaMaxNorm, MagmaFrobeniusNorm});
  }
}

bool Form::takes_full_region() const {
  if (!has("uplo") && !has("type")) return false;
  Case c = kSmall;
  c.uplo = MagmaFull;
  try {
    return problem_for(c) != nullptr;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

bool Form::takes(magma_trans_t trans) const {
  if (!has("trans") || trans == MagmaNoTrans) return true;
  Case c = kSmall;
  c.trans = trans;
  const auto problem = problem_for(c);
  for (const auto& [key, letter] : problem->summary.options) {
    // In a real type, the two transpositions are one.
    if (key == "op") return letter[0] == *lapack_trans_const(trans) || !is_complex(type);
  }
  return false;
}

bool Form::is_array(std::string_view parameter) const {
  return problem_for(kSmall)->operand_for(parameter).has_value();
}

Case Form::sized(Case c, Shape shape) const {
  const auto [order, other] = shape;
  if (!is_lapack()) {
    c.m = c.n = c.k = other;
    (has("m") && c.on_left() ? c.m : c.n) = order;
    if (stem == "symmetrize") c.n = c.m;
    return c;
  }
  const bool tall = is_tall();
  c.m = tall ? std::max(order, other) : order;
  c.n = tall ? std::min(order, other) : has("m") ? other : order;
  c.nrhs = has("m") ? 1 + (order + other) % 12 : other;
  // Half the shapes use fewer reflectors than there is room for.
  c.k = has("side") && c.on_left() ? c.m : c.n;
  if ((order + other) % 2 == 1) c.k -= c.k / 3;
  return c;
}

std::shared_ptr<tester::Problem> Form::problem_for(const Case& c, std::uint64_t seed) const {
  struct Owner {
    tester::Options options;
    std::optional<tester::Problem> problem;
  };
  const auto owner = std::make_shared<Owner>();
  tester::Options& options = owner->options;
  options.op_a = *lapack_trans_const(c.trans);
  options.op_b = *lapack_trans_const(c.trans_b);
  options.uplo = c.uplo == MagmaFull ? 'F' : *lapack_uplo_const(c.uplo);
  options.side = *lapack_side_const(c.side);
  options.diag = *lapack_diag_const(c.diag);
  options.norm = *lapack_norm_const(c.norm);
  options.alpha = c.alpha;
  options.beta = c.beta;
  if (has("cfrom") && (c.data == Data::integers || c.beta.real() == 0)) {
    options.alpha = 3;  // lascl multiplies by their ratio
    options.beta = -4;
  }
  options.right_hand_sides = c.nrhs;
  options.incx = c.incx;
  options.seed = seed;
  options.explores = true;
  return {owner, &owner->problem.emplace(*this, options, tester::Size{c.m, c.n, c.k})};
}

std::string Form::text_of(const Case& c) const {
  constexpr const char* kData[] = {"integers", "uniform", "ill-conditioned", "graded by columns",
                                   "graded by rows"};
  constexpr const char* kSpacings[] = {"packed",       "aligned",      "odd",
                                       "half-aligned", "huge columns", "huge items"};
  const std::pair<std::string_view, int> numbers[] = {
      {"side", c.side},
      {"vect", c.uplo == MagmaLower ? MagmaQ : MagmaP},
      {"uplo", c.uplo},
      {"type", c.uplo},
      {"trans", c.trans},
      {"transA", c.trans},
      {"transB", c.trans_b},
      {"diag", c.diag},
      {"norm", c.norm},
      {"m", c.m},
      {"n", c.n},
      {"k", c.k},
      {"nrhs", c.nrhs},
      {"incx", c.incx},
      {"incy", c.incy},
      {"batchCount", c.count}};
  std::ostringstream text;
  const char* separator = "(";
  text << name();
  for (const auto& [parameter, value] : numbers) {
    if (has(parameter)) text << std::exchange(separator, ", ") << parameter << " = " << value;
  }
  if (has_alpha()) text << ", alpha = " << c.alpha;
  if (has_beta()) text << ", beta = " << c.beta;
  text << "), " << kData[static_cast<int>(c.data)] << ", "
       << kSpacings[static_cast<int>(c.spacing)];
  return text.str();
}

const ElementType& element_type(tester::Element type) {
  if (type == tester::Element::half) return half_type();
  return type == tester::Element::integer ? integer_type() : element_type(letter_of(type));
}

const std::vector<Form>& all_forms() {
  static const std::vector<Form> kForms = [] {
    std::vector<Form> forms;
    for (const tester::Form& form : tester::all_forms()) {
      if (form.group < Group::eigen) forms.emplace_back(form);
    }
    return forms;
  }();
  return kForms;
}

const Form& form_named(const ElementType& type, std::string name) {
  return *std::ranges::find(all_forms(), function_named(type, std::move(name)).name, &Form::name);
}

const Function& function_named(const ElementType& type, std::string name) {
  return tester::form_named(element_of(type), std::move(name)).function;
}

int block_size(const ElementType& type, std::string_view stem, int m, int n) {
  return static_cast<int>(tester::block_size(element_of(type), stem, m, n));
}

}  // namespace gabbro::test
