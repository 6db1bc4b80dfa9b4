// A piece of an update is one tile of gemm's kernels.
#include "cuda/gemm/simt_tile.cuh"
#include "cuda/gemm/tensor_kernel.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

// If its C is not empty, an item has all of the depth.
template <class T>
GABBRO_DEVICE Gemm<T> product_of(const RankedUpdate& step, Region region, const RankedItem& item) {
  constexpr Op kAdjoint{true, kIsComplex<T>};
  const int row = step.rows.first;
  const int col = step.cols.first;
  const int term = step.depth.first;
  const bool flips_a = region == Region::upper;
  const bool flips_b = region == Region::lower;
  return {step.rows.within(item.m),
          step.cols.within(item.n),
          step.depth.count(),
          T(-1),
          T(1),
          flips_a ? kAdjoint : Op{},
          flips_b ? kAdjoint : Op{},
          item.from<const T>(flips_a ? term : row, flips_a ? row : term),
          item.from<const T>(flips_b ? col : term, flips_b ? term : col),
          item.from<T>(row, col),
          region,
          Batch{}};
}

// It leaves out strays.
template <class T, Region kRegion>
struct TensorTask {
  // Tiles of 64 rows, with shallow stages for the many short sums.
  static constexpr int kShapeIndex = kLetter<T> == 'c' ? 0 : kLetter<T> == 'z' ? 1 : 2;
  static constexpr int kRows = Catalogue<T>::kShapes[kShapeIndex].m;
  static constexpr int kCols = Catalogue<T>::kShapes[kShapeIndex].n;
  using Kernel =
      TensorGemmKernel<T, kShapeIndex, kRegion == Region::upper, kRegion == Region::lower>;
  static constexpr int kThreads = Kernel::kThreads;
  static constexpr int kBlocksPerSm = smaller(Kernel::kBlocksPerSm, 3);  // or it would spill
  static constexpr int kSharedBytes = Kernel::kSharedBytes;

  RankedUpdate step;

  GABBRO_DEVICE void run(const RankedItem& item, int tile) const {
    const Gemm<T> product = product_of<T>(step, kRegion, item);
    if (product.m <= 0 || product.n <= 0) return;
    const int down = ceil_div(static_cast<int>(product.m), int{kRows});
    const int across = ceil_div(static_cast<int>(product.n), int{kCols});
    if (tile >= down * across) return;
    const TileGrid grid{kRows, kCols, down, across, INT_MAX, 0, 1, 0, INT_MAX, Region::full};
    Kernel::run(TiledGemm<T>{product, grid}, tile);
  }
};

template <class T>
struct SimtTask {
  using Tile = SimtTile<T, T>;
  static constexpr int kRows = kSimtTile;
  static constexpr int kCols = kSimtTile;
  static constexpr int kThreads = Tile::kThreads;
  static constexpr int kBlocksPerSm = Tile::kBlocksPerSm;
  static constexpr int kSharedBytes = Tile::kSharedBytes;

  RankedUpdate step;

  GABBRO_DEVICE bool is_idle() const { return step.uses_tensor_cores && *step.has_strays == 0; }

  GABBRO_DEVICE void run(const RankedItem& item, int tile) const {
    const Gemm<T> product = product_of<T>(step, step.region, item);
    const int down = ceil_div(step.rows.count(), int{kRows});
    const Index top = Index{tile % down} * kRows;
    const Index left = Index{tile / down} * kCols;
    if (!touches(product, top, left, kRows, kCols) ||
        (step.uses_tensor_cores && !is_stray(product)))
      return;
    Tile::multiply({product.stored_a(), product.op_a}, {product.stored_b(), product.op_b},
                   product.k, top, left, [&](Index row, Index col, T sum) {
                     if (row < product.m && col < product.n && contains(product.region, row, col))
                       product.result()(row, col) -= sum;
                   });
  }
};

template <class Task>
void for_each_tile(LaunchTarget target, const RankedItems& items, const RankedUpdate& step) {
  for_each_piece(target, items, Task{step},
                 ceil_div<Index>(step.rows.count(), Task::kRows) *
                     ceil_div<Index>(step.cols.count(), Task::kCols));
}

}  // namespace

template <class T>
void update(LaunchTarget target, const RankedItems& items, const RankedUpdate& step) {
  const auto try_tensor_cores = [&]<Region kRegion>(TensorTask<T, kRegion> task) {
    using Task = decltype(task);
    if (step.region != kRegion || !target.has_room_for<Task>()) return false;
    for_each_tile<Task>(target, items, step);
    return true;
  };
  RankedUpdate rest = step;
  rest.uses_tensor_cores =
      step.uses_tensor_cores && (try_tensor_cores(TensorTask<T, Region::full>{}) ||
                                 try_tensor_cores(TensorTask<T, Region::lower>{}) ||
                                 try_tensor_cores(TensorTask<T, Region::upper>{}));
  if (!rest.uses_tensor_cores || kIsComplex<T>) for_each_tile<SimtTask<T>>(target, items, rest);
}

#define GABBRO_INSTANTIATE(T) \
  template void update<T>(LaunchTarget, const RankedItems&, const RankedUpdate&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
