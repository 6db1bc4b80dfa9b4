// The steps of QR with column pivoting. No block waits for another, and none reads what another of
// its launch writes.
#include "cuda/blas/measures.hpp"
#include "cuda/panel/block_merge.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fold.cuh"
#include "cuda/pattern/fused.hpp"
#include "cuda/rank/launches.hpp"

namespace gabbro::cuda {
namespace {

constexpr int kWarps = 8;
constexpr int kBlockThreads = 32 * kWarps;

struct Merging {
  template <class State>
  GABBRO_DEVICE State operator()(State x, State y) const {
    x.merge(y);
    return x;
  }
};

template <class T>
GABBRO_DEVICE void add_squares(SumOfSquares<RealOf<T>>& squares, T x) {
  squares.add(real_part(x));
  if constexpr (kIsComplex<T>) squares.add(x.im);
}

GABBRO_DEVICE Index row_of_thread() {
  return Index{arch::block_index()} * kBlockThreads + arch::thread_index();
}

// Row i of the panel's first `count` columns, times the weights.
template <class T>
GABBRO_DEVICE T pending_update(const PivotStep<T>& step, Index i, const T* weights, int count) {
  constexpr int kInFlight = 8;
  T sum = T(0);
  GABBRO_NO_UNROLL
  for (int done = 0; done < count; done += kInFlight) {
    T v[kInFlight] = {};
    T w[kInFlight] = {};
    GABBRO_UNROLL
    for (int e = 0; e < kInFlight; ++e) {
      if (done + e >= count) continue;
      v[e] = step.whole.a(i, step.first + done + e);
      w[e] = weights[done + e];
    }
    GABBRO_UNROLL
    for (int e = 0; e < kInFlight; ++e) sum = fused(v[e], w[e], sum);
  }
  return sum;
}

// One block. Only if a column is fixed does one thread go through them all.
template <class T>
struct OrderKernel {
  static constexpr int kThreads = kBlockThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = kWarps * sizeof(SumOfSizes<float>);

  GABBRO_DEVICE static void run(const ColumnPivoting<T>& problem) {
    SumOfSizes<float> marks;
    for (Index j = arch::thread_index(); j < problem.a.cols; j += kThreads) {
      const int mark = problem.order[j];
      problem.partners[j] = mark;
      problem.order[j] = static_cast<int>(j + 1);
      if (mark != 0) marks.add(1);
    }
    marks = merge_in_block<kWarps>(marks, Merging{});
    if (arch::thread_index() != 0) return;
    *problem.fixed = 0;
    if (marks.value() > 0) problem.list_fixed_columns();
  }
};

// A thread takes a row.
template <class T>
struct FixingKernel {
  static constexpr int kThreads = kBlockThreads;
  static constexpr int kBlocksPerSm = 4;
  static constexpr int kSharedBytes = 0;

  GABBRO_DEVICE static void run(const ColumnPivoting<T>& problem) {
    const Index i = row_of_thread();
    const int fixed = i < problem.a.rows ? *problem.fixed : 0;
    for (int j = 0; j < fixed; ++j) {
      const int partner = problem.partners[j];
      if (partner == j) continue;
      const T entry = problem.a(i, j);
      problem.a(i, j) = problem.a(i, partner);
      problem.a(i, partner) = entry;
    }
  }
};

template <class T>
struct NormFolder {
  using State = SumOfSquares<RealOf<T>>;

  struct Line {
    unsigned begin;
    unsigned end;
    const ColumnPivoting<T>& problem;
    unsigned column;

    GABBRO_DEVICE T load(unsigned i) const { return arch::load_element(&problem.a(i, column)); }
    GABBRO_DEVICE void add(State& state, T entry, unsigned /*i*/) const {
      add_squares(state, entry);
    }
    GABBRO_DEVICE void finish(State state) const {
      problem.norms[column] = problem.measured[column] = state.value();
    }
  };

  ColumnPivoting<T> problem;

  GABBRO_DEVICE Line line(Index /*item*/, unsigned column) const {
    return {0, static_cast<unsigned>(problem.a.rows), problem, column};
  }
};

// Every block finds the pivot for itself, and then a thread takes a row.
template <class T>
struct ChoiceKernel {
  using Real = RealOf<T>;
  static constexpr int kThreads = kBlockThreads;
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kSharedBytes = kWarps * sizeof(Extreme<Real>);

  GABBRO_DEVICE static void run(const PivotChoice<T>& step) {
    const MatrixView<T>& a = step.whole.a;
    const Index k = step.column;
    const bool is_fixed = k < *step.whole.fixed;
    const Index longest = longest_column(step);
    const Index pivot = is_fixed ? k : longest;
    const Index i = row_of_thread();
    if (i == 0) *step.pivot = static_cast<int>(pivot);
    if (i >= a.rows) return;
    const T displaced = a(i, k);
    T entry = a(i, pivot);
    if (i >= k) entry -= pending_update<T>(step, i, &step.weights(0, pivot), step.pending());
    if (pivot != k) a(i, pivot) = displaced;
    a(i, k) = entry;
  }

