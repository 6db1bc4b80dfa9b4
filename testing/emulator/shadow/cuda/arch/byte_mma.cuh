#pragma once

#include <cstdint>

namespace gabbro::arch {

struct Octet {
  std::uint32_t words[2];
};

// In emulator/byte_products.cpp, which is optimized.
void multiply_octets(int (&c)[4][8][2][2], const Octet (&a)[8], const Octet (&b)[8]);
void multiply_octets(float (&c)[4][8][2][2], const Octet (&a)[8], const Octet (&b)[8]);

}  // namespace gabbro::arch
