// The problems of level 1. Arguments are valid, and vectors are not empty.
#pragma once

#include "core/operand.hpp"

namespace gabbro {

// `data` is the first entry, so with a negative step it is the highest address.
template <class T>
struct VectorView {
  T* data = nullptr;
  Index size = 0;
  Index step = 1;

  // From the BLAS's arguments, whose pointer is always the lowest address.
  GABBRO_HOST_DEVICE static VectorView from_blas(T* lowest, Index size, Index step) {
    return {step < 0 && size > 0 ? lowest - (size - 1) * step : lowest, size, step};
  }
  GABBRO_HOST_DEVICE T* lowest() const { return step < 0 ? data + (size - 1) * step : data; }

  GABBRO_HOST_DEVICE T& operator[](Index i) const { return data[i * step]; }
  GABBRO_HOST_DEVICE VectorView<const T> as_const() const { return {data, size, step}; }
};

enum class VectorOperation : std::uint8_t {
  copy,    // y = x, bit for bit
  swap,    // likewise
  scale,   // y = scaled(alpha, y), even for a zero alpha; x is not used
  axpy,    // y += scaled(alpha, x)
  rotate,  // (x, y) = (scaled(xx, x) + scaled(xy, y), scaled(yx, x) + scaled(yy, y))
};

template <class T>
struct Rotation {
  T xx;
  T xy;
  T yx;
  T yy;
};

// A step may be zero. The result is then that of taking the entries one at a time, in order.
template <class T>
struct VectorUpdate {
  VectorOperation operation = VectorOperation::copy;
  VectorView<T> x;  // only swap and rotate write it
  VectorView<T> y;
  T alpha = T(1);
  Rotation<T> rotation{};
  Provider provider = Provider::own;
};

enum class Reduce : std::uint8_t {
  dot,
  conjugated_dot,  // of conj(x) and y
  absolute_sum,    // of |re| + |im|
  norm,            // the 2-norm, with no overflow or underflow on the way; NaN wins over Inf
  largest,         // the position of the first NaN, else of the first largest |re| + |im|
  smallest,        // likewise
};

template <class T>
struct Reduction {
  Reduce kind = Reduce::dot;
  VectorView<const T> x;
  VectorView<const T> y;  // for the dot products
};

template <class T>
struct Reduced {
  T value = T(0);      // of a product, sum or norm
  Index position = 0;  // from 0
};

}  // namespace gabbro
