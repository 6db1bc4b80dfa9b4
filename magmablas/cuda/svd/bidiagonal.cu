// The leaves and merges of the bidiagonal divide and conquer, and its results. core/bidiagonal has
// their arithmetic.
#include "core/bidiagonal/leaf.hpp"
#include "cuda/arch/launch.cuh"
#include "cuda/eigen/teams.cuh"
#include "cuda/pattern/visit.cuh"
#include "cuda/svd/launches.hpp"

namespace gabbro::cuda {
namespace {

// A warp takes a leaf, with a lane for each row.
template <class Real>
struct BidiagonalLeafKernel {
  static constexpr int kThreads = BidiagonalLeaves<Real>::kWidest;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(bidiagonal::Leaf);

  GABBRO_DEVICE static void run(const BidiagonalLeaves<Real>& problem) {
    reinterpret_cast<bidiagonal::Leaf*>(arch::shared_memory())
        ->solve<Lane>(problem, arch::block_index() * problem.width, [](int count, auto body) {
          if (arch::thread_index() < count) body(arch::thread_index());
          arch::sync_block();
        });
  }
};

enum class Phase { sort, deflate, find_root, refit, write_column };

template <class Real, Phase kPhase>
struct BidiagonalMergeKernel {
  static constexpr int kThreads = kPhase == Phase::deflate ? 32 : 128;
  static constexpr int kBlocksPerSm = 8;
  static constexpr int kSharedBytes = 0;
  static constexpr int kThreadsPerJob = kPhase == Phase::sort ? 1 : 32;

  GABBRO_HOST_DEVICE static int rows_per_job(const BidiagonalMerge<Real>& problem) {
    return kPhase == Phase::deflate ? 2 * problem.half : 1;
  }

  static void launch(LaunchTarget target, const BidiagonalMerge<Real>& problem) {
    const int jobs = ceil_div(problem.b.order, rows_per_job(problem));
    arch::launch<BidiagonalMergeKernel>(target, ceil_div(jobs, kThreads / kThreadsPerJob), problem);
  }

  GABBRO_DEVICE static void run(const BidiagonalMerge<Real>& problem) {
    const int job = (arch::block_index() * kThreads + arch::thread_index()) / kThreadsPerJob;
    const int row = job * rows_per_job(problem);
    if (row >= problem.b.order) return;
    const bidiagonal::Merge<Real, Warp> pair(problem, row);
    const int index = pair.index_of(row);
    if constexpr (kPhase == Phase::sort) pair.sort(index);
    if constexpr (kPhase == Phase::deflate) pair.deflate();
    if constexpr (kPhase == Phase::find_root) pair.find_root(index);
    if constexpr (kPhase == Phase::refit) pair.refit(index);
    if constexpr (kPhase == Phase::write_column) pair.write_column(index);
  }
};

template <class Real>
struct Reporting {
  SingularValues<Real> problem;

  GABBRO_DEVICE Real load(unsigned i, unsigned /*j*/) const { return problem.value(i); }
  GABBRO_DEVICE void store(unsigned i, unsigned /*j*/, Real value) const {
    problem.values[i] = value;
  }
};

}  // namespace

template <class Real>
void launch(Launcher& launcher, const BidiagonalLeaves<Real>& problem) {
  arch::launch<BidiagonalLeafKernel<Real>>(launcher.target,
                                           ceil_div(problem.b.order, problem.width), problem);
}

template <class Real>
void launch(Launcher& launcher, const BidiagonalMerge<Real>& problem) {
  BidiagonalMergeKernel<Real, Phase::sort>::launch(launcher.target, problem);
  BidiagonalMergeKernel<Real, Phase::deflate>::launch(launcher.target, problem);
  BidiagonalMergeKernel<Real, Phase::find_root>::launch(launcher.target, problem);
  BidiagonalMergeKernel<Real, Phase::refit>::launch(launcher.target, problem);
  BidiagonalMergeKernel<Real, Phase::write_column>::launch(launcher.target, problem);
}

template <class Real>
void launch(Launcher& launcher, const SingularValues<Real>& problem) {
  visit_vector(launcher.target, problem.count, Reporting<Real>{problem});
}

template void launch(Launcher&, const BidiagonalLeaves<float>&);
template void launch(Launcher&, const BidiagonalLeaves<double>&);
template void launch(Launcher&, const BidiagonalMerge<float>&);
template void launch(Launcher&, const BidiagonalMerge<double>&);
template void launch(Launcher&, const SingularValues<float>&);
template void launch(Launcher&, const SingularValues<double>&);

}  // namespace gabbro::cuda
