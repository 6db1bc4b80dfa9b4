// The steps of LU and Cholesky on ranked items. A step names rows and columns as if every item were
// the largest, and each item takes the part of them that it has. Most are defined beside their
// kernel for items of one size.
#pragma once

#include "core/batched.hpp"
#include "cuda/batched/strip_lu.hpp"
#include "cuda/variable/ranking.hpp"

namespace gabbro::cuda {

template <class T>
struct RankedLu {
  bool swaps_rows;
  PivotFloors<T> floors;
  int* info;
};

struct RankedCholesky {
  Region region;
  int* info;
};

// Whole items of up to 32. `largest` bounds the sizes.
template <class T>
void factor_by_teams(LaunchTarget target, const Ranking& ranking, int largest,
                     const RankedLu<T>& lu);
template <class T>
void factor_by_teams(LaunchTarget target, const Ranking& ranking, int largest,
                     const RankedCholesky& cholesky);

inline constexpr int kRankedCholeskyLeaf = 64;

// Factors a diagonal block of that order at most.
template <class T>
void factor_leaf(LaunchTarget target, const RankedItems& items, const RankedCholesky& cholesky,
                 Interval block);

// Factors these columns from the diagonal down, where no item has more than `rows` rows, and those
// are kMostStripRows at most.
template <class T>
void factor_by_strips(LaunchTarget target, const RankedItems& items, const RankedLu<T>& lu,
                      Interval cols, int rows);

// The widest panel of LU that may have so many rows, which are more than that.
template <class T>
int ranked_panel_width(int rows);

// As factor_by_strips, for such a panel.
template <class T>
void factor_panel(LaunchTarget target, const RankedItems& items, const RankedLu<T>& lu,
                  Interval cols, int rows);

// The part of it for a panel that the registers of a block cannot hold.
template <class T>
void factor_tall_panel(LaunchTarget target, const RankedItems& items, const RankedLu<T>& lu,
                       Interval cols);

template <class T>
void update_strips(LaunchTarget target, const RankedItems& items, const StripUpdate& step);

// Applies the pivots of the `factored` columns to others, in any number of rows.
template <class T>
void swap_rows(LaunchTarget target, const RankedItems& items, Interval factored, Interval cols);

// With the triangle of a diagonal block, solves for the later columns beside it (on the left), or
// for the later rows below it.
struct RankedSolve {
  bool on_left;
  Triangle triangle;
  Interval block;
  Interval others;
};

template <class T>
void solve(LaunchTarget target, const RankedItems& items, const RankedSolve& step);

// Takes from a block of A the product of the factors in the earlier rows and columns `depth`. In
// LU the region is full. In Cholesky it is A's triangle, and the block starts on the diagonal.
struct RankedUpdate {
  Region region;
  Interval rows;
  Interval cols;
  Interval depth;
  const int* has_strays;   // as in Ranking
  bool uses_tensor_cores;  // where a block has room for their stages
};

template <class T>
void update(LaunchTarget target, const RankedItems& items, const RankedUpdate& step);

}  // namespace gabbro::cuda
