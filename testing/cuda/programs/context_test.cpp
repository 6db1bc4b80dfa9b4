// Programs that reset the device, have contexts of their own, or keep some of the SMs.
#include <cuda.h>

#include <random>

#include "cuda/programs/program.hpp"
#include "cuda/programs/squatter.hpp"

// Green contexts have streams from this version on.
#if CUDA_VERSION >= 12050

namespace gabbro::test {
namespace {

template <class Function, class... Arguments>
void call_driver(const char* name, Arguments... arguments) {
  void* address = nullptr;
  must(cudaGetDriverEntryPointByVersion(name, &address, CUDA_VERSION, cudaEnableDefault));
  ASSERT_EQ(reinterpret_cast<Function*>(address)(arguments...), CUDA_SUCCESS) << name;
}
#define CALL_DRIVER(name, ...) call_driver<decltype(name)>(#name, __VA_ARGS__)

// Its panels take the largest clusters, and it has look-ahead.
constexpr int kOrder = 6000;

std::vector<double> noise() {
  std::mt19937 random(1);
  std::vector<double> entries(std::size_t{kOrder} * kOrder);
  for (double& entry : entries) entry = static_cast<double>(random()) * 0x1p-31 - 1;
  return entries;
}

std::vector<int> pivots_on_host(std::vector<double> a) {
  std::vector<int> pivots(kOrder);
  magma_int_t info = -1;
  EXPECT_EQ(magma_dgetrf(kOrder, kOrder, a.data(), kOrder, pivots.data(), &info), 0);
  return pivots;
}

class Contexts : public Program {
 protected:
  // By the queue form, on a stream of the current context.
  static std::vector<int> pivots_on(cudaStream_t on, const std::vector<double>& a) {
    magma_queue_t own = nullptr;
    magma_queue_create_from_cuda(0, on, nullptr, nullptr, &own);
    double* matrix = nullptr;
    magma_int_t* numbers = nullptr;
    magma_dmalloc(&matrix, a.size());
    magma_imalloc(&numbers, kOrder + 1);
    magma_dsetmatrix(kOrder, kOrder, a.data(), kOrder, matrix, kOrder, own);
    gabbro_dgetrf(kOrder, kOrder, matrix, kOrder, numbers, numbers + kOrder, own);
    std::vector<int> pivots(kOrder);
    magma_igetvector(kOrder, numbers, 1, pivots.data(), 1, own);
    magma_queue_destroy(own);
    magma_free(numbers);
    magma_free(matrix);
    return pivots;
  }
};

// The other kernel ends only when it is told to, or after many times the call's length.
TEST_F(Contexts, LuAndQrGoOnBesideAKernelThatKeepsHalfTheSms) {
  const std::vector<double> entries = noise();
  double* a = upload(entries);
  std::vector<int> pivots(kOrder);
  std::vector<double> tau(kOrder);
  cudaStream_t other = nullptr;
  must(cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking));
  for (const bool is_lu : {true, false}) {
    const auto factor = [&](bool beside) {
      must(cudaMemcpy(a, entries.data(), entries.size() * sizeof(double), cudaMemcpyDefault));
      Squatter squatter(other);
      if (beside) squatter.take_half_the_sms();
      magma_int_t info = -1;
      EXPECT_EQ(is_lu ? magma_dgetrf_gpu(kOrder, kOrder, a, kOrder, pivots.data(), &info)
                      : magma_dgeqrf2_gpu(kOrder, kOrder, a, kOrder, tau.data(), &info),
                0);
      EXPECT_EQ(squatter.leave(), beside);
      return download(a, entries.size());
    };
    const std::vector<double> alone = factor(false);
    EXPECT_TRUE(factor(true) == alone) << is_lu;
  }
  must(cudaStreamDestroy(other));
}

TEST_F(Contexts, LuRunsOnTheStreamOfASmallGreenContext) {
  const std::vector<double> a = noise();
  CUdevResource all{};
  CUdevResource part{};
  unsigned groups = 1;
  CUdevResourceDesc description = nullptr;
  CUgreenCtx green = nullptr;
  CUstream narrow = nullptr;
  CALL_DRIVER(cuDeviceGetDevResource, 0, &all, CU_DEV_RESOURCE_TYPE_SM);
  CALL_DRIVER(cuDevSmResourceSplitByCount, &part, &groups, &all, nullptr, 0, 8);
  CALL_DRIVER(cuDevResourceGenerateDesc, &description, &part, 1);
  CALL_DRIVER(cuGreenCtxCreate, &green, description, 0, CU_GREEN_CTX_DEFAULT_STREAM);
  CALL_DRIVER(cuGreenCtxStreamCreate, &narrow, green, CU_STREAM_NON_BLOCKING, 0);
  EXPECT_EQ(pivots_on(narrow, a), pivots_on(stream, a));
  must(cudaStreamDestroy(narrow));
  CALL_DRIVER(cuGreenCtxDestroy, green);
}

TEST_F(Contexts, LuRunsInASecondContextAndThenInTheFirstAgain) {
  const std::vector<double> a = noise();
  const std::vector<int> expected = pivots_on_host(a);
  CUcontext second = nullptr;
#if CUDA_VERSION >= 13000
  CALL_DRIVER(cuCtxCreate, &second, nullptr, 0, 0);
#else
  void* address = nullptr;
  must(cudaGetDriverEntryPointByVersion("cuCtxCreate", &address, 3020, cudaEnableDefault));
  ASSERT_EQ(reinterpret_cast<decltype(cuCtxCreate)*>(address)(&second, 0, 0), CUDA_SUCCESS);
#endif
  EXPECT_EQ(pivots_on_host(a), expected);
  EXPECT_EQ(pivots_on(nullptr, a), expected);
  CALL_DRIVER(cuCtxDestroy, second);
  EXPECT_EQ(pivots_on_host(a), expected);
}

[[noreturn]] void factor_around_resets(magma_queue_t queue) {
  const std::vector<double> a = noise();
  const std::vector<int> expected = pivots_on_host(a);
  double* zeros = nullptr;
  magma_dmalloc(&zeros, a.size() + kOrder);
  must(cudaMemset(zeros, 0, a.size() * sizeof(double)));
  for (magma_queue_t on : {queue, magma_queue_t{}})
    gabbro_dgeqrf(kOrder, kOrder, zeros, kOrder, zeros + a.size(), on);
  // With a live queue, pending work and no magma_finalize().
  if (cudaDeviceReset() != cudaSuccess) std::exit(1);
  if (pivots_on_host(a) != expected) std::exit(2);
  if (cudaDeviceReset() != cudaSuccess) std::exit(3);
  magma_queue_destroy(queue);
  const bool is_same = pivots_on_host(a) == expected;
  magma_finalize();
  std::exit(is_same ? 0 : 4);
}

TEST_F(Contexts, LuRunsAfterTheDeviceWasReset) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(factor_around_resets(queue), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace gabbro::test

#endif
