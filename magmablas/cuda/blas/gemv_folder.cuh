// gemv as a fold: each entry of y is a line.
#pragma once

#include "cuda/blas/launches.hpp"
#include "cuda/pattern/fold.cuh"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

template <class T>
struct GemvFolder {
  struct State {
    T sum;
    GABBRO_DEVICE void merge(State other) { sum += other.sum; }
  };
  struct Factors {
    T a;
    T x;
  };

  struct Line {
    unsigned begin;
    unsigned end;
    const GemvFolder& folder;
    unsigned index;
    VectorView<const T> a;
    VectorView<const T> x;
    T* y;  // null if the item has no such line

    GABBRO_DEVICE Factors load(unsigned position) const {
      return {arch::load_element(&a[position]), arch::load_element(&x[position])};
    }
    GABBRO_DEVICE void add(State& state, Factors factors, unsigned /*position*/) const {
      state.sum = fused(conjugate_if(folder.problem.op.conjugate, factors.a), factors.x, state.sum);
    }
    GABBRO_DEVICE void finish(State state) const {
      if (y == nullptr) return;
      if (folder.mask.diagonal == GemvMask::Diagonal::unit) state.sum += x[index];
      if (folder.mask.diagonal == GemvMask::Diagonal::stored) add(state, load(index), index);
      const T alpha = folder.problem.alpha;
      const T beta = folder.problem.beta;
      const T kept = beta == T(0) ? T(0) : scaled(beta, *y);
      *y = alpha == T(0) ? kept : scaled(alpha, state.sum) + kept;
    }
  };

  Gemv<T> problem;
  GemvMask mask;

  FoldShape shape() const {
    const bool by_columns = problem.op.transpose;
    const Index lines = by_columns ? problem.n : problem.m;
    const Index length = problem.alpha == T(0) ? 1 : by_columns ? problem.m : problem.n;
    return {lines, length, by_columns || lines == 1, problem.batch.count};
  }

  GABBRO_DEVICE Line line(Index item, unsigned index) const {
    const Gemv<T> one = problem.item(item);
    const Lines<T> lines = one.op.transpose ? Lines<T>::columns_of(one.stored(), mask.stored)
                                            : Lines<T>::rows_of(one.stored(), mask.stored);
    const bool exists = index < lines.count && lines.length > 0;
    return {lines.mask.begin(index),
            exists && one.alpha != T(0) ? lines.mask.end(index, lines.length) : 0,
            *this,
            index,
            {lines.data + index * lines.line_step, lines.length, lines.step},
            one.input(),
            exists ? &one.result()[index] : nullptr};
  }
};

}  // namespace gabbro::cuda
