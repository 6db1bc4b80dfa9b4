// Long sums. Equal terms all round one way, so a sum of n that adds them in turn errs by up to n
// roundoffs. Short runs that are joined in pairs err by about as much as one run.
#pragma once

#include <array>

#include "core/scalar.hpp"

namespace gabbro::reference {

// Sums of a few rows that are taken together.
template <class Number, Index kRows>
struct RowSums : std::array<Number, kRows> {
  void operator+=(const RowSums& other) {
    for (Index i = 0; i < kRows; ++i) (*this)[i] += other[i];
  }
};

// add(sum, i) adds term i to a Sum, which also has +=.
template <class Sum, class Add>
Sum pairwise_sum(Index first, Index limit, const Add& add) {
  constexpr Index kLongestRun = 32;
  if (limit - first <= kLongestRun) {
    Sum sum{};
    for (Index i = first; i < limit; ++i) add(sum, i);
    return sum;
  }
  const Index middle = first + (limit - first) / 2;
  Sum sum = pairwise_sum<Sum>(first, middle, add);
  sum += pairwise_sum<Sum>(middle, limit, add);
  return sum;
}

}  // namespace gabbro::reference
