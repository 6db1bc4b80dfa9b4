// Plans the next sweep of a tall panel from its Gram matrix and its top square. Cholesky's method
// on the one gives a row of R, and that row's difference from the other's gives a reflector's
// weights. G. Ballard and others, Reconstructing Householder vectors from tall-skinny QR, 2014.
//
// The Gram matrix loses digits where columns cancel, so reflectors are taken only while hardly any
// have. The other columns get steps of Gram-Schmidt instead, which need not be accurate: they leave
// the reflectors as they are, and let the next plan go further.
#pragma once

#include <limits>

#include "cuda/panel/householder.hpp"
#include "cuda/panel/tall_qr_pass.cuh"

namespace gabbro::cuda {

// What a plan leaves in global memory.
template <class T, int kWidth>
struct TallQrNotes {
  Sweep<T, kWidth> sweep;
  // The unfinished columns, as they are stored, times this triangle are the true ones.
  T mixing[kWidth][kWidth];
  T overlaps[kWidth][kWidth];  // V'V above the diagonal, and tau on it
};

// A lane stands for a column. Every warp works out each step for itself, and updates its own rows.
template <class T, int kWidth>
class TallQrPlan {
  using Real = RealOf<T>;
  using Square = T[kWidth][kWidth];
  static constexpr bool kIsSingle = sizeof(Real) == 4;
  static constexpr int kOwnRows = ceil_div(kWidth, kTallQrWarps);

 public:
  struct Shared {
    Gram<T, kWidth> gram;
    Square removed;  // from the products. It is small if all goes well, and so are its roundings
    Square top;
    Square rows;  // of R and then of the sweep's mixing, in terms of the stored columns
  };

  // `shared.gram` holds what the pass with the sweep `before` has found.
  GABBRO_DEVICE TallQrPlan(const QrPanel<T>& panel, const Sweep<T, kWidth>& before, Shared& shared,
                           TallQrNotes<T, kWidth>& notes)
      : panel_(panel),
        shared_(shared),
        notes_(notes),
        cols_(static_cast<int>(panel.a.cols)),
        first_(before.limit),
        limit_(first_) {
    start();
    if (take_scales(before.gram_scales[column()])) {
      limit_ = cols_;
      GABBRO_NO_UNROLL
      for (int j = first_; j < cols_; ++j) step(j);
    }
    if (warp() == 0 && has_column()) notes_.sweep.gram_scales[column()] = next_scale_;
    if (arch::thread_index() == 0) {
      notes_.sweep.first = first_;
      notes_.sweep.limit = limit_;
    }
    arch::sync_block();
  }

  GABBRO_DEVICE bool is_last() const { return limit_ == cols_; }

  // Writes the rows that the sweep leaves out, and after the last plan T.
  GABBRO_DEVICE void finish() const {
    if (limit_ == first_) return;
    const int c = column();
    Square& mixing = shared_.gram.products;
    Square& overlaps = shared_.removed;
    const bool forms_t = is_last() && panel_.needs_reflector;
    for_own_rows([&](int i) {
      if (i > c || c >= cols_) return;
      if (first_ > 0 && i >= first_) mixing[i][c] = notes_.mixing[i][c];
      if (forms_t) overlaps[i][c] = notes_.overlaps[i][c];
    });
    arch::sync_block();
    for_own_rows([&](int i) {
      if (i < first_ || i >= cols_ || c < first_ || c >= cols_) return;
      T entry = c < i ? shared_.top[i][c] : first_ == 0 ? shared_.rows[i][c] : T(0);
      GABBRO_NO_UNROLL
      for (int l = i; l <= c && first_ > 0; ++l)
        entry = fused(shared_.rows[i][l], mixing[l][c], entry);
      arch::store_element(i < limit_ ? &panel_.a(i, c) : &notes_.mixing[i][c], entry);
      if (i < limit_ && panel_.needs_reflector)
        arch::store_element(&panel_.reflector.v(i, c),
                            c < i ? entry : T(static_cast<Real>(c == i)));
    });
    if (forms_t) store_triangle(overlaps);
  }

 private:
  GABBRO_DEVICE static int warp() { return arch::thread_index() / 32; }
  GABBRO_DEVICE static int column() { return arch::thread_index() % kWidth; }
  // Other lanes only keep the warp whole.
  GABBRO_DEVICE static bool has_column() { return arch::thread_index() % 32 < kWidth; }
  GABBRO_DEVICE static int own_row(int number) { return warp() + number * kTallQrWarps; }
  GABBRO_DEVICE static Real magnitude(T x) {
    return std::abs(real_part(x)) + std::abs(imaginary_part(x));
  }

  template <class Body>
  GABBRO_DEVICE static void for_own_rows(Body body) {
    GABBRO_UNROLL
    for (int own = 0; own < kOwnRows; ++own) {
      if (has_column() && own_row(own) < kWidth) body(own_row(own));
    }
  }

