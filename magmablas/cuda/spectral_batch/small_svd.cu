// A team decomposes each item, by Householder's reduction to a bidiagonal matrix and the QR
// iteration. A wide item is replaced by its adjoint. U takes the place of the copy of A. The
// largest team keeps V, and then that copy too, in global memory if shared memory has no room. G.
// Golub and C. Reinsch, Singular value decomposition and least squares solutions, 1970.
#include "cuda/arch/launch.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"
#include "cuda/spectral_batch/sweeps.cuh"

namespace gabbro::cuda {
namespace {

// A block is slower than the whole GPU on one item, so larger ones must be many.
constexpr Index kMostEntries = 256 * 256;
constexpr Index kEntriesPerItemOfBatch = 4096;
constexpr int kMostRows = 2048;

// With more, divide and conquer is faster. It takes many launches, and computes in double
// precision.
template <class T>
int most_iterated_columns(int rows, Index count, const GpuTraits& gpu) {
  if (rows > 32) return 3;
  return sizeof(RealOf<T>) == sizeof(double) && count >= 32 * gpu.sms ? 14 : 22;
}

// For m >= n.
struct SvdShape {
  int m;
  int n;
  int u_cols;
  int v_cols;

  constexpr int entries_of_a() const { return (m | 1) * larger(n, u_cols); }
  constexpr int entries_of_v() const { return n * v_cols; }
};

enum class Spilled : std::uint8_t { nothing, v, both };

template <class T>
struct SvdRoom : SharedLayout {
  constexpr SvdRoom(SvdShape shape, Spilled what)
      : spilled(what),
        a(take<T>(spilled == Spilled::both ? 0 : shape.entries_of_a())),
        v(take<T>(spilled == Spilled::nothing ? shape.entries_of_v() : 0)),
        tau(take<T>(shape.n)),
        diagonals(take<double>(2 * shape.n)),
        rotations(take<PlaneRotation<RealOf<T>>>(4 * shape.n)),
        sweeps(take<Sweep>(2)),
        sorted(take<int>(shape.n)) {}

  Spilled spilled;
  int a;
  int v;
  int tau;
  int diagonals;
  int rotations;
  int sweeps;
  int sorted;
};

template <class Given, class T>
struct SvdArguments {
  SvdBatch<Given> batch;  // whose u and v are those of the tall matrix
  SvdShape shape;
  SvdRoom<T> room;
  int lanes;
  T* scratch = nullptr;  // for each block V, and then A
  int scratch_per_block = 0;
};

// It has room for both sides' vectors of a square of order kSquare, or for as much as it can.
// A block computes every type in double precision.
template <class Given, int kSquare>
class SmallSvdKernel {
  using T = std::conditional_t<kSquare == 32, Given, WideOf<Given>>;
  using Real = RealOf<T>;
  using Arguments = SvdArguments<Given, T>;
  static constexpr bool kSpills = kSquare > 64;

 public:
  // A block has a thread for each row of U and V, and one more warp for its leader.
  static constexpr int kThreads = kSquare == 32 ? 32 : 2 * kSquare + 32;
  static constexpr int kBlocksPerSm = kSquare == 32 ? 12 : kSpills ? 1 : 3;
  using Team = ItemTeam<kThreads>;
  static constexpr int kSharedBytes =
      kSpills ? kMostSharedBytes
              : Team::kOwnBytes +
                    SvdRoom<T>({kSquare, kSquare, kSquare, kSquare}, Spilled::nothing).bytes;

