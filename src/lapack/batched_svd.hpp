// The singular value decomposition of each item of a batch.
#pragma once

#include "lapack/item_by_item.hpp"
#include "lapack/svd.hpp"

namespace gabbro::lapack {

// `right` is VT if `are_rows`, and else V. It and U are as in gesvd.
template <class T>
void gesvd_batched(Context& on, const View<const T>& A, const View<RealOf<T>>& s, const View<T>& U,
                   const View<T>& right, bool are_rows) {
  if (A.count == 0) return;
  const View<T> VT = are_rows ? right : View<T>{{}, right.cols, right.rows};
  if (A.is_empty()) {
    if (U.is_empty() && VT.is_empty()) return;
    clear_info(on.stream(), on.info(), A.count);
  } else if (on.blas<T>().kernels().try_svd_batch(
                 {static_cast<int>(A.rows),
                  static_cast<int>(A.cols),
                  A.items,
                  s.items,
                  {U.items, static_cast<int>(U.cols), false},
                  {right.items, static_cast<int>(VT.rows), are_rows},
                  on.info(),
                  A.count})) {
    return;
  }

  constexpr Index kMostPadding = 256;
  const Index entries = A.rows * A.cols + U.rows * U.cols + VT.rows * VT.cols + kMostPadding;
  const Index part = count_of_part(A.count, entries * sizeof(T), ItemByItem::kMostCopiedBytes);
  const View<T> matrices = take_items(on, A, part);
  const View<RealOf<T>> values = take_items(on, s, part);
  const View<T> lefts = take_items(on, U, part);
  const View<T> rights = take_items(on, VT, part);
  const BatchCopier<T> copy(on);
  const BatchCopier<RealOf<T>> copy_values(on);
  ItemByItem items(on);
  for (Index first = 0; first < A.count; first += part) {
    const Index count = smaller(part, A.count - first);
    copy(items_of(A, first, count), items_of(matrices, 0, count));
    for (Index i = 0; i < count; ++i) {
      const auto own = [&](const auto& copies) { return items_of(copies, i, 1).matrix(); };
      items.run(first + i, [&](Context& item) {
        gesvd<T>(item, own(matrices), own(values), own(lefts), own(rights));
      });
    }
    copy_values(items_of(values, 0, count), items_of(s, first, count));
    copy(items_of(lefts, 0, count), items_of(U, first, count));
    copy(with(are_rows ? Op{} : kAdjoint<T>, items_of(rights, 0, count)),
         items_of(right, first, count));
  }
}

}  // namespace gabbro::lapack
