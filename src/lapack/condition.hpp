// The reciprocal condition numbers of gecon and pocon.
// N. Higham, FORTRAN codes for estimating the one-norm of a real or complex matrix, 1988.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "lapack/cholesky.hpp"
#include "lapack/lu.hpp"

namespace gabbro::lapack {

// A lower bound of the 1-norm of a matrix M, from a few products. The vectors are on the host.
template <class T>
class NormEstimator {
 public:
  // x = M x, or M' x, on the device.
  using Product = std::function<void(bool is_adjoint, const View<T>& x)>;

  NormEstimator(Context& on, Index n, Product product)
      : stream_(on.stream()), product_(std::move(product)), x_(n), on_device_(on.take<T>(n)) {}

  // Not finite if any product is not.
  double run() {
    constexpr int kMostColumns = 4;
    const Index n = std::ssize(x_);
    std::ranges::fill(x_, real(1.0 / static_cast<double>(n)));
    double best = multiply(false);
    for (Index tried = 0, column = 0; tried < kMostColumns && n > 1; ++tried) {
      std::ranges::transform(x_, x_.begin(), sign);
      multiply(true);
      const Index steepest = std::ranges::max_element(x_, {}, modulus) - x_.begin();
      if (tried > 0 && modulus(x_[column]) == modulus(x_[steepest])) break;
      std::ranges::fill(x_, real(0));
      x_[column = steepest] = real(1);
      const double norm = multiply(false);
      if (norm <= best) break;
      best = norm;
    }
    if (n > 1) {
      // For the matrices that mislead the search. Its norm is 1.5 n.
      for (Index i = 0; i < n; ++i)
        x_[i] = real((i % 2 == 0 ? 1 : -1) * (1 + static_cast<double>(i) / (n - 1.0)));
      best = std::max(best, multiply(false) / (1.5 * static_cast<double>(n)));
    }
    return is_finite_ ? best : INFINITY;
  }

 private:
  static T real(double x) { return T(static_cast<RealOf<T>>(x)); }
  static double modulus(T x) {
    return std::hypot(static_cast<double>(real_part(x)), static_cast<double>(imaginary_part(x)));
  }
  static T sign(T x) {
    if constexpr (kIsComplex<T>) {
      const auto size = static_cast<RealOf<T>>(modulus(x));
      return size > 0 ? T{x.re / size, x.im / size} : real(1);
    } else {
      return real(x < 0 ? -1 : 1);
    }
  }

  // Returns the result's 1-norm.
  double multiply(bool is_adjoint) {
    const View<T> x = packed(on_device_, std::ssize(x_), 1);
    blas::upload(stream_, x_, on_device_);
    product_(is_adjoint, x);
    x_ = blas::download(stream_, x.matrix());
    double norm = 0;
    for (const T& entry : x_) norm += modulus(entry);
    is_finite_ &= std::isfinite(norm);
    return norm;
  }

  Stream& stream_;
  Product product_;
  std::vector<T> x_;
  T* on_device_;
  bool is_finite_ = true;
};

// The factors are LU's if the region is full, and otherwise Cholesky's. `rcond` is on the host.
// LAPACK's solves scale against overflow and these do not, so info is 1 if a number is out of
// range.
template <class T>
void estimate_condition(Context& on, Region region, bool in_one_norm, const View<const T>& factors,
                        RealOf<T> norm, RealOf<T>* rcond) {
  *rcond = factors.is_empty() ? 1 : 0;
  if (factors.is_empty() || norm == 0) return;
  const auto solve = [&](bool is_adjoint, const View<T>& x) {
    if (region != Region::full) return solve_cholesky<T>(on.blas<T>(), region, factors, x);
    const Op op = is_adjoint == in_one_norm ? kAdjoint<T> : Op{};
    solve_lu<T>(on.blas<T>(), op, factors, {}, x);
  };
  const double of_inverse = NormEstimator<T>(on, factors.rows, solve).run();
  const auto found = static_cast<RealOf<T>>(1 / of_inverse / norm);
  std::isnormal(found) ? void(*rcond = found) : on.set_info(1);
}

}  // namespace gabbro::lapack
