// Applies the Q of each item of a batch.
#pragma once

#include "blas/host_arrays.hpp"
#include "lapack/item_by_item.hpp"
#include "lapack/orthogonal.hpp"

namespace gabbro::lapack {

template <class T>
void ormqr_batched(Context& on, bool on_left, bool is_adjoint, const View<const T>& factored,
                   const View<const T>& tau, const View<T>& C) {
  clear_info(on.stream(), on.info(), C.count);
  if (factored.is_empty() || C.is_empty()) return;
  const auto apply = [=](Context& item, const auto&... views) {
    ormqr<T>(item, on_left, is_adjoint, views...);
  };
  if (prefers_single_calls<T>(on, BatchedRoutine::reflection, factored,
                              on_left ? C.cols : C.rows) &&
      try_on_copies(on, nullptr, apply, read(factored), read(tau), updated(C)))
    return;
  ReflectionBatch<T> problem{on_left,        is_adjoint, C.rows,  C.cols, factored.cols,
                             factored.items, tau.items,  C.items, C.count};
  if (on.blas<T>().kernels().try_reflection_batch(problem)) return;
  const blas::HostArrays arrays(on.stream(), C.count, problem.factored, problem.tau, problem.c);
  ItemByItem items(on);
  for (Index i = 0; i < C.count; ++i) {
    items.run(i, [&](Context& item) {
      ormqr<T>(item, on_left, is_adjoint, {problem.factored.item(i), factored.rows, factored.cols},
               {problem.tau.item(i), tau.rows, 1}, {problem.c.item(i), C.rows, C.cols});
    });
  }
}

}  // namespace gabbro::lapack
