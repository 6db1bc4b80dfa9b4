// The factorizations as a GPU runs them: the algorithms above the CUDA panels, steps and block
// rule. The reference back end's primitives stand in for the rest.
#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "cuda/blas/launches.hpp"
#include "cuda/dispatch/lu_in_steps.hpp"
#include "cuda/panel/launches.hpp"
#include "cuda/rank/launches.hpp"
#include "cuda/select/block_rule.hpp"
#include "kernels/twins.hpp"
#include "lapack/cholesky.hpp"
#include "lapack/lu.hpp"
#include "lapack/pivoted_qr.hpp"
#include "lapack/qr.hpp"
#include "lapack/tridiagonal.hpp"
#include "reference/host_stream.hpp"
#include "reference/open.hpp"

namespace gabbro::rig {
namespace {

template <class Problem>
void run_kernel(const Problem& problem) {
  TestLauncher launcher;
  launch(launcher, problem);
}

template <class T>
class PanelsAndSteps final : public reference::PlainKernels<T> {
 public:
  explicit PanelsAndSteps(std::atomic<GemmPath>& last_path)
      : reference::PlainKernels<T>(
            last_path, {.leaf_order = 4, .cholesky_panel_width = cuda::kCholeskyStepWidth}) {}

  Index panel_width(Index rows, Index /*count*/) const override {
    return cuda::panel_width<T>(rows, traits());
  }
  BlockStep block_step(const Remainder& rest) const override {
    return cuda::block_step<T>(rest, traits());
  }
  void lu_panel(const Lu<T>& panel) override {
    cuda::launch_resident(target(), panel, cuda::panel_shape(panel.m, traits()).value());
  }
  bool try_qr_panel(const QrPanel<T>& panel) override {
    const MatrixView<T>& a = panel.a;
    if (a.cols > cuda::resident_width<T>(1)) return false;
    // Panels of both kinds then follow each other.
    if (a.rows > cuda::kPanelThreads) {
      TestLauncher launcher;
      return cuda::try_tall_panel<T>(launcher, {a.rows, a.cols, {a.data, a.ld}, {panel.tau}},
                                     panel.reflector, 2);
    }
    cuda::launch_resident(target(), panel, cuda::panel_shape(a.rows, traits()).value());
    return true;
  }
  void gemv(const Gemv<T>& problem) override { run_kernel(problem); }
  void start_pivoting(const ColumnPivoting<T>& problem) override { run_kernel(problem); }
  void choose_pivot(const PivotChoice<T>& step) override { run_kernel(step); }
  void update_after_pivot(const PivotUpdate<T>& step) override { run_kernel(step); }
  bool try_lu_block(const LuBlock<T>& block) override {
    const Index rows = block.whole.m - block.first;
    if (!cuda::prefers_lu_steps<T>(rows, block.limit - block.first, traits())) return false;
    cuda::factor_in_steps(*this, block, [this](const cuda::LuStep<T>& step) {
      const auto end = ++steps_ % 2 == 0 ? cuda::StepEnd::solve : cuda::StepEnd::update;
      cuda::launch_step(target(), step, end);
      return end;
    });
    return true;
  }
  bool try_qr_step(const QrStep<T>& step) override {
    if (step.reflector.v.cols > cuda::resident_width<T>(1)) return false;
    cuda::launch_step(target(), step);
    return true;
  }
  bool try_cholesky_step(const CholeskyStep<T>& step) override {
    cuda::launch_step(target(), step, 3);
    return true;
  }

 private:
  int steps_ = 0;
};

using T = ComplexDouble;

struct Factors {
  std::vector<T> a_and_tau;
  std::vector<int> info_and_pivots;
};

Factors random_factors(Index m, Index n) {
  std::mt19937 random(9);
  std::uniform_real_distribution<double> values(-1, 1);
  Factors f{std::vector<T>((m + 1) * n), std::vector<int>(n + 1)};
  for (T& entry : f.a_and_tau) entry = {values(random), values(random)};
  return f;
}

void expect_close(const Factors& found, const Factors& expected) {
  EXPECT_EQ(found.info_and_pivots, expected.info_and_pivots);
  for (std::size_t e = 0; e < found.a_and_tau.size(); ++e)
    ASSERT_LT(abs(found.a_and_tau[e] - expected.a_and_tau[e]), 1e-12) << e;
}

template <template <class> class KernelsOf>
Factors factor(Factorization kind, Index m, Index n) {
  static Backend* const backend = reference::open();
  reference::HostStream<KernelsOf> stream(backend->device(0));
  Factors f = random_factors(m, n);
  const Operand<T> a{f.a_and_tau.data(), m};
  int* info = f.info_and_pivots.data();
  if (kind == Factorization::lu) lapack::lu<T>(stream, {m, n, a, {info + 1}, info});
  if (kind == Factorization::qr) lapack::qr<T>(stream, {m, n, a, {a.data + m * n}});
  return f;
}

TEST(WholeFactorization, EqualsTheReferenceBackEnds) {
  for (const Factorization kind : {Factorization::lu, Factorization::qr}) {
    for (const auto& [m, n] : {std::pair{51, 51}, {35, 53}, {270, 37}}) {
      SCOPED_TRACE(m);
      expect_close(factor<PanelsAndSteps>(kind, m, n), factor<reference::PlainKernels>(kind, m, n));
    }
  }
}

template <class Element>
struct SteppedQr final : reference::PlainKernels<Element> {
  explicit SteppedQr(std::atomic<GemmPath>& last_path)
      : reference::PlainKernels<Element>(last_path,
                                         {.leaf_order = 4, .stepped_qr_bytes = 1 << 20}) {}
};

// The first needs the block's reflector, and the second does not.
TEST(WholeFactorization, QrInStepsEqualsTheRecursion) {
  for (const auto& [m, n] : {std::pair{101, 104}, {110, 100}}) {
    expect_close(factor<SteppedQr>(Factorization::qr, m, n),
                 factor<reference::PlainKernels>(Factorization::qr, m, n));
  }
}

class OnHeap final : public lapack::Context {
 public:
  explicit OnHeap(Stream& stream) : Context(stream, MathMode::native) {}

