// One warp's share of a tile, on the FP64 tensor cores, for all four types.
#pragma once

#include "core/gemm.hpp"
#include "cuda/arch/memory.cuh"
#include "cuda/arch/mma.cuh"

namespace gabbro::cuda {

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
  static constexpr int kRounds = kMmasM;

  // The warp's share starts at (row, col) of the tile, and at k of each stage.
  GABBRO_DEVICE WarpProduct(int row, int col, int k, Op op_a, Op op_b)
      : row_(row + lane() / 4),
        col_(col + lane() % 4 * 2),
        offset_a_(LayoutA::offset(row + lane() / 4, k + lane() % 4)),
        offset_b_(LayoutB::offset(col + lane() / 4, k + lane() % 4)),
        conjugate_a_(op_a.conjugate),
        conjugate_b_(op_b.conjugate) {}

  // Reads the lane's elements for the first kStepK values of k.
  GABBRO_DEVICE void load(const std::byte* tile_a, const std::byte* tile_b) {
    load_eighths<LayoutA>(a_, 0, kRows / 8, tile_a, offset_a_, 0);
    load_eighths<LayoutB>(b_, 0, kCols / 8, tile_b, offset_b_, 0);
  }

  // Multiplies the elements that it holds, and replaces them with those of step `next` as their
  // registers come free. Calls meanwhile(round) for each of kRounds.
  template <class Meanwhile>
  GABBRO_DEVICE void multiply_and_load(const std::byte* tile_a, const std::byte* tile_b, int next,
                                       Meanwhile meanwhile) {
    double b[kMmasN][kDepth];
    GABBRO_UNROLL
    for (int j = 0; j < kMmasN; ++j) widen_b(b[j], j);
    load_eighths<LayoutB>(b_, 0, kCols / 8, tile_b, offset_b_, next);
    GABBRO_UNROLL
    for (int i = 0; i < kMmasM; ++i) {
      double a[kDepth][2];
      widen_a(a, i);
      GABBRO_UNROLL
      for (int j = 0; j < kMmasN; ++j) arch::mma<kDepth>(sums_[i][j], a, b[j]);
      load_eighths<LayoutA>(a_, i * kMmaRows / 8, kMmaRows / 8, tile_a, offset_a_, next);
      meanwhile(i);
    }
  }

  GABBRO_DEVICE void store_sums(Wide* tile, int ld) const {
    Wide* corner = tile + row_ + col_ * ld;
    GABBRO_UNROLL
    for (int i = 0; i < kMmasM; ++i) {
      GABBRO_UNROLL
      for (int j = 0; j < 2 * kMmasN; ++j) {
        const auto& sums = sums_[i][j / 2];
        Wide* entry = corner + i * kMmaRows + (j / 2 * 8 + j % 2) * ld;
        if constexpr (kIsComplex<T>) {
          arch::store_aligned(entry, Wide(sums[0][j % 2], sums[1][j % 2]));
        } else {
          entry[0] = sums[0][j % 2];
          entry[8] = sums[1][j % 2];
        }
      }
    }
  }

 private:
  GABBRO_DEVICE static int lane() { return arch::thread_index() % 32; }

  template <class Layout, int kEighths>
  GABBRO_DEVICE static void load_eighths(T (&elements)[kEighths][kQuads], int first, int count,
                                         const std::byte* tile, int lane_offset, int step) {
    GABBRO_UNROLL
    for (int i = first; i < first + count; ++i) {
      GABBRO_UNROLL
      for (int q = 0; q < kQuads; ++q) {
        const int at = Layout::combine(lane_offset, Layout::offset(8 * i, step * kStepK + 4 * q));
        elements[i][q] = arch::load_aligned(reinterpret_cast<const T*>(tile + at));
      }
    }
  }

  GABBRO_DEVICE void widen_a(double (&a)[kDepth][2], int i) const {
    GABBRO_UNROLL
    for (int q = 0; q < kQuads; ++q) {
      if constexpr (kIsComplex<T>) {
        // The second column multiplies b.im, so it also carries B's conjugation.
        const Wide z(a_[i][q]);
        a[2 * q][0] = z.re;
        a[2 * q][1] = arch::negate_if(conjugate_a_, z.im);
        a[2 * q + 1][0] = arch::negate_if(conjugate_a_ == conjugate_b_, z.im);
        a[2 * q + 1][1] = arch::negate_if(conjugate_b_, z.re);
      } else {
        a[q][0] = a_[2 * i][q];
        a[q][1] = a_[2 * i + 1][q];
      }
    }
  }

  GABBRO_DEVICE void widen_b(double (&b)[kDepth], int j) const {
    GABBRO_UNROLL
    for (int q = 0; q < kQuads; ++q) {
      if constexpr (kIsComplex<T>) {
        b[2 * q] = b_[j][q].re;
        b[2 * q + 1] = b_[j][q].im;
      } else {
        b[q] = b_[j][q];
      }
    }
  }

  int row_;
  int col_;
  int offset_a_;
  int offset_b_;
  bool conjugate_a_;
  bool conjugate_b_;
  T a_[kRows / 8][kQuads];
  T b_[kCols / 8][kQuads];
  double sums_[kMmasM][kMmasN][2][2] = {};
};

}  // namespace gabbro::cuda
