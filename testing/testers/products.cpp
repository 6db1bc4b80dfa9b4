#include "testers/products.hpp"

#include <optional>

namespace gabbro::tester {
namespace {

// op(operand)
struct Factor {
  OperandId id;
  char op = 'N';
};

double volume(Index m, Index n, Index k) {
  return static_cast<double>(m) * static_cast<double>(n) * static_cast<double>(k);
}

Exact product(const Inputs& in, Factor a, Factor b, Index k, Index i, Index j) {
  return sum(k, [&](Index p) { return in(a.id, a.op, i, p) * in(b.id, b.op, p, j); });
}

Factor add_factor(Problem& p, const char* name, char op, Index rows, Index cols, bool is_read) {
  return {p.add_for_op(name, op, rows, cols, is_read), op};
}

OperandId add_symmetric(Problem& p, Index n, char uplo, Structure structure, bool is_read) {
  return p.add({.name = "A",
                .rows = n,
                .cols = n,
                .region = region_of(uplo),
                .structure = structure,
                .is_read = is_read});
}

// C = alpha a b + beta C
void expect_product(Problem& p, Scalar alpha, Factor a, Factor b, Index k, Scalar beta,
                    OperandId c) {
  p.terms = k;
  p.expect(c, [=](const Inputs& in, Index i, Index j) {
    return alpha * product(in, a, b, k, i, j) + beta * in(c, i, j);
  });
  p.updates_with(alpha, beta);
}

// The operands of syrk and its kin, for C = alpha A B' + beta C, and with two factors also
// + alpha' B A'. A prime transposes, and conjugates too if C is Hermitian.
struct RankUpdate {
  Structure structure;
  char uplo;
  Index n;
  Index k;
  Scalar alpha;
  Scalar beta;
  Factor a;
  std::optional<Factor> b;

  OperandId add_result(Problem& p, const char* name) const {
    const bool hermitian = structure == Structure::hermitian;
    const bool is_left_alone = beta.is(1) && (alpha.is(0) || k == 0);
    const OperandId c = p.add({.name = name,
                               .rows = n,
                               .cols = n,
                               .region = region_of(uplo),
                               .structure = structure,
                               .is_read = !beta.is(0),
                               .real_diagonal = hermitian && is_left_alone});
    p.terms = b ? 2 * k : k;
    p.expect(c, [*this, hermitian, c](const Inputs& in, Index i, Index j) {
      const auto outer = [&](Factor left, Factor right) {
        return sum(k, [&](Index q) {
          return in(left.id, left.op, i, q) * conjugated(hermitian, in(right.id, right.op, j, q));
        });
      };
      const Exact second = b ? conjugated(hermitian, alpha) * outer(*b, a) : Exact();
      return alpha * outer(a, b.value_or(a)) + second + beta * in(c, i, j);
    });
    p.updates_with(alpha, beta);
    return c;
  }
};

Element scalar_type(const Problem& p, Structure structure) {
  return structure == Structure::hermitian ? real_of(p.type()) : p.type();
}

char rank_update_op(Problem& p, Structure structure) {
  return p.op_or_none(structure == Structure::hermitian ? 'C' : 'T');
}

// B = alpha op(A) B, or the same with the inverse of op(A) or with it on the right.
struct TriangularProduct {
  Triangular action;
  char side;
  char uplo;
  char op;
  char diag;
  Scalar alpha;

  // A dominant diagonal keeps a solution in range, and lets a product be repeated.
  OperandId add_triangle(Problem& p, Index order, bool dominant) const {
    p.terms = order;
    p.drifts_by(alpha.scale);
    p.drifts_by(dominant ? 8 : 8 * static_cast<double>(order));
    return p.add({.name = "A",
                  .rows = order,
                  .cols = order,
                  .region = region_of(uplo),
                  .unit_diagonal = diag == 'U',
                  .is_read = !alpha.is(0),
                  .dominant = dominant});
  }

