// The models of LU and Cholesky, and of what is built on them.
#include <algorithm>
#include <numeric>

#include "lapack/harness/models.hpp"

namespace gabbro::test::lapack {
namespace {

Arrays with_b(const Draft& draft, Arrays arrays) {
  return with(std::move(arrays), "B", draft.right_hand_sides());
}

Arrays for_refinement(const Draft& draft, Arrays arrays) {
  const Case& c = draft.c;
  arrays.insert({{"X", unset(c.n, c.nrhs)},
                 {"workd", unset(c.n * c.nrhs)},
                 {"works", unset(c.n * (c.n + c.nrhs))},
                 {"iter", column({kJunk})},
                 {"permutation", Matrix(c.n, 1, kJunk)}});
  return with_b(draft, std::move(arrays));
}

Verdict solved(const Outcome& o, const char* matrix) {
  return solves(o.type, o.before(matrix), o.after("B"), o.before("B"), o.c.trans);
}

// The rule for stopping allows a residual about n times that of a direct solve.
Verdict refined(const Outcome& o, const char* matrix, Verdict (*is_factored)(const Outcome&)) {
  const int iter = o.number("iter");
  if (iter > 30 || (iter < 0 && iter != -2 && iter != -3 && iter != -31)) {
    return testing::AssertionFailure() << "iter is " << iter;
  }
  return both(solves(o.type, o.before(matrix), o.after("X"), o.before("B"), o.c.trans,
                     iter < 0 ? 1 : std::max(1.0, o.c.n / 30.0)),
              iter < 0 ? is_factored(o) : same(o.after("A"), o.before("A")))
         << ", with iter " << iter;
}

Arrays for_lu(const Draft& /*draft*/, Matrix a) {
  Arrays arrays = with({}, "ipiv", Matrix(std::min(a.rows, a.cols), 1, -kJunk));
  return with(std::move(arrays), "A", std::move(a));
}

Arrays from_lu(const Draft& draft, const Matrix& a) {
  return draft.factored_by("magma_?getrf_gpu", a);
}

Verdict is_pivoted_lu(const Outcome& o) {
  return is_lu(o.type, o.before("A"), o.after("A"), o.after("ipiv"));
}

Verdict permutation_follows_pivots(const Outcome& o) {
  if (o.c.nrhs == 0) return testing::AssertionSuccess();
  Matrix rows(o.c.n, 1);
  std::iota(rows.values.begin(), rows.values.end(), 0);
  for (int i = 0; i < o.c.n; ++i) {
    std::swap(rows(i, 0), rows.values.at(static_cast<int>(o.after("ipiv")(i, 0).real()) - 1));
  }
  return equal(o.after("permutation"), rows) << " in dipiv";
}

// The imaginary parts of the diagonal must be ignored.
Arrays for_cholesky(const Draft& draft, Matrix a) {
  Matrix stored = only(a, {draft.c.uplo});
  for (int i = 0; i < a.rows && draft.type().is_complex; ++i) stored(i, i).imag(kJunk);
  return with(with({}, "A", std::move(stored)), "original", std::move(a));
}

Arrays from_cholesky(const Draft& draft, const Matrix& a) {
  return draft.factored_by("magma_?potrf_gpu", a);
}

Verdict is_one_triangle_of_cholesky(const Outcome& o) {
  return both(keeps_the_rest(o.after("A"), {o.c.uplo}),
              is_cholesky(o.type, o.before("original"), o.after("A"), o.c.uplo));
}

}  // namespace

const Model kGetrf{Structure::general, {"A", "ipiv"}, for_lu, is_pivoted_lu};

const Model kGetrfNopiv{Structure::heavy_diagonal, {"A"}, for_lu, [](const Outcome& o) {
                          return is_lu(o.type, o.before("A"), o.after("A"), Matrix(0, 1));
                        }};

const Model kGetrs{Structure::general,
                   {"B"},
                   [](const Draft& draft, Matrix a) { return with_b(draft, from_lu(draft, a)); },
                   [](const Outcome& o) { return solved(o, "original"); }};

const Model kGesv{
    Structure::general,
    {"A", "ipiv", "B"},
    [](const Draft& draft, Matrix a) { return with_b(draft, for_lu(draft, std::move(a))); },
    [](const Outcome& o) { return both(is_pivoted_lu(o), solved(o, "A")); }};

const Model kGetri{
    Structure::general,
    {"A"},
    [](const Draft& draft, Matrix a) {
      const int nb = block_size(draft.type(), "getri", a.rows, a.rows);
      return with(from_lu(draft, a), "work", unset(std::max(1, a.rows * nb)));
    },
    [](const Outcome& o) { return inverts(o.type, o.before("original"), o.after("A")); }};

const Model kGetriOutOfPlace{
    Structure::general,
    {"X"},
    [](const Draft& draft, Matrix a) {
      return with(from_lu(draft, a), "X", unset(a.rows, a.rows));
    },
    [](const Outcome& o) { return inverts(o.type, o.before("original"), o.after("X")); }};

const Model kMixedGesv{
    Structure::general,
    {"A", "ipiv", "permutation", "X", "iter"},
    [](const Draft& draft, Matrix a) { return for_refinement(draft, for_lu(draft, std::move(a))); },
    [](const Outcome& o) {
      return both(refined(o, "A", is_pivoted_lu), permutation_follows_pivots(o));
    }};

const Model kPotrf{Structure::definite, {"A"}, for_cholesky, is_one_triangle_of_cholesky};

const Model kPotrs{
    Structure::definite,
    {"B"},
    [](const Draft& draft, Matrix a) { return with_b(draft, from_cholesky(draft, a)); },
    [](const Outcome& o) { return solved(o, "original"); }};

const Model kPosv{
    Structure::definite,
    {"A", "B"},
    [](const Draft& draft, Matrix a) { return with_b(draft, for_cholesky(draft, std::move(a))); },
    [](const Outcome& o) { return both(is_one_triangle_of_cholesky(o), solved(o, "original")); }};

const Model kPotri{Structure::definite,
                   {"A"},
                   [](const Draft& draft, Matrix a) { return from_cholesky(draft, a); },
                   [](const Outcome& o) {
                     return both(
                         keeps_the_rest(o.after("A"), {o.c.uplo}),
                         inverts(o.type, o.before("original"), mirrored(o.after("A"), o.c.uplo)));
                   }};

const Model kTrtri{
    Structure::heavy_diagonal,
    {"A"},
    [](const Draft& draft, Matrix a) {
      return with({}, "A", only(std::move(a), {draft.c.uplo, draft.c.diag}));
    },
    [](const Outcome& o) {
      const Part part{o.c.uplo, o.c.diag};
      return both(keeps_the_rest(o.after("A"), part),
                  inverts(o.type, expanded(o.before("A"), part), expanded(o.after("A"), part)));
    }};

const Model kMixedPosv{
    Structure::definite,
    {"A", "X", "iter"},
    [](const Draft& draft, Matrix a) {
      return for_refinement(draft, for_cholesky(draft, std::move(a)));
    },
    [](const Outcome& o) { return refined(o, "original", is_one_triangle_of_cholesky); }};

}  // namespace gabbro::test::lapack
