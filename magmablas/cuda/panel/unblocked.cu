// LU and QR by one block, a column at a time, in global memory. They take what nothing else does.
#include "cuda/arch/launch.cuh"
#include "cuda/panel/block_merge.cuh"
#include "cuda/panel/householder.hpp"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/pivot.cuh"
#include "cuda/panel/reflector_triangle.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"
#include "cuda/variable/steps.hpp"
#include "cuda/variable/turns.cuh"

namespace gabbro::cuda {
namespace {

template <int kWarps>
struct OneBlock {
  static constexpr int kThreads = 32 * kWarps;
  static constexpr int kBlocksPerSm = 32 / kWarps;
  static constexpr int kSharedBytes = kWarps * 16;

  template <class Problem>
  GABBRO_DEVICE static auto matrix_of(const Problem& problem) {
    const auto a = problem.a.item(arch::block_index());
    return MatrixView<std::remove_pointer_t<decltype(a.data)>>{a.data, problem.m, problem.n, a.ld};
  }

  // Calls body(i) for this thread's share of the indices from `first` to `limit`.
  template <class Body>
  GABBRO_DEVICE static void share(Index first, Index limit, Body body) {
    for (Index i = first + arch::thread_index(); i < limit; i += kThreads) body(i);
  }
};

constexpr int kMostWarps = 16;

template <class T>
struct UnblockedLuKernel : OneBlock<kMostWarps> {
  GABBRO_DEVICE static void run(const Lu<T>& problem) {
    factor(problem, matrix_of(problem), arch::block_index(), {});
  }

  GABBRO_DEVICE static void factor(const Lu<T>& problem, MatrixView<T> a, int item,
                                   PivotFloor<T> floor) {
    using Candidate = PivotCandidate<T>;
    for (Index j = 0; j < smaller(a.rows, a.cols); ++j) {
      const auto better = [](Candidate x, Candidate y) { return y.beats(x) ? y : x; };
      Candidate best;
      share(j, a.rows, [&](Index i) {
        best = better(best, Candidate::of(a(i, j), static_cast<int>(i), problem.swaps_rows()));
      });
      const int row = merge_in_block<kMostWarps>(best, better).row();
      share(0, a.cols, [&](Index col) {
        const T entry = a(row, col);
        a(row, col) = a(j, col);
        a(j, col) = entry;
      });
      arch::sync_block();

      if (arch::thread_index() == 0) {
        const int offset = static_cast<int>(problem.first);
        if (problem.swaps_rows()) problem.pivots.item(item).data[j] = offset + row + 1;
        if (floor.objects_to(a(j, j)))
          problem.info[item] = floor.noted(problem.info[item], offset + static_cast<int>(j));
      }
      const T pivot = floor.raised(a(j, j));
      const PivotDivider<T> divide(pivot);
      share(j + 1, a.rows, [&](Index i) {
        const T factor = a(i, j) = divide(a(i, j));
        for (Index col = j + 1; col < a.cols; ++col)
          a(i, col) = fused(-factor, a(j, col), a(i, col));
      });
      arch::sync_block();
      if (floor.is_set() && arch::thread_index() == 0) a(j, j) = pivot;
    }
  }
};

template <class T>
struct TallPanelTask : OneBlock<kMostWarps> {
  RankedLu<T> lu;
  Interval cols;

  GABBRO_DEVICE void run(const RankedItem& item) const {
    const Lu<T> panel{item.m - cols.first,
                      cols.within(item.n),
                      item.from<T>(cols.first, cols.first),
                      {lu.swaps_rows ? item.pivots + cols.first : nullptr},
                      lu.info + item.index,
                      1,
                      MathMode::native,
                      cols.first};
    UnblockedLuKernel<T>::factor(panel, {panel.a.data, panel.m, panel.n, item.ld}, 0,
                                 lu.floors.item(item.index));
  }
};

template <class T, int kWarps>
struct UnblockedQrKernel : OneBlock<kWarps> {
  using OneBlock<kWarps>::matrix_of;
  using OneBlock<kWarps>::share;

  GABBRO_DEVICE static void run(const Qr<T>& problem) {
    const MatrixView<T> a = matrix_of(problem);
    for (Index j = 0; j < smaller(a.rows, a.cols); ++j) {
      const T tau = make_reflector(a, j);
      if (arch::thread_index() == 0) problem.tau.item(arch::block_index()).data[j] = tau;
      arch::sync_block();
      for (Index col = j + 1 + arch::thread_index() / 32; col < a.cols; col += kWarps)
        reflect(a, j, tau, col);
      arch::sync_block();
    }
  }

