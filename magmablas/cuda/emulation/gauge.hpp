// What one pass over an operand finds, for each vector and for each tile's worth of vectors.
#pragma once

#include <cmath>

#include "core/bits.hpp"
#include "cuda/emulation/multiplier.hpp"
#include "cuda/gemm/span.hpp"

namespace gabbro::cuda {

// The last values of k, whose terms ordinary arithmetic adds with few roundings to follow.
inline constexpr int kTailLength = 16;

// A thread reads a run of entries at once, which lie this far apart.
inline constexpr int kThreadsPerVector = 8;
inline constexpr int kThreadEntries = kPassDepth / kThreadsPerVector;

// Of a vector, or of a part of it.
struct Gauge {
  double sum = 0;  // of |re| + |im|
  double squares = 0;
  double largest = 0;  // of |re| and |im|
  Span span;
  int nonzeros = 0;
  int largest_run = 0;  // the first position of the run that holds `largest`

  // Single precision stays single within a run, since widening every entry is slower than reading.
  template <class T>
  GABBRO_HOST_DEVICE static Gauge of_run(const T (&entries)[kThreadEntries], int first) {
    RealOf<T> sum = 0;
    RealOf<T> squares = 0;
    RealOf<T> largest = 0;
    const auto add = [&](RealOf<T> part) {
      sum += std::abs(part);
      squares = std::fma(part, part, squares);
      largest = std::fmax(largest, std::abs(part));
    };
    unsigned nonzero = 0;
    GABBRO_UNROLL_ON_DEVICE
    for (int e = 0; e < kThreadEntries; ++e) {
      add(real_part(entries[e]));
      if constexpr (kIsComplex<T>) add(entries[e].im);
      if (entries[e] != T(0)) nonzero |= 1U << e;
    }
    if (nonzero == 0) return {};
    const Span span{first + kThreadsPerVector * highest_bit(nonzero & -nonzero),
                    first + kThreadsPerVector * highest_bit(nonzero)};
    return {sum, squares, largest, span, bit_count(nonzero), first};
  }

  GABBRO_HOST_DEVICE void merge(const Gauge& other) {
    sum += other.sum;
    squares += other.squares;
    if (other.largest > largest) {
      largest = other.largest;
      largest_run = other.largest_run;
    }
    span.merge(other.span);
    nonzeros += other.nonzeros;
  }
};

// Of the vectors on one side of a tile, leaving out those that are zero.
struct Summary {
  float vectors = 0;
  float nonzeros = 0;
  float tail_shares = 0;  // of each vector's squares
  int peaks = 0;
  // A vector's spread, sum² / squares, is about how many of its entries matter. It counts as 0 if
  // the guard can accept the vector only against zeros.
  float least_spread = INFINITY;

  GABBRO_HOST_DEVICE void merge(const Summary& other) {
    vectors += other.vectors;
    nonzeros += other.nonzeros;
    tail_shares += other.tail_shares;
    peaks += other.peaks;
    least_spread = smaller(least_spread, other.least_spread);
  }
};

}  // namespace gabbro::cuda
