// A block reduces each item to a bidiagonal matrix, in one pass over the columns for each step. A
// column gets the last step's right reflector and then the new left one. That settles its entry of
// the next right reflector, up to a factor, so it is added to that one's product at once.
// The last columns are held in registers. Those before them are stored in shared memory, or where
// the left reflectors go if they do not fit.
// G. Howell and others, Cache efficient bidiagonalization using BLAS 2.5 operators, 2008.
#include "core/refinement.hpp"
#include "cuda/arch/launch.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/spectral_batch/item.cuh"
#include "cuda/spectral_batch/launches.hpp"

namespace gabbro::cuda {
namespace {

// A block is slower than the whole GPU on one item, so larger ones must be more.
constexpr int kOrderPerItemOfBatch = 128;
constexpr Index kEntriesPerTallItem = 32768;
constexpr Index kMostEntries = 700'000;  // with more, too few items fit the scratch
// A warp's registers hold a column, and the three arrays of a Step.
template <class T>
constexpr int kTallestItem = kIsComplex<T> ? kLargestReducedItem : kLargestBackTransformed;

// Both precisions share a kernel, which reads whichever items are given.
template <class T>
struct Reduction {
  Index count;
  int rows;
  int cols;
  int* info;
  CondensedBatch<double> condensed;
  BatchReflectors<T> q;
  BatchReflectors<T> p;
  bool is_single;
  Operand<const T> a{};
  Operand<const SingleOf<T>> single_a{};
};

// The lanes that share a column are a crew, and have kRows rows each, from the last row up. A crew
// holds kHeld columns.
template <class T, int kCrew, int kRows, int kCrews, int kHeld, int kMostBlocks>
class BidiagonalReductionKernel {
  using Problem = Reduction<T>;

 public:
  static constexpr int kTallest = kCrew * kRows;
  static constexpr int kThreads = kCrew * kCrews;

 private:
  using Team = ItemTeam<kThreads>;
  static constexpr int kRowsPerPhase = kRows / 4;

  struct Room : SharedLayout {
    // The crews of a warp then meet different banks.
    GABBRO_HOST_DEVICE static constexpr int ld_for(int rows) {
      return kCrew * sizeof(T) < 128 ? round_up(rows + kCrew, 2 * kCrew) - kCrew : rows;
    }

    GABBRO_HOST_DEVICE constexpr Room(int rows, int cols)
        : ld(ld_for(rows)),
          shares(take<T>(kCrews * ld_for(kTallest))),
          vectors(take<T>(3 * rows + 2 * cols)),
          diagonals(take<double>(2 * cols)),
          matrix(bytes) {}

    int ld;
    int shares;
    int vectors;
    int diagonals;
    int matrix;
  };

 public:
  static constexpr int kSharedBytes = smaller<int>(
      kMostSharedBytes, Team::kOwnBytes + Room(kTallest, kTallest).bytes +
                            Room::ld_for(kTallest) * (kTallest - kHeld * kCrews) * sizeof(T));
  static constexpr int kBlocksPerSm = smaller(kMostBlocks, kMostSharedBytes / kSharedBytes);

  static void launch(LaunchTarget target, const Problem& problem) {
    arch::launch<BidiagonalReductionKernel>(target, static_cast<int>(problem.count), problem);
  }

  GABBRO_DEVICE static void run(const Problem& problem) {
    BidiagonalReductionKernel(problem).reduce();
  }

 private:
  static constexpr bool kSpills = kSharedBytes == kMostSharedBytes;

  GABBRO_DEVICE explicit BidiagonalReductionKernel(const Problem& problem)
      : problem_(problem), m_(problem.q.rows), n_(problem.p.rows), room_(m_, n_) {
    const int room = kSharedBytes - Team::kOwnBytes - room_.matrix;
    if constexpr (kSpills) spilled_ = larger(0, stored_ - room / (room_.ld * int{sizeof(T)}));
  }

  GABBRO_DEVICE static Index item() { return arch::block_index(); }
  GABBRO_DEVICE static T conjugate(T x) { return conjugate_if(true, x); }
  GABBRO_DEVICE static double square(T x) { return real_part(conjugate(x) * x); }

  template <class Number, int kCount>
  GABBRO_DEVICE static void sum_in_crew(Number (&x)[kCount]) {
    GABBRO_UNROLL
    for (int mask = 1; mask < kCrew; mask *= 2) {
      GABBRO_UNROLL
      for (int c = 0; c < kCount; ++c) x[c] += arch::shuffle_xor(x[c], mask);
    }
  }

