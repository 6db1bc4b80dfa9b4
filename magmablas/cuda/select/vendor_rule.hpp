// Decides when a magma_ name calls cuBLAS.
#pragma once

#include "core/matrix_vector.hpp"
#include "cuda/select/batch_rule.hpp"
#include "cuda/select/cost_model.hpp"
#include "cuda/select/emulation_plan.hpp"
#include "cuda/select/plan.hpp"
#include "cuda/select/shape_rule.hpp"

namespace gabbro::cuda {

// A time that cuBLAS 13.1 rarely beats on an H100. It errs low, so that near ties go to cuBLAS.
template <class T>
double vendor_best_nanoseconds(const Gemm<T>& problem) {
  constexpr double kLaunch = 5200;
  constexpr bool kSingle = sizeof(RealOf<T>) == sizeof(float);
  constexpr double kPerFlop = kSingle ? 1 / 50000.0 : 1 / 62000.0;
  constexpr double kPerKilobyte = 0.2;
  // In single precision it stays under the speed of memory once the operands outgrow L2.
  constexpr double kCachedKilobytes = 60000;
  constexpr double kPerUncachedKilobyte = kSingle ? 0.37 : kPerKilobyte;
  constexpr double kMisalignedFactor = 1.12;
  constexpr Index kSmallestTile = 32;
  // Products with a vector have kernels of their own, which pad nothing.
  constexpr double kVectorLaunch = 4400;
  constexpr double kVectorPerKilobyte = 0.14;

  const Workload workload = workload_of(problem);
  if (problem.m == 1 || problem.n == 1 || problem.k == 1)
    return kVectorLaunch + workload.kilobytes * kVectorPerKilobyte;

  const auto padded = [](Index side) { return static_cast<double>(round_up(side, kSmallestTile)); };
  const double share = problem.entries() / static_cast<double>(problem.m * problem.n);
  const double flops = (kIsComplex<T> ? 8 : 2) * share * padded(problem.m) * padded(problem.n) *
                       static_cast<double>(problem.k);
  const bool misaligned = workload.misaligned_m > 0 || workload.misaligned_n > 0;
  const double per_kilobyte =
      workload.kilobytes > kCachedKilobytes ? kPerUncachedKilobyte : kPerKilobyte;
  return kLaunch + larger(flops * kPerFlop * (misaligned ? kMisalignedFactor : 1),
                          workload.kilobytes * per_kilobyte);
}

// Likewise on any GPU.
template <class T>
double vendor_best_nanoseconds(const Gemm<T>& problem, const GpuTraits& gpu) {
  if (gpu.is_tuned()) return vendor_best_nanoseconds(problem);
  const double rate = sizeof(RealOf<T>) == sizeof(float) ? gpu.rates.fp32 : gpu.rates.fp64;
  const double flops = (kIsComplex<T> ? 8 : 2) * problem.entries() * static_cast<double>(problem.k);
  return flops / (rate * gpu.sms);
}

// Of a batch. The general kernels always win on tiles that are well filled and have long sums.
template <class T>
bool vendor_may_be_faster(const Gemm<T>& problem, const GpuTraits& gpu, BatchPlan own) {
  constexpr Index kTile = 64;
  constexpr double kWinningIntensity =
      sizeof(RealOf<T>) == sizeof(float) ? (kIsComplex<T> ? 20 : 40) : (kIsComplex<T> ? 6 : 16);
  constexpr double kHostNanoseconds = 8700;
  constexpr double kLaunch = 4600;
  constexpr double kPerKilobyte = 0.26;
  constexpr double kPerFlop = sizeof(T) == sizeof(float) ? 1 / 56000.0 : 1 / 41000.0;
  if (!gpu.is_tuned()) return true;
  if (own.nanoseconds < kHostNanoseconds) return false;
  const auto inverse = [](Index side) { return 1 / static_cast<double>(side); };
  const auto filled = [](Index side) {
    return static_cast<double>(side) / static_cast<double>(round_up(side, kTile));
  };
  // Multiply-adds for each entry of A, B and C.
  const double intensity = 1 / (inverse(problem.m) + inverse(problem.n) + inverse(problem.k));
  if (own.kernel == BatchKernel::general &&
      intensity * filled(problem.m) * filled(problem.n) >= kWinningIntensity) {
    return false;
  }
  const double flops = padded_flops(problem, 32, 32, 8) * static_cast<double>(problem.batch.count);
  return kLaunch + larger(flops * kPerFlop, workload_of(problem).kilobytes * kPerKilobyte) <
         own.nanoseconds;
}

// Of a plain product.
template <class T>
bool vendor_may_be_faster(const Gemm<T>& problem, const GpuTraits& gpu, const NativePlan& native) {
  // A call of cuBLAS can keep the host this long, which only its vector and short-k kernels repay.
  // In double precision its kernels are so good that on a quick host they repay it sooner.
  constexpr double kHostNanoseconds = sizeof(RealOf<T>) == sizeof(float) ? 12000 : 8000;
  constexpr Index kShortK = 64;
  constexpr Index kLargestSlimMatrix = 384;  // entries; beyond it the slim kernel's sums cost more
  if (!gpu.is_tuned()) return true;
  if (is_slim(problem, gpu)) return smaller(problem.m, problem.n) * problem.k > kLargestSlimMatrix;
  const bool ordinary = problem.m > 1 && problem.n > 1 && problem.k > kShortK;
  if (ordinary && native.nanoseconds < kHostNanoseconds) return false;
  return vendor_best_nanoseconds(problem) < native.nanoseconds;
}

// On long vectors of wide elements cuBLAS is at the speed of memory. Elsewhere it is slower.
template <class T>
bool vendor_may_be_faster(const VectorUpdate<T>& problem, const GpuTraits& gpu) {
  constexpr std::size_t kLongBytes = 100'000'000;
  const std::size_t narrowest = problem.operation == VectorOperation::axpy ? 8 : 16;
  return !gpu.is_tuned() || (problem.operation != VectorOperation::swap && sizeof(T) >= narrowest &&
                             problem.y.size * sizeof(T) >= kLongBytes);
}

// Our kernel is quicker to start, which counts while the matrix fits in L2.
template <class T>
bool vendor_may_be_faster(const Gemv<T>& problem, const GpuTraits& gpu) {
  constexpr std::size_t kCachedBytes = 10'000'000;
  constexpr Index kLongResult = 2048;  // then the sums are short, and ours has more to set up
  return !gpu.is_tuned() || problem.m * problem.n * sizeof(T) > kCachedBytes ||
         problem.result().size > kLongResult;
}

// Whether the product, after `preparation` nanoseconds of other work, is emulated to advantage.
template <class T>
bool emulation_beats_vendor(const Gemm<T>& product, const GpuTraits& gpu, double preparation) {
  constexpr std::size_t kPlenty = std::size_t{1} << 33;
  const double to_beat = vendor_best_nanoseconds(product, gpu) - preparation;
  return plan_emulation(product, gpu, to_beat, kPlenty).has_value();
}

// In double precision cuBLAS's symm runs near the speed of its gemm, with no pass to mirror A.
template <class T>
bool vendor_may_be_faster(const Symm<T>& problem, const GpuTraits& gpu) {
  constexpr Index kLargeOrder = kIsComplex<T> ? 768 : 1280;
  constexpr double kMirroringPerByte = 1.5 / 2600;
  const Index order = problem.a.order();
  if (gpu.is_tuned() && (sizeof(RealOf<T>) < sizeof(double) || order < kLargeOrder)) return false;
  Gemm<T> product;
  product.m = problem.c.rows;
  product.n = problem.c.cols;
  product.k = order;
  product.math = problem.math;
  const auto bytes = static_cast<double>(order * order * sizeof(T));
  return !emulation_beats_vendor(product, gpu, bytes * kMirroringPerByte);
}

// cuBLAS's syr2k passes over C once, and ours twice. Its dsyrk matches our native kernel.
template <class T>
bool vendor_may_be_faster(const RankK<T>& problem, const GpuTraits& gpu) {
  constexpr Index kShortK = 256;
  if (!gpu.is_tuned()) return !emulation_beats_vendor(problem.first_product(), gpu, 0);
  if (problem.k < kShortK) return problem.both_ways && problem.n >= 1280 && sizeof(T) < 16;
  return std::is_same_v<T, double> && problem.n >= 1664 &&
         !emulation_beats_vendor(problem.first_product(), gpu, 0);
}

}  // namespace gabbro::cuda
