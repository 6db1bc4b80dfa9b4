// The recursion of a batch's LU, whether its items have one size or many. `Steps` launches:
//
//   leaf_width(rows)                      the most columns that factor() takes
//   factor(cols, rows)                    those columns, from the diagonal down
//   update(StripUpdate)                   with more than kMostStripRows rows it only swaps
//   subtract_product(rows, cols, depth)   takes L(rows, depth) U(depth, cols) from A(rows, cols)
#pragma once

#include "cuda/batched/strip_lu.hpp"
#include "cuda/select/strip_rule.hpp"

namespace gabbro::cuda {

template <class Steps>
class LuRecursion {
 public:
  LuRecursion(const Steps& steps, int m, bool swaps_rows)
      : steps_(steps), m_(m), swaps_rows_(swaps_rows) {}

  // `diagonal` bounds min(m, n) of each item. The last leaf goes on to the end of a strip, since
  // an update reads whole groups of columns.
  void run(int n, int diagonal) const {
    const Interval leaves{0, smaller(n, round_up(diagonal, kWidestLuStrip))};
    factor(leaves);
    apply(leaves, {leaves.limit, n});
  }

 private:
  void factor(Interval block) const {
    const int rows = m_ - block.first;
    if (rows <= 0) return;
    const int leaf = steps_.leaf_width(rows);
    if (block.count() <= leaf) return steps_.factor(block, rows);
    const Interval left{block.first, block.middle(leaf)};
    const Interval right{left.limit, block.limit};
    factor(left);
    apply(left, right);
    factor(right);
    swap(right, left);
  }

  void apply(Interval factored, Interval cols) const {
    if (cols.count() <= 0) return;
    const StripUpdate whole{factored, cols, m_, swaps_rows_, true};
    if (whole.rows() <= kMostStripRows && prefers_one_pass(factored.count(), whole.rows()))
      return steps_.update(whole);
    swap(factored, cols);
    substitute(factored, cols);
    if (factored.limit < m_) steps_.subtract_product({factored.limit, m_}, cols, factored);
  }

  void swap(Interval factored, Interval cols) const {
    if (swaps_rows_ && factored.first < m_) steps_.update({factored, cols, m_, true, false});
  }

  void substitute(Interval block, Interval cols) const {
    const int limit = smaller(block.limit, m_);
    if (block.count() <= kStripSolveOrder) return steps_.update({block, cols, limit, false, true});
    const Interval top{block.first, block.middle(kStripRowsPerWarp)};
    substitute(top, cols);
    if (top.limit >= m_) return;
    steps_.subtract_product({top.limit, limit}, cols, top);
    substitute({top.limit, block.limit}, cols);
  }

  const Steps& steps_;
  int m_;  // the most of any item
  bool swaps_rows_;
};

}  // namespace gabbro::cuda
