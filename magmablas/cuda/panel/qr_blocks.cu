// A block of threads takes each block of a QR's columns: it moves R out, and forms T.
#include "cuda/arch/launch.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/reflector_triangle.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/row.cuh"

namespace gabbro::cuda {
namespace {

template <class T>
class QrBlocksKernel {
  using Wide = WideOf<T>;
  static constexpr int kWidth = kLargestReflectorLeaf;
  static constexpr int kHalf = kWidth / 2;
  static constexpr int kChunk = 64;  // rows of V that are staged together

  struct Shared {
    Wide v[kChunk][kWidth + 1];
    ReflectorGram<T, kWidth> gram;
  };

 public:
  static constexpr int kThreads = kHalf * kHalf;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const QrBlocks<T>& problem) {
    const Index first = Index{arch::block_index()} * kWidth;
    const MatrixView<T> v = problem.a.block(first, first, problem.a.rows - first, kWidth);
    const MatrixView<T> t = problem.t.block(0, first, kWidth, kWidth);
    for (int e = arch::thread_index(); e < kWidth * kWidth; e += kThreads) {
      const int i = e % kWidth;
      const int j = e / kWidth;
      const T of_identity(static_cast<RealOf<T>>(i == j));
      arch::store_element(&problem.r(i, first + j), i <= j ? arch::load_element(&v(i, j)) : T(0));
      arch::store_element(&problem.identities(i, first + j), of_identity);
      arch::store_element(i <= j ? &v(i, j) : &t(i, j), of_identity);
    }
    arch::sync_block();
    form_gram(v, problem.tau + first);
    arch::sync_block();
    store_triangle<kThreads>(t, shared().gram);
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  // A thread has one entry in each of the three quarters of V'V that reach above its diagonal.
  GABBRO_DEVICE static void form_gram(MatrixView<const T> v, const T* tau) {
    const int i = arch::thread_index() % kHalf;
    const int j = arch::thread_index() / kHalf;
    Wide sums[3] = {};
    GABBRO_NO_UNROLL
    for (Index top = 0; top < v.rows; top += kChunk) {
      stage(v, top);
      Wide parts[3] = {};
      GABBRO_UNROLL
      for (const auto& row : shared().v) {
        parts[0] = fused(conjugate_if(true, row[i]), row[j], parts[0]);
        parts[1] = fused(conjugate_if(true, row[i]), row[kHalf + j], parts[1]);
        parts[2] = fused(conjugate_if(true, row[kHalf + i]), row[kHalf + j], parts[2]);
      }
      GABBRO_UNROLL
      for (int q = 0; q < 3; ++q) sums[q] += parts[q];
    }
    shared().gram[j][i] = i == j ? tau[i] : static_cast<T>(sums[0]);
    shared().gram[kHalf + j][i] = static_cast<T>(sums[1]);
    shared().gram[kHalf + j][kHalf + i] = i == j ? tau[kHalf + i] : static_cast<T>(sums[2]);
  }

  GABBRO_DEVICE static void stage(MatrixView<const T> v, Index top) {
    constexpr int kStep = kThreads / kChunk;
    const int row = arch::thread_index() % kChunk;
    const int col = arch::thread_index() / kChunk;
    T entries[kWidth / kStep];
    load_row(entries, &v(top + row, col), kStep * v.ld, 0, top + row < v.rows ? kWidth : 0);
    arch::sync_block();
    GABBRO_UNROLL
    for (int e = 0; e < kWidth / kStep; ++e) shared().v[row][col + e * kStep] = Wide(entries[e]);
    arch::sync_block();
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const QrBlocks<T>& problem) {
  arch::launch<QrBlocksKernel<T>>(launcher.target, static_cast<int>(problem.count()), problem);
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const QrBlocks<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
