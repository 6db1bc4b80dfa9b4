#pragma once

#include "opencl/primitives/factor_primitives.hpp"

namespace gabbro::opencl {

// Whether one launch of a plain kernel on all items beats the general algorithms on each.
inline bool suits_one_launch(Index side, Index count) {
  constexpr Index kSmallSide = 64;
  return side <= larger(kSmallSide, count);
}

// Whole batches in one launch.
template <class T>
class BatchPrimitives : public FactorPrimitives<T> {
 public:
  using FactorPrimitives<T>::FactorPrimitives;

  bool try_combine_batch(const CombineBatch<T>& problem) override {
    CombineBatch<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.a);
    items.fetch(all.b);
    const Launch how{.kernel = {Source::entrywise, "combine", kLetter<T>},
                     .height = all.m,
                     .width = all.n,
                     .flags = flag_of(all.region),
                     .scalars = {scalar(all.alpha), scalar(T(1))}};
    items.launch(how, [&](Index i) -> Item {
      const Combine<T> one = all.item(i);
      return {view(one.first.stored), view(one.second.stored), view(one.c)};
    });
    return true;
  }

  // A row of B A is A's transpose times that row.
  bool try_symm_batch(const SymmBatch<T>& problem) override {
    const Index order = problem.order();
    if (!suits_one_launch(order, problem.batch.count)) return false;
    const bool on_left = problem.on_left;
    SymmBatch<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.a);
    items.fetch(all.b);
    items.fetch(all.c);
    const Index vectors = on_left ? all.n : all.m;
    const Index flags =
        symmetry_flags(all.region, all.hermitian) | flag_if(all.hermitian && !on_left, kConjugateA);
    // Only the kernel for vectors reads a symmetric matrix.
    Launch how = product_launch(queue_, {kLetter<T>, scalar(all.alpha), scalar(all.beta), flags},
                                {order, 1, order, all.batch.count * vectors, true});
    how.width = vectors;
    items.launch(how, [&](Index i) -> Item {
      const Symm<T> one = all.item(i);
      if (one.c.rows == 0 || one.c.cols == 0) return {};
      return {view(one.a.stored), view(one.b).transposed_if(!on_left),
              view(one.c).transposed_if(!on_left)};
    });
    return true;
  }

  bool try_symv_batch(const SymvBatch<T>& problem) override {
    SymvBatch<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.a);
    items.fetch(all.x);
    items.fetch(all.y);
    const Product product{kLetter<T>, scalar(all.alpha), scalar(all.beta),
                          symmetry_flags(all.region, all.hermitian)};
    items.launch(product_launch(queue_, product, {all.n, 1, all.n, all.batch.count, true}),
                 [&](Index i) -> Item {
                   const Symv<T> one = all.item(i);
                   if (one.y.size == 0) return {};
                   return {view(one.a.stored), view(one.x), view(one.y)};
                 });
    return true;
  }

  bool try_trsv_batch(const TrsvBatch<T>& problem) override {
    if (!suits_one_launch(problem.n, problem.batch.count)) return false;
    TrsvBatch<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.a);
    items.fetch(all.x);
    const Index flags = triangle_flags(TriangularAction::solve, all.triangle, true);
    items.launch(triangular_launch(kLetter<T>, flags, 1, 1), [&](Index i) -> Item {
      const TriangularVector<T> one = all.item(i);
      if (one.x.size == 0) return {};
      return {view(one.a).transposed_if(all.triangle.op.transpose), {}, view(one.x)};
    });
    return true;
  }

  bool try_variable_lu(const VariableLu<T>& problem) override {
    const Index count = problem.batch.count;
    if (problem.floors.may_be_set() || !suits_one_launch(smaller(problem.m, problem.n), count))
      return false;
    VariableLu<T> all = problem;
    Items items(queue_, count);
    items.fetch(all.batch);
    items.fetch(all.a);
    items.fetch(all.pivots);
    queue_.set_bytes(all.info, 0, count * sizeof(int));
    items.launch(panel_launch(queue_, "lu_panel", kLetter<T>, 0), [&](Index i) -> Item {
      const Lu<T> one = all.item(i);
      if (one.m == 0 || one.n == 0) return {};
      return {view(one.a, one.m, one.n),
              all.swaps_rows() ? column(one.pivots.data, smaller(one.m, one.n)) : View{},
              column(one.info, 1)};
    });
    return true;
  }

  bool try_variable_cholesky(const VariableCholesky<T>& problem) override {
    if (problem.n > group_size(queue_)) return false;
    VariableCholesky<T> all = problem;
    Items items(queue_, all.batch.count);
    items.fetch(all.batch);
    items.fetch(all.a);
    queue_.set_bytes(all.info, 0, all.batch.count * sizeof(int));
    items.launch(panel_launch(queue_, "cholesky_leaf", kLetter<T>, 0), [&](Index i) -> Item {
      const Cholesky<T> one = all.item(i);
      if (one.n == 0) return {};
      return {view(one.a, one.n, one.n).transposed_if(all.region == Region::upper),
              {},
              column(one.info, 1)};
    });
    return true;
  }

 protected:
  using FactorPrimitives<T>::queue_;
};

}  // namespace gabbro::opencl
