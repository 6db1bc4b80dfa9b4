// How a panel is spread over the registers of a cluster, as a pure function of its height.
#pragma once

#include <optional>

#include "core/scalar.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

inline constexpr int kPanelThreads = 256;
inline constexpr int kMostPeers = 16;
inline constexpr int kMostRowsPerThread = 8;
inline constexpr int kTallPanelWidth = 8;  // of a panel that is too high for a cluster
inline constexpr int kStripColumns = 4;    // that one block of a step takes

// The columns that a thread's rows can have, in half of its registers.
template <class T>
constexpr int resident_width(int rows_per_thread) {
  return smaller<int>(sizeof(T) == 16 ? 16 : 32, 512 / (rows_per_thread * sizeof(T)));
}

struct PanelShape {
  int rows_per_thread;  // a power of two
  int peers;            // the blocks of the cluster
};

// None if the panel is too high.
inline std::optional<PanelShape> panel_shape(Index rows, const GpuTraits& gpu, Index count = 1) {
  // Two blocks finish one panel sooner, but a batch gains more from taking half the processors.
  if (count > 1 && rows > kPanelThreads && rows <= 2 * kPanelThreads) return PanelShape{2, 1};
  for (int per_thread = 1; per_thread <= kMostRowsPerThread; per_thread *= 2) {
    const Index peers = ceil_div<Index>(rows, per_thread * kPanelThreads);
    if (peers <= gpu.largest_cluster) return PanelShape{per_thread, static_cast<int>(peers)};
  }
  return std::nullopt;
}

template <class T>
Index panel_width(Index rows, const GpuTraits& gpu, Index count = 1) {
  const auto shape = panel_shape(rows, gpu, count);
  return shape ? resident_width<T>(shape->rows_per_thread) : kTallPanelWidth;
}

// Calls body(std::integral_constant<int, shape.rows_per_thread>).
template <int kRows = 1, class Body>
void with_rows_per_thread(PanelShape shape, Body body) {
  if constexpr (kRows < kMostRowsPerThread) {
    if (shape.rows_per_thread > kRows) return with_rows_per_thread<2 * kRows>(shape, body);
  }
  body(std::integral_constant<int, kRows>{});
}

}  // namespace gabbro::cuda
