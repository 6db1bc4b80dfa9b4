// The models of QR, and of what is built on it. Every workspace has the least size allowed.
#include <algorithm>

#include "lapack/harness/models.hpp"

namespace gabbro::test::lapack {
namespace {

Arrays for_qr(const Draft& /*draft*/, Matrix a) {
  Arrays arrays{{"tau", unset(std::min(a.rows, a.cols))}, {"work", unset(std::max(1, a.cols))}};
  return with(std::move(arrays), "A", std::move(a));
}

Arrays for_blocks(const Draft& draft, Matrix a) {
  const int nb = block_size(draft.type(), "geqrf", a.rows, a.cols);
  Matrix blocks = unset((2 * std::min(a.rows, a.cols) + magma_roundup(a.cols, 32)) * nb);
  return with(for_qr(draft, std::move(a)), "T", std::move(blocks));
}

// Undoes what geqrf_gpu does to R's diagonal blocks, and checks their inverses and each T.
Verdict is_qr_with_blocks(const Outcome& o) {
  const int nb = block_size(o.type, "geqrf", o.c.m, o.c.n);
  const Matrix& tau = o.after("tau");
  const auto block_at = [&](int position) {
    Matrix square = block(o.after("T"), position * nb, 0, nb * nb, 1);
    square.rows = square.cols = nb;
    return expanded(std::move(square), {MagmaUpper});
  };
  Matrix factored = o.after("A");
  for (int first = 0; first + nb < tau.rows; first += nb) {
    const Matrix r = block_at(2 * tau.rows + first);
    Verdict verdict = both(
        both(equal(expanded(block(factored, first, first, nb, nb), {MagmaUpper}), identity(nb)),
             inverts(o.type, r, block_at(tau.rows + first))),
        is_block_reflector(o.type, block(factored, first, first, o.c.m - first, nb),
                           block(tau, first, 0, nb, 1), block_at(first)));
    if (!verdict) return verdict << " in the block at column " << first;
    for (int j = 0; j < nb; ++j) {
      for (int i = 0; i <= j; ++i) factored(first + i, first + j) = r(i, j);
    }
  }
  return is_qr(o.type, o.before("A"), factored, tau);
}

Arrays for_least_squares(const Draft& draft, Arrays arrays) {
  const Case& c = draft.c;
  const int nb = block_size(draft.type(), "geqrf", c.m, c.n);
  const int least = (c.m - c.n + nb) * (c.nrhs + nb) + c.nrhs * nb;
  if (!draft.form.takes_host_matrices()) arrays.at("work") = unset(least);
  return with(std::move(arrays), "B", draft.right_hand_sides());
}

// The first k reflectors, with NaN all around them.
Arrays reflectors_of(const Draft& draft, const Matrix& a) {
  Arrays arrays = draft.factored_by("magma_?geqrf_gpu", a);
  Matrix& v = arrays.at("A");
  v = only(std::move(v), {MagmaLower, MagmaUnit});
  std::fill(v.values.begin() + Index{draft.c.k} * v.rows, v.values.end(), kNanValue);
  arrays.at("tau") = block(arrays.at("tau"), 0, 0, draft.c.k, 1);
  return arrays;
}

// The drawn matrix is C.
Arrays for_ormqr(const Draft& draft, Matrix c) {
  const bool on_left = draft.c.side == MagmaLeft;
  Arrays arrays = reflectors_of(
      draft, uniform(draft.type(), on_left ? c.rows : c.cols, draft.c.k, draft.random));
  arrays.at("work") = unset(std::max(1, on_left ? c.cols : c.rows));
  return with(std::move(arrays), "C", std::move(c));
}

// gels does not return tau, but R'R is A'A whatever the reflectors are.
Verdict has_r(const Outcome& o) {
  const Matrix& a = o.before("A");
  const Matrix ones(a.cols, 1, 1);
  const double error =
      std::abs(norm(times(o.after("A"), ones, {MagmaUpper})) - norm(times(a, ones)));
  return within(column({error}), column({0}),
                column({30 * o.type.unit_roundoff * norm(a) * norm(ones)}))
         << " in |R x| - |A x|";
}

}  // namespace

const Model kGeqrf{Structure::general, {"A", "tau"}, for_qr, [](const Outcome& o) {
                     return is_qr(o.type, o.before("A"), o.after("A"), o.after("tau"));
                   }};

const Model kGeqrfBlocks{Structure::general, {"A", "tau", "T"}, for_blocks, is_qr_with_blocks};

const Model kGeqrs{Structure::general,
                   {"B"},
                   [](const Draft& draft, Matrix a) {
                     return for_least_squares(draft, draft.factored_by("magma_?geqrf_gpu", a));
                   },
                   [](const Outcome& o) {
                     return fits(o.type, o.before("original"), o.after("B"), o.before("B"));
                   }};

const Model kOrgqr{Structure::general,
                   {"A"},
                   [](const Draft& draft, Matrix a) { return reflectors_of(draft, a); },
                   [](const Outcome& o) {
                     return is_reflected(o.type, o.before("A"), o.before("tau"), MagmaLeft,
                                         MagmaNoTrans, block(identity(o.c.n), 0, 0, o.c.m, o.c.n),
                                         o.after("A"));
                   }};

const Model kOrmqr{Structure::general, {"C"}, for_ormqr, [](const Outcome& o) {
                     return is_reflected(o.type, o.before("A"), o.before("tau"), o.c.side,
                                         o.c.trans, o.before("C"), o.after("C"));
                   }};

const Model kGels{Structure::general,
                  {"A", "B"},
                  [](const Draft& draft, Matrix a) {
                    return for_least_squares(draft, for_qr(draft, std::move(a)));
                  },
                  [](const Outcome& o) {
                    // LAPACK returns at once, having cleared B.
                    if (o.c.n == 0 || o.c.nrhs == 0)
                      return equal(o.after("B"), Matrix(o.c.m, o.c.nrhs));
                    return both(fits(o.type, o.before("A"), o.after("B"), o.before("B")), has_r(o));
                  }};

}  // namespace gabbro::test::lapack
