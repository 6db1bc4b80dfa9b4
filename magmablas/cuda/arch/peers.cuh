// The blocks of a cluster, which the hardware runs together, so that they can wait for each other
// whatever else is on the GPU. Without sm_90a code a block is its only peer.
#pragma once

#include "cuda/arch/cluster.cuh"

namespace gabbro::arch {

// Passes messages between the blocks' shared memories, in rounds. A block sends for a round only
// after all its threads have finished with the round before last, so two buffers are enough.
class Peers {
 public:
  struct Barriers {
    std::uint64_t of_round[2];
  };

  // Every thread of the cluster makes one, on barriers in shared memory.
  GABBRO_DEVICE explicit Peers(Barriers& barriers) : barriers_(shared_address(&barriers)) {
    if constexpr (kIsHopper) {
      asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(count_));
      rank_ = rank_in_cluster();
      if (count_ == 1) return;
      if (thread_index() < 2) init_barrier(barrier(thread_index()), 1);
      publish_barriers();
    }
  }

  GABBRO_DEVICE int count() const { return count_; }
  GABBRO_DEVICE int rank() const { return rank_; }

  // Writes 4, 8 or 16 bytes to the same place in a peer's shared memory.
  template <class T>
  GABBRO_DEVICE void send(T* place, T value, int peer, int round) const {
    if (!kIsHopper || count_ == 1) return store_aligned(place, value);
    if constexpr (kIsHopper) {
      std::uint64_t words[2] = {};
      memcpy(words, &value, sizeof(T));
      const std::uint32_t target = in_peer(shared_address(place), peer);
      const std::uint32_t counter = in_peer(barrier(round), peer);
      if constexpr (sizeof(T) == 16) {
        asm volatile(
            "st.async.shared::cluster.mbarrier::complete_tx::bytes.v2.b64 [%0], {%1, %2}, [%3];" ::
                "r"(target),
            "l"(words[0]), "l"(words[1]), "r"(counter)
            : "memory");
      } else if constexpr (sizeof(T) == 8) {
        asm volatile(
            "st.async.shared::cluster.mbarrier::complete_tx::bytes.b64 [%0], %1, [%2];" ::"r"(
                target),
            "l"(words[0]), "r"(counter)
            : "memory");
      } else {
        asm volatile(
            "st.async.shared::cluster.mbarrier::complete_tx::bytes.b32 [%0], %1, [%2];" ::"r"(
                target),
            "r"(static_cast<std::uint32_t>(words[0])), "r"(counter)
            : "memory");
      }
    }
  }

  // The whole block waits until `bytes` have come in this round. Rounds count from 0.
  GABBRO_DEVICE void receive([[maybe_unused]] int bytes, [[maybe_unused]] int round) const {
    if (!kIsHopper || count_ == 1) return sync_block();
    if constexpr (kIsHopper) {
      if (thread_index() == 0) arrive_expecting(barrier(round), bytes);
      wait_barrier(barrier(round), round / 2 % 2);
    }
  }

 private:
  GABBRO_DEVICE std::uint32_t barrier(int round) const {
    return barriers_ + (round & 1) * sizeof(std::uint64_t);
  }

  GABBRO_DEVICE static std::uint32_t in_peer(std::uint32_t address, int peer) {
    std::uint32_t remote;
    asm("mapa.shared::cluster.u32 %0, %1, %2;" : "=r"(remote) : "r"(address), "r"(peer));
    return remote;
  }

  std::uint32_t barriers_;
  int count_ = 1;
  int rank_ = 0;
};

}  // namespace gabbro::arch
