// Decides whether a solver in mixed precision is expected to beat the one in double precision.
#pragma once

#include "core/refinement.hpp"
#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// Times are in nanoseconds, from an H100's. The steps depend on the data, so this allows one more
// than a random matrix takes.
template <class T>
bool refinement_pays(const RefinementShape& shape, const GpuTraits& gpu) {
  // A caller who asks for refinement gets it where little time is at stake.
  constexpr Index kLeastOrder = 2048;
  if (shape.n < kLeastOrder) return true;
  constexpr double kWeight = kIsComplex<T> ? 4 : 1;
  constexpr double kWait = 40000;
  const double steps = shape.is_lu ? 5 : 3;
  const auto n = static_cast<double>(shape.n);
  const double per_single_flop = 1 / (gpu.rates.fp32 * gpu.sms);
  const double per_double_flop = 1 / (gpu.rates.fp64 * gpu.sms);

  // With fast FP64, single precision gains only by its panels and by faster emulation.
  const double gain_per_flop = !gpu.fast_fp64                   ? per_double_flop - per_single_flop
                               : shape.math == MathMode::native ? 0
                               : kIsComplex<T>                  ? 5.4e-6
                                                                : 1e-5;
  const double factor_flops = kWeight * n * n * n * (shape.is_lu ? 2 : 1) / 3;
  const double gain = factor_flops * gain_per_flop + n * (shape.is_lu ? 300 : 40);

  const double pass = n * n * sizeof(T) / gpu.rates.bytes;
  const double flops = kWeight * 2 * n * n * static_cast<double>(shape.nrhs);
  const double chain = n * (shape.nrhs == 1 ? 140 : kIsComplex<T> ? 340 : 240);
  const double solve = chain + larger(pass / 2, flops * per_single_flop);
  // Cholesky's residual first mirrors A.
  const double residual = larger(pass, flops * per_double_flop) + (shape.is_lu ? 0 : 1.5 * pass);
  // The first solve stands in for the one in double precision.
  const double gain_in_solve = gpu.fast_fp64 ? 0 : flops * gain_per_flop;
  const double preparation = 3 * pass + 2 * kWait + residual;
  return gain + gain_in_solve > preparation + steps * (solve + residual + kWait);
}

}  // namespace gabbro::cuda
