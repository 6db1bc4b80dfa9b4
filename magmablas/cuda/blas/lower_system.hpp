// Every side, triangle and op as one case: a lower triangle on the left, with strides of any sign.
#pragma once

#include "core/matrix_vector.hpp"

namespace gabbro::cuda {

template <class T>
struct Strided {
  T* data;
  Index row_step;
  Index col_step;

  GABBRO_HOST_DEVICE T* at(Index i, Index j) const { return data + i * row_step + j * col_step; }
  GABBRO_HOST_DEVICE Strided transposed_if(bool wanted) const {
    return wanted ? Strided{data, col_step, row_step} : *this;
  }
};

template <class T>
struct LowerSystem {
  Strided<const T> a;
  Strided<T> b;
  int order;
  int columns;  // of b
  bool conjugate;
  bool unit;

  // B op(A) is the transpose of a product from the left. An upper triangle is a lower one with both
  // indices reversed.
  GABBRO_HOST_DEVICE static LowerSystem of(Triangle triangle, bool on_left, MatrixView<const T> a,
                                           Strided<T> b, Index columns) {
    LowerSystem system{
        Strided<const T>{a.data, 1, a.ld}.transposed_if(triangle.op.transpose == on_left),
        b.transposed_if(!on_left),
        static_cast<int>(a.rows),
        static_cast<int>(columns),
        triangle.op.conjugate,
        triangle.unit};
    if (a.rows > 0 && triangle.acts_as_lower() != on_left) {
      const Index last = a.rows - 1;
      system.a = {system.a.at(last, last), -system.a.row_step, -system.a.col_step};
      system.b = {system.b.at(last, 0), -system.b.row_step, system.b.col_step};
    }
    return system;
  }

  GABBRO_HOST_DEVICE static LowerSystem of(const Triangular<T>& plain) {
    return of(plain.triangle, plain.on_left, plain.stored(), {plain.b.data, 1, plain.b.ld},
              plain.on_left ? plain.n : plain.m);
  }

  GABBRO_HOST_DEVICE static LowerSystem of(const TriangularVector<T>& problem) {
    return of(problem.triangle, true, problem.a, {problem.x.data, problem.x.step, 0}, 1);
  }

  // Whether the neighbours in a column of the triangle are neighbours in memory.
  GABBRO_HOST_DEVICE bool runs_down() const { return a.row_step == 1 || a.row_step == -1; }

  GABBRO_HOST_DEVICE bool is_stored(int i, int j) const {
    return i < order && (unit ? j < i : j <= i);
  }
};

}  // namespace gabbro::cuda
