#pragma once

#include "core/gemm.hpp"

namespace gabbro::cuda {

// The last step of every gemm kernel: c = alpha sum + beta c, in the precision of Sum.
template <class T, class Sum = WideOf<T>>
class UpdateRule {
 public:
  // With k = 0 there is no sum for an infinite alpha to spoil. Adding -0 changes nothing,
  // not even the sign of a zero.
  GABBRO_HOST_DEVICE UpdateRule(const Gemm<T>& problem, bool has_sum)
      : alpha_(has_sum ? problem.alpha : T(-RealOf<T>(0))),
        beta_(problem.beta),
        reads_c_(problem.beta != T(0)) {}
  GABBRO_HOST_DEVICE explicit UpdateRule(const Gemm<T>& product)
      : UpdateRule(product, product.k > 0) {}
  GABBRO_HOST_DEVICE UpdateRule(T alpha, T beta)
      : alpha_(alpha), beta_(beta), reads_c_(beta != T(0)) {}

  GABBRO_HOST_DEVICE bool reads_c() const { return reads_c_; }

  // `old` must be zero unless reads_c().
  GABBRO_HOST_DEVICE T operator()(Sum sum, T old) const {
    return static_cast<T>(scaled(alpha_, sum) + scaled(beta_, Sum(old)));
  }

 private:
  Sum alpha_;
  Sum beta_;
  bool reads_c_;
};

}  // namespace gabbro::cuda
