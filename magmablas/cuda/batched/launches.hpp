// The batched BLAS beside gemm, gemv and trsm. Each takes a few launches, whatever the sizes.
#pragma once

#include <functional>

#include "core/batched.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const CombineBatch<T>& problem);

template <class T>
void launch(Launcher& launcher, const SymvBatch<T>& problem);

// A is written out in full and goes to gemm, as many items at a time as `most_bytes` of scratch
// hold. With no room for one, or for a few vectors, it is read as in symv.
template <class T>
void launch(Launcher& launcher, const SymmBatch<T>& problem, std::size_t most_bytes,
            const std::function<void(const Gemm<T>&)>& gemm);

// One product, read as in symv.
template <class T>
void launch(Launcher& launcher, const Symm<T>& problem);

// The part of it that writes out each A.
template <class T>
void launch_mirror(LaunchTarget target, const SymmBatch<T>& problem, Operand<T> full);

// Each x as a row, which op(A)'s transpose takes from the right. That is a valid problem if the
// items have one size and a positive increment.
template <class T>
Triangular<T> as_rows(const TrsvBatch<T>& problem) {
  Triangle triangle = problem.triangle;
  triangle.op.transpose = !triangle.op.transpose;
  return {TriangularAction::solve,
          false,
          triangle,
          1,
          problem.n,
          T(1),
          problem.a,
          problem.x,
          problem.batch};
}

template <class T>
void launch(Launcher& launcher, const TrsvBatch<T>& problem);

template <class T>
void launch(Launcher& launcher, const ReflectionBatch<T>& problem);

void launch(Launcher& launcher, const HalfGemmBatch& problem);

}  // namespace gabbro::cuda
