// Level 2 with OpenBLAS, but for triangular matrices. Each function takes one problem, and returns
// false, having done nothing, if OpenBLAS cannot take it or might get it wrong.
#pragma once

#include <array>

#include "cpu/openblas.hpp"
#include "reference/matrix_vector.hpp"

namespace gabbro::cpu {

// y += alpha op(A) x. The complex kernels read one step past the end of x, which may be unmapped,
// so they do not get the last column.
template <class T>
void add_product(T alpha, Op op, MatrixView<const T> a, VectorView<const T> x, VectorView<T> y) {
  if (kIsComplex<T> && !op.transpose) {
    a.cols = --x.size;
    const T factor = scaled(alpha, x[a.cols]);
    for (Index i = 0; i < y.size; ++i) y[i] += conjugate_if(op.conjugate, a(i, a.cols)) * factor;
    if (a.cols == 0) return;
  }
  call(pick<T>(cblas_sgemv, cblas_dgemv, cblas_cgemv, cblas_zgemv), CblasColMajor, op, a.rows,
       a.cols, alpha, a.data, a.ld, x.lowest(), x.step, T(1), y.lowest(), y.step);
}

template <class T>
void gemv_in_pieces(const Gemv<T>& p) {
  using Wide = WideOf<T>;
  constexpr Index kStrip = 256;
  const VectorView<const T> x = p.input();
  const VectorView<T> y = p.result();
  for (Index top = 0; top < y.size; top += kStrip) {
    const Index height = smaller(kStrip, y.size - top);
    std::array<Wide, kStrip> sums{};
    for (Index first = 0; first < x.size; first += kLongestSum<T>) {
      const VectorView<const T> terms = piece(x, first);
      alignas(2 * sizeof(T)) std::array<T, kStrip> part{};
      add_product<T>(T(1), p.op,
                     p.op.transpose ? p.stored().block(first, top, terms.size, height)
                                    : p.stored().block(top, first, height, terms.size),
                     terms, {part.data(), height, 1});
      for (Index i = 0; i < height; ++i) sums[i] += Wide(part[i]);
    }
    for (Index i = 0; i < height; ++i) {
      y[top + i] = T(scaled(Wide(p.alpha), sums[i]) + reference::kept(p.beta, y[top + i]));
    }
  }
}

// y is scaled here, because OpenBLAS's versions differ on whether a zero beta clears a NaN.
template <class T>
bool try_gemv(const Gemv<T>& p) {
  if (p.m <= 0 || p.n <= 0 || p.alpha == T(0) || !all_fit(p.stored(), p.input(), p.result())) {
    return false;
  }
  const Turn turn;
  if (!turn) return false;
  if (p.input().size > kLongestSum<T>) {
    gemv_in_pieces(p);
  } else {
    reference::scale_result(p.beta, p.result());
    add_product(p.alpha, p.op, p.stored(), p.input(), p.result());
  }
  return true;
}

template <class T>
void add_last_row_and_column(const Symv<T>& p) {
  const Index last = p.a.order() - 1;
  const T factor = scaled(p.alpha, p.x[last]);
  WideOf<T> sum = 0;
  for (Index i = 0; i <= last; ++i) {
    const T entry = conjugate_if(p.conjugate, p.a(i, last));
    if (i < last) p.y[i] += entry * factor;
    sum += WideOf<T>(conjugate_if(true, entry)) * WideOf<T>(p.x[i]);
  }
  p.y[last] += scaled(p.alpha, T(sum));
}

// y += alpha A x for a real lower triangle, by gemv on the strips below small diagonal blocks.
template <class T>
void add_lower_strips(const Symv<T>& p) {
  constexpr Index kWidth = 16;
  const Index n = p.a.order();
  const auto part = [](auto vector, Index first, Index size) {
    return decltype(vector){&vector[first], size, vector.step};
  };
  for (Index first = 0; first < n; first += kWidth) {
    const Index width = smaller(kWidth, n - first);
    const Index next = first + width;
    const VectorView<const T> x = part(p.x, first, width);
    const VectorView<T> y = part(p.y, first, width);
    reference::plain_symv<T>({p.alpha,
                              T(1),
                              {p.a.stored.block(first, first, width, width), Region::lower},
                              false,
                              x,
                              y});
    if (next == n) return;
    const MatrixView<const T> strip = p.a.stored.block(next, first, n - next, width);
    add_product(p.alpha, {}, strip, x, part(p.y, next, n - next));
    add_product(p.alpha, {.transpose = true}, strip, part(p.x, next, n - next), y);
  }
}

// Read by rows, a Hermitian matrix is its own conjugate.
template <class T>
bool try_symv(const Symv<T>& p) {
  if (p.a.hermitian != kIsComplex<T> || !all_fit(p.a.stored, p.x, p.y)) return false;
  const Turn turn;
  if (!turn) return false;
  reference::scale_result(p.beta, p.y);
  // Its SSE kernel for this case lets a NaN that an earlier call left in its buffer into y.
  if (std::is_same_v<T, float> && p.a.region == Region::lower) {
    add_lower_strips(p);
    return true;
  }
  // Except in dsymv, some kernels read past the end of A, x or y.
  const Index order = p.a.order() - (std::is_same_v<T, double> ? 0 : 1);
  if (order < p.a.order()) add_last_row_and_column(p);
  if (order == 0) return true;
  const VectorView<const T> x{p.x.data, order, p.x.step};
  const VectorView<T> y{p.y.data, order, p.y.step};
  call(pick<T>(cblas_ssymv, cblas_dsymv, cblas_chemv, cblas_zhemv),
       p.conjugate ? CblasRowMajor : CblasColMajor,
       p.conjugate ? transposed(p.a.region) : p.a.region, order, p.alpha, p.a.stored.data,
       p.a.stored.ld, x.lowest(), x.step, T(1), y.lowest(), y.step);
  return true;
}

template <class T>
bool try_outer_product(const OuterProduct<T>& p) {
  if (!all_fit(p.a, p.x, p.y)) return false;
  const Turn turn;
  if (!turn) return false;
  const auto of_two_vectors = [&p](auto routine, auto rows_or_region) {
    call(routine, CblasColMajor, rows_or_region, p.a.cols, p.alpha, p.x.lowest(), p.x.step,
         p.y.lowest(), p.y.step, p.a.data, p.a.ld);
    return true;
  };
  if (p.region == Region::full) {
    return !p.both_ways &&
           of_two_vectors(p.conjugate ? pick<T>(cblas_sger, cblas_dger, cblas_cgerc, cblas_zgerc)
                                      : pick<T>(cblas_sger, cblas_dger, cblas_cgeru, cblas_zgeru),
                          p.a.rows);
  }
  if (p.conjugate != kIsComplex<T>) return false;
  if (p.both_ways) {
    return of_two_vectors(pick<T>(cblas_ssyr2, cblas_dsyr2, cblas_cher2, cblas_zher2), p.region);
  }
  if (p.x.data != p.y.data || p.x.step != p.y.step || imaginary_part(p.alpha) != 0) return false;
  call(pick<T>(cblas_ssyr, cblas_dsyr, cblas_cher, cblas_zher), CblasColMajor, p.region, p.a.cols,
       real_part(p.alpha), p.x.lowest(), p.x.step, p.a.data, p.a.ld);
  return true;
}

}  // namespace gabbro::cpu
