// The problems of level 2. Arguments are valid, sizes are positive, and no step is zero.
#pragma once

#include "core/symmetric.hpp"
#include "core/triangular.hpp"
#include "core/vector.hpp"

namespace gabbro {

// y = alpha op(A) x + beta y for each item of a batch, where A as stored is m by n. The `ld` of a
// vector is its increment, and its address is the lowest, as in the BLAS.
//
// With alpha = 0, A and x are not used, nor are their pointer arrays. With beta = 0, y is not read.
// An item whose own m or n is 0 is left alone.
template <class T>
struct Gemv {
  Index m = 0;
  Index n = 0;
  T alpha = T(1);
  T beta = T(0);
  Op op;
  Operand<const T> a;
  Operand<const T> x;
  Operand<T> y;
  Batch batch;  // has no k
  Provider provider = Provider::own;

  GABBRO_HOST_DEVICE bool is_plain() const {
    return batch.count == 1 && batch.m == nullptr && y.pointers == nullptr;
  }

  // Item i as a plain problem. Reads device memory unless the batch is strided.
  GABBRO_HOST_DEVICE Gemv item(Index i) const {
    Gemv one = *this;
    one.batch = Batch{};
    if (batch.m != nullptr) {
      one.m = batch.m[i];
      one.n = batch.n[i];
    }
    one.a = alpha == T(0) ? Operand<const T>{} : a.item(i);
    one.x = alpha == T(0) ? Operand<const T>{} : x.item(i);
    one.y = y.item(i);
    return one;
  }

  // Views of a plain problem's operands.
  GABBRO_HOST_DEVICE MatrixView<const T> stored() const { return {a.data, m, n, a.ld}; }
  GABBRO_HOST_DEVICE VectorView<const T> input() const {
    return VectorView<const T>::from_blas(x.data, op.transpose ? m : n, x.ld);
  }
  GABBRO_HOST_DEVICE VectorView<T> result() const {
    return VectorView<T>::from_blas(y.data, op.transpose ? n : m, y.ld);
  }
};

// y = alpha A x + beta y. alpha is not zero. With beta = 0, y is not read.
template <class T>
struct Symv {
  T alpha = T(1);
  T beta = T(0);
  Symmetric<T> a;
  bool conjugate = false;  // whether to use conj(A)
  VectorView<const T> x;
  VectorView<T> y;
};

// A += alpha x y' on `region`, where ' transposes, and conjugates if `conjugate` is set. If
// `both_ways`, also A += alpha' y x'. alpha is not zero. On a triangle, `conjugate` also makes the
// diagonal real, whatever its imaginary parts were.
template <class T>
struct OuterProduct {
  T alpha = T(1);
  VectorView<const T> x;
  VectorView<const T> y;
  bool conjugate = false;
  bool both_ways = false;
  MatrixView<T> a;
  Region region = Region::full;
};

// x = op(A) x, or x = inverse(op(A)) x by substitution.
template <class T>
struct TriangularVector {
  TriangularAction action = TriangularAction::solve;
  Triangle triangle;
  MatrixView<const T> a;
  VectorView<T> x;
};

}  // namespace gabbro
