/// \file
/// The reduction to bidiagonal form, and its Q and P. LAPACK's complex names serve all four types.
/// Every routine waits.
#ifndef GABBRO_CXX_BIDIAGONAL_HPP
#define GABBRO_CXX_BIDIAGONAL_HPP

#include <algorithm>

#include "qr.hpp"

namespace gabbro {
inline namespace v1 {

/// What gebrd() gives beside A, as columns.
template <class T>
struct BidiagonalForm {
  DeviceMatrix<decltype(std::real(T()))> d;  ///< The diagonal.
  DeviceMatrix<decltype(std::real(T()))> e;  ///< Above it if m >= n, and else below.
  DeviceMatrix<T> tauq;                      ///< The scalars of Q's reflectors.
  DeviceMatrix<T> taup;                      ///< Those of P's.
};

/// One of the two unitary factors of a gebrd().
enum class Vect { q = MagmaQ, p = MagmaP };

/// Q^H A P = a real bidiagonal matrix. A is overwritten in LAPACK's form.
template <class A>
[[nodiscard]] impl::IfWritable<A, BidiagonalForm<impl::Element<A>>> gebrd(Queue& queue, A&& a) {
  using Reals = DeviceMatrix<impl::Real<A>>;
  using Scalars = DeviceMatrix<impl::Element<A>>;
  const Index k = (std::min)(a.rows(), a.cols());
  BidiagonalForm<impl::Element<A>> f{Reals(queue, k, 1), Reals(queue, k > 0 ? k - 1 : 0, 1),
                                     Scalars(queue, k, 1), Scalars(queue, k, 1)};
  impl::call(queue, impl::pick<A>(gabbro_sgebrd, gabbro_dgebrd, gabbro_cgebrd, gabbro_zgebrd),
             a.rows(), a.cols(), a.data(), a.ld(), f.d.data(), f.e.data(), f.tauq.data(),
             f.taup.data());
  queue.sync();
  return f;
}

/// The first min(m, n) columns of Q, or rows of P^H, given the m by n result of gebrd() and its
/// tauq or taup.
template <class A>
[[nodiscard]] impl::IfReadable<A, DeviceMatrix<impl::Element<A>>> ungbr(Queue& queue, Vect vect,
                                                                        const A& reduced,
                                                                        impl::Input<A> tau) {
  const impl::Input<A> a = reduced;
  const Index k = (std::min)(a.rows(), a.cols());
  impl::require(impl::length(tau) == k, "ungbr", "tau needs an entry for each on A's diagonal",
                {{"A", a}, {"tau", tau}});
  const bool is_q = vect == Vect::q;
  auto q = gabbro::clone(queue, a.block(0, 0, is_q ? a.rows() : k, is_q ? k : a.cols()));
  const auto routine = impl::pick<A>(gabbro_sorgbr, gabbro_dorgbr, gabbro_cungbr, gabbro_zungbr);
  impl::with_tau(queue, tau, impl::Output<A>(q), [&](const auto* scalars) {
    impl::call(queue, routine, vect, q.rows(), q.cols(), is_q ? a.cols() : a.rows(), q.data(),
               q.ld(), scalars);
  });
  return q;
}

/// C = Q C (left) or C Q (right), or the same with P, given the result of gebrd() and its tauq or
/// taup. Pass `reduced.adjoint()` for Q^H or P^H.
template <class C>
impl::IfWritable<C> unmbr(Queue& queue, Vect vect, Side side, impl::Operand<C> reduced,
                          impl::Input<C> tau, C&& c) {
  const impl::Input<C> a = reduced.stored();
  const bool is_q = vect == Vect::q;
  impl::require((is_q ? a.rows() : a.cols()) == (side == Side::left ? c.rows() : c.cols()) &&
                    impl::length(tau) == (std::min)(a.rows(), a.cols()),
                "unmbr",
                "A needs a row (Q) or a column (P) for each of C's rows (left) or columns (right), "
                "and tau an entry for each on A's diagonal",
                {{"A", a}, {"tau", tau}, {"C", impl::Output<C>(c)}});
  impl::require_apart("unmbr", impl::Output<C>(c), a);
  const auto routine = impl::pick<C>(gabbro_sormbr, gabbro_dormbr, gabbro_cunmbr, gabbro_zunmbr);
  impl::with_tau(queue, tau, impl::Output<C>(c), [&](const auto* scalars) {
    impl::call(queue, routine, vect, side, reduced.op(), c.rows(), c.cols(),
               is_q ? a.cols() : a.rows(), a.data(), a.ld(), scalars, c.data(), c.ld());
  });
}

}  // namespace v1
}  // namespace gabbro

#endif