  void expect(Problem& p, OperandId a, OperandId b) const {
    const Index order = p.terms;
    const bool left = side == 'L';
    if (action == Triangular::multiply || alpha.is(0)) {
      p.expect(b, [*this, a, b, order, left](const Inputs& in, Index i, Index j) {
        return alpha * (left ? product(in, {a, op}, {b}, order, i, j)
                             : product(in, {b}, {a, op}, order, i, j));
      });
      return;
    }
    // The unknown that satisfies its equation, given the computed others. Its distance from the
    // computed one is the equation's residual over the diagonal entry.
    const auto solved = [*this, a, b, order, left](const Inputs& in, Index i, Index j) {
      const Index own = left ? i : j;
      const Exact others = sum(order, [&](Index q) {
        if (q == own) return Exact();
        return (left ? in(a, op, own, q) : in(a, op, q, own)) * in.computed(q);
      });
      return (alpha * in(b, i, j) - others) / in(a, op, own, own);
    };
    p.expect(b, solved, left ? Lines::columns : Lines::rows);
  }
};

}  // namespace

void gemv(Problem& p) {
  const char op = p.op();
  const Index m = p.m();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const Scalar beta = p.beta();
  const Index k = op == 'N' ? n : m;
  const OperandId a = p.add({.name = "A", .rows = m, .cols = n, .is_read = !alpha.is(0)});
  const OperandId x = p.add_vector("x", k, !alpha.is(0));
  // An empty product leaves y alone.
  const OperandId y = p.add_vector("y", op == 'N' ? m : n, !beta.is(0) || k == 0);
  p.call_as_blas({op, m, n, alpha, a, x, beta, y});
  expect_product(p, alpha, {a, op}, {x}, k, k == 0 ? Scalar(p.type(), 1) : beta, y);
}

void symv(Problem& p, Structure structure) {
  const char uplo = p.triangle();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const Scalar beta = p.beta();
  const OperandId a = add_symmetric(p, n, uplo, structure, !alpha.is(0));
  const OperandId x = p.add_vector("x", n, !alpha.is(0));
  const OperandId y = p.add_vector("y", n, !beta.is(0));
  p.call_as_blas({uplo, n, alpha, a, x, beta, y});
  expect_product(p, alpha, {a}, {x}, n, beta, y);
}

void ger(Problem& p, char op_y) {
  const Index m = p.m();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const OperandId x = p.add_vector("x", m, !alpha.is(0));
  const OperandId y = p.add_vector("y", n, !alpha.is(0));
  const OperandId a = p.add({.name = "A", .rows = m, .cols = n});
  p.call_as_blas({m, n, alpha, x, y, a});
  expect_product(p, alpha, {x}, {y, op_y}, 1, {p.type(), 1}, a);
}

void syr(Problem& p, Structure structure) {
  const char uplo = p.triangle();
  const Index n = p.n();
  const Scalar alpha = p.alpha(scalar_type(p, structure));
  const OperandId x = p.add_vector("x", n, !alpha.is(0));
  const RankUpdate update{structure, uplo, n, 1, alpha, {p.type(), 1}, {x}, {}};
  p.call_as_blas({uplo, n, alpha, x, update.add_result(p, "A")});
}

void syr2(Problem& p, Structure structure) {
  const char uplo = p.triangle();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const OperandId x = p.add_vector("x", n, !alpha.is(0));
  const OperandId y = p.add_vector("y", n, !alpha.is(0));
  const RankUpdate update{structure, uplo, n, 1, alpha, {p.type(), 1}, {x}, Factor{y}};
  p.call_as_blas({uplo, n, alpha, x, y, update.add_result(p, "A")});
}

void trmv(Problem& p, Triangular action) {
  const TriangularProduct t{action, 'L', p.triangle(), p.op(), p.diag(), {p.type(), 1}};
  const Index n = p.n();
  const OperandId a = t.add_triangle(p, n, true);
  const OperandId x = p.add_vector("x", n);
  p.call_as_blas({t.uplo, t.op, t.diag, n, a, x});
  t.expect(p, a, x);
}

void gemm(Problem& p) {
  const auto [op_a, op_b] = p.op_pair();
  const Index m = p.m();
  const Index n = p.n();
  const Index k = p.k();
  const Scalar alpha = p.alpha();
  const Scalar beta = p.beta();
  const Factor a = add_factor(p, "A", op_a, m, k, !alpha.is(0));
  const Factor b = add_factor(p, "B", op_b, k, n, !alpha.is(0));
  const OperandId c = p.add({.name = "C", .rows = m, .cols = n, .is_read = !beta.is(0)});
  p.call_as_blas({op_a, op_b, m, n, k, alpha, a.id, b.id, beta, c});
  expect_product(p, alpha, a, b, k, beta, c);
  p.count_multiply_adds(volume(m, n, k));
}

void symm(Problem& p, Structure structure) {
  const char side = p.side();
  const char uplo = p.triangle();
  const Index m = p.m();
  const Index n = p.n();
  const Scalar alpha = p.alpha();
  const Scalar beta = p.beta();
  const bool left = side == 'L';
  const Index order = left ? m : n;
  const OperandId a = add_symmetric(p, order, uplo, structure, !alpha.is(0));
  const OperandId b = p.add({.name = "B", .rows = m, .cols = n, .is_read = !alpha.is(0)});
  const OperandId c = p.add({.name = "C", .rows = m, .cols = n, .is_read = !beta.is(0)});
  p.call_as_blas({side, uplo, m, n, alpha, a, b, beta, c});
  expect_product(p, alpha, {left ? a : b}, {left ? b : a}, order, beta, c);
  p.count_multiply_adds(volume(m, n, order));
}

void syrk(Problem& p, Structure structure) {
  const char uplo = p.triangle();
  const char op = rank_update_op(p, structure);
  const Index n = p.n();
  const Index k = p.k();
  const Scalar alpha = p.alpha(scalar_type(p, structure));
  const Scalar beta = p.beta(scalar_type(p, structure));
  const Factor a = add_factor(p, "A", op, n, k, !alpha.is(0));
  const RankUpdate update{structure, uplo, n, k, alpha, beta, a, {}};
  p.call_as_blas({uplo, op, n, k, alpha, a.id, beta, update.add_result(p, "C")});
  p.count_multiply_adds(volume(n, n + 1, k) / 2);
}

void syr2k(Problem& p, Structure structure) {
  const char uplo = p.triangle();
  const char op = rank_update_op(p, structure);
  const Index n = p.n();
  const Index k = p.k();
  const Scalar alpha = p.alpha();
  const Scalar beta = p.beta(scalar_type(p, structure));
  const Factor a = add_factor(p, "A", op, n, k, !alpha.is(0));
  const Factor b = add_factor(p, "B", op, n, k, !alpha.is(0));
  const RankUpdate update{structure, uplo, n, k, alpha, beta, a, b};
  p.call_as_blas({uplo, op, n, k, alpha, a.id, b.id, beta, update.add_result(p, "C")});
  p.count_multiply_adds(volume(n, n + 1, k));
}

void trmm(Problem& p, Triangular action) {
  const TriangularProduct t{action, p.side(), p.triangle(), p.op(), p.diag(), p.alpha()};
  const Index m = p.m();
  const Index n = p.n();
  const Index order = t.side == 'L' ? m : n;
  const OperandId a = t.add_triangle(p, order, action == Triangular::solve);
  const OperandId b = p.add({.name = "B", .rows = m, .cols = n, .is_read = !t.alpha.is(0)});
  p.call_as_blas({t.side, t.uplo, t.op, t.diag, m, n, t.alpha, a, b});
  if (action == Triangular::multiply) {
    // cuBLAS takes a result of its own, which may be B.
    p.vendor->parameters = p.parameters;
    p.vendor->parameters.emplace_back(b);
  }
  t.expect(p, a, b);
  p.count_multiply_adds(volume(m, n, order + 1) / 2);
}

}  // namespace gabbro::tester
