// A few threads take each item, with no shared memory and no barrier. L1 serves the repeated reads.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/batched/small_gemm.hpp"
#include "cuda/gemm/update_rule.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

// A thread has kSide by kSide entries of C.
template <class T>
struct TinyGemmKernel {
  static constexpr int kSide = 2;
  struct Arguments {
    Gemm<T> problem;
    unsigned down;  // threads of an item
    unsigned across;
    unsigned items_per_block;
  };
  static constexpr int kThreads = 128;
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 4 : 6;
  static constexpr int kSharedBytes = 0;
  static constexpr int kDepth = 4;

  static void launch(LaunchTarget target, const Gemm<T>& problem) {
    const auto down = static_cast<unsigned>(ceil_div<Index>(problem.m, kSide));
    const auto across = static_cast<unsigned>(ceil_div<Index>(problem.n, kSide));
    const unsigned items = kThreads / (down * across);
    arch::launch<TinyGemmKernel>(target,
                                 checked_blocks(ceil_div<Index>(problem.batch.count, items)),
                                 Arguments{problem, down, across, items});
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [problem, down, across, items_per_block] = arguments;
    const unsigned thread = arch::thread_index();
    const unsigned in_block = thread / down / across;
    const Index item = Index{arch::block_index()} * items_per_block + in_block;
    if (in_block >= items_per_block || item >= problem.batch.count) return;
    const Gemm<T> product = problem.item(item);
    if (product.m <= 0 || product.n <= 0) return;

    // Past the edge, a thread repeats the last row or column and stores nothing.
    int rows[kSide];
    int cols[kSide];
    GABBRO_UNROLL
    for (int e = 0; e < kSide; ++e) {
      rows[e] = static_cast<int>(thread % down + e * down);
      cols[e] = static_cast<int>(thread / down % across + e * across);
    }
    const int m = static_cast<int>(product.m);
    const int n = static_cast<int>(product.n);
    const auto for_each_entry = [&](auto body) {
      GABBRO_UNROLL
      for (int e = 0; e < kSide * kSide; ++e) {
        const int i = rows[e % kSide];
        const int j = cols[e / kSide];
        if (i < m && j < n && contains(product.region, i, j)) body(e, &product.result()(i, j));
      }
    };

    const UpdateRule<T, T> rule(product);
    T old[kSide * kSide] = {};
    if (rule.reads_c())
      for_each_entry([&](int e, T* entry) { old[e] = arch::load_element(entry); });
    T sums[kSide * kSide] = {};
    Factor a(product.a, product.op_a.transpose, product.op_a.conjugate, rows, m);
    Factor b(product.b, !product.op_b.transpose, product.op_b.conjugate, cols, n);
    GABBRO_NO_UNROLL
    for (int left = static_cast<int>(product.k); left > 0; left -= kDepth) {
      T from_a[kDepth][kSide] = {};
      T from_b[kDepth][kSide] = {};
      GABBRO_UNROLL
      for (int k = 0; k < kDepth; ++k) {
        a.next(from_a[k], k < left);
        b.next(from_b[k], k < left);
      }
      GABBRO_UNROLL
      for (int k = 0; k < kDepth; ++k) {
        GABBRO_UNROLL
        for (int e = 0; e < kSide * kSide; ++e) {
          sums[e] = fused(conjugate_if(a.conjugate, from_a[k][e % kSide]),
                          conjugate_if(b.conjugate, from_b[k][e / kSide]), sums[e]);
        }
      }
    }
    for_each_entry([&](int e, T* entry) { arch::store_element(entry, rule(sums[e], old[e])); });
  }

 private:
  // The thread's rows of op(A), or columns of op(B).
  struct Factor {
    const T* vectors[kSide];
    Index step;
    bool conjugate;

    GABBRO_DEVICE Factor(Operand<const T> stored, bool along_k, bool conjugated,
                         const int (&indices)[kSide], int count)
        : step(along_k ? 1 : stored.ld), conjugate(conjugated) {
      GABBRO_UNROLL
      for (int e = 0; e < kSide; ++e) {
        vectors[e] = stored.data + smaller(indices[e], count - 1) * (along_k ? stored.ld : 1);
      }
    }

    GABBRO_DEVICE void next(T (&entries)[kSide], bool wanted) {
      GABBRO_UNROLL
      for (int e = 0; e < kSide; ++e) {
        if (wanted) entries[e] = arch::load_element(vectors[e]);
        vectors[e] += step;
      }
    }
  };
};

}  // namespace

template <class T>
void launch_tiny_gemm(LaunchTarget target, const Gemm<T>& problem) {
  TinyGemmKernel<T>::launch(target, problem);
}

#define GABBRO_INSTANTIATE(T) template void launch_tiny_gemm(LaunchTarget, const Gemm<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
