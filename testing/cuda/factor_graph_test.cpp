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

template <class T>
std::vector<T> random_matrix(Index order, Index cols, unsigned seed, bool is_dominant) {
  std::minstd_rand random(seed);
  std::uniform_real_distribution<float> uniform(-1, 1);
  std::vector<T> values(order * cols);
  for (T& value : values) value = make_scalar<T>(uniform(random), 0.5);
  for (Index i = 0; i < order && is_dominant; ++i)
    values[i * (order + 1)] = make_scalar<T>(2.0 * static_cast<double>(order), 0);
  return values;
}

// A direct call gives the same bits every time, so it tells what a replay must give. A graph runs
// in order what the call overlaps, so a race between the two would show too.
template <class T>
void expect_replays_on_new_data(Index order, bool is_cold = false) {
  cudaStream_t callers = nullptr;
  check(cudaStreamCreateWithFlags(&callers, cudaStreamNonBlocking), "creating a stream");
  cuda::CudaStream stream(gpu(), BorrowedHandles{callers});
  // The right-hand sides follow the matrix. A lone one takes other kernels than several.
  constexpr Index kRightSides = 4;
  const DeviceArray<T> a{std::vector<T>(order * (order + kRightSides))};
  const DeviceArray<T> tau{std::vector<T>(order)};
  const DeviceArray<int> numbers{std::vector<int>(order + 1)};
  const Operand<T> matrix{a.data(), order};
  const lapack::Blas<T> blas{stream, MathMode::automatic};
  const lapack::View<T> factors(matrix, order, order);
  const lapack::View<T> right_sides[] = {{matrix.from(0, order), order, 1},
                                         {matrix.from(0, order + 1), order, kRightSides - 1}};
  const std::function<void()> factorizations[] = {
      [&] {
        lapack::lu<T>(stream, {order, order, matrix, {numbers.data() + 1}, numbers.data()});
        for (const auto& b : right_sides)
          lapack::solve_lu<T>(blas, {}, factors, lapack::packed(numbers.data() + 1, order, 1), b);
      },
      [&] {
        lapack::cholesky<T>(stream, {Region::upper, order, matrix, numbers.data()});
        for (const auto& b : right_sides)
          lapack::solve_cholesky<T>(blas, Region::upper, factors, b);
      },
      [&] {
        lapack::qr<T>(stream, {order, order, matrix, {tau.data()}});
      }};
  const std::vector<T> inputs[] = {random_matrix<T>(order, order + kRightSides, 2, true),
                                   random_matrix<T>(order, order + kRightSides, 3, false)};
  const auto result_of = [&](int input, const std::function<void()>& work) {
    copy(a.data(), inputs[input].data(), inputs[input].size() * sizeof(T));
    check(cudaDeviceSynchronize(), "waiting");
    work();
    stream.synchronize();
    return a.download();
  };

  for (const auto& factor : factorizations) {
    if (!is_cold) result_of(0, factor);
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t executable = nullptr;
    check(cudaStreamBeginCapture(callers, cudaStreamCaptureModeGlobal), "capturing");
    factor();
    check(cudaStreamEndCapture(callers, &graph), "capturing");
    check(cudaGraphInstantiate(&executable, graph), "making a graph");
    const std::vector<T> expected[] = {result_of(0, factor), result_of(1, factor)};
    const auto replay = [&] { check(cudaGraphLaunch(executable, callers), "replaying"); };
    EXPECT_TRUE(same_values(result_of(1, replay), expected[1]));
    EXPECT_TRUE(same_values(result_of(0, replay), expected[0]));
    EXPECT_EQ(numbers.download()[0], 0);
    cudaGraphExecDestroy(executable);
    cudaGraphDestroy(graph);
  }
  cudaStreamDestroy(callers);
}

template <class T>
class FactorGraph : public KernelTest {};
TYPED_TEST_SUITE(FactorGraph, ElementTypes, ElementName);

TYPED_TEST(FactorGraph, ReplaysOnNewData) { expect_replays_on_new_data<TypeParam>(640); }

TYPED_TEST(FactorGraph, NeedsNoCallBeforeTheCapture) {
  expect_replays_on_new_data<TypeParam>(1500, true);
}

using LargeFactorGraph = KernelTest;
TEST_F(LargeFactorGraph, ReplaysEmulatedUpdates) { expect_replays_on_new_data<ComplexFloat>(4200); }

}  // namespace
}  // namespace gabbro::rig
