// The batched problems that have no place in the problem of one matrix. In each, the sizes are the
// largest of any item, and item(i) reads device memory. A back end sees only positive sizes and
// counts, but any item of a variable batch may be empty.
#pragma once

#include <cmath>

#include "core/auxiliary.hpp"
#include "core/factorization.hpp"
#include "core/half_gemm.hpp"
#include "core/matrix_vector.hpp"

namespace gabbro {

// Item i's entry of an array of sizes, or without an array the size that all items have.
GABBRO_HOST_DEVICE inline Index size_of_item(const int* sizes, Index i, Index common) {
  return sizes != nullptr ? larger(sizes[i], 0) : common;
}

template <class T>
GABBRO_HOST_DEVICE MatrixView<T> matrix_of_item(const Operand<T>& a, Index i, Index rows,
                                                Index cols) {
  const Operand<T> own = a.item(i);
  return {own.data, rows, cols, own.ld};
}

// The `ld` of a vector is its increment, and its address is the lowest, as in the BLAS.
template <class T>
GABBRO_HOST_DEVICE VectorView<T> vector_of_item(const Operand<T>& x, Index i, Index size) {
  const Operand<T> own = x.item(i);
  return VectorView<T>::from_blas(own.data, size, own.ld);
}

// B = alpha A on `region`, or B += alpha A if it `adds`. A back end sees only a nonzero alpha.
template <class T>
struct CombineBatch {
  Region region = Region::full;
  Index m = 0;
  Index n = 0;
  T alpha = T(1);
  bool adds = false;
  Operand<const T> a;
  Operand<T> b;
  Batch batch;

  GABBRO_HOST_DEVICE Combine<T> item(Index i) const {
    const Index rows = size_of_item(batch.m, i, m);
    const Index cols = size_of_item(batch.n, i, n);
    Combine<T> one{region, {alpha, {}, matrix_of_item(a, i, rows, cols)}, {}, {}};
    one.c = matrix_of_item(b, i, rows, cols);
    if (adds) one.second.stored = one.c;
    return one;
  }
};

// A back end sees only a nonzero alpha.
template <class T>
struct SymmBatch {
  bool on_left = true;
  Region region = Region::lower;
  bool hermitian = false;
  Index m = 0;
  Index n = 0;
  T alpha = T(1);
  T beta = T(0);
  Operand<const T> a;
  Operand<const T> b;
  Operand<T> c;
  Batch batch;
  MathMode math = MathMode::automatic;

  GABBRO_HOST_DEVICE Index order() const { return on_left ? m : n; }

  GABBRO_HOST_DEVICE Symm<T> item(Index i) const {
    const Index rows = size_of_item(batch.m, i, m);
    const Index cols = size_of_item(batch.n, i, n);
    const Index side = on_left ? rows : cols;
    return {on_left,
            alpha,
            beta,
            {matrix_of_item(a, i, side, side), region, hermitian},
            matrix_of_item(b, i, rows, cols),
            matrix_of_item(c, i, rows, cols),
            math};
  }
};

// The batch's m and n are the same array. A back end sees only a nonzero alpha.
template <class T>
struct SymvBatch {
  Region region = Region::lower;
  bool hermitian = false;
  Index n = 0;
  T alpha = T(1);
  T beta = T(0);
  Operand<const T> a;
  Operand<const T> x;
  Operand<T> y;
  Batch batch;

  GABBRO_HOST_DEVICE Symv<T> item(Index i) const {
    const Index order = size_of_item(batch.n, i, n);
    return {alpha,
            beta,
            {matrix_of_item(a, i, order, order), region, hermitian},
            false,
            vector_of_item(x, i, order),
            vector_of_item(y, i, order)};
  }
};

// The batch's m and n are the same array.
template <class T>
struct TrsvBatch {
  Triangle triangle;
  Index n = 0;
  Operand<const T> a;
  Operand<T> x;
  Batch batch;

  GABBRO_HOST_DEVICE TriangularVector<T> item(Index i) const {
    const Index order = size_of_item(batch.n, i, n);
    return {TriangularAction::solve, triangle, matrix_of_item(a, i, order, order),
            vector_of_item(x, i, order)};
  }
};

// The rules for empty shapes and zero scalars are those of Gemm.
struct HalfGemmBatch {
  Index m = 0;
  Index n = 0;
  Index k = 0;
  float alpha = 1;
  float beta = 0;
  bool transpose_a = false;
  bool transpose_b = false;
  Operand<const Half> a;
  Operand<const Half> b;
  Operand<Half> c;
  Batch batch;