  GABBRO_DEVICE void start() const {
    const int c = column();
    for_own_rows([&](int i) {
      const bool exists = i >= first_ && i < cols_ && c < cols_;
      shared_.top[i][c] = exists ? arch::load_element(&panel_.a(i, c)) : T(0);
      shared_.removed[i][c] = T(0);
      shared_.rows[i][c] = T(static_cast<Real>(i == c));
      notes_.sweep.weights[i][c] = T(0);
      if (i > 0) return;
      notes_.sweep.scales[c] = 1;
      notes_.sweep.factors[c] = T(1);
    });
    arch::sync_block();
  }

  // Brings each column's largest entry near 1. False if the pass's scales were so far off that
  // products have left the range.
  GABBRO_DEVICE bool take_scales(Real of_pass) {
    constexpr auto kFar = static_cast<Real>(kIsSingle ? 0x1p40 : 0x1p400);
    const int c = column();
    unsigned size = shared_.gram.sizes[c];
    int lowest = -1;
    GABBRO_NO_UNROLL
    for (int i = first_; i < cols_; ++i) {
      const unsigned of_entry = size_of(shared_.top[i][c]);
      size = larger(size, of_entry);
      if (of_entry != 0) lowest = i;
    }
    depth_ = shared_.gram.sizes[c] != 0 ? kWidth : lowest;
    const unsigned field = size & kExponentMask<Real>;
    const bool has_scale = c >= first_ && size != 0 && field != kExponentMask<Real>;
    next_scale_ = scale_ = has_scale ? balancing_scale<Real>(field) : 1;
    unit_ = 1 / scale_;
    const Real ratio = has_scale ? scale_ / of_pass : 1;
    if (arch::any_in_warp(ratio > kFar || ratio < 1 / kFar)) return false;

    GABBRO_UNROLL
    for (int own = 0; own < kOwnRows; ++own) {
      const int i = own_row(own);
      const Real of_row = arch::shuffle_from(ratio, i);
      if (has_column() && i < kWidth) shared_.gram.products[i][c] *= of_row * ratio;
    }
    arch::sync_block();
    squares_ = real_part(shared_.gram.products[c][c]);
    // A subnormal entry is rounded as if it were this large.
    const Real least = has_scale ? kLeastNormal * scale_ : 0;
    spent_ = std::sqrt(squares_) + least * std::sqrt(static_cast<Real>(panel_.a.rows));
    return true;
  }

  GABBRO_DEVICE void step(int j) {
    const int c = column();
    const auto product_with = [&](int other) {
      return shared_.gram.products[j][other] - shared_.removed[j][other];
    };
    const Pivot pivot{j, real_part(product_with(j)), arch::shuffle_from(spent_, j),
                      arch::shuffle_from(scale_, j), arch::shuffle_from(depth_, j)};
    const bool is_trivial = pivot.depth <= j && imaginary_part(shared_.top[j][j]) == 0;
    // The later columns matter too, or a heavy row's roundings would reach the light ones. NaN
    // passes, since nothing can help it.
    const bool has_cancelled = arch::any_in_warp(
        c == j ? spent_ * spent_ > 4 * pivot.squares : c > j && spent_ * spent_ > 256 * squares_);
    if (has_cancelled && !is_trivial && j > first_) limit_ = smaller(limit_, j);
    if (j < limit_) {
      reflect(pivot, product_with(c), is_trivial);
    } else {
      orthogonalize(pivot, product_with(c));
    }
    arch::sync_block();
  }

  // The step's column, as all lanes know it.
  struct Pivot {
    int j;
    Real squares;
    Real spent;
    Real scale;
    int depth;
  };

  GABBRO_DEVICE void reflect(const Pivot& pivot, T product, bool is_trivial) {
    const int j = pivot.j;
    const int c = column();
    const T alpha = shared_.top[j][j] * pivot.scale;
    const T entry = shared_.top[j][c];
    const T on_diagonal = entry * scale_;
    const auto h = is_trivial ? Householder<T>{T(0), alpha, T(0)}
                              : Householder<T>::of_squares(alpha, pivot.squares);
    const Real inverse = is_trivial ? 0 : quick_reciprocal(real_part(h.beta));
    const T r = c == j ? h.beta : is_trivial ? on_diagonal : product * inverse;
    const T weight = c > j && !is_trivial ? on_diagonal - r : T(0);
    if (c > j) note_removal(r, pivot.spent * std::abs(inverse));
    if (weight != T(0)) depth_ = larger(depth_, pivot.depth);
    if (c == j) next_scale_ = 1;

    // An earlier column is a reflector, and loses from its products what leaves the later ones.
    const T with_v = c > j    ? T(0)
                     : c == j ? conjugate_if(true, -h.beta * h.factor)
                              : fused(conjugate_if(true, h.factor),
                                      product - conjugate_if(true, alpha) * entry, entry);
    const T in_row = c > j ? r : c < j ? entry : T(static_cast<Real>(!is_trivial));
    GABBRO_UNROLL
    for (int own = 0; own < kOwnRows; ++own) {
      const int i = own_row(own);
      const bool is_below = has_column() && i > j && i < kWidth;
      const T old = is_below ? shared_.top[i][c] : T(0);
      const T v = arch::shuffle_from(old, j) * pivot.scale * h.factor;
      const T lost = fused(conjugate_if(true, arch::shuffle_from(weight, i)), with_v,
                           conjugate_if(true, arch::shuffle_from(r, i)) * in_row);
      if (!is_below) continue;
      if (c >= j) shared_.top[i][c] = c == j ? v : fused(-v, weight * unit_, old);
      if (c == j) shared_.gram.products[i][c] = T(0);
      shared_.removed[i][c] = c == j ? lost : shared_.removed[i][c] + lost;
    }

    if (warp() != j % kTallQrWarps || !has_column()) return;
    shared_.rows[j][c] = is_trivial ? entry : r * unit_;
    if (c <= j) notes_.overlaps[c][j] = c == j ? h.tau : conjugate_if(true, with_v);
    if (c == j) arch::store_element(panel_.tau + j, h.tau);
    note_sweep(j, weight, h.factor);
  }

