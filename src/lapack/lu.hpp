// LU by halving the columns, so that most of the work is in a few wide products.
#pragma once

#include "lapack/halving.hpp"

namespace gabbro::lapack {
namespace lu_detail {

template <class T>
class Halving {
 public:
  Halving(Stream& stream, const Lu<T>& problem) : stream_(stream), whole_(problem) {}

  // Factors the columns from `first` to `limit`, which have had every earlier column's update.
  void factor(Index first, Index limit) const {
    const Index leaf = stream_.kernels<T>().panel_width(whole_.m - first, whole_.count);
    if (limit - first <= leaf) return factor_panel(first, limit);
    const Index middle = first + leading_half(limit - first, leaf);
    factor(first, middle);
    update(first, middle, limit);
    factor(middle, limit);
    swap_rows(middle, limit, first, middle);
  }

  // Applies the factored columns from `first` to `middle` to those from there to `limit`.
  void update(Index first, Index middle, Index limit) const {
    const Operand<T>& a = whole_.a;
    const Batch batch{.count = whole_.count};
    swap_rows(first, middle, middle, limit);
    blas::triangular<T>(stream_, {TriangularAction::solve,
                                  true,
                                  {.op = {}, .unit = true},
                                  middle - first,
                                  limit - middle,
                                  T(1),
                                  a.from(first, first).as_const(),
                                  a.from(first, middle),
                                  batch,
                                  whole_.math});
    blas::gemm<T>(stream_, Gemm<T>{whole_.m - middle,
                                   limit - middle,
                                   middle - first,
                                   T(-1),
                                   T(1),
                                   {},
                                   {},
                                   a.from(middle, first).as_const(),
                                   a.from(first, middle).as_const(),
                                   a.from(middle, middle),
                                   Region::full,
                                   batch,
                                   whole_.math});
  }

 private:
  void factor_panel(Index first, Index limit) const {
    Lu<T> panel = whole_;
    panel.m -= first;
    panel.n = limit - first;
    panel.a = whole_.a.from(first, first);
    if (whole_.swaps_rows()) panel.pivots = whole_.pivots.from(first, 0);
    panel.first = first;
    stream_.kernels<T>().lu_panel(panel);
  }

  void swap_rows(Index first, Index limit, Index left, Index right) const {
    if (!whole_.swaps_rows()) return;
    stream_.kernels<T>().swap_rows({right - left, whole_.a.from(0, left), whole_.pivots.as_const(),
                                    first, limit, false, whole_.count});
  }

  Stream& stream_;
  const Lu<T>& whole_;
};

}  // namespace lu_detail

// Takes empty problems too, and never waits for the stream.
template <class T>
void lu(Stream& stream, const Lu<T>& problem) {
  const Index order = smaller(problem.m, problem.n);
  const bool is_empty = order == 0 || problem.count == 0;
  if (!is_empty && stream.kernels<T>().try_lu(problem)) return;
  clear_info(stream, problem.info, problem.count);
  if (is_empty) return;
  const lu_detail::Halving<T> halving(stream, problem);
  halving.factor(0, order);
  if (problem.n > order) halving.update(0, order, problem.n);
}

}  // namespace gabbro::lapack
