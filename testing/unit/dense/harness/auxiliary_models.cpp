#include <algorithm>

#include "dense/harness/models.hpp"
#include "dense/harness/problem.hpp"

namespace gabbro::test::model {
namespace {

Problem norm_of(Draft& draft, const Array& a) {
  const View view = a.view();
  const magma_norm_t norm = draft.c.norm;
  const bool by_columns = norm == MagmaOneNorm || norm == MagmaFrobeniusNorm;
  std::vector<long double> sums(by_columns ? view.cols() : view.rows());
  long double squares = 0;
  long double largest = 0;
  for (int j = 0; j < view.cols(); ++j) {
    for (int i = 0; i < view.rows(); ++i) {
      const std::complex<long double> entry = view(i, j);
      const long double square = entry.real() * entry.real() + entry.imag() * entry.imag();
      long double& sum = sums[by_columns ? j : i];
      squares += square;
      sum = (norm == MagmaMaxNorm ? 0 : sum) + std::sqrt(square);
      largest = std::max(largest, sum);
    }
  }
  Array work(Matrix(static_cast<int>(sums.size()), 1, kNanValue));
  work.type = &draft.type.real_type();
  work.check = [](const Matrix&) { return testing::AssertionSuccess(); };
  if (norm == MagmaFrobeniusNorm) {
    return {{a, work}, draft.is_near(std::sqrt(squares), Index{view.rows()} * view.cols(), false)};
  }
  const int terms = norm == MagmaMaxNorm ? 0 : by_columns ? view.rows() : view.cols();
  const bool exact = !draft.type.is_complex && (draft.is_exact() || norm == MagmaMaxNorm);
  return {{a, work}, draft.is_near(largest, terms, exact)};
}

}  // namespace

Problem lacpy(Draft& draft) {
  const Case& c = draft.c;
  const Array a = draft.input(c.m, c.n);
  return {{a, draft.output(c.m, c.n, {.multiples = {{1, a.view()}}, .region = c.region()}, 0)}};
}

Problem laset(Draft& draft) {
  const Case& c = draft.c;
  Matrix before = draft.matrix(c.m, c.n);
  Matrix after = before;
  for (int j = 0; j < c.n; ++j) {
    for (int i = 0; i < c.m; ++i) {
      if (!contains(c.region(), i, j)) continue;
      before(i, j) = kNanValue;
      after(i, j) = i == j ? c.beta : c.alpha;
    }
  }
  return {{Array(std::move(before), std::move(after))}};
}

Problem lascl(Draft& draft) {
  const Case& c = draft.c;
  const double from = draft.is_exact() ? -4 : draft.number().real();
  const double to = draft.is_exact() ? 3 : draft.number().real();
  return {
      .arrays = {draft.output(c.m, c.n, {.region = c.region(), .extra_roundings = 1}, to / from)},
      .numbers = {{"kl", 0}, {"ku", 0}, {"cfrom", from}, {"cto", to}}};
}

Problem geadd(Draft& draft) {
  const Case& c = draft.c;
  const Array a = draft.input(c.m, c.n, c.alpha);
  const Value beta = draft.form.has_beta() ? c.beta : 1;
  return {{a, draft.output(c.m, c.n, {.multiples = {{c.alpha, a.view()}}}, beta)}};
}

Problem geam(Draft& draft) {
  const Case& c = draft.c;
  const Array a = draft.input(c.trans, c.m, c.n, c.alpha);
  const Array b = draft.input(c.trans_b, c.m, c.n, c.beta);
  const Formula formula{
      .multiples = {{c.alpha, a.view().with(c.trans)}, {c.beta, b.view().with(c.trans_b)}}};
  return {{a, b, draft.output(c.m, c.n, formula, 0)}};
}

Problem transpose(Draft& draft) {
  const Array a = draft.input(draft.c.m, draft.c.n);
  const Formula formula{.multiples = {{1, a.view().transposed(draft.form.conjugates)}}};
  return {{a, draft.output(draft.c.n, draft.c.m, formula, 0)}};
}

Problem transpose_inplace(Draft& draft) {
  Array a = draft.input(draft.c.n, draft.c.n);
  const Formula formula{.multiples = {{1, a.view().transposed(draft.form.conjugates)}}};
  a.check = draft.becomes(a, formula, false);
  return {{a}};
}

Problem symmetrize(Draft& draft) {
  Array a = draft.structured(draft.c.m, draft.symmetry());
  a.check = draft.becomes(a, {.multiples = {{1, a.view()}}}, false);
  return {{a}};
}

// The m rows of the matrix are the columns of the array.
Problem laswp(Draft& draft) {
  const Case& c = draft.c;
  const int first = random_int(draft.random, 1, (c.m + 3) / 4);
  const int last = c.m - random_int(draft.random, 0, c.m / 4);
  const int increment = random_int(draft.random, 1, 3);
  Matrix before = draft.matrix(c.n, c.m);
  Matrix after = before;
  std::vector<magma_int_t> pivots((last - 1) * increment + 1, -1);
  for (int row = first; row <= last; ++row) {
    const int partner = random_int(draft.random, 1, c.m);
    pivots[static_cast<std::size_t>(row - 1) * increment] = partner;
    for (int j = 0; j < c.n; ++j) std::swap(after(j, row - 1), after(j, partner - 1));
  }
  const auto bytes = std::as_bytes(std::span(pivots));
  return {.arrays = {Array(std::move(before), std::move(after))},
          .numbers = {{"k1", first}, {"k2", last}, {"inci", increment}},
          .host_array = {bytes.begin(), bytes.end()}};
}

Problem lange(Draft& draft) { return norm_of(draft, draft.input(draft.c.m, draft.c.n)); }

Problem lansy(Draft& draft) {
  return norm_of(draft, draft.structured(draft.c.n, draft.symmetry()));
}

Problem convert(Draft& draft) {
  const Form& form = draft.form;
  const Case& c = draft.c;
  const ElementType* from = &draft.type;
  const ElementType* to = &draft.type.other_precision();
  if (form.stem == "lag2h") to = &half_type();
  if (form.stem == "hlag2") to = std::exchange(from, &half_type());
  const Region region = form.has("uplo") ? c.region() : Region::full;
  const int rows = form.has("m") ? c.m : c.n;

  // What lies outside the triangle would be out of range if it were read.
  Matrix source = draft.matrix(rows, c.n);
  Matrix before(rows, c.n, 7);
  Matrix after = before;
  for (int j = 0; j < c.n; ++j) {
    for (int i = 0; i < rows; ++i) {
      source(i, j) = contains(region, i, j) ? from->rounded(source(i, j)) : kInf;
      if (contains(region, i, j)) after(i, j) = to->rounded(source(i, j));
    }
  }
  Problem problem{{Array(std::move(source)), Array(std::move(before), std::move(after))}};
  problem.arrays[0].type = from;
  problem.arrays[1].type = to;
  return problem;
}

}  // namespace gabbro::test::model
