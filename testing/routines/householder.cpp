#include "routines/householder.hpp"

#include <cmath>
#include <stdexcept>

#include "framework/support/text.hpp"

namespace gabbro::tester {

std::string name_of(QrKind kind) {
  return kind == QrKind::qr ? "qr" : kind == QrKind::lq ? "lq" : "ql";
}

Vectors upside_down(Vectors x) {
  for (Vector& column : x) std::ranges::reverse(column);
  return x;
}

double error_growth(const Problem& p, Index m, Index n) {
  return std::max(static_cast<double>(n),
                  p.has_random_data() ? std::sqrt(m) : static_cast<double>(m));
}

double strict_growth(Index m, Index k) { return std::sqrt(std::max(k, m / 625)); }

// To first order, the norm is the root of the sum of the squares of the same norm for each
// reflector.
void judge_reflectors(Evidence& e, const Reflectors& q, double growth) {
  const auto lengths = row_sums(q.v.triangle(Region::lower, Diagonal::ones).with_op('T'), true);
  Vector defects;
  for (std::size_t j = 0; j < lengths.size(); ++j) {
    const Wide tau = q.tau[j];
    const long double defect = norm(tau) * lengths[j] - 2 * tau.re;
    defects.emplace_back(defect * lengths[j]);
    if (!e.is_strict()) continue;
    e.measure("strict", static_cast<double>(std::abs(defect)), std::sqrt(q.v.rows));
    if (tau != Wide(0) && !(tau.re >= 1 - 8 * e.problem().roundoff()) && e.faults.empty()) {
      e.faults.push_back(formatted("reflector {} lacks LAPACK's sign", j + 1));
    }
  }
  e.measure("orthogonality", frobenius_norm({defects}), growth);
}

void require_tall(Index m, Index n, const char* reason) {
  if (m < n) throw std::invalid_argument(std::string("M is less than N, and ") + reason);
}

}  // namespace gabbro::tester
