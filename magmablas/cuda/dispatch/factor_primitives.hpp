#pragma once

#include "cuda/auxiliary/refinement.hpp"
#include "cuda/dispatch/blas_primitives.hpp"
#include "cuda/dispatch/lu_in_steps.hpp"
#include "cuda/indefinite/launches.hpp"
#include "cuda/panel/launches.hpp"
#include "cuda/rank/launches.hpp"
#include "cuda/select/block_rule.hpp"

namespace gabbro::cuda {

template <class T, class Problem>
bool try_resident(CudaStream& stream, const Problem& problem, Index rows, Index cols, Index count) {
  const auto shape = panel_shape(rows, stream.traits(), count);
  if (!shape || cols > smaller<Index>(rows, resident_width<T>(shape->rows_per_thread)))
    return false;
  Call call(stream);
  const bool fits = cluster_fits(shape->peers, stream.free_sms(), stream.traits());
  std::byte* relay = fits ? nullptr : call.try_take<std::byte>(kRelayBytes);
  if (relay != nullptr) stream.set_bytes(relay, 0, kRelayBytes);
  launch_resident(call.target, problem, *shape, relay);
  return true;
}

// The steps of the factorizations and their solvers.
template <class T>
class FactorPrimitives : public BlasPrimitives<T> {
 public:
  using BlasPrimitives<T>::BlasPrimitives;

  void lu_panel(const Lu<T>& problem) override {
    if (!try_resident<T>(stream_, problem, problem.m, problem.n, problem.count))
      run_own(stream_, problem);
  }

  void cholesky_leaf(const Cholesky<T>& problem) override { run_own(stream_, problem); }

  void plain_qr(const Qr<T>& problem) override {
    constexpr Index kTallRows = 1024;
    if (problem.m < kTallRows || !try_tall_qr(problem, {})) run_own(stream_, problem);
  }

  Index panel_width(Index rows, Index count) const override {
    return cuda::panel_width<T>(rows, stream_.traits(), count);
  }

  BlockStep block_step(const Remainder& rest) const override {
    return cuda::block_step<T>(rest, stream_.traits());
  }

  bool try_cholesky_step(const CholeskyStep<T>& step) override {
    const Call call(stream_);
    if constexpr (std::is_same_v<T, double>) {
      if (stream_.traits().fast_fp64) {
        launch_tensor_step(call.target, step, stream_.unshared_sms());
        return true;
      }
    }
    launch_step(call.target, step, stream_.unshared_sms());
    return true;
  }

  void swap_rows(const RowSwaps<T>& problem) override { run_own(stream_, problem); }

  void reflector_triangle(const ReflectorTriangle<T>& problem) override {
    run_own(stream_, problem);
  }

  bool try_qr_panel(const QrPanel<T>& problem) override {
    const MatrixView<T>& a = problem.a;
    if (!prefers_tall_qr<T>(a.rows, a.cols, stream_.traits()))
      return try_resident<T>(stream_, problem, a.rows, a.cols, 1);
    return try_tall_qr({a.rows, a.cols, {a.data, a.ld}, {problem.tau}},
                       problem.needs_reflector ? problem.reflector : BlockReflector<T>{});
  }

  bool try_lu_block(const LuBlock<T>& block) override {
    const Index rows = block.whole.m - block.first;
    if (!prefers_lu_steps<T>(rows, block.limit - block.first, stream_.traits())) return false;
    factor_in_steps(*this, block, [this](const LuStep<T>& step) {
      const bool updates = suits_strips(step.a.rows, step.right().cols);
      const StepEnd end = updates ? StepEnd::update : StepEnd::solve;
      launch_step(Call(stream_).target, step, end);
      return end;
    });
    return true;
  }

  bool try_qr_step(const QrStep<T>& step) override {
    if (step.reflector.v.cols > resident_width<T>(1) || !suits_strips(step.c.rows, step.c.cols))
      return false;
    launch_step(Call(stream_).target, step);
    return true;
  }

  bool try_qr_blocks(const QrBlocks<T>& problem) override {
    // One SM goes through about this many rows while the host launches a block's primitives.
    constexpr Index kRowsPerBlock = kIsComplex<T> ? 300 : 600;
    if (problem.a.rows > kRowsPerBlock * problem.count()) return false;
    run_own(stream_, problem);
    return true;
  }

  void find_zero(const ZeroOnDiagonal<T>& problem) override { run_own(stream_, problem); }

  void find_safe_exponent(const SafeExponent<T>& problem) override { run_own(stream_, problem); }

  void scale_by_power(const PowerScaling<T>& problem) override { run_own(stream_, problem); }

  bool try_safe_system(const SafeSystem<T>& problem) override {
    return try_small_system(Call(stream_).target, problem);
  }

  void narrow([[maybe_unused]] const Narrowing<T>& problem) override {
    if constexpr (!std::is_same_v<T, SingleOf<T>>) {
      Call call(stream_);
      launch(call, problem.conversion, problem.out_of_range);
    }
  }

  void store_norm(const MatrixNorm<T>& problem, RealOf<T>* on_device) override {
    Call call(stream_);
    launch(call, problem, on_device);
  }

  void test_residual(const ResidualTest<T>& problem) override { run_own(stream_, problem); }

  void copy_if(const ConditionalCopy<T>& problem) override { run_own(stream_, problem); }

  void ldl_panel(const LdlPanel<T>& panel) override {
    if (panel.first == 0 && panel.rows() > kLoneLdlRows) stream_.count_free_sms();
    launch_panel(Call(stream_).target, panel, stream_.traits(), stream_.free_sms());
  }

  void ldl_leaf(const LdlLeaf<T>& problem) override { run_own(stream_, problem); }

  void read_pivots(const PivotReading& problem) override { run_own(stream_, problem); }

  void copy_ldl_block(const LdlBlock<T>& problem) override { run_own(stream_, problem); }

  void solve_diagonal(const DiagonalSolve<T>& problem) override { run_own(stream_, problem); }

  void count_inertia(const Inertia<T>& problem) override { run_own(stream_, problem); }

  void start_pivoting(const ColumnPivoting<T>& problem) override { run_own(stream_, problem); }

  void choose_pivot(const PivotChoice<T>& step) override { run_own(stream_, step); }

  void update_after_pivot(const PivotUpdate<T>& step) override { run_own(stream_, step); }

  void truncate(const Truncation<T>& problem) override { run_own(stream_, problem); }

 protected:
  using BlasPrimitives<T>::stream_;

 private:
  bool try_tall_qr(const Qr<T>& problem, const BlockReflector<T>& reflector) {
    Call call(stream_);
    return try_tall_panel(call, problem, reflector, stream_.traits().sms);
  }
};

}  // namespace gabbro::cuda
