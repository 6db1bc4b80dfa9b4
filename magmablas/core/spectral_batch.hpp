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

// Each item of a batch, normalized, is Q T Q' for a real tridiagonal T. The T are the diagonal
// blocks of one tridiagonal matrix. Each is padded with a diagonal that lies above its eigenvalues.
template <class T>
struct ReducedBatch {
  EigenBatch<T> batch;
  int padded_order = 0;
  RealOf<T>* diagonal = nullptr;
  RealOf<T>* subdiagonal = nullptr;
  Operand<T> reflectors;  // a square for each item, with a last column for their scalars
  int* exponents = nullptr;

  // What divide and conquer makes of it.
  const RealOf<T>* values = nullptr;
  Operand<const RealOf<T>> vectors{};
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
};

}  // namespace gabbro
