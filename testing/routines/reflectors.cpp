// One reflector, and one block reflector.
#include <cmath>

#include "routines/householder.hpp"

namespace gabbro::tester {
namespace {

void larfg(Problem& p) {
  const Index n = p.n();
  const OperandId x = add_matrix(p, std::max<Index>(n - 1, 0), 1, Need::nothing);
  p[x].passing = Passing::vector;
  p.set("x", x);
  const OperandId alpha = add_result(p, "alpha", 1, 1);
  p[alpha].passing = Passing::address;
  const OperandId tau = p.add_array("tau", 1, p.type(), Use::result);
  p.host = {{p.named("larfg"), {n, alpha, x, tau}}};
  p.judge = [=](Evidence& e) {
    const Wide scalar = columns_of(e.computed(tau))[0][0];
    if (n == 0) return e.measure("residual", frobenius_norm({{scalar}}), 1);
    const Wide beta = columns_of(e.computed(alpha))[0][0];
    if (beta.im != 0) e.faults.emplace_back("beta is not real");
    Vector given = columns_of(e.given(x))[0];
    Vector v = columns_of(e.computed(x))[0];
    given.insert(given.begin(), columns_of(e.given(alpha))[0][0]);
    v.insert(v.begin(), 1);
    // H (beta, 0) is (alpha, x).
    Vector rest = given;
    long double squares = 0;
    for (Index i = 0; i < n; ++i) {
      rest[i] += scalar * beta * v[i] - (i == 0 ? beta : Wide(0));
      squares += norm(v[i]);
    }
    const double growth = error_growth(e.problem(), n, 1);
    measure_residual(e, frobenius_norm({rest}), frobenius_norm({given}), growth, 1);
    const long double defect = (norm(scalar) * squares - 2 * scalar.re) * squares;
    e.measure("orthogonality", static_cast<double>(std::abs(defect)), growth);
  };
}

// Entries for which a matrix with this longer side has a 2-norm of about 1.
EntrySource of_unit_norm(const Problem& p, Draws draws, Index side) {
  return [side, random = random_stream(p.options(), draws),
          scale = 1 / (2 * std::sqrt(std::max<Index>(side, 1))),
          has_two_parts = is_complex(p.type())](Index i, Index j) {
    const auto part = [&](int which) {
      return scale * random.uniform_signed<double>(2 * (i + j * side) + which);
    };
    return ComplexDouble(part(0), has_two_parts ? part(1) : 0);
  };
}

// V and T are random, so H is not unitary, which larfb does not need.
void larfb(Problem& p) {
  const char side = p.side();
  const char op = p.op_or_none(is_complex(p.type()) ? 'C' : 'T');
  const Region triangle = region_of(p.triangle());
  const Index m = p.m();
  const Index n = p.n();
  const Index order = side == 'L' ? m : n;
  const Index others = side == 'L' ? n : m;
  const Index k = p.k(order);
  const bool is_forward = triangle == Region::upper;
  const auto entry_of_v = [=, below = of_unit_norm(p, Draws::points, order)](Index i, Index j) {
    const Index depth = is_forward ? i - j : order - k + j - i;
    return depth > 0 ? below(i, j) : ComplexDouble(depth == 0 ? 1 : 0);
  };
  const OperandId c = add_matrix(p, m, n, Need::nothing);
  const OperandId v = p.add({.name = "V", .rows = order, .cols = k, .source = p.keep(entry_of_v)});
  const OperandId t = p.add({.name = "T",
                             .rows = k,
                             .cols = k,
                             .region = triangle,
                             .source = p.keep(of_unit_norm(p, Draws::phases, k))});
  const OperandId work =
      p.add({.name = "work", .rows = others, .cols = k, .use = Use::scratch, .is_read = false});
  const char direct = is_forward ? 'F' : 'B';
  p.set("direct", direct);
  p.set("storev", 'C');
  p.set("C", c);
  p.set("workvt", work);
  p.host = {p.lapacke("larfb", {side, op, direct, 'C', m, n, k, v, t, c, work})};
  p.count_multiply_adds(product_of(4 * order - k, k, others) / 2);
  p.judge = [=](Evidence& e) {
    const auto applied = [&](const Vectors& x) {
      const WideMatrix middle = e.given(t).triangle(triangle).with_op(op);
      return x - times(e.given(v), times(middle, times(e.given(v).with_op('C'), x)));
    };
    const Vectors x = e.probes(n);
    const Vectors before = times(e.given(c), x);
    const Vectors expected = side == 'L' ? applied(before) : times(e.given(c), applied(x));
    measure_residual(e, frobenius_norm(times(e.computed(c), x) - expected),
                     frobenius_norm(before) + frobenius_norm(expected), static_cast<double>(order),
                     strict_growth(order, k));
  };
}

}  // namespace

void add_reflectors(Registry& r) {
  r.add({"larfg", Group::expert, larfg},
        {{GABBRO_SDCZ(magmablas_, larfg), "n dalpha dx incx dtau queue"}});
  r.add({"larfb", Group::expert, larfb},
        {{GABBRO_SDCZ(magma_, larfb_gpu),
          "side trans direct storev m n k dV lddv dT lddt dC lddc dwork ldwork queue"},
         {GABBRO_SDCZ(magma_, larfb_gpu_gemm),
          "side trans direct storev m n k dV lddv dT lddt dC lddc dwork ldwork dworkvt ldworkvt "
          "queue",
          2, "?larfb_gpu"}});
}

}  // namespace gabbro::tester
