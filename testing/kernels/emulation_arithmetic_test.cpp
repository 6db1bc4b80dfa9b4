// The arithmetic of the guarded methods, against exact integers.
#include <numeric>

#include "cuda/emulation/guard.hpp"
#include "cuda/emulation/residues.hpp"
#include "kernels/gemm_case.hpp"

namespace gabbro::rig {
namespace {

using cuda::Modulus;
__extension__ using Wide = __int128;

testing::AssertionResult is_byte_residue(int residue, Wide x, int modulus) {
  if ((x - residue) % modulus != 0)
    return testing::AssertionFailure() << "not congruent modulo " << modulus;
  if (modulus == 256 || (residue >= -128 && residue <= 127)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << residue << " is no byte, modulo " << modulus;
}

template <class T>
class Residues : public testing::Test {
 protected:
  // With all 53 bits in use, and at most `most`.
  double up_to(double most) { return std::uniform_real_distribution(-most, most)(random_); }

  template <int kWords>
  void check_residues(double largest) {
    using Real = RealOf<T>;
    for (const Modulus& modulus : cuda::kModuli<T>) {
      for (int round = 0; round < 600; ++round) {
        const double edge = largest * (1 - round * 0x1p-53) * (round % 2 == 0 ? 1 : -1);
        const auto re = static_cast<Real>(round < 200 ? edge : up_to(largest));
        const auto im = static_cast<Real>(up_to(std::ldexp(largest, -(round % 80))));
        const auto real = static_cast<Wide>(std::rint(re));
        const Wide rotated = static_cast<Wide>(std::rint(im)) * modulus.root;
        const cuda::Digits<kWords> digits(re);
        ASSERT_TRUE(is_byte_residue(residue(digits, modulus), real, modulus.value));
        const auto [plus, minus] = complex_residues(digits, cuda::Digits<kWords>(im), modulus);
        ASSERT_TRUE(is_byte_residue(plus, real + rotated, modulus.value));
        ASSERT_TRUE(is_byte_residue(minus, real - rotated, modulus.value));
      }
    }
  }

  // The integers are products of two numbers, and may pass 128 bits.
  template <int kCount>
  void check_rebuilding() {
    const cuda::RemainderWeights<kCount>& weights = cuda::kWeights<T, kCount>;
    const double most = std::floor(cuda::kNormLimits<T>[kCount - cuda::kFewestModuli<T>]);
    for (int round = 0; round < 1000; ++round) {
      const double x = round == 0 ? 0 : round == 1 ? most : std::trunc(up_to(most));
      const double y = round == 1 ? most : std::trunc(up_to(std::ldexp(most, -(round % 50))));
      const double z = kIsComplex<T> ? std::trunc(-y / 3) : 0;
      const ComplexDouble found(cuda::rebuild<T>(weights, [&](int plane) {
        const Modulus& modulus = cuda::kModuli<T>[plane / cuda::kPlanesPerModulus<T>];
        const auto rest = [&](double w) { return static_cast<int>(std::fmod(w, modulus.value)); };
        const int residue =
            rest(x) * (rest(y) + rest(z) * (plane % 2 == 0 ? modulus.root : -modulus.root));
        const int byte = cuda::reduce(residue, modulus.multiple, modulus.reciprocal);
        return signed_byte(pack_bytes(1, -1, byte, 127), 2);
      }));
      for (const auto& [value, factor] : {std::pair(found.re, y), std::pair(found.im, z)}) {
        const double allowed =
            x * factor == 0 ? 0 : 0x1p-53 * std::abs(value) + 0x1p-75 / weights.inverse_product;
        ASSERT_LE(std::abs(std::fma(x, factor, -value)), allowed) << kCount << " " << round;
      }
    }
    if constexpr (kCount < cuda::kMostModuli<T>) check_rebuilding<kCount + 1>();
  }

  std::mt19937_64 random_{3};
};

TYPED_TEST_SUITE(Residues, ElementTypes, ElementName);

TYPED_TEST(Residues, HaveCoprimeModuli) {
  const auto& moduli = cuda::kModuli<TypeParam>;
  for (std::size_t i = 0; i < moduli.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) EXPECT_EQ(std::gcd(moduli[i].value, moduli[j].value), 1);
  }
}

TYPED_TEST(Residues, OfTheLargestIntegersFitAByte) {
  constexpr int kFewest = cuda::words_for(cuda::kNormLimits<TypeParam>.front());
  for (const double limit : cuda::kNormLimits<TypeParam>) {
    if (cuda::words_for(limit) == kFewest) this->template check_residues<kFewest>(limit);
    this->template check_residues<kFewest + 1>(limit);
  }
}

TYPED_TEST(Residues, OfTheLongestSumsFitAByte) {
  constexpr int kLargest = cuda::kLongestPass * 128 * 128;
  for (const Modulus& modulus : cuda::kModuli<TypeParam>) {
    for (int back = 0; back < 512; ++back) {
      for (const int sum : {kLargest - back, back - kLargest, back - 256}) {
        ASSERT_TRUE(is_byte_residue(cuda::reduce(sum, modulus.multiple, modulus.reciprocal), sum,
                                    modulus.value));
      }
    }
  }
}

TYPED_TEST(Residues, RebuildAnIntegerToItsLastBitOrTheNoiseFloor) {
  this->template check_rebuilding<cuda::kFewestModuli<TypeParam>>();
}

// The proof needs the first, and leaves a part in 2^20 for roundings.
TEST(Magnitude, IsALowerBoundWithinAQuarter) {
  std::mt19937 random(5);
  std::uniform_real_distribution<double> uniform(-1, 1);
  for (int round = 0; round < 50000; ++round) {
    const double scale = std::ldexp(1.0, 15 - round % 40);
    const ComplexDouble x(uniform(random), round % 3 == 0 ? 0 : uniform(random));
    const int byte = round % 3 == 0 ? cuda::magnitude(x.re, scale, cuda::kLargestScaled)
                                    : cuda::magnitude(x, scale, cuda::kLargestScaled);
    const double found = static_cast<float>(same_bits<Half>(static_cast<std::uint16_t>(byte << 8)));
    const double size = std::hypot(x.re, x.im) * scale;
    ASSERT_LE(found, size * (1 + 0x1p-20));
    ASSERT_GE(found, smaller(0.79 * size, size - 0x1p-16));
  }
}

TEST(HalfPair, MissesByLittleInProportionOrByLittleOutright) {
  std::mt19937 random(4);
  for (int round = 0; round < 200000; ++round) {
    const float x = std::ldexp(
        std::uniform_real_distribution<float>(-1, 1)(random) * cuda::kLargestScaled, -(round % 45));
    const cuda::HalfPair pair(x);
    const double low = static_cast<float>(pair.low);
    ASSERT_LE(std::abs(static_cast<float>(pair.high) + low - x),
              larger(0x1p-22 * std::abs(x), 0x1p-25))
        << x;
    ASSERT_LE(std::abs(low), 0x1p-10 * std::abs(x)) << x;
  }
}

}  // namespace
}  // namespace gabbro::rig
