#pragma once

#include "cuda/dispatch/batch_primitives.hpp"
#include "cuda/eigen/launches.hpp"
#include "cuda/select/geev_rule.hpp"
#include "cuda/spectral_batch/launches.hpp"
#include "cuda/svd/launches.hpp"

namespace gabbro::cuda {

// The steps of the eigensolvers and the SVD.
template <class T>
class SpectralPrimitives : public BatchPrimitives<T> {
 public:
  using BatchPrimitives<T>::BatchPrimitives;

  void normalize(const Normalization<T>& problem) override { run_own(stream_, problem); }

  bool try_tridiagonalize(const Tridiagonalization<T>& problem) override {
    if (!suits_one_stage<T>(problem.a.rows, stream_.traits())) return false;
    // A smaller matrix takes 16 SMs at most.
    constexpr Index kOrderWithoutCensus = 64;
    const bool counts = problem.a.rows > kOrderWithoutCensus;
    if (counts) stream_.count_free_sms();
    Call call(stream_);
    const int sms = stream_.traits().sms;
    return try_one_stage(call, problem, counts ? smaller(sms, stream_.free_sms()) : sms);
  }

  bool accepts_geev(const GeevShape& shape) override {
    if (stream_.is_capturing())
      throw Error(Status::not_supported, "a routine that waits cannot be captured in a graph");
    return vendor_takes_geev<T>(shape) && !vendor_may_round_coarsely() && Solver::is_present();
  }

  bool try_geev(const Geev<T>& problem, const TakeScratch& take) override {
    const Call call(stream_);
    return stream_.solver().try_geev(static_cast<cudaStream_t>(call.target.stream), problem, take);
  }

  void chase(const Chase<T>& problem) override {
    Call call(stream_);
    if (!try_resident_chase(call, problem, stream_.traits().sms)) launch(call, problem);
  }

  void apply_chase(const ChaseProduct<T>& problem) override { run_own(stream_, problem); }

  void solve_leaves(const TridiagonalLeaves<RealOf<T>>& problem) override {
    run_own(stream_, problem);
  }

  void merge(const TridiagonalMerge<RealOf<T>>& problem) override { run_own(stream_, problem); }

  void select(const EigenSelection<T>& problem) override { run_own(stream_, problem); }

  bool try_eigen_batch(const EigenBatch<T>& problem) override {
    Call call(stream_);
    return try_launch(call, problem, stream_.traits());
  }

  bool try_svd_batch(const SvdBatch<T>& problem) override {
    Call call(stream_);
    return try_launch(call, problem, stream_.traits());
  }

  BatchReduction choose_reduction(const EigenBatch<T>& problem) override {
    const GpuTraits& gpu = stream_.traits();
    if (prefers_spread_reduction(problem, gpu)) return BatchReduction::spread;
    return suits_reduction(problem, gpu) ? BatchReduction::by_blocks : BatchReduction::none;
  }

  bool try_reduce_batch(const ReducedBatch<T>& problem, BatchReduction method) override {
    const GpuTraits& gpu = stream_.traits();
    if (method == BatchReduction::spread) {
      stream_.count_free_sms();
      Call call(stream_);
      if (try_spread_reduction(call, problem, smaller(gpu.sms, stream_.free_sms()))) return true;
      if (problem.batch.order > kLargestReducedItem) return false;
    }
    launch_reduction(Call(stream_).target, problem, gpu);
    return true;
  }

  void back_transform_batch(const ReducedBatch<T>& problem) override {
    const Call call(stream_);
    launch_reported_values(call.target, problem);
    launch_back_transformation(call.target, problem);
  }

  bool accepts_svd_reduction(const SvdBatch<T>& problem) override {
    return suits_reduction(problem, stream_.traits());
  }

  void reduce_svd_batch(const ReducedSvdBatch<T>& problem) override {
    launch_reduction(Call(stream_).target, problem);
  }

  void back_transform_svd_batch(const ReducedSvdBatch<T>& problem) override {
    const Call call(stream_);
    launch_reported_values(call.target, problem);
    launch_back_transformation(call.target, problem);
  }

  void chase_to_bidiagonal(const BidiagonalChase<T>& problem) override {
    Call call(stream_);
    if (!try_resident_chase(call, problem, stream_.traits().sms)) launch(call, problem);
  }

  void solve_bidiagonal_leaves(const BidiagonalLeaves<RealOf<T>>& problem) override {
    run_own(stream_, problem);
  }

  void merge_bidiagonal(const BidiagonalMerge<RealOf<T>>& problem) override {
    run_own(stream_, problem);
  }

  void report_singular_values(const SingularValues<RealOf<T>>& problem) override {
    run_own(stream_, problem);
  }

 protected:
  using BatchPrimitives<T>::stream_;
};

}  // namespace gabbro::cuda
