// LU of a panel that is too tall for a cluster, with one launch for each column. A launch finishes
// one column and leaves what each block found about the next, which every block of the next launch
// merges for itself. So no block waits for another.
#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/pivot.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
struct Row {
  T entries[kTallPanelWidth];

  GABBRO_DEVICE static Row load(MatrixView<const T> a, Index i, int first_col) {
    Row row{};
    GABBRO_UNROLL
    for (int c = 0; c < kTallPanelWidth; ++c) {
      if (c >= first_col && c < a.cols) row.entries[c] = arch::load_element(&a(i, c));
    }
    return row;
  }

  GABBRO_DEVICE void store(MatrixView<T> a, Index i, int first_col) const {
    GABBRO_UNROLL
    for (int c = 0; c < kTallPanelWidth; ++c) {
      if (c >= first_col && c < a.cols) arch::store_element(&a(i, c), entries[c]);
    }
  }

  template <class Entry>
  GABBRO_DEVICE static Row of(Entry entry) {
    Row row;
    GABBRO_UNROLL
    for (int c = 0; c < kTallPanelWidth; ++c) row.entries[c] = entry(c);
    return row;
  }

  // Registers cannot be indexed.
  GABBRO_DEVICE T at(int col) const {
    T entry = entries[0];
    GABBRO_UNROLL
    for (int c = 1; c < kTallPanelWidth; ++c) entry = c == col ? entries[c] : entry;
    return entry;
  }

  // Column j becomes `finished`, and those after it lose `factor` times `across`.
  GABBRO_DEVICE Row eliminated(int j, T finished, T factor, const Row& across) const {
    return of([&](int c) {
      return c < j ? entries[c] : c == j ? finished : fused(-factor, across.entries[c], entries[c]);
    });
  }
};

template <class T>
struct TallLuKernel {
  using Candidate = PivotCandidate<T>;
  static constexpr int kWarps = 8;
  static constexpr int kThreads = 32 * kWarps;
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 1 : 2;
  static constexpr int kSharedBytes = kWarps * sizeof(Row<T>);

  struct Offer {
    Candidate candidate;
    Row<T> row;
  };

  struct Notes {
    Offer of_block[kThreads];
    Row<T> diagonal_row;
  };

  struct Arguments {
    Lu<T> problem;
    int column;  // to finish; -1 in the launch that only looks at the first
    int blocks;  // of each item
    int first_item;
    const Notes* earlier;
    Notes* later;
  };

  // A launch is a chain of trips to L2, so a thread asks for its first row before the pivot is
  // known.
  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Lu<T>& problem = arguments.problem;
    const int j = arguments.column;
    const int item = arguments.first_item + arch::block_index() / arguments.blocks;
    const int block = arch::block_index() % arguments.blocks;
    const Notes& earlier = arguments.earlier[item];
    Notes& later = arguments.later[item];
    const MatrixView<T> a{problem.a.item(item).data, problem.m, problem.n, problem.a.ld};
    const Index first_row = block * kThreads + arch::thread_index();
    Row<T> row = first_row < a.rows ? Row<T>::load(a, first_row, j) : Row<T>{};
    int pivot = -1;
    Row<T> pivot_row{};
    if (j >= 0) {
      const bool has_offer = arch::thread_index() < arguments.blocks;
      const Candidate own =
          has_offer ? earlier.of_block[arch::thread_index()].candidate : Candidate{};
      pivot = best_in_block(own, 0).row();
      pivot_row = earlier.of_block[pivot / kThreads % arguments.blocks].row;
      if (first_row == 0) report(problem, item, j, pivot, pivot_row.at(j));
      if (block == 0) swap_finished_entries(a, j, pivot);
    }

    const PivotDivider<T> divide(pivot_row.at(j));
    Offer best{};
    for (Index i = first_row; i < a.rows; i += arguments.blocks * kThreads) {
      if (i == j) pivot_row.store(a, i, j);
      if (i <= j) continue;
      if (i == pivot) {
        row = earlier.diagonal_row;
      } else if (i != first_row) {
        row = Row<T>::load(a, i, j);
      }
      if (j >= 0) {
        const T factor = divide(row.at(j));
        row = row.eliminated(j, factor, factor, pivot_row);
        row.store(a, i, j);
      }
      if (i == j + 1) later.diagonal_row = row;
      const auto candidate =
          Candidate::of(row.at(j + 1), static_cast<int>(i), problem.swaps_rows());
      if (candidate.beats(best.candidate)) best = {candidate, row};
    }
    if (!best_in_block(best.candidate, 1).beats(best.candidate) && best.candidate.earliness != 0)
      later.of_block[block] = best;
  }

  GABBRO_DEVICE static Candidate best_in_block(Candidate own, int round) {
    auto* of_warp = reinterpret_cast<Candidate*>(arch::shared_memory()) + round * kWarps;
    const int lane = arch::thread_index() % 32;
    if (own.best_lane() == lane) of_warp[arch::thread_index() / 32] = own;
    arch::sync_block();
    return of_warp[(lane < kWarps ? of_warp[lane] : Candidate{}).best_lane()];
  }

  // No other thread uses the columns before j.
  GABBRO_DEVICE static void swap_finished_entries(MatrixView<T> a, int j, int pivot) {
    const int col = kThreads - 1 - arch::thread_index();
    if (col >= j) return;
    const T entry = arch::load_element(&a(j, col));
    arch::store_element(&a(j, col), arch::load_element(&a(pivot, col)));
    arch::store_element(&a(pivot, col), entry);
  }

  GABBRO_DEVICE static void report(const Lu<T>& problem, int item, int j, int pivot, T value) {
    const int offset = static_cast<int>(problem.first) + 1;
    if (problem.swaps_rows()) problem.pivots.item(item).data[j] = offset + pivot;
    if (value == T(0) && problem.info[item] == 0) problem.info[item] = offset + j;
  }
};

}  // namespace

template <class T>
bool try_tall_panel(Launcher& launcher, const Lu<T>& problem, Index cached_bytes) {
  using Kernel = TallLuKernel<T>;
  constexpr Index kFewestRows = 4 * Kernel::kThreads;
  // All run at once on an H100.
  constexpr Index kMostBlocks = Kernel::kBlocksPerSm * Kernel::kThreads / 2;
  const Index count = problem.count;
  if (count > kMostTallPanels || problem.n > kTallPanelWidth || problem.m < kFewestRows)
    return false;
  auto* notes = launcher.try_take<typename Kernel::Notes>(2 * count);
  if (notes == nullptr) return false;
  const Index bytes = problem.m * problem.n * Index{sizeof(T)};
  const Index groups = ceil_div(count, larger<Index>(cached_bytes / bytes, 1));
  const Index together = ceil_div(count, groups);
  const auto blocks = static_cast<int>(
      smaller(ceil_div<Index>(problem.m, Kernel::kThreads), kMostBlocks / together));
  for (int first = 0; first < count; first += static_cast<int>(together)) {
    const auto items = static_cast<int>(smaller(together, count - first));
    for (int j = -1; j < problem.n; ++j) {
      arch::launch<Kernel>(
          launcher.target, blocks * items,
          typename Kernel::Arguments{problem, j, blocks, first, notes + (j & 1) * count,
                                     notes + (~j & 1) * count});
    }
  }
  return true;
}

#define GABBRO_INSTANTIATE(T) template bool try_tall_panel(Launcher&, const Lu<T>&, Index);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
