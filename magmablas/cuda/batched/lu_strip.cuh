// A strip of columns in the registers of a block, two rows in each thread, and the steps of
// left-looking LU on it. The rest of the matrix stays in the caches, so an SM has room for many
// matrices, and they hide each other's waits.
//
// A row of U leaves the registers as soon as it is complete. Its thread then computes junk, which
// costs less than sparing it. The warps of an SM are all at different places in the code, so the
// loops stay rolled, to fit the instruction cache.
#pragma once

#include "core/batched.hpp"
#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/batched/small_lu_pivot.cuh"
#include "cuda/batched/strip_lu.hpp"
#include "cuda/panel/pivot.cuh"

namespace gabbro::cuda {

// For a block of up to kMostWarps warps, which have kStripRowsPerWarp rows each.
template <class T, int kMostWarps>
class LuStrip {
  static constexpr int kPacked = Packet<T>::kSize;
  using Candidate = PivotCandidate<T>;

 public:
  static constexpr int kSlots = kStripRowsPerWarp / kWarpLanes;
  static constexpr int kWidth = kLuStripWidth<T>;
  static constexpr int kDepth = kWidth / 2;  // columns of L that are applied together

  // With two of `upper` and of the offers, a step needs only one barrier.
  struct SharedToApply {
    Packet<T> upper[2][kDepth][kWidth / kPacked + 1];  // the spare one spreads rows over the banks
    Packet<T> lower[kDepth][kDepth / kPacked + 1];
  };
  struct Shared : SharedToApply {
    Packet<T> offers[2][kMostWarps][kWidth / kPacked];  // each warp's best row
    Candidate candidates[2][kMostWarps];
    T pivot_rows[kWidth][kWidth + 2];  // of a panel, each from the diagonal on, before any floor
    int pivots[kWidth];
  };

  // The shuffle tells the compiler that a warp's lanes agree on `warp_`.
  GABBRO_DEVICE explicit LuStrip(int rows)
      : rows_(rows),
        lane_(arch::thread_index() & (kWarpLanes - 1)),
        warp_(kMostWarps == 1 ? 0 : arch::shuffle_from(arch::thread_index() / kWarpLanes, 0)) {}

  GABBRO_DEVICE static void sync() {
    if constexpr (kMostWarps == 1) {
      arch::sync_warp();
    } else {
      arch::meet_block();
    }
  }

  GABBRO_DEVICE int lane() const { return lane_; }
  GABBRO_DEVICE int warp() const { return warp_; }
  GABBRO_DEVICE int last_warp() const { return warp_of(rows_ - 1); }
  GABBRO_DEVICE int row(int slot) const {
    return warp_ * kStripRowsPerWarp + slot * kWarpLanes + lane_;
  }

  GABBRO_DEVICE void load(int slot, Operand<T> strip, int source, int cols) {
    load_row(entries_[slot], strip.data + source, strip.ld, 0, cols);
  }

  GABBRO_DEVICE void store(int slot, Operand<T> strip, int cols) const {
    T* entry = strip.data + row(slot);
    GABBRO_UNROLL
    for (int c = 0; c < kWidth; ++c, entry += strip.ld) {
      if (c < cols) arch::store_element(entry, entries_[slot][c]);
    }
  }

  // Solves with the first `depth` rows of L, stores those rows of the strip, and updates the
  // others. L has whole groups of kDepth columns, and `depth` ends within a group only at the last
  // row.
  GABBRO_DEVICE void apply(Operand<T> l, int depth, Operand<T> strip, int cols) {
    GABBRO_NO_UNROLL
    for (int k = 0; k < depth; k += kDepth) {
      if (!has_rows_from(k)) {
        sync();
        continue;
      }
      T factors[kSlots][kDepth];
      GABBRO_UNROLL
      for (int s = 0; s < kSlots; ++s) {
        const int nearest = smaller(larger(row(s), k), rows_ - 1);
        load_row(factors[s], l.data + k * l.ld + nearest, l.ld, 0, kDepth);
      }
      if (warp_ == warp_of(k)) solve(k, factors);
      sync();
      update(k, factors, cols);
      if (warp_ == warp_of(k)) store_solved(k, strip, cols);
    }
  }

