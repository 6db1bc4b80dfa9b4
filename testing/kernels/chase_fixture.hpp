// What the tests of the eigensolver's and the SVD's kernels share.
#pragma once

#include "kernels/twins.hpp"

namespace gabbro::rig {

template <class T>
class ChaseTest : public KernelTest {
 protected:
  static constexpr double kRoundoff = std::numeric_limits<RealOf<T>>::epsilon() / 2;

  template <class Number>
  std::vector<Number> noise(Index count) {
    std::uniform_real_distribution<double> values(-1, 1);
    std::vector<Number> all(count);
    for (Number& entry : all) {
      const double re = values(random_);
      entry = make_scalar<Number>(re, values(random_));
    }
    return all;
  }

  template <class Number>
  static double distance(const std::vector<Number>& x, const std::vector<Number>& y) {
    double sum = 0;
    for (std::size_t e = 0; e < x.size(); ++e) {
      const WideOf<Number> gap(x[e] - y[e]);
      sum += real_part(gap * conjugate_if(true, gap));
    }
    return std::sqrt(sum);
  }

  std::mt19937 random_{5};
};

}  // namespace gabbro::rig
