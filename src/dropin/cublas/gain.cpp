#include "dropin/cublas/gain.hpp"

#include <algorithm>

namespace gabbro::dropin {
namespace {

// The limits are from the tables of docs/performance.md, eigen.md and svd.md.

// Emulation costs a pass over each of the three matrices, so a product gains as much as a cube
// whose side is the harmonic mean of its own.
bool product_gains(const StreamCall& given) {
  constexpr int kShortestSum = 512;
  const Call& call = given.call;
  if (call.m <= 0 || call.n <= 0 || call.k < kShortestSum) return false;
  const bool is_gemm = call.routine == Routine::gemm;
  const double least = call.is_single() ? 1024 : call.is_complex() ? 1920 : is_gemm ? 3584 : 5120;
  // cuBLAS fills the GPU better with a batch than with one product.
  return 3 / (1.0 / call.m + 1.0 / call.n + 1.0 / call.k) > (given.count > 1 ? 1.5 : 1) * least - 1;
}

// With a few right-hand sides both run at the speed of memory. One has a kernel of its own, and is
// how PyTorch's solve ends.
bool substitution_gains(int order, int sides) {
  return sides == 1 ? order >= 4096 : order >= 512 && sides >= 256;
}

}  // namespace

bool gains(const StreamCall& given) {
  constexpr int kTallestFastPanel = 20480;
  const Call& call = given.call;
  const int steps = std::min(call.m, call.n);
  switch (call.routine) {
    case Routine::trsm:
      return substitution_gains(call.order(), call.level3().side == MagmaLeft ? call.n : call.m);
    case Routine::potrs:
      return substitution_gains(call.m, call.n);
    case Routine::getrf:
      return steps >= (call.m <= kTallestFastPanel ? 256 : 4096);
    case Routine::getrs:
    case Routine::potrf:
      return call.m >= 512;
    case Routine::geqrf:
    case Routine::gesvd:
      return steps >= 256;
    case Routine::orgqr:
    case Routine::ormqr:
      return std::min(steps, call.k) >= 2048;
    case Routine::syevd:
      return call.m >= 128;
    default:
      return product_gains(given);
  }
}

}  // namespace gabbro::dropin
