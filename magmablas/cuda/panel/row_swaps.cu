// Applies pivots that are on the device. A run of swaps becomes moves that do not depend on each
// other: a thread follows one row back through the run, to find the row that ends up there.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct RowSwapKernel {
  struct Arguments {
    RowSwaps<T> problem;
    int run_shift;  // a run has 1 << run_shift swaps, and twice as many moves
    int strips;     // of columns, in each item
  };
  static constexpr int kLongestRunShift = 7;
  static constexpr int kThreads = 2 << kLongestRunShift;
  static constexpr int kBlocksPerSm = 4;
  static constexpr int kSharedBytes = kThreads / 2 * sizeof(int);
  static constexpr int kColumnsPerThread = 8;

  GABBRO_HOST_DEVICE static int strip_width(int run_shift) {
    return kColumnsPerThread << (kLongestRunShift - run_shift);
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [problem, run_shift, strips] = arguments;
    const int item = arch::block_index() / strips;
    const int thread = arch::thread_index();
    const Index left = Index{arch::block_index() % strips} * strip_width(run_shift) +
                       (thread >> (run_shift + 1)) * kColumnsPerThread;
    const int cols = static_cast<int>(smaller<Index>(problem.cols - left, kColumnsPerThread));
    const Operand<T> a = problem.a.item(item).from(0, left);
    const int* pivots = problem.pivots.item(item).data;
    auto* partners = reinterpret_cast<int*>(arch::shared_memory());
    const int own = thread & ((1 << run_shift) - 1);
    const bool moves_into_partner = (thread >> run_shift) % 2 == 1;
    const int direction = problem.backwards ? -1 : 1;

    int row = static_cast<int>(problem.backwards ? problem.limit - 1 : problem.first);
    GABBRO_NO_UNROLL
    for (int remaining = static_cast<int>(problem.limit - problem.first); remaining > 0;) {
      const int swaps = smaller(remaining, 1 << run_shift);
      if (thread < swaps) partners[thread] = pivots[row + direction * thread] - 1;
      arch::sync_block();
      const int target = own >= swaps         ? -1
                         : moves_into_partner ? partners[own]
                                              : row + direction * own;
      int source = target;
      for (int swap = swaps - 1; swap >= 0; --swap) {
        const int one = row + direction * swap;
        source = source == one ? partners[swap] : source == partners[swap] ? one : source;
      }

      const int moved = source != target ? cols : 0;
      T entries[kColumnsPerThread] = {};
      GABBRO_UNROLL
      for (int c = 0; c < kColumnsPerThread; ++c) {
        if (c < moved) entries[c] = arch::load_element(a.data + source + c * a.ld);
      }
      arch::sync_block();
      GABBRO_UNROLL
      for (int c = 0; c < kColumnsPerThread; ++c) {
        if (c < moved) arch::store_element(a.data + target + c * a.ld, entries[c]);
      }
      remaining -= swaps;
      row += direction * swaps;
    }
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const RowSwaps<T>& problem) {
  using Kernel = RowSwapKernel<T>;
  const int run_shift = shift_for(problem.limit - problem.first, Kernel::kLongestRunShift);
  const Index strips = ceil_div<Index>(problem.cols, Kernel::strip_width(run_shift));
  arch::launch<Kernel>(launcher.target, checked_blocks(strips * problem.count),
                       typename Kernel::Arguments{problem, run_shift, static_cast<int>(strips)});
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const RowSwaps<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
