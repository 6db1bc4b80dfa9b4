// The checks of QR with column pivoting, and of least squares of any rank.
#pragma once

#include <climits>

#include "check/lapack/qr.hpp"
#include "lapack/minimum_norm.hpp"
#include "lapack/pivoted_qr.hpp"

namespace gabbro::check {

// `work` is absent from the _gpu form, which takes no query.
template <class T>
void geqp3(Staging& staging, Size m, Size n, const Array<T>& a, const Array<int>& jpvt,
           const Array<T>& tau, const Array<T>& work, Size lwork) {
  require_sizes(m, n);
  const auto A = staging.matrix(a, m, n);
  const auto order = staging.vector(jpvt, n);
  const auto scalars = staging.vector(tau, smaller<Index>(m, n));
  const Index least = m > 0 && n > 0 ? n.value : 0;
  if (!work.is_present() && lwork.is_present()) require_at_least(lwork, least);
  if (answer_query(work, lwork, least, (n + 1) * kQrBlock + 2 * n)) return;
  staging.run(lapack::geqp3<T>, A, order, scalars);
}

// Callers turn the device's length into the `lwork` of the _gpu form.
template <class T>
void geqp3_with_lengths(Staging& staging, Size m, Size n, const Array<T>& a, const Array<int>& jpvt,
                        const Array<T>& tau, const Array<int>& host_bytes,
                        const Array<int>& device_bytes) {
  require_sizes(m, n);
  require_pointers(host_bytes, device_bytes);
  if (*host_bytes.data >= 0 && *device_bytes.data >= 0)
    return geqp3<T>(staging, m, n, a, jpvt, tau, {}, {});
  *host_bytes.data = 0;
  *device_bytes.data = static_cast<int>(smaller<Index>((n + 1) * Index{sizeof(T)}, INT_MAX));
}

template <class T>
void gelsd(Staging& staging, Size m, Size n, Size nrhs, const Array<const T>& a, const Array<T>& b,
           const Array<RealOf<T>>& s, Argument<RealOf<T>> rcond, const Array<int>& rank) {
  require_sizes(m, n, nrhs);
  const auto A = staging.matrix(a, m, n);
  const auto B = staging.matrix(b, larger<Index>(m, n), nrhs);
  const auto values = staging.vector(s, smaller<Index>(m, n));
  if (std::isnan(rcond.value)) throw BadArgument(rcond, "is NaN");
  staging.run(lapack::gelsd<T>, A, B, values, rcond.value, staging.as_given(rank));
}

}  // namespace gabbro::check
