// Chases a band of any order down to a bidiagonal matrix. A block takes a sweep, by ticket, and
// stays two positions behind the sweep before it. So it waits only for blocks that are running.
#include <climits>

#include "cuda/arch/launch.cuh"
#include "cuda/arch/signal.cuh"
#include "cuda/pattern/each_type.hpp"
#include "cuda/svd/bidiagonal_step.cuh"
#include "cuda/svd/launches.hpp"

namespace gabbro::cuda {
namespace {

template <class T>
class BidiagonalChaseKernel {
  using Step = BidiagonalStep<T>;

  struct Shared {
    typename Step::Shared of_step;
    int sweep;
  };

 public:
  static constexpr int kThreads = Step::kThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  // work[s] counts the positions that sweep s has done. The last entry gives the tickets.
  GABBRO_DEVICE static void run(const BidiagonalChase<T>& a) {
    const bool leads = arch::thread_index() == 0;
    if (leads && arch::block_index() == 0) a.diagonal[0] = real_part(a(0, 0));
    for (;;) {
      if (leads) shared().sweep = arch::take_ticket(a.work + a.order - 1);
      arch::sync_block();
      const int sweep = shared().sweep;
      if (sweep >= a.order - 1) return;
      typename Step::OnColumns before{};
      const int positions = ceil_div(a.order - 1 - sweep, int{kBandwidth});
      GABBRO_NO_UNROLL
      for (int position = 0; position < positions; ++position) {
        // Another warp than the first waits, so that it need not sit out the announcement.
        if (arch::thread_index() == 32 && sweep > 0) arch::await(a.work + sweep - 1, position + 2);
        arch::sync_block();
        take_step(a, sweep, position, before);
        arch::sync_block();
        if (leads)
          arch::announce(a.work + sweep, position + 1 < positions ? position + 1 : INT_MAX);
      }
    }
  }

 private:
  GABBRO_DEVICE static Shared& shared() {
    return *reinterpret_cast<Shared*>(arch::shared_memory());
  }

  // `on_columns` has the G of the position before, and gets this one's.
  GABBRO_DEVICE static void take_step(const BidiagonalChase<T>& a, int sweep, int position,
                                      typename Step::OnColumns& on_columns) {
    const int top = sweep + 1 + position * kBandwidth;
    const int rows = a.order - top;
    const int width = position == 0 ? 1 : kBandwidth;  // at first B is only the sweep's column
    Step step;
    step.load(a, top, width);
    const auto h = step.clear_column(shared().of_step, on_columns, 0, 0);
    step.for_each_entry([&, of_b = &a(top, top - width)](int i, int j, T in_b, T /*in_d*/) {
      if (i < rows && j < width)
        arch::store_aligned(of_b + i + j * Step::kLd, j > 0 ? in_b : i == 0 ? h.beta : T(0));
    });
    const auto g = step.make_row_reflector(shared().of_step, 0, on_columns);
    Step::record(a, sweep, position, 0, h, g);
    step.clear_row(shared().of_step, on_columns);
    step.for_each_entry([&, of_d = &a(top, top)](int i, int j, T /*in_b*/, T in_d) {
      if (larger(i, j) < rows)
        arch::store_aligned(of_d + i + j * Step::kLd, i > 0 ? in_d : j == 0 ? g.beta : T(0));
    });
  }
};

}  // namespace

template <class T>
void launch(Launcher& launcher, const BidiagonalChase<T>& problem) {
  arch::launch<BidiagonalChaseKernel<T>>(launcher.target, problem.order / (2 * kBandwidth) + 2,
                                         problem);
}

#define GABBRO_INSTANTIATE(T) template void launch(Launcher&, const BidiagonalChase<T>&);
GABBRO_FOR_EACH_TYPE(GABBRO_INSTANTIATE)

}  // namespace gabbro::cuda
