// The products of residues where there is no engine. The host launches cuBLASLt, and does not know
// how many moduli the device will choose. So cuBLASLt takes as many as the latest finished pass
// had, and the portable kernel, which reads the choice, takes any others. A wrong guess costs only
// time.
#pragma once

#include "cuda/emulation/products.hpp"

namespace gabbro::cuda {

inline constexpr Index kVendorWorkspaceBytes = 4 << 20;

// A batch of sums = A' B, where A is k by m and B is k by n. No matrix has gaps between its
// columns, k is a multiple of 128, and the other sizes and the addresses are multiples of 256.
struct ByteProducts {
  int m;
  int n;
  int k;
  int count;
  const std::byte* a;
  Index stride_a;
  const std::byte* b;
  Index stride_b;
  int* sums;  // one matrix after another
  std::byte* workspace;
};

class ByteMultiplier {
 public:
  // False, having done nothing, if it has no kernel for them.
  virtual bool try_multiply(LaunchTarget target, const ByteProducts& products) = 0;

  // Null, or host memory that starts as 0 and that kernels can write. See Choosing::extra_moduli.
  virtual int* extra_moduli(LaunchTarget target) = 0;

 protected:
  ~ByteMultiplier() = default;
};

struct VendorScratch {
  int* sums;
  Index sum_entries;  // at least those of one plane of a block
  std::byte* workspace;
};

// A triangle with so many tiles on a side is covered by strips of columns, each this many wide.
constexpr int strip_width(int side) { return larger(4, ceil_div(side, 8)); }

struct VendorProduct {
  ResidueProduct product;
  int planes;
  int planes_per_modulus;
  VendorScratch scratch;
};

// Writes the residues of the first job.planes planes. False if any are missing.
bool try_vendor_product(LaunchTarget target, ByteMultiplier& vendor, const VendorProduct& job);

}  // namespace gabbro::cuda
