// gabbro_Xgemm_host. testing/dropin tests the pipeline under it.
#include <thread>

#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

template <class T>
magma_int_t call_as(magma_int_t(GABBRO_CALL* gemm)(magma_trans_t, magma_trans_t, magma_int_t,
                                                   magma_int_t, magma_int_t, T, const T*,
                                                   magma_int_t, const T*, magma_int_t, T, T*,
                                                   magma_int_t),
                    const ElementType& type, const GemmCall& call) {
  T alpha{};
  T beta{};
  type.store(call.alpha, reinterpret_cast<std::byte*>(&alpha));
  type.store(call.beta, reinterpret_cast<std::byte*>(&beta));
  return gemm(call.trans_a, call.trans_b, call.m, call.n, call.k, alpha,
              static_cast<const T*>(call.a), call.lda, static_cast<const T*>(call.b), call.ldb,
              beta, static_cast<T*>(call.c), call.ldc);
}

class HostGemm : public OnTypeVariant {
 protected:
  magma_int_t gemm(const GemmCall& call) const {
    if (type.letter == 's') return call_as(gabbro_sgemm_host, type, call);
    if (type.letter == 'd') return call_as(gabbro_dgemm_host, type, call);
    if (type.letter == 'c') return call_as(gabbro_cgemm_host, type, call);
    return call_as(gabbro_zgemm_host, type, call);
  }

  // With NaN between its columns, which download() checks.
  DeviceMatrices in_host_memory(const Matrix& x, int padding = 0) const {
    const Slot slot{x.rows, x.cols, 0, x.rows + padding};
    const auto bytes = static_cast<std::size_t>((slot.ld * x.cols + 1) * type.size);
    return {type, {&x}, {slot}, queue, bytes, kNanFiller, Residence::host};
  }

  static int ld(const DeviceMatrices& x) { return static_cast<int>(x.slots()[0].ld); }
};

TEST_P(HostGemm, RandomProblemsAreExactOnSmallIntegers) {
  for (int round = 0; round < 27; ++round) {
    const int m = random_int(random, 0, 90);
    const int n = random_int(random, 0, 90);
    const int k = round % 7 == 0 ? 0 : random_int(random, 1, 90);
    const Value alpha = pick<Value>({0, 1, -2, type.rounded({1, 2})});
    const Value beta = pick<Value>({0, 1, type.rounded({3, -1})});
    const magma_trans_t trans_a = kOps[round % 3];
    const magma_trans_t trans_b = kOps[round / 3 % 3];
    const auto operand = [&](int rows, int cols, Value factor) {
      return factor == 0.0 ? Matrix(rows, cols, kNanValue)
                           : small_integers(type, rows, cols, random);
    };
    const Matrix a = operand(m, k, alpha);
    const Matrix b = operand(k, n, alpha);
    const Matrix c = operand(m, n, beta);
    const DeviceMatrices x = in_host_memory(apply(trans_a, a), round % 2);
    const DeviceMatrices y = in_host_memory(apply(trans_b, b), round % 4);
    const DeviceMatrices z = in_host_memory(c, round % 5);
    ASSERT_EQ(gemm({trans_a, trans_b, m, n, k, alpha, x.block(), ld(x), y.block(), ld(y), beta,
                    z.block(), ld(z)}),
              MAGMA_SUCCESS);
    EXPECT_TRUE(equal(z.download()[0], product(alpha, a, b, beta, c)))
        << m << " x " << n << " x " << k << ", round " << round;
  }
}

TEST_P(HostGemm, OperandsThatAreNotUsedMayBeNull) {
  const DeviceMatrices c = in_host_memory(Matrix(130, 130, 1));
  GemmCall call{.m = 130, .n = 130, .lda = 130, .beta = 3, .c = c.block(), .ldc = 130};
  EXPECT_EQ(gemm(call), MAGMA_SUCCESS);
  EXPECT_TRUE(equal(c.download()[0], Matrix(130, 130, 3)));
  call.beta = 1;
  call.c = nullptr;
  EXPECT_EQ(gemm(call), MAGMA_SUCCESS);
}

TEST_P(HostGemm, TwoThreadsOnTheTwoHalvesOfOneMatrix) {
  constexpr int kHalf = 70;
  const DeviceMatrices ones = in_host_memory(Matrix(kHalf, kHalf, 1));
  const DeviceMatrices c = in_host_memory(Matrix(2 * kHalf, kHalf, 0));
  const auto add_to = [&](int first_row) {
    for (int round = 0; round < 10; ++round) {
      gemm({MagmaNoTrans, MagmaTrans, kHalf, kHalf, kHalf, 1, ones.block(), kHalf, ones.block(),
            kHalf, 1, c.block() + first_row * type.size, 2 * kHalf});
    }
  };
  std::thread other(add_to, kHalf);
  add_to(0);
  other.join();
  EXPECT_TRUE(equal(c.download()[0], Matrix(2 * kHalf, kHalf, 10 * kHalf)));
}

TEST_P(HostGemm, ErrorsAreReportedAndLeaveCAlone) {
  const std::string routine = std::string("gabbro_?gemm_host").replace(7, 1, 1, type.letter);
  const DeviceMatrices x = in_host_memory(Matrix(3, 3, 1));
  GemmCall call{
      MagmaNoTrans, MagmaNoTrans, 3, 3, 3, 1, x.block(), 3, x.block(), 2, 0, x.block(), 3};
  EXPECT_EQ(gemm(call), -10);
  EXPECT_TRUE(reported(routine, -10, "ldb is 2"));
  call.ldb = 3;
  call.a = nullptr;
  EXPECT_EQ(gemm(call), -7);
  EXPECT_TRUE(reported(routine, -7, "A is null"));
  EXPECT_TRUE(equal(x.download()[0], Matrix(3, 3, 1)));
}

// A slow product keeps the copy pending.
TEST_P(HostGemm, RunsAfterACopyToPinnedMemory) {
  constexpr int kSlow = 127;
  const DeviceMatrix ones(type, Matrix(kSlow, kSlow, 1), queue);
  const DeviceMatrix sums(type, Matrix(kSlow, kSlow, 0), queue);
  const DeviceMatrices c = in_host_memory(Matrix(1, 1, 0));
  void* pinned = nullptr;
  ASSERT_EQ(magma_malloc_pinned(&pinned, type.size), MAGMA_SUCCESS);
  type.store(0, static_cast<std::byte*>(pinned));
  for (int round = 0; round < 3; ++round) {
    type.gemm(Provider::fastest,
              {MagmaNoTrans, MagmaNoTrans, kSlow, kSlow, kSlow, 1, ones.data(), ones.ld(),
               ones.data(), ones.ld(), 1, sums.data(), sums.ld()},
              queue);
  }
  magma_getvector_async(1, type.size, sums.data(), 1, pinned, 1, queue);
  EXPECT_EQ(gemm({MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, pinned, 1, pinned, 1, 0, c.block(), 1}),
            MAGMA_SUCCESS);
  EXPECT_TRUE(equal(c.download()[0], Matrix(1, 1, 9 * kSlow * kSlow)));
  magma_free_pinned(pinned);
}

GABBRO_ON_EVERY_TYPE(HostGemm);

}  // namespace
}  // namespace gabbro::test
