// trsm and trmm without gemm. A block takes a strip of B through the triangle, a tile at a time.
#include "cuda/arch/launch.cuh"
#include "cuda/batched/launches.hpp"
#include "cuda/blas/launches.hpp"
#include "cuda/blas/substitution.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

// A thread has the same four rows of each tile of one column, so it reads only what it wrote
// itself.
template <class T>
class LeafKernel {
  static constexpr int kSide = 32;
  static constexpr int kRows = 4;
  using Solver = Substitution<T, kSide / kRows, kRows>;

 public:
  static constexpr int kStrip = kLeafStrip;
  static constexpr int kThreads = kStrip * kSide / kRows;

  struct Arguments {
    Triangular<T> problem;
    int strips;                // of each item
    bool has_vectors = false;  // whether B is a row, with an increment of any sign as its ld
  };

 private:
  using Tile = TriangleTile<T, kSide, kThreads>;
  struct Shared {
    typename Tile::Staged tile;
    T x[kSide][kStrip + 1];
    Divisor<T> divisors[kSide];
  };

 public:
  static constexpr int kBlocksPerSm = sizeof(T) == 16 ? 3 : 4;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    Triangular<T> item = arguments.problem.item(arch::block_index() / arguments.strips);
    if (arguments.has_vectors) {
      item.m = 1;
      item.b.data = VectorView<T>::from_blas(item.b.data, item.n, item.b.ld).data;
    }
    run(item, arch::block_index() % arguments.strips * kStrip);
  }

  // On the strip of a plain problem that starts with that column, or row.
  GABBRO_DEVICE static void run(const Triangular<T>& problem, int first) {
    const auto system = LowerSystem<T>::of(problem);
    if (system.order <= 0 || first >= system.columns) return;
    const Column b(system, first + side());

    // A product goes upwards, so that the rows it reads are still as they were.
    const bool solves = problem.action == TriangularAction::solve;
    const int step = solves ? kSide : -kSide;
    const int bottom = (system.order - 1) / kSide * kSide;
    Tile next_tile(system);
    T next_x[kRows];
    next_tile.fetch(solves ? 0 : bottom, 0);
    b.load(next_x, 0);
    GABBRO_NO_UNROLL
    for (int top = solves ? 0 : bottom; top >= 0 && top <= bottom; top += step) {
      T sums[kRows] = {};
      T x[kRows] = {};
      GABBRO_NO_UNROLL
      for (int left = 0; left <= top; left += kSide) {
        arch::sync_block();
        next_tile.stage(shared().tile);
        GABBRO_UNROLL
        for (int r = 0; r < kRows; ++r) shared().x[Solver::row(r)][side()] = x[r] = next_x[r];
        const int next_top = left < top ? top : top + step;
        const int next_left = left < top ? left + kSide : 0;
        if (next_top >= 0 && next_top <= bottom) {
          next_tile.fetch(next_top, next_left);
          b.load(next_x, next_left);
        }
        arch::sync_block();
        if (left < top) add_products(sums, kSide, [](int /*i*/, int /*k*/) { return true; });
      }
      const int order = smaller(system.order - top, int{kSide});
      if (solves) {
        solve_diagonal(x, sums, problem.alpha, order, system.unit);
      } else {
        multiply_diagonal(x, sums, problem.alpha, order, system.unit);
      }
      b.store(x, top);
      if (top > 0) continue;
      // The first rows were fetched before they were solved.
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) next_x[r] = x[r];
    }
  }

 private:
  // The thread's rows of one column of B. What lies outside B reads as zero.
  class Column {
   public:
    GABBRO_DEVICE Column(const LowerSystem<T>& system, int index)
        : first_(system.b.at(Solver::row(0), index)),
          step_(system.b.row_step),
          rows_(index < system.columns ? system.order - Solver::row(0) : 0) {}

    GABBRO_DEVICE void load(T (&x)[kRows], int top) const {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        const int i = top + r * (kSide / kRows);
        x[r] = T(0);
        if (i < rows_) x[r] = arch::load_element(first_ + i * step_);
      }
    }

    GABBRO_DEVICE void store(const T (&x)[kRows], int top) const {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        const int i = top + r * (kSide / kRows);
        if (i < rows_) arch::store_element(first_ + i * step_, x[r]);
      }
    }

   private:
    T* first_;
    Index step_;
    int rows_;
  };

  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE static int side() {
    return arch::thread_index() / 32 * kRows + arch::thread_index() % kRows;
  }

  // Terms are left out, not multiplied by zero, so that an Inf in B goes only where it should.
  template <class Wanted>
  GABBRO_DEVICE static void add_products(T (&sums)[kRows], int depth, Wanted wanted) {
    constexpr int kUnrolled = 8;
    GABBRO_NO_UNROLL
    for (int done = 0; done < depth; done += kUnrolled) {
      GABBRO_UNROLL
      for (int k = done; k < done + kUnrolled; ++k) {
        const T factor = shared().x[k][side()];
        GABBRO_UNROLL
        for (int r = 0; r < kRows; ++r) {
          const T entry = shared().tile[k][Solver::row(r)];
          if (wanted(Solver::row(r), k)) sums[r] = fused(entry, factor, sums[r]);
        }
      }
    }
  }

  GABBRO_DEVICE static void solve_diagonal(T (&x)[kRows], const T (&sums)[kRows], T alpha,
                                           int order, bool unit) {
    const int thread = arch::thread_index();
    if (thread < kSide) shared().divisors[thread] = Divisor<T>(shared().tile[thread][thread]);
    arch::sync_block();
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) x[r] = scaled(alpha, x[r]) - sums[r];
    Solver::solve(x, shared().tile, shared().divisors, order, unit);
  }

  GABBRO_DEVICE static void multiply_diagonal(T (&x)[kRows], T (&sums)[kRows], T alpha, int order,
                                              bool unit) {
    const int gap = unit ? 1 : 0;
    add_products(sums, order, [&](int i, int k) { return k + gap <= i; });
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) x[r] = scaled(alpha, unit ? sums[r] + x[r] : sums[r]);
  }
};

