// The BLAS on views of single matrices, which may be empty.
#pragma once

#include "blas/auxiliary.hpp"
#include "lapack/halving.hpp"

namespace gabbro::lapack {

template <class T>
inline constexpr Op kAdjoint{.transpose = true, .conjugate = kIsComplex<T>};

template <class T>
Operand<T> operand(MatrixView<T> a) {
  return {a.data, a.ld};
}

template <class T>
struct Steps {
  using Input = MatrixView<const T>;
  using Output = MatrixView<T>;

  Stream& stream;
  MathMode math;

  void copy(Input from, Output to, Region region = Region::full) const {
    blas::combine<T>(stream, {region, {T(1), {}, from}, {}, to});
  }
  void set_zero(Output a, Region region = Region::full) const {
    blas::fill<T>(stream, {region, T(0), T(0), a});
  }
  void set_identity(Output a) const { blas::fill<T>(stream, {Region::full, T(0), T(1), a}); }

  // C = beta C + alpha op(A) op(B)
  void add_product(T alpha, Op op_a, Input a, Op op_b, Input b, Output c,
                   Region region = Region::full, T beta = T(1)) const {
    blas::gemm(stream, Gemm<T>{c.rows, c.cols, op_a.transpose ? a.rows : a.cols, alpha, beta, op_a,
                               op_b, operand(a), operand(b), operand(c), region, Batch{}, math});
  }

  // trmm and trsm
  void multiply(bool on_left, Triangle triangle, Input a, Output b, T alpha = T(1)) const {
    blas::triangular<T>(stream, {TriangularAction::multiply, on_left, triangle, b.rows, b.cols,
                                 alpha, operand(a), operand(b), Batch{}, math});
  }
  void solve(bool on_left, Triangle triangle, Input a, Output b) const {
    blas::triangular<T>(stream, {TriangularAction::solve, on_left, triangle, b.rows, b.cols, T(1),
                                 operand(a), operand(b), Batch{}, math});
  }
};

inline constexpr bool kOnLeft = true;
inline constexpr bool kOnRight = false;
inline constexpr Triangle kUpper{Region::upper, {}, false};
inline constexpr Triangle kUnitLower{Region::lower, {}, true};

}  // namespace gabbro::lapack
