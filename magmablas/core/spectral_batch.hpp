// Batches of eigenproblems and SVDs. Every pointer is to device memory, and nothing is empty.
// An item with Inf or NaN gets an info of 1, and one whose iteration fails gets 2. Its values are
// then NaN.
#pragma once

#include "core/eigen.hpp"

namespace gabbro {

// An Eigenproblem for each item.
template <class T>
struct EigenBatch {
  bool wants_vectors = false;
  Region region = Region::lower;
  int order = 0;
  Operand<T> a;
  Operand<RealOf<T>> values;
  int* info = nullptr;
  Index count = 0;
};

// The singular vectors of one side of each item.
template <class T>
struct BatchVectors {
  Operand<T> items;
  int count = 0;          // none, min(m, n) or all
  bool are_rows = false;  // conjugated, as in VT
};

// A = U diag(values) V' for each item, with descending values.
template <class T>
struct SvdBatch {
  int rows = 0;
  int cols = 0;
  Operand<const T> a;
  Operand<RealOf<T>> values;
  BatchVectors<T> u;
  BatchVectors<T> v;
  int* info = nullptr;
  Index count = 0;

  // A wide item is replaced by its adjoint, whose sides are these.
  GABBRO_HOST_DEVICE bool is_wide() const { return rows < cols; }
  const BatchVectors<T>& long_side() const { return is_wide() ? v : u; }
  const BatchVectors<T>& short_side() const { return is_wide() ? u : v; }
};

// Q = H(0) H(1) ... for each item, where H(k) = I - scalar v v'.
template <class T>
struct BatchReflectors {
  static constexpr int kTile = 8;

  Operand<T> vectors;  // column k has v from row k + shift down, with its leading 1
  T* scalars = nullptr;
  int rows = 0;
  int count = 0;
  int shift = 0;

  // To apply Q, each group of kTile reflectors is kept twice, in square tiles of doubles.
  GABBRO_HOST_DEVICE int tiles() const { return ceil_div(rows, int{kTile}); }
  GABBRO_HOST_DEVICE int groups() const { return ceil_div(count, int{kTile}); }
  GABBRO_HOST_DEVICE int work_before(int group) const {
    return group * (2 * tiles() + 1 - group) * kTile * kTile * (kIsComplex<T> ? 2 : 1);
  }
  GABBRO_HOST_DEVICE int work_per_item() const { return work_before(groups()); }
};

// The real tridiagonal or bidiagonal matrices of the normalized items, as the diagonal blocks of
// one. Each is padded at its end with a diagonal that lies above its values.
template <class Real>
struct CondensedBatch {
  int padded_order = 0;
  Real* diagonal = nullptr;
  Real* off_diagonal = nullptr;
  int* exponents = nullptr;
};

// Whether a block reduces each item, or several do. All the parts of a batch take the same.
enum class BatchReduction : std::uint8_t { none, by_blocks, spread };

// Each item is Q T Q'.
template <class T>
struct ReducedBatch {
  EigenBatch<T> batch;
  CondensedBatch<RealOf<T>> condensed;
  BatchReflectors<T> q;
  double* work = nullptr;

  // What divide and conquer makes of T.
  const RealOf<T>* values = nullptr;
  Operand<const RealOf<T>> vectors{};
};

// Each item, or its adjoint if it is wide, is Q B P' for an upper bidiagonal B. Every type is
// computed in double precision.
template <class T>
struct ReducedSvdBatch {
  SvdBatch<T> batch;
  CondensedBatch<double> condensed;
  BatchReflectors<WideOf<T>> q;
  BatchReflectors<WideOf<T>> p;
  double* work = nullptr;  // for Q, which needs no less than P

  // What divide and conquer makes of B, without the padding's values and columns.
  const double* values = nullptr;
  Operand<const double> u{};
  Operand<const double> v{};
};

}  // namespace gabbro
