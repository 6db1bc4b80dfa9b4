// The problems that the arguments of syrk, herk, syr2k and her2k describe.
#pragma once

#include "check/operands.hpp"
#include "core/symmetric.hpp"

namespace gabbro {

// A routine with one factor has B at A's position.
template <class T>
RankK<T> checked_rank_k(const ProductParameters& parameters, Symmetry symmetry, magma_uplo_t uplo,
                        magma_trans_t trans, Index n, Index k, T alpha, Operand<const T> a,
                        Operand<const T> b, T beta, Operand<T> c, Index count) {
  const bool hermitian = symmetry == Symmetry::hermitian;
  const Region region = checked_triangle({1, "uplo"}, uplo);
  if (kIsComplex<T> && trans != MagmaNoTrans &&
      trans != (hermitian ? MagmaConjTrans : MagmaTrans)) {
    refuse({2, "trans"}, trans,
           hermitian ? "must be MagmaNoTrans or MagmaConjTrans"
                     : "must be MagmaNoTrans or MagmaTrans");
  }
  const bool transpose = checked_op({2, "trans"}, trans).transpose;
  require_at_least({3, "n"}, n, 0);
  require_at_least({4, "k"}, k, 0);
  require_leading_dimension(parameters.a.ld(), a.ld, transpose ? k : n);
  require_leading_dimension(parameters.b.ld(), b.ld, transpose ? k : n);
  require_leading_dimension(parameters.c.ld(), c.ld, n);
  require_count(parameters.count_position, count);
  if (n > 0 && count > 0) require_product_operands(parameters, k, alpha, a, b, beta, c);
  const bool both_ways = parameters.b.position != parameters.a.position;
  return {region, transpose, hermitian, both_ways, n, k, alpha, beta, a, b, c, count};
}

template <class T>
RankK<T> checked_syrk(Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, Index n, Index k,
                      T alpha, const T* a, Index lda, T beta, T* c, Index ldc) {
  constexpr OperandParameter kFactor{6, "dA", "ldda"};
  return checked_rank_k<T>({kFactor, kFactor, {9, "dC", "lddc"}}, symmetry, uplo, trans, n, k,
                           alpha, {a, lda}, {a, lda}, beta, {c, ldc}, 1);
}

template <class T>
RankK<T> checked_syrk_batched(Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, Index n,
                              Index k, T alpha, const T* const* a, Index lda, T beta, T* const* c,
                              Index ldc, Index count) {
  constexpr OperandParameter kFactor{6, "dA_array", "ldda"};
  return checked_rank_k({kFactor, kFactor, {9, "dC_array", "lddc"}, 11}, symmetry, uplo, trans, n,
                        k, alpha, array_operand(a, lda), array_operand(a, lda), beta,
                        array_operand(c, ldc), count);
}

template <class T>
RankK<T> checked_syr2k(Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, Index n, Index k,
                       T alpha, const T* a, Index lda, const T* b, Index ldb, T beta, T* c,
                       Index ldc) {
  return checked_rank_k<T>({{6, "dA", "ldda"}, {8, "dB", "lddb"}, {11, "dC", "lddc"}}, symmetry,
                           uplo, trans, n, k, alpha, {a, lda}, {b, ldb}, beta, {c, ldc}, 1);
}

}  // namespace gabbro
