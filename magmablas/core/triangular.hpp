// Products and solves with a triangular matrix.
#pragma once

#include "core/operand.hpp"

namespace gabbro {

enum class TriangularAction : std::uint8_t { multiply, solve };

// How to read a square matrix. Neither the other triangle nor a unit diagonal is read.
struct Triangle {
  Region region = Region::lower;  // as stored
  Op op;
  bool unit = false;

  // Whether op(A) is lower triangular.
  GABBRO_HOST_DEVICE bool acts_as_lower() const {
    return (region == Region::lower) != op.transpose;
  }
};

// B = alpha M B or alpha B M for each item of a batch, where B is m by n and M is op(A) or its
// inverse. A solve substitutes and divides: inverting a block or a pivot would cost accuracy and
// range. A back end sees only a nonzero alpha, and positive m, n and count.
template <class T>
struct Triangular {
  TriangularAction action = TriangularAction::solve;
  bool on_left = true;
  Triangle triangle;
  Index m = 0;
  Index n = 0;
  T alpha = T(1);
  Operand<const T> a;
  Operand<T> b;
  Batch batch;  // has no k
  MathMode math = MathMode::automatic;
  Provider provider = Provider::own;
  bool short_sums = false;  // as in Gemm

  GABBRO_HOST_DEVICE Index order() const { return on_left ? m : n; }
  GABBRO_HOST_DEVICE Index vectors() const { return on_left ? n : m; }

  GABBRO_HOST_DEVICE bool is_plain() const {
    return batch.count == 1 && batch.m == nullptr && b.pointers == nullptr;
  }

  // Item i as a plain problem. Reads device memory unless the batch is strided.
  GABBRO_HOST_DEVICE Triangular item(Index i) const {
    Triangular one = *this;
    one.batch = Batch{};
    if (batch.m != nullptr) {
      one.m = batch.m[i];
      one.n = batch.n[i];
    }
    one.a = a.item(i);
    one.b = b.item(i);
    return one;
  }

  // The problem of the diagonal block that starts at `first`.
  Triangular diagonal_block(Index first, Index length) const {
    Triangular block = *this;
    block.a = a.from(first, first);
    block.b = on_left ? b.from(first, 0) : b.from(0, first);
    (on_left ? block.m : block.n) = length;
    return block;
  }

  // Views of a plain problem's operands.
  GABBRO_HOST_DEVICE MatrixView<const T> stored() const { return {a.data, order(), order(), a.ld}; }
  GABBRO_HOST_DEVICE MatrixView<T> result() const { return {b.data, m, n, b.ld}; }
};

}  // namespace gabbro
