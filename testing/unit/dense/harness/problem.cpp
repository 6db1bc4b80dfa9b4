#include "dense/harness/problem.hpp"

#include <algorithm>

namespace gabbro::test {
namespace {

// Large matrices repeat their entries, to save time. A prime period lines up with no tile.
constexpr int kPeriod = 8191;

// Calls visit(entry) on the entries inside the region, or on those outside it.
template <class Visit>
void for_each_entry(Matrix& x, Region region, bool inside, Visit visit) {
  for (int j = 0; j < x.cols; ++j) {
    for (int i = 0; i < x.rows; ++i) {
      if (contains(region, i, j) == inside) visit(x(i, j));
    }
  }
}

}  // namespace

Array::Array(Matrix entries) : values(std::make_shared<Matrix>(std::move(entries))) {}

Array::Array(Matrix entries, Matrix expected) : Array(std::move(entries)) {
  check = [wanted = std::make_shared<Matrix>(std::move(expected))](const Matrix& actual) {
    return same(actual, *wanted);
  };
}

Value Draft::number() { return matrix(1, 1)(0, 0); }

Matrix Draft::matrix(int rows, int cols) {
  const auto draw = is_exact() ? small_integers : uniform;
  const std::size_t size = static_cast<std::size_t>(rows) * cols;
  if (size <= kPeriod) return draw(type, rows, cols, random);
  const std::vector<Value> period = draw(type, kPeriod, 1, random).values;
  Matrix result(rows, cols);
  for (std::size_t first = 0; first < size; first += kPeriod) {
    std::copy_n(period.begin(), std::min(period.size(), size - first), &result.values[first]);
  }
  return result;
}

Array Draft::input(int rows, int cols, Value factor) {
  Array array(factor == 0.0 ? Matrix(rows, cols, kNanValue) : matrix(rows, cols));
  array.is_unused = factor == 0.0;
  return array;
}

Array Draft::input(magma_trans_t trans, int rows, int cols, Value factor) {
  if (trans != MagmaNoTrans) std::swap(rows, cols);
  return input(rows, cols, factor);
}

Array Draft::structured(int order, Structure structure, Value factor) {
  Array array = input(order, order, factor);
  array.structure = structure;
  array.region = c.region();
  Matrix& a = *array.values;
  for_each_entry(a, array.region, false, [](Value& entry) { entry = kNanValue; });
  for (int i = 0; i < order; ++i) {
    if (structure == Structure::hermitian) a(i, i).imag(kNan);
    if (structure == Structure::unit_triangular) a(i, i) = kNanValue;
  }
  return array;
}

Structure Draft::symmetry() const {
  return form.conjugates && type.is_complex ? Structure::hermitian : Structure::symmetric;
}

Array Draft::output(int rows, int cols, Formula formula, Value beta) {
  Array array(matrix(rows, cols));
  Matrix& values = *array.values;
  const auto spoil = [](Value& entry) { entry = kNanValue; };
  if (beta == 0.0) for_each_entry(values, formula.region, true, spoil);
  // With integers the unread parts keep their numbers, as a NaN would hide an update.
  if (!is_exact() && formula.region != Region::full) {
    for_each_entry(values, formula.region, false, spoil);
    for (int i = 0; formula.has_real_diagonal && i < rows; ++i) values(i, i).imag(kNan);
  }
  if (formula.has_real_diagonal) array.structure = Structure::hermitian;
  array.region = formula.region;
  formula.multiples.push_back({beta, array.view()});
  const bool only_copies = formula.products.empty() && beta == 0.0 &&
                           formula.multiples.size() == 2 && formula.multiples[0].factor == 1.0;
  array.check = becomes(array, formula, !only_copies);
  return array;
}

Check Draft::becomes(const Array& array, const Formula& formula, bool rounds) const {
  const double roundoff = rounds && !is_exact() ? type.unit_roundoff : 0;
  return [before = array.values, formula, roundoff,
          is_complex = type.is_complex](const Matrix& actual) {
    const auto outside = same_outside(formula.region, actual, *before);
    return outside ? follows(actual, formula, roundoff, is_complex) : outside;
  };
}

Check Draft::is_near(long double expected, Index terms, bool exact) const {
  const Matrix wanted(1, 1, static_cast<double>(expected));
  const double relative = exact ? 0 : (4 + 4 * std::sqrt(terms)) * type.unit_roundoff;
  return [wanted, relative](const Matrix& actual) {
    return within(actual, wanted, Matrix(1, 1, relative * wanted(0, 0)));
  };
}

}  // namespace gabbro::test
