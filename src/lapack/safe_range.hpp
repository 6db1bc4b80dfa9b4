// Brings a matrix whose entries are near overflow or underflow away from there, as LAPACK's drivers
// do. The factor is a power of two, and so adds no rounding error.
#pragma once

#include "blas/rescale.hpp"
#include "core/decisions.hpp"
#include "lapack/context.hpp"

namespace gabbro::lapack {

// The factor 2^exponent. Once the host knows it, a factor of 1 costs no launch.
struct Scale {
  int exponent = 0;
  const int* on_device = nullptr;  // replaces `exponent`
};

// As SafeSystem says. `work` is device memory for a number per row.
template <class T>
void enter_safe_range(Context& on, const View<T>& A, const View<const T>& B, RealOf<T>* work,
                      int* exponents) {
  Kernels<T>& kernels = on.blas<T>().kernels();
  if (kernels.try_safe_system({A.matrix(), B.matrix(), exponents})) return;
  kernels.find_safe_exponent({A.matrix(), work, nullptr, exponents});
  kernels.find_safe_exponent({B.matrix(), work, exponents, exponents + 1});
  kernels.scale_by_power({Region::full, nullptr, exponents, A.matrix()});
}

// For one matrix, which is not empty. Returns the factor that it got.
template <class T>
Scale enter_safe_range(Context& on, const View<T>& A) {
  Kernels<T>& kernels = on.blas<T>().kernels();
  RealOf<T>* work = on.take<RealOf<T>>(A.rows);
  int* exponent = on.take<int>(1);
  kernels.find_safe_exponent({A.matrix(), work, nullptr, exponent});
  kernels.scale_by_power({Region::full, nullptr, exponent, A.matrix()});
  return {.on_device = exponent};
}

// A = (to / from) A on the region.
template <class T>
void rescale(Context& on, const Scale& from, const Scale& to, const View<T>& A,
             Region region = Region::full) {
  if (A.is_empty()) return;
  if (from.on_device != nullptr || to.on_device != nullptr) {
    return on.blas<T>().kernels().scale_by_power(
        {region, from.on_device, to.on_device, A.matrix()});
  }
  const auto factor = [](const Scale& scale) { return std::ldexp(RealOf<T>(1), scale.exponent); };
  blas::rescale<T>(on.stream(), {region, factor(from), factor(to), A.matrix()});
}

}  // namespace gabbro::lapack
