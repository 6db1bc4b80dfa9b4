// Plain loops in place of cuBLASLt, and of the tensor cores' products of bytes.
#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

#include "cuda/arch/byte_mma.cuh"
#include "cuda/arch/thread.cuh"
#include "cuda/emulation/vendor_product.hpp"
#include "kernels/rig.hpp"

namespace gabbro::arch {
namespace {

template <class Sum, class Value>
void multiply(Sum (&c)[4][8][2][2], const Octet (&a)[8], const Octet (&b)[8], Value value) {
  struct Operands {
    std::uint64_t a[8];
    std::uint64_t b[8];
  } own{};
  std::memcpy(own.a, a, sizeof(a));
  std::memcpy(own.b, b, sizeof(b));
  const Operands* lanes = gather_warp(own);

  const int g = thread_index() % 32 / 4;
  const int t = thread_index() % 4;
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (int r = 0; r < 8; ++r) {
      const std::uint64_t row = lanes[4 * g + quarter].a[r];
      for (int entry = 0; entry < 16 && row != 0; ++entry) {
        const std::uint64_t col = lanes[4 * (2 * t + entry % 2) + quarter].b[entry / 2];
        for (int shift = 0; shift < 64 && col != 0; shift += 8)
          c[r / 2][entry / 2][r % 2][entry % 2] += value(row >> shift) * value(col >> shift);
      }
    }
  }
}

}  // namespace

void multiply_octets(int (&c)[4][8][2][2], const Octet (&a)[8], const Octet (&b)[8]) {
  multiply(c, a, b, [](std::uint64_t bits) { return static_cast<std::int8_t>(bits); });
}

void multiply_octets(float (&c)[4][8][2][2], const Octet (&a)[8], const Octet (&b)[8]) {
  static const std::array<float, 256> kValues = [] {
    std::array<float, 256> all{};
    for (int byte = 0; byte < 256; ++byte)
      all.at(byte) = static_cast<float>(same_bits<Half>(static_cast<std::uint16_t>(byte << 8)));
    return all;
  }();
  multiply(c, a, b, [](std::uint64_t bits) { return kValues[bits & 0xffU]; });
}

}  // namespace gabbro::arch

namespace gabbro::rig {
namespace {

class PlainByteMultiplier final : public cuda::ByteMultiplier {
 public:
  bool try_multiply(cuda::LaunchTarget /*target*/, const cuda::ByteProducts& p) override {
    const auto bits = [](const void* address) { return reinterpret_cast<std::intptr_t>(address); };
    const Index sizes = p.m | p.n | 2 * p.k | p.stride_a | p.stride_b;
    if ((sizes | bits(p.a) | bits(p.b) | bits(p.sums) | bits(p.workspace)) % 256 != 0)
      throw std::logic_error("not a batch of ByteProducts");
    std::memset(p.workspace, -1, cuda::kVendorWorkspaceBytes);
    std::memset(p.sums, 0, sizeof(int) * p.m * p.n * p.count);
    for (Index item = 0; item < p.count; ++item) {
      const Vectors rows = nonzero_vectors(p.a + item * p.stride_a, p.m, p.k);
      for (const auto& [j, col] : nonzero_vectors(p.b + item * p.stride_b, p.n, p.k)) {
        for (const auto& [i, row] : rows) {
          int sum = 0;
          for (int l = 0; l < p.k; ++l) sum += row[l] * col[l];
          p.sums[(item * p.n + j) * p.m + i] = sum;
        }
      }
    }
    return true;
  }

  int* extra_moduli(cuda::LaunchTarget /*target*/) override { return &extra_moduli_; }

 private:
  int extra_moduli_ = 0;

  using Vectors = std::vector<std::pair<Index, const std::int8_t*>>;

  static Vectors nonzero_vectors(const std::byte* matrix, int count, int length) {
    Vectors vectors;
    for (Index v = 0; v < count; ++v) {
      const auto* first = reinterpret_cast<const std::int8_t*>(matrix) + v * length;
      if (std::count(first, first + length, 0) < length) vectors.emplace_back(v, first);
    }
    return vectors;
  }
};

}  // namespace

cuda::ByteMultiplier& byte_multiplier() {
  static PlainByteMultiplier multiplier;
  return multiplier;
}

}  // namespace gabbro::rig
