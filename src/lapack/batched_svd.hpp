// The singular value decomposition of each item of a batch.
#pragma once

#include "lapack/reduced_batch.hpp"
#include "lapack/svd.hpp"

namespace gabbro::lapack {

template <class T>
SvdBatch<T> part_of(SvdBatch<T> batch, Index first, Index count) {
  batch.a = items_from(batch.a, first);
  batch.values = items_from(batch.values, first);
  batch.u.items = items_from(batch.u.items, first);
  batch.v.items = items_from(batch.v.items, first);
  batch.info += first;
  batch.count = count;
  return batch;
}

// The items' bidiagonal matrices are solved together, as the blocks of one.
template <class T>
void gesvd_by_reduction(Context& on, const SvdBatch<T>& batch) {
  using Wide = WideOf<T>;
  const Index n = smaller(batch.rows, batch.cols);
  const Index padded = BidiagonalSvd<double>::evenly_divided(n);
  const auto q = batch_reflectors<Wide>(larger(batch.rows, batch.cols), n, 0);
  const auto p = batch_reflectors<Wide>(n, n, 1);
  const bool wants_u = batch.long_side().count > 0;
  const bool wants_v = batch.short_side().count > 0;
  const Index work = wants_u || wants_v ? q.work_per_item() : 0;
  const Index part = count_of_reduced_part(on, batch.count,
                                           (q.vectors.stride + p.vectors.stride) * sizeof(Wide) +
                                               (5 * padded * padded + work) * sizeof(double));
  ReducedSvdBatch<T> reduced{{},
                             take_condensed<double>(on, padded, part),
                             with_memory(on, q, part),
                             with_memory(on, p, part),
                             on.take<double>(part * work)};
  BidiagonalSvd<double> solver(on, padded, wants_u, wants_v, part);
  const auto without_padding = [&](const View<double>& X) {
    return diagonal_blocks(X, padded, part).items.from(0, padded - n).as_const();
  };
  for (Index first = 0; first < batch.count; first += part) {
    // A short last part solves some old blocks again, so that it runs the same kernels.
    reduced.batch = part_of(batch, first, smaller(part, batch.count - first));
    on.blas<T>().kernels().reduce_svd_batch(reduced);
    solver.run(reduced.condensed.diagonal, reduced.condensed.off_diagonal);
    reduced.values = solver.values() + (padded - n);
    if (wants_u) reduced.u = without_padding(solver.u());
    if (wants_v) reduced.v = without_padding(solver.v());
    on.blas<T>().kernels().back_transform_svd_batch(reduced);
  }
}

// A solver for one matrix of up to this side is mostly a chain of small kernels.
inline constexpr Index kLargestSideBySideSvd = 2048;

template <class T>
void gesvd_item_by_item(Context& on, const View<const T>& A, const View<RealOf<T>>& s,
                        const View<T>& U, const View<T>& right, bool are_rows) {
  constexpr Index kMostPadding = 256;
  const View<T> VT = are_rows ? right : View<T>{{}, right.cols, right.rows};
  const Index bytes =
      (A.rows * A.cols + U.rows * U.cols + VT.rows * VT.cols + kMostPadding) * Index{sizeof(T)};
  const Index scratch = 8 * A.rows * A.cols * Index{sizeof(T)};
  const bool is_small = larger(A.rows, A.cols) <= kLargestSideBySideSvd && !A.is_empty();
  const int at_once =
      is_small ? ItemByItem::most_side_by_side(on, A.count, 2 * bytes + scratch) : 0;
  const Index part =
      at_once > 0 ? at_once : count_of_part(A.count, bytes, ItemByItem::kMostCopiedBytes);
  const View<T> matrices = take_items(on, A, part);
  const View<RealOf<T>> values = take_items(on, s, part);
  const View<T> lefts = take_items(on, U, part);
  const View<T> rights = take_items(on, right, part);
  const auto solve = [&](Context& item, Index number) {
    const auto own = [&](const auto& copies) {
      return items_of(copies, number % part, 1).matrix();
    };
    const View<T> own_vt = are_rows ? own(rights) : take_items(item, VT, 1).matrix();
    gesvd<T>(item, own(matrices), own(values), own(lefts), own_vt);
    if (!are_rows && !VT.is_empty()) item.blas<T>().copy(adjoint(own_vt), own(rights));
  };
  ItemByItem items(on);
  for (Index first = 0; first < A.count; first += part) {
    const Index count = smaller(part, A.count - first);
    copy_items<T>(on, items_of(A, first, count), items_of(matrices, 0, count));
    if (at_once > 0) {
      ItemByItem::run_side_by_side(on, first, static_cast<int>(count), solve);
    } else {
      for (Index i = first; i < first + count; ++i)
        items.run(i, [&](Context& item) { solve(item, i); });
    }
    copy_items<RealOf<T>>(on, items_of(values, 0, count), items_of(s, first, count));
    copy_items<T>(on, items_of(lefts, 0, count), items_of(U, first, count));
    copy_items<T>(on, items_of(rights, 0, count), items_of(right, first, count));
  }
}

// `right` is VT if `are_rows`, and else V. It and U are as in gesvd.
template <class T>
void gesvd_batched(Context& on, const View<const T>& A, const View<RealOf<T>>& s, const View<T>& U,
                   const View<T>& right, bool are_rows) {
  if (A.count == 0) return;
  const View<T> VT = are_rows ? right : View<T>{{}, right.cols, right.rows};
  if (A.is_empty()) {
    if (U.is_empty() && VT.is_empty()) return;
    clear_info(on.stream(), on.info(), A.count);
  } else {
    const SvdBatch<T> batch{static_cast<int>(A.rows),
                            static_cast<int>(A.cols),
                            A.items,
                            s.items,
                            {U.items, static_cast<int>(U.cols), false},
                            {right.items, static_cast<int>(VT.rows), are_rows},
                            on.info(),
                            A.count};
    if (on.blas<T>().kernels().try_svd_batch(batch)) return;
    if (on.blas<T>().kernels().accepts_svd_reduction(batch)) return gesvd_by_reduction(on, batch);
  }
  gesvd_item_by_item(on, A, s, U, right, are_rows);
}

}  // namespace gabbro::lapack
