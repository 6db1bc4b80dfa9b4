// The factorizations among the caller's own CUDA work.
#include "cuda/gpu.hpp"
#include "cuda/runtime/stream.hpp"
#include "kernels/gemm_case.hpp"
#include "lapack/cholesky.hpp"
#include "lapack/lu.hpp"
#include "lapack/qr.hpp"

namespace gabbro::rig {
namespace {

using cuda::check;

constexpr Index kOrder = 640;

template <class T>
class FactorGraph : public KernelTest {
 protected:
  static std::vector<T> dominant_matrix(unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> uniform(-1, 1);
    std::vector<T> values(kOrder * kOrder);
    for (T& value : values) value = make_scalar<T>(uniform(random), 0.5);
    for (Index i = 0; i < kOrder; ++i) values[i * (kOrder + 1)] = make_scalar<T>(2 * kOrder, 0);
    return values;
  }
};
TYPED_TEST_SUITE(FactorGraph, ElementTypes, ElementName);

// A direct call gives the same bits every time, so it tells what a replay must give.
TYPED_TEST(FactorGraph, ReplaysOnNewData) {
  using T = TypeParam;
  cudaStream_t callers = nullptr;
  check(cudaStreamCreateWithFlags(&callers, cudaStreamNonBlocking), "creating a stream");
  cuda::CudaStream stream(gpu(), BorrowedHandles{callers});
  const DeviceArray<T> a(this->dominant_matrix(1));
  const DeviceArray<T> tau{std::vector<T>(kOrder)};
  const DeviceArray<int> numbers{std::vector<int>(kOrder + 1)};
  const Operand<T> matrix{a.data(), kOrder};
  const std::function<void()> factorizations[] = {
      [&] {
        lapack::lu<T>(stream, {kOrder, kOrder, matrix, {numbers.data() + 1}, numbers.data()});
      },
      [&] {
        lapack::cholesky<T>(stream, {Region::upper, kOrder, matrix, numbers.data()});
      },
      [&] {
        lapack::qr<T>(stream, {kOrder, kOrder, matrix, {tau.data()}});
      }};
  const auto result_of = [&](unsigned seed, const std::function<void()>& work) {
    copy(a.data(), this->dominant_matrix(seed).data(), kOrder * kOrder * sizeof(T));
    check(cudaDeviceSynchronize(), "waiting");
    work();
    stream.synchronize();
    return a.download();
  };

  for (const auto& factor : factorizations) {
    const std::vector<T> expected[] = {result_of(2, factor), result_of(3, factor)};
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t executable = nullptr;
    check(cudaStreamBeginCapture(callers, cudaStreamCaptureModeGlobal), "capturing");
    factor();
    check(cudaStreamEndCapture(callers, &graph), "capturing");
    check(cudaGraphInstantiate(&executable, graph), "making a graph");
    const auto replay = [&] { check(cudaGraphLaunch(executable, callers), "replaying"); };
    EXPECT_TRUE(same_values(result_of(2, replay), expected[0]));
    EXPECT_TRUE(same_values(result_of(3, replay), expected[1]));
    EXPECT_EQ(numbers.download()[0], 0);
    cudaGraphExecDestroy(executable);
    cudaGraphDestroy(graph);
  }
  cudaStreamDestroy(callers);
}

}  // namespace
}  // namespace gabbro::rig
