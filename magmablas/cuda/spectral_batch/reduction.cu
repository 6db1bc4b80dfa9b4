// A block reduces each item to a tridiagonal matrix: in shared memory if it fits, and else where
// its reflectors go.
#include "cuda/arch/launch.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"
#include "cuda/spectral_batch/reflectors.cuh"

namespace gabbro::cuda {
namespace {

// A block is slower than the whole GPU on one item, so larger ones must be more.
constexpr int kOrderPerItemOfBatch = 128;

template <class T>
struct ReductionRoom : SharedLayout {
  ReductionRoom(int n, int lanes, bool is_resident)
      : matrix(take<T>(is_resident ? (n | 1) * n : 0)),
        work(take<T>(Tridiagonalizer<T, ItemTeam<32>>::entries(n, lanes))),
        diagonals(take<double>(2 * n)) {}

  int matrix;
  int work;
  int diagonals;
};

template <class T>
struct ReductionArguments {
  ReducedBatch<T> problem;
  ReductionRoom<T> room;
};

enum class Home : std::uint8_t { third_of_sm, whole_sm, global };

template <class T, Home kHome>
struct ReductionKernel {
  using Real = RealOf<T>;
  static constexpr int kThreads = kHome == Home::third_of_sm ? 256
                                  : kHome == Home::whole_sm  ? 512
                                                             : 1024;
  static constexpr int kBlocksPerSm = kHome == Home::third_of_sm ? 3 : 1;
  static constexpr int kSharedBytes = kHome == Home::third_of_sm ? 74 << 10
                                      : kHome == Home::whole_sm  ? kMostSharedBytes
                                                                 : 60 << 10;
  using Team = ItemTeam<kThreads>;

  static bool try_launch(LaunchTarget target, const ReducedBatch<T>& problem,
                         const GpuTraits& gpu) {
    const ReductionRoom<T> room(problem.batch.order, kThreads, kHome != Home::global);
    if (Team::kOwnBytes + room.bytes > kSharedBytes || gpu.shared_bytes_per_block < kSharedBytes)
      return false;
    arch::launch<ReductionKernel>(target, blocks_for_items(problem.batch.count, 1),
                                  ReductionArguments<T>{problem, room});
    return true;
  }

  GABBRO_DEVICE static void run(const ReductionArguments<T>& arguments) {
    const Team team(kThreads, 0);
    team.for_each_item(arguments.problem.batch.count, [&](Index item, bool) {
      reduce(team, arguments.problem, arguments.room, item);
    });
  }

  GABBRO_DEVICE static void reduce(const Team& team, const ReducedBatch<T>& problem,
                                   const ReductionRoom<T>& room, Index item) {
    const int n = problem.batch.order;
    const ItemMatrix<T> reflectors{problem.reflectors.data + item * problem.reflectors.stride,
                                   static_cast<int>(problem.reflectors.ld)};
    const ItemMatrix<T> a = kHome == Home::global
                                ? reflectors
                                : ItemMatrix<T>{team.template shared<T>(room.matrix), n | 1};
    const ItemScale scale = load_hermitian(team, problem.batch, item, a);
    if (team.lane() == 0) {
      problem.batch.info[item] = scale.info;
      problem.exponents[item] = scale.exponent;
    }
    double* const d = team.template shared<double>(room.diagonals);
    double* const e = d + n;
    Tridiagonalizer<T, Team> reduction(team, a, n, team.template shared<T>(room.work));
    reduction.run(d, e);

    // Gershgorin's bound, with a margin for the errors of the most negative eigenvalues too.
    const int row = team.lane();
    const double own = row < n ? d[row] + fabs(e[row]) + (row > 0 ? fabs(e[row - 1]) : 0) : 0;
    const double above =
        team.merge(own, problem.padded_order, [](double x, double y) { return larger(x, y); });
    const double padding = larger(above, 0.0) * (1 + 0x1p-4) + 0x1p-10 * n;
    if (row < problem.padded_order) {
      problem.diagonal[item * problem.padded_order + row] =
          static_cast<Real>(row < n ? d[row] : padding);
      problem.subdiagonal[item * problem.padded_order + row] =
          static_cast<Real>(row < n ? e[row] : 0);
    }
    if (!problem.batch.wants_vectors) return;
    if (row < n - 1) reflectors(row, n - 1) = reduction.tau()[row];
    if (kHome == Home::global) return;
    team.for_each_entry(n, n - 1, [&](int i, int j) {
      if (i > j) reflectors(i, j) = a(i, j);
    });
  }
};

}  // namespace

template <class T>
bool suits_reduction(const EigenBatch<T>& batch, const GpuTraits& gpu) {
  return batch.order <= smaller<Index>(kLargestReducedItem, batch.count * kOrderPerItemOfBatch) &&
         gpu.shared_bytes_per_block >= ReductionKernel<T, Home::global>::kSharedBytes;
}

template <class T>
void launch_reduction(LaunchTarget target, const ReducedBatch<T>& problem, const GpuTraits& gpu) {
  if (ReductionKernel<T, Home::third_of_sm>::try_launch(target, problem, gpu)) return;
  if (ReductionKernel<T, Home::whole_sm>::try_launch(target, problem, gpu)) return;
  ReductionKernel<T, Home::global>::try_launch(target, problem, gpu);  // which every order fits
}

#define GABBRO_INSTANTIATE(T)                                            \
  template bool suits_reduction(const EigenBatch<T>&, const GpuTraits&); \
  template void launch_reduction(LaunchTarget, const ReducedBatch<T>&, const GpuTraits&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
