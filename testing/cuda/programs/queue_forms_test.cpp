// A capture fails if a call waits, and a replay shows whether it decided anything on the host.
#include <cmath>
#include <functional>

#include "cuda/programs/program.hpp"

namespace gabbro::test {
namespace {

using QueueForms = Program;

TEST_F(QueueForms, AGraphOfEachReplaysOnNewData) {
  constexpr int n = 300;
  constexpr int kRightSides = 3;
  constexpr std::size_t kEntries = std::size_t{n} * (n + kRightSides + 1);
  // A, then B, then tau.
  const auto operands = [](double scale, int zero_column) {
    std::vector<double> entries(kEntries);
    for (std::size_t e = 0; e < kEntries; ++e) {
      const bool is_diagonal = e % (n + 1) == 0 && e < std::size_t{n} * n;
      const double entry = is_diagonal ? 2 : std::sin(static_cast<double>(e * e)) / n;
      entries[e] = static_cast<int>(e / n) == zero_column ? 0 : scale * entry;
    }
    return entries;
  };
  std::vector<int> numbers(n + 1, n);
  double* a = upload(operands(1, -1));
  double* b = a + n * n;
  double* tau = b + n * kRightSides;
  int* pivots = upload(numbers);
  int* info = pivots + n;
  // The mixed solvers write their X over tau.
  double* residual = upload(std::vector<double>(n));
  float* single_work = upload(std::vector<float>(std::size_t{n} * (n + 1)));
  int* more_pivots = upload(numbers);

  const auto eigen_batch = [&](int order, int count) {
    return gabbro_dsyevd_batched_strided(MagmaVec, MagmaLower, order, a, n, order * n, tau, order,
                                         info + 1 - count, count, queue);
  };
  const std::function<magma_int_t()> routines[] = {
      [&] { return gabbro_dgesv(n, kRightSides, a, n, pivots, b, n, info, queue); },
      [&] { return gabbro_dgetri(n, a, n, pivots, info, queue); },
      [&] { return gabbro_dposv(MagmaUpper, n, kRightSides, a, n, b, n, info, queue); },
      [&] {
        return gabbro_dsysv(MagmaUpper, n, kRightSides, a, n, more_pivots, b, n, info, queue) +
               magmablas_dsiinertia(MagmaUpper, n, a, n, more_pivots, info - 2, queue);
      },
      [&] { return gabbro_dsysv_nopiv(MagmaLower, n, kRightSides, a, n, b, n, info, queue); },
      [&] { return gabbro_dpotri(MagmaLower, n, a, n, info, queue); },
      [&] { return gabbro_dtrtri(MagmaUpper, MagmaNonUnit, n, a, n, info, queue); },
      [&] { return gabbro_dlauum(MagmaUpper, n, a, n, queue); },
      [&] {
        return gabbro_dtrtrs(MagmaLower, MagmaTrans, MagmaNonUnit, n, 1, a, n, b, n, info, queue);
      },
      [&] { return gabbro_dgelqf(n / 2, n, a, n, tau, queue); },
      [&] { return gabbro_dgeqlf(n, n / 2, a, n, tau, queue); },
      [&] { return gabbro_dgehrd(n, 1, n, a, n, tau, queue); },
      [&] { return gabbro_dorgqr(n, n, n, a, n, tau, queue); },
      [&] {
        return gabbro_dormqr(MagmaLeft, MagmaTrans, n, kRightSides, n, a, n, tau, b, n, queue);
      },
      [&] { return gabbro_dsytrd(MagmaUpper, n, a, n, b, b + n, tau, info, queue); },
      [&] { return gabbro_dorgtr(MagmaUpper, n, a, n, tau, queue); },
      [&] {
        return gabbro_dormtr(MagmaLeft, MagmaLower, MagmaTrans, n, 2, a, n, tau, b, n, queue);
      },
      [&] {
        return gabbro_dgesvd(MagmaSomeVec, n, n / 3, a, n, tau, a + n * n / 3, n, a + 2 * n * n / 3,
                             n, info, queue);
      },
      [&] { return eigen_batch(20, 9); },
      [&] { return eigen_batch(100, 3); },
      [&] { return eigen_batch(n, 1); },
      [&] {
        return gabbro_dsyevd_batched_strided(MagmaNoVec, MagmaLower, 200, a, n, 90, b, 200,
                                             info - 1, 2, queue);
      },
      [&] {
        return gabbro_dgesvd_batched_strided(MagmaNoVec, 260, 260, a, n, 30, b, 260, nullptr, n, 0,
                                             nullptr, n, 0, info - 1, 2, queue);
      },
      [&] {
        return gabbro_dgesvd_batched_strided(MagmaSomeVec, 10, 10, a, n, 10, tau, 10, a + 10 * n, n,
                                             10, a + 20 * n, n, 10, pivots + n - 8, 9, queue);
      },
      [&] {
        return gabbro_dgesvd_batched_strided(MagmaSomeVec, 30, 25, a, n, 30, tau, 25, a + 30 * n, n,
                                             30, a + 60 * n, n, 30, pivots + n - 8, 3, queue);
      },
      [&] { return gabbro_dgebrd(n, n, a, n, b, b + n, tau, b + 2 * n, queue); },
      [&] { return gabbro_dorgbr(MagmaP, n, n, n, a, n, tau, queue); },
      [&] { return gabbro_dormbr(MagmaP, MagmaLeft, MagmaTrans, n, 2, n, a, n, tau, b, n, queue); },
      [&] {
        must(cudaMemsetAsync(more_pivots, 0, n * sizeof(int), stream));
        return gabbro_dgeqp3(n, n, a, n, more_pivots, tau, queue);
      },
      [&] { return gabbro_dgelsd(n, n / 2, 2, a, n, b, n, tau, -1, more_pivots, info, queue); },
      [&] { return gabbro_dgels(MagmaNoTrans, n / 2, n, 2, a, n, b, n, info, queue); },
      [&] { return gabbro_dgeqrs(n, n, kRightSides, a, n, tau, b, n, queue); },
      [&] { return gabbro_dgels(MagmaNoTrans, n, n / 2, kRightSides, a, n, b, n, info, queue); },
      [&] {
        return gabbro_dsgesv(MagmaNoTrans, n, 1, a, n, more_pivots, b, n, tau, n, residual,
                             single_work, 4, MagmaTrue, more_pivots + n, info, queue);
      },
      [&] {
        return gabbro_dsposv(MagmaLower, n, 1, a, n, b, n, tau, n, residual, single_work, 4,
                             MagmaFalse, more_pivots + n, info, queue);
      }};

  // The bits of the operands, since they may be NaN, and then info.
  const auto result_of = [&](const std::vector<double>& input, const std::function<void()>& work) {
    must(cudaMemcpy(a, input.data(), kEntries * sizeof(double), cudaMemcpyDefault));
    must(cudaMemcpy(pivots, numbers.data(), numbers.size() * sizeof(int), cudaMemcpyDefault));
    must(cudaDeviceSynchronize());
    work();
    return std::pair(download(reinterpret_cast<const char*>(a), kEntries * sizeof(double)),
                     download(info, 1));
  };
  for (const auto& routine : routines) {
    SCOPED_TRACE(&routine - routines);
    const auto call = [&] { EXPECT_EQ(routine(), MAGMA_SUCCESS); };
    result_of(operands(1, -1), call);  // gives the queue its scratch
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t replay = nullptr;
    must(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    call();
    must(cudaStreamEndCapture(stream, &graph));
    must(cudaGraphInstantiateWithFlags(&replay, graph, 0));
    for (const auto& input : {operands(3, -1), operands(1, 77), operands(0x1p1021, -1)}) {
      EXPECT_TRUE(result_of(input, [&] { must(cudaGraphLaunch(replay, stream)); }) ==
                  result_of(input, call));
    }
    must(cudaGraphExecDestroy(replay));
    must(cudaGraphDestroy(graph));
  }
}

}  // namespace
}  // namespace gabbro::test