  GABBRO_DEVICE ItemLine<T> shared(int offset, int first = 0) const {
    return {team_.template shared<T>(offset) + first, 1};
  }
  GABBRO_DEVICE ItemLine<T> stored(int j) const {
    if (kSpills && j < spilled_) return {&matrix_of(problem_.q, item())(0, j), 1};
    return shared(room_.matrix, (j - spilled_) * room_.ld);
  }
  // What is owed to the columns is - x v'.
  GABBRO_DEVICE ItemLine<T> x() const { return shared(room_.vectors); }
  GABBRO_DEVICE ItemLine<T> v() const { return shared(room_.vectors, m_); }
  // What the next reflector of each side is made from.
  GABBRO_DEVICE ItemLine<T> column() const { return shared(room_.vectors, m_ + n_); }
  GABBRO_DEVICE ItemLine<T> row() const { return shared(room_.vectors, 2 * m_ + n_); }
  // A copy of the next column, if that is held.
  GABBRO_DEVICE ItemLine<T> released() const { return shared(room_.vectors, 2 * m_ + 2 * n_); }
  GABBRO_DEVICE ItemLine<T> share(int crew) const {
    return shared(room_.shares, crew * Room::ld_for(kTallest));
  }
  GABBRO_DEVICE double* diagonal() const { return team_.template shared<double>(room_.diagonals); }
  GABBRO_DEVICE double* superdiagonal() const { return diagonal() + n_; }

  GABBRO_DEVICE int crew() const { return team_.lane() / kCrew; }
  GABBRO_DEVICE int held_column(int c) const { return stored_ + c * kCrews + crew(); }

  GABBRO_DEVICE ItemScale load() {
    const auto a = [&](int i, int j) -> T& {
      return j < stored_ ? stored(j)[i] : matrix_of(problem_.q, item())(i, j);
    };
    const auto load_from = [&](const auto& items) {
      return load_tall<T>(team_, problem_.rows, problem_.cols, items.item(item()), a);
    };
    const ItemScale scale =
        problem_.is_single ? load_from(problem_.single_a) : load_from(problem_.a);
    GABBRO_UNROLL
    for (int e = 0; e < kHeld * kRows; ++e) {
      const int i = m_ - kTallest + e % kRows * kCrew + team_.lane() % kCrew;
      const int j = held_column(e / kRows);
      held_[e / kRows][e % kRows] = i >= 0 && j > 0 ? matrix_of(problem_.q, item())(i, j) : T(0);
    }
    team_.for_each(0, m_, [&](int i) {
      x()[i] = T(0);
      column()[i] = a(i, 0);
    });
    team_.for_each(0, n_, [&](int j) { v()[j] = T(0); });
    team_.for_each(0, kCrews * Room::ld_for(kTallest), [&](int i) { share(0)[i] = T(0); });
    if (team_.is_leader()) superdiagonal()[n_ - 1] = 0;
    team_.sync();
    return scale;
  }

  GABBRO_DEVICE void reduce() {
    const ItemScale scale = load();
    take_steps<kRows>(0);
    store_condensed(team_, problem_.condensed, item(), n_, diagonal(), superdiagonal(), scale);
    if (team_.is_leader()) problem_.info[item()] = scale.info;
  }

  // A phase lasts until a lane's first rows are all done.
  template <int kOwn>
  GABBRO_DEVICE void take_steps(int k) {
    GABBRO_NO_UNROLL
    for (; k < smaller(n_, m_ - (kOwn - kRowsPerPhase) * kCrew); ++k) {
      reflect_left<kOwn>(k);
      team_.sync();
      if (k + 1 < n_) reflect_right(k);
      team_.sync();
    }
    if constexpr (kOwn > kRowsPerPhase) take_steps<kOwn - kRowsPerPhase>(k);
  }

  // What a lane knows of step k, on its last kOwn rows.
  template <int kOwn>
  struct Step {
    int k;
    int first;  // of those rows
    T tau;
    T u[kOwn];
    T owed[kOwn];
    T product[kOwn];
    double squares_of_row;

    // Calls visit(r, i, is_live). Row k is among the first kRowsPerPhase of some lane.
    template <class Visit>
    GABBRO_DEVICE void for_each_row(Visit visit) const {
      GABBRO_UNROLL
      for (int r = 0; r < kOwn; ++r)
        visit(r, first + r * kCrew, r >= kRowsPerPhase || first + r * kCrew >= k);
    }
    GABBRO_DEVICE bool is_top(int r) const { return r < kRowsPerPhase && first + r * kCrew == k; }
  };

