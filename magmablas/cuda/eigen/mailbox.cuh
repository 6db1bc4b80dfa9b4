// How the blocks of a resident chase, one for each position, talk to their neighbours.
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

// False unless all the blocks fit the SMs at once, and there is scratch for their mailboxes.
template <class Kernel, class T, class Problem>
bool try_with_mailboxes(Launcher& launcher, const Problem& problem, int sms) {
  const int positions = ceil_div(problem.order - 1, int{kBandwidth});
  if (positions == 0 || positions > sms * Kernel::kBlocksPerSm) return false;
  auto* mailboxes = launcher.try_take<Mailbox<T>>(positions);
  if (mailboxes == nullptr) return false;
  clear_words(launcher.target, reinterpret_cast<std::uint64_t*>(mailboxes),
              positions * (sizeof(Mailbox<T>) / sizeof(std::uint64_t)));
  arch::launch_cooperative<Kernel>(launcher.target, positions,
                                   typename Kernel::Arguments{problem, mailboxes});
  return true;
}

}  // namespace gabbro::cuda