 private:
  // All ones are NaN.
  void* take_bytes(std::size_t bytes, bool /*is_needed*/) override {
    return blocks_.emplace_back(bytes, std::byte{0xFF}).data();
  }

  std::vector<std::vector<std::byte>> blocks_;
};

template <template <class> class KernelsOf>
Factors tridiagonal_form(Index n) {
  static Backend* const backend = reference::open();
  reference::HostStream<KernelsOf> stream(backend->device(0));
  OnHeap on(stream);
  Factors f = random_factors(n, n);
  const auto column = [&](Index size) { return lapack::packed(on.take<double>(size), size, 1); };
  T* a = f.a_and_tau.data();
  lapack::sytrd<T>(on, Region::upper, lapack::packed(a, n, n), column(n), column(n - 1),
                   lapack::packed(a + n * n, n - 1, 1), {});
  return f;
}

TEST(WholeFactorization, TheTridiagonalFormEqualsTheReferenceBackEnds) {
  expect_close(tridiagonal_form<PanelsAndSteps>(19), tridiagonal_form<reference::PlainKernels>(19));
}

// With a fixed column, and heavy rows that make every norm stale.
template <template <class> class KernelsOf>
Factors pivoted_qr(Index m, Index n) {
  static Backend* const backend = reference::open();
  reference::HostStream<KernelsOf> stream(backend->device(0));
  OnHeap on(stream);
  Factors f = random_factors(m, n);
  T* a = f.a_and_tau.data();
  for (Index j = 0; j < n; ++j) {
    for (Index i = 2; i < m; ++i) a[i + j * m] *= 0x1p-20;
  }
  f.info_and_pivots[n / 2] = 1;
  lapack::geqp3<T>(on, lapack::packed(a, m, n), lapack::packed(f.info_and_pivots.data(), n, 1),
                   lapack::packed(a + m * n, std::min(m, n), 1));
  return f;
}

TEST(WholeFactorization, PivotedQrEqualsTheReferenceBackEnds) {
  for (const auto& [m, n] : {std::pair{41, 36}, {7, 20}})
    expect_close(pivoted_qr<PanelsAndSteps>(m, n), pivoted_qr<reference::PlainKernels>(m, n));
}

// The pivot `bad`, from 1, is made negative.
template <template <class> class KernelsOf>
Factors cholesky_of(Region region, Index n, Index bad = 0) {
  static Backend* const backend = reference::open();
  reference::HostStream<KernelsOf> stream(backend->device(0));
  Factors f = random_factors(n, n);
  for (Index i = 0; i < n; ++i) f.a_and_tau[i * (n + 1)].re = i + 1 == bad ? -1 : 40;
  lapack::cholesky<T>(stream, {region, n, {f.a_and_tau.data(), n}, f.info_and_pivots.data()});
  return f;
}

TEST(WholeFactorization, CholeskyEqualsTheReferenceBackEnds) {
  for (const Region region : {Region::lower, Region::upper}) {
    for (const Index n : {40, 128, 150}) {
      expect_close(cholesky_of<PanelsAndSteps>(region, n),
                   cholesky_of<reference::PlainKernels>(region, n));
    }
  }
}

TEST(WholeFactorization, CholeskyReportsTheFirstBadPivot) {
  for (const int bad : {1, 65, 128, 131})
    EXPECT_EQ(cholesky_of<PanelsAndSteps>(Region::lower, 131, bad).info_and_pivots[0], bad);
}

}  // namespace
}  // namespace gabbro::rig
