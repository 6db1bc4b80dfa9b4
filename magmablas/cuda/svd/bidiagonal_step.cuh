// One step of a chase to a bidiagonal matrix, on the diagonal block D and the block B to its left,
// in a thread block's registers:
//
//   B = B G_before,   H from B's first column,   [B D] = H' [B D],   G from D's first row,   D = D
//   G.
//
// Rows and columns may be rotated, so that the index `first` comes first. The column and the row
// that a reflector clears keep their rounding errors.
#pragma once

#include "core/svd.hpp"
#include "cuda/arch/memory.cuh"
#include "cuda/panel/householder.hpp"

namespace gabbro::cuda {

template <class T>
class BidiagonalStep {
  using Real = RealOf<T>;
  // A thread has every kSide-th row and column, and half a warp has whole columns.
  static constexpr int kSide = 16;

 public:
  static constexpr int kOwn = kBandwidth / kSide;
  static constexpr int kThreads = kSide * kSide;
  static constexpr int kLd = BidiagonalChase<T>::kStoredRows - 1;
  using Line = T[kOwn];
  using Block = T[kOwn][kOwn];  // by column

  struct alignas(16) Shared {
    T row_sums[kThreads / 32][kBandwidth];
    T column[kBandwidth];  // that H comes from
    T row[kBandwidth];     // that G comes from, conjugated
  };

  // Every half warp has all of v.
  struct Reflector {
    Line on_rows;  // the entries of v
    T tau;
    T beta;
  };

  struct OnColumns {
    Line v;
    T tau;
  };

  GABBRO_DEVICE static int row(int r) { return arch::thread_index() % kSide + kSide * r; }
  GABBRO_DEVICE static int col(int c) { return arch::thread_index() / kSide + kSide * c; }

  // Calls body(i, j, entry of B, entry of D).
  template <class Body>
  GABBRO_DEVICE void for_each_entry(Body body) {
    GABBRO_UNROLL
    for (int e = 0; e < kOwn * kOwn; ++e)
      body(row(e % kOwn), col(e / kOwn), b_[e / kOwn][e % kOwn], d_[e / kOwn][e % kOwn]);
  }

  // Those of the rows from `top`. B has `width` columns.
  GABBRO_DEVICE void load(const BidiagonalChase<T>& a, int top, int width) {
    const T* const of_b = &a(top, top - width);
    const T* const of_d = &a(top, top);
    const int rows = a.order - top;
    for_each_entry([&](int i, int j, T& in_b, T& in_d) {
      in_b = i < rows && j < width ? arch::load_aligned(of_b + i + j * kLd) : T(0);
      in_d = larger(i, j) < rows ? arch::load_aligned(of_d + i + j * kLd) : T(0);
    });
  }

  // Finishes B, and returns H, which comes from B's column `source`. It has a barrier.
  GABBRO_DEVICE Reflector clear_column(Shared& shared, const OnColumns& before, int first,
                                       int source) {
    for_each_entry([&](int i, int j, T in_b, T /*in_d*/) {
      if (j == source) shared.column[i] = in_b;
    });
    Line y;
    multiply(shared, b_, before, y);
    Line x;
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) x[r] = shared.column[row(r)] - y[r];
    T factor;
    const Reflector h = reflector_of(x, first, factor);
    subtract(b_, y, before.v);

