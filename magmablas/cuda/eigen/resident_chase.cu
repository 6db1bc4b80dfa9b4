// A chase in which the band stays in registers, and the reflectors travel. A block has one position
// in every sweep. It gets H_before from the position above, and sends its own H down. Then its
// blocks move down the diagonal by one: its first row goes up, and the index of that row becomes
// the last, for the row that comes from below.
#include "cuda/eigen/chase_blocks.cuh"
#include "cuda/eigen/launches.hpp"
#include "cuda/eigen/mailbox.cuh"
#include "cuda/pattern/each_type.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
class ResidentChaseKernel {
  using Blocks = ChaseBlocks<T>;

  struct Shared {
    typename Blocks::Shared of_step;
    T from_above[kBandwidth + 1];
    T from_below[kBandwidth + 1];
  };

 public:
  struct Arguments {
    Chase<T> a;
    Mailbox<T>* mailboxes;  // of each position
  };
  static constexpr int kThreads = Blocks::kThreads;
  static constexpr int kBlocksPerSm = sizeof(T) == sizeof(float) ? 2 : 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const Chase<T>& a = arguments.a;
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
      typename Blocks::Reflector before{{}, shared().from_above[kBandwidth]};
      GABBRO_UNROLL
      for (int c = 0; c < Blocks::kOwn; ++c)
        before.on_columns[c] = shared().from_above[Blocks::col(c)];

      // At the first position H comes from the column that has just left D.
      const int source = position == 0 && sweep > 0 ? last : first;
      const Householder<T> h = blocks.make_reflector(shared().of_step, before, first, source);
      if (sweep < sweeps_below) send_down(own[1], blocks, h.tau, sweep + 1);
      blocks.apply_on_left(shared().of_step, h.tau);
      if (position > 0) send_up(own[-1], blocks, first, h.beta, sweep + 1);
      blocks.apply_on_both_sides(shared().of_step, h.tau);
      if (position > 0) {
        blocks.with_corner(first, [&](RealOf<T> corner) {
          arch::send(own[-1].from_below[kBandwidth], T(corner), sweep + 1);
        });
      }
      blocks.record(shared().of_step, a, sweep, position, first, h);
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
        in_d = i == last ? corner : Blocks::conjugate(below[i]);
      } else if (i == last) {
        in_b = T(0);
        in_d = below[j];
      }
    });
  }

  // Every half warp has all of v, and the first few send a part each.
  GABBRO_DEVICE static void send_down(Mailbox<T>& next, const Blocks& blocks, T tau, int stamp) {
    GABBRO_UNROLL
    for (int r = 0; r < Blocks::kOwn; ++r) {
      if (Blocks::col(0) == 2 * r) arch::send(next.from_above[Blocks::row(r)], blocks.v[r], stamp);
    }
    if (arch::thread_index() == kThreads - 1) arch::send(next.from_above[kBandwidth], tau, stamp);
  }

  GABBRO_DEVICE static void send_up(Mailbox<T>& previous, Blocks& blocks, int first, T beta,
                                    int stamp) {
    blocks.for_each_entry([&](int i, int j, T in_b, T /*in_d*/) {
      if (i == first) arch::send(previous.from_below[j], j == first ? beta : in_b, stamp);
    });
  }
};

}  // namespace

template <class T>
bool try_resident_chase(Launcher& launcher, const Chase<T>& problem, int sms) {
  return try_with_mailboxes<ResidentChaseKernel<T>, T>(launcher, problem, sms);
}

#define GABBRO_INSTANTIATE(T) template bool try_resident_chase(Launcher&, const Chase<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
