// Cholesky in the registers of one block, with one barrier for each column.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/blas/launches.hpp"
#include "cuda/panel/launches.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

// L is cut into kCells by kCells squares, and a thread has the same entry of each. An upper
// triangle is read as the lower one of conj(A), whose factor is U's transpose.
template <class T, int kSide, int kCells>
class CholeskyLeafKernel {
  using Real = RealOf<T>;
  using Column = T[kCells * kSide];

 public:
  static constexpr int kThreads = kSide * kSide;
  static constexpr int kBlocksPerSm = 256 / kThreads *
                                      (kCells * sizeof(T) > 64   ? 1
                                       : kCells * sizeof(T) > 32 ? 2
                                                                 : 4);
  static constexpr int kSharedBytes = 2 * sizeof(Column);

  GABBRO_DEVICE static void run(const Cholesky<T>& problem) {
    const Operand<T> a = problem.a.item(arch::block_index());
    const bool is_lower = problem.region == Region::lower;
    const int order = static_cast<int>(problem.n);
    const unsigned thread = arch::thread_index();
    const int row = static_cast<int>(is_lower ? thread % kSide : thread / kSide);
    const int col = static_cast<int>(is_lower ? thread / kSide : thread % kSide);
    T entries[kCells][kCells] = {};
    const auto for_each_entry = [&](auto body) {
      GABBRO_UNROLL
      for (int c = 0; c < kCells; ++c) {
        GABBRO_UNROLL
        for (int r = c; r < kCells; ++r) {
          const int i = row + r * kSide;
          const int j = col + c * kSide;
          if (i < order && j <= i)
            body(entries[r][c], (is_lower ? a.from(i, j) : a.from(j, i)).data, i, j);
        }
      }
    };

    for_each_entry([](T& entry, const T* stored, int /*i*/, int /*j*/) {
      entry = arch::load_element(stored);
    });
    const int factored = factor(entries, row, col, order);
    for_each_entry([&](T entry, T* stored, int i, int j) {
      if (i == j) entry = T(j < factored ? std::sqrt(real_part(entry)) : real_part(entry));
      arch::store_element(stored, entry);
    });
    int& info = problem.info[arch::block_index()];
    if (thread == 0 && factored < order && info == 0)
      info = static_cast<int>(problem.first) + factored + 1;
  }

 private:
  // Returns how many pivots were positive. The diagonal keeps the pivots, without their roots.
  GABBRO_DEVICE static int factor(T (&entries)[kCells][kCells], int row, int col, int order) {
    GABBRO_UNROLL
    for (int cell = 0; cell < kCells; ++cell) {
      GABBRO_NO_UNROLL
      for (int turn = 0; turn < kSide; ++turn) {
        const int j = cell * kSide + turn;
        if (j == order) return order;
        Column& column = reinterpret_cast<Column*>(arch::shared_memory())[turn % 2];
        GABBRO_UNROLL
        for (int r = cell; r < kCells; ++r) {
          if (col == turn) column[row + r * kSide] = entries[r][cell];
        }
        arch::sync_block();
        const Real pivot = real_part(column[j]);
        if (!(pivot > 0)) return j;
        const Real scale = arch::reciprocal_root(pivot);

        T down[kCells];
        GABBRO_UNROLL
        for (int r = cell; r < kCells; ++r) {
          down[r] = column[row + r * kSide] * scale;
          if (col == turn && (r > cell || row > turn)) entries[r][cell] = down[r];
        }
        GABBRO_UNROLL
        for (int c = cell; c < kCells; ++c) {
          if (c == cell && col <= turn) continue;
          const T across = conjugate_if(true, column[col + c * kSide] * -scale);
          GABBRO_UNROLL
          for (int r = c; r < kCells; ++r) entries[r][c] = fused(down[r], across, entries[r][c]);
        }
      }
    }
    return order;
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
