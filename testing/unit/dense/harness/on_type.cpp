#include "dense/harness/on_type.hpp"

#include <algorithm>
#include <stdexcept>

namespace gabbro::test {

OnType::Forms OnType::forms() const {
  Forms chosen;
  for (const Form& form : all_forms()) {
    if (form.type == &type) chosen.emplace_back(form);
  }
  return chosen;
}

OnType::Forms OnType::forms(Group group) const {
  Forms chosen = forms();
  std::erase_if(chosen, [&](const Form& form) { return form.group != group; });
  return chosen;
}

OnType::Forms OnType::forms(std::initializer_list<std::string_view> stems) const {
  for (const std::string_view stem : stems) {
    if (std::ranges::count(all_forms(), stem, &Form::stem) == 0) {
      throw std::invalid_argument("no routine has the stem " + std::string(stem));
    }
  }
  Forms chosen = forms();
  std::erase_if(chosen,
                [&](const Form& form) { return std::ranges::count(stems, form.stem) == 0; });
  return chosen;
}

Case OnType::random_case(const Form& form, Case variant, Shape shape, Data data) {
  Case c = form.sized(variant, shape.order, shape.other);
  c.data = data;
  c.count = 3;
  c.spacing = pick<Spacing>({Spacing::packed, Spacing::aligned, Spacing::odd});
  if (random_int(random, 0, 1) == 0) {
    c.incx = pick<int>({1, 2, -1, -3});
    c.incy = pick<int>({1, 2, -1, -3});
  }
  // The integers' reciprocals are exact too.
  const auto scalar = [&](bool is_real) {
    const bool is_integer = data == Data::integers || random_int(random, 0, 3) == 0;
    const Value value =
        is_integer ? pick<Value>({1, -1, 2, {1, -1}, {-2, 2}}) : uniform(type, 1, 1, random)(0, 0);
    return is_real || !type.is_complex ? value.real() : value;
  };
  c.alpha = scalar(form.has("real_alpha"));
  c.beta = scalar(form.has("real_beta"));
  return c;
}

Case OnType::random_case(const Form& form, Shape shape, Data data) {
  return random_case(form, pick(form.variants()), shape, data);
}

std::vector<Shape> OnType::edge_shapes(const Form& form) const {
  if (form.group == Group::batched) return {{2, 2}, {6, 7}, {70, 33}};
  if (form.group == Group::level1) return {{2, 0}, {257, 0}, {on_host() ? 5000 : 300001, 0}};
  std::vector<Shape> shapes = {{2, 2}, {59, 6}, {257, 33}};
  if (!on_host() && form.is_named("magma_")) shapes.push_back({1100, 130});
  return shapes;
}

testing::AssertionResult OnType::passes(const Form& form, const Case& c, Problem problem) {
  Call call(form, c, std::move(problem), queue);
  call.run();
  return call.is_right();
}

testing::AssertionResult OnType::passes(const Form& form, const Case& c) {
  Call call(form, c, draw_items(form, c, random), queue);
  call.run();
  return call.is_right();
}

}  // namespace gabbro::test
