// LU of a panel with one exchange for each column: every block offers its best row to all. Rows
// stay in their threads, and only their positions are swapped.
#include "cuda/arch/launch.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/pivot.cuh"
#include "cuda/panel/resident_rows.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/grid_size.hpp"

namespace gabbro::cuda {
namespace {

template <class T, int kRows>
class ResidentLuKernel {
  using Rows = ResidentRows<T, kRows>;
  using Row = typename Rows::Row;
  using Candidate = PivotCandidate<T>;
  static constexpr int kWidth = Rows::kWidth;

  struct Offers {
    Row rows[kMostPeers];  // with zeros in the finished columns
    Candidate candidates[kMostPeers];
  };

  struct Shared {
    Row row_of_warp[Rows::kWarps];
    Row offered[kWidth];  // by this block, in each step
    Offers offers[2];     // a peer may be one step ahead
    Candidate of_warp[Rows::kWarps];
    int pivots[kWidth];
    int winners[kWidth];
  };

 public:
  static constexpr int kThreads = kPanelThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const Lu<T>& problem) {
    const int item = arch::block_index() / arch::peer_count();
    const Operand<T> operand = problem.a.item(item);
    const MatrixView<T> a{operand.data, problem.m, problem.n, operand.ld};
    const int steps = static_cast<int>(a.cols);
    Rows rows;
    rows.load(a);
    int positions[kRows];
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) positions[r] = Rows::row(r) < a.rows ? Rows::row(r) : -1;
    arch::sync_peers();

    int first_zero = 0;
    GABBRO_NO_UNROLL
    for (int j = 0; j < steps; ++j) {
      offer(rows, positions, j, problem.swaps_rows());
      const Offers& offers = shared().offers[j % 2];
      const Best best = best_of(offers.candidates, arch::peer_count());
      const Row& pivot_row = offers.rows[best.index];
      const int pivot = best.candidate.row();
      if (first_zero == 0 && pivot_row.entries[0] == T(0)) first_zero = j + 1;
      if (arch::thread_index() == 0) {
        shared().pivots[j] = pivot;
        shared().winners[j] = best.index;
      }

      const PivotDivider<T> divide(pivot_row.entries[0]);
      T factors[kRows];
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        positions[r] = positions[r] == pivot ? -1 : positions[r] == j ? pivot : positions[r];
        factors[r] = divide(positions[r] < 0 ? T(0) : rows.entries[r][0]);
      }
      rows.step(factors, pivot_row, factors);
    }

    arch::sync_block();
    store(a, rows, positions);
    const int thread = arch::thread_index();
    if (arch::peer_rank() != 0 || thread >= steps) return;
    const int offset = static_cast<int>(problem.first);
    if (problem.swaps_rows())
      problem.pivots.item(item).data[thread] = offset + shared().pivots[thread] + 1;
    if (thread == 0 && first_zero > 0 && problem.info[item] == 0)
      problem.info[item] = offset + first_zero;
  }

 private:
  struct Best {
    Candidate candidate;
    int index;
  };

  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  GABBRO_DEVICE static Best best_of(const Candidate* candidates, int count) {
    const int lane = arch::thread_index() % 32;
    const Candidate own = lane < count ? candidates[lane] : Candidate{};
    const Candidate best = own.best_in_warp();
    const bool is_own = lane < count && own.earliness == best.earliness;
    return {best, static_cast<int>(arch::warp_max(is_own ? lane : 0))};
  }

  // A position of -1 marks a row that does not exist, or has been a pivot.
  GABBRO_DEVICE static void offer(const Rows& rows, const int (&positions)[kRows], int j,
                                  bool by_size) {
    const int warp = arch::thread_index() / 32;
    Candidate own;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      const Candidate candidate = Candidate::of(rows.entries[r][0], positions[r], by_size);
      if (positions[r] >= 0 && candidate.beats(own)) own = candidate;
    }
    const Candidate of_warp = own.best_in_warp();
    if (arch::thread_index() % 32 == 0) shared().of_warp[warp] = of_warp;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      if (positions[r] >= 0 && positions[r] == of_warp.row())
        rows.copy_row(r, shared().row_of_warp[warp]);
    }
    arch::sync_block();

    const Best best = best_of(shared().of_warp, Rows::kWarps);
    for_each_place_and_peer<kWidth>([&](int place, int peer) {
      const T entry = shared().row_of_warp[best.index].entries[place];
      Offers& offers = *arch::in_peer(&shared().offers[j % 2], peer);
      arch::store_aligned(&offers.rows[arch::peer_rank()].entries[place],
                          place < kWidth - j ? entry : T(0));
      if (place == 0) offers.candidates[arch::peer_rank()] = best.candidate;
      if (peer == 0) shared().offered[j].entries[place] = entry;
    });
    arch::sync_peers();
  }

  // A pivot row was complete when it was offered.
  GABBRO_DEVICE static void store(MatrixView<T> a, const Rows& rows,
                                  const int (&positions)[kRows]) {
    const int steps = static_cast<int>(a.cols);
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      GABBRO_UNROLL
      for (int place = 0; place < kWidth; ++place) {
        const int col = Rows::column(place, steps);
        if (positions[r] >= 0 && col < steps)
          arch::store_element(&a(positions[r], col), rows.entries[r][place]);
      }
    }
    for (int e = arch::thread_index(); e < kWidth * kWidth; e += kThreads) {
      const int j = e % kWidth;
      const int col = Rows::column(e / kWidth, j);
      if (j < steps && col < steps && shared().winners[j] == arch::peer_rank()) {
        arch::store_element(&a(j, col), shared().offered[j].entries[e / kWidth]);
      }
    }
  }
};

}  // namespace

template <class T>
void launch_resident(LaunchTarget target, const Lu<T>& problem, PanelShape shape) {
  with_rows_per_thread(shape, [&](auto rows) {
    arch::launch_peers<ResidentLuKernel<T, decltype(rows)::value>>(
        target, checked_blocks(problem.count * shape.peers), shape.peers, problem);
  });
}

#define GABBRO_INSTANTIATE(T) template void launch_resident(LaunchTarget, const Lu<T>&, PanelShape);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
