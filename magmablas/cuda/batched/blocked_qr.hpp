// QR of a batch on the FP64 tensor cores.
#pragma once

#include "core/factorization.hpp"
#include "cuda/panel/panel_shape.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

// The rows of a strip that one warp, and the largest block, keep in registers.
inline constexpr int kQrRowsPerWarp = 64;
inline constexpr int kQrRowsPerBlock = 16 * kQrRowsPerWarp;

inline bool suits_blocked_qr(Index m, Index n, const GpuTraits& gpu) {
  constexpr Index kMostColumns = Index{1} << 30;
  return gpu.fast_fp64 && n <= kMostColumns &&
         m <= Index{kQrRowsPerBlock} * smaller(gpu.largest_cluster, kPeersWithoutCensus);
}

// Of a few columns the unblocked kernel makes little work, if there is an item for each SM.
template <class T>
bool prefers_blocked_qr(const Qr<T>& problem, const GpuTraits& gpu) {
  constexpr Index kFewestColumns = kIsComplex<T> ? 6 : 12;
  return !problem.is_plain() &&
         (problem.n >= kFewestColumns || problem.m <= 128 || problem.count < gpu.sms);
}

// Returns false, having launched nothing, if the problem does not suit or there is no scratch.
template <class T>
bool try_blocked_qr(Launcher& launcher, const Qr<T>& problem, const GpuTraits& gpu);

}  // namespace gabbro::cuda
