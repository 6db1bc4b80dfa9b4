/// \file
/// Eigenproblems and SVDs of `count` matrices of one shape, which lie side by side in one matrix.
/// So do their results. Each routine waits. If an item holds Inf or NaN, it throws a NumericalError
/// that names the first such item, counted from 0.
#ifndef GABBRO_CXX_SPECTRAL_BATCHES_HPP
#define GABBRO_CXX_SPECTRAL_BATCHES_HPP

#include <algorithm>
#include <string>
#include <vector>

#include "eigen.hpp"
#include "svd.hpp"

namespace gabbro {
inline namespace v1 {
namespace impl {

// Calls a routine that ends with (dinfo_array, batchCount, queue), and waits.
template <class Routine, class... Arguments>
void call_for_items(const char* name, Queue& queue, Index count, Routine routine,
                    Arguments... arguments) {
  if (count == 0) return;
  const DeviceArray<magma_int_t> on_device = allocate<magma_int_t>(queue, count);
  impl::call(queue, routine, arguments..., on_device.get(), count);
  std::vector<magma_int_t> infos(static_cast<std::size_t>(count));
  impl::call(queue, magma_igetvector, count, on_device.get(), 1, infos.data(), 1);
  const auto bad = std::find_if(infos.begin(), infos.end(), [](magma_int_t x) { return x != 0; });
  if (bad == infos.end()) return;
  throw NumericalError(*bad, std::string("gabbro::") + name + ": item " +
                                 std::to_string(bad - infos.begin()) +
                                 " is not finite (info = " + std::to_string(*bad) + ")");
}

template <class A>
Eigenvalues<A> heevd_batched(const char* name, Queue& queue, magma_vec_t jobz, Uplo uplo,
                             Output<A> a, Index count) {
  const Index n = a.rows();
  require(count >= 0 && a.cols() == n * count, name, "A must be `count` squares side by side",
          {{"A", a}});
  DeviceMatrix<Real<A>> w(queue, n, count);
  const auto routine = pick<A>(gabbro_ssyevd_batched_strided, gabbro_dsyevd_batched_strided,
                               gabbro_cheevd_batched_strided, gabbro_zheevd_batched_strided);
  impl::call_for_items(name, queue, count, routine, jobz, uplo, n, a.data(), a.ld(), a.ld() * n,
                       w.data(), w.ld());
  return w;
}

template <class A>
SvdFactors<Element<A>> gesvd_batched(const char* name, Queue& queue, magma_vec_t jobz, Input<A> a,
                                     Index count) {
  const Index m = a.rows();
  const Index n = count > 0 ? a.cols() / count : 0;
  require(count >= 0 && a.cols() == n * count, name, "A must be `count` matrices side by side",
          {{"A", a}});
  const Index k = std::min(m, n);
  const auto wanted = [&](Index all) {
    return jobz == MagmaAllVec ? all : jobz == MagmaSomeVec ? k : 0;
  };
  SvdFactors<Element<A>> f{DeviceMatrix<Element<A>>(queue, m, wanted(m) * count),
                           DeviceMatrix<Real<A>>(queue, k, count),
                           DeviceMatrix<Element<A>>(queue, wanted(n), n * count)};
  const auto routine = pick<A>(gabbro_sgesvd_batched_strided, gabbro_dgesvd_batched_strided,
                               gabbro_cgesvd_batched_strided, gabbro_zgesvd_batched_strided);
  impl::call_for_items(name, queue, count, routine, jobz, m, n, a.data(), a.ld(), a.ld() * n,
                       f.s.data(), f.s.ld(), f.u.data(), f.u.ld(), f.u.ld() * wanted(m),
                       f.vt.data(), f.vt.ld(), f.vt.ld() * n);
  return f;
}

}  // namespace impl

/// eigh() for each item. Returns a column of eigenvalues for each.
template <class A>
[[nodiscard]] impl::Eigenvalues<A> eigh_batched(Queue& queue, Uplo uplo, A&& a, Index count) {
  return impl::heevd_batched<A>("eigh_batched", queue, MagmaVec, uplo, a, count);
}

/// The eigenvalues alone.
template <class A>
[[nodiscard]] impl::Eigenvalues<A> eigvalsh_batched(Queue& queue, Uplo uplo, A&& a, Index count) {
  return impl::heevd_batched<A>("eigvalsh_batched", queue, MagmaNoVec, uplo, a, count);
}

/// svd() for each item.
template <class A>
[[nodiscard]] impl::IfReadable<A, SvdFactors<impl::Element<A>>> svd_batched(
    Queue& queue, const A& a, Index count, SvdVectors vectors = SvdVectors::leading) {
  return impl::gesvd_batched<A>("svd_batched", queue,
                                vectors == SvdVectors::all ? MagmaAllVec : MagmaSomeVec, a, count);
}

/// The singular values alone, as a column for each item.
template <class A>
[[nodiscard]] impl::IfReadable<A, DeviceMatrix<impl::Real<A>>> svdvals_batched(Queue& queue,
                                                                               const A& a,
                                                                               Index count) {
  return impl::gesvd_batched<A>("svdvals_batched", queue, MagmaNoVec, a, count).s;
}

}  // namespace v1
}  // namespace gabbro

#endif
