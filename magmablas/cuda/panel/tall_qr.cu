// QR of a tall panel on the whole GPU, in as few passes over it as its columns allow: two if they
// are far from dependent. Blocks take the shares of each pass by ticket, and the last one to finish
// plans the next. So a block waits only for those that are running, and the bits depend only on the
// count of shares.
#include <algorithm>

#include "cuda/arch/launch.cuh"
#include "cuda/arch/signal.cuh"
#include "cuda/panel/launches.hpp"
#include "cuda/panel/tall_qr_plan.cuh"
#include "cuda/pattern/clear.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

// The shares' Gram matrices are added in groups, and then those of the groups.
constexpr int kGroup = 16;
constexpr int kMostShares = kGroup * kGroup;

struct Counters {
  int tickets;
  int groups;  // that have finished, in all passes
  int members[kGroup];
  alignas(128) int planned;  // the latest pass that has a plan, plus kLast if it is the last
};
constexpr int kLast = 1 << 20;

template <class T, int kWidth>
class TallQrKernel {
  using Pass = TallQrPass<T, kWidth, resident_width<T>(1) / kWidth>;
  using Plan = TallQrPlan<T, kWidth>;
  using Sums = Gram<T, kWidth>;
  using Notes = TallQrNotes<T, kWidth>;

  struct Shared {
    Sweep<T, kWidth> sweep;
    union {
      typename Pass::Shared pass;
      typename Plan::Shared plan;
    };
    int word;
  };

 public:
  static constexpr int kThreads = kTallQrThreads;
  static constexpr int kBlocksPerSm = sizeof(T) == 4 ? 2 : 1;
  static constexpr int kSharedBytes = sizeof(Shared);
  static_assert(kSharedBytes <= kLeastSharedBytes);

  struct Arguments {
    Qr<T> problem;
    BlockReflector<T> reflector;
    int shares;
    Counters* counters;
    Notes* notes;
    Sums* sums;  // of each share, and then of each group
  };

