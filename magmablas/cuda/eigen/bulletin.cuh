// Two vectors that all the blocks of a cooperative grid write parts of and read whole, once in each
// round. Entries are far from overflow, which leaves the top bit of the exponent free for a stamp.
// So each is its own signal, at no cost in bytes.
//
// Rounds take turns at two places. A block must read a round before it posts the next, and the
// vectors must not grow.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "core/scalar.hpp"
#include "cuda/arch/signal.cuh"

namespace gabbro::cuda {

template <class T>
struct Bulletin {
  using Word = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

  Word* words;  // zeros at first
  int length;

  GABBRO_HOST_DEVICE static Index words_for(int length) { return 4 * kWords * padded(length); }

  // The one that lies so many further.
  GABBRO_DEVICE Bulletin after(int count) const {
    return {words + count * words_for(length), length};
  }

  // The parts of `value` are below 2^17.
  GABBRO_DEVICE void post(int round, int vector, int index, T value) const {
    value = value * kScale;
    Word parts[kWords];
    memcpy(parts, &value, sizeof(T));
    GABBRO_UNROLL
    for (int w = 0; w < kWords; ++w)
      arch::post(place(round, vector, w) + index, (parts[w] & ~kStamp) | stamp(round));
  }

  // A thread gets every kThreads-th entry, with zeros from `count` on. The whole block calls it.
  template <int kThreads, int kRows>
  GABBRO_DEVICE void read(int round, int count, T (&vectors)[2][kRows]) const {
    Word parts[2][kRows][kWords];
    const int thread = arch::thread_index();
    const auto for_each_word = [&](auto body) {
      GABBRO_UNROLL
      for (int e = 0; e < 2 * kWords * kRows; ++e) {
        const int r = e / (2 * kWords);
        body(parts[e / kWords % 2][r][e % kWords], thread + r * kThreads,
             place(round, e / kWords % 2, e % kWords));
      }
    };
    const Word wanted = stamp(round);
    for_each_word([&](Word& word, int i, const Word*) { word = i < count ? kStamp : 0; });
    arch::wait_until([&] {
      for_each_word([&](Word& word, int i, const Word* first) {
        if ((word & kStamp) != 0) word = arch::peek(first + i) ^ wanted;
      });
      Word missing = 0;
      for_each_word([&](Word& word, int, const Word*) { missing |= word; });
      return (missing & kStamp) == 0;
    });
    GABBRO_UNROLL
    for (int e = 0; e < 2 * kRows; ++e) {
      T& value = vectors[e % 2][e / 2];
      memcpy(static_cast<void*>(&value), parts[e % 2][e / 2], sizeof(T));
      value = value * (1 / kScale);
    }
  }

 private:
  static constexpr int kWords = sizeof(T) / sizeof(Word);
  static constexpr Word kStamp = Word{1} << (8 * sizeof(Word) - 2);
  static constexpr auto kScale = static_cast<RealOf<T>>(0x1p-16);

  GABBRO_HOST_DEVICE static int padded(int length) { return round_up(length, 32); }
  GABBRO_DEVICE static Word stamp(int round) { return (round & 2) == 0 ? kStamp : 0; }
  GABBRO_DEVICE Word* place(int round, int vector, int w) const {
    return words + (((round & 1) * 2 + vector) * kWords + w) * padded(length);
  }
};

}  // namespace gabbro::cuda
