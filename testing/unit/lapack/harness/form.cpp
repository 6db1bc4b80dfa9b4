#include "lapack/harness/form.hpp"

#include <algorithm>
#include <sstream>

#include "lapack/harness/models.hpp"

namespace gabbro::test::lapack {
namespace {

template <class Option>
void multiply(std::vector<Case>& cases, Option Case::*member, Option other) {
  std::vector<Case> added = cases;
  std::erase_if(added, [&](const Case& c) { return c.*member != Case{}.*member; });
  for (Case& c : added) c.*member = other;
  cases.insert(cases.end(), added.begin(), added.end());
}

}  // namespace

bool Form::has(std::string_view parameter) const {
  return std::ranges::find(parameters, parameter) != parameters.end();
}

std::vector<Case> Form::variants() const {
  std::vector<Case> cases(1);
  if (has("uplo")) multiply(cases, &Case::uplo, MagmaUpper);
  if (has("side")) multiply(cases, &Case::side, MagmaRight);
  if (has("diag")) multiply(cases, &Case::diag, MagmaUnit);
  if (has("trans") && family != "gels") {
    if (family != "ormqr" || !type->is_complex) multiply(cases, &Case::trans, MagmaTrans);
    multiply(cases, &Case::trans, MagmaConjTrans);
  }
  return cases;
}

Case Form::sized(Case c, Shape shape) const {
  const auto [order, other] = shape;
  const bool is_tall = family == "orgqr" || (has("m") && has("nrhs"));
  c.m = is_tall ? std::max(order, other) : order;
  c.n = is_tall ? std::min(order, other) : has("m") ? other : order;
  c.nrhs = has("m") ? 1 + (order + other) % 12 : other;
  // Half the shapes use fewer reflectors than there is room for.
  c.k = family == "ormqr" && c.side == MagmaLeft ? c.m : c.n;
  if ((order + other) % 2 == 1) c.k -= c.k / 3;
  return c;
}

std::string Form::describe(const Case& c) const {
  constexpr const char* kSpacings[] = {"packed", "aligned", "odd", "half-aligned", "huge"};
  constexpr const char* kConditionings[] = {"plain", "ill-conditioned", "graded by columns",
                                            "graded by rows"};
  std::ostringstream text;
  text << routine.name << ":";
  if (has("side")) text << " " << lapack_side_const(c.side) << ",";
  if (has("uplo")) text << " " << lapack_uplo_const(c.uplo) << ",";
  if (has("trans")) text << " " << lapack_trans_const(c.trans) << ",";
  if (has("diag")) text << " " << lapack_diag_const(c.diag) << ",";
  for (const auto& [name, size] : std::initializer_list<std::pair<const char*, int>>{
           {"m", c.m}, {"n", c.n}, {"k", c.k}, {"nrhs", c.nrhs}, {"batchCount", c.count}}) {
    if (has(name)) text << " " << name << " = " << size << ",";
  }
  text << " " << kSpacings[static_cast<int>(c.spacing)] << " spacing, "
       << kConditionings[static_cast<int>(c.conditioning)];
  return text.str();
}

const Form& form_named(const ElementType& type, std::string name) {
  std::ranges::replace(name, '?', type.letter);
  for (const Form& form : all_forms()) {
    if (form.routine.name == name) return form;
  }
  throw std::invalid_argument("no routine is named " + name);
}

}  // namespace gabbro::test::lapack
