// Clusters of blocks, and barriers that count bytes. For sm_90a only.
#pragma once

#include "cuda/arch/barrier.cuh"

namespace gabbro::arch {

GABBRO_DEVICE int rank_in_cluster() {
  int rank;
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
  return rank;
}

// Every thread of the cluster calls it, between making the barriers and using them.
GABBRO_DEVICE void publish_barriers() {
  asm volatile(
      "fence.mbarrier_init.release.cluster;"
      "barrier.cluster.arrive.relaxed; barrier.cluster.wait;" ::
          : "memory");
}

// Arrives, and makes the phase also wait for bulk copies of this many bytes.
GABBRO_DEVICE void arrive_expecting(std::uint32_t barrier, int bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
               : "memory");
}

// A cluster's blocks are pairs.
GABBRO_DEVICE int rank_in_pair() { return block_index() & 1; }
GABBRO_DEVICE int first_of_pair() { return rank_in_cluster() & ~1; }

// Arrives at the barrier that has this address in block `rank` of the cluster.
GABBRO_DEVICE void arrive_in_block_if(bool wanted, std::uint32_t barrier, int rank) {
  asm volatile(
      "{ .reg .pred p; .reg .b32 remote; setp.ne.b32 p, %2, 0;"
      "@p mapa.shared::cluster.u32 remote, %0, %1;"
      "@p mbarrier.arrive.shared::cluster.b64 _, [remote]; }" ::"r"(barrier),
      "r"(rank), "r"(static_cast<int>(wanted))
      : "memory");
}

}  // namespace gabbro::arch
