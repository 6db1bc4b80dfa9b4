// Least squares of any shape and rank.
#include <algorithm>
#include <cmath>

#include "framework/support/text.hpp"
#include "routines/plan.hpp"

namespace gabbro::tester {
namespace {

// With the least rcond that makes sense, what is dropped changes A' (B - A X) by a roundoff.
void gelsd(Problem& p) {
  const Index nrhs = p.right_hand_sides();
  const Index m = p.m();
  const Index n = p.n();
  const Index k = std::min(m, n);
  const Index longest = std::max(m, n);
  const OperandId a = add_matrix(p, m, n, Need::nothing);
  p[a].use = Use::scratch;  // LAPACK overwrites it
  const OperandId b = add_result(p, "B", longest, nrhs);
  const OperandId s = p.add_array("s", k, real_of(p.type()), Use::result);
  const OperandId rank = p.add_array("rank", 1, Element::integer, Use::result);
  p.add_info();
  const Scalar rcond(real_of(p.type()), -1);
  p.set("rcond", rcond);
  if (k > 0 && nrhs > 0)
    p.host = {{"LAPACKE_" + p.named("gelsd"), {m, n, nrhs, a, b, s, rcond, rank}}};
  p.count_multiply_adds(2 * elimination_work(m, n) + product_of(10 * k, k, k) / 3 +
                        product_of(2 * longest + k, k, nrhs));
  p.judge = [=](Evidence& e) {
    const Vectors x = resized(columns_of(e.computed(b)), n);
    const Vector values = columns_of(e.computed(s)).front();
    const auto is_kept = [&](Wide z) { return z.re > 2 * e.problem().roundoff() * values[0].re; };
    const int found = e.integers(rank).front();
    if (e.is_gabbros() && found != std::ranges::count_if(values, is_kept))
      e.faults.push_back(formatted("the rank, {}, does not fit the singular values", found));
    if (found == 0 && frobenius_norm(x) != 0) e.faults.emplace_back("X is not 0, as the rank is");
    if (k == 0) return;
    const WideMatrix given = e.given(a);
    const Vectors sides = resized(columns_of(e.given(b)), m);
    Magnitude of_a;
    const Vectors rest = sides - times(given, x, &of_a);
    const double norm = of_a.frobenius;
    const auto growth = static_cast<double>(longest);
    e.measure("moments", std::abs(frobenius_norm({values}) - norm), growth * norm);
    measure_residual(e, frobenius_norm(times(given.with_op('C'), rest)),
                     norm * (norm * frobenius_norm(x) + frobenius_norm(sides)), growth, 1);
  };
}

}  // namespace

void add_minimum_norm(Registry& r) {
  r.add({"gelsd", Group::lapack, gelsd},
        {{GABBRO_SDCZ(gabbro_, gelsd), "m n nrhs dA ldda dB lddb ds rcond drank dinfo queue", 1,
          "?gelsd"}});
}

}  // namespace gabbro::tester
