// The Hermitian eigenproblem of each item of a batch.
#pragma once

#include "lapack/eigen.hpp"
#include "lapack/reduced_batch.hpp"

namespace gabbro::lapack {

template <class T>
EigenBatch<T> eigen_batch(Context& on, const EigenJob<RealOf<T>>& job, const View<T>& A,
                          const View<RealOf<T>>& w, Index first, Index count) {
  return {job.wants_vectors,
          job.region,
          static_cast<int>(A.rows),
          items_of(A, first, count).items,
          items_of(w, first, count).items,
          on.info() + first,
          count};
}

template <class T>
void syevd_item_by_item(Context& on, const EigenJob<RealOf<T>>& job, const View<T>& A,
                        const View<RealOf<T>>& w, Index first = 0) {
  const Index part = count_of_part(A.count, round_up<Index>(A.rows * A.rows, 64) * 2 * sizeof(T),
                                   ItemByItem::kMostCopiedBytes);
  const View<T> matrices = take_items(on, A, part);
  const View<RealOf<T>> values = take_items(on, w, part);
  ItemByItem items(on);
  for (; first < A.count; first += part) {
    const Index count = smaller(part, A.count - first);
    copy_items<T>(on, items_of(A, first, count), items_of(matrices, 0, count));
    for (Index i = 0; i < count; ++i) {
      items.run(first + i, [&](Context& item) {
        syevd<T>(item, job, items_of(matrices, i, 1).matrix(), {}, {},
                 items_of(values, i, 1).matrix());
      });
    }
    copy_items<RealOf<T>>(on, items_of(values, 0, count), items_of(w, first, count));
    if (job.wants_vectors)
      copy_items<T>(on, items_of(matrices, 0, count), items_of(A, first, count));
  }
}

// The items' tridiagonal matrices are solved together, as the blocks of one.
template <class T>
void syevd_by_reduction(Context& on, const EigenJob<RealOf<T>>& job, const View<T>& A,
                        const View<RealOf<T>>& w, BatchReduction method) {
  using Real = RealOf<T>;
  const Index padded = DivideAndConquer<Real>::evenly_divided(A.rows);
  const auto q = batch_reflectors<T>(A.rows, A.rows, 1);
  const Index work = job.wants_vectors ? q.work_per_item() : 0;
  const Index part = count_of_reduced_part(
      on, A.count, padded * padded * (sizeof(T) + 3 * sizeof(Real)) + work * sizeof(double));
  ReducedBatch<T> reduced{{},
                          take_condensed<Real>(on, padded, part),
                          with_memory(on, q, part),
                          on.take<double>(part * work)};
  Real* const values = on.take<Real>(part * padded);
  DivideAndConquer<Real> solver(on, padded, job.wants_vectors, part);
  for (Index first = 0; first < A.count; first += part) {
    // A short last part solves some old blocks again, so that it runs the same kernels.
    reduced.batch = eigen_batch(on, job, A, w, first, smaller(part, A.count - first));
    if (!on.blas<T>().kernels().try_reduce_batch(reduced, method))
      return syevd_item_by_item(on, job, A, w, first);
    const View<Real> X =
        solver.run(reduced.condensed.diagonal, reduced.condensed.off_diagonal, values, {0, padded});
    reduced.values = values;
    reduced.vectors = diagonal_blocks(X, padded, part).items.as_const();
    on.blas<T>().kernels().back_transform_batch(reduced);
  }
}

template <class T>
void syevd_batched(Context& on, const EigenJob<RealOf<T>>& job, const View<T>& A,
                   const View<RealOf<T>>& w) {
  if (A.is_empty()) return;
  Kernels<T>& kernels = on.blas<T>().kernels();
  const EigenBatch<T> whole = eigen_batch(on, job, A, w, 0, A.count);
  if (kernels.try_eigen_batch(whole)) return;
  const BatchReduction method = kernels.choose_reduction(whole);
  if (method != BatchReduction::none) return syevd_by_reduction(on, job, A, w, method);
  syevd_item_by_item(on, job, A, w);
}

}  // namespace gabbro::lapack
