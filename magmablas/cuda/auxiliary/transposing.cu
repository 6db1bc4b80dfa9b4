// The routines that transpose. Tiles pass through shared memory, so that both the reads and the
// writes are contiguous.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/auxiliary/launches.hpp"
#include "cuda/gemm/triangle_order.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// A square tile, spread over the registers of a block.
template <class T>
class Tile {
 public:
  static constexpr int kSide = sizeof(T) == 4 ? 64 : 32;
  static constexpr int kThreads = sizeof(T) == 8 ? 128 : 256;
  static constexpr int kBlocksPerSm = sizeof(T) == 8 ? 8 : 4;
  static constexpr int kSharedBytes = kSide * (kSide + 1) * sizeof(T);
  static constexpr int kEntries = kSide * kSide / kThreads;

  GABBRO_HOST_DEVICE static Index count(Index length) { return ceil_div<Index>(length, kSide); }

  // The part of a matrix that the tile at a cell covers.
  template <class Entry>
  GABBRO_DEVICE static MatrixView<Entry> at(MatrixView<Entry> a, Cell cell) {
    const Index top = Index{cell.row} * kSide;
    const Index left = Index{cell.col} * kSide;
    return a.block(top, left, smaller<Index>(a.rows - top, kSide),
                   smaller<Index>(a.cols - left, kSide));
  }

  // Calls body(e, i, j) for the thread's entries that a `rows` by `cols` tile has.
  template <class Body>
  GABBRO_DEVICE static void for_each(Index rows, Index cols, Body body) {
    const int i = arch::thread_index() % kSide;
    const int first = arch::afresh(arch::thread_index() / kSide);
    const int limit = i < rows ? static_cast<int>(cols) : 0;
    GABBRO_UNROLL
    for (int e = 0; e < kEntries; ++e) {
      const int j = first + e * (kThreads / kSide);
      if (j < limit) body(e, i, j);
    }
  }

  template <class Wanted>
  GABBRO_DEVICE void load_if(MatrixView<const T> a, Wanted wanted) {
    for_each(a.rows, a.cols, [&](int e, int i, int j) {
      if (wanted(i, j)) entries[e] = arch::load_element(&a(i, j));
    });
  }

  GABBRO_DEVICE void load(MatrixView<const T> a) {
    load_if(a, [](int /*i*/, int /*j*/) { return true; });
  }

  // The whole block calls it.
  GABBRO_DEVICE void transpose() {
    auto& staged = *reinterpret_cast<Whole(*)[kSide][kSide + 1]>(arch::shared_memory());
    arch::sync_block();
    for_each(kSide, kSide, [&](int e, int i, int j) { staged[j][i] = {entries[e]}; });
    arch::sync_block();
    for_each(kSide, kSide, [&](int e, int i, int j) { entries[e] = Whole(staged[i][j]).value; });
  }

  T entries[kEntries] = {};

 private:
  struct alignas(sizeof(T)) Whole {
    T value;
  };
};

GABBRO_DEVICE Cell flipped(Cell cell) { return {cell.col, cell.row}; }

template <class T>
GABBRO_DEVICE Cell own_cell(MatrixView<T> a) {
  const auto down = static_cast<int>(Tile<T>::count(a.rows));
  return {arch::block_index() % down, arch::block_index() / down};
}

template <class T>
int tiles_of(MatrixView<T> a) {
  return checked_blocks(Tile<T>::count(a.rows) * Tile<T>::count(a.cols));
}

template <class T, bool kHasSecond>
struct CombineKernel : Tile<T> {
  GABBRO_DEVICE static void run(const Combine<T>& problem) {
    const Cell cell = own_cell(problem.c);
    const auto load = [&](Tile<T>& tile, const Term<T>& term) {
      tile.load(Tile<T>::at(term.stored, term.op.transpose ? flipped(cell) : cell));
    };
    Tile<T> first;
    Tile<T> second;
    load(first, problem.first);
    if (kHasSecond) load(second, problem.second);
    if (problem.first.op.transpose) first.transpose();
    if (kHasSecond && problem.second.op.transpose) second.transpose();

    const MatrixView<T> c = Tile<T>::at(problem.c, cell);
    Tile<T>::for_each(c.rows, c.cols, [&](int e, int i, int j) {
      T sum = problem.first.of(first.entries[e]);
      if (kHasSecond) sum += problem.second.of(second.entries[e]);
      arch::store_element(&c(i, j), sum);
    });
  }
};

