// The moduli of each type, and the constants that follow from them.
#pragma once

#include <array>
#include <cstdint>

#include "core/scalar.hpp"

namespace gabbro::cuda {

// A product takes the first few moduli of its type's list. The fewest are those with which uniform
// and normal data err less than in IEEE arithmetic. With more than the most, dgemm would gain
// nothing over the native kernel, and weights in two parts could not rebuild a result.
template <class T>
inline constexpr int kFewestModuli = sizeof(RealOf<T>) == sizeof(float) ? 7
                                                                        : (kIsComplex<T> ? 15 : 14);
inline constexpr int kModulusCounts = 6;
template <class T>
inline constexpr int kMostModuli = kFewestModuli<T> + kModulusCounts - 1;

// A complex number has two residues for each modulus: re + root im, and re - root im.
template <class T>
inline constexpr int kPlanesPerModulus = kIsComplex<T> ? 2 : 1;

inline constexpr int kMostPlanes = 2 * kMostModuli<ComplexDouble>;

// An integer is written in signed bytes, four to a word. The third word starts at the place of the
// eighth byte, which leaves the first two room for a carry.
inline constexpr int kMostWords = 3;
inline constexpr int kThirdWordPlace = 7;

inline constexpr int kReciprocalShift = 37;

struct Modulus {
  int value;
  int root;        // of -1, between 0 and value / 2
  int multiple;    // of value, over 64 so that its reciprocal fits, and at most 256
  int reciprocal;  // 2^kReciprocalShift / multiple, rounded
  float inverse;   // 1 / value
  int offset;      // a multiple of value that makes any sum of bytes times places positive
  std::uint32_t places[kMostWords];          // the residue of each byte's place value
  std::uint32_t rotated_places[kMostWords];  // the same, times root
};

// A weight of the Chinese remainder theorem. `high` has so few bits that sums of them are exact.
struct SplitWeight {
  double high;
  double low;
};

// What rebuilds an integer from its residues by the first kCount moduli.
template <int kCount>
struct RemainderWeights {
  SplitWeight real[kCount];
  SplitWeight imaginary[kCount];
  SplitWeight product;  // P, of the moduli
  double inverse_product;
  double noise_shift;  // adding it rounds away all that a rebuilt number can be wrong by
};

namespace moduli_detail {

inline constexpr int kReal[] = {256, 255, 253, 251, 247, 241, 239, 233, 229, 227,
                                223, 217, 211, 199, 197, 193, 191, 181, 179};
// A complex type needs moduli in which -1 has a square root.
inline constexpr int kComplex[] = {241, 233, 229, 221, 205, 197, 193, 181, 173, 157,
                                   149, 137, 113, 109, 101, 97,  89,  73,  61,  53};

template <class T>
constexpr int value_of(int index) {
  return kIsComplex<T> ? kComplex[index] : kReal[index];
}

// 1 for a negative exponent.
constexpr double power_of_two(int exponent) {
  double power = 1;
  for (; exponent > 0; --exponent) power *= 2;
  return power;
}

// A product of bytes, of up to 192 bits.
class Product {
 public:
  constexpr Product times(int factor) const {
    Product result;
    std::int64_t carry = 0;
    for (int i = 0; i < kDigits; ++i) {
      carry += digits_[i] * factor;
      result.digits_[i] = carry % kBase;
      carry /= kBase;
    }
    return result;
  }

  constexpr int remainder(int modulus) const {
    std::int64_t rest = 0;
    for (int i = kDigits - 1; i >= 0; --i) rest = (rest * kBase + digits_[i]) % modulus;
    return static_cast<int>(rest);
  }

  constexpr int bit_width() const {
    int width = kDigits * kDigitBits;
    while (digits_[(width - 1) / kDigitBits] >> (width - 1) % kDigitBits == 0) --width;
    return width;
  }

  constexpr SplitWeight split(int low_bits) const {
    SplitWeight parts{};
    for (int i = 0; i < kDigits; ++i) {
      const int bits = smaller(larger(low_bits - i * kDigitBits, 0), int{kDigitBits});
      const std::int64_t low = digits_[i] % (std::int64_t{1} << bits);
      parts.high += static_cast<double>(digits_[i] - low) * power_of_two(i * kDigitBits);
      parts.low += static_cast<double>(low) * power_of_two(i * kDigitBits);
    }
    return parts;
  }

