// Decides whether a gemm is emulated, and in what blocks, as a pure function of the problem.
#pragma once

#include <optional>

#include "cuda/emulation/scratch_layout.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

// No plan is predicted to take fewer nanoseconds.
inline constexpr double kBriefestEmulation = 22000;

struct EmulationPlan {
  Multiplier multiplier;
  Blocking blocking;
  Index sum_entries;    // as in VendorScratch
  NativePlan fallback;  // for blocking.k values of k
  std::size_t scratch_bytes;
  double nanoseconds;  // with the fewest moduli
  ChoiceCosts costs;
  bool may_refine;
  bool guarded = true;  // only a test turns it off, to show what the guard prevents
};

// NativePlan's time, on a GPU that the tuning rows may not be for, and for the SIMT kernel too.
template <class T>
double native_nanoseconds(const Gemm<T>& problem, const GpuTraits& gpu, const NativePlan& plan);

// The plan for a given blocking. The problem must be plain and regular.
template <class T>
EmulationPlan make_emulation_plan(const Gemm<T>& problem, const GpuTraits& gpu, Blocking blocking);

// The fastest plan within `scratch_limit`, if emulation is allowed and clearly beats the
// nanoseconds of the `other` route.
template <class T>
std::optional<EmulationPlan> plan_emulation(const Gemm<T>& problem, const GpuTraits& gpu,
                                            double other, std::size_t scratch_limit);

// Whether a factorization's update of this order and depth would be emulated, given the scratch.
template <class T>
bool emulates_update(int order, int depth, const GpuTraits& gpu);

// Such as "14 to 19 INT8 products in blocks of 8192x4096x8192".
template <class T>
std::string describe(const EmulationPlan& plan, const Gemm<T>& problem);

}  // namespace gabbro::cuda
