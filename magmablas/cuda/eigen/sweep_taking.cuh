// The frame of a chase of a band of any order. A block takes a sweep, by ticket, and stays two
// positions behind the sweep before it. So it waits only for blocks that are running.
#pragma once

#include <climits>

#include "core/eigen.hpp"
#include "cuda/arch/launch.cuh"
#include "cuda/arch/signal.cuh"

namespace gabbro::cuda {

// Step::take(shared, a, sweep, position, carried) does one position. `carried` has the reflector
// of the position before, and gets this one's.
template <class Problem, class Step>
class SweepTakingKernel {
  struct Shared {
    typename Step::Shared of_step;
    int sweep;
  };

 public:
  static constexpr int kThreads = Step::kThreads;
  static constexpr int kBlocksPerSm = 1;
  static constexpr int kSharedBytes = sizeof(Shared);

  static void launch(LaunchTarget target, const Problem& a) {
    arch::launch<SweepTakingKernel>(target, a.order / (2 * kBandwidth) + 2, a);
  }

  // work[s] counts the positions that sweep s has done. The last entry gives the tickets.
  GABBRO_DEVICE static void run(const Problem& a) {
    Shared& shared = *reinterpret_cast<Shared*>(arch::shared_memory());
    const bool leads = arch::thread_index() == 0;
    if (leads && arch::block_index() == 0) a.diagonal[0] = real_part(a(0, 0));
    for (;;) {
      if (leads) shared.sweep = arch::take_ticket(a.work + a.order - 1);
      arch::sync_block();
      const int sweep = shared.sweep;
      if (sweep >= a.order - 1) return;
      typename Step::Carried carried{};
      const int positions = ceil_div(a.order - 1 - sweep, int{kBandwidth});
      GABBRO_NO_UNROLL
      for (int position = 0; position < positions; ++position) {
        // Another warp than the first waits, so that it need not sit out the announcement.
        if (arch::thread_index() == 32 && sweep > 0) arch::await(a.work + sweep - 1, position + 2);
        arch::sync_block();
        Step::take(shared.of_step, a, sweep, position, carried);
        arch::sync_block();
        if (leads)
          arch::announce(a.work + sweep, position + 1 < positions ? position + 1 : INT_MAX);
      }
    }
  }
};

}  // namespace gabbro::cuda
