// What iterative refinement decides, on the device so that the host need not wait. Every pointer is
// to device memory, and no matrix is empty.
#pragma once

#include <cmath>

#include "core/conversion.hpp"

namespace gabbro {

template <class T>
using SingleOf = std::conditional_t<kIsComplex<T>, ComplexFloat, float>;

// A conversion to single precision that does not wait. It sets *out_of_range, and never clears it.
// It is not asked of a single type.
template <class T>
struct Narrowing {
  Conversion<T, SingleOf<T>> conversion;
  bool* out_of_range = nullptr;
};

// target = source, if *condition.
template <class T>
struct ConditionalCopy {
  const bool* condition = nullptr;
  MatrixView<const T> source;
  MatrixView<T> target;
};

// What the time of a solver depends on, but for the data.
struct RefinementShape {
  bool is_lu = true;  // or else Cholesky
  Index n = 0;
  Index nrhs = 0;
  MathMode math = MathMode::automatic;
};

// LAPACK's values of `iter` when double precision must take over.
inline constexpr int kOutOfSingleRange = -2;
inline constexpr int kSingleFactorsFailed = -3;
inline constexpr int kNotConverged = -31;

// It starts as zeros, and only `out_of_range` changes once `goes_on` has ended.
struct RefinementState {
  double norm;  // of op(A), by rows
  int iter;     // the steps taken, or one of the values above
  bool out_of_range;
  bool goes_on;
  bool has_failed;
};

// From best to worst.
enum class Progress : std::uint8_t { converged, unfinished, hopeless };

// Judges X by its residual R, after `step` corrections, and updates the state.
template <class T>
struct ResidualTest {
  MatrixView<const T> x;
  MatrixView<const T> r;
  int step = 0;
  bool is_last = false;
  RefinementState* state = nullptr;
  int* info = nullptr;    // of the single factors. It becomes n + 1 if refinement fails
  float* work = nullptr;  // a number for each column

  // |re| + |im|, or Inf for a NaN.
  GABBRO_HOST_DEVICE static double size_of(T entry) {
    const double size = fabs(real_part(entry)) + fabs(imaginary_part(entry));
    return std::isnan(size) ? HUGE_VAL : size;
  }

  // Of one column, from its largest sizes.
  GABBRO_HOST_DEVICE Progress progress(double of_x, double of_r) const {
    if (std::isinf(of_r)) return Progress::hopeless;
    const double tolerance = state->norm * 0x1p-53 * std::sqrt(static_cast<double>(x.rows));
    return of_r > of_x * tolerance ? Progress::unfinished : Progress::converged;
  }

  GABBRO_HOST_DEVICE void decide(Progress worst) const {
    if (step > 0 && !state->goes_on) return;
    const bool gives_up = worst == Progress::hopeless || (worst == Progress::unfinished && is_last);
    state->iter = state->out_of_range ? kOutOfSingleRange
                  : *info != 0        ? kSingleFactorsFailed
                  : gives_up          ? kNotConverged
                                      : step;
    state->has_failed = state->iter < 0;
    state->goes_on = !state->has_failed && worst != Progress::converged;
    if (state->has_failed) *info = static_cast<int>(x.rows + 1);
  }
};

}  // namespace gabbro
