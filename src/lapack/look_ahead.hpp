// The outer loop of LU, Cholesky and QR: right-looking, with a look-ahead of one block. Factoring a
// block is a long chain of small steps, so part of the previous block's update is held back to run
// beside it.
#pragma once

#include <cmath>
#include <functional>

#include "core/backend.hpp"
#include "lapack/view.hpp"

namespace gabbro::lapack {

// Of columns.
struct Block : Range {
  Index number;  // from 0
};

// How many of the last columns of the trailing matrix hold about that many entries.
inline Index last_columns_with(Index entries, const Remainder& trailing) {
  if (trailing.kind != Factorization::cholesky) return entries / trailing.rows;
  return static_cast<Index>(std::sqrt(2 * static_cast<double>(entries)));
}

// `algorithm_on(stream)` gives an object that enqueues on that stream. It has factor(block),
// update(block, columns to its right), and finish(block), which may touch only the columns to its
// left. A batch is one block.
template <class T, class AlgorithmOn>
void factor_in_blocks(Stream& stream, const Remainder& whole, Index count, AlgorithmOn algorithm_on,
                      Index widest = INT64_MAX) {
  const Index order = smaller(whole.rows, whole.cols);
  const auto from = [&](Index first) {
    return Remainder{whole.kind, whole.rows - first, whole.cols - first, whole.math, first};
  };
  const auto step_from = [&](Index first) {
    BlockStep step = count == 1 ? stream.kernels<T>().block_step(from(first)) : BlockStep{order, 0};
    step.width = smaller(smaller(step.width, widest), order - first);
    return step;
  };
  const auto update = [&](Stream& on, const Block& block, Range target) {
    if (target.count() > 0) algorithm_on(on).update(block, target);
  };

  stream.expect_panels(whole.kind != Factorization::cholesky ? whole.rows : 0);
  Block block{{0, step_from(0).width}, 0};
  algorithm_on(stream).factor(block);
  while (block.limit < order) {
    const BlockStep step = step_from(block.limit);
    const Block next{{block.limit, block.limit + step.width}, block.number + 1};
    // Whole tiles of gemm, and no sliver between the next block and the part held back.
    const Index spare =
        whole.cols - next.limit - last_columns_with(step.overlapped_entries, from(next.first));
    const Index unit = smaller<Index>(step.width, 512);
    const Index early = larger<Index>(spare, 0) / unit * unit;
    const Index held_back = step.overlapped_entries > 0 ? next.limit + early : whole.cols;

    update(stream, block, {next.first, held_back});
    const auto complete = [&](Stream& on) {
      update(on, block, {held_back, whole.cols});
      algorithm_on(on).finish(block);
    };
    const auto advance = [&](Stream& on) { algorithm_on(on).factor(next); };
    if (held_back < whole.cols) {
      // A copy would be allocated, which could fail with the matrix half factored.
      stream.overlap(std::cref(complete), std::cref(advance));
    } else {
      complete(stream);
      advance(stream);
    }
    block = next;
  }
  update(stream, block, {order, whole.cols});
  algorithm_on(stream).finish(block);
}

}  // namespace gabbro::lapack
