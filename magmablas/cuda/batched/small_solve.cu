// A block copies a few items to shared memory, with a team of threads for each. Then a thread takes
// one right-hand side through the row swaps and both substitutions, with no barrier.
#include "cuda/batched/small_solve.hpp"

#include "cuda/batched/small_factor_stage.cuh"
#include "cuda/batched/small_solve_layout.hpp"
#include "cuda/blas/divisor.hpp"
#include "cuda/blas/lower_system.hpp"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/fused.hpp"

namespace gabbro::cuda {
namespace {

// One right-hand side in shared memory.
template <class T, int kRows>
struct StagedColumn {
  T* first;
  int step;
  int order;

  GABBRO_DEVICE T get(int i) const { return arch::load_aligned(first + i * step); }
  GABBRO_DEVICE void set(int i, T value) const { arch::store_aligned(first + i * step, value); }

  GABBRO_DEVICE StagedColumn reversed_if(bool wanted) const {
    return wanted ? StagedColumn{first + (order - 1) * step, -step, order} : *this;
  }

  GABBRO_DEVICE void swap_rows(const int* pivots, bool backwards) const {
    for (int done = 0; done < order; ++done) {
      const int i = backwards ? order - 1 - done : done;
      const T entry = get(i);
      set(i, get(pivots[i] - 1));
      set(pivots[i] - 1, entry);
    }
  }

  // With conj(L), it is conj(x) that solves the system of L. Rows past the order hold anything.
  GABBRO_DEVICE void substitute(const T* lower, T alpha, bool conjugate, bool unit) const {
    GABBRO_NO_UNROLL
    for (int top = 0; top < order; top += kRows) {
      const T* band = lower + SolveLayout<T, kRows>::place(top, 0);
      T rest[kRows] = {};
      add_products(rest, band, top, conjugate);
      GABBRO_UNROLL
      for (int r = 0; r < kRows; ++r) {
        if (top + r < order)
          rest[r] = conjugate_if(conjugate, scaled(alpha, get(top + r))) - rest[r];
      }
      // Each step moves the unsolved rows up by one place, so that all steps run the same code.
      GABBRO_NO_UNROLL
      for (int i = top; i < smaller(order, top + kRows); ++i) {
        const T* diagonal = band + i * kRows + (i - top);
        const T solved = unit ? rest[0] : divide(rest[0], arch::load_aligned(diagonal));
        set(i, conjugate_if(conjugate, solved));
        GABBRO_UNROLL
        for (int r = 1; r < kRows; ++r)
          rest[r - 1] = fused(-arch::load_aligned(diagonal + r), solved, rest[r]);
      }
    }
  }

 private:
  GABBRO_DEVICE void add_products(T (&sums)[kRows], const T* band, int depth,
                                  bool conjugate) const {
    constexpr int kPacked = Packet<T>::kSize;
    constexpr int kUnrolled = sizeof(T) == 16 ? 2 : 4;
    GABBRO_NO_UNROLL
    for (int done = 0; done < depth; done += kUnrolled) {
      GABBRO_UNROLL
      for (int k = done; k < done + kUnrolled; ++k) {
        const T factor = conjugate_if(conjugate, get(k));
        GABBRO_UNROLL
        for (int p = 0; p < kRows; p += kPacked) {
          const Packet<T> packet = *reinterpret_cast<const Packet<T>*>(band + k * kRows + p);
          GABBRO_UNROLL
          for (int e = 0; e < kPacked; ++e)
            sums[p + e] = fused(packet.entries[e], factor, sums[p + e]);
        }
      }
    }
  }
};

// The threads that copy one item.
struct CopyTeam {
  int member;
  int size_shift;

  // Calls visit(i, j), with neighbouring threads on entries that are neighbours in memory.
  template <class Visit>
  GABBRO_DEVICE void share(int rows, int cols, bool runs_down, Visit visit) const {
    const int length = runs_down ? rows : cols;
    const int shift = shift_for(length, size_shift);
    const int along = member & ((1 << shift) - 1);
    if (along >= length) return;
    const int lines = runs_down ? cols : rows;
    for (int line = member >> shift; line < lines; line += 1 << (size_shift - shift))
      visit(runs_down ? along : line, runs_down ? line : along);
  }

