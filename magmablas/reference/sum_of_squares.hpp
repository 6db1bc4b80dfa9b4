#pragma once

#include <cmath>

#include "reference/pairwise_sum.hpp"

namespace gabbro::reference {

// Huge and tiny numbers are scaled and summed apart, so that no square overflows or underflows.
class SumOfSquares {
 public:
  void add(double x) {
    const double size = std::abs(x);
    if (size > kHuge) {
      huge_ += square(size / kScale);
    } else if (size < 1 / kHuge) {
      tiny_ += square(size * kScale);
    } else {
      moderate_ += square(size);
    }
  }

  void add(ComplexDouble z) {
    add(z.re);
    add(z.im);
  }

  void operator+=(const SumOfSquares& part) {
    tiny_ += part.tiny_;
    moderate_ += part.moderate_;
    huge_ += part.huge_;
  }

  double root() const {
    if (std::isnan(moderate_)) return moderate_;
    const double large = std::hypot(std::sqrt(huge_) * kScale, std::sqrt(moderate_));
    return std::hypot(large, std::sqrt(tiny_) / kScale);
  }

 private:
  static constexpr double kHuge = 0x1p400;
  static constexpr double kScale = 0x1p600;

  static double square(double x) { return x * x; }

  double tiny_ = 0;
  double moderate_ = 0;  // also takes NaN
  double huge_ = 0;
};

// The 2-norm of entry(0) to entry(size - 1).
template <class Entry>
double two_norm(Index size, Entry entry) {
  const auto add = [&](SumOfSquares& squares, Index i) { squares.add(entry(i)); };
  return pairwise_sum<SumOfSquares>(0, size, add).root();
}

}  // namespace gabbro::reference
