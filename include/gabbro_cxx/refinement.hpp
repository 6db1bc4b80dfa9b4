/// \file
/// Solvers for double and its std::complex that factor in single precision, and refine in double.
#ifndef GABBRO_CXX_REFINEMENT_HPP
#define GABBRO_CXX_REFINEMENT_HPP

#include "auxiliary.hpp"
#include "cholesky.hpp"
#include "lu.hpp"

namespace gabbro {
inline namespace v1 {
namespace impl {

inline constexpr int kUsualRefinements = 8;

template <class X>
using IfDouble = std::enable_if_t<std::is_same_v<Real<X>, double>, IfWritable<X, magma_int_t>>;

template <class T>
void require_mixed_system(const char* routine, DeviceView<T> a, DeviceView<const T> b,
                          DeviceView<T> x) {
  require_square_factor(routine, Side::left, a, b);
  require(has_shape(x, b.rows(), b.cols()), routine, "X must have the shape of B",
          {{"B", b}, {"X", x}});
  require_apart(routine, x, a);
  require_apart(routine, x, b);
  require_apart(routine, a, b);
}

// Calls a routine that ends with the work arrays, and waits for `iter`. The caller falls back
// itself, so that double precision takes no time unless it is needed.
template <class T, class Routine, class... Arguments>
magma_int_t refine(Queue& queue, DeviceView<T> x, int itermax, Routine routine,
                   Arguments... arguments) {
  using Single = std::conditional_t<is_complex<T>, std::complex<float>, float>;
  const auto work = allocate<T>(queue, x.rows() * x.cols());
  const auto single_work = allocate<Single>(queue, x.rows() * (x.rows() + x.cols()));
  const auto iter_and_info = allocate<magma_int_t>(queue, 2);
  impl::call(queue, routine, arguments..., x.data(), x.ld(), work.get(), single_work.get(), itermax,
             MagmaFalse, iter_and_info.get(), iter_and_info.get() + 1);
  magma_int_t iter = 0;
  impl::call(queue, magma_igetvector, 1, iter_and_info.get(), 1, &iter, 1);
  return iter;
}

}  // namespace impl

/// Solves A X = B by LU, and returns LAPACK's `iter`. All `itermax` steps take their time. If they
/// are not enough, `iter` is negative, and gesv() has overwritten A, or thrown. Waits.
template <class X>
impl::IfDouble<X> mixed_gesv(Queue& queue, impl::Output<X> a, impl::Input<X> b, X&& x,
                             int itermax = impl::kUsualRefinements) {
  impl::require_mixed_system("mixed_gesv", a, b, impl::Output<X>(x));
  const auto pivots = impl::allocate<magma_int_t>(queue, a.rows());
  const magma_int_t iter = impl::refine(
      queue, impl::Output<X>(x), itermax, impl::pick<X>(0, gabbro_dsgesv, 0, gabbro_zcgesv),
      MagmaNoTrans, b.rows(), b.cols(), a.data(), a.ld(), pivots.get(), b.data(), b.ld());
  if (iter >= 0) return iter;
  gabbro::copy(queue, b, x);
  gabbro::gesv(queue, a, x);
  return iter;
}

/// Likewise by Cholesky, from the triangle `uplo`, and with posv().
template <class X>
impl::IfDouble<X> mixed_posv(Queue& queue, Uplo uplo, impl::Output<X> a, impl::Input<X> b, X&& x,
                             int itermax = impl::kUsualRefinements) {
  impl::require_mixed_system("mixed_posv", a, b, impl::Output<X>(x));
  const magma_int_t iter = impl::refine(queue, impl::Output<X>(x), itermax,
                                        impl::pick<X>(0, gabbro_dsposv, 0, gabbro_zcposv), uplo,
                                        b.rows(), b.cols(), a.data(), a.ld(), b.data(), b.ld());
  if (iter >= 0) return iter;
  gabbro::copy(queue, b, x);
  gabbro::posv(queue, uplo, a, x);
  return iter;
}

}  // namespace v1
}  // namespace gabbro

#endif
