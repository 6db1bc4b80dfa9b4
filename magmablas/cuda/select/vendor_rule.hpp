// Decides when a magma_ name calls cuBLAS.
#pragma once

#include "cuda/select/cost_model.hpp"
#include "cuda/select/plan.hpp"

namespace gabbro::cuda {

// A time that cuBLAS 13.1 rarely beats on an H100. It errs low, so that near ties go to cuBLAS.
template <class T>
double vendor_best_nanoseconds(const Gemm<T>& problem) {
  constexpr double kLaunch = 6000;
  constexpr double kPerKilobyte = 0.2;
  constexpr double kPerFlop = sizeof(RealOf<T>) == sizeof(float) ? 1 / 50000.0 : 1 / 62000.0;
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
  return kLaunch + larger(flops * kPerFlop * (misaligned ? kMisalignedFactor : 1),
                          workload.kilobytes * kPerKilobyte);
}

template <class T>
bool vendor_may_be_faster(const Gemm<T>& problem, const GpuTraits& gpu, const NativePlan& native) {
  return !gpu.is_tuned() || vendor_best_nanoseconds(problem) < native.nanoseconds;
}

}  // namespace gabbro::cuda
