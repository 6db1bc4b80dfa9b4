// The orders in which the plain loops visit a matrix.
#pragma once

#include "core/operand.hpp"
#include "reference/pairwise_sum.hpp"

namespace gabbro::reference {

// Calls visit(i, j) for each entry of the region.
struct ByColumns {
  template <class Visit>
  void operator()(Region region, Index rows, Index cols, Visit visit) const {
    for (Index j = 0; j < cols; ++j) {
      const Index end = region == Region::upper ? smaller(j + 1, rows) : rows;
      for (Index i = region == Region::lower ? j : 0; i < end; ++i) visit(i, j);
    }
  }
};

// Calls finish(i, the sum of term(i, j) over j) for each row. A few rows go together, so that
// either layout of a matrix uses whole cache lines.
template <class Term, class Finish>
void sum_rows(Index rows, Index cols, Term term, Finish finish) {
  constexpr Index kStrip = 16;
  using Sums = RowSums<decltype(term(0, 0)), kStrip>;
  for (Index top = 0; top < rows; top += kStrip) {
    const Index height = smaller(kStrip, rows - top);
    const Sums sums = pairwise_sum<Sums>(0, cols, [&](Sums& run, Index j) {
      for (Index i = 0; i < height; ++i) run[i] += term(top + i, j);
    });
    for (Index i = 0; i < height; ++i) finish(top + i, sums[i]);
  }
}

}  // namespace gabbro::reference
