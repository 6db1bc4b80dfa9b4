// LU in blocks of columns, each factored by halving, so that most of the work is in wide products.
#pragma once

#include "lapack/halving.hpp"
#include "lapack/look_ahead.hpp"

namespace gabbro::lapack {
namespace lu_detail {

template <class T>
class Halving {
 public:
  Halving(Stream& stream, const Lu<T>& problem) : stream_(stream), whole_(problem) {}

  // The block has had every earlier column's update.
  void factor(Columns block) const {
    const auto [first, limit] = block;
    const Kernels<T>& kernels = stream_.kernels<T>();
    const Index rows = whole_.m - first;
    const Index leaf = kernels.panel_width(rows, whole_.count);
    if (block.count() <= leaf) return factor_panel(first, limit);
    if (whole_.is_plain() && kernels.prefers_lu_steps(rows, block.count()))
      return factor_in_steps(block);
    const Index middle = first + leading_half(limit - first, leaf);
    factor({first, middle});
    update({first, middle}, {middle, limit});
    factor({middle, limit});
    swap_rows({middle, limit}, {first, middle});
  }

  void update(Columns factored, Columns target) const {
    swap_rows(factored, target);
    solve(factored, target);
    subtract_product(factored, target);
  }

  void swap_rows(Columns factored, Columns target) const {
    if (!whole_.swaps_rows() || target.count() == 0) return;
    stream_.kernels<T>().swap_rows({target.count(), whole_.a.from(0, target.first),
                                    whole_.pivots.as_const(), factored.first, factored.limit, false,
                                    whole_.count});
  }

 private:
  void solve(Columns factored, Columns target) const {
    const Index first = factored.first;
    const Operand<T>& a = whole_.a;
    blas::triangular<T>(stream_, {.action = TriangularAction::solve,
                                  .on_left = true,
                                  .triangle = {.op = {}, .unit = true},
                                  .m = factored.count(),
                                  .n = target.count(),
                                  .alpha = T(1),
                                  .a = a.from(first, first).as_const(),
                                  .b = a.from(first, target.first),
                                  .batch = {.count = whole_.count},
                                  .math = whole_.math,
                                  .short_sums = true});
  }

  void subtract_product(Columns factored, Columns target) const {
    const auto [first, below] = factored;
    const Operand<T>& a = whole_.a;
    blas::gemm<T>(stream_, {.m = whole_.m - below,
                            .n = target.count(),
                            .k = factored.count(),
                            .alpha = T(-1),
                            .beta = T(1),
                            .op_a = {},
                            .op_b = {},
                            .a = a.from(below, first).as_const(),
                            .b = a.from(first, target.first).as_const(),
                            .c = a.from(below, target.first),
                            .batch = {.count = whole_.count},
                            .math = whole_.math,
                            .short_sums = true});
  }

  void factor_in_steps(Columns block) const {
    for (Index first = block.first; first < block.limit;) {
      const Index leaf = stream_.kernels<T>().panel_width(whole_.m - first, 1);
      const Columns panel{first, smaller(first + leaf, block.limit)};
      factor_panel(panel.first, panel.limit);
      take_step(panel, block);
      first = panel.limit;
    }
  }

  void take_step(Columns panel, Columns block) const {
    const Operand<T> a = whole_.a.from(panel.first, block.first);
    const LuStep<T> step{.a = {a.data, whole_.m - panel.first, block.count(), a.ld},
                         .left = panel.first - block.first,
                         .width = panel.count(),
                         .pivots = whole_.swaps_rows() ? whole_.pivots.data + panel.first : nullptr,
                         .first = panel.first};
    const Columns right{panel.limit, block.limit};
    const StepEnd done = stream_.kernels<T>().try_lu_step(step);
    if (done == StepEnd::solve) subtract_product(panel, right);
    if (done != StepEnd::nothing) return;
    swap_rows(panel, {block.first, panel.first});
    update(panel, right);
  }

  void factor_panel(Index first, Index limit) const {
    Lu<T> panel = whole_;
    panel.m -= first;
    panel.n = limit - first;
    panel.a = whole_.a.from(first, first);
    if (whole_.swaps_rows()) panel.pivots = whole_.pivots.from(first, 0);
    panel.first = first;
    stream_.kernels<T>().lu_panel(panel);
  }

  Stream& stream_;
  const Lu<T>& whole_;
};

template <class T>
struct Blocks {
  const Lu<T>& whole;

  void factor(Stream& stream, const Block& block) const { Halving<T>(stream, whole).factor(block); }
  void update(Stream& stream, const Block& block, Columns target) const {
    Halving<T>(stream, whole).update(block, target);
  }
  void finish(Stream& stream, const Block& block) const {
    Halving<T>(stream, whole).swap_rows(block, {0, block.first});
  }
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
  factor_in_blocks<T>(stream, {Factorization::lu, problem.m, problem.n, problem.math},
                      problem.count, lu_detail::Blocks<T>{problem});
}

}  // namespace gabbro::lapack