template <class T>
struct SolveTask {
  using Kernel = LeafKernel<T>;
  static constexpr int kThreads = Kernel::kThreads;
  static constexpr int kBlocksPerSm = Kernel::kBlocksPerSm;
  static constexpr int kSharedBytes = Kernel::kSharedBytes;

  RankedSolve step;

  GABBRO_DEVICE void run(const RankedItem& item, int strip) const {
    const Interval rows = step.on_left ? step.block : step.others;
    const Interval cols = step.on_left ? step.others : step.block;
    Kernel::run({TriangularAction::solve, step.on_left, step.triangle, rows.within(item.m),
                 cols.within(item.n), T(1), item.from<const T>(step.block.first, step.block.first),
                 item.from<T>(rows.first, cols.first), Batch{}},
                strip * Kernel::kStrip);
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const Triangular<T>& problem) {
  using Kernel = LeafKernel<T>;
  const Index strips = ceil_div<Index>(problem.on_left ? problem.n : problem.m, Kernel::kStrip);
  arch::launch<Kernel>(launcher.target, checked_blocks(strips * problem.batch.count),
                       typename Kernel::Arguments{problem, static_cast<int>(strips)});
}

template <class T>
void launch(Launcher& launcher, const TrsvBatch<T>& problem) {
  using Kernel = LeafKernel<T>;
  arch::launch<Kernel>(launcher.target, checked_blocks(problem.batch.count),
                       typename Kernel::Arguments{as_rows(problem), 1, true});
}

template <class T>
void solve(LaunchTarget target, const RankedItems& items, const RankedSolve& step) {
  for_each_piece(target, items, SolveTask<T>{step},
                 ceil_div(step.others.count(), LeafKernel<T>::kStrip));
}

#define GABBRO_INSTANTIATE(T)                            \
  template void launch(Launcher&, const Triangular<T>&); \
  template void launch(Launcher&, const TrsvBatch<T>&);  \
  template void solve<T>(LaunchTarget, const RankedItems&, const RankedSolve&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
