#pragma once

#include "cuda/auxiliary/launches.hpp"
#include "cuda/batched/launches.hpp"
#include "cuda/batched/small_solve.hpp"
#include "cuda/blas/launches.hpp"
#include "cuda/blas/trmm_by_levels.hpp"
#include "cuda/dispatch/call.hpp"
#include "cuda/select/refinement_rule.hpp"
#include "cuda/select/shape_rule.hpp"
#include "cuda/select/vendor_rule.hpp"
#include "cuda/vendor/routines.hpp"
#include "reference/default_kernels.hpp"

namespace gabbro::cuda {

template <class Problem>
void prepare_for_vendor(CudaStream& /*stream*/, const Problem& /*problem*/) {}

// cuBLAS's herk and her2k read the imaginary parts of C's diagonal.
template <class T>
void prepare_for_vendor(CudaStream& stream, const RankK<T>& problem) {
  if (problem.hermitian && problem.beta != T(0))
    run_own(stream, RealDiagonal<T>{problem.n, problem.c, problem.count});
}

template <class Problem>
bool try_vendor(CudaStream& stream, const Problem& problem) {
  if (problem.provider == Provider::own || !vendor_accepts(problem) ||
      !vendor_may_be_faster(problem, stream.traits())) {
    return false;
  }
  const DeviceScope scope(stream.launch_target().device);
  if (!stream.can_call_exact_blas()) return false;
  prepare_for_vendor(stream, problem);
  run(stream.vendor(), problem);
  return true;
}

template <class Problem>
bool try_vendor_product(CudaStream& stream, const Problem& problem) {
  if (!try_vendor(stream, problem)) return false;
  stream.note_product(GemmPath::vendor);
  return true;
}

// The BLAS and the auxiliary routines: our kernel, or cuBLAS where select/vendor_rule.hpp says so.
template <class T>
class BlasPrimitives : public reference::DefaultKernels<T> {
 public:
  BlasPrimitives(const Tuning& tuning, CudaStream& stream)
      : reference::DefaultKernels<T>(tuning, &stream), stream_(stream) {}

  void update(const VectorUpdate<T>& problem) override {
    if (!try_vendor(stream_, problem)) run_own(stream_, problem);
  }

  Reduced<T> reduce(const Reduction<T>& problem) override {
    return answer<Reduced<T>>(stream_, problem);
  }

  void gemv(const Gemv<T>& problem) override {
    if (!try_vendor(stream_, problem)) run_own(stream_, problem);
  }

  void symv(const Symv<T>& problem) override { run_own(stream_, problem); }

  void add_outer_product(const OuterProduct<T>& problem) override { run_own(stream_, problem); }

  void triangular_vector(const TriangularVector<T>& problem) override { run_own(stream_, problem); }

  void gemm(const Gemm<T>& problem) override {
    const DeviceScope scope(stream_.launch_target().device);
    stream_.note_product(route(stream_, problem));
  }

  void triangular_leaf(const Triangular<T>& problem) override {
    Call call(stream_);
    if (is_slim(problem) && try_slim_product(call.target, problem)) return;
    if constexpr (std::is_same_v<T, double>) {
      if (is_unit_solve(problem, stream_.traits()))
        return launch_unit_solve(call.target, problem, stream_.unshared_sms());
    }
    if (prefers_leaf(problem, stream_.traits()) || !try_small_solve(call.target, problem))
      launch(call, problem);
  }

  bool try_triangular(const Triangular<T>& whole) override {
    if (!goes_by_levels(whole, kLeafOrder)) return false;
    // A batch of a few thin products needs its sums split, to fill the GPU.
    Triangular<T> problem = whole;
    if (stream_.traits().is_tuned()) problem.provider = Provider::own;
    Call call(stream_);
    return try_trmm_by_levels(call, problem, kLeafOrder, [this](const Gemm<T>& p) { gemm(p); });
  }

  bool is_worth_refining(const RefinementShape& shape) const override {
    return refinement_pays<T>(shape, stream_.traits());
  }

  bool try_symm(const Symm<T>& problem) override {
    if (try_vendor_product(stream_, problem)) return true;
    if (!is_brief(problem)) return false;
    run_own(stream_, problem);
    stream_.note_product(GemmPath::native);
    return true;
  }

  bool try_rank_k(const RankK<T>& problem) override {
    if (try_vendor_product(stream_, problem)) return true;
    const DeviceScope scope(stream_.launch_target().device);
    if (!try_brief_herk(stream_, problem)) return false;
    stream_.note_product(GemmPath::native);
    return true;
  }

  void fill(const Fill<T>& problem) override { run_own(stream_, problem); }

  void combine(const Combine<T>& problem) override { run_own(stream_, problem); }

  void mirror(const Mirror<T>& problem) override { run_own(stream_, problem); }

  void transpose_in_place(const TransposeInPlace<T>& problem) override {
    run_own(stream_, problem);
  }

  void make_diagonal_real(const RealDiagonal<T>& problem) override { run_own(stream_, problem); }

  void swap_columns(const ColumnSwaps<T>& problem) override { run_own(stream_, problem); }

  RealOf<T> norm(const MatrixNorm<T>& problem) override {
    return answer<RealOf<T>>(stream_, problem);
  }

 protected:
  CudaStream& stream_;
};

}  // namespace gabbro::cuda
