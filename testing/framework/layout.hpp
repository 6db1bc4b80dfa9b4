#pragma once

#include <algorithm>

#include "core/scalar.hpp"

namespace gabbro::tester {

// Where the entries of a column-major matrix lie in its allocation. All else is padding: a guard
// at each end, and the rows from `rows` up to `ld`.
struct Layout {
  // In elements. Keeps the allocation's alignment.
  static constexpr Index kGuard = 1024;

  Index rows;
  Index cols;
  Index ld;
  Index start;

  Layout(Index height, Index width, Index align, Index offset)
      : rows(height),
        cols(width),
        ld(round_up(std::max<Index>(height, 1), align)),
        start(kGuard + offset) {}

  Index position(Index row, Index col) const { return start + row + col * ld; }
  Index elements() const { return position(0, cols) + kGuard; }

  // Covers the positions from `first` up to `last`, in order, with calls of
  // entries(position, count, row, col) within one column, and of padding(position, count).
  template <class Entries, class Padding>
  void for_each_run(Index first, Index last, Entries entries, Padding padding) const {
    Index at = first;
    const auto pad_up_to = [&](Index end) {
      end = std::min(end, last);
      if (at >= end) return;
      padding(at, end - at);
      at = end;
    };
    pad_up_to(start);
    for (Index col = std::max<Index>(at - start, 0) / ld; at < last && col < cols; ++col) {
      const Index end = std::min(position(rows, col), last);
      if (at < end) {
        entries(at, end - at, at - position(0, col), col);
        at = end;
      }
      pad_up_to(position(0, col + 1));
    }
    pad_up_to(last);
  }
};

}  // namespace gabbro::tester
