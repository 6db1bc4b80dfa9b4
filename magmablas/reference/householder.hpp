// QR of one matrix, a reflector at a time. Sums run in double precision.
#pragma once

#include <cmath>

#include "reference/factorization.hpp"
#include "reference/headroom.hpp"
#include "reference/sum_of_squares.hpp"

namespace gabbro::reference {

template <class T>
Qr<T> item(Qr<T> problem, Index i) {
  problem.a = problem.a.item(i);
  problem.tau = problem.tau.item(i);
  problem.count = 1;
  return problem;
}

template <class T>
double scaled_norm(const T* x, Index size, double scale) {
  return two_norm(size, [=](Index i) { return scaled(WideOf<T>(scale), WideOf<T>(x[i])); });
}

// Overwrites x with beta and then v, where (I - tau v v')' x is the real beta and then zeros, and
// returns tau. The leading 1 of v is not stored.
template <class T>
T make_reflector(T* x, Index size) {
  using Wide = WideOf<T>;
  if (imaginary_part(x[0]) == 0 && scaled_norm(x + 1, size - 1, 1) == 0) return T(0);

  // A subnormal norm has too few bits, and alpha - beta may be twice a huge one.
  double norm = scaled_norm(x, size, 1);
  const double scale = norm < 0x1p-900 ? 0x1p200 : norm > 0x1p900 ? 0x1p-200 : 1;
  if (scale != 1) norm = scaled_norm(x, size, scale);
  const auto entry = [&](Index i) { return scaled(Wide(scale), Wide(x[i])); };

  const double beta = -std::copysign(norm, real_part(entry(0)));
  const Wide gap = entry(0) - Wide(beta);
  for (Index i = 1; i < size; ++i) x[i] = T(entry(i) / gap);
  x[0] = T(Wide(beta / scale));
  return T(divided(gap, -beta));
}

// y = (I - tau v v')' y
template <class T>
void reflect(const T* v, T tau, T* y, Index size) {
  using Wide = WideOf<T>;
  double scale = 1;
  const auto entry = [&](Index i) { return scaled(Wide(scale), Wide(y[i])); };
  const auto weigh = [&] {
    return conjugate_if(true, Wide(tau)) * pairwise_sum<Wide>(0, size, [&](Wide& sum, Index i) {
             sum += i == 0 ? entry(0) : conjugate_if(true, Wide(v[i])) * entry(i);
           });
  };
  Wide weight = weigh();
  if (!std::isfinite(4 * sum_of_parts(weight))) {
    scale = 1 / kHeadroom;
    weight = weigh();
  }
  const auto back = Wide(1 / scale);
  y[0] = T(scaled(back, entry(0) - weight));
  for (Index i = 1; i < size; ++i) y[i] = T(scaled(back, entry(i) - Wide(v[i]) * weight));
}

template <class T>
void householder_qr(const Qr<T>& problem) {
  const MatrixView<T> a{problem.a.data, problem.m, problem.n, problem.a.ld};
  for (Index j = 0; j < smaller(a.rows, a.cols); ++j) {
    const T tau = make_reflector(&a(j, j), a.rows - j);
    problem.tau.data[j] = tau;
    if (tau == T(0)) continue;
    for (Index k = j + 1; k < a.cols; ++k) reflect(&a(j, j), tau, &a(j, k), a.rows - j);
  }
}

// Above the diagonal, column j of T is -tau[j] times the T so far times that column of V'V.
template <class T>
void plain_reflector_triangle(const ReflectorTriangle<T>& problem) {
  using Wide = WideOf<T>;
  const MatrixView<T> t = problem.t;
  for (Index j = 0; j < t.cols; ++j) {
    for (Index i = 0; i < j; ++i) {
      Wide sum = 0;
      for (Index k = i; k < j; ++k) sum += Wide(t(i, k)) * Wide(t(k, j));
      t(i, j) = T(-Wide(problem.tau[j]) * sum);
    }
    t(j, j) = problem.tau[j];
  }
}

}  // namespace gabbro::reference
