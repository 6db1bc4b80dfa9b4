/// \file
/// QR with column pivoting, and least squares of any rank. Every routine waits.
#ifndef GABBRO_CXX_RANK_HPP
#define GABBRO_CXX_RANK_HPP

#include <algorithm>
#include <utility>
#include <vector>

#include "auxiliary.hpp"
#include "info.hpp"

namespace gabbro {
inline namespace v1 {

/// What geqp3() gives beside A.
template <class T>
struct ColumnPivots {
  DeviceMatrix<T> tau;         ///< A column, as from geqrf().
  std::vector<Index> columns;  ///< Column j of A P is column columns[j] of A, counting from 0.
};

/// A P = Q R in LAPACK's form. The `fixed` columns, which count from 0, come first and in their
/// order in A. Each later step takes the remaining column of the largest norm.
template <class A>
[[nodiscard]] impl::IfWritable<A, ColumnPivots<impl::Element<A>>> geqp3(
    Queue& queue, A&& a, const std::vector<Index>& fixed = {}) {
  const Index n = a.cols();
  std::vector<magma_int_t> jpvt(static_cast<std::size_t>(n));
  for (const Index j : fixed) {
    impl::require(j >= 0 && j < n, "geqp3", "a fixed column must be one of A's",
                  {{"A", impl::Output<A>(a)}});
    jpvt[static_cast<std::size_t>(j)] = 1;
  }
  ColumnPivots<impl::Element<A>> result{
      DeviceMatrix<impl::Element<A>>(queue, (std::min)(a.rows(), n), 1), {}};
  const auto on_device = impl::allocate<magma_int_t>(queue, n);
  impl::call(queue, magma_isetvector, n, jpvt.data(), 1, on_device.get(), 1);
  impl::call(queue, impl::pick<A>(gabbro_sgeqp3, gabbro_dgeqp3, gabbro_cgeqp3, gabbro_zgeqp3),
             a.rows(), n, a.data(), a.ld(), on_device.get(), result.tau.data());
  impl::call(queue, magma_igetvector, n, on_device.get(), 1, jpvt.data(), 1);
  queue.sync();
  for (const magma_int_t j : jpvt) result.columns.push_back(j - 1);
  return result;
}

/// What lstsq() gives.
template <class T>
struct LeastSquares {
  DeviceMatrix<T> x;                         ///< A row for each of A's columns.
  Index rank = 0;                            ///< The number of singular values that were kept.
  DeviceMatrix<decltype(std::real(T()))> s;  ///< All of them, as a descending column.
};

/// The X of least norm that minimizes |A X - B|: `auto [X, rank, s] = lstsq(queue, A, B)`. A
/// singular value of at most `rcond` times the largest counts as zero. A negative `rcond` stands
/// for the type's epsilon. A and B are not changed. Throws NumericalError if A holds Inf or NaN.
template <class A>
[[nodiscard]] impl::IfReadable<A, LeastSquares<impl::Element<A>>> lstsq(Queue& queue, const A& a,
                                                                        impl::Input<A> b,
                                                                        double rcond = -1) {
  using T = impl::Element<A>;
  const Index m = a.rows();
  const Index n = a.cols();
  impl::require(b.rows() == m, "lstsq", "B must have as many rows as A",
                {{"A", impl::Input<A>(a)}, {"B", b}});
  DeviceMatrix<T> both(queue, (std::max)(m, n), b.cols());
  DeviceMatrix<impl::Real<A>> s(queue, (std::min)(m, n), 1);
  const auto on_device = impl::allocate<magma_int_t>(queue, 1);
  gabbro::copy(queue, b, both.block(0, 0, m, b.cols()));
  const auto routine = impl::pick<A>(gabbro_sgelsd, gabbro_dgelsd, gabbro_cgelsd, gabbro_zgelsd);
  const magma_int_t info =
      impl::call_for_info(queue, routine, m, n, b.cols(), a.data(), a.ld(), both.data(), both.ld(),
                          s.data(), rcond, on_device.get());
  impl::require_no_bad_pivot("lstsq", info, "not finite");
  magma_int_t rank = 0;
  impl::call(queue, magma_igetvector, 1, on_device.get(), 1, &rank, 1);
  LeastSquares<T> result{gabbro::clone(queue, both.block(0, 0, n, b.cols())), rank, std::move(s)};
  queue.sync();
  return result;
}

}  // namespace v1
}  // namespace gabbro

#endif
