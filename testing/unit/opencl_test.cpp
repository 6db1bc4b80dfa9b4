// What only the opencl back end has: addresses that stand for buffers, and the route to CLBlast.
#include <deque>

#include "runtime/queue.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

#define GABBRO_ON_OPENCL(suite) \
  INSTANTIATE_TEST_SUITE_P(, suite, testing::Values("opencl"), [](auto&) { return "opencl"; })

class OpenClAddresses : public OnBackend {
 protected:
  static float* floats(const DeviceMatrix& a) { return reinterpret_cast<float*>(a.data()); }

  const ElementType& type = element_type('s');
};

TEST_P(OpenClAddresses, AWrongPointerIsAnErrorAndNothingIsWritten) {
  const DeviceMatrix c(type, Matrix(2, 2, 7), queue);
  const DeviceBytes short_block = allocate(7 * sizeof(float));
  auto* const short_a = reinterpret_cast<float*>(short_block.get());
  float on_host[8] = {};
  const auto multiply = [&](const float* a) {
    magma_sgemm(MagmaNoTrans, MagmaTrans, 2, 2, 4, 1, a, 2, a, 2, 0, floats(c), c.ld(), queue);
  };
  multiply(on_host);
  EXPECT_TRUE(reported("magma_sgemm", MAGMA_ERR_INVALID_PTR, "not in memory from magma_malloc"));
  multiply(short_a);
  EXPECT_TRUE(reported("magma_sgemm", MAGMA_ERR_INVALID_PTR, "ends 4 bytes after its allocation"));
  magma_ssetvector(2, short_a, 1, floats(c), 1, queue);
  EXPECT_TRUE(reported("magma_ssetvector", MAGMA_ERR_INVALID_PTR, "host pointer is in device"));

  const DeviceBytes list = upload(std::vector<float*>{floats(c), on_host}, queue);
  auto* const items = reinterpret_cast<float**>(list.get());
  magmablas_sgemm_batched(MagmaNoTrans, MagmaNoTrans, 2, 2, 0, 1, items, 2, items, 2, 3, items,
                          c.ld(), 2, queue);
  EXPECT_TRUE(reported("magmablas_sgemm_batched", MAGMA_ERR_INVALID_PTR, "not in memory"));
  EXPECT_TRUE(equal(c.download(), Matrix(2, 2, 7)));

  EXPECT_EQ(magma_free(short_a + 1), MAGMA_ERR_INVALID_PTR);
  EXPECT_TRUE(reported("magma_free", MAGMA_ERR_INVALID_PTR, "matching allocator"));
}

TEST_P(OpenClAddresses, TheItemsOfABatchMayLieInAnyAllocations) {
  constexpr int kOrder = 3;
  constexpr int kCount = 40;
  constexpr int kPools = 4;
  Random random(8);
  std::vector<Matrix> values;
  std::deque<DeviceMatrix> pools;
  for (int pool = 0; pool < kPools; ++pool) {
    values.push_back(small_integers(type, kOrder, 3 * kCount * kOrder, random));
    pools.emplace_back(type, values.back(), queue);
  }

  // Each operand of each item has its own columns, in a pool that is drawn at random.
  std::vector<float*> pointers(3 * kCount);
  for (int item = 0; item < kCount; ++item) {
    std::vector<Matrix> operands(3, Matrix(kOrder, kOrder));
    Value* entries = nullptr;
    for (int operand = 0; operand < 3; ++operand) {
      const int place = operand * kCount + item;
      const int pool = random_int(random, 0, kPools - 1);
      pointers[place] = floats(pools[pool]) + Index{place} * kOrder * kOrder;
      entries = &values[pool](0, Index{place} * kOrder);
      std::copy_n(entries, kOrder * kOrder, operands[operand].values.begin());
    }
    std::ranges::copy(product(2, operands[0], operands[1], -1, operands[2]).values, entries);
  }
  const DeviceBytes list = upload(pointers, queue);
  auto* const items = reinterpret_cast<float**>(list.get());
  magmablas_sgemm_batched(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 2, items, kOrder,
                          items + kCount, kOrder, -1, items + 2 * kCount, kOrder, kCount, queue);
  for (int pool = 0; pool < kPools; ++pool)
    EXPECT_TRUE(equal(pools[pool].download(), values[pool]));
}

