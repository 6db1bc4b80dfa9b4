// Householder's reduction to a tridiagonal matrix, with the matrix on the chip. Each block of a
// cooperative grid keeps a few whole columns, and each thread a few rows of those. A round removes
// one column, and takes one exchange:
//
//   A -= v w' + w v' for the reflector before, and y = A u for the new one, in one pass;
//   every block gets y and the next column x;
//   every block works out w = tau y - |tau|^2 (u' y) u / 2, brings x up to date, and makes its
//   reflector.
//
// Rows and columns count from the last, so those still in play are the lowest. A launch takes the
// order down to where threads need fewer rows. No sum depends on the number of blocks, so the items
// of a batch can share the grid.
#include <algorithm>

#include "cuda/arch/element.cuh"
#include "cuda/arch/launch.cuh"
#include "cuda/arch/memory.cuh"
#include "cuda/eigen/bulletin.cuh"
#include "cuda/eigen/launches.hpp"
#include "cuda/panel/block_merge.cuh"
#include "cuda/panel/householder.hpp"
#include "cuda/pattern/clear.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

constexpr int kStageThreads = 256;
constexpr int kStageSharedBytes = 227 << 10;
constexpr int kMostColumns = 64;  // of a block
constexpr int kLeastColumns = 4;
// Beyond this order, so much spills that two stages are faster.
template <class T>
constexpr int kLargestOneStage = sizeof(T) < 16 ? 2560 : 2304;

template <class T>
struct Stretch {
  Tridiagonalization<T> trailing;
  int last_order;  // which the launch leaves
  Bulletin<T> bulletin;
  T* spilled;  // the columns for which shared memory has no room, if the launch has one item
  int blocks;  // for each item
  ItemSteps steps;
};

template <class T, int kRows>
class OneStageKernel {
  using Real = RealOf<T>;
  using Line = T[kRows];
  static constexpr int kWarps = kStageThreads / 32;
  static constexpr int kLength = kRows * kStageThreads;
  // The columns that a thread has in its registers at once.
  static constexpr int kChunk = sizeof(Line) <= 32 ? 4 : sizeof(Line) <= 96 ? 2 : 1;

  struct alignas(16) Shared {
    T v[kMostColumns];  // on the rows that match the block's columns
    T w[kMostColumns];
    T column_sums[kWarps][kMostColumns];
    Real sums[2][kWarps];
    T leading[2];  // the first entry of y, and then of the reflector's column
  };

 public:
  static constexpr int kThreads = kStageThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = kStageSharedBytes;
  static constexpr int kResident = (kSharedBytes - sizeof(Shared)) / (kLength * sizeof(T));

  GABBRO_DEVICE static void run(const Stretch<T>& stretch) {
    OneStageKernel block(stretch);
    block.load();
    int order = block.a_.rows;
    GABBRO_NO_UNROLL
    for (int round = 0;; ++round, --order) {
      // The last reflector takes one more round to apply.
      block.pass(larger(order, stretch.last_order), round);
      if (order < stretch.last_order) return block.store(stretch.last_order);
      // Nobody waits for a block that has no column left, so it must not wait for them.
      if (block.rank_ >= order - 1 && order != 1) return;
      block.advance(order, round);
    }
  }