  // Each crew makes the reflector for itself.
  template <int kOwn>
  GABBRO_DEVICE void reflect_left(int k) {
    Step<kOwn> step{k, m_ - kOwn * kCrew + team_.lane() % kCrew, {}, {}, {}, {}, 0};
    double squares[1] = {};
    step.for_each_row([&](int r, int i, bool is_live) {
      step.u[r] = is_live ? column()[i] : T(0);
      step.owed[r] = is_live ? x()[i] : T(0);
      squares[0] += step.is_top(r) ? 0 : square(step.u[r]);
    });
    const T alpha = column()[k];
    sum_in_crew(squares);
    const auto h = Householder<T>::of_normalized(alpha, squares[0]);
    step.tau = h.tau;
    step.for_each_row(
        [&](int r, int, bool) { step.u[r] = step.is_top(r) ? T(1) : step.u[r] * h.factor; });

    if constexpr (kHeld > 0) update_held(step);
    update_stored(step);
    step.for_each_row([&](int r, int i, bool is_live) {
      // The top row's product is its squares.
      if (is_live) share(crew())[i] = step.is_top(r) ? T(step.squares_of_row) : step.product[r];
    });
    if (crew() < kCrews - 1) return;
    step.for_each_row([&](int r, int i, bool is_live) {
      if (is_live) matrix_of(problem_.q, item())(i, k) = step.u[r];
    });
    if (!team_.is_leader()) return;
    diagonal()[k] = real_part(h.beta);
    problem_.q.scalars[item() * n_ + k] = h.tau;
  }

  template <int kOwn>
  GABBRO_DEVICE void update_held(Step<kOwn>& step) {
    constexpr int kAtOnce = 2;
    static_assert(kHeld % kAtOnce == 0);
    GABBRO_UNROLL
    for (int done = 0; done < kHeld; done += kAtOnce) {
      if (done > 0 && n_ - done * kCrews <= step.k + 1) return;
      const int base = kHeld - done - kAtOnce;
      const auto entry = [&](int c, int r) -> T& { return held_[base + c][kRows - kOwn + r]; };
      update<kAtOnce>(step, held_column(base), n_, entry);
      GABBRO_UNROLL
      for (int c = 0; c < kAtOnce; ++c) {
        if (held_column(base + c) != step.k + 1) continue;
        step.for_each_row([&](int r, int i, bool is_live) {
          if (is_live) released()[i] = entry(c, r);
        });
      }
    }
  }

  // The crews of a warp take as many turns as its first. One with no column left works on its
  // share, which saves a test for each entry.
  template <int kOwn>
  GABBRO_DEVICE void update_stored(Step<kOwn>& step) const {
    constexpr int kColsAtOnce = kOwn * sizeof(T) <= 64 ? 2 : 1;
    GABBRO_NO_UNROLL
    for (int own = step.k + 1 + crew(); own - crew() % (32 / kCrew) < stored_;
         own += kCrews * kColsAtOnce) {
      ItemLine<T> columns[kColsAtOnce];
      T entries[kColsAtOnce][kOwn];
      GABBRO_UNROLL
      for (int c = 0; c < kColsAtOnce; ++c) {
        columns[c] = own + c * kCrews < stored_ ? stored(own + c * kCrews) : share(crew());
        step.for_each_row(
            [&](int r, int i, bool is_live) { entries[c][r] = is_live ? columns[c][i] : T(0); });
      }
      update<kColsAtOnce>(step, own, stored_, [&](int c, int r) -> T& { return entries[c][r]; });
      GABBRO_UNROLL
      for (int c = 0; c < kColsAtOnce; ++c) {
        step.for_each_row([&](int r, int i, bool is_live) {
          if (is_live) columns[c][i] = entries[c][r];
        });
      }
    }
  }

  // Of kCount columns that are kCrews apart. Only those after k and before `limit` count.
  template <int kCount, int kOwn, class Entry>
  GABBRO_DEVICE void update(Step<kOwn>& step, int first_col, int limit, Entry entry) const {
    const int above_top = step.k - (m_ - kOwn * kCrew);
    const int top_lane = (team_.lane() % 32 & -kCrew) + above_top % kCrew;
    const auto counts = [&](int j) { return j > step.k && j < limit; };
    T tops[kCount] = {};
    T sums[kCount];
    GABBRO_UNROLL
    for (int c = 0; c < kCount; ++c) {
      const int j = first_col + c * kCrews;
      const T factor = counts(j) ? -conjugate(v()[j]) : T(0);
      T halves[2] = {};
      step.for_each_row([&](int r, int, bool) {
        entry(c, r) = fused(step.owed[r], factor, entry(c, r));
        halves[r % 2] = fused(conjugate(step.u[r]), entry(c, r), halves[r % 2]);
        if (r == 0 || step.is_top(r)) tops[c] = entry(c, r);
      });
      tops[c] = arch::shuffle_from(tops[c], top_lane);
      sums[c] = halves[0] + halves[1];
    }
    sum_in_crew(sums);
    GABBRO_UNROLL
    for (int c = 0; c < kCount; ++c) {
      const int j = first_col + c * kCrews;
      const T factor = -conjugate(step.tau) * sums[c];
      const T top = conjugate(tops[c] + factor);
      if (team_.lane() % kCrew == 0 && counts(j)) row()[j] = top;
      const T weight = j > step.k + 1 && j < limit ? top : T(0);
      step.squares_of_row += square(weight);
      step.for_each_row([&](int r, int, bool) {
        entry(c, r) = fused(step.u[r], factor, entry(c, r));
        step.product[r] = fused(entry(c, r), weight, step.product[r]);
      });
    }
  }