  static bool try_launch(Launcher& launcher, const SvdBatch<Given>& batch, SvdShape shape,
                         Spilled spilled, const GpuTraits& gpu) {
    const int lanes = Team::kIsBlock ? kThreads : lanes_for(shape.m);
    Arguments arguments{batch, shape, {shape, spilled}, lanes};
    if (lanes > kThreads || gpu.shared_bytes_per_block < kSharedBytes ||
        Team::kOwnBytes + kThreads / lanes * arguments.room.bytes > kSharedBytes) {
      return false;
    }
    int blocks = blocks_for_items(batch.count, kThreads / lanes);
    if (spilled != Spilled::nothing) {
      blocks = smaller(blocks, gpu.sms);
      arguments.scratch_per_block = round_up(
          shape.entries_of_v() + (spilled == Spilled::both ? shape.entries_of_a() : 0), 32);
      arguments.scratch = launcher.try_take<T>(Index{blocks} * arguments.scratch_per_block);
      if (arguments.scratch == nullptr) return false;
    }
    arch::launch<SmallSvdKernel>(launcher.target, blocks, arguments);
    return true;
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const SmallSvdKernel kernel(arguments);
    kernel.team_.for_each_item(arguments.batch.count,
                               [&](Index item, bool is_own) { kernel.solve(item, is_own); });
  }

 private:
  static constexpr int kChunk = kEntriesAtOnce<T, Team>;

  GABBRO_DEVICE explicit SmallSvdKernel(const Arguments& arguments)
      : batch_(arguments.batch),
        room_(arguments.room),
        team_(arguments.lanes, room_.bytes),
        m_(arguments.shape.m),
        n_(arguments.shape.n),
        a_{team_.template shared<T>(room_.a), m_ | 1},
        v_{team_.template shared<T>(room_.v), n_},
        tau_(team_.template shared<T>(room_.tau)),
        d_(team_.template shared<double>(room_.diagonals)) {
    if (!kSpills || room_.spilled == Spilled::nothing) return;
    v_.data = arguments.scratch + Index{arch::block_index()} * arguments.scratch_per_block;
    if (room_.spilled == Spilled::both) a_.data = v_.data + n_ * batch_.v.count;
  }

  GABBRO_DEVICE void solve(Index item, bool is_own) const {
    team_.for_each_entry(n_, batch_.v.count, [&](int i, int j) { v_(i, j) = T(i == j ? 1 : 0); });
    ItemScale scale = load_tall<T>(team_, batch_.rows, batch_.cols, batch_.a.item(item), a_);
    bidiagonalize();
    if (batch_.u.count > 0) form_product(team_, a_, m_, batch_.u.count, n_, tau_);
    if (!diagonalize()) scale.info = kNotConverged;

    int* const sorted = team_.template shared<int>(room_.sorted);
    sort_indices(team_, n_, sorted, [&](int i) { return -fabs(d_[i]); });
    if (!is_own) return;
    if (team_.lane() == 0) batch_.info[item] = scale.info;
    RealOf<Given>* const values = batch_.values.item(item).data;
    team_.for_each(0, n_, [&](int j) {
      values[j] =
          static_cast<RealOf<Given>>(reported_value(static_cast<Real>(fabs(d_[sorted[j]])), scale));
    });
    store(batch_.u, item, m_, [&](int i, int j) { return a_(i, j < n_ ? sorted[j] : j); });
    store(batch_.v, item, n_,
          [&](int i, int j) { return d_[sorted[j]] < 0 ? -v_(i, sorted[j]) : v_(i, sorted[j]); });
  }

  // Calls visit(row, is_of_a) for A's rows from `first`, and for V's. A row starts at column `col`.
  template <class Visit>
  GABBRO_DEVICE void for_each_row(int first, int col, Visit visit) const {
    team_.for_each(first, m_ + batch_.v.count, [&](int i) {
      visit(i < m_ ? ItemLine<T>{&a_(i, col), a_.ld} : ItemLine<T>{&v_(i - m_, col), v_.ld},
            i < m_);
    });
  }

