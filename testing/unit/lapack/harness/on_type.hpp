// The fixture of the factorizations' tests: one element type on one back end.
#pragma once

#include <functional>

#include "lapack/harness/call.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test::lapack {

class OnType : public OnTypeVariant {
 protected:
  // A form with one combination of its options.
  struct Variant {
    const Form& form;
    Case options;
  };
  using Families = std::initializer_list<std::string_view>;

  // Those of the element type: all, or all in some families.
  std::vector<std::reference_wrapper<const Form>> forms(Families families = {}) const;
  std::vector<Variant> variants(Families families = {}) const;

  const Form& named(const char* name) const { return form_named(type, name); }

  // Draws the spacing. A batch has three items.
  Case random_case(const Form& form, Case options, Shape shape);
  Case random_case(const Form& form, Shape shape);

  // Calls the routine on random matrices, and checks everything.
  Verdict passes(const Form& form, const Case& c);

  // A call that has run on the matrix, which in a batch lies between two identities. Solvers get
  // two right-hand sides. `alter` may change the arrays that the model made from the matrix.
  struct Trial {
    const Matrix& result(const std::string& role) const { return call->result(role, item); }
    Verdict kept(const std::string& role) const {
      return same(result(role), call->inputs(item).at(role));
    }
    Verdict is_right(int info = 0) const;

    std::unique_ptr<Call> call;
    int item;
  };
  Trial run_on(const Variant& variant, const Matrix& a,
               const std::function<void(Arrays&)>& alter = {});
};

}  // namespace gabbro::test::lapack
