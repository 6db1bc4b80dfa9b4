// A block takes each matrix.
#include "cuda/arch/launch.cuh"
#include "cuda/blas/launches.hpp"
#include "cuda/panel/cholesky_tile.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kSide, int kCells>
struct CholeskyLeafKernel {
  using Tile = CholeskyTile<T, kSide, kCells>;
  static constexpr int kThreads = Tile::kThreads;
  static constexpr int kBlocksPerSm = 256 / kThreads *
                                      (kCells * sizeof(T) > 64   ? 1
                                       : kCells * sizeof(T) > 32 ? 2
                                                                 : 4);
  static constexpr int kSharedBytes = Tile::kSharedBytes;

  GABBRO_DEVICE static void run(const Cholesky<T>& problem) {
    Tile tile(problem.region, problem.a.item(arch::block_index()), static_cast<int>(problem.n));
    tile.factor();
    tile.store_triangle();
    tile.report(problem.info[arch::block_index()], problem.first);
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const Cholesky<T>& problem) {
  static_assert(kLeafOrder <= 128);
  const int blocks = checked_blocks(problem.count);
  // Few threads waste the least work on each pivot, and many finish one matrix soonest.
  constexpr Index kFillsAGpu = 512;
  if (problem.n <= 64 && problem.count >= kFillsAGpu) {
    arch::launch<CholeskyLeafKernel<T, 8, 8>>(launcher.target, blocks, problem);
  } else if (problem.n <= 64) {
    arch::launch<CholeskyLeafKernel<T, 16, 4>>(launcher.target, blocks, problem);
  } else {
    arch::launch<CholeskyLeafKernel<T, 16, 8>>(launcher.target, blocks, problem);
  }
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const Cholesky<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
