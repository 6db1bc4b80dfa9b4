#include "lapack/harness/on_type.hpp"

#include <algorithm>

namespace gabbro::test::lapack {

std::vector<std::reference_wrapper<const Form>> OnType::forms(Families families) const {
  for (const std::string_view family : families) {
    if (std::ranges::count(all_forms(), family, &Form::family) == 0) {
      throw std::invalid_argument("there is no family " + std::string(family));
    }
  }
  std::vector<std::reference_wrapper<const Form>> chosen;
  for (const Form& form : all_forms()) {
    const bool is_wanted = families.size() == 0 || std::ranges::count(families, form.family) > 0;
    if (form.type == &type && is_wanted) chosen.emplace_back(form);
  }
  return chosen;
}

std::vector<OnType::Variant> OnType::variants(Families families) const {
  std::vector<Variant> chosen;
  for (const Form& form : forms(families)) {
    for (const Case& options : form.variants()) chosen.push_back({form, options});
  }
  return chosen;
}

Case OnType::random_case(const Form& form, Case options, Shape shape) {
  Case c = form.sized(options, shape);
  c.count = form.is_batched() ? 3 : 1;
  c.spacing = pick<Spacing>({Spacing::packed, Spacing::aligned, Spacing::odd});
  return c;
}

Case OnType::random_case(const Form& form, Shape shape) {
  return random_case(form, pick(form.variants()), shape);
}

Verdict OnType::passes(const Form& form, const Case& c) {
  Call call(form, c, draw_items(form, c, random, queue), queue);
  call.run();
  return call.is_right();
}

Verdict OnType::Trial::is_right(int info) const {
  return item == 0 ? call->is_right({info}) : call->is_right({0, info, 0});
}

OnType::Trial OnType::run_on(const Variant& variant, const Matrix& a,
                             const std::function<void(Arrays&)>& alter) {
  const auto& [form, options] = variant;
  std::vector<Matrix> matrices(form.is_batched() ? 3 : 1,
                               block(identity(a.cols), 0, 0, a.rows, a.cols));
  const int item = form.is_batched() ? 1 : 0;
  matrices[item] = a;
  Case c = options;
  c.m = a.rows;
  c.k = c.n = a.cols;
  c.nrhs = 2;
  c.count = static_cast<int>(matrices.size());
  Items items = items_of(form, c, std::move(matrices), random, queue);
  if (alter) alter(items[item]);
  Trial trial{std::make_unique<Call>(form, c, std::move(items), queue), item};
  trial.call->run();
  return trial;
}

}  // namespace gabbro::test::lapack