  // By parts, since a complex number is only as aligned as they are.
  template <class T>
  GABBRO_DEVICE static void fetch(T* shared, const T* global) {
    using Real = RealOf<T>;
    GABBRO_UNROLL
    for (int part = 0; part < (kIsComplex<T> ? 2 : 1); ++part) {
      arch::copy_async_if<sizeof(Real)>(true, reinterpret_cast<Real*>(shared) + part,
                                        reinterpret_cast<const Real*>(global) + part);
    }
  }
};

template <class T, int kRows, int kKilobytes>
class SmallSolveKernel {
  using Layout = SolveLayout<T, kRows>;

 public:
  struct Arguments {
    FactoredSolve<T> problem;
    Layout layout;
    int strips;  // of each item
  };
  static constexpr int kThreads = 1 << Layout::kThreadsShift;
  static constexpr int kSharedBytes = kKilobytes << 10;
  static constexpr int kBlocksPerSm = smaller(sizeof(T) == 16 ? 4 : 8, 224 / kKilobytes);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const int thread = arch::thread_index();
    const int team_shift = Layout::kThreadsShift - arguments.layout.items_shift;
    const CopyTeam team{thread & ((1 << team_shift) - 1), team_shift};
    const Item copied(arguments, thread >> team_shift);
    copied.fetch(team);
    arch::commit_copies();
    arch::wait_copies<0>();
    arch::sync_block();
    // Numbered afresh, so that few warps run if the items have few columns.
    Item(arguments, thread / arguments.layout.width).solve(thread % arguments.layout.width);
    arch::sync_block();
    copied.store(team);
  }

 private:
  // The block's strip of one of its items, which has no columns if there is no such item.
  class Item {
   public:
    GABBRO_DEVICE Item(const Arguments& arguments, int in_block)
        : problem_(arguments.problem),
          layout_(arguments.layout),
          in_block_(in_block),
          index_((Index{arch::block_index() / arguments.strips} << layout_.items_shift) + in_block),
          left_(arch::block_index() % arguments.strips * layout_.width) {
      if (in_block >> layout_.items_shift != 0 || index_ >= whole().batch.count) return;
      const Triangular<T> own = whole().item(index_);
      a_ = own.stored();
      b_ = Strided<T>{own.b.data, 1, own.b.ld}.transposed_if(!own.on_left);
      order_ = static_cast<int>(own.order());
      if (order_ > 0)
        columns_ = smaller(static_cast<int>(own.on_left ? own.n : own.m) - left_, layout_.width);
    }

    GABBRO_DEVICE void fetch(CopyTeam team) const {
      if (columns_ <= 0) return;
      for (int turn = 0; turn < layout_.triangles; ++turn) {
        const auto system = LowerSystem<T>::of(triangle(turn), whole().on_left, a_, b_, 0);
        team.share(order_, order_, system.runs_down(), [&](int i, int j) {
          if (system.is_stored(i, j))
            CopyTeam::fetch(lower(turn) + Layout::place(i, j), system.a.at(i, j));
        });
      }
      team.share(order_, columns_, whole().on_left,
                 [&](int i, int j) { CopyTeam::fetch<T>(staged(i, j), b_.at(i, left_ + j)); });
      if (problem_.swaps_rows() && team.member < order_)
        pivots()[team.member] = problem_.pivots.item(index_).data[team.member];
    }

    GABBRO_DEVICE void solve(int j) const {
      if (j >= columns_) return;
      const StagedColumn<T, kRows> x{staged(0, j), layout_.row_pitch(), order_};
      const bool swaps_last = whole().triangle.op.transpose;
      if (problem_.swaps_rows() && !swaps_last) x.swap_rows(pivots(), false);
      GABBRO_NO_UNROLL
      for (int turn = 0; turn < layout_.triangles; ++turn) {
        const Triangle read = triangle(turn);
        x.reversed_if(read.acts_as_lower() != whole().on_left)
            .substitute(lower(turn), turn == 0 ? whole().alpha : T(1), read.op.conjugate,
                        read.unit);
      }
      if (problem_.swaps_rows() && swaps_last) x.swap_rows(pivots(), true);
    }

    GABBRO_DEVICE void store(CopyTeam team) const {
      team.share(order_, columns_, whole().on_left, [&](int i, int j) {
        arch::store_element(b_.at(i, left_ + j), arch::load_aligned(staged(i, j)));
      });
    }

