// gemm among the caller's own CUDA work: streams, graphs, handles and memory.
#include "cuda/runtime/stream.hpp"

#include <chrono>
#include <thread>

#include "cuda/gpu.hpp"
#include "cuda/select/emulation_plan.hpp"
#include "cuda/vendor/routines.hpp"
#include "kernels/gemm_case.hpp"

namespace gabbro::rig {
namespace {

using cuda::check;

// A product of constant matrices, on a stream that does not wait for the default stream.
template <class T>
class OnCallersStream : public KernelTest {
 protected:
  // Large enough to be emulated, and then long and thin enough to be split.
  static constexpr Index kSizes[2][2] = {{4096, 4096}, {16, 1 << 16}};
  static constexpr std::size_t kElements = std::size_t{4096} * 4096;

  void SetUp() override {
    KernelTest::SetUp();
    if (IsSkipped() || HasFatalFailure()) return;
    check(cudaStreamCreateWithFlags(&callers_, cudaStreamNonBlocking), "creating a stream");
    stream_.emplace(gpu(), BorrowedHandles{callers_});
    for (auto* array : {&a_, &spare_, &c_}) array->emplace(std::vector<T>(kElements, T(1)));
    check(cudaDeviceSynchronize(), "waiting");
  }

  void TearDown() override {
    stream_.reset();
    if (callers_ != nullptr) cudaStreamDestroy(callers_);
  }

  Gemm<T> product(Index n, Index k, MathMode math) {
    Gemm<T> problem;
    problem.m = problem.n = n;
    problem.k = k;
    problem.a = {a_->data(), n};
    problem.b = {a_->data(), k};
    problem.c = {c_->data(), n};
    problem.math = math;
    return problem;
  }

  void multiply(Index n, Index k, MathMode math = MathMode::automatic) {
    stream_->kernels<T>().gemm(product(n, k, math));
  }

  // Sets A and B on the stream, after a pause that a kernel on any other stream would overtake.
  void fill_after_a_pause(const std::vector<T>& values) {
    copy(spare_->data(), values.data(), kElements * sizeof(T));
    check(cudaDeviceSynchronize(), "waiting");
    const auto pause = [](void*) { std::this_thread::sleep_for(std::chrono::milliseconds(20)); };
    check(cudaLaunchHostFunc(callers_, pause, nullptr), "pausing");
    check(cudaMemcpyAsync(a_->data(), spare_->data(), kElements * sizeof(T), cudaMemcpyDefault,
                          callers_),
          "copying");
  }
  void fill_after_a_pause(int value) {
    fill_after_a_pause(std::vector<T>(kElements, make_scalar<T>(value, 0)));
  }

  std::vector<T> result(Index n) {
    stream_->synchronize();
    std::vector<T> values(n * n);
    copy(values.data(), c_->data(), values.size() * sizeof(T));
    return values;
  }

  testing::AssertionResult result_is(Index n, Index value) {
    return same_values(result(n),
                       std::vector<T>(n * n, make_scalar<T>(static_cast<double>(value), 0)));
  }

  cudaGraphExec_t capture(Index n, Index k) {
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t executable = nullptr;
    check(cudaStreamBeginCapture(callers_, cudaStreamCaptureModeGlobal), "capturing");
    multiply(n, k);
    check(cudaStreamEndCapture(callers_, &graph), "capturing");
    check(cudaGraphInstantiate(&executable, graph), "making a graph");
    cudaGraphDestroy(graph);
    return executable;
  }

  GemmPath expected_path(Index n, Index k) {
    const cuda::GpuTraits gpu = traits();
    const GemmPath fast =
        std::is_same_v<T, float> && gpu.has_engine ? GemmPath::split : GemmPath::residues;
    if (gpu.has_engine && gpu.is_tuned()) return n == k ? fast : GemmPath::native;
    const Gemm<T> problem = product(n, k, MathMode::automatic);
    const std::size_t limit = stream_->workspace().limit();
    const double native = native_nanoseconds(problem, gpu, plan_native(problem, gpu, limit));
    return plan_emulation(problem, gpu, native, limit) ? fast : GemmPath::native;
  }

