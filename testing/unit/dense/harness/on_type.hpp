// The fixture of the dense routines' tests: one element type on one back end.
#pragma once

#include "dense/harness/call.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {

struct TypeVariant {
  std::string backend;
  char letter;
};

std::ostream& operator<<(std::ostream& out, const TypeVariant& variant);

std::vector<TypeVariant> type_variants(std::string_view letters,
                                       const std::vector<std::string>& backends = backend_names());

// The arguments of Form::sized().
struct Shape {
  int order;
  int other;
};

class OnType : public Initialized, public testing::WithParamInterface<TypeVariant> {
 protected:
  using Forms = std::vector<std::reference_wrapper<const Form>>;

  // Those of the element type: all, a group, or all with some stems.
  Forms forms() const;
  Forms forms(Group group) const;
  Forms forms(std::initializer_list<std::string_view> stems) const;

  template <class T>
  T pick(const std::vector<T>& choices) {
    return choices[random_int(random, 0, static_cast<int>(choices.size()) - 1)];
  }

  // Draws the increments, scalars and spacing for one of the form's variants, or for any. The
  // scalars are not zero, and a batch has three items.
  Case random_case(const Form& form, Case variant, Shape shape, Data data);
  Case random_case(const Form& form, Shape shape, Data data);

  // Where the rules for edge cases are tried: within a tile, over several, and on a GPU also where
  // a magma_ name may take another route.
  std::vector<Shape> edge_shapes(const Form& form) const;

  // Calls the routine and checks everything, on the given problem or on that of its model.
  testing::AssertionResult passes(const Form& form, const Case& c, Problem problem);
  testing::AssertionResult passes(const Form& form, const Case& c);

  const ElementType& type = element_type(GetParam().letter);
  Random random{20261226U + GetParam().letter};

 private:
  void SetUp() override { open(GetParam().backend); }
};

}  // namespace gabbro::test

// The other arguments go to type_variants().
#define GABBRO_ON_TYPES(suite, ...)                                                         \
  INSTANTIATE_TEST_SUITE_P(, suite,                                                         \
                           ::testing::ValuesIn(::gabbro::test::type_variants(__VA_ARGS__)), \
                           ::testing::PrintToStringParamName())

#define GABBRO_ON_EVERY_TYPE(suite) GABBRO_ON_TYPES(suite, "sdcz")