 private:
  static constexpr int kDigits = 4;
  static constexpr int kDigitBits = 48;
  static constexpr std::int64_t kBase = std::int64_t{1} << kDigitBits;

  std::int64_t digits_[kDigits] = {1, 0, 0, 0};
};

constexpr int inverse_modulo(int x, int modulus) {
  int inverse = 1;
  while (x * inverse % modulus != 1) ++inverse;
  return inverse;
}

constexpr double square_root(double x) {
  double root = x;
  for (int step = 0; step < 200; ++step) root = (root + x / root) / 2;
  return root;
}

template <class T>
constexpr Modulus make_modulus(int value) {
  int root = 0;
  while (kIsComplex<T> && (root * root + 1) % value != 0) ++root;
  const int multiple = value > 64 ? value : 2 * value;
  const auto reciprocal =
      static_cast<int>(((std::int64_t{1} << kReciprocalShift) + multiple / 2) / multiple);
  Modulus modulus{
      value, root, multiple, reciprocal, 1 / static_cast<float>(value), round_up(1 << 19, value),
      {},    {}};
  const auto as_byte = [value](int x) {
    return static_cast<std::uint32_t>((x + value / 2) % value - value / 2) & 0xffU;
  };
  for (int byte = 0; byte < 4 * kMostWords; ++byte) {
    int place = 1;
    for (int i = byte < 8 ? byte : byte - 8 + kThirdWordPlace; i > 0; --i)
      place = place * 256 % value;
    modulus.places[byte / 4] |= as_byte(place) << byte % 4 * 8;
    modulus.rotated_places[byte / 4] |= as_byte(place * root) << byte % 4 * 8;
  }
  return modulus;
}

template <class T, int kCount>
constexpr RemainderWeights<kCount> make_weights() {
  // Sixty-four terms, each a byte times a weight of this many bits, add up within 53 bits.
  constexpr int kHighBits = 40;
  constexpr int kTrustedBits = 76;
  Product product;
  for (int i = 0; i < kCount; ++i) product = product.times(value_of<T>(i));
  const int low_bits = product.bit_width() - kHighBits;

  RemainderWeights<kCount> weights{};
  for (int i = 0; i < kCount; ++i) {
    const int value = value_of<T>(i);
    Product others;
    for (int j = 0; j < kCount; ++j) others = others.times(j == i ? 1 : value_of<T>(j));
    const auto weight = [&](int divisor) {
      return others.times(inverse_modulo(others.remainder(value) * divisor, value)).split(low_bits);
    };
    weights.real[i] = weight(kIsComplex<T> ? 2 : 1);
    if (kIsComplex<T>) weights.imaginary[i] = weight(2 * make_modulus<T>(value).root);
  }
  weights.product = product.split(low_bits);
  weights.inverse_product = 1 / (weights.product.high + weights.product.low);
  weights.noise_shift = 0x1.8p52 * power_of_two(product.bit_width() - kTrustedBits);
  return weights;
}

}  // namespace moduli_detail

template <class T>
inline constexpr auto kModuli = [] {
  std::array<Modulus, kMostModuli<T>> moduli{};
  for (int i = 0; i < kMostModuli<T>; ++i)
    moduli[i] = moduli_detail::make_modulus<T>(moduli_detail::value_of<T>(i));
  return moduli;
}();

template <class T, int kCount>
inline constexpr RemainderWeights<kCount> kWeights = moduli_detail::make_weights<T, kCount>();

// For each count of moduli from the fewest, the limit of a scaled vector's 2-norm: just under
// sqrt(P / 2).
template <class T>
inline constexpr auto kNormLimits = [] {
  std::array<double, kModulusCounts> limits{};
  double product = 1;
  for (int count = 1; count <= kMostModuli<T>; ++count) {
    product *= moduli_detail::value_of<T>(count - 1);
    if (count >= kFewestModuli<T>)
      limits[count - kFewestModuli<T>] = moduli_detail::square_root(product / 2) * (1 - 0x1p-12);
  }
  return limits;
}();

}  // namespace gabbro::cuda