  // Factors `steps` of the columns, whose diagonal starts in row `first`. Rows stay in their
  // threads, and each stores its part of L where it started. U and the pivots stay in `Shared`.
  // `positions` becomes where the swaps would put each row, or -1 for one that takes no part.
  GABBRO_DEVICE void factor(Operand<T> strip, int cols, int first, int steps, bool swaps_rows,
                            PivotFloor<T> floor, int (&positions)[kSlots]) {
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) positions[s] = row(s) >= first && row(s) < rows_ ? row(s) : -1;
    if (!has_rows_from(first)) {
      GABBRO_NO_UNROLL
      for (int j = 0; j < steps; ++j) sync();
      return;
    }
    T* lower = strip.data + row(0);
    for_each_step<kWidth, kWidth / 2>(cols, steps, [&](auto length, int j) {
      constexpr int kLength = decltype(length)::value;
      const int k = first + j;
      offer<kLength>(k, swaps_rows, positions);
      sync();
      const int winner = best_warp(k, first);
      const int swapped_with = shared().candidates[k & 1][winner].row();
      const Packet<T>* above = shared().offers[k & 1][winner];
      T factors[kSlots];
      eliminate<kLength>(above, floor, factors);
      if (warp_ == winner && lane_ < kLength) {
        arch::store_aligned(&shared().pivot_rows[j][lane_], entry_of(above, lane_));
        if (lane_ == 0) shared().pivots[j] = swapped_with;
      }
      GABBRO_UNROLL
      for (int s = 0; s < kSlots; ++s) {
        int& position = positions[s];
        position = position == swapped_with ? k : position == k ? swapped_with : position;
        if (position > k) arch::store_element(lower + s * kWarpLanes, factors[s]);
      }
      lower += strip.ld;
    });
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE static T entry_of(const Packet<T>* line, int index) {
    return arch::load_aligned(reinterpret_cast<const T*>(line) + index);
  }
  GABBRO_DEVICE static int warp_of(int row) {
    return kMostWarps == 1 ? 0 : static_cast<int>(static_cast<unsigned>(row) / kStripRowsPerWarp);
  }
  GABBRO_DEVICE static auto& upper(int k) {
    return shared().upper[static_cast<unsigned>(k) / kDepth % 2];
  }
  GABBRO_DEVICE bool has_rows_from(int first) const {
    return warp_ >= warp_of(first) && warp_ <= last_warp();
  }

  // The rows from k on go to shared memory, where a lane substitutes in each column.
  GABBRO_DEVICE void solve(int k, const T (&factors)[kSlots][kDepth]) const {
    auto& rows = upper(k);
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      const unsigned i = row(s) - k;
      if (i >= kDepth) continue;
      GABBRO_UNROLL
      for (int p = 0; p < kWidth / kPacked; ++p) rows[i][p] = Packet<T>::of(entries_[s], p);
      GABBRO_UNROLL
      for (int p = 0; p < kDepth / kPacked; ++p)
        shared().lower[i][p] = Packet<T>::of(factors[s], p);
    }
    arch::sync_warp();
    if (lane_ >= kWidth) return;
    T column[kDepth];
    GABBRO_UNROLL
    for (int i = 0; i < kDepth; ++i) column[i] = entry_of(rows[i], lane_);
    GABBRO_UNROLL
    for (int i = 1; i < kDepth; ++i) {
      GABBRO_UNROLL
      for (int j = 0; j < i; ++j) {
        const Packet<T> packet = shared().lower[i][j / kPacked];
        column[i] = fused(-packet.entries[j % kPacked], column[j], column[i]);
      }
    }
    GABBRO_UNROLL
    for (int i = 1; i < kDepth; ++i)
      arch::store_aligned(reinterpret_cast<T*>(rows[i]) + lane_, column[i]);
  }

