// From integers to residues that fit a signed byte, and back.
#pragma once

#include <cmath>

#include "core/bits.hpp"
#include "cuda/emulation/moduli.hpp"

namespace gabbro::cuda {

// A sum of this many products of bytes is at most 2^29, which keeps reduce() exact.
inline constexpr Index kLongestPass = Index{1} << 15;

// The power of two that brings a vector's 2-norm to within a factor of 2 below the limit, or 0.
GABBRO_HOST_DEVICE inline double residue_scale(double inverse_norm, double norm_limit) {
  constexpr std::uint64_t kExponent = std::uint64_t{0x7ff} << 52;
  return same_bits<double>(same_bits<std::uint64_t>(inverse_norm * norm_limit) & kExponent);
}

// Its reciprocal, or 0.
GABBRO_HOST_DEVICE inline double residue_unit(double inverse_norm, double norm_limit) {
  const auto scale = same_bits<std::uint64_t>(residue_scale(inverse_norm, norm_limit));
  return same_bits<double>(scale == 0 ? 0 : (std::uint64_t{0x7fe} << 52) - scale);
}

// How many words hold the integers up to `largest`.
GABBRO_HOST_DEVICE constexpr int words_for(double largest) {
  return largest < 0x1.fp30 ? 1 : largest < 0x1.fp62 ? 2 : 3;
}

// The integer nearest to a number, in signed bytes. Their dot product with the residues of their
// places is congruent to it, and small.
template <int kWords>
class Digits {
 public:
  Digits() = default;

  template <class Real>
  GABBRO_HOST_DEVICE explicit Digits(Real x) {
    if constexpr (kWords == 1) {
      words_[0] = balanced(static_cast<std::uint32_t>(static_cast<int>(std::rint(x))));
    } else {
      if constexpr (kWords == 3) {
        constexpr auto kPlace = static_cast<double>(std::int64_t{1} << 8 * kThirdWordPlace);
        const double top = fma(x, 1 / kPlace, kRoundingShift);
        words_[2] = balanced(low_word(top));
        x = fma(kRoundingShift - top, kPlace, x);
      }
      const auto bytes = balanced(static_cast<std::uint64_t>(std::llrint(x)));
      words_[0] = static_cast<std::uint32_t>(bytes);
      words_[1] = static_cast<std::uint32_t>(bytes >> 32);
    }
  }

  GABBRO_HOST_DEVICE int dot(const std::uint32_t (&places)[kMostWords], int sum) const {
    GABBRO_UNROLL_ON_DEVICE
    for (int w = 0; w < kWords; ++w) sum = add_byte_products(words_[w], places[w], sum);
    return sum;
  }

 private:
  // Adds 128 to each byte with carries, and takes it away again without.
  template <class Word>
  GABBRO_HOST_DEVICE static Word balanced(Word twos_complement) {
    constexpr auto kHalves = static_cast<Word>(0x8080808080808080U);
    return (twos_complement + kHalves) ^ kHalves;
  }

  std::uint32_t words_[kWords];
};

// For x of at most 2^29.
GABBRO_HOST_DEVICE inline int reduce(int x, int modulus, int reciprocal) {
  constexpr std::int64_t kHalf = std::int64_t{1} << (kReciprocalShift - 1);
  return x - static_cast<int>((std::int64_t{x} * reciprocal + kHalf) >> kReciprocalShift) * modulus;
}

// For x from 0 to 2^21.
GABBRO_HOST_DEVICE inline int reduce_short(int x, const Modulus& modulus) {
  return x - rounded_product(x, modulus.inverse) * modulus.value;
}

template <int kWords>
GABBRO_HOST_DEVICE int residue(Digits<kWords> x, const Modulus& modulus) {
  return reduce_short(x.dot(modulus.places, modulus.offset), modulus);
}

struct ResiduePair {
  int plus;
  int minus;
};

template <int kWords>
GABBRO_HOST_DEVICE ResiduePair complex_residues(Digits<kWords> re, Digits<kWords> im,
                                                const Modulus& modulus) {
  const int real = re.dot(modulus.places, modulus.offset);
  const int plus = im.dot(modulus.rotated_places, real);
  return {reduce_short(plus, modulus), reduce_short(2 * real - plus, modulus)};
}

// Rebuilds the integer between -P / 2 and P / 2 that has the given residues.
class RemainderSum {
 public:
  GABBRO_HOST_DEVICE void add(double residue, SplitWeight weight) {
    high_ = fma(residue, weight.high, high_);
    low_ = fma(residue, weight.low, low_);
  }

  template <int kCount>
  GABBRO_HOST_DEVICE double value(const RemainderWeights<kCount>& weights) const {
    const double wraps = fma(high_, weights.inverse_product, kRoundingShift) - kRoundingShift;
    const double low = fma(-wraps, weights.product.low, low_);
    // Without its rounding noise, a product of integers of ordinary size is exact.
    return fma(-wraps, weights.product.high, high_) +
           ((low + weights.noise_shift) - weights.noise_shift);
  }

 private:
  double high_ = 0;
  double low_ = 0;
};

// residue(plane) gives an entry's residue in that plane of the product.
template <class T, int kCount, class Residue>
GABBRO_HOST_DEVICE WideOf<T> rebuild(const RemainderWeights<kCount>& weights, Residue residue) {
  RemainderSum re;
  RemainderSum im;
  GABBRO_UNROLL_ON_DEVICE
  for (int i = 0; i < kCount; ++i) {
    if constexpr (kIsComplex<T>) {
      const double plus = residue(2 * i);
      const double minus = residue(2 * i + 1);
      re.add(plus + minus, weights.real[i]);
      im.add(plus - minus, weights.imaginary[i]);
    } else {
      re.add(residue(i), weights.real[i]);
    }
  }
  if constexpr (kIsComplex<T>) {
    return {re.value(weights), im.value(weights)};
  } else {
    return re.value(weights);
  }
}

}  // namespace gabbro::cuda
