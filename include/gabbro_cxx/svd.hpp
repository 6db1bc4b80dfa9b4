/// \file
/// The singular value decomposition of a matrix of any shape, which is not changed. Each routine
/// waits, and throws NumericalError if the matrix holds Inf or NaN.
#ifndef GABBRO_CXX_SVD_HPP
#define GABBRO_CXX_SVD_HPP

#include <algorithm>
#include <string>

#include "info.hpp"

namespace gabbro {
inline namespace v1 {

/// A = U diag(s) VT.
template <class T>
struct SvdFactors {
  DeviceMatrix<T> u;                         ///< Orthonormal columns.
  DeviceMatrix<decltype(std::real(T()))> s;  ///< A column, in descending order.
  DeviceMatrix<T> vt;                        ///< V^H, with orthonormal rows.
};

/// How many singular vectors an m by n matrix gets.
enum class SvdVectors {
  leading,  ///< min(m, n) on each side.
  all       ///< m on the left, and n on the right.
};

namespace impl {

template <class A>
SvdFactors<Element<A>> gesvd(const char* name, Queue& queue, magma_vec_t jobz, Input<A> a) {
  const Index k = std::min(a.rows(), a.cols());
  const auto count = [&](Index all) {
    return jobz == MagmaAllVec ? all : jobz == MagmaSomeVec ? k : 0;
  };
  SvdFactors<Element<A>> f{DeviceMatrix<Element<A>>(queue, a.rows(), count(a.rows())),
                           DeviceMatrix<Real<A>>(queue, k, 1),
                           DeviceMatrix<Element<A>>(queue, count(a.cols()), a.cols())};
  const auto routine = pick<A>(gabbro_sgesvd, gabbro_dgesvd, gabbro_cgesvd, gabbro_zgesvd);
  const magma_int_t info =
      impl::call_for_info(queue, routine, jobz, a.rows(), a.cols(), a.data(), a.ld(), f.s.data(),
                          f.u.data(), f.u.ld(), f.vt.data(), f.vt.ld());
  require_no_bad_pivot(name, info, "not finite");
  return f;
}

}  // namespace impl

/// The singular values and vectors: `auto [U, s, VT] = svd(queue, A)`.
template <class A>
[[nodiscard]] impl::IfReadable<A, SvdFactors<impl::Element<A>>> svd(
    Queue& queue, const A& a, SvdVectors vectors = SvdVectors::leading) {
  return impl::gesvd<A>("svd", queue, vectors == SvdVectors::all ? MagmaAllVec : MagmaSomeVec, a);
}

/// The singular values alone, as a real column in descending order.
template <class A>
[[nodiscard]] impl::IfReadable<A, DeviceMatrix<impl::Real<A>>> svdvals(Queue& queue, const A& a) {
  return impl::gesvd<A>("svdvals", queue, MagmaNoVec, a).s;
}

}  // namespace v1
}  // namespace gabbro

#endif
