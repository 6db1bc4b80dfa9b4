// A tile of a product without tensor cores, which asks nothing of sizes, alignment or the device.
#pragma once

#include "cuda/arch/thread.cuh"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {

// Tiles are numbered down the columns of C. A grid this large takes them in turns.
inline int simt_blocks(Index tiles) { return static_cast<int>(smaller(tiles, Index{1} << 20)); }

GABBRO_HOST_DEVICE inline Index simt_tiles(Index length) {
  return ceil_div<Index>(length, kSimtTile);
}

// 16 by 16 threads, each with 4 by 4 entries that lie 16 apart.
template <class Element, class Sum>
class SimtTile {
  static constexpr int kSide = 16;
  static constexpr int kPerThread = kSimtTile / kSide;
  // A long sum of equal terms rounds one way, which the tensor cores' wide sums hide in s and c.
  static constexpr bool kSumsInRuns = sizeof(RealOf<Sum>) == sizeof(float);
  static constexpr int kRun = 4 * kSimtDepth;
  using Stage = Sum[kSimtDepth][kSimtTile + 1];

 public:
  static constexpr int kThreads = kSide * kSide;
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
    const int x = arch::thread_index() % kSide;
    const int y = arch::thread_index() / kSide;

    Sum sums[kPerThread * kPerThread] = {};
    Sum earlier[kPerThread * kPerThread] = {};
    for (Index k0 = first_k; k0 < depth; k0 += kSimtDepth) {
      load(stage_a, a, a.op.transpose, row0, k0);
      load(stage_b, b, !b.op.transpose, col0, k0);
      arch::sync_block();
      for (int k = 0; k < kSimtDepth; ++k) {
        GABBRO_UNROLL
        for (int e = 0; e < kPerThread * kPerThread; ++e) {
          sums[e] +=
              stage_a[k][x + e % kPerThread * kSide] * stage_b[k][y + e / kPerThread * kSide];
        }
      }
      arch::sync_block();
      if (kSumsInRuns && ((k0 + kSimtDepth) % kRun == 0 || k0 + kSimtDepth >= depth)) {
        GABBRO_UNROLL
        for (int e = 0; e < kPerThread * kPerThread; ++e) {
          earlier[e] += sums[e];
          sums[e] = Sum(0);
        }
      }
    }

    GABBRO_UNROLL
    for (int e = 0; e < kPerThread * kPerThread; ++e) {
      finish(row0 + x + e % kPerThread * kSide, col0 + y + e / kPerThread * kSide,
             kSumsInRuns ? earlier[e] : sums[e]);
    }
  }

 private:
  // Neighbouring threads read neighbouring elements, whichever way the operand is stored.
  GABBRO_DEVICE static void load(Stage& stage, Factor factor, bool along_k, Index outer0,
                                 Index k0) {
    GABBRO_UNROLL
    for (int pass = 0; pass < kSimtTile * kSimtDepth / kThreads; ++pass) {
      const int e = arch::thread_index() + pass * kThreads;
      const int outer = along_k ? e / kSimtDepth : e % kSimtTile;
      const int k = along_k ? e % kSimtDepth : e / kSimtTile;
      const Index i = along_k ? k0 + k : outer0 + outer;
      const Index j = along_k ? outer0 + outer : k0 + k;
      const bool inside = i < factor.stored.rows && j < factor.stored.cols;
      stage[k][outer] =
          inside ? conjugate_if(factor.op.conjugate, static_cast<Sum>(factor.stored(i, j)))
                 : Sum(0);
    }
  }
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
