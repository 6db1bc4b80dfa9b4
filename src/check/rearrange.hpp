// The problems that the arguments of the transposes, symmetrize and laswp describe.
#pragma once

#include "blas/auxiliary.hpp"
#include "check/entrywise.hpp"

namespace gabbro {

// `trans` tells a routine from its "conj" twin.
template <class T>
Combine<T> checked_transpose(magma_trans_t trans, Index m, Index n, const T* a, Index lda, T* at,
                             Index ldat) {
  require_at_least({1, "m"}, m, 0);
  require_at_least({2, "n"}, n, 0);
  return checked_assignment<T>({3, "dA", "ldda"}, {5, "dAT", "lddat"}, Region::full,
                               {true, trans == MagmaConjTrans}, a, lda, {at, n, m, ldat});
}

template <class T>
TransposeInPlace<T> checked_transpose_in_place(magma_trans_t trans, Index n, T* a, Index lda) {
  require_at_least({1, "n"}, n, 0);
  return {trans == MagmaConjTrans, checked_matrix({2, "dA", "ldda"}, a, n, n, lda)};
}

template <class T>
Mirror<T> checked_symmetrize(magma_uplo_t uplo, Index m, T* a, Index lda) {
  const Region region = checked_triangle({1, "uplo"}, uplo);
  require_at_least({2, "m"}, m, 0);
  const MatrixView<T> matrix = checked_matrix({3, "dA", "ldda"}, a, m, m, lda);
  return {{matrix, region, kIsComplex<T>}, 0, 0, matrix};
}

template <class T>
blas::Interchanges<T> checked_laswp(Index n, T* at, Index lda, Index k1, Index k2,
                                    const int* pivots, Index increment) {
  require_at_least({1, "n"}, n, 0);
  if (lda < n) refuse({3, "ldda"}, lda, "a row has " + std::to_string(n) + " entries");
  require_at_least({4, "k1"}, k1, 1);
  require_at_least({5, "k2"}, k2, 1);
  require_at_least({7, "inci"}, increment, 1);
  blas::Interchanges<T> problem{at, n, lda, k1 - 1, {}};
  if (n == 0 || k2 < k1) return problem;
  require_pointer({2, "dAT"}, at);
  require_pointer({6, "ipiv"}, pivots);
  for (Index k = k1 - 1; k < k2; ++k) {
    const Index pivot = pivots[k * increment];
    if (pivot < 1) {
      refuse({6, entry_name("ipiv", k * increment).c_str()}, pivot, "rows count from 1");
    }
    problem.partners.push_back(pivot - 1);
  }
  return problem;
}

}  // namespace gabbro