  // The column is brought to a length of about 1, which keeps the weights within range.
  GABBRO_DEVICE void orthogonalize(const Pivot& pivot, T product) {
    constexpr auto kMostCancelled = static_cast<Real>(kIsSingle ? 0x1p14 : 0x1p40);
    if (!arch::any_in_warp(pivot.spent * pivot.spent < kMostCancelled * pivot.squares)) return;
    const int j = pivot.j;
    const int c = column();
    const Real length = quick_root(pivot.squares);
    const Real inverse = quick_reciprocal(length);
    const Real factor = balancing_scale<Real>(exponent_field(length));
    const Real inverse_factor = balancing_scale<Real>(exponent_field(factor));
    const T r = c > j ? product * inverse : T(0);
    const bool is_noise = !(magnitude(product) > 8 * kEpsilon * pivot.spent * spent_);
    const T weight = is_noise ? T(0) : r * (inverse * inverse_factor);
    if (c > j) note_removal(r, pivot.spent * inverse);
    if (c == j) next_scale_ = 1;
    GABBRO_UNROLL
    for (int own = 0; own < kOwnRows; ++own) {
      const int i = own_row(own);
      const T of_row = conjugate_if(true, arch::shuffle_from(r, i));
      if (has_column() && i > j && i < kWidth)
        shared_.removed[i][c] = fused(of_row, r, shared_.removed[i][c]);
    }

    if (warp() != j % kTallQrWarps || !has_column()) return;
    shared_.rows[j][c] = (c == j ? T(inverse_factor) : weight) * unit_;
    note_sweep(j, weight, T(factor));
  }

  // The lane's column loses `part` along a unit vector, for which so much was spent.
  GABBRO_DEVICE void note_removal(T part, Real spent) {
    spent_ += magnitude(part) * spent;
    squares_ -= squared_modulus(part);
  }

  GABBRO_DEVICE void note_sweep(int j, T weight, T factor) const {
    notes_.sweep.weights[column()][j] = weight * unit_;
    if (column() != j) return;
    notes_.sweep.scales[j] = scale_;
    notes_.sweep.factors[j] = factor;
  }

  // As store_triangle_row, with a warp for each row.
  GABBRO_DEVICE void store_triangle(const Square& overlaps) const {
    const int c = column();
    T sums[kOwnRows] = {};
    GABBRO_NO_UNROLL
    for (int l = 0; l < cols_; ++l) {
      const T tau = overlaps[l][l];
      const T overlap = c > l && c < cols_ ? overlaps[l][c] : T(0);
      GABBRO_UNROLL
      for (int own = 0; own < kOwnRows; ++own) {
        const T sum = arch::shuffle_from(sums[own], l);
        const T entry = l == own_row(own) ? tau : -tau * sum;
        if (l >= own_row(own) && c >= l)
          sums[own] = c == l ? entry : fused(entry, overlap, sums[own]);
      }
    }
    GABBRO_UNROLL
    for (int own = 0; own < kOwnRows; ++own) {
      if (has_column() && own_row(own) <= c && c < cols_)
        arch::store_element(&panel_.reflector.t(own_row(own), c), sums[own]);
    }
  }

  static constexpr Real kEpsilon = std::numeric_limits<Real>::epsilon();
  static constexpr Real kLeastNormal = std::numeric_limits<Real>::min();

  const QrPanel<T>& panel_;
  Shared& shared_;
  TallQrNotes<T, kWidth>& notes_;
  int cols_;
  int first_;  // of the columns that this plan makes reflectors
  int limit_;

  // Of the lane's column.
  Real scale_ = 1;
  Real unit_ = 1;
  Real next_scale_ = 1;
  Real squares_ = 0;  // that are left, scaled
  Real spent_ = 0;    // the sum of the lengths that were combined in it, which bounds its errors
  int depth_ = 0;     // no row below this one can hold anything but zero
};

}  // namespace gabbro::cuda
