// The ring of stages between the producer and the consumers of a pair of blocks in a cluster.
//
// A stage holds three slabs: 128 left vectors, which are the block's own, and 256 right vectors.
// Each block fetches half of the right vectors for both, so a stage is free only when the consumers
// of both blocks have released it.
#pragma once

#include "cuda/arch/bulk_copy.cuh"
#include "cuda/arch/cluster.cuh"
#include "cuda/engine/slab.hpp"

namespace gabbro::cuda {

inline constexpr int kClusterBlocks = 2;
inline constexpr int kConsumerWarps = 8;

// A place in the ring.
class RingCursor {
 public:
  static constexpr int kStages = 4;
  static constexpr int kStageBytes = 3 * kSlabBytes;
  static constexpr int kBytes = kStages * kStageBytes + 2 * kStages * sizeof(std::uint64_t);

  GABBRO_DEVICE static void set_up() {
    if (arch::thread_index() == 0) {
      for (RingCursor at; at.parity() == 0; at.advance()) {
        arch::init_barrier(at.filled(), 1);
        arch::init_barrier(at.released(), kClusterBlocks * kConsumerWarps);
      }
    }
    arch::publish_barriers();
  }

  GABBRO_DEVICE std::uint32_t left() const { return base() + stage() * kStageBytes; }
  GABBRO_DEVICE std::uint32_t right() const { return left() + kSlabBytes; }
  GABBRO_DEVICE std::uint32_t filled() const {
    return base() + kStages * kStageBytes + 16 * stage();
  }
  GABBRO_DEVICE std::uint32_t released() const { return filled() + 8; }
  GABBRO_DEVICE int parity() const { return static_cast<int>(count_ / kStages % 2); }
  GABBRO_DEVICE void advance() { ++count_; }

 private:
  GABBRO_DEVICE static std::uint32_t base() { return arch::shared_address(arch::shared_memory()); }
  GABBRO_DEVICE std::uint32_t stage() const { return count_ % kStages; }

  std::uint32_t count_ = 0;
};

// Where the producer sends the two slabs that it fetches for a stage.
struct SlabTargets {
  arch::BulkTarget left;
  arch::BulkTarget right;
};

class RingWriter {
 public:
  GABBRO_DEVICE SlabTargets claim() {
    const RingCursor stage = next_free();
    arch::arrive_expecting(stage.filled(), RingCursor::kStageBytes);
    return {{stage.left(), stage.filled(), false},
            {stage.right() + arch::rank_in_pair() * kSlabBytes, stage.filled(), true}};
  }

  // A block may not end while the other can still reach its barriers.
  GABBRO_DEVICE void drain() {
    for (int stage = 0; stage < RingCursor::kStages; ++stage) next_free();
  }

 private:
  GABBRO_DEVICE RingCursor next_free() {
    const RingCursor stage = next_;
    arch::wait_barrier(stage.released(), stage.parity() ^ 1);
    next_.advance();
    return stage;
  }

  RingCursor next_;
};

// The shared addresses of a warpgroup's operands.
struct StageOperands {
  std::uint32_t left;
  std::uint32_t right;
};

class RingReader {
 public:
  GABBRO_DEVICE explicit RingReader(int warpgroup) : left_offset_(warpgroup * kSlabBytes / 2) {}

  GABBRO_DEVICE StageOperands acquire() {
    arch::wait_barrier(next_.filled(), next_.parity());
    const StageOperands operands{next_.left() + left_offset_, next_.right()};
    next_.advance();
    return operands;
  }

  GABBRO_DEVICE void release_oldest() {
    const int lane = arch::thread_index() % 32;
    arch::arrive_in_block_if(lane < kClusterBlocks, oldest_.released(),
                             arch::first_of_pair() + lane);
    oldest_.advance();
  }

 private:
  int left_offset_;
  RingCursor next_;
  RingCursor oldest_;
};

}  // namespace gabbro::cuda
