#include "routines/registry.hpp"

#include <algorithm>
#include <stdexcept>

#include "framework/support/text.hpp"

namespace gabbro::tester {
namespace {

Batching batching_of(std::string_view name) {
  if (name.find("_vbatched") != name.npos) return Batching::variable;
  if (name.ends_with("_strided")) return Batching::strided;
  return name.ends_with("_batched") ? Batching::pointers : Batching::none;
}

std::string with_letter(std::string name, Element type) {
  std::ranges::replace(name, '?', letter_of(type));
  return name;
}

std::string tester_of(const std::string& function, const char* given, Element type) {
  if (given != nullptr) return "testing_" + with_letter(given, type);
  return "testing" + function.substr(function.find('_')) +
         (function.starts_with("gabbro_") ? "_gpu" : "");
}

}  // namespace

void Registry::add(const Routine& routine, std::initializer_list<Signature> signatures) {
  for (const Signature& signature : signatures) {
    const auto names = split(signature.parameters, " ");
    for (const Element type : {Element::s, Element::d, Element::c, Element::z}) {
      const Symbol& symbol = signature.symbols[static_cast<std::size_t>(type)];
      if (symbol.name == nullptr) continue;
      const Batching batching = batching_of(symbol.name);
      const bool is_batched_blas = batching != Batching::none && routine.group < Group::lapack;
      forms.push_back({.function = symbol.bound(),
                       .type = type,
                       .stem = routine.stem,
                       .group = is_batched_blas ? Group::batched : routine.group,
                       .describe = routine.describe,
                       .parameters = {names.begin(), names.end()},
                       .batching = batching,
                       .flavor = signature.flavor,
                       .tester = tester_of(symbol.name, signature.tester, type),
                       .version = signature.version,
                       .default_sizes = routine.default_sizes});
    }
  }
}

const std::vector<Form>& all_forms() {
  static const std::vector<Form> kForms = [] {
    Registry registry;
    for (const auto add : {add_gemm,          add_level1,      add_products,     add_auxiliary,
                           add_norms,         add_conversions, add_print,        add_lu,
                           add_cholesky,      add_indefinite,  add_qr,           add_orthogonal,
                           add_least_squares, add_reflectors,  add_minimum_norm, add_bidiagonal,
                           add_tridiagonal,   add_eigen,       add_svd,          add_nonsymmetric,
                           add_expert_forms}) {
      add(registry);
    }
    return registry.forms;
  }();
  return kForms;
}

const Form& form_named(Element type, std::string name) {
  name = with_letter(name, type);
  const auto found = std::ranges::find(all_forms(), name, &Form::name);
  if (found == all_forms().end()) throw std::invalid_argument("no routine is named " + name);
  return *found;
}

Index block_size(Element type, std::string_view stem, Index m, Index n) {
  static const Symbols kQueries[] = {
      GABBRO_SDCZ(magma_get_, getrf_nb), GABBRO_SDCZ(magma_get_, getri_nb),
      GABBRO_SDCZ(magma_get_, potrf_nb), GABBRO_SDCZ(magma_get_, geqrf_nb),
      GABBRO_SDCZ(magma_get_, gelqf_nb)};
  Integer size = 0;
  const Argument all[] = {static_cast<int>(m), static_cast<int>(n),
                          Argument::result(Element::integer, &size)};
  const bool is_square = stem == "getri" || stem == "potrf";
  find_function(kQueries, formatted("magma_get_{}{}_nb", letter_of(type), stem))
      .call(std::span(all).subspan(is_square ? 1 : 0));
  return size;
}

}  // namespace gabbro::tester
