// A chase to a bidiagonal matrix in which the band stays in registers, and the reflectors travel. A
// block has one position in every sweep. It gets G_before from the position above, and sends its
// own G down. Then its blocks move down the diagonal by one: its first row goes up, and the index
// of that row becomes the last, for the row that comes from below.
#include "cuda/eigen/mailbox.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/svd/bidiagonal_step.cuh"
#include "cuda/svd/launches.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
class ResidentBidiagonalChaseKernel {
  using Step = BidiagonalStep<T>;

  struct Shared {
    typename Step::Shared of_step;
    T from_above[kBandwidth + 1];
    T from_below[kBandwidth + 1];
  };

 public:
  struct Arguments {
    BidiagonalChase<T> a;
    Mailbox<T>* mailboxes;  // of each position
  };
  static constexpr int kThreads = Step::kThreads;
  static constexpr int kBlocksPerSm = sizeof(T) == sizeof(float) ? 2 : 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  GABBRO_DEVICE static void run(const Arguments& arguments) {
    const BidiagonalChase<T>& a = arguments.a;
    const int position = arch::block_index();
    Mailbox<T>* const own = arguments.mailboxes + position;
    const int sweeps = a.order - 1 - position * kBandwidth;
    const int sweeps_below = sweeps - kBandwidth;
    if (position == 0 && arch::thread_index() == 0) a.diagonal[0] = real_part(a(0, 0));
    Step step;
    step.load(a, 1 + position * kBandwidth, position == 0 ? 1 : kBandwidth);

    GABBRO_NO_UNROLL
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      const int first = sweep % kBandwidth;
      const int last = (sweep + kBandwidth - 1) % kBandwidth;
      own->template receive<kThreads>(shared().from_above, position > 0 ? sweep + 1 : 0,
                                      shared().from_below, sweep <= sweeps_below ? sweep : 0);
      if (sweep > 0) move_down(step, last);
      typename Step::OnColumns on_columns{{}, shared().from_above[kBandwidth]};
      GABBRO_UNROLL
      for (int c = 0; c < Step::kOwn; ++c) on_columns.v[c] = shared().from_above[Step::col(c)];

      // At the first position H comes from the column that has just left D.
      const int source = position == 0 && sweep > 0 ? last : first;
      const auto h = step.clear_column(shared().of_step, on_columns, first, source);
      if (position > 0) send_up(own[-1], step, first, h.beta, sweep + 1);
      const auto g = step.make_row_reflector(shared().of_step, first, on_columns);
      if (sweep < sweeps_below) send_down(own[1], g, sweep + 1);
      if (position > 0 && arch::thread_index() == kThreads / 2)
        arch::send(own[-1].from_below[kBandwidth], g.beta, sweep + 1);
      Step::record(a, sweep, position, first, h, g);
      step.clear_row(shared().of_step, on_columns);
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  // D's first column becomes B's last. The row from below starts in that column, and goes on in D.
  GABBRO_DEVICE static void move_down(Step& step, int last) {
    const T* const below = shared().from_below;
    const T beta = below[last];
    const T corner = below[kBandwidth];
    step.for_each_entry([&](int i, int j, T& in_b, T& in_d) {
      if (j == last) {
        in_b = i == last ? beta : in_d;
        in_d = i == last ? corner : T(0);
      } else if (i == last) {
        in_b = T(0);
        in_d = below[j];
      }
    });
  }

  // The first few warps send a part each.
  GABBRO_DEVICE static void send_down(Mailbox<T>& next, const typename Step::Reflector& g,
                                      int stamp) {
    GABBRO_UNROLL
    for (int r = 0; r < Step::kOwn; ++r) {
      if (Step::col(0) == 2 * r) arch::send(next.from_above[Step::row(r)], g.on_rows[r], stamp);
    }
    if (arch::thread_index() == kThreads - 1) arch::send(next.from_above[kBandwidth], g.tau, stamp);
  }

  GABBRO_DEVICE static void send_up(Mailbox<T>& previous, Step& step, int first, T beta,
                                    int stamp) {
    step.for_each_entry([&](int i, int j, T in_b, T /*in_d*/) {
      if (i == first) arch::send(previous.from_below[j], j == first ? beta : in_b, stamp);
    });
  }
};

}  // namespace

template <class T>
bool try_resident_chase(Launcher& launcher, const BidiagonalChase<T>& problem, int sms) {
  return try_with_mailboxes<ResidentBidiagonalChaseKernel<T>, T>(launcher, problem, sms);
}

#define GABBRO_INSTANTIATE(T) \
  template bool try_resident_chase(Launcher&, const BidiagonalChase<T>&, int);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
