// One warp's share of a tile, on the FP64 tensor cores, for all four types.
#pragma once

#include "core/gemm.hpp"
#include "cuda/arch/memory.cuh"
#include "cuda/arch/mma.cuh"

namespace gabbro::cuda {

// The base of a kernel that only GPUs with fast FP64 run.
struct ForFastFp64 {
  static constexpr bool kNeedsFastFp64 = true;
};

// Single precision widens in registers, so its products are exact.
//
// A complex product is a real one of twice the height and depth. The two halves of an mma's rows
// are then the real and imaginary parts of eight rows of C:
//   | re |   | a.re  -a.im |   | b.re |
//   | im | = | a.im   a.re | * | b.im |
template <class LayoutA, class LayoutB, int kRows, int kCols, int kStepK>
class WarpProduct {
  using T = typename LayoutA::Element;
  using Wide = WideOf<T>;
  static constexpr int kMmaRows = kIsComplex<T> ? 8 : 16;
  static constexpr int kMmasM = kRows / kMmaRows;
  static constexpr int kMmasN = kCols / 8;
  static constexpr int kQuads = kStepK / 4;
  static constexpr int kDepth = kIsComplex<T> ? 2 * kQuads : kQuads;

 public:
  // A lane's elements for kStepK values of k.
  struct Fragments {
    T a[kRows / 8][kQuads];
    T b[kCols / 8][kQuads];
  };

  // The warp's share starts at (row, col) of the tile, and at k of each stage.
  GABBRO_DEVICE WarpProduct(int row, int col, int k, Op op_a, Op op_b)
      : row_(row + lane() / 4),
        col_(col + lane() % 4 * 2),
        offset_a_(LayoutA::offset(row + lane() / 4, k + lane() % 4)),
        offset_b_(LayoutB::offset(col + lane() / 4, k + lane() % 4)),
        conjugate_a_(op_a.conjugate),
        conjugate_b_(op_b.conjugate) {}

  // Both can keep to the first kUsedCols columns.
  template <int kUsedCols = kCols>
  GABBRO_DEVICE Fragments load(const std::byte* tile_a, const std::byte* tile_b, int step) const {
    Fragments fragments;
    load_operand<LayoutA, kRows / 8>(fragments.a, tile_a, offset_a_, step);
    load_operand<LayoutB, kUsedCols / 8>(fragments.b, tile_b, offset_b_, step);
    return fragments;
  }

  template <int kUsedCols = kCols>
  GABBRO_DEVICE void multiply(const Fragments& fragments) {
    double b[kMmasN][kDepth];
    GABBRO_UNROLL
    for (int j = 0; j < kUsedCols / 8; ++j) widen_b(b[j], fragments, j);
    GABBRO_UNROLL
    for (int i = 0; i < kMmasM; ++i) {
      double a[kDepth][2];
      widen_a(a, fragments, i);
      GABBRO_UNROLL
      for (int j = 0; j < kUsedCols / 8; ++j) arch::mma<kDepth>(sums_[i][j], a, b[j]);
    }
  }

  // The lane has the sums of kLaneRows rows, which lie 8 apart, in kLaneCols columns.
  static constexpr int kLaneRows = kRows / 8;
  static constexpr int kLaneCols = kCols / 4;
  GABBRO_DEVICE int row(int i) const { return row_ + 8 * i; }
  GABBRO_DEVICE int col(int j) const { return col_ + j / 2 * 8 + j % 2; }

  GABBRO_DEVICE Wide sum(int i, int j) const {
    if constexpr (kIsComplex<T>) {
      return {sums_[i][j / 2][0][j % 2], sums_[i][j / 2][1][j % 2]};
    } else {
      return sums_[i / 2][j / 2][i % 2][j % 2];
    }
  }

  GABBRO_DEVICE void store_sums(Wide* tile, int ld) const {
    Wide* corner = tile + row_ + col_ * ld;
    GABBRO_UNROLL
    for (int j = 0; j < kLaneCols; ++j) {
      GABBRO_UNROLL
      for (int i = 0; i < kLaneRows; ++i) {
        arch::store_aligned(corner + (row(i) - row_) + (col(j) - col_) * ld, sum(i, j));
      }
    }
  }

 private:
  GABBRO_DEVICE static int lane() { return arch::thread_index() % 32; }

  template <class Layout, int kEighths>
  GABBRO_DEVICE static void load_operand(T (*elements)[kQuads], const std::byte* tile,
                                         int lane_offset, int step) {
    GABBRO_UNROLL
    for (int i = 0; i < kEighths; ++i) {
      GABBRO_UNROLL
      for (int q = 0; q < kQuads; ++q) {
        const int at = Layout::combine(lane_offset, Layout::offset(8 * i, step * kStepK + 4 * q));
        elements[i][q] = arch::load_aligned(reinterpret_cast<const T*>(tile + at));
      }
    }
  }

  GABBRO_DEVICE void widen_a(double (&a)[kDepth][2], const Fragments& fragments, int i) const {
    GABBRO_UNROLL
    for (int q = 0; q < kQuads; ++q) {
      if constexpr (kIsComplex<T>) {
        // The second column multiplies b.im, so it also carries B's conjugation.
        const Wide z(fragments.a[i][q]);
        a[2 * q][0] = z.re;
        a[2 * q][1] = arch::negate_if(conjugate_a_, z.im);
        a[2 * q + 1][0] = arch::negate_if(conjugate_a_ == conjugate_b_, z.im);
        a[2 * q + 1][1] = arch::negate_if(conjugate_b_, z.re);
      } else {
        a[q][0] = fragments.a[2 * i][q];
        a[q][1] = fragments.a[2 * i + 1][q];
      }
    }
  }

  GABBRO_DEVICE static void widen_b(double (&b)[kDepth], const Fragments& fragments, int j) {
    GABBRO_UNROLL
    for (int q = 0; q < kQuads; ++q) {
      if constexpr (kIsComplex<T>) {
        b[2 * q] = fragments.b[j][q].re;
        b[2 * q + 1] = fragments.b[j][q].im;
      } else {
        b[q] = fragments.b[j][q];
      }
    }
  }

  int row_;
  int col_;
  int offset_a_;
  int offset_b_;
  bool conjugate_a_;
  bool conjugate_b_;
  double sums_[kMmasM][kMmasN][2][2] = {};
};

}  // namespace gabbro::cuda
