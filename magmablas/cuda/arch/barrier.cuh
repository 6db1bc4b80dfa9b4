// What warps with different roles need: barriers in shared memory, named by their 32-bit address,
// and the sharing of registers. For sm_90a only.
#pragma once

#include "cuda/arch/memory.cuh"

namespace gabbro::arch {

// Kernels that use this file compile to nothing for other architectures, and are not launched
// there.
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
inline constexpr bool kIsHopper = true;
#else
inline constexpr bool kIsHopper = false;
#endif

inline constexpr int kWarpgroupThreads = 128;

GABBRO_DEVICE void init_barrier(std::uint32_t barrier, int arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier), "r"(arrivals) : "memory");
}

// Returns once the phase of this parity is over. On a new barrier, parity 1 is over already.
GABBRO_DEVICE void wait_barrier(std::uint32_t barrier, int parity) {
  asm volatile(
      "{ .reg .pred over;"
      "again: mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1; @!over bra again; }" ::"r"(
          barrier),
      "r"(parity)
      : "memory");
}

GABBRO_DEVICE void arrive(std::uint32_t barrier) {
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier) : "memory");
}

// Returns at once, and arrives when the thread's asynchronous copies so far are done.
GABBRO_DEVICE void arrive_after_copies(std::uint32_t barrier) {
  asm volatile("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" ::"r"(barrier) : "memory");
}

// A whole warpgroup changes its registers per thread.
template <int kCount>
GABBRO_DEVICE void shrink_registers() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(kCount));
}

template <int kCount>
GABBRO_DEVICE void grow_registers() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(kCount));
}

}  // namespace gabbro::arch
