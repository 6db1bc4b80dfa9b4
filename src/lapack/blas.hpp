// The BLAS on views. The sizes and the batch are those of the result, which may be empty.
#pragma once

#include "blas/auxiliary.hpp"
#include "blas/matrix_vector.hpp"
#include "blas/triangular.hpp"
#include "lapack/view.hpp"

namespace gabbro::lapack {

inline constexpr bool kOnLeft = true;
inline constexpr bool kOnRight = false;

template <class T>
struct Blas {
  Stream& stream;
  MathMode math;
  bool short_sums = false;  // as in Gemm
  bool fading_terms = false;

  Kernels<T>& kernels() const { return stream.kernels<T>(); }

  // C = alpha A B + beta C
  void gemm(T alpha, const Factor<T>& A, const Factor<T>& B, T beta, const View<T>& C,
            Region region = Region::full) const {
    blas::gemm<T>(stream, {C.rows, C.cols, A.cols(), alpha, beta, A.op, B.op, A.stored.items,
                           B.stored.items, C.items, region, Batch{.count = C.count}, math,
                           Provider::own, short_sums, fading_terms});
  }

  // B = alpha A B or alpha B A
  void trmm(bool on_left, T alpha, const TriangularFactor<T>& A, const View<T>& B) const {
    blas::triangular(stream, triangular(TriangularAction::multiply, on_left, alpha, A, B));
  }

  // B = inverse(A) B or B inverse(A)
  void trsm(bool on_left, const TriangularFactor<T>& A, const View<T>& B) const {
    blas::triangular(stream, triangular(TriangularAction::solve, on_left, T(1), A, B));
  }

  Triangular<T> triangular(TriangularAction action, bool on_left, T alpha,
                           const TriangularFactor<T>& A, const View<T>& B) const {
    return {action,         on_left,       A.triangle,
            B.rows,         B.cols,        alpha,
            A.stored.items, B.items,       Batch{.count = B.count},
            math,           Provider::own, short_sums};
  }

  // Swaps row i with row pivots[i] - 1, for each i of the range. Null pivots swap nothing.
  void laswp(const View<T>& A, const View<const int>& pivots, Range range,
             bool backwards = false) const {
    const bool has_pivots = pivots.items.data != nullptr || pivots.items.pointers != nullptr;
    if (!has_pivots || A.is_empty()) return;
    kernels().swap_rows(
        {A.cols, A.items, pivots.items, range.first, range.limit, backwards, A.count});
  }

  // The rest take one matrix, and no batch.

  // y = alpha A x + beta y, where x is not empty.
  void gemv(T alpha, const Factor<T>& A, const VectorView<T>& x, T beta,
            const VectorView<T>& y) const {
    blas::gemv<T>(stream, {A.stored.rows,
                           A.stored.cols,
                           alpha,
                           beta,
                           A.op,
                           A.stored.items,
                           {x.lowest(), x.step},
                           {y.lowest(), y.step},
                           Batch{}});
  }

  void copy(const Factor<T>& from, const View<T>& to, Region region = Region::full) const {
    blas::combine<T>(stream, {region, {T(1), from.op, from.stored.matrix()}, {}, to.matrix()});
  }
  void laset(Region region, T off_diagonal, T diagonal, const View<T>& A) const {
    blas::fill<T>(stream, {region, off_diagonal, diagonal, A.matrix()});
  }
  void set_zero(const View<T>& A, Region region = Region::full) const {
    laset(region, T(0), T(0), A);
  }
  void set_identity(const View<T>& A) const { laset(Region::full, T(0), T(1), A); }
  void transpose_in_place(const View<T>& A, bool conjugate = false) const {
    blas::transpose_in_place<T>(stream, {conjugate && kIsComplex<T>, A.matrix()});
  }
};

}  // namespace gabbro::lapack
