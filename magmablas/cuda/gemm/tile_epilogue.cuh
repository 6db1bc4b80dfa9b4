// Takes a block's sums from shared memory to C, or to the scratch of a split product.
#pragma once

#include "cuda/gemm/run.cuh"
#include "cuda/gemm/tile_grid.hpp"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {

// Where a block's sums go. It waits in shared memory, since the main loop needs every register.
template <class T>
struct TileTarget {
  T* corner;
  Index ld;
  int rows;
  int cols;
  int diagonal;  // the tile's row i meets the diagonal of C in its column i + diagonal
  int partial;   // as in BlockWork
  bool has_sum;
};

// Shared memory holds kSlices tiles of sums, one from each warp along k. A thread takes a short run
// of rows in each of several columns, so that a warp's accesses to C are contiguous.
template <class T, int kRows, int kCols, int kSlices, int kLd, int kThreads>
class TileEpilogue {
  using Wide = WideOf<T>;
  static constexpr int kEntries = kRows * kCols / kThreads;
  static constexpr int kLongestRun = smaller<int>(kEntries, 16 / sizeof(T));
  static constexpr int kPrefetchLength = 64 / sizeof(T);
  static constexpr int kPrefetchesPerColumn = kRows / kPrefetchLength;
  static_assert(kThreads % kRows == 0 && kRows * kCols % kThreads == 0);

 public:
  static constexpr int kPrefetchShares = ceil_div(kPrefetchesPerColumn * kCols, kThreads);

  GABBRO_DEVICE static TileTarget<T> target_of(const Gemm<T>& product, TilePosition tile,
                                               int partial) {
    return {&product.result()(tile.row, tile.col),
            product.c.ld,
            static_cast<int>(smaller<Index>(product.m - tile.row, kRows)),
            static_cast<int>(smaller<Index>(product.n - tile.col, kCols)),
            static_cast<int>(larger<Index>(-kRows, smaller<Index>(tile.row - tile.col, kCols))),
            partial,
            product.k > 0};
  }

  GABBRO_DEVICE static void prefetch_c(const TileTarget<T>& target, int share) {
    const unsigned piece = arch::thread_index() + share * kThreads;
    const int row = piece % kPrefetchesPerColumn * kPrefetchLength;
    const int col = piece / kPrefetchesPerColumn;
    if (row < target.rows && col < target.cols) {
      arch::prefetch_to_l2(target.corner + row + col * target.ld);
    }
  }

  GABBRO_DEVICE static void write_partial(const Wide* sums, Wide* partial) {
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      const unsigned entry = arch::thread_index() + e * kThreads;
      arch::store_aligned(partial + entry, total<1>(sums, entry % kRows, entry / kRows).values[0]);
    }
  }

  GABBRO_DEVICE static void update_c(const Wide* sums, const TileTarget<T> target,
                                     const UpdateRule<T>& rule, Region region) {
    constexpr int kRunBytes = kLongestRun * sizeof(T);
    const bool whole_runs = reinterpret_cast<std::uintptr_t>(target.corner) % kRunBytes == 0 &&
                            (target.ld | target.rows) % kLongestRun == 0;
    if (kLongestRun == 1 || (whole_runs && region == Region::full)) {
      update_runs<kLongestRun>(sums, target, rule, region);
    } else {
      update_runs<1>(sums, target, rule, region);
    }
  }

 private:
  template <int kLength>
  GABBRO_DEVICE static void update_runs(const Wide* sums, const TileTarget<T>& target,
                                        const UpdateRule<T>& rule, Region region) {
    constexpr int kRunsPerColumn = kRows / kLength;
    constexpr int kColumnStep = kThreads / kRunsPerColumn;
    // They take the registers that the sums have left.
    constexpr int kLoadsInFlight =
        smaller(kEntries / kLength, kEntries * sizeof(Wide) < 512 ? 8 : 16);
    const int row = arch::thread_index() % kRunsPerColumn * kLength;
    int col = arch::thread_index() / kRunsPerColumn;
    if (row >= target.rows) return;

    const int on_diagonal = row + target.diagonal;
    const int first = region == Region::upper ? on_diagonal : 0;
    const int limit = smaller(target.cols, region == Region::lower ? on_diagonal + 1 : kCols);
    const Index stride = kColumnStep * target.ld;
    T* entries = target.corner + row + col * target.ld;

    GABBRO_NO_UNROLL
    for (; col < limit; col += kLoadsInFlight * kColumnStep, entries += kLoadsInFlight * stride) {
      const auto wanted = [&](int i) {
        return (kLength > 1 || i * kColumnStep >= first - col) && i * kColumnStep < limit - col;
      };
      Run<T, kLength> runs[kLoadsInFlight] = {};
      GABBRO_UNROLL
      for (int i = 0; i < kLoadsInFlight; ++i) {
        if (rule.reads_c() && wanted(i)) runs[i] = load_run<kLength>(entries + i * stride);
      }
      GABBRO_UNROLL
      for (int i = 0; i < kLoadsInFlight; ++i) {
        const auto sum = total<kLength>(sums, row, col + i * kColumnStep);
        GABBRO_UNROLL
        for (int e = 0; e < kLength; ++e)
          runs[i].values[e] = rule(sum.values[e], runs[i].values[e]);
        if (wanted(i)) store_run(entries + i * stride, runs[i]);
      }
    }
  }

  template <int kLength>
  GABBRO_DEVICE static Run<Wide, kLength> total(const Wide* sums, int row, int col) {
    auto sum = load_run<kLength>(sums + row + col * kLd);
    GABBRO_UNROLL
    for (int slice = 1; slice < kSlices; ++slice) {
      const auto term = load_run<kLength>(sums + row + (slice * kCols + col) * kLd);
      GABBRO_UNROLL
      for (int e = 0; e < kLength; ++e) sum.values[e] += term.values[e];
    }
    return sum;
  }
};

}  // namespace gabbro::cuda