TEST_P(OpenClAddresses, TheNullQueueKeepsItsOrderWithTheOthers) {
  constexpr int kBytes = 64 << 20;
  const DeviceBytes memory = allocate(kBytes);
  for (char round = 1; round <= 4; ++round) {
    magma_queue_t writer = round % 2 == 0 ? queue : nullptr;
    magma_queue_t reader = round % 2 == 0 ? nullptr : queue;
    magma_memset_async(memory.get(), round, kBytes, writer);
    char last = 0;
    magma_getvector(1, 1, memory.get() + kBytes - 1, 1, &last, 1, reader);
    EXPECT_EQ(last, round);
  }
}

TEST_P(OpenClAddresses, FreeingWaitsForTheWorkOnTheMemory) {
  constexpr int kBytes = 64 << 20;
  void* pinned = nullptr;
  ASSERT_EQ(magma_malloc_pinned(&pinned, 1), MAGMA_SUCCESS);
  char& last = *static_cast<char*>(pinned) = 0;
  DeviceBytes memory = allocate(kBytes);
  magma_memset_async(memory.get(), 'x', kBytes, queue);
  magma_getvector_async(1, 1, memory.get() + kBytes - 1, 1, pinned, 1, queue);
  memory.reset();
  EXPECT_EQ(last, 'x');
  magma_free_pinned(pinned);
}

TEST_P(OpenClAddresses, TwoDevicesExchangeDataAndRefuseEachOthersPointers) {
  magma_device_t devices[2];
  magma_int_t count = 0;
  magma_getdevices(devices, 2, &count);
  if (count < 2) GTEST_SKIP() << "needs two OpenCL devices";

  Random random(9);
  const Matrix a = small_integers(type, 5, 5, random);
  const DeviceMatrix first(type, a, queue, {.padding = 2});
  magma_queue_t other = nullptr;
  magma_queue_create(1, &other);
  const DeviceMatrix second(type, Matrix(5, 5), other, {.padding = 1});
  const DeviceMatrix square(type, Matrix(5, 5), other);
  const auto multiply = [&](const DeviceMatrix& x) {
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, 5, 5, 5, 1, floats(x), x.ld(), floats(x), x.ld(), 0,
                floats(square), square.ld(), other);
  };
  multiply(first);
  EXPECT_TRUE(reported("magma_sgemm", MAGMA_ERR_INVALID_PTR, "another device"));

  magma_event_t copied = nullptr;
  magma_event_create(&copied);
  magma_scopymatrix_async(5, 5, floats(first), first.ld(), floats(second), second.ld(), queue);
  magma_event_record(copied, queue);
  magma_queue_wait_event(other, copied);
  multiply(second);
  EXPECT_TRUE(equal(square.download(), product(1, a, a, 0, a)));
  magma_event_destroy(copied);
  magma_queue_destroy(other);
  magma_setdevice(0);
}

GABBRO_ON_OPENCL(OpenClAddresses);

class Clblast : public OnGemmVariant {
 protected:
  gabbro_gemm_path_t last_path() const {
    gabbro_gemm_path_t path = GABBRO_PATH_NONE;
    gabbro_queue_get_last_gemm(queue, &path, nullptr);
    return path;
  }

  // Checks C by its product with a vector, which is exact on small integers.
  testing::AssertionResult multiplies(int m, int n, int k, Value beta, const Layout& layout) {
    const Value alpha = type.rounded({2, -1});
    const Matrix a = small_integers(type, m, k, random);
    const Matrix b = small_integers(type, k, n, random);
    const Matrix c = beta == 0.0 ? Matrix(m, n, kNanValue) : small_integers(type, m, n, random);
    Matrix x(n, 1);
    for (Value& weight : x.values) weight = random_int(random, 1, 1000);
    const auto times = [](const Matrix& left, const Matrix& right) {
      return product(1, left, right, 0, Matrix(left.rows, 1));
    };
    return equal(times(multiply(alpha, a, b, beta, c, layout), x),
                 product(alpha, a, times(b, x), beta, times(c, x)))
           << " at " << m << " x " << n << " x " << k;
  }
};

