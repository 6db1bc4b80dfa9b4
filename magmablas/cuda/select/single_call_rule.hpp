// Whether a batch is done sooner by a single call for each item. A batch shares one chain of
// launches. A single call has a shorter chain, spreads a tall panel over the GPU, and can reach the
// emulated gemm. Times are in microseconds, and the constants are an H100's.
#pragma once

#include "core/batched.hpp"
#include "cuda/batched/blocked_qr.hpp"
#include "cuda/batched/small_factor.hpp"
#include "cuda/select/block_rule.hpp"

namespace gabbro::cuda {

template <class T>
class BatchTimes {
 public:
  BatchTimes(const BatchJob& job, const GpuTraits& gpu)
      : job_(job),
        gpu_(gpu),
        rows_(static_cast<double>(job.rows)),
        cols_(static_cast<double>(job.cols)),
        vectors_(static_cast<double>(job.vectors)),
        count_(static_cast<double>(job.count)),
        steps_(smaller(rows_, cols_)) {}

  double together() const {
    const double share = job_.routine == BatchedRoutine::qr         ? 0.25
                         : job_.routine == BatchedRoutine::cholesky ? 0.65
                                                                    : 0.5;
    return chain_of_batch() + count_ * flops() / (share * native_rate());
  }

  // Each item is also copied in and out.
  double one_by_one() const {
    constexpr double kLaunches = 12;
    const double copied = rows_ * (vectors_ > 0 ? 2 * cols_ + 4 * vectors_ : 4 * cols_);
    return kLaunches + count_ * (chain_of_one() + flops() / rate_of_one() + time_to_move(copied));
  }

 private:
  static constexpr bool kIsSingle = sizeof(RealOf<T>) == sizeof(float);
  static constexpr double kSolvedRow = 0.35;  // by leaves and gemm, in both triangles

  // The entries that the steps of a factorization update, if it has so many columns.
  double updates(double cols) const {
    return steps_ * (rows_ * cols - (rows_ + cols) * steps_ / 2 + steps_ * steps_ / 3);
  }

  double flops() const {
    constexpr double kPerUpdate = kIsComplex<T> ? 8 : 2;
    switch (job_.routine) {
      case BatchedRoutine::lu:
        return kPerUpdate * updates(cols_);
      case BatchedRoutine::cholesky:
        return kPerUpdate * updates(cols_) / 2;
      case BatchedRoutine::qr:
        return kPerUpdate * updates(cols_) * 2;
      case BatchedRoutine::solve:
        return kPerUpdate * rows_ * cols_ * vectors_;
      default:
        return kPerUpdate * rows_ * cols_ * vectors_ * 2;
    }
  }

  double native_rate() const {
    return 1e3 * gpu_.sms * (kIsSingle && !gpu_.fast_fp64 ? gpu_.rates.fp32 : gpu_.rates.fp64);
  }

  double rate_of_one() const {
    constexpr double kInt8PerFlop = (kIsSingle ? 16 : 24) * (kIsComplex<T> ? 0.62 : 1);
    const Factorization kind = job_.routine == BatchedRoutine::cholesky ? Factorization::cholesky
                               : job_.routine == BatchedRoutine::qr     ? Factorization::qr
                                                                        : Factorization::lu;
    const Index cols = job_.vectors > 0 ? smaller(job_.cols, job_.vectors) : job_.cols;
    const double native = 0.65 * native_rate();
    if (!widens<T>({kind, job_.rows, cols, job_.math}, gpu_)) return native;
    return larger(native, 1e3 * gpu_.sms * gpu_.rates.int8 / kInt8PerFlop);
  }

  double time_to_move(double entries) const {
    return entries * sizeof(T) / (1e3 * gpu_.rates.bytes);
  }

  // Of items that each take so many SMs.
  double waves(double sms) const { return larger(1.0, count_ * sms / gpu_.sms); }

  double chain_of_one() const {
    const auto of_panels = [&](double per_column, double tall) {
      return 10 + steps_ * (panel_shape(job_.rows, gpu_)
                                ? per_column * (1 + smaller(rows_ / 6000, 0.6))
                                : tall);
    };
    switch (job_.routine) {
      case BatchedRoutine::lu:
        return of_panels(0.9, 5 + time_to_move(14 * rows_));
      case BatchedRoutine::cholesky:
        return 10 + 0.28 * steps_;
      case BatchedRoutine::qr:
        return of_panels(kIsComplex<T> ? 1.5 : 1.05, 3 + time_to_move(4 * rows_));
      case BatchedRoutine::solve:
        return 15 + rows_ * (job_.vectors == 1 ? 0.12 : kSolvedRow);
      default:
        return 40 + 0.5 * steps_;
    }
  }

  double chain_of_batch() const {
    switch (job_.routine) {
      case BatchedRoutine::lu:
        if (const auto shape = panel_shape(job_.rows, gpu_, job_.count))
          return 2 * steps_ * waves(shape->peers / 2.0);
        if (job_.count <= kMostTallPanels) return steps_ * (6 + count_ * time_to_move(14 * rows_));
        return steps_ * (3 + 0.00075 * sizeof(T) * rows_) * waves(1);
      case BatchedRoutine::cholesky:
        return steps_ * (job_.count == 1 ? 0.28 : 0.55);
      case BatchedRoutine::qr:
        if (suits_blocked_qr(job_.rows, job_.cols, gpu_)) {
          return steps_ * smaller(1.1 + 0.0006 * rows_, 3.0) * (kIsComplex<T> ? 1.4 : 1) *
                 waves(rows_ / kQrRowsPerBlock);
        }
        // Each of a block's 16 warps takes a column, so fewer columns take as long.
        return (3 * steps_ + 0.00045 * updates(cols_ + 16)) * waves(0.5);
      case BatchedRoutine::solve:
        return rows_ * kSolvedRow;
      default:
        return steps_ * (0.3 + 0.012 * rows_) * waves(vectors_ / 128);
    }
  }

  BatchJob job_;
  const GpuTraits& gpu_;
  double rows_;
  double cols_;
  double vectors_;
  double count_;
  double steps_;
};

// Then a single call runs the batch's own kernel.
template <class T>
bool takes_one_launch(const BatchJob& job) {
  const Index side = larger(job.rows, job.cols);
  switch (job.routine) {
    case BatchedRoutine::lu:
      return side <= kSmallLuSide<T>;
    case BatchedRoutine::qr:
      return side <= kSmallQrSide || (job.rows <= 128 && job.cols <= 8);
    default:
      return false;
  }
}

template <class T>
bool prefers_single_calls(const BatchJob& job, const GpuTraits& gpu) {
  const BatchTimes<T> times(job, gpu);
  return !takes_one_launch<T>(job) && times.one_by_one() < times.together();
}

}  // namespace gabbro::cuda
