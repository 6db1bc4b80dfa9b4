// trsv in one kernel: each block solves a few rows, and posts them for the blocks below.
#include "core/bits.hpp"
#include "cuda/arch/signal.cuh"
#include "cuda/blas/launches.hpp"
#include "cuda/blas/substitution.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/pattern/visit.cuh"

namespace gabbro::cuda {
namespace {

// A solved entry on its way to other blocks. A part with all bits set has not arrived.
template <class T>
struct Message {
  using Word = std::conditional_t<sizeof(RealOf<T>) == 4, std::int32_t, std::int64_t>;
  static constexpr int kWords = kIsComplex<T> ? 2 : 1;
  static constexpr Word kAbsent = -1;
  Word words[kWords];

  GABBRO_DEVICE void post(T value) {
    const auto parts = same_bits<Message>(value);
    GABBRO_UNROLL
    for (int w = 0; w < kWords; ++w) {
      // Another NaN stands in for that one.
      arch::post(words + w, parts.words[w] == kAbsent ? kAbsent - 1 : parts.words[w]);
    }
  }

  GABBRO_DEVICE T await(unsigned pause) const {
    for (;; arch::pause(pause)) {
      Message seen;
      GABBRO_UNROLL
      for (int w = 0; w < kWords; ++w) seen.words[w] = arch::peek(words + w);
      if (seen.words[0] != kAbsent && seen.words[kWords - 1] != kAbsent) return same_bits<T>(seen);
    }
  }
};

template <class T>
struct ClearingMessages {
  Message<T>* messages;
  int* tickets;

  GABBRO_DEVICE int load(unsigned /*i*/, unsigned /*j*/) const { return 0; }
  GABBRO_DEVICE void store(unsigned i, unsigned /*j*/, int /*nothing*/) const {
    for (auto& word : messages[i].words) word = Message<T>::kAbsent;
    if (i == 0) *tickets = 0;
  }
};

template <class T, int kRowsPerLane>
class TrsvKernel {
  using Solver = Substitution<T, 32, kRowsPerLane>;

 public:
  static constexpr int kSide = 32 * kRowsPerLane;
  static constexpr int kThreads = 256;

  struct Arguments {
    LowerSystem<T> system;
    Message<T>* messages;
    int* tickets;
  };

 private:
  static constexpr int kSharers = kThreads / kSide;  // of a row
  using Tile = TriangleTile<T, kSide, kThreads>;
  struct Shared {
    typename Tile::Staged tile;
    Divisor<T> divisors[kSide];
    T solved[2][kSide];
    T rests[kSharers][kSide];
    int ticket;
  };

 public:
  static constexpr int kBlocksPerSm = 2;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const LowerSystem<T>& system = arguments.system;
    const int thread = arch::thread_index();
    if (thread == 0) shared().ticket = arch::take_ticket(arguments.tickets);
    arch::sync_block();
    const int top = shared().ticket * kSide;

    Tile diagonal(system);
    diagonal.fetch(top, top);
    diagonal.stage(shared().tile);
    arch::sync_block();
    if (thread < kSide) shared().divisors[thread] = Divisor<T>(shared().tile[thread][thread]);
    subtract_solved_rows(arguments, top);
    arch::sync_block();
    if (thread >= 32) return;

    T x[kRowsPerLane] = {};
    GABBRO_UNROLL
    for (int r = 0; r < kRowsPerLane; ++r) {
      GABBRO_UNROLL
      for (const auto& rests : shared().rests) x[r] += rests[Solver::row(r)];
    }
    Solver::solve(x, shared().tile, shared().divisors, smaller(system.order - top, int{kSide}),
                  system.unit);
    GABBRO_UNROLL
    for (int r = 0; r < kRowsPerLane; ++r) {
      const int i = top + Solver::row(r);
      if (i >= system.order) continue;
      arguments.messages[i].post(x[r]);
      arch::store_element(system.b.at(i, 0), x[r]);
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  // A tile is in registers before its entries of x arrive.
  GABBRO_DEVICE static void subtract_solved_rows(const Arguments& arguments, int top) {
    constexpr int kEntries = kSide / kSharers;
    constexpr unsigned kPatientPause = 500;
    const LowerSystem<T>& system = arguments.system;
    const int thread = arch::thread_index();
    const int row = system.runs_down() ? thread % kSide : thread / kSharers;
    const int turn = system.runs_down() ? thread / kSide : thread % kSharers;
    const int i = smaller(top + row, system.order - 1);
    T rest = turn == 0 ? arch::load_element(system.b.at(i, 0)) : T(0);
    GABBRO_NO_UNROLL
    for (int left = 0; left < top; left += kSide) {
      T entries[kEntries];
      GABBRO_UNROLL
      for (int e = 0; e < kEntries; ++e) {
        entries[e] = arch::load_element(system.a.at(i, left + turn + e * kSharers));
      }
      T* solved = shared().solved[left / kSide % 2];
      if (thread < kSide) {
        // Only the next block in line is in a hurry.
        solved[thread] =
            arguments.messages[left + thread].await(left + kSide == top ? 0 : kPatientPause);
      }
      arch::sync_block();
      T sums[2] = {};
      GABBRO_UNROLL
      for (int e = 0; e < kEntries; ++e) {
        sums[e % 2] = fused(conjugate_if(system.conjugate, entries[e]), solved[turn + e * kSharers],
                            sums[e % 2]);
      }
      rest -= sums[0] + sums[1];
    }
    shared().rests[turn][row] = rest;
  }
};

template <class Kernel, class T>
bool try_kernel(Launcher& launcher, const TriangularVector<T>& problem) {
  const Index order = problem.x.size;
  auto* messages = launcher.try_take<Message<T>>(order + 1);
  if (messages == nullptr) return false;
  int* tickets = reinterpret_cast<int*>(messages + order);
  visit_vector(launcher.target, order, ClearingMessages<T>{messages, tickets});
  arch::launch<Kernel>(launcher.target, static_cast<int>(ceil_div<Index>(order, Kernel::kSide)),
                       typename Kernel::Arguments{LowerSystem<T>::of(problem), messages, tickets});
  return true;
}

}  // namespace

template <class T>
bool try_trsv(Launcher& launcher, const TriangularVector<T>& problem) {
  using Kernel = TrsvKernel<T, 2>;
  if constexpr (Kernel::kSharedBytes > kLeastSharedBytes) {
    if (!launcher.target.has_room_for<Kernel>())
      return try_kernel<TrsvKernel<T, 1>>(launcher, problem);
  }
  return try_kernel<Kernel>(launcher, problem);
}

#define GABBRO_INSTANTIATE(T) template bool try_trsv(Launcher&, const TriangularVector<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
