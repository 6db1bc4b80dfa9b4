// Householder's reductions of one item that has been normalized.
#pragma once

#include "cuda/panel/householder.hpp"
#include "cuda/spectral_batch/team.cuh"

namespace gabbro::cuda {

// The entries that a thread loads before it uses any, which hides the wait for all but the first.
template <class T, class Team>
inline constexpr int kEntriesAtOnce = Team::kIsBlock && sizeof(T) < 16 ? 8 : 4;

// A row or a column.
template <class T>
struct ItemLine {
  T* data;
  int step;

  GABBRO_DEVICE T& operator[](int i) const { return data[i * step]; }
};

// x -= tau u u' x, by one thread.
template <int kChunk, class T>
GABBRO_DEVICE void reflect(ItemLine<T> x, ItemLine<T> u, int length, T tau) {
  T sums[kChunk] = {};
  const int whole = length & -kChunk;
  GABBRO_NO_UNROLL
  for (int i = 0; i < whole; i += kChunk) {
    GABBRO_UNROLL
    for (int c = 0; c < kChunk; ++c)
      sums[c] = fused(conjugate_if(true, u[i + c]), x[i + c], sums[c]);
  }
  T last[kChunk - 1];
  GABBRO_UNROLL
  for (int c = 0; c < kChunk - 1; ++c) last[c] = whole + c < length ? x[whole + c] : T(0);
  T sum = sums[kChunk - 1];
  GABBRO_UNROLL
  for (int c = 0; c < kChunk - 1; ++c)
    sum += fused(conjugate_if(true, whole + c < length ? u[whole + c] : T(0)), last[c], sums[c]);
  const T factor = -tau * sum;
  GABBRO_NO_UNROLL
  for (int i = 0; i < whole; i += kChunk) {
    GABBRO_UNROLL
    for (int c = 0; c < kChunk; ++c) sums[c] = fused(factor, u[i + c], x[i + c]);
    GABBRO_UNROLL
    for (int c = 0; c < kChunk; ++c) x[i + c] = sums[c];
  }
  GABBRO_UNROLL
  for (int c = 0; c < kChunk - 1; ++c) {
    if (whole + c < length) x[whole + c] = fused(factor, u[whole + c], last[c]);
  }
}

// x becomes the vector of its reflector, with the leading 1.
template <class T, class Team>
GABBRO_DEVICE Householder<T> make_reflector(const Team& team, ItemLine<T> x, int length) {
  const T alpha = x[0];
  RealOf<T> squares = 0;
  team.for_each(1, length, [&](int i) { squares += real_part(conjugate_if(true, x[i]) * x[i]); });
  const auto h = Householder<T>::of_normalized(alpha, team.sum(squares, team.lanes()));
  team.for_each(0, length, [&](int i) { x[i] = i == 0 ? T(1) : x[i] * h.factor; });
  team.sync();
  return h;
}

// The `count` reflectors in A's leading columns become the first `cols` columns of their product.
template <class T, class Team>
GABBRO_DEVICE void form_product(const Team& team, ItemMatrix<T> a, int rows, int cols, int count,
                                const T* tau) {
  team.for_each_entry(rows, cols - count,
                      [&](int i, int j) { a(i, count + j) = T(i == count + j ? 1 : 0); });
  team.sync();
  GABBRO_NO_UNROLL
  for (int k = count - 1; k >= 0; --k) {
    team.for_each(k + 1, cols, [&](int j) {
      reflect<kEntriesAtOnce<T, Team>, T>({&a(k, j), 1}, {&a(k, k), 1}, rows - k, tau[k]);
    });
    team.sync();
    team.for_each(0, rows,
                  [&](int i) { a(i, k) = i < k ? T(0) : T(i == k ? 1 : 0) - tau[k] * a(i, k); });
    team.sync();
  }
}

// Reduces a Hermitian matrix, of which both triangles are stored, with a lane for each row. One
// pass does A -= v w' + w v' for the reflector before, and y = A u for the new one. Column k then
// holds reflector k below its diagonal, with the leading 1.
template <class T, class Team>
class Tridiagonalizer {
  using Real = RealOf<T>;
  static constexpr int kChunk = kEntriesAtOnce<T, Team>;

