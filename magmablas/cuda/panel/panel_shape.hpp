// How a panel is spread over the registers of a cluster, as a pure function of its height.
#pragma once

#include <array>
#include <bit>
#include <optional>

#include "core/scalar.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

inline constexpr int kPanelThreads = 256;
inline constexpr int kMostPeers = 16;
inline constexpr std::array kRowsPerThread{1, 2, 4, 5, 8};
inline constexpr int kTallPanelWidth = 8;   // of a panel that is too tall for a cluster
inline constexpr int kMostTallPanels = 64;  // of LU that share the GPU; more get a block each
inline constexpr int kStripColumns = 4;     // that one block of a step takes

// The columns that a thread's rows can have, in a little over half of its registers at most.
template <class T>
constexpr int resident_width(int rows_per_thread) {
  return smaller<int>(sizeof(T) == 16 ? 16 : 32,
                      std::bit_floor(640 / (rows_per_thread * sizeof(T))));
}

struct PanelShape {
  int rows_per_thread;  // one of kRowsPerThread
  int peers;            // the blocks of the cluster
};

// None if the panel is too tall.
inline std::optional<PanelShape> panel_shape(Index rows, const GpuTraits& gpu, Index count = 1) {
  // Two blocks finish one panel sooner, but a batch gains more from taking half the SMs.
  if (count > 1 && rows > kPanelThreads && rows <= 2 * kPanelThreads) return PanelShape{2, 1};
  for (const int per_thread : kRowsPerThread) {
    const Index peers = ceil_div<Index>(rows, per_thread * kPanelThreads);
    if (peers <= gpu.largest_cluster) return PanelShape{per_thread, static_cast<int>(peers)};
  }
  return std::nullopt;
}

// Clusters up to this size are launched without a count of the free SMs, which takes about 10 µs.
inline constexpr int kPeersWithoutCensus = 8;

// Whether some GPC must have room for the cluster. Hopper has eight at most.
inline bool cluster_fits(int peers, int free_sms, const GpuTraits& gpu) {
  constexpr int kMostGpcs = 8;
  return peers <= kPeersWithoutCensus || free_sms >= gpu.sms ||
         peers <= ceil_div(free_sms, kMostGpcs);
}

template <class T>
Index panel_width(Index rows, const GpuTraits& gpu, Index count = 1) {
  const auto shape = panel_shape(rows, gpu, count);
  return shape ? resident_width<T>(shape->rows_per_thread) : kTallPanelWidth;
}

// Whether a QR panel is better taken by the whole GPU than by a cluster, in parts if need be.
template <class T>
bool prefers_tall_qr(Index rows, Index cols, const GpuTraits& gpu) {
  const auto shape = panel_shape(rows, gpu);
  return !shape || cols > 2 * resident_width<T>(shape->rows_per_thread);
}

// Calls body(std::integral_constant<int, shape.rows_per_thread>).
template <std::size_t kChoice = 0, class Body>
void with_rows_per_thread(PanelShape shape, Body body) {
  constexpr int kRows = kRowsPerThread[kChoice];
  if constexpr (kChoice + 1 < kRowsPerThread.size()) {
    if (shape.rows_per_thread > kRows) return with_rows_per_thread<kChoice + 1>(shape, body);
  }
  body(std::integral_constant<int, kRows>{});
}

}  // namespace gabbro::cuda
