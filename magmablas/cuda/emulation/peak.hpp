// A peak is an entry that outweighs the rest of its vector, as a dominant diagonal does. Residues
// would spend their bits on it, so they leave it out, and ordinary arithmetic adds its terms.
#pragma once

#include "cuda/emulation/gauge.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {

inline constexpr int kNoPeak = -1;

// What the method sees of a vector.
struct Body {
  double sum;
  double squares;  // a bound from above, if there is a peak
  int peak;        // its position
};

// entry(position) is 0 past the vector's end.
template <class T, class Entry>
GABBRO_HOST_DEVICE Body body_of(const Gauge& gauge, Entry entry, bool splits) {
  const Body whole{gauge.sum, gauge.squares, kNoPeak};
  // Leaving out this share of the squares gains one bit.
  constexpr double kLeastShare = 0.75;
  const double most_of_entry = (kIsComplex<T> ? 2 : 1) * gauge.largest * gauge.largest;
  if (splits || gauge.nonzeros < 2 || most_of_entry < kLeastShare * gauge.squares) return whole;

  // More than the rounding error of `squares`, which the subtraction lays bare.
  const double margin = (sizeof(RealOf<T>) == 4 ? 0x1p-18 : 0x1p-36) * gauge.squares;
  Body body = whole;
  GABBRO_UNROLL_ON_DEVICE
  for (int e = 0; e < kThreadEntries; ++e) {
    const int position = gauge.largest_run + e * kThreadsPerVector;
    const T x = entry(position);
    const double re = std::abs(real_part(x));
    const double im = std::abs(imaginary_part(x));
    const double square = re * re + im * im;
    if (square >= kLeastShare * gauge.squares)
      body = {gauge.sum - re - im, gauge.squares - square + margin, position};
  }
  return body;
}

// Completes the product of two vectors, given that of their bodies.
template <class Sum, class A, class B>
GABBRO_HOST_DEVICE Sum with_peaks(Sum bodies, A a, int peak_of_a, B b, int peak_of_b) {
  if (peak_of_a != kNoPeak) bodies = fused(Sum(a(peak_of_a)), Sum(b(peak_of_a)), bodies);
  if (peak_of_b != kNoPeak && peak_of_b != peak_of_a)
    bodies = fused(Sum(a(peak_of_b)), Sum(b(peak_of_b)), bodies);
  return bodies;
}

}  // namespace gabbro::cuda
