// The problems behind QR with column pivoting, and behind least squares of any rank. Every array is
// in device memory.
#pragma once

#include <cmath>

#include "core/operand.hpp"

namespace gabbro {

inline constexpr int kPivotPanelWidth = 32;

// The state of a QR with column pivoting. To start it, the columns whose `order` is not 0 move to
// the front and are fixed there, and every column's norm is taken. A has columns, but may lack
// rows.
template <class T>
struct ColumnPivoting {
  using Real = RealOf<T>;

  MatrixView<T> a;
  int* order = nullptr;      // where each column was at the start, from 1
  Real* norms = nullptr;     // of each column's rows that have no reflector yet
  Real* measured = nullptr;  // what each norm was when it last came from the entries
  int* fixed = nullptr;      // how many columns are
  int* partners = nullptr;   // scratch, with a number for each column

  // Given an `order` of 1, 2, ... and partners that are not 0 for the fixed columns. Afterwards
  // column i is to be swapped with column partners[i], for each i below *fixed in turn.
  GABBRO_HOST_DEVICE void list_fixed_columns() const {
    int count = 0;
    for (int j = 0; j < a.cols; ++j) {
      if (partners[j] == 0) continue;
      order[j] = order[count];
      order[count] = j + 1;
      partners[count++] = j;
    }
    *fixed = count;
  }
};

// One column of a panel. Below the finished rows, the trailing matrix still lacks the update
// - V weights, where V is the panel's earlier columns.
template <class T>
struct PivotStep {
  ColumnPivoting<T> whole;
  Index first = 0;  // of the panel
  Index column = 0;
  MatrixView<T> weights;  // kPivotPanelWidth rows, and a column for each of A's
  int* pivot = nullptr;

  GABBRO_HOST_DEVICE int pending() const { return static_cast<int>(column - first); }
};

// Unless the step's column is fixed, the pivot is the first from there on that has the largest
// norm. The two are swapped in A alone, and the step's column gets its update.
template <class T>
struct PivotChoice : PivotStep<T> {};

// Follows the column's reflector. The pivot's place gets the rest of what belongs to the column
// that moved there. Each later column gets its weight, its entry of R and its next norm. One whose
// norm has to be measured gets its update first, and weights of zero.
template <class T>
struct PivotUpdate : PivotStep<T> {
  using Real = RealOf<T>;
  static constexpr int kStale = -1;

  const T* tau = nullptr;
  const T* products = nullptr;  // A' v, for the columns from `first`

  // The norm without this entry of R, or kStale if cancellation would leave under half its digits.
  // Z. Drmac and Z. Bujanovic, On the failure of rank-revealing QR factorization software, 2008.
  GABBRO_HOST_DEVICE Real downdated(Real norm, Real measured, T entry) const {
    const Index next = this->column + 1;
    const Index fixed = *this->whole.fixed;
    if (next == this->whole.a.rows || next < fixed || norm == 0) return norm;
    if (next == fixed) return kStale;
    const Real share = std::hypot(real_part(entry), imaginary_part(entry)) / norm;
    const Real rest = larger<Real>((1 + share) * (1 - share), 0);
    const Real drift = norm / measured;
    constexpr auto kRootOfRoundoff =
        static_cast<Real>(sizeof(Real) == 4 ? 0x1p-12 : 0x1.6a09e6p-27);
    return rest * drift * drift <= kRootOfRoundoff ? Real(kStale) : norm * std::sqrt(rest);
  }
};

// Divides each row of C by its singular value, or makes it zero if that is at most rcond times the
// first. *rank counts the others. If the first is not finite, C and the reported values become NaN,
// the rank 0, and *info 1. C has rows, but may lack columns.
template <class T>
struct Truncation {
  using Real = RealOf<T>;

  MatrixView<T> c;
  const Real* values = nullptr;  // descending, and 2^*exponent times those to report
  const int* exponent = nullptr;
  Real rcond = 0;
  Real* reported = nullptr;
  int* rank = nullptr;
  int* info = nullptr;

  GABBRO_HOST_DEVICE bool has_failed() const { return !(values[0] < INFINITY); }
  GABBRO_HOST_DEVICE bool keeps(Index i) const {
    return i < c.rows && !has_failed() && values[i] > rcond * values[0];
  }

  GABBRO_HOST_DEVICE T result(T entry, Index i) const {
    if (has_failed()) return T(Real(NAN));
    if (!keeps(i)) return T(0);
    if constexpr (kIsComplex<T>) {
      return {entry.re / values[i], entry.im / values[i]};
    } else {
      return entry / values[i];
    }
  }

  // The rest of the work, of which each row has its own part.
  GABBRO_HOST_DEVICE void report(Index i) const {
    reported[i] = has_failed() ? Real(NAN) : std::ldexp(values[i], -*exponent);
    if (keeps(i) && !keeps(i + 1)) *rank = static_cast<int>(i + 1);
    if (i == 0 && !keeps(0)) *rank = 0;
    if (i == 0 && has_failed()) *info = 1;
  }
};

}  // namespace gabbro
