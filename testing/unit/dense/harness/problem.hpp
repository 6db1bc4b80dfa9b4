// The operands of one call, or of one item of a batch, and the checks of what becomes of them.
#pragma once

#include <functional>
#include <map>

#include "dense/harness/form.hpp"
#include "dense/harness/formula.hpp"

namespace gabbro::test {

using Check = std::function<testing::AssertionResult(const Matrix& actual)>;

// A matrix, or a vector as a column.
struct Array {
  Array(Matrix entries);
  Array(Matrix entries, Matrix expected);

  View view() const { return {values.get(), {}, structure, region}; }

  std::shared_ptr<Matrix> values;  // before the call
  Check check;                     // without one, the array must not change
  Structure structure = Structure::general;
  Region region = Region::full;
  bool is_unused = false;
  const ElementType* type = nullptr;  // if it is not the routine's
};

struct Problem {
  std::vector<Array> arrays;                  // in the order of the parameters
  Check returned{};                           // gets the result as a 1 by 1 matrix
  std::map<std::string, Argument> numbers{};  // for parameters that a Case lacks
  std::vector<std::byte> host_array{};        // for `param` or `ipiv`
};

// What a model draws its problem with.
class Draft {
 public:
  Draft(const Form& of, const Case& with, Random& source)
      : form(of), type(*of.type), c(with), random(source) {}

  bool is_exact() const { return c.data == Data::integers; }
  Value number();
  Matrix matrix(int rows, int cols);

  // Random entries, or NaN if the factor that they get is zero.
  Array input(int rows, int cols, Value factor = 1);

  // Likewise, stored so that op(X) has these sizes.
  Array input(magma_trans_t trans, int rows, int cols, Value factor);

  // With NaN in every part that the structure leaves unread.
  Array structured(int order, Structure structure, Value factor = 1);
  Structure symmetry() const;

  // An array that becomes the formula plus beta times itself, and is not read if beta is zero. On
  // a triangle, it is Hermitian if the formula has a real diagonal.
  Array output(int rows, int cols, Formula formula, Value beta);

  // Without `rounds`, the result must be exact whatever the data are.
  Check becomes(const Array& array, const Formula& formula, bool rounds = true) const;

  // A sum of positive terms, or its root. Its relative error may be (4 + 4 sqrt(terms)) u, which
  // rounding errors of random signs stay far below.
  Check is_near(long double expected, Index terms, bool exact) const;

  const Form& form;
  const ElementType& type;
  const Case c;
  Random& random;
};

}  // namespace gabbro::test
