#include "dense/harness/form.hpp"

#include <algorithm>
#include <sstream>

namespace gabbro::test {
namespace {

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

}  // namespace

Region Case::region() const {
  if (uplo == MagmaFull) return Region::full;
  return uplo == MagmaLower ? Region::lower : Region::upper;
}

bool Form::has(std::string_view parameter) const {
  return std::ranges::find(parameters, parameter) != parameters.end();
}

bool Form::takes_full_region() const {
  return stem == "lacpy" || stem == "laset" || stem == "lascl";
}

bool Form::takes(magma_trans_t trans) const {
  const bool is_rank_k = has("uplo") && has("k");
  return !is_rank_k || !type->is_complex || trans != (conjugates ? MagmaTrans : MagmaConjTrans);
}

std::vector<Case> Form::variants() const {
  std::vector<magma_uplo_t> regions = {MagmaLower, MagmaUpper};
  if (takes_full_region()) regions.push_back(MagmaFull);
  std::vector<magma_trans_t> ops = {MagmaNoTrans, MagmaTrans, MagmaConjTrans};
  std::erase_if(ops, [&](magma_trans_t trans) { return !takes(trans); });

  std::vector<Case> cases(1);
  if (has("side")) cross(cases, &Case::side, {MagmaLeft, MagmaRight});
  if (has("uplo") || has("type")) cross(cases, &Case::uplo, regions);
  if (has("trans") || has("transA")) cross(cases, &Case::trans, ops);
  if (has("transB")) cross(cases, &Case::trans_b, ops);
  if (has("diag")) cross(cases, &Case::diag, {MagmaNonUnit, MagmaUnit});
  if (has("norm")) {
    cross(cases, &Case::norm, {MagmaOneNorm, MagmaInfNorm, MagmaMaxNorm, MagmaFrobeniusNorm});
  }
  return cases;
}

Case Form::sized(Case c, int order, int other) const {
  c.m = c.n = c.k = other;
  (has("m") && c.on_left() ? c.m : c.n) = order;
  return c;
}

std::string Form::describe(const Case& c) const {
  constexpr const char* kData[] = {"integers", "uniform", "ill-conditioned"};
  constexpr const char* kSpacings[] = {"packed",       "aligned",      "odd",
                                       "half-aligned", "huge columns", "huge items"};
  std::ostringstream text;
  const char* separator = "(";
  text << name();
  for (const std::string& parameter : parameters) {
    Argument argument = 0;
    if (!find_argument(c, parameter, argument)) continue;
    text << std::exchange(separator, ", ") << parameter << " = ";
    if (parameter.ends_with("alpha") || parameter.ends_with("beta")) {
      text << argument.number;
    } else {
      text << argument.as<int>();
    }
  }
  text << "), " << kData[static_cast<int>(c.data)] << ", "
       << kSpacings[static_cast<int>(c.spacing)];
  return text.str();
}

bool is_device_array(std::string_view parameter) {
  return parameter.starts_with('d') && parameter != "diag";
}

bool find_argument(const Case& c, std::string_view parameter, Argument& argument) {
  const std::pair<std::string_view, Argument> known[] = {
      {"side", c.side},    {"uplo", c.uplo},
      {"type", c.uplo},    {"trans", c.trans},
      {"transA", c.trans}, {"transB", c.trans_b},
      {"diag", c.diag},    {"norm", c.norm},
      {"m", c.m},          {"n", c.n},
      {"k", c.k},          {"incx", c.incx},
      {"incy", c.incy},    {"batchCount", c.count},
      {"alpha", c.alpha},  {"beta", c.beta}};
  if (parameter.starts_with("real_")) parameter.remove_prefix(5);
  for (const auto& [name, value] : known) {
    if (name != parameter) continue;
    argument = value;
    return true;
  }
  return false;
}

}  // namespace gabbro::test
