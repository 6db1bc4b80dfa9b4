// A panel's swaps, its solve and its update, on each strip of the other columns.
#include "cuda/arch/launch.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/strip.cuh"
#include "cuda/panel/swap_run.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
class LuStepKernel : public Strip<T> {
  using Strip<T>::kWidth;

  struct Shared {
    typename Strip<T>::Weights top;  // the strip's rows beside the panel's triangle
    T triangle[kWidth][kWidth];      // by column, then row
    int partners[kWidth];
  };

 public:
  static constexpr int kSharedBytes = sizeof(Shared);

  struct Arguments {
    LuStep<T> step;
    StepEnd end;
  };

  GABBRO_HOST_DEVICE static int left_strips(const LuStep<T>& step) {
    return step.pivots == nullptr ? 0 : Strip<T>::count(step.left);
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const LuStep<T>& step = arguments.step;
    const int width = static_cast<int>(step.width);
    // The strips with the most work start first.
    const int left_number = arch::block_index() - Strip<T>::count(step.right().cols);
    const bool is_right = left_number < 0;
    const MatrixView<T> strip =
        is_right ? Strip<T>::of(step.right(), arch::block_index())
                 : Strip<T>::of(step.a.block(0, 0, step.a.rows, step.left), left_number);
    stage(step);
    swap_rows(strip, width);
    finish_top(strip, width, is_right);
    if (!is_right || arguments.end == StepEnd::solve) return;
    arch::sync_block();
    Strip<T>::subtract(step.below(), shared().top,
                       strip.block(width, 0, strip.rows - width, strip.cols));
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  GABBRO_DEVICE static void stage(const LuStep<T>& step) {
    const int thread = arch::thread_index();
    if (thread < step.width) {
      shared().partners[thread] =
          step.pivots == nullptr ? thread : step.pivots[thread] - static_cast<int>(step.first) - 1;
    }
    GABBRO_UNROLL
    for (int done = 0; done < kWidth * kWidth; done += Strip<T>::kThreads) {
      const int i = thread % kWidth;
      const int k = (done + thread) / kWidth;
      if (k < i && i < step.width)
        shared().triangle[k][i] = arch::load_element(&step.a(i, step.left + k));
    }
    arch::sync_block();
  }

  // A thread makes one move in one column. What moves to the top stays in shared memory.
  GABBRO_DEVICE static void swap_rows(MatrixView<T> strip, int width) {
    const int swap = arch::thread_index() % kWidth;
    const bool into_partner = arch::thread_index() / kWidth % 2 == 1;
    const int col = arch::thread_index() / (2 * kWidth);
    const bool moves = swap < width && col < strip.cols;
    const Move move =
        moves ? SwapRun{0, 1, width}.trace(shared().partners, swap, into_partner) : Move{};
    const T entry = moves ? arch::load_element(&strip(move.source, col)) : T(0);
    if (!into_partner && col < kStripColumns) shared().top.entries[swap][col] = entry;
    arch::sync_block();
    if (move.target >= width) arch::store_duplicate(&strip(move.target, col), entry);
  }

  // A warp takes each column, and a lane each row.
  GABBRO_DEVICE static void finish_top(MatrixView<T> strip, int width, bool solves) {
    const int row = arch::thread_index() % 32;
    const int col = arch::thread_index() / 32;
    if (col >= strip.cols) return;
    T x = row < width ? shared().top.entries[row][col] : T(0);
    for (int k = 0; solves && k + 1 < width; ++k) {
      const bool is_below = k < row && row < width;
      const T factor = is_below ? shared().triangle[k][row] : T(0);
      const T solved = arch::shuffle_from(x, k);
      if (is_below) x = fused(-factor, solved, x);
    }
    if (row >= width) return;
    shared().top.entries[row][col] = x;
    arch::store_element(&strip(row, col), x);
  }
};

}  // namespace

template <class T>
void launch_step(LaunchTarget target, const LuStep<T>& step, StepEnd end) {
  using Kernel = LuStepKernel<T>;
  const int strips = Kernel::left_strips(step) + Kernel::count(step.right().cols);
  if (strips > 0) arch::launch<Kernel>(target, strips, typename Kernel::Arguments{step, end});
}

#define GABBRO_INSTANTIATE(T) template void launch_step(LaunchTarget, const LuStep<T>&, StepEnd);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