 private:
  GABBRO_DEVICE explicit OneStageKernel(const Stretch<T>& stretch)
      : stretch_(stretch),
        a_(stretch.trailing.a),
        item_(arch::block_index() / stretch.blocks),
        rank_(arch::block_index() % stretch.blocks),
        slots_(ceil_div(static_cast<int>(a_.rows) - rank_, stretch.blocks)) {
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      u_[r] = v_[r] = w_[r] = T(0);
      const int slot = row(r) / stretch.blocks;
      own_slots_[r] = row(r) < a_.rows && row(r) == column(slot) ? slot : -1;
    }
  }

  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }
  GABBRO_DEVICE static T conjugate(T x) { return conjugate_if(true, x); }
  GABBRO_DEVICE static int row(int r) { return arch::thread_index() + r * kThreads; }
  GABBRO_DEVICE int column(int slot) const { return rank_ + slot * stretch_.blocks; }
  GABBRO_DEVICE Bulletin<T> bulletin() const { return stretch_.bulletin.after(item_); }

  GABBRO_DEVICE T& entry(int i, int j) const {
    return a_(a_.rows - 1 - i + item_ * stretch_.steps.a, a_.rows - 1 - j);
  }

  // The thread's first entry of a column. With column() here, nvcc would work out the address of
  // each entry anew, which doubles the work of a pass.
  GABBRO_DEVICE T* kept(int slot) const {
    const int spilled = arch::block_index() + (slot - kResident) * arch::block_count();
    T* const first = slot < kResident ? reinterpret_cast<T*>(&shared() + 1) + slot * kLength
                                      : stretch_.spilled + spilled * kLength;
    return first + arch::thread_index();
  }

  GABBRO_DEVICE void load() const {
    if (arch::thread_index() < kMostColumns)
      shared().v[arch::thread_index()] = shared().w[arch::thread_index()] = T(0);
    GABBRO_NO_UNROLL
    for (int slot = 0; slot < round_up(slots_, int{kChunk}); ++slot) {
      const int j = column(slot);
      Line x;
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        const int i = row(r);
        x[r] = larger(i, j) < a_.rows ? arch::load_for_post(&entry(smaller(i, j), larger(i, j)))
                                      : T(0);
      }
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        arch::store_aligned(kept(slot) + r * kThreads,
                            row(r) == j ? T(real_part(x[r])) : conjugate_if(row(r) > j, x[r]));
      }
    }
    arch::sync_block();
  }

  GABBRO_DEVICE void store(int order) const {
    GABBRO_NO_UNROLL
    for (int slot = 0; column(slot) < order; ++slot) {
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        if (row(r) <= column(slot)) entry(row(r), column(slot)) = kept(slot)[r * kThreads];
      }
    }
  }

  // Updates the block's columns, and sends their entries of y, and x if it is among them.
  GABBRO_DEVICE void pass(int order, int round) {
    if (column(slots_ - 1) >= order) --slots_;
    GABBRO_NO_UNROLL
    for (int first = (slots_ - 1) & -kChunk; first >= 0; first -= kChunk) {
      Line x[kChunk];
      GABBRO_UNROLL
      for (int c = 0; c < kChunk; ++c) {
        GABBRO_UNROLL
        for (int r = 0; r < kRows; ++r)
          x[c][r] = arch::load_aligned(kept(first + c) + r * kThreads);
      }
      T sums[kChunk];
      GABBRO_UNROLL
      for (int c = 0; c < kChunk; ++c) {
        const T v = -conjugate(shared().v[first + c]);
        const T w = -conjugate(shared().w[first + c]);
        sums[c] = T(0);
        GABBRO_UNROLL
        for (int r = 0; r < kRows; ++r) {
          x[c][r] = fused(w_[r], v, fused(v_[r], w, x[c][r]));
          sums[c] = fused(conjugate(x[c][r]), u_[r], sums[c]);
          arch::store_aligned(kept(first + c) + r * kThreads, x[c][r]);
        }
      }
      GABBRO_UNROLL
      for (int c = 0; c < kChunk; ++c) {
        if (column(first + c) != order - 1) continue;
        GABBRO_UNROLL
        for (int r = 0; r < kRows; ++r) {
          if (row(r) < order) bulletin().post(round, 1, row(r), x[c][r]);
        }
      }
      const T sum = merge_places_in_warp<kChunk>([&](int c) { return sums[c]; },
                                                 [](T left, T right) { return left + right; });
      const int lane = arch::thread_index() % 32;
      if (lane < kChunk) shared().column_sums[arch::thread_index() / 32][first + lane] = sum;
    }
    arch::sync_block();
    const int slot = arch::thread_index();
    if (slot < slots_) {
      bulletin().post(round, 0, column(slot),
                      over_warps([&](int warp) { return shared().column_sums[warp][slot]; }));
    }
  }

  // Makes u the reflector before, and makes the next, from the column `order` - 1.
  GABBRO_DEVICE void advance(int order, int round) {
    Line received[2];
    bulletin().template read<kThreads>(round, order, received);
    auto& [y, x] = received;

    Real own = 0;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      own += real_part(conjugate(u_[r]) * y[r]);
      if (row(r) == order - 1) shared().leading[0] = y[r];
    }
    const Real half = sum_in_block(0, own) * real_part(conjugate(tau_) * tau_) / 2;
    const T first_w = -conjugate(tau_ * shared().leading[0] - T(half));
    own = 0;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      v_[r] = u_[r];
      w_[r] = fused(tau_, y[r], v_[r] * -half);
      x[r] = fused(v_[r], first_w, x[r]) - w_[r];
      own += row(r) < order - 2 ? real_part(conjugate(x[r]) * x[r]) : 0;
      if (row(r) == order - 2) shared().leading[1] = x[r];
      if (own_slots_[r] >= 0) {
        shared().v[own_slots_[r]] = v_[r];
        shared().w[own_slots_[r]] = w_[r];
      }
    }
    const Real squares = sum_in_block(1, own);
    const auto h = Householder<T>::of_normalized(order > 1 ? shared().leading[1] : T(0), squares);
    tau_ = h.tau;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r)
      u_[r] = row(r) < order - 2 ? x[r] * h.factor : T(row(r) == order - 2 ? 1 : 0);
    // The block that is losing a column has time for it, unless that was its last.
    const bool records = order > stretch_.blocks ? column(slots_ - 1) == order - 1 : rank_ == 0;
    if (records && order > stretch_.last_order) record(order - 1, x, h);
  }

  // Every block has sent something since it read the matrix, so that may now be overwritten.
  GABBRO_DEVICE void record(int j, const Line& x, const Householder<T>& h) const {
    const Tridiagonalization<T>& to = stretch_.trailing;
    const int index = static_cast<int>(a_.rows) - 1 - j;
    GABBRO_UNROLL
    for (int r = 0; r < kRows; ++r) {
      if (row(r) < j - 1) {
        entry(row(r), j) = u_[r];
      } else if (row(r) == j - 1) {
        entry(j - 1, j) = h.beta;
        to.subdiagonal[index + item_ * stretch_.steps.diagonals] = real_part(h.beta);
        to.tau[index + item_ * stretch_.steps.tau] = h.tau;
      } else if (row(r) == j) {
        entry(j, j) = T(real_part(x[r]));
        to.diagonal[index + item_ * stretch_.steps.diagonals] = real_part(x[r]);
      }
    }
  }

  template <class Term>
  GABBRO_DEVICE static auto over_warps(Term term) {
    static_assert(kWarps == 8);
    return ((term(0) + term(1)) + (term(2) + term(3))) +
           ((term(4) + term(5)) + (term(6) + term(7)));
  }

  // It has a barrier.
  GABBRO_DEVICE static Real sum_in_block(int which, Real own) {
    own = merge_in_warp(own, [](Real left, Real right) { return left + right; });
    if (arch::thread_index() % 32 == 0) shared().sums[which][arch::thread_index() / 32] = own;
    arch::sync_block();
    return over_warps([&](int warp) { return shared().sums[which][warp]; });
  }

  const Stretch<T>& stretch_;
  const MatrixView<T>& a_;
  int item_;
  int rank_;              // among the item's blocks
  int slots_;             // the block's columns that are in play
  int own_slots_[kRows];  // of the block's column that matches each row, or -1
  Line u_;
  Line v_;
  Line w_;
  T tau_{0};  // of u
};

