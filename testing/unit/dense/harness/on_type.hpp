// The fixture of the dense routines' tests: one element type on one back end.
#pragma once

#include "dense/harness/call.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {

// The arguments of Form::sized().
struct Shape {
  int order;
  int other;
};

class OnType : public OnTypeVariant {
 protected:
  using Forms = std::vector<std::reference_wrapper<const Form>>;

  // Those of the element type: all, a group, or all with some stems.
  Forms forms() const;
  Forms forms(Group group) const;
  Forms forms(std::initializer_list<std::string_view> stems) const;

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
};

}  // namespace gabbro::test
