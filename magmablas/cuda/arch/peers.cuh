// The blocks of a cluster, which the hardware runs together, so that they can wait for each other
// whatever else is on the GPU. Before sm_90 a block is its only peer.
#pragma once

#include "cuda/arch/memory.cuh"

namespace gabbro::arch {

#if __CUDA_ARCH__ >= 900

GABBRO_DEVICE int peer_count() { return static_cast<int>(__clusterSizeInBlocks()); }
GABBRO_DEVICE int peer_rank() { return static_cast<int>(__clusterRelativeBlockRank()); }

GABBRO_DEVICE void sync_peers() {
  if (peer_count() == 1) return sync_block();
  asm volatile("barrier.cluster.arrive.aligned; barrier.cluster.wait.aligned;" ::: "memory");
}

// The same place in another block's shared memory. That block must have passed a sync_peers().
template <class T>
GABBRO_DEVICE T* in_peer(T* shared, int rank) {
  return static_cast<T*>(__cluster_map_shared_rank(shared, rank));
}

#else

GABBRO_DEVICE int peer_count() { return 1; }
GABBRO_DEVICE int peer_rank() { return 0; }
GABBRO_DEVICE void sync_peers() { sync_block(); }

template <class T>
GABBRO_DEVICE T* in_peer(T* shared, int /*rank*/) {
  return shared;
}

#endif

}  // namespace gabbro::arch
