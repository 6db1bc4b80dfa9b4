// Turns a run of row swaps into moves that do not depend on each other.
#pragma once

#include "core/factorization.hpp"
#include "cuda/arch/thread.cuh"

namespace gabbro::cuda {

struct Move {
  int source;
  int target;
};

struct SwapRun {
  int first_row;
  int direction;
  int count;

  template <class T>
  GABBRO_HOST_DEVICE static SwapRun of(const RowSwaps<T>& problem) {
    return {static_cast<int>(problem.backwards ? problem.limit - 1 : problem.first),
            problem.backwards ? -1 : 1, static_cast<int>(problem.limit - problem.first)};
  }

  GABBRO_DEVICE int row(int swap) const { return first_row + direction * swap; }
  GABBRO_DEVICE SwapRun part(int first, int most) const {
    return {row(first), direction, smaller(count - first, most)};
  }

  // The whole block brings each swap's other row to shared memory.
  template <int kThreads>
  GABBRO_DEVICE void stage(const int* pivots, int* partners) const {
    for (int swap = arch::thread_index(); swap < count; swap += kThreads)
      partners[swap] = pivots[row(swap)] - 1;
    arch::sync_block();
  }

  // Follows one of a swap's two rows back through the run, to find the row that ends up there. A
  // swap beyond the run gives a move that stays in place. Swaps that share a row give the same
  // move. `rank` counts the swaps that come before it in the order of their partners.
  GABBRO_DEVICE Move trace(const int* partners, int swap, bool into_partner,
                           int* rank = nullptr) const {
    if (swap >= count) return {0, 0};
    const int target = into_partner ? partners[swap] : row(swap);
    const int own = partners[swap];
    int source = target;
    for (int earlier = count - 1; earlier >= 0; --earlier) {
      const int partner = partners[earlier];
      source = source == row(earlier) ? partner : source == partner ? row(earlier) : source;
      if (rank != nullptr && partner < own + (earlier < swap ? 1 : 0)) ++*rank;
    }
    return {source, target};
  }
};

}  // namespace gabbro::cuda
