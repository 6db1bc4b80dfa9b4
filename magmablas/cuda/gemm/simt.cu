// The gemm kernel that accepts everything: any size, alignment, batch and device.
#include "cuda/arch/launch.cuh"
#include "cuda/gemm/native_gemm.hpp"
#include "cuda/gemm/update_rule.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
GABBRO_HOST_DEVICE Index tile_count(const Gemm<T>& problem) {
  return ceil_div<Index>(problem.m, kSimtTile) * ceil_div<Index>(problem.n, kSimtTile) *
         problem.batch.count;
}

// 16 by 16 threads, each with 4 by 4 entries that lie 16 apart.
template <class T>
class SimtGemmKernel {
  static constexpr int kSide = 16;
  static constexpr int kPerThread = kSimtTile / kSide;
  using Stage = T[kSimtDepth][kSimtTile + 1];

 public:
  static constexpr int kThreads = kSide * kSide;
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kSharedBytes = 2 * sizeof(Stage);

  GABBRO_DEVICE static void run(const Gemm<T>& problem) {
    const auto tiles_m = ceil_div<Index>(problem.m, kSimtTile);
    const auto tiles_n = ceil_div<Index>(problem.n, kSimtTile);
    for (Index tile = arch::block_index(); tile < tile_count(problem);
         tile += arch::block_count()) {
      const Gemm<T> product = problem.item(tile / (tiles_m * tiles_n));
      const Index row = tile % tiles_m * kSimtTile;
      const Index col = tile / tiles_m % tiles_n * kSimtTile;
      if (touches(product, row, col, kSimtTile, kSimtTile)) multiply_tile(product, row, col);
    }
  }

 private:
  // Neighbouring threads read neighbouring elements, whichever way the operand is stored.
  GABBRO_DEVICE static void load(Stage& stage, MatrixView<const T> stored, bool along_k,
                                 bool conjugate, Index outer0, Index k0) {
    GABBRO_UNROLL
    for (int pass = 0; pass < kSimtTile * kSimtDepth / kThreads; ++pass) {
      const int e = arch::thread_index() + pass * kThreads;
      const int outer = along_k ? e / kSimtDepth : e % kSimtTile;
      const int k = along_k ? e % kSimtDepth : e / kSimtTile;
      const Index i = along_k ? k0 + k : outer0 + outer;
      const Index j = along_k ? outer0 + outer : k0 + k;
      const bool inside = i < stored.rows && j < stored.cols;
      stage[k][outer] = inside ? conjugate_if(conjugate, stored(i, j)) : T(0);
    }
  }

  GABBRO_DEVICE static void multiply_tile(const Gemm<T>& product, Index row0, Index col0) {
    Stage& a = reinterpret_cast<Stage*>(arch::shared_memory())[0];
    Stage& b = reinterpret_cast<Stage*>(arch::shared_memory())[1];
    const int x = arch::thread_index() % kSide;
    const int y = arch::thread_index() / kSide;

    T sums[kPerThread * kPerThread] = {};
    for (Index k0 = 0; k0 < product.k; k0 += kSimtDepth) {
      load(a, product.stored_a(), product.op_a.transpose, product.op_a.conjugate, row0, k0);
      load(b, product.stored_b(), !product.op_b.transpose, product.op_b.conjugate, col0, k0);
      arch::sync_block();
      for (int k = 0; k < kSimtDepth; ++k) {
        GABBRO_UNROLL
        for (int e = 0; e < kPerThread * kPerThread; ++e) {
          sums[e] += a[k][x + e % kPerThread * kSide] * b[k][y + e / kPerThread * kSide];
        }
      }
      arch::sync_block();
    }

    const UpdateRule<T, T> rule(product);
    GABBRO_UNROLL
    for (int e = 0; e < kPerThread * kPerThread; ++e) {
      const Index row = row0 + x + e % kPerThread * kSide;
      const Index col = col0 + y + e / kPerThread * kSide;
      if (row < product.m && col < product.n && contains(product.region, row, col)) {
        T& entry = product.result()(row, col);
        entry = rule(sums[e], rule.reads_c() ? entry : T(0));
      }
    }
  }
};

}  // namespace

template <class T>
void launch_simt_gemm(LaunchTarget target, const Gemm<T>& problem) {
  constexpr Index kMostBlocks = Index{1} << 20;
  const auto blocks = static_cast<int>(smaller(tile_count(problem), kMostBlocks));
  arch::launch<SimtGemmKernel<T>>(target, blocks, problem);
}

template void launch_simt_gemm(LaunchTarget, const Gemm<float>&);
template void launch_simt_gemm(LaunchTarget, const Gemm<double>&);
template void launch_simt_gemm(LaunchTarget, const Gemm<ComplexFloat>&);
template void launch_simt_gemm(LaunchTarget, const Gemm<ComplexDouble>&);

}  // namespace gabbro::cuda
