// Solves with factors in single precision, and refines in double.
#pragma once

#include <cmath>

#include "blas/copy.hpp"
#include "blas/symm.hpp"
#include "lapack/cholesky.hpp"
#include "lapack/lu.hpp"
#include "lapack/solve.hpp"

namespace gabbro::lapack {

template <class T>
using SingleOf = std::conditional_t<kIsComplex<T>, ComplexFloat, float>;

// op(A) X = B, which is not empty. Every array is in device memory.
template <class T>
struct MixedSystem {
  Region region = Region::full;  // for LU; a triangle asks for Cholesky
  Op op;
  MatrixView<T> a;
  MatrixView<const T> b;
  MatrixView<T> x;
  int* pivots = nullptr;
  int* info = nullptr;
  T* work = nullptr;                   // as large as B
  SingleOf<T>* single_work = nullptr;  // as large as A and B
  MathMode math = MathMode::automatic;
};

struct RefinedOutcome {
  int steps = 0;  // or, if negative, why double precision took over
  int info = 0;
};

template <class T>
class Refinement {
 public:
  Refinement(Stream& stream, const MixedSystem<T>& system)
      : stream_(stream),
        steps_{stream, system.math},
        system_(system),
        n_(system.a.rows),
        residual_{system.work, n_, system.b.cols, n_},
        single_a_{system.single_work, n_, n_, n_},
        single_x_{&single_a_(0, n_), n_, system.b.cols, n_} {}

  RefinedOutcome run() const {
    const int steps = refine();
    if (steps >= 0) return {steps, 0};
    const int info = factor(system_.a);
    if (info == 0) {
      steps_.copy(system_.b, system_.x);
      solve(system_.a, system_.x);
    }
    return {steps, info};
  }

 private:
  using Single = SingleOf<T>;

  // The codes are LAPACK's.
  static constexpr int kMostSteps = 30;
  static constexpr int kOutOfRange = -2;
  static constexpr int kFactorizationFailed = -3;
  static constexpr int kNotConverged = -kMostSteps - 1;

  enum class Progress : std::uint8_t { converged, unfinished, hopeless };

  bool is_lu() const { return system_.region == Region::full; }

  int refine() const {
    if (!narrow(system_.b, single_x_) || !narrow(system_.a, single_a_, system_.region)) {
      return kOutOfRange;
    }
    if (factor(single_a_) != 0) return kFactorizationFailed;
    const double tolerance = norm() * 0x1p-53 * std::sqrt(static_cast<double>(n_));
    solve_single(system_.x);
    for (int step = 0;; ++step) {
      form_residual();
      const Progress progress = judge(tolerance);
      if (progress == Progress::converged) return step;
      if (progress == Progress::hopeless || step == kMostSteps) return kNotConverged;
      if (!narrow(residual_, single_x_)) return kOutOfRange;
      solve_single(residual_);
      blas::combine<T>(stream_,
                       {Region::full, {T(1), {}, system_.x}, {T(1), {}, residual_}, system_.x});
    }
  }

  bool narrow(MatrixView<const T> from, MatrixView<Single> to, Region region = Region::full) const {
    return stream_.convert(Conversion<T, Single>{region, from, to});
  }

  template <class Any>
  int factor(MatrixView<Any> a) const {
    if (is_lu()) {
      lu<Any>(stream_, {n_, n_, operand(a), {system_.pivots}, system_.info, 1, system_.math});
    } else {
      cholesky<Any>(stream_, {system_.region, n_, operand(a), system_.info, 1, system_.math});
    }
    return blas::download(stream_, system_.info);
  }

  template <class Any>
  void solve(MatrixView<Any> factors, MatrixView<Any> b) const {
    const System<Any> system = system_of(factors, b, system_.math);
    if (is_lu()) return solve_lu(stream_, system, system_.op, {system_.pivots});
    solve_cholesky(stream_, system, system_.region);
  }

  void solve_single(MatrixView<T> result) const {
    solve(single_a_, single_x_);
    stream_.convert(Conversion<Single, T>{Region::full, single_x_, result});
  }

  double norm() const {
    return blas::norm<T>(
        stream_, {system_.op.transpose ? Norm::one : Norm::infinity, system_.a, system_.region,
                  kIsComplex<T> && !is_lu(), reinterpret_cast<double*>(system_.work)});
  }

  void form_residual() const {
    steps_.copy(system_.b, residual_);
    if (is_lu()) return steps_.add_product(T(-1), system_.op, system_.a, {}, system_.x, residual_);
    blas::symm<T>(stream_, {kOnLeft, T(-1), T(1), Symmetric<T>{system_.a, system_.region, true},
                            system_.x, residual_, system_.math});
  }

  // Of |re| + |im|. It is Inf for a column with a NaN.
  static double largest(const T* column, Index size) {
    double result = 0;
    for (Index i = 0; i < size; ++i) {
      const double entry = std::abs(real_part(column[i])) + std::abs(imaginary_part(column[i]));
      if (std::isnan(entry)) return HUGE_VAL;
      result = larger(result, entry);
    }
    return result;
  }

  // Fetching a block of columns is quicker than waiting for a reduction of each.
  Progress judge(double tolerance) const {
    constexpr Index kFetchedEntries = 1 << 18;
    const Index most = ceil_div(kFetchedEntries, n_);
    for (Index first = 0; first < residual_.cols; first += most) {
      const Index width = smaller(most, residual_.cols - first);
      const auto x = blas::download(stream_, system_.x.block(0, first, n_, width));
      const auto r = blas::download(stream_, residual_.block(0, first, n_, width));
      for (Index j = 0; j < width; ++j) {
        const double size = largest(&r[j * n_], n_);
        if (std::isinf(size)) return Progress::hopeless;
        if (size > largest(&x[j * n_], n_) * tolerance) return Progress::unfinished;
      }
    }
    return Progress::converged;
  }

  Stream& stream_;
  Steps<T> steps_;
  const MixedSystem<T>& system_;
  Index n_;
  MatrixView<T> residual_;
  MatrixView<Single> single_a_;
  MatrixView<Single> single_x_;
};

}  // namespace gabbro::lapack
