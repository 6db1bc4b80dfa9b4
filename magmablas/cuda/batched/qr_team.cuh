// The warps that share the rows of a strip: one block's, or a cluster's. They add up their sums in
// a fixed order, so that all get the same bits and take the same branches.
#pragma once

#include "cuda/arch/memory.cuh"
#include "cuda/arch/peers.cuh"
#include "cuda/batched/blocked_qr.hpp"

namespace gabbro::cuda {

struct alignas(16) DoublePair {
  double entries[2];

  GABBRO_DEVICE DoublePair operator+(const DoublePair& other) const {
    return {{entries[0] + other.entries[0], entries[1] + other.entries[1]}};
  }
};

template <int kWarps, int kMostSums>
class QrTeam {
  static constexpr bool kHasPeers = kWarps * kQrRowsPerWarp == kQrRowsPerBlock;
  using Sums = DoublePair[kMostSums];

  struct Inbox {
    Sums from[kMostPeers];
  };
  struct Mail {
    Inbox inboxes[2];
    arch::Peers::Barriers barriers;
  };
  struct NoMail {};
  struct NoPeers {
    GABBRO_DEVICE static int count() { return 1; }
    GABBRO_DEVICE static int rank() { return 0; }
  };

 public:
  struct Shared {
    Sums sums[kWarps > 1 ? kWarps + 1 : 1];  // each warp's, and last the totals
    std::conditional_t<kHasPeers, Mail, NoMail> mail;
  };

  GABBRO_DEVICE explicit QrTeam(Shared& shared) : shared_(shared), peers_(join(shared)) {}

  GABBRO_DEVICE static int warp() { return kWarps > 1 ? arch::thread_index() / 32 : 0; }
  GABBRO_DEVICE int size() const { return kWarps * peers_.count(); }
  GABBRO_DEVICE int place() const { return kWarps * peers_.rank() + warp(); }
  GABBRO_DEVICE int number() const { return arch::block_index() / peers_.count(); }
  GABBRO_DEVICE int blocks() const { return peers_.count(); }
  GABBRO_DEVICE int block() const { return peers_.rank(); }

  GABBRO_DEVICE static void sync_block() {
    if constexpr (kWarps > 1) {
      arch::sync_block();
    } else {
      arch::sync_warp();
    }
  }

  // A lone warp's are also the totals, so it must sync between reading those and writing these.
  GABBRO_DEVICE DoublePair* own_sums() const { return shared_.sums[warp()]; }

  // Of the first kCount sums of each warp.
  template <int kCount>
  GABBRO_DEVICE const DoublePair* totals() {
    sync_block();
    if constexpr (kWarps == 1) {
      return shared_.sums[0];
    } else {
      GABBRO_UNROLL
      for (int first = 0; first < kCount; first += 32 * kWarps) {
        const int i = first + arch::thread_index();
        if (i < kCount) shared_.sums[kWarps][i] = of_warps<kWarps>(0, i);
      }
      if constexpr (kHasPeers) {
        if (peers_.count() > 1) add_peers(kCount);
      }
      sync_block();
      return shared_.sums[kWarps];
    }
  }

 private:
  GABBRO_DEVICE static auto join([[maybe_unused]] Shared& shared) {
    if constexpr (kHasPeers) {
      return arch::Peers(shared.mail.barriers, nullptr);
    } else {
      return NoPeers{};
    }
  }

  template <int kTerms>
  GABBRO_DEVICE DoublePair of_warps(int first, int i) const {
    if constexpr (kTerms == 1) {
      return shared_.sums[first][i];
    } else {
      return of_warps<kTerms / 2>(first, i) + of_warps<kTerms / 2>(first + kTerms / 2, i);
    }
  }

  GABBRO_DEVICE void add_peers(int count) {
    static_assert(kMostSums <= 32 * kWarps);
    Inbox& inbox = shared_.mail.inboxes[round_ % 2];
    const int i = arch::thread_index();
    if (i < count) {
      const DoublePair own = shared_.sums[kWarps][i];
      GABBRO_NO_UNROLL
      for (int peer = 0; peer < peers_.count(); ++peer)
        peers_.send(&inbox.from[peers_.rank()][i], own, peer, round_);
    }
    peers_.receive(inbox, peers_.count() * count * static_cast<int>(sizeof(DoublePair)), round_++);
    if (i >= count) return;
    DoublePair total = inbox.from[0][i];
    GABBRO_NO_UNROLL
    for (int peer = 1; peer < peers_.count(); ++peer) total = total + inbox.from[peer][i];
    shared_.sums[kWarps][i] = total;
  }

  Shared& shared_;
  std::conditional_t<kHasPeers, arch::Peers, NoPeers> peers_;
  int round_ = 0;
};

}  // namespace gabbro::cuda
