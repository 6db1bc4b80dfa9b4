// Takes a block's sums from shared memory to C, or to the scratch of a split product.
#pragma once

#include "cuda/gemm/run.cuh"
#include "cuda/gemm/tile_target.cuh"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {

// Shared memory holds kSlices tiles of sums, one from each warp along k. A thread takes a short run
// of rows in each of several columns, so that a warp's accesses to C are contiguous.
template <class T, int kRows, int kCols, int kSlices, int kLd, int kThreads>
class TileEpilogue {
  using Wide = WideOf<T>;
  static constexpr int kEntries = kRows * kCols / kThreads;
  static constexpr int kLongestRun = smaller<int>(kEntries, 16 / sizeof(T));
  using Target = TileTarget<T, kRows, kCols>;
  static_assert(kThreads % kRows == 0 && kRows * kCols % kThreads == 0);

 public:
  GABBRO_DEVICE static void write_partial(const Wide* sums, Wide* partial) {
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      const unsigned entry = arch::thread_index() + e * kThreads;
      arch::store_aligned(partial + entry, total<1>(sums, entry % kRows, entry / kRows).values[0]);
    }
  }

  GABBRO_DEVICE static void update_c(const Wide* sums, const Target target,
                                     const UpdateRule<T>& rule, Region region) {
    constexpr int kRunBytes = kLongestRun * sizeof(T);
    const bool whole_runs = reinterpret_cast<std::uintptr_t>(target.corner) % kRunBytes == 0 &&
                            (target.ld | target.rows) % kLongestRun == 0;
    if (kLongestRun == 1 || (whole_runs && target.lies_within(region))) {
      update_runs<kLongestRun>(sums, target, rule, region);
    } else {
      update_runs<1>(sums, target, rule, region);
    }
  }

 private:
  template <int kLength>
  GABBRO_DEVICE static void update_runs(const Wide* sums, const Target& target,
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
