// The checks of the factorizations of batches whose items differ in size. A form that checks the
// arrays of sizes also waits for its results, which MAGMA's callers read on other streams.
#pragma once

#include "check/extents.hpp"
#include "check/lapack/staging.hpp"
#include "lapack/variable_batch.hpp"

namespace gabbro {

inline constexpr int kVariableLuBlock = 32;  // only advice to the caller

inline void advise_variable_lu(const Array<int>& nb, const Array<int>& recnb) {
  require_pointers(nb, recnb);
  *nb.data = *recnb.data = kVariableLuBlock;
}

namespace check {

template <class T>
struct VariableLuArguments {
  SizeChecks checks;
  Extent m;
  Extent n;
  Index longest_diagonal;
  Array<T> a;
  Array<int> ipiv;
  PivotFloors<T> floors;
  Size count;
};

template <class T>
void run_variable_lu(lapack::Context& on, const VariableLuArguments<T>& given) {
  const auto& [checks, m, n, longest_diagonal, a, ipiv, floors, count] = given;
  const auto [rows, cols, _] = checked_extents(on.stream(), checks, {m, n}, {{a, m}}, count);
  if (rows > 0 && cols > 0) require_pointer(a);
  if (rows > 0 && cols > 0 && ipiv.is_present()) require_pointer(ipiv);
  lapack::variable_lu<T>(on.stream(),
                         {rows, cols, a.operand(), ipiv.operand(), floors, on.info(),
                          Batch{count, m.sizes.data, n.sizes.data}, on.math(), longest_diagonal});
  if (checks == SizeChecks::on) on.stream().synchronize();
}

// Without `ipiv`, no row moves. A form with `lwork` answers a negative one with the bytes of
// workspace that it asks for. It does not use them, but some callers cannot allocate none.
template <class T>
void getrf_vbatched(Staging& staging, SizeChecks checks, Extent m, Extent n, Size max_minmn,
                    const Array<T>& a, const Array<int>& ipiv, const Array<const RealOf<T>>& tol,
                    Argument<RealOf<T>> eps, const Array<int>& lwork, Size count) {
  if (tol.data == nullptr && !(eps.value >= 0)) throw BadArgument(eps, "is negative or NaN");
  if (lwork.is_present()) {
    constexpr int kBytes = 128;
    const int need = count > 0 ? kBytes : 0;
    require_pointer(lwork);
    if (*lwork.data < 0) {
      *lwork.data = need;
      return;
    }
    require_at_least(lwork, *lwork.data, need);
  }
  staging.run(run_variable_lu<T>,
              VariableLuArguments<T>{checks, m, n, max_minmn, a, ipiv, {tol.data, eps}, count});
}

template <class T>
void run_variable_cholesky(lapack::Context& on, SizeChecks checks, Region region, const Extent& n,
                           const Array<T>& a, Size count) {
  const Index order = checked_extents(on.stream(), checks, {n}, {{a, n}}, count)[0];
  if (order > 0) require_pointer(a);
  lapack::variable_cholesky<T>(on.stream(), {region, order, a.operand(), on.info(),
                                             Batch{count, n.sizes.data, n.sizes.data}, on.math()});
  if (checks == SizeChecks::on) on.stream().synchronize();
}

template <class T>
void potrf_vbatched(Staging& staging, SizeChecks checks, Argument<magma_uplo_t> uplo, Extent n,
                    const Array<T>& a, Size count) {
  staging.run(run_variable_cholesky<T>, checks, checked_triangle(uplo), n, a, count);
}

}  // namespace check
}  // namespace gabbro