    Line of_b;
    Line of_d;
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      of_b[c] = h.tau * dot(b_[c], h.on_rows);
      of_d[c] = h.tau * dot(d_[c], h.on_rows);
    }
    subtract(b_, h.on_rows, of_b);
    subtract(d_, h.on_rows, of_d);
    return h;
  }

  // Returns G, and also gives it as the columns need it. It has a barrier.
  GABBRO_DEVICE Reflector make_row_reflector(Shared& shared, int first, OnColumns& on_columns) {
    for_each_entry([&](int i, int j, T /*in_b*/, T in_d) {
      if (i == first) shared.row[j] = conjugate(in_d);
    });
    arch::sync_block();
    Line x;
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) x[r] = shared.row[row(r)];
    T factor;
    const Reflector g = reflector_of(x, first, factor);
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c)
      on_columns.v[c] = col(c) == first ? T(1) : shared.row[col(c)] * factor;
    on_columns.tau = g.tau;
    return g;
  }

  // D = D G. It has a barrier, and another must come before the next step.
  GABBRO_DEVICE void clear_row(Shared& shared, const OnColumns& g) {
    Line y;
    multiply(shared, d_, g, y);
    subtract(d_, y, g.v);
  }

  // Stores what outlasts the step.
  GABBRO_DEVICE static void record(const BidiagonalChase<T>& a, int sweep, int position, int first,
                                   const Reflector& h, const Reflector& g) {
    const auto store = [&](const ChaseReflectors<T>& all, const Reflector& own) {
      if (all.steps == nullptr) return;
      T* const v = all.vector(sweep, position);
      GABBRO_UNROLL
      for (int r = 0; r < kOwn; ++r) v[(row(r) + kBandwidth - first) % kBandwidth] = own.on_rows[r];
      if (row(0) == 0) all.scalar(sweep, position) = own.tau;
    };
    if (col(0) == 0) store(a.left, h);
    if (col(0) == 2) store(a.right, g);
    if (position > 0 || arch::thread_index() != kThreads - 1) return;
    a.subdiagonal[sweep] = real_part(h.beta);
    a.diagonal[sweep + 1] = real_part(g.beta);
  }

 private:
  GABBRO_DEVICE static T conjugate(T x) { return conjugate_if(true, x); }

  template <class Number>
  GABBRO_DEVICE static Number sum_over_rows(Number x) {
    GABBRO_UNROLL
    for (int mask = 1; mask < kSide; mask *= 2) x += arch::shuffle_xor(x, mask);
    return x;
  }

  // The sum over all rows of conj(x) y.
  GABBRO_DEVICE static T dot(const Line& x, const Line& y) {
    T sum(0);
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) sum = fused(conjugate(x[r]), y[r], sum);
    return sum_over_rows(sum);
  }

  // y = tau block v. It has a barrier.
  GABBRO_DEVICE static void multiply(Shared& shared, const Block& block, const OnColumns& g,
                                     Line& y) {
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) {
      T sum(0);
      GABBRO_UNROLL
      for (int c = 0; c < kOwn; ++c) sum = fused(block[c][r], g.v[c], sum);
      sum += arch::shuffle_xor(sum, kSide);
      if (col(0) % 2 == 0) shared.row_sums[col(0) / 2][row(r)] = sum;
    }
    arch::sync_block();
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) {
      const auto pair = [&](int w) {
        return shared.row_sums[w][row(r)] + shared.row_sums[w + 1][row(r)];
      };
      y[r] = g.tau * ((pair(0) + pair(2)) + (pair(4) + pair(6)));
    }
  }

  // block -= x y'
  GABBRO_DEVICE static void subtract(Block& block, const Line& x, const Line& y) {
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      GABBRO_UNROLL
      for (int r = 0; r < kOwn; ++r) block[c][r] = fused(-x[r], conjugate(y[c]), block[c][r]);
    }
  }

  // v is `factor` times x, but for its 1.
  GABBRO_DEVICE static Reflector reflector_of(const Line& x, int first, T& factor) {
    T alpha(0);
    Real squares = 0;
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) {
      alpha = row(r) == first ? x[r] : alpha;
      squares += row(r) == first ? 0 : real_part(conjugate(x[r]) * x[r]);
    }
    const Householder<T> scalars = Householder<T>::of_normalized(
        arch::shuffle_from(alpha, first % kSide), sum_over_rows(squares));
    factor = scalars.factor;
    Reflector h{{}, scalars.tau, scalars.beta};
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) h.on_rows[r] = row(r) == first ? T(1) : x[r] * factor;
    return h;
  }

  Block b_;
  Block d_;
};

}  // namespace gabbro::cuda