 public:
  // Of shared memory.
  GABBRO_HOST_DEVICE static constexpr int entries(int order, int lanes) {
    return 4 * order + lanes;
  }

  GABBRO_DEVICE Tridiagonalizer(const Team& team, ItemMatrix<T> a, int order, T* work)
      : team_(team),
        a_(a),
        n_(order),
        tau_(work),
        u_(tau_ + n_),
        v_(u_ + n_),
        w_(v_ + n_),
        parts_(w_ + n_) {}

  GABBRO_DEVICE const T* tau() const { return tau_; }

  // The subdiagonal gets a zero after its end.
  GABBRO_DEVICE void run(double* diagonal, double* subdiagonal) {
    // The rows that are still in play have the lowest lanes.
    const int i = n_ - 1 - team_.lane();
    if (i >= 0) v_[i] = w_[i] = T(0);
    team_.sync();
    GABBRO_NO_UNROLL
    for (int k = 0;; ++k) {
      const int rest = n_ - 1 - k;
      T x(0);
      if (i >= k) x = updated(a_(i, k), v_[i], w_[i], k);
      if (i == k) diagonal[k] = real_part(x);
      if (rest == 0) break;
      if (i == k + 1) parts_[0] = x;
      const Real squares = team_.sum(i > k + 1 ? real_part(conjugate(x) * x) : 0, rest);
      T tau(0);
      if (i > k) {
        const auto h = Householder<T>::of_normalized(parts_[0], squares);
        tau = h.tau;
        a_(i, k) = u_[i] = x = i == k + 1 ? T(1) : x * h.factor;
        if (i == k + 1) {
          tau_[k] = tau;
          subdiagonal[k] = real_part(h.beta);
        }
      }
      team_.sync();
      pass(k + 1);
      team_.sync();
      T y(0);
      for (int group = 0; i > k && group < groups_; ++group)
        y += parts_[group * span_ + team_.lane()];
      const Real product = team_.sum(real_part(conjugate(x) * y), rest);
      if (i > k) {
        v_[i] = x;
        w_[i] = fused(tau, y, x * (-product * real_part(conjugate(tau) * tau) / 2));
      }
      team_.sync();
    }
    if (team_.lane() == 0) subdiagonal[n_ - 1] = 0;
    team_.sync();
  }

 private:
  GABBRO_DEVICE static T conjugate(T x) { return conjugate_if(true, x); }

  GABBRO_DEVICE T updated(T entry, T v, T w, int j) const {
    return fused(w, -conjugate(v_[j]), fused(v, -conjugate(w_[j]), entry));
  }

  // Groups of `span_` lanes share the columns, and each leaves its part of y.
  GABBRO_DEVICE void pass(int first) {
    const int span = Team::kIsBlock ? round_up(n_ - first, 32) : team_.lanes();
    if (span != span_) {
      span_ = span;
      groups_ = smaller(team_.lanes() / span, span / kChunk);
      group_ = team_.lane() / span;
    }
    const int i = n_ - 1 - (team_.lane() - group_ * span);
    if (group_ >= groups_ || i < first) return;
    const T v = v_[i];
    const T w = w_[i];
    T y(0);
    GABBRO_NO_UNROLL
    for (int j = first + group_ * kChunk; j < n_; j += groups_ * kChunk) {
      T x[kChunk];
      GABBRO_UNROLL
      for (int c = 0; c < kChunk; ++c) x[c] = j + c < n_ ? a_(i, j + c) : T(0);
      T sum(0);
      GABBRO_UNROLL
      for (int c = 0; c < kChunk; ++c) {
        const int col = smaller(j + c, n_ - 1);
        x[c] = updated(x[c], v, w, col);
        sum = fused(x[c], j + c < n_ ? u_[col] : T(0), sum);
      }
      GABBRO_UNROLL
      for (int c = 0; c < kChunk; ++c) {
        if (j + c < n_) a_(i, j + c) = x[c];
      }
      y += sum;
    }
    parts_[team_.lane()] = y;
  }

  const Team& team_;
  ItemMatrix<T> a_;
  int n_;
  T* tau_;
  T* u_;
  T* v_;
  T* w_;
  T* parts_;
  int span_ = 0;
  int groups_ = 0;
  int group_ = 0;
};

}  // namespace gabbro::cuda
