// Streams one operand of a block into shared memory, a tile of k at a time.
#pragma once

#include "cuda/arch/memory.cuh"
#include "cuda/gemm/stage_layout.hpp"

namespace gabbro::cuda {

// Each thread owns one 16-byte chunk in each of kPasses lines. It copies the chunk whole when
// alignment and the matrix's edge allow, and else element by element. What lies past the edge in m
// or n is left as it was: it reaches only sums that are never stored.
template <class Layout, int kThreads>
class TileLoader {
  using T = typename Layout::Element;
  static constexpr bool kAlongK = Layout::kLinesRunAlongK;
  static constexpr int kChunkLength = 16 / sizeof(T);
  static constexpr int kChunksPerLine = Layout::kLineLength / kChunkLength;
  static constexpr int kLinesPerPass = kThreads / kChunksPerLine;
  static constexpr int kPasses = ceil_div(Layout::kLines, kLinesPerPass);
  static constexpr int kOuter = kAlongK ? Layout::kLines : Layout::kLineLength;
  static_assert(kThreads % kChunksPerLine == 0);

 public:
  // The block's part of the operand starts at (outer, k), and the operand ends at `outer_limit`.
  GABBRO_DEVICE TileLoader(const T* data, Index ld, Index outer, Index outer_limit, Index k)
      : source_(data + (kAlongK ? k + outer * ld : outer + k * ld) + position() +
                first_line() * ld),
        ld_(ld),
        target_(Layout::offset_in_line(first_line(), position())),
        aligned_(reinterpret_cast<std::uintptr_t>(data) % 16 == 0 && ld % kChunkLength == 0) {
    const int extent = static_cast<int>(smaller<Index>(outer_limit - outer, kOuter));
    const int elements = !has_chunks() ? 0 : kAlongK ? kChunkLength : within_chunk(extent);
    lines_left_ = extent - first_line();
    whole_chunk_ = aligned_ && elements >= kChunkLength;
    single_elements_ = whole_chunk_ ? 0 : elements;
  }

  // Starts share `share` of kShares of the next whole tile. Call them in order.
  template <int kShares>
  GABBRO_DEVICE void copy_share(std::byte* stage, int share) {
    GABBRO_UNROLL
    for (int pass = 0; pass < kPasses; ++pass) {
      if (pass * kShares / kPasses != share) continue;
      const int line = pass * kLinesPerPass;
      const bool inside = !kAlongK || line < lines_left_;
      const T* from = source_ + line * ld_;
      T* to = chunk_in(stage, line);
      arch::copy_async_if<16>(inside && whole_chunk_, to, from);
      if constexpr (kChunkLength > 1) {
        GABBRO_UNROLL
        for (int e = 0; e < kChunkLength; ++e) {
          arch::copy_async_if<sizeof(T)>(inside && e < single_elements_, to + e, from + e);
        }
      }
    }
    if (share == kShares - 1) source_ += kAlongK ? Layout::kLineLength : Layout::kLines * ld_;
  }

  // Makes later calls of copy_share do nothing.
  GABBRO_DEVICE void stop_if(bool finished) {
    whole_chunk_ = whole_chunk_ && !finished;
    single_elements_ = finished ? 0 : single_elements_;
  }

  // Starts the tile that holds the last `depth` values of k, from `k` on, and pads it with zeros.
  // Call it before copy_share.
  GABBRO_DEVICE void copy_remainder(std::byte* stage, Index k, int depth) const {
    if (!has_chunks()) return;
    const int lines = kAlongK ? lines_left_ : depth - first_line();
    const int elements = kAlongK        ? within_chunk(depth)
                         : whole_chunk_ ? kChunkLength
                                        : single_elements_;
    // One copy could read a part of a chunk, but compute-sanitizer would report all 16 bytes.
    const bool in_one_copy = aligned_ && (elements <= 0 || elements == kChunkLength);
    const T* from = source_ + (kAlongK ? k : k * ld_);
    GABBRO_UNROLL
    for (int line = 0; line < Layout::kLines; line += kLinesPerPass, from += kLinesPerPass * ld_) {
      const int present = line < lines && elements > 0 ? elements : 0;
      T* to = chunk_in(stage, line);
      if (in_one_copy) {
        arch::copy_async_padded<16>(to, from, present * Layout::kElementBytes);
        continue;
      }
      GABBRO_UNROLL
      for (int e = 0; e < kChunkLength; ++e) {
        arch::copy_async_padded<sizeof(T)>(to + e, from + e,
                                           e < present ? Layout::kElementBytes : 0);
      }
    }
  }

 private:
  GABBRO_DEVICE static int first_line() { return arch::thread_index() / kChunksPerLine; }
  GABBRO_DEVICE static int position() {
    return arch::thread_index() % kChunksPerLine * kChunkLength;
  }
  GABBRO_DEVICE static bool has_chunks() {
    return kLinesPerPass <= Layout::kLines || first_line() < Layout::kLines;
  }

  // How much of this thread's chunk a line of `length` elements covers; negative if it ends sooner.
  // ptxas 13.0 miscompiles a comparison with this value if it is also clamped at zero.
  GABBRO_DEVICE static int within_chunk(int length) {
    return smaller(length - position(), int{kChunkLength});
  }

  GABBRO_DEVICE T* chunk_in(std::byte* stage, int line) const {
    return reinterpret_cast<T*>(stage + Layout::combine(target_, Layout::offset_in_line(line, 0)));
  }

  const T* source_;
  Index ld_;
  int target_;
  bool aligned_;
  int lines_left_;
  bool whole_chunk_;
  int single_elements_;
};

}  // namespace gabbro::cuda