   private:
    GABBRO_DEVICE static T* shared() { return reinterpret_cast<T*>(arch::shared_memory()); }

    GABBRO_DEVICE const Triangular<T>& whole() const { return problem_.first; }
    GABBRO_DEVICE Triangle triangle(int turn) const {
      return turn == 0 ? whole().triangle : problem_.second;
    }
    GABBRO_DEVICE T* lower(int turn) const {
      return shared() + in_block_ * layout_.item_pitch() + turn * layout_.triangle_pitch();
    }
    GABBRO_DEVICE T* staged(int i, int j) const {
      return shared() + layout_.strips_start() + i * layout_.row_pitch() +
             in_block_ * layout_.width + j;
    }
    GABBRO_DEVICE int* pivots() const {
      return reinterpret_cast<int*>(shared() + layout_.pivots_start()) + in_block_ * layout_.order;
    }

    const FactoredSolve<T>& problem_;
    const Layout& layout_;
    int in_block_;
    Index index_;
    int left_;
    MatrixView<const T> a_{};
    Strided<T> b_{};
    int order_ = 0;
    int columns_ = 0;
  };
};

template <int kRows, int kKilobytes, class T>
bool try_strips(LaunchTarget target, const FactoredSolve<T>& problem, int triangles, int widest) {
  using Kernel = SmallSolveKernel<T, kRows, kKilobytes>;
  const Triangular<T>& first = problem.first;
  const Index columns = first.on_left ? first.n : first.m;
  const auto strips = static_cast<int>(ceil_div<Index>(columns, widest));
  const auto layout = SolveLayout<T, kRows>{static_cast<int>(first.order()), triangles,
                                            static_cast<int>(ceil_div<Index>(columns, strips)), 0}
                          .filled(Kernel::kSharedBytes);
  if (layout.bytes() > Kernel::kSharedBytes) return false;
  const Index groups = ceil_div(first.batch.count, Index{1} << layout.items_shift);
  arch::launch<Kernel>(target, checked_blocks(groups * strips),
                       typename Kernel::Arguments{problem, layout, strips});
  return true;
}

// The less shared memory a kernel has, the more of its blocks run at once, until registers run out.
template <class T>
bool try_smallest_kernel(LaunchTarget target, const FactoredSolve<T>& problem, int triangles) {
  constexpr int kLowBandsOrder = 12;
  constexpr int kWidest = 64;
  constexpr int kSmall = sizeof(T) == 16 ? 54 : 27;
  constexpr int kMiddle = sizeof(T) == 16 ? 54 : 44;
  constexpr int kLarge = 74;
  const Index order = problem.first.order();
  if (problem.first.is_plain() || order > kSmallSolveOrder) return false;
  if ((order <= kLowBandsOrder && try_strips<4, kSmall>(target, problem, triangles, kWidest)) ||
      try_strips<8, kSmall>(target, problem, triangles, kWidest) ||
      try_strips<8, kMiddle>(target, problem, triangles, kWidest)) {
    return true;
  }
  if (!target.has_room_for<SmallSolveKernel<T, 8, kLarge>>()) {
    return try_strips<8, kMiddle>(target, problem, triangles, kWidest / 2) ||
           try_strips<8, kMiddle>(target, problem, triangles, kWidest / 8);
  }
  return try_strips<8, kLarge>(target, problem, triangles, kWidest) ||
         try_strips<8, kLarge>(target, problem, triangles, kWidest / 2);
}

}  // namespace

template <class T>
bool try_small_solve(LaunchTarget target, const Triangular<T>& problem) {
  // The leaf kernel has several threads for each column, which pays if the columns are few and
  // long.
  const bool is_slim = problem.order() > 32 && (problem.on_left ? problem.n : problem.m) <= 16;
  return problem.action == TriangularAction::solve && !is_slim &&
         try_smallest_kernel<T>(target, {problem, {}, {}}, 1);
}

template <class T>
bool try_small_solve(LaunchTarget target, const FactoredSolve<T>& problem) {
  return try_smallest_kernel(target, problem, 2);
}

#define GABBRO_INSTANTIATE(T)                                        \
  template bool try_small_solve(LaunchTarget, const Triangular<T>&); \
  template bool try_small_solve(LaunchTarget, const FactoredSolve<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
