// OpenBLAS's getrf multiplies by the reciprocals of its pivots, and by the time one overflows the
// matrix is lost. So it gets only matrices whose entries are far from both ends of the range.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>

#include "cpu/threads.hpp"

namespace gabbro::cpu {

// Whether each number is zero or of moderate size. Sizes are ordered as their bits are, and
// comparing those by the sign of a difference lets the loop use vectors.
template <class Real>
bool are_moderate(const Real* numbers, Index count) {
  constexpr bool kIsSingle = std::is_same_v<Real, float>;
  using Bits = std::conditional_t<kIsSingle, std::int32_t, std::int64_t>;
  constexpr auto kLeast = std::bit_cast<Bits>(static_cast<Real>(kIsSingle ? 0x1p-40 : 0x1p-200));
  constexpr auto kMost = std::bit_cast<Bits>(static_cast<Real>(kIsSingle ? 0x1p100 : 0x1p900));
  constexpr Bits kAllButSign = ~std::bit_cast<Bits>(static_cast<Real>(-0.0));
  Bits outside = 0;
  for (Index i = 0; i < count; ++i) {
    const Bits size = std::bit_cast<Bits>(numbers[i]) & kAllButSign;
    outside |= (kMost - size) | ((size - kLeast) & -size);
  }
  return outside >= 0;
}

template <class T>
bool is_moderate(MatrixView<T> a, Index first, Index limit) {
  for (Index j = first; j < limit; ++j) {
    const auto* parts = reinterpret_cast<const RealOf<T>*>(&a(0, j));
    if (!are_moderate(parts, kIsComplex<T> ? 2 * a.rows : a.rows)) return false;
  }
  return true;
}

template <class T>
bool is_moderate(MatrixView<T> a) {
  constexpr Index kBytesPerThread = 2 << 20;
  const Index threads =
      smaller<Index>(thread_count(), a.rows * a.cols / (kBytesPerThread / sizeof(T)));
  if (threads <= 1) return is_moderate(a, 0, a.cols);
  const Index shares = 8 * threads;
  std::atomic<bool> all = true;
  share_tasks(shares, static_cast<int>(threads), [&](Index i) {
    if (!is_moderate(a, i * a.cols / shares, (i + 1) * a.cols / shares)) all = false;
  });
  return all;
}

}  // namespace gabbro::cpu