  // The left reflectors stay in A, and V takes the right ones at once.
  GABBRO_DEVICE void bidiagonalize() const {
    double* const e = d_ + n_;
    GABBRO_NO_UNROLL
    for (int k = 0; k < n_; ++k) {
      const ItemLine<T> column{&a_(k, k), 1};
      const Householder<T> left = make_reflector(team_, column, m_ - k);
      if (team_.is_leader()) {
        d_[k] = real_part(left.beta);
        e[k] = 0;
        tau_[k] = left.tau;
      }
      team_.for_each(k + 1, n_, [&](int j) {
        reflect<kChunk, T>({&a_(k, j), 1}, column, m_ - k, conjugate_if(true, left.tau));
      });
      team_.sync();
      if (k + 1 == n_) return;

      const ItemLine<T> row{&a_(k, k + 1), a_.ld};
      const Householder<T> right = make_reflector(team_, row, n_ - k - 1);
      if (team_.is_leader()) e[k] = real_part(right.beta);
      for_each_row(k + 1, k + 1, [&](ItemLine<T> x, bool) {
        reflect<kChunk>(x, row, n_ - k - 1, conjugate_if(true, right.tau));
      });
      team_.sync();
    }
  }

  GABBRO_DEVICE bool diagonalize() const {
    BidiagonalQr<Real> qr(d_, d_ + n_, team_.is_leader() ? n_ : 0);
    const auto rotations = [&](int half, bool is_left) {
      return team_.template shared<PlaneRotation<Real>>(room_.rotations) +
             (2 * half + (is_left ? 1 : 0)) * n_;
    };
    return iterate(
        team_, team_.template shared<Sweep>(room_.sweeps),
        [&](int half) { return qr.next(rotations(half, true), rotations(half, false)); },
        [&](Sweep sweep, int half) {
          for_each_row(batch_.u.count > 0 ? 0 : m_, sweep.start, [&](ItemLine<T> x, bool is_of_a) {
            replay<kChunk>(x, rotations(half, is_of_a), sweep.count);
          });
        });
  }

  template <class Entry>
  GABBRO_DEVICE void store(const BatchVectors<Given>& side, Index item, int length,
                           Entry entry) const {
    if (side.count == 0) return;
    Given* const to = side.items.item(item).data;
    const bool are_rows = side.are_rows;
    team_.for_each_entry(
        are_rows ? side.count : length, are_rows ? length : side.count, [&](int i, int j) {
          to[i + j * side.items.ld] =
              static_cast<Given>(conjugate_if(are_rows, entry(are_rows ? j : i, are_rows ? i : j)));
        });
  }

  const SvdBatch<Given>& batch_;
  const SvdRoom<T>& room_;
  Team team_;
  int m_;
  int n_;
  ItemMatrix<T> a_;
  ItemMatrix<T> v_;
  T* tau_;
  double* d_;
};

}  // namespace

template <class T>
bool try_launch(Launcher& launcher, const SvdBatch<T>& batch, const GpuTraits& gpu) {
  SvdBatch<T> tall = batch;
  if (batch.rows < batch.cols) std::swap(tall.u, tall.v);
  const SvdShape shape{larger(batch.rows, batch.cols), smaller(batch.rows, batch.cols),
                       tall.u.count, tall.v.count};
  if (shape.n > most_iterated_columns<T>(shape.m, batch.count, gpu) && suits_reduction(batch, gpu))
    return false;
  const Index entries = Index{shape.m} * larger(shape.n, shape.u_cols);
  if (shape.m > kMostRows || entries > smaller(kMostEntries, batch.count * kEntriesPerItemOfBatch))
    return false;
  if (SmallSvdKernel<T, 32>::try_launch(launcher, tall, shape, Spilled::nothing, gpu) ||
      SmallSvdKernel<T, 64>::try_launch(launcher, tall, shape, Spilled::nothing, gpu)) {
    return true;
  }
  for (const Spilled spilled : {Spilled::nothing, Spilled::v, Spilled::both}) {
    if (SmallSvdKernel<T, 128>::try_launch(launcher, tall, shape, spilled, gpu)) return true;
  }
  return false;
}

#define GABBRO_INSTANTIATE(T) \
  template bool try_launch(Launcher&, const SvdBatch<T>&, const GpuTraits&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