  GABBRO_DEVICE T product(int i) const {
    T quarters[4] = {};
    GABBRO_UNROLL
    for (int crew = 0; crew < kCrews; ++crew) quarters[crew % 4] += share(crew)[i];
    return (quarters[0] + quarters[1]) + (quarters[2] + quarters[3]);
  }

  // Each lane makes the reflector for itself.
  GABBRO_DEVICE void reflect_right(int k) const {
    const int first = k + 1;
    team_.for_each(first, m_, [&](int i) {
      const auto h = Householder<T>::of_normalized(row()[first], real_part(product(k)));
      const T entry = first < stored_ ? stored(first)[i] : released()[i];
      const T owed = h.tau * fused(h.factor, product(i), entry);
      const T of_v = i == first ? T(1) : row()[smaller(i, n_ - 1)] * h.factor;
      x()[i] = owed;
      column()[i] = entry - owed;
      if (i < n_) matrix_of(problem_.p, item())(i, k) = v()[i] = of_v;
      if (i > first) return;
      superdiagonal()[k] = real_part(h.beta);
      problem_.p.scalars[item() * (n_ - 1) + k] = h.tau;
    });
  }

  const Problem& problem_;
  Team team_{kThreads, 0};
  int m_;
  int n_;
  Room room_;
  int stored_ = n_ - kHeld * kCrews;  // negative if there are fewer columns than can be held
  int spilled_ = 0;
  T held_[kHeld > 0 ? kHeld : 1][kRows];
};

template <class T, int... kShape>
constexpr std::type_identity<BidiagonalReductionKernel<WideOf<T>, kShape...>> kKernel;

// Calls act with the kernel's type for so many rows. Several blocks on an SM hide each other's
// waits.
template <class T, class Act>
auto with_kernel(int rows, Act act) {
  if constexpr (kIsComplex<T>) {
    if (rows <= 32) return act(kKernel<T, 8, 4, 4, 0, 10>);
    if (rows <= 64) return act(kKernel<T, 8, 8, 8, 2, 3>);
    if (rows <= 128) return act(kKernel<T, 16, 8, 16, 2, 1>);
    if (rows <= 256) return act(kKernel<T, 32, 8, 8, 2, 1>);
  } else {
    if (rows <= 32) return act(kKernel<T, 8, 4, 4, 0, 16>);
    if (rows <= 64) return act(kKernel<T, 8, 8, 8, 4, 6>);
    if (rows <= 128) return act(kKernel<T, 16, 8, 8, 6, 2>);
    if (rows <= 256) return act(kKernel<T, 32, 8, 8, 8, 1>);
    if (rows > kLargestReducedItem) return act(kKernel<T, 32, kTallestItem<T> / 32, 8, 0, 1>);
  }
  return act(kKernel<T, 32, kLargestReducedItem / 32, 8, 0, 1>);
}

}  // namespace

template <class T>
bool suits_reduction(const SvdBatch<T>& batch, const GpuTraits& gpu) {
  const int m = larger(batch.rows, batch.cols);
  const int n = smaller(batch.rows, batch.cols);
  const bool is_enough =
      m <= kLargestReducedItem
          ? n <= batch.count * kOrderPerItemOfBatch
          : Index{m} * n <= smaller(batch.count * kEntriesPerTallItem, kMostEntries);
  return n > 1 && is_enough && m <= kTallestItem<T> && with_kernel<T>(m, [&](auto kernel) {
           return decltype(kernel)::type::kSharedBytes <= gpu.shared_bytes_per_block;
         });
}

template <class T>
void launch_reduction(LaunchTarget target, const ReducedSvdBatch<T>& problem) {
  constexpr bool kIsSingle = std::is_same_v<T, SingleOf<T>>;
  const SvdBatch<T>& batch = problem.batch;
  Reduction<WideOf<T>> reduction{batch.count,       batch.rows, batch.cols, batch.info,
                                 problem.condensed, problem.q,  problem.p,  kIsSingle};
  if constexpr (kIsSingle) {
    reduction.single_a = batch.a;
  } else {
    reduction.a = batch.a;
  }
  with_kernel<T>(problem.q.rows,
                 [&](auto kernel) { decltype(kernel)::type::launch(target, reduction); });
}

#define GABBRO_INSTANTIATE(T)                                          \
  template bool suits_reduction(const SvdBatch<T>&, const GpuTraits&); \
  template void launch_reduction(LaunchTarget, const ReducedSvdBatch<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