  cudaStream_t callers_ = nullptr;
  std::optional<cuda::CudaStream> stream_;
  std::optional<DeviceArray<T>> a_;
  std::optional<DeviceArray<T>> spare_;
  std::optional<DeviceArray<T>> c_;
};

TYPED_TEST_SUITE(OnCallersStream, ElementTypes, ElementName);

TYPED_TEST(OnCallersStream, AWarmCallKeepsItsPlaceInAStreamAndInAGraph) {
  for (const auto [n, k] : this->kSizes) {
    this->multiply(n, k);
    this->fill_after_a_pause(2);
    this->multiply(n, k);
    EXPECT_TRUE(this->result_is(n, 4 * k));

    cudaGraphExec_t graph = this->capture(n, k);
    EXPECT_EQ(this->stream_->last_gemm().path, this->expected_path(n, k));
    this->stream_->workspace().trim();
    this->fill_after_a_pause(3);
    check(cudaGraphLaunch(graph, this->callers_), "running a graph");
    EXPECT_TRUE(this->result_is(n, 9 * k));
    cudaGraphExecDestroy(graph);
  }
}

TYPED_TEST(OnCallersStream, AColdCallCanBeCapturedToo) {
  cudaGraphExec_t graph = this->capture(4096, 4096);
  check(cudaGraphLaunch(graph, this->callers_), "running a graph");
  EXPECT_TRUE(this->result_is(4096, 4096));
  EXPECT_EQ(this->stream_->last_gemm().path, this->expected_path(4096, 4096));
  cudaGraphExecDestroy(graph);
}

TYPED_TEST(OnCallersStream, RunsNativeOnRequestOrWithoutRoom) {
  this->multiply(4096, 4096, MathMode::native);
  EXPECT_EQ(this->stream_->last_gemm().path, GemmPath::native);
  this->stream_->workspace().set_limit(0);
  this->fill_after_a_pause(2);
  this->multiply(4096, 4096);
  EXPECT_EQ(this->stream_->last_gemm().path, GemmPath::native);
  EXPECT_TRUE(this->result_is(4096, Index{4} * 4096));
}

TYPED_TEST(OnCallersStream, RepeatsItsBitsAndReportsWhatFellBack) {
  std::mt19937 random(9);
  std::uniform_real_distribution<float> uniform(-1, 1);
  std::vector<TypeParam> values(this->kElements);
  for (TypeParam& value : values) value = make_scalar<TypeParam>(uniform(random), 0.25);
  values[0] = not_a_number<TypeParam>();
  this->fill_after_a_pause(values);
  this->multiply(4096, 4096);
  const std::vector<TypeParam> first = this->result(4096);
  this->multiply(4096, 4096);
  EXPECT_TRUE(same_values(this->result(4096), first));
  // The NaN spoils one row and one column of 16 by 16 tiles.
  const bool is_emulated = this->expected_path(4096, 4096) != GemmPath::native;
  EXPECT_EQ(this->stream_->last_gemm().fallback_share, is_emulated ? 31.0 / 256 : 0);
}

TYPED_TEST(OnCallersStream, TheVendorRouteLeavesAHandleAsItWas) {
  auto* handle = static_cast<cublasHandle_t>(this->stream_->vendor_blas());
  cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
  const GemmCase c{.m = 70, .n = 61, .k = 68, .op_a = {true, true}, .aligned = false};
  EXPECT_TRUE(is_exact<TypeParam>(
      c, [&](const auto& problem) { run(cuda::VendorScope(handle, nullptr, true), problem); }));
  cublasPointerMode_t mode{};
  cudaStream_t stream = nullptr;
  cublasGetPointerMode(handle, &mode);
  cublasGetStream(handle, &stream);
  EXPECT_EQ(mode, CUBLAS_POINTER_MODE_DEVICE);
  EXPECT_EQ(stream, this->callers_);
}

}  // namespace
}  // namespace gabbro::rig
