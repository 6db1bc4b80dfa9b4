// A strip of columns in the registers of a block, two rows in each thread, and the steps of
// left-looking LU on it. The rest of the matrix stays in the caches, so an SM has room for many
// matrices, and they hide each other's waits.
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
  };

  // What a panel has found. Only the warp with the last row is sure to know it.
  struct Findings {
    int info;
    int swapped_with = 0;  // in lane j, of the panel's column j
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
  // Where the panel's swaps have put that row.
  GABBRO_DEVICE int position(int slot) const { return positions_[slot]; }

  // The slot's row comes from the row `source`. With -1 it is neither read nor written.
  GABBRO_DEVICE void load(int slot, Operand<T> strip, int source, int cols) {
    positions_[slot] = source < 0 ? -1 : row(slot);
    load_row(entries_[slot], strip.data + source, strip.ld, 0, source < 0 ? 0 : cols);
  }

  GABBRO_DEVICE void store(Operand<T> strip, int cols) const {
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (positions_[s] < 0) continue;
      T* entry = strip.data + positions_[s];
      GABBRO_UNROLL
      for (int c = 0; c < kWidth; ++c, entry += strip.ld) {
        if (c < cols) arch::store_element(entry, entries_[s][c]);
      }
    }
  }

  // Solves with the first `depth` rows of L, and updates the others. L has whole groups of kDepth
  // columns, and `depth` ends within a group only at the last row.
  GABBRO_DEVICE void apply(Operand<T> l, int depth, int cols) {
    GABBRO_NO_UNROLL
    for (int k = 0; k < depth; k += kDepth) {
      if (!has_rows_from(k)) {
        sync();
        continue;
      }
      T factors[kSlots][kDepth] = {};
      GABBRO_UNROLL
      for (int s = 0; s < kSlots; ++s) {
        if (row(s) >= k && row(s) < rows_)
          load_row(factors[s], l.data + k * l.ld + row(s), l.ld, 0, kDepth);
      }
      if (warp_ == warp_of(k)) solve(k, factors);
      sync();
      if (warp_ == warp_of(k)) take_solved(k);
      update(k, factors, cols);
    }
  }

  // Factors `steps` columns, whose diagonal starts in row `first`. Rows stay in their threads.
  // `offset` is what the info adds to a row.
  GABBRO_DEVICE void factor(int first, int steps, bool swaps_rows, PivotFloor<T> floor, int offset,
                            Findings& findings) {
    if (!has_rows_from(first)) {
      GABBRO_NO_UNROLL
      for (int j = 0; j < steps; ++j) sync();
      return;
    }
    GABBRO_UNROLL
    for (int j = 0; j < kWidth; ++j) {
      if (j >= steps) break;
      const int k = first + j;
      offer(j, k, swaps_rows);
      sync();
      const int winner = best_warp(j, first);
      const int swapped_with = shared().candidates[j % 2][winner].row();
      const Packet<T>* above = shared().offers[j % 2][winner];
      T pivot = above[j / kPacked].entries[j % kPacked];
      if (floor.objects_to(pivot)) {
        findings.info = floor.noted(findings.info, offset + k);
        if (floor.is_set()) pivot = raise(j, swapped_with, floor.raised(pivot));
      }
      if (lane_ == j) findings.swapped_with = swapped_with;
      GABBRO_UNROLL
      for (int& position : positions_)
        position = position == swapped_with ? k : position == k ? swapped_with : position;
      eliminate(j, k, pivot, above);
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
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
    for (int i = 0; i < kDepth; ++i)
      column[i] = arch::load_aligned(reinterpret_cast<T*>(rows[i]) + lane_);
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

  GABBRO_DEVICE void take_solved(int k) {
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      const unsigned i = row(s) - k;
      if (i >= kDepth) continue;
      GABBRO_UNROLL
      for (int p = 0; p < kWidth / kPacked; ++p) {
        const Packet<T> packet = upper(k)[i][p];
        GABBRO_UNROLL
        for (int e = 0; e < kPacked; ++e) entries_[s][p * kPacked + e] = packet.entries[e];
      }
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
        for (int e = 0; e < kPacked; ++e) {
          T& entry = entries_[s][p * kPacked + e];
          entry = row(s) >= k + kDepth ? entry - sums[s][e] : entry;
        }
      }
    }
  }

  // Shows the warp's best row for step k, from column j on.
  GABBRO_DEVICE void offer(int j, int k, bool swaps_rows) const {
    T column[kSlots];
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) column[s] = entries_[s][j];
    const int best = swaps_rows
                         ? PivotSearch<T, kWarpLanes, kSlots>(column, positions_, k, lane_).row()
                         : k & (kStripRowsPerWarp - 1);
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (best != s * kWarpLanes + lane_) continue;
      // A lone warp always has a row left, and no rival.
      const Candidate own = Candidate::of(column[s], positions_[s], swaps_rows);
      if constexpr (kMostWarps == 1) {
        shared().candidates[j % 2][0].earliness = own.earliness;
      } else {
        shared().candidates[j % 2][warp_] = positions_[s] >= k ? own : Candidate{};
      }
      GABBRO_UNROLL
      for (int p = j / kPacked; p < kWidth / kPacked; ++p)
        shared().offers[j % 2][warp_][p] = Packet<T>::of(entries_[s], p);
    }
  }

  GABBRO_DEVICE int best_warp([[maybe_unused]] int j, [[maybe_unused]] int first) const {
    if constexpr (kMostWarps == 1) {
      return 0;
    } else {
      const bool has_offered = lane_ >= warp_of(first) && lane_ <= last_warp();
      return (has_offered ? shared().candidates[j % 2][lane_] : Candidate{}).best_lane();
    }
  }

  GABBRO_DEVICE T raise(int j, int position, T pivot) {
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s)
      entries_[s][j] = positions_[s] == position ? pivot : entries_[s][j];
    return pivot;
  }

  GABBRO_DEVICE void eliminate(int j, int k, T pivot, const Packet<T>* shown) {
    const PivotDivisor<T> divisor(pivot);
    T factors[kSlots];
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) factors[s] = divisor.quotient(entries_[s][j]);
    Packet<T> above[kWidth / kPacked];
    GABBRO_UNROLL
    for (int p = (j + 1) / kPacked; p < kWidth / kPacked; ++p) above[p] = shown[p];
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (positions_[s] <= k) continue;
      entries_[s][j] = factors[s];
      GABBRO_UNROLL
      for (int c = j + 1; c < kWidth; ++c) {
        entries_[s][c] =
            fused(-factors[s], above[c / kPacked].entries[c % kPacked], entries_[s][c]);
      }
    }
  }

  const int rows_;
  const int lane_;
  const int warp_;
  T entries_[kSlots][kWidth];
  int positions_[kSlots];  // -1 for no row
};

}  // namespace gabbro::cuda