  GABBRO_DEVICE void store_solved(int k, Operand<T> strip, int cols) const {
    constexpr int kTogether = kWarpLanes / kDepth;
    const int i = lane_ % kDepth;
    const int left = lane_ / kDepth;
    T solved[kWidth / kTogether];
    GABBRO_UNROLL
    for (int t = 0; t < kWidth / kTogether; ++t)
      solved[t] = entry_of(upper(k)[i], left + t * kTogether);
    const int limit = k + i < rows_ ? cols - left : 0;
    T* entry = strip.data + k + i + arch::afresh(left) * strip.ld;
    GABBRO_UNROLL
    for (int t = 0; t < kWidth / kTogether; ++t, entry += kTogether * strip.ld) {
      if (t * kTogether < limit) arch::store_element(entry, solved[t]);
    }
  }

  // The terms are summed first, which errs less than taking each from the entry.
  GABBRO_DEVICE void update(int k, const T (&factors)[kSlots][kDepth], int cols) {
    constexpr int kGrain = 4;  // columns that are left out together
    if (k + kDepth >= smaller(rows_, (warp_ + 1) * kStripRowsPerWarp)) return;
    GABBRO_UNROLL
    for (int p = 0; p < kWidth / kPacked; ++p) {
      if (p * kPacked % kGrain == 0 && p * kPacked >= cols) break;
      T sums[kSlots][kPacked] = {};
      GABBRO_UNROLL
      for (int j = 0; j < kDepth; ++j) {
        const Packet<T> above = upper(k)[j][p];
        GABBRO_UNROLL
        for (int s = 0; s < kSlots; ++s) {
          GABBRO_UNROLL
          for (int e = 0; e < kPacked; ++e)
            sums[s][e] = fused(factors[s][j], above.entries[e], sums[s][e]);
        }
      }
      GABBRO_UNROLL
      for (int s = 0; s < kSlots; ++s) {
        GABBRO_UNROLL
        for (int e = 0; e < kPacked; ++e) entries_[s][p * kPacked + e] -= sums[s][e];
      }
    }
  }

  // Shows the warp's best row for step k.
  template <int kLength>
  GABBRO_DEVICE void offer(int k, bool swaps_rows, const int (&positions)[kSlots]) const {
    T column[kSlots];
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) column[s] = entries_[s][0];
    const int best = swaps_rows
                         ? PivotSearch<T, kWarpLanes, kSlots>(column, positions, k, lane_).row()
                         : k & (kStripRowsPerWarp - 1);
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (best != s * kWarpLanes + lane_) continue;
      // A lone warp always has a row left, and no rival.
      const Candidate own = Candidate::of(column[s], positions[s], swaps_rows);
      if constexpr (kMostWarps == 1) {
        shared().candidates[k & 1][0].earliness = own.earliness;
      } else {
        shared().candidates[k & 1][warp_] = positions[s] >= k ? own : Candidate{};
      }
      GABBRO_UNROLL
      for (int p = 0; p < kLength / kPacked; ++p)
        shared().offers[k & 1][warp_][p] = Packet<T>::of(entries_[s], p);
    }
  }

  GABBRO_DEVICE int best_warp([[maybe_unused]] int k, [[maybe_unused]] int first) const {
    if constexpr (kMostWarps == 1) {
      return 0;
    } else {
      const bool has_offered = lane_ >= warp_of(first) && lane_ <= last_warp();
      return (has_offered ? shared().candidates[k & 1][lane_] : Candidate{}).best_lane();
    }
  }

  // Also moves the entries down by one place, so that the next column is the first.
  template <int kLength>
  GABBRO_DEVICE void eliminate(const Packet<T>* above, PivotFloor<T> floor, T (&factors)[kSlots]) {
    const PivotDivisor<T> divisor(floor.raised(entry_of(above, 0)));
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) factors[s] = divisor.quotient(entries_[s][0]);
    GABBRO_UNROLL
    for (int p = 0; p < kLength / kPacked; ++p) {
      const Packet<T> packet = above[p];
      GABBRO_UNROLL
      for (int e = p == 0 ? 1 : 0; e < kPacked; ++e) {
        const int c = p * kPacked + e;
        GABBRO_UNROLL
        for (int s = 0; s < kSlots; ++s)
          entries_[s][c - 1] = fused(-factors[s], packet.entries[e], entries_[s][c]);
      }
    }
  }

  const int rows_;
  const int lane_;
  const int warp_;
  T entries_[kSlots][kWidth];
};

}  // namespace gabbro::cuda