  GABBRO_HOST_DEVICE HalfGemm<Half> item(Index i) const {
    const Index rows = size_of_item(batch.m, i, m);
    const Index cols = size_of_item(batch.n, i, n);
    const Index depth = k == 0 ? 0 : size_of_item(batch.k, i, k);
    HalfGemm<Half> one{depth,       alpha, beta, transpose_a,
                       transpose_b, {},    {},   matrix_of_item(c, i, rows, cols)};
    if (depth == 0) return one;
    one.a = matrix_of_item(a, i, transpose_a ? depth : rows, transpose_a ? rows : depth);
    one.b = matrix_of_item(b, i, transpose_b ? cols : depth, transpose_b ? depth : cols);
    return one;
  }
};

// C = Q C or C Q, with Q' if `is_adjoint`, where C is m by n and Q is the product of the first k
// reflectors of a QR. The items have one size.
template <class T>
struct ReflectionBatch {
  bool on_left = true;
  bool is_adjoint = false;
  Index m = 0;
  Index n = 0;
  Index k = 0;
  Operand<const T> factored;
  Operand<const T> tau;
  Operand<T> c;
  Index count = 1;
};

// A solve takes two triangles, and a reflection applies the Q of a QR.
enum class BatchedRoutine : std::uint8_t { lu, cholesky, qr, solve, reflection };

// The sizes of a batch whose items are alike.
struct BatchJob {
  BatchedRoutine routine;
  Index rows;  // of the matrix that is or was factored
  Index cols;
  Index vectors;  // that a solve or a reflection acts on, and otherwise 0
  Index count;
  MathMode math = MathMode::automatic;
};

// In an LU that moves no row, a positive floor replaces each pivot that is smaller by |re| + |im|.
// The info then counts those pivots, and otherwise names the first that is zero.
template <class T>
struct PivotFloor {
  RealOf<T> least = 0;

  GABBRO_HOST_DEVICE bool is_set() const { return least > 0; }

  // Whether the info takes note of this pivot.
  GABBRO_HOST_DEVICE bool objects_to(T pivot) const {
    if (!is_set()) return pivot == T(0);
    return std::abs(real_part(pivot)) + std::abs(imaginary_part(pivot)) < least;
  }

  GABBRO_HOST_DEVICE T raised(T pivot) const {
    return is_set() && objects_to(pivot) ? T(real_part(pivot) < 0 ? -least : least) : pivot;
  }

  // The info after an objection in that step, from 0.
  GABBRO_HOST_DEVICE int noted(int info, int step) const {
    return is_set() ? info + 1 : info == 0 ? step + 1 : info;
  }
};

// The floor of each item.
template <class T>
struct PivotFloors {
  const RealOf<T>* of_items = nullptr;
  RealOf<T> common = 0;  // without that array

  GABBRO_HOST_DEVICE bool may_be_set() const { return of_items != nullptr || common > 0; }
  GABBRO_HOST_DEVICE PivotFloor<T> item(Index i) const {
    return {of_items != nullptr ? of_items[i] : common};
  }
};

// As Lu, for items that differ in size.
template <class T>
struct VariableLu {
  Index m = 0;
  Index n = 0;
  Operand<T> a;
  Operand<int> pivots;  // without pointers, no row moves
  PivotFloors<T> floors;
  int* info = nullptr;
  Batch batch;
  MathMode math = MathMode::automatic;
  Index longest_diagonal = 0;  // if positive, no item's min(m, n) is larger

  Index steps() const {
    return longest_diagonal > 0 ? smaller(longest_diagonal, smaller(m, n)) : smaller(m, n);
  }
  GABBRO_HOST_DEVICE bool swaps_rows() const { return pivots.pointers != nullptr; }

  Lu<T> item(Index i) const {
    return {size_of_item(batch.m, i, m),
            size_of_item(batch.n, i, n),
            a.item(i),
            swaps_rows() ? pivots.item(i) : Operand<int>{},
            info + i,
            1,
            math};
  }
};

// As Cholesky, for items that differ in size. The batch's m and n are the same array.
template <class T>
struct VariableCholesky {
  Region region = Region::lower;
  Index n = 0;
  Operand<T> a;
  int* info = nullptr;
  Batch batch;
  MathMode math = MathMode::automatic;

  Cholesky<T> item(Index i) const {
    return {region, size_of_item(batch.n, i, n), a.item(i), info + i, 1, math};
  }
};

}  // namespace gabbro
