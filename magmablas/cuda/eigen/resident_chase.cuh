// The frame of a chase in which the band stays in registers, and the reflectors travel. A block has
// one position in every sweep. It gets a reflector from the position above, and sends its own down.
// Then its blocks move down the diagonal by one: its first row goes up, and the index of that row
// becomes the last, for the row that comes from below.
#pragma once

#include "core/eigen.hpp"
#include "cuda/arch/launch.cuh"
#include "cuda/arch/letter.cuh"
#include "cuda/pattern/clear.cuh"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

// Each letter is answered before the next is sent, so one place for it is enough. Its stamp is its
// sweep's number, from 1.
template <class T>
struct Mailbox {
  using Entries = T[kBandwidth + 1];

  arch::Letter<T> from_above[kBandwidth + 1];  // v, and tau
  arch::Letter<T> from_below[kBandwidth + 1];  // B's first row, and D's first entry

  // Into shared memory. Half the warps take each direction. A stamp of 0 stands for zeros.
  template <int kThreads>
  GABBRO_DEVICE void receive(Entries& above, int stamp_above, Entries& below,
                             int stamp_below) const {
    constexpr int kHalf = kThreads / 2;
    const bool is_above = arch::thread_index() < kHalf;
    const int index = arch::thread_index() % kHalf;
    const int stamp = is_above ? stamp_above : stamp_below;
    if (index < kBandwidth + 32) {
      const auto& letter = (is_above ? from_above : from_below)[smaller(index, int{kBandwidth})];
      const T entry = stamp > 0 ? arch::receive(letter, stamp) : T(0);
      if (index <= kBandwidth) (is_above ? above : below)[index] = entry;
    }
    arch::sync_block();
  }
};

// One position of one sweep, and its letters.
template <class T, class Blocks>
struct ResidentTurn {
  using Line = T[Blocks::kOwn];

  int sweep;
  int position;
  int first;   // the index of the blocks' first row
  int source;  // that of the column from which the left reflector comes
  bool has_below;
  const T* from_above;
  Mailbox<T>* own;

  // Returns tau.
  GABBRO_DEVICE T read_from_above(Line& on_columns) const {
    GABBRO_UNROLL
    for (int c = 0; c < Blocks::kOwn; ++c) on_columns[c] = from_above[Blocks::col(c)];
    return from_above[kBandwidth];
  }

  // Every half warp has all of v, and the first few send a part each.
  GABBRO_DEVICE void send_down(const Line& on_rows, T tau) const {
    if (!has_below) return;
    auto& letters = own[1].from_above;
    GABBRO_UNROLL
    for (int r = 0; r < Blocks::kOwn; ++r) {
      if (Blocks::col(0) == 2 * r) arch::send(letters[Blocks::row(r)], on_rows[r], sweep + 1);
    }
    if (arch::thread_index() == Blocks::kThreads - 1)
      arch::send(letters[kBandwidth], tau, sweep + 1);
  }

  GABBRO_DEVICE void send_up(Blocks& blocks, T beta) const {
    if (position == 0) return;
    blocks.for_each_entry([&](int i, int j, T in_b, T /*in_d*/) {
      if (i == first) arch::send(own[-1].from_below[j], j == first ? beta : in_b, sweep + 1);
    });
  }

  // By one thread, at any position but the first.
  GABBRO_DEVICE void send_corner(T corner) const {
    arch::send(own[-1].from_below[kBandwidth], corner, sweep + 1);
  }
};

template <class T, class Problem, class Step, int kBlocks = sizeof(T) == sizeof(float) ? 2 : 1>
class ResidentChaseKernel {
  using Blocks = typename Step::Blocks;

  struct Shared {
    typename Blocks::Shared of_step;
    T from_above[kBandwidth + 1];
    T from_below[kBandwidth + 1];
  };

 public:
  struct Arguments {
    Problem a;
    Mailbox<T>* mailboxes;  // of each position
  };
  static constexpr int kThreads = Blocks::kThreads;
  static constexpr int kBlocksPerSm = kBlocks;
  static constexpr int kSharedBytes = sizeof(Shared);

  // False unless all the blocks fit the SMs at once, and there is scratch for their mailboxes.
  static bool try_launch(Launcher& launcher, const Problem& problem, int sms) {
    const int positions = ceil_div(problem.order - 1, int{kBandwidth});
    // Two blocks on an SM have too few registers, but are still faster than a band in memory.
    if constexpr (sizeof(T) == sizeof(double) && kBlocks == 1) {
      if (positions > sms)
        return ResidentChaseKernel<T, Problem, Step, 2>::try_launch(launcher, problem, sms);
    }
    if (positions == 0 || positions > sms * kBlocksPerSm) return false;
    auto* mailboxes = launcher.try_take<Mailbox<T>>(positions);
    if (mailboxes == nullptr) return false;
    clear_words(launcher.target, reinterpret_cast<std::uint64_t*>(mailboxes),
                positions * (sizeof(Mailbox<T>) / sizeof(std::uint64_t)));
    arch::launch_cooperative<ResidentChaseKernel>(launcher.target, positions,
                                                  Arguments{problem, mailboxes});
    return true;
  }

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Problem& a = arguments.a;
    const int position = arch::block_index();
    Mailbox<T>* const own = arguments.mailboxes + position;
    const int sweeps = a.order - 1 - position * kBandwidth;
    const int sweeps_below = sweeps - kBandwidth;
    if (position == 0 && arch::thread_index() == 0) a.diagonal[0] = real_part(a(0, 0));
    Blocks blocks;
    blocks.load(a, 1 + position * kBandwidth, position == 0 ? 1 : kBandwidth);

    GABBRO_NO_UNROLL
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      const int first = sweep % kBandwidth;
      const int last = (sweep + kBandwidth - 1) % kBandwidth;
      own->template receive<kThreads>(shared().from_above, position > 0 ? sweep + 1 : 0,
                                      shared().from_below, sweep <= sweeps_below ? sweep : 0);
      if (sweep > 0) move_down(blocks, last);
      // At the first position the reflector comes from the column that has just left D.
      const int source = position == 0 && sweep > 0 ? last : first;
      Step::take(blocks, shared().of_step, a,
                 {sweep, position, first, source, sweep < sweeps_below, shared().from_above, own});
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  // D's first column becomes B's last. The row from below starts in that column, and goes on in D.
  GABBRO_DEVICE static void move_down(Blocks& blocks, int last) {
    const T* const below = shared().from_below;
    const T beta = below[last];
    const T corner = below[kBandwidth];
    blocks.for_each_entry([&](int i, int j, T& in_b, T& in_d) {
      if (j == last) {
        in_b = i == last ? beta : in_d;
        in_d = i == last ? corner : Step::above_diagonal(below[i]);
      } else if (i == last) {
        in_b = T(0);
        in_d = below[j];
      }
    });
  }
};

}  // namespace gabbro::cuda
