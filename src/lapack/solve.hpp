// Solves with the factors of LU and Cholesky. They take empty problems, and never wait.
#pragma once

#include "lapack/steps.hpp"

namespace gabbro::lapack {

// A X = B for each item, where `factors` stands for A, and X overwrites B.
template <class T>
struct System {
  Index n = 0;
  Index right_sides = 0;
  Operand<const T> factors;
  Operand<T> b;
  Index count = 1;
  MathMode math = MathMode::automatic;

  bool is_empty() const { return n == 0 || right_sides == 0 || count == 0; }
};

template <class T>
System<T> system_of(MatrixView<T> factors, MatrixView<T> b, MathMode math) {
  return {b.rows, b.cols, operand(factors).as_const(), operand(b), 1, math};
}

template <class T>
void substitute(Stream& stream, const System<T>& system, Triangle triangle) {
  blas::triangular<T>(
      stream, {TriangularAction::solve, kOnLeft, triangle, system.n, system.right_sides, T(1),
               system.factors, system.b, Batch{.count = system.count}, system.math});
}

// With op(A) in the place of A.
template <class T>
void solve_lu(Stream& stream, const System<T>& system, Op op, Operand<const int> pivots) {
  if (system.is_empty()) return;
  const RowSwaps<T> swaps{system.right_sides, system.b,     pivots,      0,
                          system.n,           op.transpose, system.count};
  const Triangle lower{Region::lower, op, true};
  const Triangle upper{Region::upper, op, false};
  if (!op.transpose) stream.kernels<T>().swap_rows(swaps);
  substitute(stream, system, op.transpose ? upper : lower);
  substitute(stream, system, op.transpose ? lower : upper);
  if (op.transpose) stream.kernels<T>().swap_rows(swaps);
}

template <class T>
void solve_cholesky(Stream& stream, const System<T>& system, Region region) {
  const bool is_lower = region == Region::lower;
  substitute(stream, system, {region, is_lower ? Op{} : kAdjoint<T>, false});
  substitute(stream, system, {region, is_lower ? kAdjoint<T> : Op{}, false});
}

}  // namespace gabbro::lapack
