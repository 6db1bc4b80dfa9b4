// How a tile of op(A) or op(B) lies in shared memory.
#pragma once

#include "core/scalar.hpp"

namespace gabbro::cuda {

// A tile of kOuter rows of op(A), or columns of op(B), by kDepth values of k. It keeps the order
// it has in global memory: lines that run along k (kAlongK) or along the outer index.
//
// The lanes that read together take one short run from each of several lines. Xor-ing the line
// number into the position puts those runs in different banks.
template <class T, int kOuter, int kDepth, bool kAlongK>
struct StageLayout {
  using Element = T;
  static constexpr bool kLinesRunAlongK = kAlongK;
  static constexpr int kElementBytes = sizeof(T);
  static constexpr int kLines = kAlongK ? kOuter : kDepth;
  static constexpr int kLineLength = kAlongK ? kDepth : kOuter;
  static constexpr int kLineBytes = kLineLength * kElementBytes;
  static constexpr int kBytes = kLines * kLineBytes;

  static constexpr int kAllBanks = 128;
  static constexpr int kRunBytes = kAlongK ? 4 * kElementBytes : 32;

  GABBRO_HOST_DEVICE static constexpr int offset_in_line(int line, int position) {
    constexpr int kSpan = smaller(kLineBytes, kAllBanks);
    const int swizzle = (line / (kAllBanks / kSpan) * kRunBytes) & (kSpan - 1);
    return line * kLineBytes + ((position * kElementBytes) ^ swizzle);
  }

  GABBRO_HOST_DEVICE static constexpr int offset(int outer, int k) {
    return kAlongK ? offset_in_line(outer, k) : offset_in_line(k, outer);
  }

  // The offset of the sum of two coordinates that have no bit in common, from their offsets. With
  // a constant `step`, most of it becomes the instruction's immediate.
  GABBRO_HOST_DEVICE static constexpr int combine(int base, int step) {
    return (base ^ (step % kAllBanks)) + step / kAllBanks * kAllBanks;
  }
};

}  // namespace gabbro::cuda
