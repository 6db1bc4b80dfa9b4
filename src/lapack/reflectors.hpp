// Products of Householder reflectors, in the compact WY form H = I - V T V'. Two such products join
// as
//
//   V = [V0 V1],   T = [T00  -T00 V0' V1 T11]
//                      [      T11           ]
//
// No matrix here is empty.
// R. Schreiber and C. Van Loan, A storage-efficient WY representation for products of Householder
// transformations, 1989.
#pragma once

#include "lapack/blas.hpp"

namespace gabbro::lapack {

// T01 = -T00 T01 T11, where T01 holds V0' V1, and T00 has the order `leading`.
template <class T>
void couple_triangles(const Blas<T>& blas, const View<T>& triangles, Index leading) {
  const auto [T00, T01, T10, T11] = partition(triangles, leading);
  blas.trmm(kOnLeft, T(-1), upper(T00), T01);
  blas.trmm(kOnRight, T(1), upper(T11), T01);
}

// Writes T, from its diagonal up, given V. Neighbouring blocks are joined into ever larger ones,
// and the whole pairs of a round are one batch.
template <class T>
void form_triangle(const Blas<T>& blas, const BlockReflector<T>& H, const T* tau) {
  const View<T> V = H.v;
  const View<T> triangle = H.t;
  blas.gemm(T(1), adjoint(V), V, T(0), triangle, Region::upper);
  blas.kernels().reflector_triangle({triangle.matrix(), tau});
  for (Index half = kLargestReflectorLeaf; half < triangle.rows; half *= 2) {
    const Index pairs = triangle.rows / (2 * half);
    const View<T> rest = triangle.from(pairs * 2 * half, pairs * 2 * half);
    if (pairs > 0) couple_triangles(blas, diagonal_blocks(triangle, 2 * half, pairs), half);
    if (rest.rows > half) couple_triangles(blas, diagonal_blocks(rest, rest.rows, 1), half);
  }
}

// Writes V and T, given the columns of a factored matrix, each from its diagonal down, and their
// tau.
template <class T>
void form_reflector(const Blas<T>& blas, const BlockReflector<T>& H, const View<const T>& factored,
                    const T* tau) {
  const View<T> V = H.v;
  // Not blas.copy(), which skips the launch if V is stored in `factored` itself.
  blas.kernels().combine({Region::lower, {T(1), {}, factored.matrix()}, {}, H.v});
  blas.laset(Region::upper, T(0), T(1), V.top(V.cols));
  blas.set_zero(H.t, Region::lower);
  form_triangle(blas, H, tau);
}

// Completes T, given the triangles of V's first `leading` columns and of the rest.
template <class T>
void join_reflectors(const Blas<T>& blas, const BlockReflector<T>& H, Index leading) {
  const auto [V00, V01, V10, V11] = partition<T>(H.v, leading);
  const View<T> triangle = diagonal_blocks<T>(H.t, H.t.rows, 1);
  blas.gemm(T(1), adjoint(V10), V11, T(0), partition<T>(H.t, leading).A01);
  couple_triangles(blas, triangle, leading);
}

// C = H C or C H, with H' if `is_adjoint`. `work` has room for two matrices the size of V'C or C V.
template <class T>
void apply_reflector(const Blas<T>& blas, bool on_left, bool is_adjoint, const BlockReflector<T>& H,
                     const View<T>& C, T* work) {
  if (on_left && is_adjoint && blas.kernels().try_qr_step({H, C.matrix()})) return;
  const View<T> V = H.v;
  const Factor<T> triangle(H.t, is_adjoint ? kAdjoint<T> : Op{});
  const View<T> W0 = on_left ? packed(work, V.cols, C.cols) : packed(work, C.rows, V.cols);
  const View<T> W1 = packed(work + W0.rows * W0.cols, W0.rows, W0.cols);
  if (on_left) {
    blas.gemm(T(1), adjoint(V), C, T(0), W0);
    blas.gemm(T(1), triangle, W0, T(0), W1);
    blas.gemm(T(-1), V, W1, T(1), C);
  } else {
    blas.gemm(T(1), C, V, T(0), W0);
    blas.gemm(T(1), W0, triangle, T(0), W1);
    blas.gemm(T(-1), W1, adjoint(V), T(1), C);
  }
}

// Room for V and T of `width` reflectors of `length` entries, whose columns are aligned.
struct ReflectorRoom {
  Index length;
  Index width;

  Index elements() const { return (padded(length) + padded(width)) * width; }

  template <class T>
  BlockReflector<T> at(T* scratch) const {
    return {{scratch, length, width, padded(length)},
            {scratch + padded(length) * width, width, width, padded(width)}};
  }

  static Index padded(Index rows) { return round_up<Index>(rows, 32); }
};

}  // namespace gabbro::lapack
