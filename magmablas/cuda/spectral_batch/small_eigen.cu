// A part of a warp solves each eigenproblem in shared memory, by Householder's reduction and the QL
// iteration.
#include "cuda/arch/launch.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"
#include "cuda/spectral_batch/sweeps.cuh"

namespace gabbro::cuda {
namespace {

// Beyond it, divide and conquer is faster: too few items fit an SM to hide the chain of a sweep.
constexpr int kLargestIterated = 32;

template <class T>
struct EigenRoom : SharedLayout {
  constexpr EigenRoom(int n, int width)
      : lanes(width),
        ld(n | 1),
        matrix(take<T>(ld * (n + 1))),
        work(take<T>(Tridiagonalizer<T, ItemTeam<32>>::entries(n, lanes))),
        diagonals(take<double>(2 * n)),
        rotations(take<PlaneRotation<RealOf<T>>>(2 * n)),
        sweeps(take<Sweep>(2)),
        sorted(take<int>(n)) {}

  int lanes;
  int ld;
  int matrix;
  int work;
  int diagonals;
  int rotations;
  int sweeps;
  int sorted;
};

template <class T>
struct EigenArguments {
  EigenBatch<T> batch;
  EigenRoom<T> room;
};

template <class T>
struct SmallEigenKernel {
  using Real = RealOf<T>;
  static constexpr int kThreads = 32;
  static constexpr int kBlocksPerSm = 16;
  using Team = ItemTeam<kThreads>;
  static constexpr int kSharedBytes = EigenRoom<T>(kLargestIterated, kThreads).bytes;
  static_assert(kSharedBytes >=
                EigenRoom<T>(kNarrowestTeam, kNarrowestTeam).bytes * (32 / kNarrowestTeam));

  static bool try_launch(LaunchTarget target, const EigenBatch<T>& batch, const GpuTraits& gpu) {
    if (batch.order > kLargestIterated || gpu.shared_bytes_per_block < kSharedBytes) return false;
    const int lanes = lanes_for(batch.order);
    arch::launch<SmallEigenKernel>(target, blocks_for_items(batch.count, kThreads / lanes),
                                   EigenArguments<T>{batch, {batch.order, lanes}});
    return true;
  }

  GABBRO_DEVICE static void run(const EigenArguments<T>& arguments) {
    const Team team(arguments.room.lanes, arguments.room.bytes);
    team.for_each_item(arguments.batch.count, [&](Index item, bool is_own) {
      solve(team, arguments.batch, arguments.room, item, is_own);
    });
  }

  GABBRO_DEVICE static void solve(const Team& team, const EigenBatch<T>& batch,
                                  const EigenRoom<T>& room, Index item, bool is_own) {
    const int n = batch.order;
    // Each reflector lies where Q has the first column that it changes.
    const ItemMatrix<T> q{team.template shared<T>(room.matrix), room.ld};
    const ItemMatrix<T> a{&q(0, 1), room.ld};
    double* const d = team.template shared<double>(room.diagonals);
    ItemScale scale = load_hermitian(team, batch, item, a);
    Tridiagonalizer<T, Team> reduction(team, a, n, team.template shared<T>(room.work));
    reduction.run(d, d + n);
    if (batch.wants_vectors) {
      team.for_each(0, n, [&](int i) { q(i, 0) = q(0, i) = T(i == 0 ? 1 : 0); });
      if (n > 1) form_product(team, {&q(1, 1), q.ld}, n - 1, n - 1, n - 1, reduction.tau());
    }

    TridiagonalQl<Real> ql(d, d + n, team.is_leader() ? n : 0);
    auto* const rotations = team.template shared<PlaneRotation<Real>>(room.rotations);
    const int row = team.lane();
    const bool has_converged = iterate(
        team, team.template shared<Sweep>(room.sweeps),
        [&](int half) { return ql.next(rotations + half * n); },
        [&](Sweep sweep, int half) {
          if (batch.wants_vectors && row < n)
            replay<4, T>({&q(row, sweep.start), -q.ld}, rotations + half * n, sweep.count);
        });
    if (!has_converged) scale.info = kNotConverged;

    int* const sorted = team.template shared<int>(room.sorted);
    sort_indices(team, n, sorted, [&](int i) { return d[i]; });
    if (!is_own || row >= n) return;
    if (row == 0) batch.info[item] = scale.info;
    batch.values.item(item).data[row] = reported_value(static_cast<Real>(d[sorted[row]]), scale);
    if (!batch.wants_vectors) return;
    T* const z = batch.a.item(item).data;
    for (int j = 0; j < n; ++j) z[row + j * batch.a.ld] = q(row, sorted[j]);
  }
};

}  // namespace

template <class T>
bool try_launch(Launcher& launcher, const EigenBatch<T>& batch, const GpuTraits& gpu) {
  return SmallEigenKernel<T>::try_launch(launcher.target, batch, gpu);
}

#define GABBRO_INSTANTIATE(T) \
  template bool try_launch(Launcher&, const EigenBatch<T>&, const GpuTraits&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
