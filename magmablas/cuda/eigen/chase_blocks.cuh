// One step of a chase, on the diagonal block D and the block B to its left, in a thread block's
// registers:
//
//   B = B H_before,   H from B's first column,   B = H' B,   D = H' D H.
//
// Rows and columns may be rotated, so that the index `first` comes first.
#pragma once

#include "core/eigen.hpp"
#include "cuda/arch/memory.cuh"
#include "cuda/panel/householder.hpp"

namespace gabbro::cuda {

template <class T>
struct ChaseBlocks {
  using Real = RealOf<T>;
  // A thread has every kSide-th row and column, and half a warp has whole columns.
  static constexpr int kSide = 16;
  static constexpr int kOwn = kBandwidth / kSide;
  static constexpr int kThreads = kSide * kSide;
  using Line = T[kOwn];

  struct alignas(16) Shared {
    T row_sums[kThreads / 32][kBandwidth];
    T column[kBandwidth];  // that H comes from
    T v[kBandwidth];
    T dv[kBandwidth];
  };

  struct Reflector {
    Line on_columns;  // the entries of v
    T tau;
  };

  T b[kOwn][kOwn];  // by column
  T d[kOwn][kOwn];
  Line v;  // on the thread's rows

  GABBRO_DEVICE static int row(int r) { return arch::thread_index() % kSide + kSide * r; }
  GABBRO_DEVICE static int col(int c) { return arch::thread_index() / kSide + kSide * c; }
  GABBRO_DEVICE static T conjugate(T x) { return conjugate_if(true, x); }

  // Calls body(i, j, entry of B, entry of D).
  template <class Body>
  GABBRO_DEVICE void for_each_entry(Body body) {
    GABBRO_UNROLL
    for (int e = 0; e < kOwn * kOwn; ++e)
      body(row(e % kOwn), col(e / kOwn), b[e / kOwn][e % kOwn], d[e / kOwn][e % kOwn]);
  }

  // Those of the rows from `top`. B has `width` columns.
  GABBRO_DEVICE void load(const Chase<T>& a, int top, int width) {
    constexpr int kLd = Chase<T>::kStoredRows - 1;
    const T* const of_b = &a(top, top - width);
    const T* const of_d = &a(top, top);
    const int rows = a.order - top;
    for_each_entry([&](int i, int j, T& in_b, T& in_d) {
      in_b = i < rows && j < width ? arch::load_aligned(of_b + i + j * kLd) : T(0);
      in_d = larger(i, j) < rows ? arch::load_aligned(of_d + larger(i, j) + smaller(i, j) * kLd)
                                 : T(0);
    });
    for_each_entry([&](int i, int j, T& /*in_b*/, T& in_d) {
      in_d = i == j ? T(real_part(in_d)) : conjugate_if(i < j, in_d);
    });
  }

  // Applies H_before, and makes H from the column `source` of B. It has a barrier.
  GABBRO_DEVICE Householder<T> make_reflector(Shared& shared, const Reflector& before, int first,
                                              int source) {
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) {
      T sum(0);
      GABBRO_UNROLL
      for (int c = 0; c < kOwn; ++c) {
        sum = fused(b[c][r], before.on_columns[c], sum);
        if (col(c) == source) shared.column[row(r)] = b[c][r];
      }
      sum += arch::shuffle_xor(sum, kSide);
      if (col(0) % 2 == 0) shared.row_sums[col(0) / 2][row(r)] = sum;
    }
    arch::sync_block();

    Line y;
    T alpha(0);
    Real squares = 0;
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) {
      const auto pair = [&](int w) {
        return shared.row_sums[w][row(r)] + shared.row_sums[w + 1][row(r)];
      };
      y[r] = before.tau * ((pair(0) + pair(2)) + (pair(4) + pair(6)));
      v[r] = shared.column[row(r)] - y[r];
      alpha = row(r) == first ? v[r] : alpha;
      squares += row(r) == first ? 0 : real_part(conjugate(v[r]) * v[r]);
    }
    const Householder<T> h = Householder<T>::of_normalized(arch::shuffle_from(alpha, first % kSide),
                                                           sum_over_rows(squares));
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) v[r] = row(r) == first ? T(1) : v[r] * h.factor;
    subtract(b, y, before.on_columns);
    return h;
  }

  // B = H' B, whose first column keeps its rounding errors. Also starts on D.
  GABBRO_DEVICE void apply_on_left(Shared& shared, T tau) {
    Line weights;
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      weights[c] = tau * dot(b[c], v);
      const T product = dot(d[c], v);
      if (row(0) == 0) shared.dv[col(c)] = product;
      if (col(0) == 0) shared.v[row(c)] = v[c];
    }
    subtract(b, v, weights);
  }

  // D -= v w' + w v', where w = tau D v - |tau|^2 (v' D v) v / 2. It starts with a barrier.
  GABBRO_DEVICE Reflector apply_on_both_sides(const Shared& shared, T tau) {
    arch::sync_block();
    Line on_rows;
    GABBRO_UNROLL
    for (int r = 0; r < kOwn; ++r) on_rows[r] = shared.dv[row(r)];
    const Real half = real_part(dot(v, on_rows)) * real_part(conjugate(tau) * tau) / 2;
    Reflector h{{}, tau};
    Line on_columns;
    GABBRO_UNROLL
    for (int e = 0; e < kOwn; ++e) {
      h.on_columns[e] = shared.v[col(e)];
      on_rows[e] = fused(tau, on_rows[e], v[e] * -half);
      on_columns[e] = fused(tau, shared.dv[col(e)], h.on_columns[e] * -half);
    }
    subtract(d, v, on_columns);
    subtract(d, on_rows, h.on_columns);
    return h;
  }

  // Stores what outlasts the step, after apply_on_both_sides().
  GABBRO_DEVICE void record(const Shared& shared, const Chase<T>& a, int sweep, int position,
                            int first, Householder<T> h) {
    const int thread = arch::thread_index();
    if (a.reflectors.steps != nullptr && thread < kBandwidth) {
      a.reflectors.vector(sweep, position)[thread] = shared.v[(thread + first) % kBandwidth];
      if (thread == 0) a.reflectors.scalar(sweep, position) = h.tau;
    }
    if (position > 0) return;
    if (thread == 0) a.subdiagonal[sweep] = real_part(h.beta);
    with_corner(first, [&](Real corner) { a.diagonal[sweep + 1] = corner; });
  }

  // In the one thread that has D's first entry.
  template <class Body>
  GABBRO_DEVICE void with_corner(int first, Body body) const {
    GABBRO_UNROLL
    for (int e = 0; e < kOwn; ++e) {
      if (row(e) == first && col(e) == first) body(real_part(d[e][e]));
    }
  }

 private:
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

  // block -= x y'
  GABBRO_DEVICE static void subtract(T (&block)[kOwn][kOwn], const Line& x, const Line& y) {
    GABBRO_UNROLL
    for (int c = 0; c < kOwn; ++c) {
      GABBRO_UNROLL
      for (int r = 0; r < kOwn; ++r) block[c][r] = fused(-x[r], conjugate(y[c]), block[c][r]);
    }
  }
};

}  // namespace gabbro::cuda