// Calls body(rows for a thread, the next lower count) for each count, from the highest. The counts
// are closer for the type that spills most.
template <class T, int kRows = kLargestOneStage<T> / kStageThreads, class Body>
void for_each_row_count(Body body) {
  constexpr int kLower = kRows - (kRows > (sizeof(T) < 16 ? 4 : 10) ? 2 : 1);
  body(std::integral_constant<int, kRows>{}, kLower);
  if constexpr (kLower > 0) for_each_row_count<T, kLower>(body);
}

}  // namespace

template <class T>
bool suits_one_stage(Index order, const GpuTraits& gpu) {
  return order <= smaller(kLargestOneStage<T>, gpu.sms * kMostColumns) &&
         gpu.shared_bytes_per_block >= kStageSharedBytes;
}

template <class T>
bool try_one_stage(Launcher& launcher, const Tridiagonalization<T>& problem, int sms, int count,
                   ItemSteps steps) {
  const int n = static_cast<int>(problem.a.rows);
  Index words = 0;
  Index spilled = 1;
  for_each_row_count<T>([&](auto rows, int lower) {
    if (n <= lower * kStageThreads) return;
    const int order = smaller(n, rows * kStageThreads);
    words += count * Bulletin<T>::words_for(order);
    // For the fewest blocks, so that whether there is room does not depend on `sms`.
    const int resident =
        (OneStageKernel<T, rows>::kResident - kLeastColumns) * ceil_div(order, int{kMostColumns});
    spilled = larger(spilled, Index{order - resident} * rows * kStageThreads);
  });
  auto* next_words = launcher.try_take<typename Bulletin<T>::Word>(words);
  T* const room = launcher.try_take<T>(spilled);
  if (next_words == nullptr || room == nullptr) return false;
  clear_words(launcher.target, next_words, words);

  for_each_row_count<T>([&](auto rows, int lower) {
    using Kernel = OneStageKernel<T, rows>;
    if (n <= lower * kStageThreads) return;
    const int order = smaller(n, rows * kStageThreads);
    const int first = n - order;
    // Items that share a launch spill nothing.
    const int columns = smaller(Kernel::kResident & -kLeastColumns, kMostColumns);
    const int most_items = larger(sms / ceil_div(order, columns), 1);
    const int part = ceil_div(count, ceil_div(count, most_items));
    for (int item = 0; item < count; item += part) {
      const int items = smaller(part, count - item);
      const int blocks = std::clamp(sms / items, ceil_div(order, int{kMostColumns}),
                                    ceil_div(order, int{kLeastColumns}));
      const Stretch<T> stretch{
          {{&problem.a(first, first) + item * steps.a, order, order, problem.a.ld},
           problem.diagonal + first + item * steps.diagonals,
           problem.subdiagonal + first + item * steps.diagonals,
           problem.tau + first + item * steps.tau},
          lower * kStageThreads,
          {next_words, order},
          room,
          blocks,
          steps};
      arch::launch_cooperative<Kernel>(launcher.target, items * blocks, stretch);
      next_words += items * Bulletin<T>::words_for(order);
    }
  });
  return true;
}

#define GABBRO_INSTANTIATE(T)                                \
  template bool suits_one_stage<T>(Index, const GpuTraits&); \
  template bool try_one_stage(Launcher&, const Tridiagonalization<T>&, int, int, ItemSteps);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
