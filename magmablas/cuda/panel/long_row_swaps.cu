// Applies many pivots to one matrix. The moves are traced once, and then a block takes a column
// through all of them while it stays in L2, since rows that move lie scattered over its sectors.
// Memory is quicker to give and take those rows in order, so the moves are sorted by them.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/arch/memory.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/swap_run.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

constexpr int kRunLength = 2048;
constexpr int kMovesPerRun = 2 * kRunLength;

struct TraceKernel {
  struct Arguments {
    SwapRun all;
    const int* pivots;
    Move* moves;
  };
  static constexpr int kThreads = 128;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = kRunLength * sizeof(int);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const int move = arch::block_index() * kThreads + arch::thread_index();
    const SwapRun swaps = arguments.all.part(move / kMovesPerRun * kRunLength, kRunLength);
    auto* partners = reinterpret_cast<int*>(arch::shared_memory());
    swaps.stage<kThreads>(arguments.pivots, partners);
    const int swap = move % kRunLength;
    int rank = swap < swaps.count ? 0 : swap;
    const Move traced = swaps.trace(partners, swap, move / kRunLength % 2 == 1, &rank);
    arguments.moves[move - swap + rank] = traced;
  }
};

// The first half of the moves end in the run's own rows, which shared memory puts back in order.
template <class T>
struct MoveKernel {
  struct Arguments {
    Operand<T> a;
    SwapRun all;
    const Move* moves;
  };
  struct Shared {
    T entries[kRunLength];
    bool has_moved[kRunLength];
  };
  static constexpr int kThreads = 512;
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    constexpr int kEntries = kMovesPerRun / kThreads;
    Shared& own_rows = *reinterpret_cast<Shared*>(arch::shared_memory());
    T* column = arguments.a.from(0, arch::block_index()).data;
    const Move* moves = arguments.moves + arch::thread_index();
    GABBRO_NO_UNROLL
    for (int first = 0; first < arguments.all.count; first += kRunLength, moves += kMovesPerRun) {
      const SwapRun swaps = arguments.all.part(first, kRunLength);
      int targets[kEntries];
      bool has_moved[kEntries];
      T entries[kEntries] = {};
      if (first > 0) arch::sync_block();
      GABBRO_UNROLL
      for (int e = 0; e < kEntries; ++e) {
        const Move move = arch::load_constant(moves + e * kThreads);
        targets[e] = move.target;
        has_moved[e] = move.source != move.target;
        if (has_moved[e]) entries[e] = arch::load_element(column + move.source);
      }
      GABBRO_UNROLL
      for (int e = 0; e < kEntries / 2; ++e) {
        if (e * kThreads + arch::thread_index() >= swaps.count) continue;
        const int swap = (targets[e] - swaps.first_row) * swaps.direction;
        own_rows.entries[swap] = entries[e];
        own_rows.has_moved[swap] = has_moved[e];
      }
      arch::sync_block();
      GABBRO_UNROLL
      for (int e = kEntries / 2; e < kEntries; ++e) {
        if (has_moved[e]) arch::store_duplicate(column + targets[e], entries[e]);
      }
      GABBRO_UNROLL
      for (int e = 0; e < kEntries / 2; ++e) {
        const int swap = e * kThreads + arch::thread_index();
        if (swap < swaps.count && own_rows.has_moved[swap])
          arch::store_duplicate(column + swaps.row(swap), own_rows.entries[swap]);
      }
    }
  }
};

}  // namespace

template <class T>
bool try_long_swaps(Launcher& launcher, const RowSwaps<T>& problem) {
  const SwapRun all = SwapRun::of(problem);
  const int runs = ceil_div(all.count, kRunLength);
  Move* moves = launcher.try_take<Move>(Index{runs} * kMovesPerRun);
  if (moves == nullptr) return false;
  arch::launch<TraceKernel>(launcher.target, runs * (kMovesPerRun / TraceKernel::kThreads),
                            TraceKernel::Arguments{all, problem.pivots.data, moves});
  arch::launch<MoveKernel<T>>(launcher.target, checked_blocks(problem.cols),
                              typename MoveKernel<T>::Arguments{problem.a, all, moves});
  return true;
}

#define GABBRO_INSTANTIATE(T) template bool try_long_swaps(Launcher&, const RowSwaps<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
