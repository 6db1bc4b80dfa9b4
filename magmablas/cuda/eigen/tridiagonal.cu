// The leaves and merges of divide and conquer. core/spectral has their arithmetic.
#include "core/spectral/leaf.hpp"
#include "core/spectral/merge.hpp"
#include "cuda/arch/launch.cuh"
#include "cuda/eigen/launches.hpp"
#include "cuda/eigen/teams.cuh"

namespace gabbro::cuda {
namespace {

// A warp takes a leaf, so that its lanes agree on every branch.
template <class Real>
struct LeafKernel {
  static constexpr int kThreads = TridiagonalLeaves<Real>::kWidest;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = 0;

  GABBRO_DEVICE static void run(const TridiagonalLeaves<Real>& problem) {
    const int row = arch::block_index() * problem.width + arch::thread_index();
    if (arch::thread_index() < problem.width && row < problem.order)
      spectral::LeafRow<Real>::solve(problem, row);
  }
};

enum class Phase { sort, deflate, find_root, refit, write_column };

template <class Real, Phase kPhase, class Team = Warp>
struct MergeKernel {
  static constexpr int kThreads = kPhase == Phase::deflate ? 32 : 128;
  static constexpr int kBlocksPerSm = 8;
  static constexpr int kSharedBytes = 0;
  static constexpr int kThreadsPerJob = Team::kLanes;

  GABBRO_HOST_DEVICE static int rows_per_job(const TridiagonalMerge<Real>& problem) {
    return kPhase == Phase::deflate ? 2 * problem.half : 1;
  }

  static void launch(LaunchTarget target, const TridiagonalMerge<Real>& problem) {
    const int jobs = ceil_div(problem.order, rows_per_job(problem));
    arch::launch<MergeKernel>(target, ceil_div(jobs, kThreads / kThreadsPerJob), problem);
  }

  GABBRO_DEVICE static void run(const TridiagonalMerge<Real>& problem) {
    const int job = (arch::block_index() * kThreads + arch::thread_index()) / kThreadsPerJob;
    const int row = job * rows_per_job(problem);
    if (row >= problem.order) return;
    const spectral::Merge<Real, Team> pair(problem, row);
    const int index = pair.index_of(row);
    if constexpr (kPhase == Phase::sort) pair.sort(index);
    if constexpr (kPhase == Phase::deflate) pair.deflate();
    if constexpr (kPhase == Phase::find_root) pair.find_root(index);
    if constexpr (kPhase == Phase::refit) pair.refit(index);
    if constexpr (kPhase == Phase::write_column) pair.write_column(index);
  }
};

}  // namespace

template <class Real>
void launch(Launcher& launcher, const TridiagonalLeaves<Real>& problem) {
  arch::launch<LeafKernel<Real>>(launcher.target, ceil_div(problem.order, problem.width), problem);
}

template <class Real>
void launch(Launcher& launcher, const TridiagonalMerge<Real>& problem) {
  MergeKernel<Real, Phase::sort, Lane>::launch(launcher.target, problem);
  MergeKernel<Real, Phase::deflate>::launch(launcher.target, problem);
  // A warp is quicker for one root, but wastes most of its work on a small merge. A batch has
  // enough roots to fill the GPU with one for each thread.
  if (problem.order >= larger(1 << 15, problem.half << 9)) {
    MergeKernel<Real, Phase::find_root, Lane>::launch(launcher.target, problem);
    MergeKernel<Real, Phase::refit, Lane>::launch(launcher.target, problem);
  } else {
    MergeKernel<Real, Phase::find_root>::launch(launcher.target, problem);
    MergeKernel<Real, Phase::refit>::launch(launcher.target, problem);
  }
  MergeKernel<Real, Phase::write_column>::launch(launcher.target, problem);
}

template void launch(Launcher&, const TridiagonalLeaves<float>&);
template void launch(Launcher&, const TridiagonalLeaves<double>&);
template void launch(Launcher&, const TridiagonalMerge<float>&);
template void launch(Launcher&, const TridiagonalMerge<double>&);

}  // namespace gabbro::cuda
