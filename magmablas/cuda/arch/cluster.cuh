// Clusters of blocks, barriers that count bytes, and the sharing of registers. For sm_90a only.
// Shared memory is named by its 32-bit address.
#pragma once

#include "cuda/arch/memory.cuh"

namespace gabbro::arch {

GABBRO_DEVICE int rank_in_cluster() {
  int rank;
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
  return rank;
}

// The shuffle tells the compiler that the whole warp has the same value.
GABBRO_DEVICE int warp_index() { return __shfl_sync(0xffffffffU, thread_index() / 32, 0); }

GABBRO_DEVICE void sync_warp() { __syncwarp(); }

GABBRO_DEVICE void init_barrier(std::uint32_t barrier, int arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals) : "memory");
}

// Every thread of the cluster calls it, between making the barriers and using them.
GABBRO_DEVICE void publish_barriers() {
  asm volatile(
      "fence.mbarrier_init.release.cluster;"
      "barrier.cluster.arrive.relaxed; barrier.cluster.wait;" ::
          : "memory");
}

// Returns once the phase of this parity is over. On a new barrier, parity 1 is over already.
GABBRO_DEVICE void wait_barrier(std::uint32_t barrier, int parity) {
  asm volatile(
      "{ .reg .pred over;"
      "again: mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1; @!over bra again; }" ::"r"(
          barrier),
      "r"(parity)
      : "memory");
}

// Arrives, and makes the phase also wait for bulk copies of this many bytes.
GABBRO_DEVICE void arrive_expecting(std::uint32_t barrier, int bytes) {
  asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
               : "memory");
}

// Arrives at the barrier that has this address in block `rank` of the cluster.
GABBRO_DEVICE void arrive_in_block_if(bool wanted, std::uint32_t barrier, int rank) {
  asm volatile(
      "{ .reg .pred p; .reg .b32 remote; setp.ne.b32 p, %2, 0;"
      "@p mapa.shared::cluster.u32 remote, %0, %1;"
      "@p mbarrier.arrive.shared::cluster.b64 _, [remote]; }" ::"r"(barrier),
      "r"(rank), "r"(static_cast<int>(wanted))
      : "memory");
}

// A whole warpgroup changes its registers per thread.
template <int kCount>
GABBRO_DEVICE void shrink_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(kCount));
}

template <int kCount>
GABBRO_DEVICE void grow_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(kCount));
}

}  // namespace gabbro::arch