  GABBRO_DEVICE static Index longest_column(const PivotChoice<T>& step) {
    constexpr int kInFlight = 16;
    const Index n = step.whole.a.cols;
    Extreme<Real> longest;
    GABBRO_NO_UNROLL
    for (Index j = step.column + arch::thread_index(); j < n; j += kInFlight * kThreads) {
      Real norms[kInFlight] = {};
      GABBRO_UNROLL
      for (int e = 0; e < kInFlight; ++e) {
        if (j + e * kThreads < n) norms[e] = step.whole.norms[j + e * kThreads];
      }
      // A zero from past the end cannot beat the norm before it.
      GABBRO_UNROLL
      for (int e = 0; e < kInFlight; ++e)
        longest.add(norms[e], static_cast<unsigned>(j + e * kThreads), false);
    }
    return merge_in_block<kWarps>(longest, Merging{}).position;
  }
};

// A warp takes a column, and a lane one of its weights. The whole block then measures any of its
// columns whose norm is stale.
template <class T>
struct UpdateKernel {
  using Real = RealOf<T>;
  static_assert(kPivotPanelWidth == 32);

  struct Shared {
    SumOfSquares<Real> of_merge[kWarps];
    T weights[kWarps][kPivotPanelWidth];
    bool is_stale[kWarps];
  };
  struct Sums {
    T with_products;
    T with_row;

    GABBRO_DEVICE void merge(Sums other) {
      with_products += other.with_products;
      with_row += other.with_row;
    }
  };

  static constexpr int kThreads = kBlockThreads;
  static constexpr int kBlocksPerSm = sizeof(T) > 8 ? 2 : 4;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const PivotUpdate<T>& step) {
    Shared& shared = *reinterpret_cast<Shared*>(arch::shared_memory());
    const int warp = arch::thread_index() / 32;
    const Index first = step.column + 1 + Index{arch::block_index()} * kWarps;
    const bool is_stale =
        first + warp < step.whole.a.cols && update(step, first + warp, shared.weights[warp]);
    if (arch::thread_index() % 32 == 0) shared.is_stale[warp] = is_stale;
    arch::sync_block();
    GABBRO_NO_UNROLL
    for (int other = 0; other < kWarps; ++other) {
      if (shared.is_stale[other]) measure(step, first + other, shared.weights[other]);
    }
  }

  // Returns whether the norm is stale, and then leaves the weights in `kept`. Every lane has read
  // before the merge, and none writes until after it.
  GABBRO_DEVICE static bool update(const PivotUpdate<T>& step, Index j, T* kept) {
    const ColumnPivoting<T>& whole = step.whole;
    const int lane = arch::thread_index() % 32;
    const Index k = step.column;
    const Index source = j == *step.pivot ? k : j;
    const Real norm = whole.norms[source];
    const Real measured = whole.measured[source];
    const T product = conjugate_if(true, step.products[j - step.first]);
    const T tau = conjugate_if(true, *step.tau);
    T entry = whole.a(k, j);
    T weight = T(0);
    Sums sums{T(0), T(0)};
    if (lane < step.pending()) {
      weight = step.weights(lane, source);
      sums = {conjugate_if(true, step.products[lane]) * weight,
              whole.a(k, step.first + lane) * weight};
    }
    sums = merge_in_warp(sums, Merging{});
    const T latest = tau * (product - sums.with_products);
    entry = entry - sums.with_row - latest;
    // One lane decides, so that no difference in rounding can split the warp.
    const Real next = arch::shuffle_from(step.downdated(norm, measured, entry), 0);
    const bool is_stale = next == Real(PivotUpdate<T>::kStale);

    if (lane == step.pending()) weight = latest;
    if (lane <= step.pending()) step.weights(lane, j) = is_stale ? T(0) : weight;
    if (is_stale) kept[lane] = weight;
    if (lane != 0) return is_stale;
    whole.a(k, j) = entry;
    whole.norms[j] = next;
    if (source != j) {
      whole.measured[j] = measured;
      const int displaced = whole.order[k];
      whole.order[k] = whole.order[j];
      whole.order[j] = displaced;
    }
    return is_stale;
  }

  GABBRO_DEVICE static void measure(const PivotUpdate<T>& step, Index j, const T* weights) {
    const ColumnPivoting<T>& whole = step.whole;
    SumOfSquares<Real> squares;
    for (Index i = step.column + 1 + arch::thread_index(); i < whole.a.rows; i += kThreads) {
      const T entry = whole.a(i, j) - pending_update<T>(step, i, weights, step.pending() + 1);
      whole.a(i, j) = entry;
      add_squares(squares, entry);
    }
    squares = merge_in_block<kWarps>(squares, Merging{});
    if (arch::thread_index() == 0) whole.norms[j] = whole.measured[j] = squares.value();
  }
};

int blocks_for_rows(Index rows) { return checked_blocks(ceil_div<Index>(rows, kBlockThreads)); }

}  // namespace

template <class T>
void launch(Launcher& launcher, const ColumnPivoting<T>& problem) {
  arch::launch<OrderKernel<T>>(launcher.target, 1, problem);
  if (problem.a.rows == 0) return;
  arch::launch<FixingKernel<T>>(launcher.target, blocks_for_rows(problem.a.rows), problem);
  fold(launcher, NormFolder<T>{problem}, {problem.a.cols, problem.a.rows, true});
}

template <class T>
void launch(Launcher& launcher, const PivotChoice<T>& step) {
  arch::launch<ChoiceKernel<T>>(launcher.target, blocks_for_rows(step.whole.a.rows), step);
}

template <class T>
void launch(Launcher& launcher, const PivotUpdate<T>& step) {
  const Index later = step.whole.a.cols - step.column - 1;
  arch::launch<UpdateKernel<T>>(launcher.target, checked_blocks(ceil_div<Index>(later, kWarps)),
                                step);
}

#define GABBRO_INSTANTIATE(T)                                \
  template void launch(Launcher&, const ColumnPivoting<T>&); \
  template void launch(Launcher&, const PivotChoice<T>&);    \
  template void launch(Launcher&, const PivotUpdate<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
