/// \file
/// QR factorization, and what is built on it. LAPACK's complex names serve all four types. Every
/// routine waits.
#ifndef GABBRO_CXX_QR_HPP
#define GABBRO_CXX_QR_HPP

#include <algorithm>

#include "auxiliary.hpp"
#include "info.hpp"

namespace gabbro {
inline namespace v1 {
namespace impl {

// Calls `body` with the address of tau's entries, side by side, and waits. They are copied first if
// they are spread out, or lie in the matrix that `body` overwrites.
template <class T, class Body>
void with_tau(Queue& queue, DeviceView<const T> tau, DeviceView<T> result, Body body) {
  const bool is_usable = (increment(tau) == 1 || length(tau) <= 1) && !overlap(result, tau);
  const DeviceMatrix<T> copy = is_usable ? DeviceMatrix<T>() : gabbro::clone(queue, tau);
  body(is_usable ? tau.data() : copy.data());
  queue.sync();
}

}  // namespace impl

/// A = Q R in LAPACK's form. Returns tau, as a column.
template <class A>
[[nodiscard]] impl::IfWritable<A, DeviceMatrix<impl::Element<A>>> geqrf(Queue& queue, A&& a) {
  DeviceMatrix<impl::Element<A>> tau(queue, (std::min)(a.rows(), a.cols()), 1);
  impl::call(queue, impl::pick<A>(gabbro_sgeqrf, gabbro_dgeqrf, gabbro_cgeqrf, gabbro_zgeqrf),
             a.rows(), a.cols(), a.data(), a.ld(), tau.data());
  queue.sync();
  return tau;
}

/// Overwrites the result of geqrf() with the first columns of Q.
template <class A>
impl::IfWritable<A> ungqr(Queue& queue, A&& qr, impl::Input<A> tau) {
  const Index k = impl::length(tau);
  impl::require(qr.rows() >= qr.cols() && qr.cols() >= k && k >= 0, "ungqr",
                "A must be m x n, with k entries in tau and m >= n >= k",
                {{"A", impl::Output<A>(qr)}, {"tau", tau}});
  const auto routine = impl::pick<A>(gabbro_sorgqr, gabbro_dorgqr, gabbro_cungqr, gabbro_zungqr);
  impl::with_tau(queue, tau, impl::Output<A>(qr), [&](const auto* scalars) {
    impl::call(queue, routine, qr.rows(), qr.cols(), k, qr.data(), qr.ld(), scalars);
  });
}

/// C = Q C (left) or C Q (right), given the results of geqrf(). Pass `qr.adjoint()` for Q^H.
template <class C>
impl::IfWritable<C> unmqr(Queue& queue, Side side, impl::Operand<C> qr, impl::Input<C> tau, C&& c) {
  const impl::Input<C> a = qr.stored();
  const Index k = impl::length(tau);
  const Index order = side == Side::left ? c.rows() : c.cols();
  impl::require(a.rows() == order && k >= 0 && k <= (std::min)(a.rows(), a.cols()), "unmqr",
                "A needs a row for each of C's rows (left) or columns (right), and a diagonal "
                "entry for each of tau's",
                {{"A", a}, {"tau", tau}, {"C", impl::Output<C>(c)}});
  impl::require_apart("unmqr", impl::Output<C>(c), a);
  const auto routine = impl::pick<C>(gabbro_sormqr, gabbro_dormqr, gabbro_cunmqr, gabbro_zunmqr);
  impl::with_tau(queue, tau, impl::Output<C>(c), [&](const auto* scalars) {
    impl::call(queue, routine, side, qr.op(), c.rows(), c.cols(), k, a.data(), a.ld(), scalars,
               c.data(), c.ld());
  });
}

/// Which of A and its adjoint a system has.
enum class System { plain = MagmaNoTrans, adjoint = MagmaConjTrans };

/// For an m by n A of full rank, solves min |op(A) X - B|, with the X of least norm if op(A) is
/// wide. B has max(m, n) rows, of which the first hold the right-hand sides and then X. A is
/// overwritten. Throws NumericalError if R has a zero on its diagonal, and B is then untouched. But
/// a zero matrix gives X = 0.
template <class B>
impl::IfWritable<B> gels(Queue& queue, impl::Output<B> a, B&& b, System system = System::plain) {
  impl::require(b.rows() == (std::max)(a.rows(), a.cols()), "gels",
                "A must be m x n, and B have max(m, n) rows",
                {{"A", a}, {"B", impl::Output<B>(b)}});
  impl::require_apart("gels", impl::Output<B>(b), a);
  // The routine on a queue goes on after a failure, so B is kept aside.
  const auto given = gabbro::clone(queue, impl::Output<B>(b));
  const auto routine = impl::pick<B>(gabbro_sgels, gabbro_dgels, gabbro_cgels, gabbro_zgels);
  const magma_int_t info = impl::call_for_info(queue, routine, system, a.rows(), a.cols(), b.cols(),
                                               a.data(), a.ld(), b.data(), b.ld());
  if (info == 0) return;
  // Only a zero matrix has a QR that is zero.
  const bool is_zero = gabbro::lange(queue, Norm::largest, a) == 0;
  is_zero ? gabbro::laset(queue, 0, 0, b) : gabbro::copy(queue, given, b);
  queue.sync();
  if (!is_zero) impl::require_no_bad_pivot("gels", info, "not of full rank");
}

}  // namespace v1
}  // namespace gabbro

#endif
