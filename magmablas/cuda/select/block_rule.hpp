// How wide the blocks of a factorization are, and how much of an update runs beside one.
#pragma once

#include <algorithm>

#include "core/factorization.hpp"
#include "cuda/panel/panel_shape.hpp"
#include "cuda/select/emulation_plan.hpp"

namespace gabbro::cuda {

// Whether a step's kernel should update so much, although each of its blocks reads the whole panel.
inline bool suits_strips(Index rows, Index cols) {
  constexpr Index kMostRows = 1024;
  constexpr Index kMostEntries = 400'000;
  return rows <= kMostRows && rows * cols <= kMostEntries;
}

template <class T>
bool prefers_lu_steps(Index rows, Index cols, const GpuTraits& gpu) {
  const Index most_panels = panel_shape(rows, gpu) ? 8 : 4;
  return suits_strips(rows, cols) || cols <= most_panels * panel_width<T>(rows, gpu);
}

// The orders from which blocks are 256 wide, 512 wide, and wide enough for the emulated gemm.
struct WideningOrders {
  Index to_256;
  Index to_512;
  Index to_emulate;
};

// Cholesky's blocks take so little time that they widen sooner.
template <class T>
WideningOrders widening_orders(Factorization kind) {
  constexpr bool kIsSingle = sizeof(RealOf<T>) == sizeof(float);
  if (kind == Factorization::cholesky)
    return {1536, std::is_same_v<T, double> ? 3072 : 4096,
            kIsComplex<T> ? 2304 : (kIsSingle ? 3072 : 4096)};
  return {3072, kind == Factorization::lu ? 4096 : 6144,
          kIsComplex<T> ? (kIsSingle ? 3072 : 3584) : (kIsSingle ? 4096 : 7168)};
}

// Wide blocks overlap less, and only a matrix of at least this order wins that back by emulation.
template <class T>
Index least_order_to_widen(Factorization kind) {
  constexpr bool kIsDouble = std::is_same_v<T, double>;
  if (kind == Factorization::cholesky && kIsComplex<T>) return sizeof(T) == 16 ? 3584 : 0;
  if (kind == Factorization::cholesky) return kIsDouble ? 10240 : 5632;
  if (kIsDouble) return kind == Factorization::lu ? 10240 : 14336;
  return std::is_same_v<T, ComplexFloat> ? 4096 : 5632;
}

// For the emulated gemm.
template <class T>
Index wide_block(Factorization kind, Index order) {
  constexpr Index kTile = 256;
  // Cholesky's chain of panels is so short that the widest products gain more than overlap would.
  constexpr Index kHalvedOrder = 12288;
  if (kind == Factorization::cholesky && order > kHalvedOrder) return round_up(order / 2, kTile);
  // A block of QR pays for its width in forming T.
  const bool is_qr = kind == Factorization::qr;
  const Index parts = (sizeof(T) == sizeof(float) ? 6 : 4) + (is_qr ? 2 : 0);
  return std::clamp<Index>(order / parts / kTile * kTile, 512, is_qr ? 1536 : 2048);
}

// Where nothing was measured, the cost model tells from which order the updates are emulated. A
// smaller remainder never gets wider blocks.
template <class T>
bool widens(const Remainder& rest, const GpuTraits& gpu) {
  const Index order = smaller(rest.rows, rest.cols);
  if (rest.math == MathMode::native) return false;
  if (gpu.has_engine && gpu.is_tuned()) {
    return order >= widening_orders<T>(rest.kind).to_emulate &&
           order + rest.factored >= least_order_to_widen<T>(rest.kind);
  }
  return std::ranges::any_of(std::array{1024, 2048, 4096, 8192, 12288}, [&](int from) {
    const auto width = static_cast<int>(wide_block<T>(rest.kind, from));
    return order >= from && emulates_update<T>(from - width, width, gpu);
  });
}

// Narrow blocks leave the most work to overlap, but only wide ones reach the emulated gemm.
template <class T>
Index block_width(const Remainder& rest, const GpuTraits& gpu) {
  const Index order = smaller(rest.rows, rest.cols);
  if (widens<T>(rest, gpu)) return wide_block<T>(rest.kind, order);
  const WideningOrders from = widening_orders<T>(rest.kind);
  return order < from.to_256 ? 128 : order < from.to_512 ? 256 : 512;
}

template <class T>
BlockStep block_step(const Remainder& rest, const GpuTraits& gpu) {
  constexpr Index kWidestNative = 512;
  constexpr Index kFewestColumns = 384;
  // A small remainder goes a panel at a time. LU does that within a block.
  if (rest.kind != Factorization::cholesky && suits_strips(rest.rows, rest.cols))
    return {rest.kind == Factorization::lu ? rest.cols : panel_width<T>(rest.rows, gpu), 0};
  const Index width = block_width<T>(rest, gpu);
  const bool is_cholesky = rest.kind == Factorization::cholesky;
  // In d, Cholesky's wide blocks are mostly products themselves.
  const Index widest_overlapped = is_cholesky && std::is_same_v<T, double> ? kWidestNative : 2048;
  if (!gpu.has_engine || gpu.lane_sms == 0 || width > widest_overlapped ||
      rest.cols < kFewestColumns)
    return {width, 0};
  // About as many entries as are updated in the time that a block takes.
  if (!widens<T>(rest, gpu)) return {width, is_cholesky ? 10'000'000 : 35'000'000};
  return {width, sizeof(T) == sizeof(float) ? 200'000'000 : 100'000'000};
}

}  // namespace gabbro::cuda
