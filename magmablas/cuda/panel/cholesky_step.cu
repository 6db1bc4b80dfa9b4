// Every block factors the panel's diagonal block for itself, which takes no longer than waiting for
// one to do it, and solves its own strip of the rows below.
#include "cuda/arch/launch.cuh"
#include "cuda/panel/cholesky_tile.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

constexpr int kSide = 16;
constexpr int kCells = kCholeskyStepWidth / kSide;

template <class T, int kBelow>
struct StripKernel {
  using Tile = CholeskyTile<T, kSide, kCells, kBelow>;
  static constexpr int kThreads = Tile::kThreads;
  static constexpr int kRegisters =
      (kCells * (kCells + 3) / 2 + kBelow * (kCells + 1) + 2) * sizeof(T) / sizeof(int) + 32;
  static constexpr int kBlocksPerSm = larger(1, 256 / larger(kRegisters, 64));
  static constexpr int kSharedBytes = Tile::kSharedBytes;

  GABBRO_DEVICE static void run(const CholeskyStep<T>& step) {
    const Cholesky<T>& whole = step.whole;
    const Index top = Tile::kOrder + Index{arch::block_index()} * Tile::kRowsBelow;
    Tile tile(whole.region, whole.a.item(0).from(step.first, step.first), Tile::kOrder);
    tile.load_below(top, whole.n - step.first);
    tile.factor();
    tile.store_below(top, whole.n - step.first);
    if (arch::block_index() == 0) tile.report(*whole.info, step.first);
  }
};

// Short strips finish soonest while each has an SM to itself.
template <class T, int kBelow = 1>
void launch_strips(LaunchTarget target, const CholeskyStep<T>& step, Index rows, int sms) {
  constexpr int kMostBelow = sizeof(T) == 16 ? 4 : 16;
  const Index strips = ceil_div<Index>(rows, kBelow * kSide);
  if constexpr (kBelow < 4) {
    if (strips > sms) return launch_strips<T, 2 * kBelow>(target, step, rows, sms);
  } else if constexpr (kBelow < kMostBelow) {
    if (strips > 2 * sms) return launch_strips<T, kMostBelow>(target, step, rows, sms);
  }
  arch::launch<StripKernel<T, kBelow>>(target, static_cast<int>(strips), step);
}

template <class T>
struct DiagonalKernel {
  using Tile = CholeskyTile<T, kSide, kCells>;
  static constexpr int kThreads = Tile::kThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = Tile::kSharedBytes;

  GABBRO_DEVICE static void run(const CholeskyStep<T>& last) {
    const Cholesky<T>& whole = last.whole;
    const Index first = Index{arch::block_index()} * Tile::kOrder;
    const auto order = static_cast<int>(smaller<Index>(whole.n - first, Tile::kOrder));
    Tile tile(whole.region, whole.a.item(0).from(first, first), order);
    tile.factor();
    tile.store_triangle();
    if (first == last.first) tile.report(*whole.info, first);
  }
};

}  // namespace

template <class T>
void launch_step(LaunchTarget target, const CholeskyStep<T>& step, int sms) {
  const Index below = step.whole.n - step.first - kCholeskyStepWidth;
  if (below > 0) return launch_strips<T>(target, step, below, sms);
  const auto panels = static_cast<int>(step.first / kCholeskyStepWidth + 1);
  arch::launch<DiagonalKernel<T>>(target, panels, step);
}

#define GABBRO_INSTANTIATE(T) template void launch_step(LaunchTarget, const CholeskyStep<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
