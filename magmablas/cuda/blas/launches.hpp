// The kernels of levels 1 and 2, and the leaf of trsm and trmm. They take any problem on any GPU.
#pragma once

#include "core/matrix_vector.hpp"
#include "cuda/pattern/fold_plan.hpp"
#include "cuda/pattern/lines.hpp"
#include "cuda/runtime/launcher.hpp"

namespace gabbro::cuda {

template <class T>
void launch(Launcher& launcher, const VectorUpdate<T>& problem);

// The device writes the parts of `result` that the reduction has. The rest must be zero.
template <class T>
void launch(Launcher& launcher, const Reduction<T>& problem, Reduced<T>* result);

// The plain problem y = alpha op(A) x + beta y.
template <class T>
Gemv<T> gemv_of(T alpha, Op op, MatrixView<const T> a, VectorView<const T> x, T beta,
                VectorView<T> y) {
  return {
      a.rows, a.cols, alpha, beta, op, {a.data, a.ld}, {x.lowest(), x.step}, {y.lowest(), y.step},
      {}};
}

// Which entries of A a gemv uses. A batch uses all.
struct GemvMask {
  LineMask stored;
  // Beside a strict triangle. It is added last, since it is often the largest term.
  enum class Diagonal : std::uint8_t { none, unit, stored } diagonal = Diagonal::none;
};

template <class T>
void launch(Launcher& launcher, const Gemv<T>& problem, GemvMask mask = {});

// The part of it for most batches of one size.
template <class T>
bool try_small_gemv(LaunchTarget target, const Gemv<T>& problem, FoldShape shape);

// The largest orders of symv's first two methods.
struct SymvOrders {
  Index no_tiles = 600;      // a second launch costs more than reading the triangle twice
  Index small_tiles = 4096;  // large tiles are too few to fill a GPU
};

template <class T>
void launch(Launcher& launcher, const Symv<T>& problem, SymvOrders orders = {});

template <class T>
void launch(Launcher& launcher, const OuterProduct<T>& problem);

template <class T>
void launch(Launcher& launcher, const TriangularVector<T>& problem);

// The parts of it. False without scratch.
template <class T>
bool try_trmv(Launcher& launcher, const TriangularVector<T>& problem);
template <class T>
bool try_trsv(Launcher& launcher, const TriangularVector<T>& problem);

inline constexpr Index kLeafOrder = 128;
inline constexpr int kLeafStrip = 16;  // the vectors that one block of a leaf takes

template <class T>
void launch(Launcher& launcher, const Triangular<T>& problem);

// A plain solve with a leaf that has a unit diagonal, on a GPU with fast FP64. alpha is 1.
void launch_unit_solve(LaunchTarget target, const Triangular<double>& problem, int sms);

}  // namespace gabbro::cuda
