// The factorizations and solves that have a batched form. A batch of few large items goes through
// the driver one item at a time, if the back end expects that to be faster and there is room.
#pragma once

#include "lapack/cholesky.hpp"
#include "lapack/item_by_item.hpp"
#include "lapack/lu.hpp"
#include "lapack/qr.hpp"

namespace gabbro::lapack {

template <class T>
void getrf_items(Context& on, const View<T>& A, const View<int>& pivots) {
  const bool is_done = prefers_single_calls<T>(on, BatchedRoutine::lu, A) &&
                       try_on_copies(on, on.info(), getrf<T>, updated(A), written(pivots));
  if (!is_done) getrf(on, A, pivots);
}

template <class T>
void getrs_items(Context& on, Op op, const View<const T>& LU, const View<const int>& pivots,
                 const View<T>& B) {
  const auto solve = [op](Context& item, const auto&... views) { getrs<T>(item, op, views...); };
  const bool is_done = prefers_single_calls<T>(on, BatchedRoutine::solve, LU, B.cols) &&
                       try_on_copies(on, nullptr, solve, read(LU), read(pivots), updated(B));
  if (!is_done) getrs(on, op, LU, pivots, B);
}

template <class T>
void gesv_items(Context& on, const View<T>& A, const View<int>& pivots, const View<T>& B) {
  getrf_items(on, A, pivots);
  if (!on.has_failed()) getrs_items<T>(on, {}, A, pivots, B);
}

template <class T>
void potrf_items(Context& on, Region region, const View<T>& A) {
  const auto factor = [region](Context& item, const View<T>& copy) { potrf(item, region, copy); };
  const bool is_done = prefers_single_calls<T>(on, BatchedRoutine::cholesky, A) &&
                       try_on_copies(on, on.info(), factor, updated(A, region));
  if (!is_done) potrf(on, region, A);
}

template <class T>
void potrs_items(Context& on, Region region, const View<const T>& factor, const View<T>& B) {
  const auto solve = [region](Context& item, const auto&... views) {
    potrs<T>(item, region, views...);
  };
  const bool is_done = prefers_single_calls<T>(on, BatchedRoutine::solve, factor, B.cols) &&
                       try_on_copies(on, nullptr, solve, read(factor, region), updated(B));
  if (!is_done) potrs(on, region, factor, B);
}

template <class T>
void posv_items(Context& on, Region region, const View<T>& A, const View<T>& B) {
  potrf_items(on, region, A);
  if (!on.has_failed()) potrs_items<T>(on, region, A, B);
}

template <class T>
void geqrf_items(Context& on, const View<T>& A, const View<T>& tau) {
  const bool is_done = prefers_single_calls<T>(on, BatchedRoutine::qr, A) &&
                       try_on_copies(on, nullptr, geqrf<T>, updated(A), written(tau));
  if (!is_done) geqrf(on, A, tau);
}

}  // namespace gabbro::lapack