 private:
  GABBRO_DEVICE static T make_reflector(MatrixView<T> a, Index j) {
    using Real = RealOf<T>;
    const T alpha = a(j, j);
    Real largest = 0;
    share(j + 1, a.rows, [&](Index i) { largest = std::fmax(largest, largest_part(a(i, j))); });
    largest = merge_in_block<kWarps>(largest, [](Real x, Real y) { return std::fmax(x, y); });
    const Real scale = column_scale(std::fmax(largest, largest_part(alpha)));
    Real squares = 0;
    share(j + 1, a.rows, [&](Index i) {
      const T entry = a(i, j) * scale;
      squares += real_part(conjugate_if(true, entry) * entry);
    });
    const auto h = Householder<T>::of(
        alpha * scale, merge_in_block<kWarps>(squares, [](Real x, Real y) { return x + y; }),
        largest > 0);
    share(j, a.rows,
          [&](Index i) { a(i, j) = i == j ? h.beta * (1 / scale) : a(i, j) * scale * h.factor; });
    return h.tau;
  }

  // By one warp.
  GABBRO_DEVICE static void reflect(MatrixView<T> a, Index j, T tau, Index col) {
    const auto v = [&](Index i) { return i == j ? T(1) : a(i, j); };
    const Index first = j + arch::thread_index() % 32;
    T product(0);
    for (Index i = first; i < a.rows; i += 32)
      product = fused(conjugate_if(true, v(i)), a(i, col), product);
    const T weight =
        conjugate_if(true, tau) * merge_in_warp(product, [](T x, T y) { return x + y; });
    for (Index i = first; i < a.rows; i += 32) a(i, col) = fused(-v(i), weight, a(i, col));
  }
};

template <class T>
struct ReflectorTriangleKernel {
  static constexpr int kOrder = kLargestReflectorLeaf;
  using Gram = ReflectorGram<T, kOrder>;
  static constexpr int kThreads = 256;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Gram);

  GABBRO_DEVICE static void run(const ReflectorTriangle<T>& whole) {
    const ReflectorTriangle<T> problem = whole.leaf(arch::block_index());
    Gram& gram = *reinterpret_cast<Gram*>(arch::shared_memory());
    const int i = arch::thread_index() % kOrder;
    for (int j = arch::thread_index() / kOrder; j < problem.t.cols; j += kThreads / kOrder) {
      if (i <= j) gram[j][i] = i == j ? problem.tau[i] : problem.t(i, j);
    }
    arch::sync_block();
    store_triangle<kThreads>(problem.t, gram);
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const Lu<T>& problem) {
  if (try_tall_panel(launcher, problem)) return;
  arch::launch<UnblockedLuKernel<T>>(launcher.target, checked_blocks(problem.count), problem);
}

template <class T>
void launch(Launcher& launcher, const Qr<T>& problem) {
  // Small blocks idle less, if there are enough to fill the GPU and their items stay in its caches.
  const auto suits = [&](Index warps) {
    constexpr Index kFewestWarps = 1000;
    constexpr Index kBytesPerWarp = 12 << 10;
    return problem.count * warps >= kFewestWarps &&
           problem.m * problem.n <= warps * kBytesPerWarp / Index{sizeof(T)};
  };
  const int blocks = checked_blocks(problem.count);
  if (suits(1)) return arch::launch<UnblockedQrKernel<T, 1>>(launcher.target, blocks, problem);
  if (suits(4)) return arch::launch<UnblockedQrKernel<T, 4>>(launcher.target, blocks, problem);
  arch::launch<UnblockedQrKernel<T, kMostWarps>>(launcher.target, blocks, problem);
}

template <class T>
void launch(Launcher& launcher, const ReflectorTriangle<T>& problem) {
  arch::launch<ReflectorTriangleKernel<T>>(launcher.target, checked_blocks(problem.leaves()),
                                           problem);
}

template <class T>
void factor_tall_panel(LaunchTarget target, const RankedItems& items, const RankedLu<T>& lu,
                       Interval cols) {
  for_each_item(target, items, TallPanelTask<T>{{}, lu, cols}, 1);
}

#define GABBRO_INSTANTIATE(T)                                                                      \
  template void launch(Launcher&, const Lu<T>&);                                                   \
  template void launch(Launcher&, const Qr<T>&);                                                   \
  template void factor_tall_panel(LaunchTarget, const RankedItems&, const RankedLu<T>&, Interval); \
  template void launch(Launcher&, const ReflectorTriangle<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