// A block exchanges a tile of the lower triangle with its mirror image.
template <class T>
struct InPlaceKernel : Tile<T> {
  GABBRO_DEVICE static void run(const TransposeInPlace<T>& problem) {
    const Cell cell = triangle_cell(Region::lower, static_cast<int>(Tile<T>::count(problem.a.rows)),
                                    1, arch::block_index());
    const MatrixView<T> places[2] = {Tile<T>::at(problem.a, cell),
                                     Tile<T>::at(problem.a, flipped(cell))};
    Tile<T> tiles[2];
    tiles[0].load(places[0]);
    tiles[1].load(places[1]);
    GABBRO_UNROLL
    for (int side = 0; side < 2; ++side) {
      tiles[side].transpose();
      const MatrixView<T>& target = places[1 - side];
      Tile<T>::for_each(target.rows, target.cols, [&](int e, int i, int j) {
        arch::store_element(&target(i, j), conjugate_if(problem.conjugate, tiles[side].entries[e]));
      });
    }
  }
};

template <class T>
struct MirrorKernel : Tile<T> {
  GABBRO_DEVICE static void run(const Mirror<T>& problem) {
    constexpr int kSide = Tile<T>::kSide;
    const MatrixView<const T>& stored = problem.source.stored;
    const bool hermitian = problem.source.hermitian;
    const Cell cell = own_cell(problem.target);
    const MatrixView<T> target = Tile<T>::at(problem.target, cell);
    const Index top = problem.row + Index{cell.row} * kSide;
    const Index left = problem.col + Index{cell.col} * kSide;
    // The tile's row i meets the diagonal in its column i + diagonal.
    const auto diagonal =
        static_cast<int>(larger<Index>(-kSide, smaller<Index>(top - left, kSide)));
    const int sign = problem.source.region == Region::lower ? 1 : -1;
    const auto depth_in_stored = [&](int i, int j) { return sign * (i + diagonal - j); };
    const bool in_place = problem.target.data == stored.data;

    Tile<T> tile;
    if (sign * diagonal < kSide) {
      tile.load_if(stored.block(left, top, target.cols, target.rows),
                   [&](int j, int i) { return depth_in_stored(i, j) < 0; });
      tile.transpose();
    }
    const auto is_written = [&](int i, int j) {
      return !in_place || depth_in_stored(i, j) < (hermitian ? 1 : 0);
    };
    tile.load_if(stored.block(top, left, target.rows, target.cols),
                 [&](int i, int j) { return depth_in_stored(i, j) >= 0 && is_written(i, j); });
    Tile<T>::for_each(target.rows, target.cols, [&](int e, int i, int j) {
      T entry = conjugate_if(hermitian && depth_in_stored(i, j) < 0, tile.entries[e]);
      if (hermitian && depth_in_stored(i, j) == 0) entry = T(real_part(entry));
      if (is_written(i, j)) arch::store_element(&target(i, j), entry);
    });
  }
};

}  // namespace

template <class T>
void launch_transposing(LaunchTarget target, const Combine<T>& problem) {
  if (problem.second.is_present()) {
    arch::launch<CombineKernel<T, true>>(target, tiles_of(problem.c), problem);
  } else {
    arch::launch<CombineKernel<T, false>>(target, tiles_of(problem.c), problem);
  }
}

template <class T>
void launch(Launcher& launcher, const Mirror<T>& problem) {
  arch::launch<MirrorKernel<T>>(launcher.target, tiles_of(problem.target), problem);
}

template <class T>
void launch(Launcher& launcher, const TransposeInPlace<T>& problem) {
  const Index pairs = triangle_cells(Tile<T>::count(problem.a.rows));
  arch::launch<InPlaceKernel<T>>(launcher.target, checked_blocks(pairs), problem);
}

#define GABBRO_INSTANTIATE(T)                                        \
  template void launch_transposing(LaunchTarget, const Combine<T>&); \
  template void launch(Launcher&, const Mirror<T>&);                 \
  template void launch(Launcher&, const TransposeInPlace<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
