#pragma once

#include "cuda/arch/memory.cuh"

namespace gabbro::arch {

class Peers {
 public:
  // The bytes that have come, over all rounds of each parity.
  struct Barriers {
    int sent[2];
  };

  explicit Peers(Barriers& barriers) : barriers_(barriers) {
    barriers = {};
    sync_block();
  }

  int count() const { return count_; }
  int rank() const { return rank_; }

  template <class T>
  void send(T* place, T value, int peer, int round) const {
    store_aligned(in_peer(place, peer), value);
    in_peer(&barriers_, peer)->sent[round % 2] += sizeof(T);
  }

  void receive(int bytes, int round) const {
    sync_block();
    expected_[round % 2] += bytes;
    emulator::require(barriers_.sent[round % 2] == expected_[round % 2],
                      "a round has the wrong number of bytes");
  }

 private:
  template <class T>
  static T* in_peer(T* shared, int peer) {
    return reinterpret_cast<T*>(emulator::shared_memory_of(peer) +
                                (reinterpret_cast<std::byte*>(shared) - shared_memory()));
  }

  Barriers& barriers_;
  mutable int expected_[2] = {};
  int count_ = emulator::peer_count();
  int rank_ = emulator::peer_rank();
};

}  // namespace gabbro::arch
