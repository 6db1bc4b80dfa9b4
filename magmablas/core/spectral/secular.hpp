// The roots of the secular equation  1 / rho + sum of z[i]^2 / (pole[i] - x) = 0,  for rho > 0,
// ascending poles, no zero z, and |z| <= 1. Root j lies just above pole j.
// R.-C. Li, Solving secular equations stably and efficiently, 1993: the middle way.
//
// A Team shares one call among its kLanes lanes, which all get the result. SingleLane is the
// simplest.
#pragma once

#include <cmath>

#include "core/scalar.hpp"

namespace gabbro::spectral {

struct SingleLane {
  static constexpr int kLanes = 1;

  GABBRO_HOST_DEVICE static int lane() { return 0; }
  GABBRO_HOST_DEVICE static double from(int /*lane*/, double x) { return x; }
  GABBRO_HOST_DEVICE static unsigned lanes_where(bool condition) { return condition ? 1 : 0; }
  GABBRO_HOST_DEVICE static double product(double x) { return x; }
  GABBRO_HOST_DEVICE static double reciprocal(double x) { return 1 / x; }
  template <class Number>
  GABBRO_HOST_DEVICE static Number sum(Number x) {
    return x;
  }
};

// An offset from the nearer pole keeps the root's distances to all poles accurate.
struct Root {
  double pole;
  double offset;

  GABBRO_HOST_DEVICE double value() const { return pole + offset; }
  GABBRO_HOST_DEVICE double distance_to(double other) const { return (other - pole) - offset; }
};

template <class Team>
struct SecularEquation {
  int count;
  const double* poles;
  const double* z;
  double rho;

  GABBRO_HOST_DEVICE Root root(int j) const {
    if (count == 1) return {poles[0], rho * z[0] * z[0]};
    const bool is_last = j == count - 1;
    const int left = is_last ? j - 1 : j;  // the model's poles are this one and the next
    // Rounding may have left |z| a little over 1.
    const double width = is_last ? 1.01 * rho : poles[j + 1] - poles[j];
    Root x{poles[j], width / 2};
    Sums sums = sums_at(x, left);
    double low = 0;
    double high = width;
    if (!is_last && value(sums) < 0) {
      x = {poles[j + 1], -width / 2};
      low = -width;
      high = 0;
    }

    constexpr int kMostSteps = 200;
    for (int step = 0; step < kMostSteps; ++step) {
      const double f = value(sums);
      if (std::abs(f) <= 0x1p-52 * (1 / rho + std::abs(sums.left) + std::abs(sums.right))) break;
      (f < 0 ? low : high) = x.offset;
      double next = model_root(x, sums, left, is_last);
      const bool has_settled = std::abs(next - x.offset) <= 0x1p-51 * std::abs(next);
      if (!has_settled && !(next > low && next < high)) next = (low + high) / 2;
      if (next == low || next == high) break;
      x.offset = next;
      if (has_settled) break;
      sums = sums_at(x, left);
    }
    return x;
  }

 private:
  // Of the terms up to a pole, of the others, and of their derivatives.
  struct Sums {
    double left;
    double left_slope;
    double right;
    double right_slope;
  };

  GABBRO_HOST_DEVICE double value(const Sums& sums) const {
    return 1 / rho + sums.left + sums.right;
  }

  GABBRO_HOST_DEVICE Sums sums_at(Root x, int left) const {
    Sums own{};
    const auto add = [&](int i, double& sum, double& slope) {
      const double ratio = z[i] * Team::reciprocal(x.distance_to(poles[i]));
      sum += z[i] * ratio;
      slope += ratio * ratio;
    };
    // The large terms are those near the root, and they come last.
    for (int i = Team::lane(); i <= left; i += Team::kLanes) add(i, own.left, own.left_slope);
    for (int i = count - 1 - Team::lane(); i > left; i -= Team::kLanes)
      add(i, own.right, own.right_slope);
    return {Team::sum(own.left), Team::sum(own.left_slope), Team::sum(own.right),
            Team::sum(own.right_slope)};
  }

  // Of c + a / (p - t) + b / (q - t), which has the same value and slopes at x. p or q is 0.
  GABBRO_HOST_DEVICE double model_root(Root x, const Sums& sums, int left, bool is_last) const {
    const double p = poles[left] - x.pole;
    const double q = poles[left + 1] - x.pole;
    const double from_left = (p - x.offset) * sums.left_slope;
    const double from_right = (q - x.offset) * sums.right_slope;
    const double a = (p - x.offset) * from_left;
    const double b = (q - x.offset) * from_right;
    const double c = value(sums) - from_left - from_right;
    const double linear = c * (p + q) + a + b;
    const double constant = a * q + b * p;
    const double size = std::sqrt(std::abs(linear * linear - 4 * constant * c));
    const double radical = is_last ? size : -size;
    return linear * radical > 0 ? (linear + radical) / (2 * c) : 2 * constant / (linear - radical);
  }
};

}  // namespace gabbro::spectral