  // A spare block takes the planner's next share, while that is still busy with T.
  static bool try_launch(Launcher& launcher, const Qr<T>& problem,
                         const BlockReflector<T>& reflector, int sms) {
    const Index tiles = ceil_div<Index>(problem.m, Pass::kTileRows);
    auto* counters = launcher.try_take<Counters>(1);
    auto* notes = launcher.try_take<Notes>(1);
    if (counters == nullptr || notes == nullptr) return false;
    for (int most = std::clamp(sms * kBlocksPerSm - 1, 1, kMostShares); most > 0; most /= 2) {
      const auto shares = static_cast<int>(ceil_div(tiles, ceil_div<Index>(tiles, most)));
      auto* sums = launcher.try_take<Sums>(shares + ceil_div(shares, kGroup));
      if (sums == nullptr) continue;
      clear_words(launcher.target, reinterpret_cast<int*>(counters),
                  sizeof(Counters) / sizeof(int));
      arch::launch<TallQrKernel>(launcher.target, shares + 1,
                                 Arguments{problem, reflector, shares, counters, notes, sums});
      return true;
    }
    return false;
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Qr<T>& problem = arguments.problem;
    const QrPanel<T> panel{{problem.a.item(0).data, problem.m, problem.n, problem.a.ld},
                           problem.tau.item(0).data,
                           arguments.reflector,
                           arguments.reflector.v.data != nullptr};
    Counters& counters = *arguments.counters;
    const int shares = arguments.shares;
    for (;;) {
      const int ticket = from_first_thread([&] { return next_ticket(counters, shares); });
      if (ticket < 0) return;
      const int pass = ticket / shares;
      const int share = ticket % shares;
      fetch_sweep(arguments.notes->sweep, pass);
      Pass::run(panel, shared().sweep, tiles_of(panel.a.rows, shares, share, pass), shared().pass,
                arguments.sums[share]);
      if (shared().sweep.limit == panel.a.cols || !gathers(arguments, share, pass)) continue;

      const Plan plan(panel, shared().sweep, shared().plan, *arguments.notes);
      const bool leads = arch::thread_index() == 0;
      if (leads && plan.is_last()) arch::announce(&counters.planned, kLast + pass + 1);
      plan.finish();
      arch::sync_block();
      if (leads && !plan.is_last()) arch::announce(&counters.planned, pass + 1);
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  // Between two barriers.
  template <class Find>
  GABBRO_DEVICE static int from_first_thread(Find find) {
    arch::sync_block();
    if (arch::thread_index() == 0) shared().word = find();
    arch::sync_block();
    return shared().word;
  }

  // Waits for its plan. Negative if no work is left.
  GABBRO_DEVICE static int next_ticket(Counters& counters, int shares) {
    const int ticket = arch::take_ticket(&counters.tickets);
    const int pass = ticket / shares;
    if (pass == 0) return ticket;
    arch::await(&counters.planned, pass);
    return arch::peek(&counters.planned) % kLast < pass ? -1 : ticket;
  }

  GABBRO_DEVICE static void fetch_sweep(const Sweep<T, kWidth>& planned, int pass) {
    struct alignas(16) Piece {
      int words[4];
    };
    Sweep<T, kWidth>& sweep = shared().sweep;
    const int thread = arch::thread_index();
    if (pass > 0) {
      constexpr int kPieces = sizeof(sweep) / sizeof(Piece);
      GABBRO_UNROLL
      for (int done = 0; done < kPieces; done += kThreads) {
        const int i = done + thread;
        if (i < kPieces)
          reinterpret_cast<Piece*>(&sweep)[i] = reinterpret_cast<const Piece*>(&planned)[i];
      }
    } else if (thread < kWidth) {
      sweep.gram_scales[thread] = 1;
      if (thread == 0) sweep.first = sweep.limit = 0;
    }
    arch::sync_block();
  }

  // A pass starts where the one before it ended, with the rows that are still in L2.
  GABBRO_DEVICE static typename Pass::Tiles tiles_of(Index rows, int shares, int share, int pass) {
    const auto tiles = static_cast<int>(ceil_div<Index>(rows, Pass::kTileRows));
    const int count = ceil_div(tiles - share, shares);
    if (pass % 2 == 0) return {share, shares, count};
    return {share + (count - 1) * shares, -shares, count};
  }

  // True in the block that has come last, and then holds the whole Gram matrix.
  GABBRO_DEVICE static bool gathers(const Arguments& arguments, int share, int pass) {
    const int group = share / kGroup;
    const int groups = ceil_div(arguments.shares, kGroup);
    int* counter = &arguments.counters->members[group];
    const Sums* terms = arguments.sums + group * kGroup;
    int count = smaller(arguments.shares - group * kGroup, int{kGroup});
    for (bool is_whole = groups == 1;; is_whole = true) {
      const int arrivals = from_first_thread([&] { return arch::check_in(counter); }) + 1;
      if (arrivals != (pass + 1) * count) return false;
      add(terms, count, is_whole ? shared().plan.gram : arguments.sums[arguments.shares + group]);
      if (is_whole) return true;
      counter = &arguments.counters->groups;
      terms = arguments.sums + arguments.shares;
      count = groups;
    }
  }

  GABBRO_DEVICE static void add(const Sums* terms, int count, Sums& total) {
    const int thread = arch::thread_index();
    const int col = thread % kWidth;
    const unsigned size = merge_terms<kGroup>(
        0, [&](int t) { return t < count ? terms[t].sizes[col] : 0; },
        [](unsigned x, unsigned y) { return larger(x, y); });
    // All loads come before the first store, so that they are in flight together.
    constexpr int kRowsAtOnce = kThreads / kWidth;
    T sums[ceil_div(kWidth, kRowsAtOnce)];
    int row = thread / kWidth;
    GABBRO_UNROLL
    for (T& sum : sums) {
      sum = merge_terms<kGroup>(
          0, [&](int t) { return t < count ? terms[t].products[row % kWidth][col] : T(0); },
          [](T x, T y) { return x + y; });
      row += kRowsAtOnce;
    }
    row = thread / kWidth;
    GABBRO_UNROLL
    for (const T& sum : sums) {
      if (row < kWidth) total.products[row][col] = sum;
      row += kRowsAtOnce;
    }
    if (thread < kWidth) total.sizes[col] = size;
  }

  template <int kCount, class Term, class Merge>
  GABBRO_DEVICE static auto merge_terms(int first, Term term, Merge merge) {
    if constexpr (kCount == 1) {
      return term(first);
    } else {
      return merge(merge_terms<kCount / 2>(first, term, merge),
                   merge_terms<kCount / 2>(first + kCount / 2, term, merge));
    }
  }
};

}  // namespace

template <class T>
bool try_tall_panel(Launcher& launcher, const Qr<T>& problem, const BlockReflector<T>& reflector,
                    int sms) {
  constexpr int kWide = resident_width<T>(1);
  constexpr int kNarrow = kWide / 4;
  if (problem.count > 1 || problem.n > smaller<Index>(problem.m, kWide)) return false;
  return problem.n <= kNarrow
             ? TallQrKernel<T, kNarrow>::try_launch(launcher, problem, reflector, sms)
             : TallQrKernel<T, kWide>::try_launch(launcher, problem, reflector, sms);
}

#define GABBRO_INSTANTIATE(T) \
  template bool try_tall_panel(Launcher&, const Qr<T>&, const BlockReflector<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
