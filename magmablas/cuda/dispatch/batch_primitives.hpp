#pragma once

#include "cuda/batched/batched_lu.hpp"
#include "cuda/batched/blocked_qr.hpp"
#include "cuda/batched/launches.hpp"
#include "cuda/batched/small_factor.hpp"
#include "cuda/dispatch/factor_primitives.hpp"
#include "cuda/select/single_call_rule.hpp"
#include "cuda/variable/factor.hpp"

namespace gabbro::cuda {

// The shortcuts for small matrices and their batches.
template <class T>
class BatchPrimitives : public FactorPrimitives<T> {
 public:
  using FactorPrimitives<T>::FactorPrimitives;

  bool try_lu(const Lu<T>& problem) override {
    return try_batched_lu<T>(Call(stream_).target, problem, stream_.traits(),
                             [this](const Gemm<T>& product) { this->gemm(product); });
  }

  bool try_cholesky(const Cholesky<T>& problem) override {
    return try_small_cholesky(Call(stream_).target, problem);
  }

  bool try_qr(const Qr<T>& problem) override {
    Call call(stream_);
    return try_small_qr(call.target, problem) || (prefers_blocked_qr(problem, stream_.traits()) &&
                                                  try_blocked_qr(call, problem, stream_.traits()));
  }

  bool try_solve(const FactoredSolve<T>& problem) override {
    // The leaves take three launches with the swaps.
    constexpr Index kLargestInOneLaunch = 16;
    if (problem.first.order() > kLargestInOneLaunch &&
        prefers_leaf(problem.first, stream_.traits()))
      return false;
    return try_small_solve(Call(stream_).target, problem);
  }

  bool try_invert(const Inversion<T>& problem) override {
    return try_small_inverse(Call(stream_).target, problem);
  }

  bool try_start_inverse(const Inversion<T>& problem) override {
    launch_inverse_start(Call(stream_).target, problem);
    return true;
  }

  bool try_combine_batch(const CombineBatch<T>& problem) override {
    run_own(stream_, problem);
    return true;
  }

  bool try_symm_batch(const SymmBatch<T>& problem) override {
    constexpr std::size_t kMostBytes = std::size_t{1} << 30;
    Call call(stream_);
    launch<T>(call, problem, smaller(kMostBytes, stream_.workspace().limit() / 4),
              [this](const Gemm<T>& product) { this->gemm(product); });
    return true;
  }

  bool try_symv_batch(const SymvBatch<T>& problem) override {
    run_own(stream_, problem);
    return true;
  }

  bool try_trsv_batch(const TrsvBatch<T>& problem) override {
    if (problem.batch.m == nullptr && problem.x.ld > 0) {
      this->triangular_leaf(as_rows(problem));
    } else {
      run_own(stream_, problem);
    }
    return true;
  }

  bool try_reflection_batch(const ReflectionBatch<T>& problem) override {
    run_own(stream_, problem);
    return true;
  }

  bool prefers_single_calls(const BatchJob& job) const override {
    return cuda::prefers_single_calls<T>(job, stream_.traits());
  }

  bool try_variable_lu(const VariableLu<T>& problem) override {
    Call call(stream_);
    return try_launch(call, problem, stream_.traits());
  }

  bool try_variable_cholesky(const VariableCholesky<T>& problem) override {
    Call call(stream_);
    return try_launch(call, problem, stream_.traits());
  }

 protected:
  using FactorPrimitives<T>::stream_;
};

}  // namespace gabbro::cuda
