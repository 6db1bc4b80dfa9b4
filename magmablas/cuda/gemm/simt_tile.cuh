// A tile of a product without tensor cores, which asks nothing of sizes, alignment or the device.
#pragma once

#include "cuda/arch/thread.cuh"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/gemm/run.cuh"
#include "cuda/gemm/update_rule.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

// Tiles are numbered down the columns of C. A grid this large takes them in turns.
inline int simt_blocks(Index tiles) { return static_cast<int>(smaller(tiles, Index{1} << 20)); }

GABBRO_HOST_DEVICE inline Index simt_tiles(Index length) {
  return ceil_div<Index>(length, kSimtTile);
}

// A warp takes 32 rows of 16 columns, and rests if they lie outside C. A thread has four rows that
// lie eight apart, of four neighbouring columns.
template <class Element, class Sum>
class SimtTile {
  static constexpr int kPerThread = 4;
  static constexpr int kSums = kPerThread * kPerThread;
  static constexpr int kRunLength = 16 / sizeof(Sum);
  // A long sum of equal terms rounds one way, which the tensor cores' wide sums hide in s and c.
  static constexpr bool kSumsInParts = sizeof(RealOf<Sum>) == sizeof(float);
  static constexpr int kPart = 4 * kSimtDepth;
  // Wider sums have no registers to spare, and enough work for other blocks' loads to hide behind.
  static constexpr bool kFetchesAhead = sizeof(Sum) == sizeof(float);
  using Stage = Sum[kSimtDepth][kSimtTile + kRunLength];

 public:
  static constexpr int kThreads = 256;
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kSharedBytes = 2 * sizeof(Stage);

  struct Factor {
    MatrixView<const Element> stored;
    Op op;
  };

  // Calls finish(row, col, sum) for each entry of the tile at (row0, col0), also past C's edges.
  // The terms from `depth` on must be zero, or outside the operands.
  template <class Finish>
  GABBRO_DEVICE static void multiply(Factor a, Factor b, Index depth, Index row0, Index col0,
                                     Finish finish, Index first_k = 0) {
    Stage& stage_a = reinterpret_cast<Stage*>(arch::shared_memory())[0];
    Stage& stage_b = reinterpret_cast<Stage*>(arch::shared_memory())[1];
    const unsigned thread = arch::thread_index();
    const auto top = static_cast<int>(thread / 32 % 2 * 32);
    const auto left = static_cast<int>(thread / 64 * 16);
    const auto x = static_cast<int>(thread % 8);
    const auto first_col = static_cast<int>(left + thread % 32 / 8 * kPerThread);
    Loader of_a(a, a.op.transpose, row0, first_k);
    Loader of_b(b, !b.op.transpose, col0, first_k);
    const bool works = top < of_a.vectors() && left < of_b.vectors();

    Sum sums[kSums] = {};
    Sum earlier[kSums] = {};
    for (Index k0 = first_k; k0 < depth; k0 += kSimtDepth) {
      const bool is_last = k0 + kSimtDepth >= depth;
      if (!kFetchesAhead || k0 == first_k) {
        of_a.fetch();
        of_b.fetch();
      }
      of_a.store(stage_a, [](int row) { return place_of_row(row); });
      of_b.store(stage_b, [](int col) { return col; });
      arch::sync_block();
      if (kFetchesAhead && !is_last) {
        of_a.fetch();
        of_b.fetch();
      }
      if (works) multiply_stage(sums, &stage_a[0][place_of_row(top + x)], &stage_b[0][first_col]);
      arch::sync_block();
      if (kSumsInParts && ((k0 + kSimtDepth) % kPart == 0 || is_last)) {
        GABBRO_UNROLL
        for (int e = 0; e < kSums; ++e) {
          earlier[e] += sums[e];
          sums[e] = Sum(0);
        }
      }
    }

    GABBRO_UNROLL
    for (int e = 0; e < kSums; ++e) {
      finish(row0 + top + x + e % kPerThread * 8, col0 + first_col + e / kPerThread,
             kSumsInParts ? earlier[e] : sums[e]);
    }
  }

 private:
  // In a stage a thread's rows lie together, so that it reads them 16 bytes at a time.
  GABBRO_DEVICE static int place_of_row(unsigned row) {
    const unsigned turn = row % 32 / 8;
    return static_cast<int>(row / 32 * 32 + (turn / kRunLength * 8 + row % 8) * kRunLength +
                            turn % kRunLength);
  }

