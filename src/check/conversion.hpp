// The problems that the arguments of the lag2 and lat2 routines describe.
#pragma once

#include "check/operands.hpp"
#include "core/conversion.hpp"

namespace gabbro {

// Checks the arguments from dA on.
template <class From, class To>
Conversion<From, To> checked_conversion(Region region, Index m, Index n, const From* a, Index lda,
                                        To* b, Index ldb) {
  const Conversion<From, To> problem{region, checked_matrix({3, "dA", "ldda"}, a, m, n, lda),
                                     checked_matrix({5, "dB", "lddb"}, b, m, n, ldb)};
  if (m > 0 && n > 0 && static_cast<const void*>(a) == b) {
    throw BadArgument({5, "dB"}, "is also dA, but a conversion cannot be in place");
  }
  return problem;
}

template <class From, class To>
Conversion<From, To> checked_lag2(Index m, Index n, const From* a, Index lda, To* b, Index ldb) {
  require_at_least({1, "m"}, m, 0);
  require_at_least({2, "n"}, n, 0);
  return checked_conversion(Region::full, m, n, a, lda, b, ldb);
}

template <class From, class To>
Conversion<From, To> checked_lat2(magma_uplo_t uplo, Index n, const From* a, Index lda, To* b,
                                  Index ldb) {
  const Region region = checked_triangle({1, "uplo"}, uplo);
  require_at_least({2, "n"}, n, 0);
  return checked_conversion(region, n, n, a, lda, b, ldb);
}

}  // namespace gabbro
