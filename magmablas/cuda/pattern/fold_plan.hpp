// How the threads of a fold share its lines, as a pure function of the shape.
#pragma once

#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {

inline constexpr int kFoldShift = 8;  // a block has 1 << kFoldShift threads

struct FoldShape {
  Index lines;      // of each item
  Index length;     // of the longest
  bool contiguous;  // whether memory runs along the lines, or across them
  Index items = 1;

  GABBRO_HOST_DEVICE Index all_lines() const { return lines * items; }
};

struct FoldPlan {
  int along_shift;  // 1 << along_shift threads of a block share a line
  unsigned groups;  // of lines that share a block
  int parts;        // of each line, which a second kernel merges
  unsigned part_length;
};

inline FoldPlan make_fold_plan(FoldShape shape, int along_shift, Index parts) {
  // Parts are whole rounds of loads.
  const Index part_length = round_up(ceil_div(shape.length, parts), Index{16} << along_shift);
  const Index groups = ceil_div(shape.all_lines(), Index{1} << (kFoldShift - along_shift));
  return {along_shift, static_cast<unsigned>(checked_blocks(groups)),
          static_cast<int>(ceil_div(shape.length, part_length)),
          static_cast<unsigned>(part_length)};
}

inline constexpr Index kThreadsThatFillAGpu = Index{1} << 17;

inline bool is_batch_of_short_lines(FoldShape shape) {
  return shape.items > 1 && shape.length <= 512;
}

// A thread in a batch waits for its item's addresses before it loads, so it gets more positions.
inline FoldPlan plan_batched_fold(FoldShape shape) {
  const int to_fill = shift_for(ceil_div(kThreadsThatFillAGpu / 2, shape.all_lines()), kFoldShift);
  const int to_spread = smaller(to_fill, shift_for(shape.length / 4, kFoldShift));
  const int to_shorten = shape.contiguous ? shift_for(ceil_div<Index>(shape.length, 16), 4)
                                          : shift_for(ceil_div<Index>(shape.length, 48), 2);
  return make_fold_plan(shape, larger(to_spread, to_shorten), 1);
}

// With one part. A thread gets few positions while threads are scarce, and many once they are not.
inline FoldPlan plan_whole_fold(FoldShape shape) {
  if (is_batch_of_short_lines(shape)) return plan_batched_fold(shape);
  const Index lines = shape.all_lines();
  const int to_fill = shift_for(ceil_div(kThreadsThatFillAGpu, lines), kFoldShift);
  const int to_spread = smaller(to_fill, shift_for(shape.length / 4, kFoldShift));
  if (shape.contiguous) {
    const int for_sectors = shift_for(shape.length, 3);
    return make_fold_plan(
        shape, larger(larger(to_spread, for_sectors), shift_for(shape.length / 32, kFoldShift)), 1);
  }
  return make_fold_plan(shape, smaller(to_spread, kFoldShift - shift_for(lines, 3)), 1);
}

// Splits the lines if a thread would have so many positions that a second kernel pays.
inline FoldPlan plan_fold(FoldShape shape) {
  constexpr Index kLongestChain = 64;
  constexpr Index kShortestChain = 16;
  constexpr Index kBlocksWanted = 4096;
  const FoldPlan whole = plan_whole_fold(shape);
  if (is_batch_of_short_lines(shape)) return whole;
  if (shape.length >> whole.along_shift <= kLongestChain || whole.groups >= kBlocksWanted) {
    return whole;
  }
  const int along_shift = kFoldShift - (shape.contiguous ? 0 : shift_for(shape.all_lines(), 6));
  const Index groups = make_fold_plan(shape, along_shift, 1).groups;
  const Index parts = smaller(ceil_div(kBlocksWanted, groups),
                              ceil_div(shape.length, kShortestChain << along_shift));
  return parts > 1 ? make_fold_plan(shape, along_shift, parts) : whole;
}

}  // namespace gabbro::cuda
