// The problems that the arguments of lange, lansy and lanhe describe.
#pragma once

#include "check/operands.hpp"
#include "core/auxiliary.hpp"

namespace gabbro {

inline Norm checked_norm(magma_norm_t norm) {
  switch (norm) {
    case MagmaOneNorm:
      return Norm::one;
    case MagmaInfNorm:
      return Norm::infinity;
    case MagmaMaxNorm:
      return Norm::largest;
    case MagmaFrobeniusNorm:
      return Norm::frobenius;
    default:
      refuse({1, "norm"}, norm,
             "must be MagmaOneNorm, MagmaInfNorm, MagmaMaxNorm or MagmaFrobeniusNorm");
  }
}

// Checks the arguments from dA on.
template <class T>
MatrixNorm<T> checked_matrix_norm(Norm kind, Region region, bool hermitian, Index m, Index n,
                                  const T* a, Index lda, RealOf<T>* work, Index work_size) {
  const MatrixView<const T> matrix = checked_matrix({4, "dA", "ldda"}, a, m, n, lda);
  require_at_least({7, "lwork"}, work_size, kind == Norm::one || kind == Norm::frobenius ? n : m);
  if (m > 0 && n > 0) require_pointer({6, "dwork"}, work);
  return {kind, matrix, region, hermitian, work};
}

template <class T>
MatrixNorm<T> checked_lange(magma_norm_t norm, Index m, Index n, const T* a, Index lda,
                            RealOf<T>* work, Index work_size) {
  const Norm kind = checked_norm(norm);
  require_at_least({2, "m"}, m, 0);
  require_at_least({3, "n"}, n, 0);
  return checked_matrix_norm(kind, Region::full, false, m, n, a, lda, work, work_size);
}

template <class T>
MatrixNorm<T> checked_lansy(Symmetry symmetry, magma_norm_t norm, magma_uplo_t uplo, Index n,
                            const T* a, Index lda, RealOf<T>* work, Index work_size) {
  const Norm kind = checked_norm(norm);
  const Region region = checked_triangle({2, "uplo"}, uplo);
  require_at_least({3, "n"}, n, 0);
  return checked_matrix_norm(kind, region, symmetry == Symmetry::hermitian, n, n, a, lda, work,
                             work_size);
}

}  // namespace gabbro
