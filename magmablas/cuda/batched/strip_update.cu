// A block reads a strip in the order of the swaps, takes it through the factored columns, and
// writes it back. So the swaps cost no pass of their own, and never touch part of a sector.
#include "cuda/arch/signal.cuh"
#include "cuda/batched/lu_strip.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

// For each row, a list of the steps that took their pivot from it. Following those back in time
// gives every row's source at once, where making the swaps would take one step after another.
struct SwapHistory {
  int heads[kMostStripRows];  // -1 ends a list
  std::int16_t next[kMostStripRows];

  GABBRO_DEVICE void add(int step, int row) {
    next[step] = static_cast<std::int16_t>(arch::exchange(heads + row, step));
  }

  // Where that row started which was in `row` before `step`, which is no later than `row`.
  GABBRO_DEVICE int source(int row, int step) const {
    for (;;) {
      int latest = -1;
      for (int other = heads[row]; other >= 0; other = next[other])
        latest = other < step ? larger(latest, other) : latest;
      if (latest < 0) return row;
      row = step = latest;
    }
  }
};

template <class T>
class UpdatedStrip {
  using Strip = LuStrip<T, kMostStripWarps>;
  static constexpr int kSlots = Strip::kSlots;

  struct Shared {
    typename Strip::SharedToApply strip;
    SwapHistory history;
  };

 public:
  static constexpr int kThreads = kMostStripWarps * kWarpLanes;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  // On an item of m by n.
  GABBRO_DEVICE static void update(const StripUpdate& step, Operand<T> a, int m, int n,
                                   const int* pivots, int piece) {
    const int top = step.factored.first;
    const int rows = smaller(step.row_limit, m) - top;
    const int depth = step.factored.within(smaller(m, n));
    const int cols = smaller(int{Strip::kWidth}, step.cols.within(n) - piece * Strip::kWidth);
    if (depth <= 0 || cols <= 0) return;
    const Operand<T> columns{a.data + top + (step.cols.first + piece * Strip::kWidth) * a.ld, a.ld};

    Strip strip(rows);
    int sources[kSlots];
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) sources[s] = strip.row(s);
    if (step.swaps) find_sources(sources, pivots + top, top, depth);
    bool changes[kSlots];
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      changes[s] = strip.row(s) < rows && (step.solves || sources[s] != strip.row(s));
      strip.load(s, columns, sources[s], changes[s] ? cols : 0);
    }
    if (step.solves) {
      strip.apply({a.data + top + top * a.ld, a.ld}, depth, columns, cols);
    } else {
      Strip::sync();
    }
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      const int row = arch::afresh(strip.row(s));
      if (step.solves ? row >= depth && row < rows : changes[s]) strip.store(s, columns, cols);
    }
  }

 private:
  GABBRO_DEVICE static void find_sources(int (&rows)[kSlots], const int* pivots, int top,
                                         int depth) {
    SwapHistory& history = reinterpret_cast<Shared*>(arch::shared_memory())->history;
    int taken[kSlots];  // the row whose content ends in this one
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      taken[s] = rows[s] < depth ? pivots[rows[s]] - 1 - top : rows[s];
      history.heads[rows[s]] = -1;
    }
    Strip::sync();
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) {
      if (taken[s] != rows[s]) history.add(rows[s], taken[s]);
    }
    Strip::sync();
    GABBRO_UNROLL
    for (int s = 0; s < kSlots; ++s) rows[s] = history.source(taken[s], rows[s]);
  }
};

template <class T>
struct StripUpdateKernel : UpdatedStrip<T> {
  struct Arguments {
    Lu<T> problem;
    StripUpdate step;
    int strips;  // of each item
  };

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const auto& [problem, step, strips] = arguments;
    const int item = arch::block_index() / strips;
    UpdatedStrip<T>::update(step, {problem.a.item(item).data, problem.a.ld},
                            static_cast<int>(problem.m), static_cast<int>(problem.n),
                            problem.pivots.item(item).data, arch::block_index() - item * strips);
  }
};

template <class T>
struct StripUpdateTask : UpdatedStrip<T> {
  StripUpdate step;

  GABBRO_DEVICE void run(const RankedItem& item, int strip) const {
    UpdatedStrip<T>::update(step, item.from<T>(0, 0), item.m, item.n, item.pivots, strip);
  }
};

}  // namespace

template <class T>
void update_strips(LaunchTarget target, const Lu<T>& problem, const StripUpdate& step) {
  using Kernel = StripUpdateKernel<T>;
  const int strips = ceil_div(step.cols.count(), kLuStripWidth<T>);
  arch::launch_narrow<Kernel>(target, checked_blocks(problem.count * strips),
                              strip_threads(step.rows()),
                              typename Kernel::Arguments{problem, step, strips});
}

template <class T>
void update_strips(LaunchTarget target, const RankedItems& items, const StripUpdate& step) {
  for_each_piece(target, items, StripUpdateTask<T>{{}, step},
                 ceil_div(step.cols.count(), kLuStripWidth<T>), strip_threads(step.rows()));
}

#define GABBRO_INSTANTIATE(T)                                                  \
  template void update_strips(LaunchTarget, const Lu<T>&, const StripUpdate&); \
  template void update_strips<T>(LaunchTarget, const RankedItems&, const StripUpdate&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