  GABBRO_DEVICE static void multiply_stage(Sum (&sums)[kSums], const Sum* rows, const Sum* cols) {
    constexpr int kRuns = kPerThread / kRunLength;
    GABBRO_UNROLL
    for (int k = 0; k < kSimtDepth; ++k) {
      Run<Sum, kRunLength> of_rows[kRuns];
      GABBRO_UNROLL
      for (int run = 0; run < kRuns; ++run)
        of_rows[run] =
            load_run<kRunLength>(rows + k * (kSimtTile + kRunLength) + run * 8 * kRunLength);
      const auto of_cols = load_run<kPerThread>(cols + k * (kSimtTile + kRunLength));
      GABBRO_UNROLL
      for (int e = 0; e < kSums; ++e) {
        const int r = e % kPerThread;
        sums[e] = fused(of_rows[r / kRunLength].values[r % kRunLength],
                        of_cols.values[e / kPerThread], sums[e]);
      }
    }
  }

  // Brings an operand's rows or columns to a stage. Neighbouring threads read neighbouring
  // elements, whichever way it is stored.
  class Loader {
   public:
    GABBRO_DEVICE Loader(Factor factor, bool along_k, Index first_vector, Index first_k)
        : ld_(factor.stored.ld),
          terms_((along_k ? factor.stored.rows : factor.stored.cols) - first_k),
          vectors_(static_cast<int>(smaller<Index>(
              (along_k ? factor.stored.cols : factor.stored.rows) - first_vector, kSimtTile))),
          along_k_(along_k),
          conjugates_(factor.op.conjugate),
          next_(factor.stored.data + (along_k
                                          ? first_k + k(0) + (first_vector + vector(0)) * ld_
                                          : first_vector + vector(0) + (first_k + k(0)) * ld_)) {}

    GABBRO_DEVICE int vectors() const { return vectors_; }

    GABBRO_DEVICE void fetch() {
      const auto terms = static_cast<int>(smaller<Index>(terms_, kSimtDepth));
      const Index step = ld_ * (kThreads / (along_k_ ? kSimtDepth : kSimtTile));
      GABBRO_UNROLL
      for (int pass = 0; pass < kPasses; ++pass)
        held_[pass] = vector(pass) < vectors_ && k(pass) < terms
                          ? static_cast<Sum>(next_[pass * step])
                          : Sum(0);
      next_ += along_k_ ? kSimtDepth : kSimtDepth * ld_;
      terms_ -= kSimtDepth;
    }

    template <class Place>
    GABBRO_DEVICE void store(Stage& stage, Place place) const {
      GABBRO_UNROLL
      for (int pass = 0; pass < kPasses; ++pass)
        stage[k(pass)][place(vector(pass))] = conjugate_if(conjugates_, held_[pass]);
    }

   private:
    static constexpr int kPasses = kSimtTile * kSimtDepth / kThreads;

    GABBRO_DEVICE static unsigned element(int pass) {
      return arch::thread_index() + pass * kThreads;
    }
    GABBRO_DEVICE int vector(int pass) const {
      return static_cast<int>(along_k_ ? element(pass) / kSimtDepth : element(pass) % kSimtTile);
    }
    GABBRO_DEVICE int k(int pass) const {
      return static_cast<int>(along_k_ ? element(pass) % kSimtDepth : element(pass) / kSimtTile);
    }

    Index ld_;
    Index terms_;
    int vectors_;
    bool along_k_;
    bool conjugates_;
    const Element* next_;
    Sum held_[kPasses] = {};
  };
};

// The tile of a plain product's C that starts at (top, left).
template <class T>
GABBRO_DEVICE void update_simt_tile(const Gemm<T>& item, Index top, Index left) {
  if (!touches(item, top, left, kSimtTile, kSimtTile)) return;
  const UpdateRule<T, T> rule(item);
  const auto update = [&](Index row, Index col, T sum) {
    if (row >= item.m || col >= item.n || !contains(item.region, row, col)) return;
    T& entry = item.result()(row, col);
    entry = rule(sum, rule.reads_c() ? entry : T(0));
  };
  SimtTile<T, T>::multiply({item.stored_a(), item.op_a}, {item.stored_b(), item.op_b}, item.k, top,
                           left, update);
}

}  // namespace gabbro::cuda