TEST_P(Clblast, TakesLargeProductsWithAnyOpsAndOffsets) {
  const auto size = [&] { return random_int(random, 410, 600); };
  const auto placement = [&] {
    return Placement{random_int(random, 0, 3), random_int(random, 0, 3) * type.size};
  };
  fill_scratch_with_nan(std::size_t{32} << 20);
  int round = 0;
  for (const magma_trans_t trans_a : kOps) {
    for (const magma_trans_t trans_b : kOps) {
      const Value beta = round++ % 2 == 0 ? 0 : -3;
      EXPECT_TRUE(multiplies(size(), size(), size(), beta,
                             {trans_a, trans_b, placement(), placement(), placement()}));
      EXPECT_EQ(last_path(), GABBRO_PATH_VENDOR);
    }
  }
}

TEST_P(Clblast, ALongSumOfEqualTermsErrsByTheRootOfItsLength) {
  constexpr int kOrder = 128;
  constexpr int kDepth = 10000;
  const Value term = type.rounded(0.1);
  const Matrix c = multiply(1, Matrix(kOrder, kDepth, term), Matrix(kDepth, kOrder, 1), 1,
                            Matrix(kOrder, kOrder, 100), {});
  EXPECT_EQ(last_path(), GABBRO_PATH_VENDOR);
  EXPECT_TRUE(within(c, Matrix(kOrder, kOrder, 1.0 * kDepth * term + 100.0),
                     Matrix(kOrder, kOrder, 2 * std::sqrt(kDepth) * 1100 * type.unit_roundoff)));
}

TEST_P(Clblast, LeavesWhatItCannotAddress) {
  if (!type.is_complex) GTEST_SKIP() << "only a complex element can be half aligned";
  EXPECT_TRUE(multiplies(420, 410, 400, 1, {.b = {.offset = type.size / 2}}));
  EXPECT_EQ(last_path(), GABBRO_PATH_NATIVE);
}

TEST_P(Clblast, KeepsOffScratchThatIsInUse) {
  fill_scratch_with_nan(std::size_t{32} << 20);
  Workspace::Frame frame(queue->stream->workspace());
  void* const taken = frame.try_take(1000);
  magma_memset_async(taken, 'x', 1000, queue);
  EXPECT_TRUE(multiplies(801, 802, 803, 1, {}));
  EXPECT_EQ(last_path(), GABBRO_PATH_VENDOR);
  std::string kept(1000, '?');
  magma_getvector(1000, 1, taken, 1, kept.data(), 1, queue);
  EXPECT_EQ(kept, std::string(1000, 'x'));
}

// Whether CLBlast wants scratch at these sizes depends on the device.
TEST_P(Clblast, StaysWithinTheWorkspaceLimit) {
  constexpr std::size_t kLimit = 16 << 20;
  const int length = static_cast<int>(kLimit / 500 / type.size);
  gabbro_queue_set_workspace_limit(queue, kLimit);
  for (const auto& [m, n, k] :
       {std::tuple{length, 255, 256}, {255, length, 256}, {256, 255, length}}) {
    EXPECT_TRUE(multiplies(m, n, k, 2, {}));
    EXPECT_EQ(last_path(), GABBRO_PATH_VENDOR);
    EXPECT_LE(queue->stream->workspace().held(), kLimit);
  }
  gabbro_queue_set_workspace_limit(queue, 0);
  EXPECT_TRUE(multiplies(420, 410, 400, 2, {}));
  EXPECT_EQ(queue->stream->workspace().held(), 0U);
}

// CTest runs this on disguised devices too, where CLBlast is wrong or cannot run.
TEST_P(Clblast, IsRightOrIsLeftOut) {
  EXPECT_TRUE(multiplies(700, 430, 501, 2, {}));
  EXPECT_TRUE(multiplies(512, 512, 512, 0, {}));
}

std::vector<GemmVariant> opencl_gemms() {
  std::vector<GemmVariant> variants;
  for (const char letter : {'s', 'd', 'c', 'z'}) {
    variants.push_back({"opencl", letter, Provider::fastest});
  }
  return variants;
}

INSTANTIATE_TEST_SUITE_P(, Clblast, testing::ValuesIn(opencl_gemms()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace gabbro::test
