// The problems that the arguments of trmv, trsv, trmm and trsm describe.
#pragma once

#include "check/operands.hpp"
#include "core/matrix_vector.hpp"

namespace gabbro {

// The op and the diagonal follow `uplo`.
inline Triangle checked_triangle(int uplo_position, magma_uplo_t uplo, const char* trans_name,
                                 magma_trans_t trans, magma_diag_t diag) {
  return {checked_triangle({uplo_position, "uplo"}, uplo),
          checked_op({uplo_position + 1, trans_name}, trans),
          checked_is_unit({uplo_position + 2, "diag"}, diag)};
}

template <class T>
TriangularVector<T> checked_triangular_vector(TriangularAction action, magma_uplo_t uplo,
                                              magma_trans_t trans, magma_diag_t diag, Index n,
                                              const T* a, Index lda, T* x, Index incx) {
  const Triangle triangle = checked_triangle(1, uplo, "trans", trans, diag);
  require_at_least({4, "n"}, n, 0);
  require_leading_dimension({6, "ldda"}, lda, n);
  require_increment({8, "incx"}, incx);
  if (n > 0) {
    require_pointer({5, "dA"}, a);
    require_pointer({7, "dx"}, x);
  }
  return {action, triangle, {a, n, n, lda}, blas_vector(x, n, incx)};
}

struct TriangularParameters {
  OperandParameter a;
  OperandParameter b;
};

template <class T>
void require_triangular_operands(const TriangularParameters& parameters,
                                 const Triangular<T>& problem) {
  if (problem.m == 0 || problem.n == 0 || problem.batch.count == 0) return;
  if (problem.alpha != T(0)) require_operand(parameters.a, problem.a);
  require_operand(parameters.b, problem.b);
}

template <class T>
Triangular<T> checked_triangular_items(const TriangularParameters& parameters,
                                       TriangularAction action, magma_side_t side,
                                       magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                                       Index m, Index n, T alpha, Operand<const T> a, Operand<T> b,
                                       Index count) {
  const bool on_left = checked_is_left({1, "side"}, side);
  const Triangle triangle = checked_triangle(2, uplo, "transA", trans, diag);
  require_at_least({5, "m"}, m, 0);
  require_at_least({6, "n"}, n, 0);
  require_leading_dimension(parameters.a.ld(), a.ld, on_left ? m : n);
  require_leading_dimension(parameters.b.ld(), b.ld, m);
  require_count(12, count);
  const Triangular<T> problem{action, on_left, triangle, m, n, alpha, a, b, {count}};
  require_triangular_operands(parameters, problem);
  return problem;
}

template <class T>
Triangular<T> checked_triangular(TriangularAction action, magma_side_t side, magma_uplo_t uplo,
                                 magma_trans_t trans, magma_diag_t diag, Index m, Index n, T alpha,
                                 const T* a, Index lda, T* b, Index ldb) {
  return checked_triangular_items<T>({{8, "dA", "ldda"}, {10, "dB", "lddb"}}, action, side, uplo,
                                     trans, diag, m, n, alpha, {a, lda}, {b, ldb}, 1);
}

template <class T>
Triangular<T> checked_trsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                                   magma_diag_t diag, Index m, Index n, T alpha, const T* const* a,
                                   Index lda, T* const* b, Index ldb, Index count) {
  return checked_triangular_items({{8, "dA_array", "ldda"}, {10, "dB_array", "lddb"}},
                                  TriangularAction::solve, side, uplo, trans, diag, m, n, alpha,
                                  array_operand(a, lda), array_operand(b, ldb), count);
}

}  // namespace gabbro
