// Decides when a magma_ name calls cuBLAS.
#pragma once

#include "cuda/select/cost_model.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

// A time that cuBLAS 13.1 rarely beats on an H100. It errs low, so that near ties go to cuBLAS.
template <class T>
double vendor_best_nanoseconds(const Gemm<T>& problem) {
  constexpr double kLaunch = 6000;
  constexpr bool kSingle = sizeof(RealOf<T>) == sizeof(float);
  constexpr double kPerFlop = kSingle ? 1 / 50000.0 : 1 / 62000.0;
  constexpr double kPerKilobyte = 0.2;
  // In single precision it stays under the speed of memory once the operands outgrow L2.
  constexpr double kCachedKilobytes = 60000;
  constexpr double kPerUncachedKilobyte = kSingle ? 0.37 : kPerKilobyte;
  constexpr double kMisalignedFactor = 1.12;
  constexpr Index kSmallestTile = 32;
  // Products with a vector have kernels of their own, which pad nothing.
  constexpr double kVectorLaunch = 5500;
  constexpr double kVectorPerKilobyte = 0.14;

  const Workload workload = workload_of(problem);
  if (problem.m == 1 || problem.n == 1 || problem.k == 1)
    return kVectorLaunch + workload.kilobytes * kVectorPerKilobyte;

  const auto padded = [](Index side) { return static_cast<double>(round_up(side, kSmallestTile)); };
  const double flops = (kIsComplex<T> ? 8 : 2) * padded(problem.m) * padded(problem.n) *
                       static_cast<double>(problem.k);
  const bool misaligned = workload.misaligned_m > 0 || workload.misaligned_n > 0;
  const double per_kilobyte =
      workload.kilobytes > kCachedKilobytes ? kPerUncachedKilobyte : kPerKilobyte;
  return kLaunch + larger(flops * kPerFlop * (misaligned ? kMisalignedFactor : 1),
                          workload.kilobytes * per_kilobyte);
}

template <class T>
bool vendor_may_be_faster(const Gemm<T>& problem, const GpuTraits& gpu, const NativePlan& native) {
  // A call of cuBLAS can keep the host this long, which only its vector and short-k kernels repay.
  constexpr double kHostNanoseconds = 12000;
  constexpr Index kShortK = 64;
  if (!gpu.is_tuned()) return true;
  const bool ordinary = problem.m > 1 && problem.n > 1 && problem.k > kShortK;
  if (ordinary && native.nanoseconds < kHostNanoseconds) return false;
  return vendor_best_nanoseconds(problem) < native.nanoseconds;
}

}  // namespace gabbro::cuda
