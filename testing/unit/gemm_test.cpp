// Seeded random products against a long-double loop, and the checks of arguments.
#include <functional>

#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

Matrix magnitudes(Matrix x) {
  for (Value& value : x.values) value = std::abs(value);
  return x;
}

class GemmProperty : public OnGemmVariant {
 protected:
  // Half the time next to a multiple of 16, where tiles end.
  int random_size() {
    if (random_int(random, 0, 1) == 0) return random_int(random, 0, 40);
    return 16 * random_int(random, 1, 8) + random_int(random, -1, 1);
  }

  Value random_scalar() {
    const Value special[] = {0, 1, -1};
    const int choice = random_int(random, 0, 7);
    return choice < 3 ? special[choice] : uniform(type, 1, 1, random)(0, 0);
  }

  Placement random_placement() {
    return {.padding = random_int(random, 0, 3), .offset = type.size * random_int(random, 0, 3)};
  }

  // The standard bound on each entry: (k + 2) u (|alpha| |A| |B| + |beta| |C|). Complex products
  // make it sqrt(2) (k + 4) u.
  void expect_accurate(int m, int n, int k, const Layout& layout) {
    const Value alpha = random_scalar();
    const Value beta = random_scalar();
    const Matrix a = uniform(type, m, k, random);
    const Matrix b = uniform(type, k, n, random);
    const Matrix c = uniform(type, m, n, random);
    const double factor = (type.is_complex ? std::sqrt(2.0) * (k + 4) : k + 2) * type.unit_roundoff;
    const Matrix bound = product(factor * std::abs(alpha), magnitudes(a), magnitudes(b),
                                 factor * std::abs(beta), magnitudes(c));
    EXPECT_TRUE(
        within(multiply(alpha, a, b, beta, c, layout), product(alpha, a, b, beta, c), bound))
        << m << " x " << n << " x " << k << ", ops " << layout.trans_a << " " << layout.trans_b
        << ", alpha " << alpha << ", beta " << beta;
  }
};

TEST_P(GemmProperty, RandomProblemsMeetTheErrorBoundForAllNineOpPairs) {
  for (int round = 0; round < 90; ++round) {
    const int m = random_size();
    const int n = random_size();
    const int k = random_size();
    expect_accurate(m, n, k,
                    {kOps[round % 3], kOps[round / 3 % 3], random_placement(), random_placement(),
                     random_placement()});
  }
}

TEST_P(GemmProperty, SkinnyProblemsAreExactOnSmallIntegers) {
  const int shapes[][3] = {{5, 3, 40001}, {20001, 7, 9}, {9, 20001, 7}, {515, 6, 517}, {1, 1, 999}};
  int round = 0;
  for (const auto& [m, n, k] : shapes) {
    const Matrix a = small_integers(type, m, k, random);
    const Matrix b = small_integers(type, k, n, random);
    const Matrix c = small_integers(type, m, n, random);
    const Matrix expected = product(2, a, b, -3, c);
    for (const magma_trans_t trans_a : kOps) {
      EXPECT_TRUE(equal(multiply(2, a, b, -3, c, {trans_a, kOps[(++round / 2) % 3]}), expected))
          << m << " x " << n << " x " << k;
    }
  }
}

TEST_P(GemmProperty, ALongSumRepeatsBitForBit) {
  const Matrix a = uniform(type, 17, 30000, random);
  const Matrix b = uniform(type, 30000, 9, random);
  const Matrix c(17, 9, kNanValue);
  const Matrix first = multiply(1, a, b, 0, c, {});
  for (int round = 0; round < 3; ++round) EXPECT_TRUE(equal(multiply(1, a, b, 0, c, {}), first));
}

TEST_P(GemmProperty, TheNullQueueIsTheDefaultStream) {
  const DeviceMatrix ones(type, Matrix(3, 3, 1), nullptr);
  const DeviceMatrix c(type, Matrix(3, 3, kNanValue), nullptr);
  gemm({MagmaNoTrans, MagmaNoTrans, 3, 3, 3, 1, ones.data(), 3, ones.data(), 3, 0, c.data(), 3},
       nullptr);
  EXPECT_TRUE(equal(c.download(), Matrix(3, 3, 3)));
}

GABBRO_ON_EVERY_GEMM_VARIANT(GemmProperty);

using GemmArguments = OnGemmVariant;

TEST_P(GemmArguments, ABadOneIsReportedByNameAndPositionAndLeavesCUntouched) {
  const DeviceMatrix ones(type, Matrix(5, 5, 1), queue);
  const DeviceMatrix c(type, Matrix(3, 4, 7), queue);
  const GemmCall valid{
      MagmaNoTrans, MagmaNoTrans, 3, 4, 5, 1, ones.data(), 3, ones.data(), 5, 2, c.data(), 3};
  const auto no_op = static_cast<magma_trans_t>(MagmaUpper);
  const struct {
    int position;
    const char* text;
    std::function<void(GemmCall&)> spoil;
  } cases[] = {
      {1, "transA is 121", [&](GemmCall& call) { call.trans_a = no_op; }},
      {2, "transB is 121", [&](GemmCall& call) { call.trans_b = no_op; }},
      {3, "m is -1", [](GemmCall& call) { call.m = -1; }},
      {4, "n is -1", [](GemmCall& call) { call.n = -1; }},
      {5, "k is -1", [](GemmCall& call) { call.k = -1; }},
      {7, "dA is null", [](GemmCall& call) { call.a = nullptr; }},
      {8, "ldda is 2, but the matrix has 3 rows", [](GemmCall& call) { call.lda = 2; }},
      {8, "ldda is 3, but the matrix has 5 rows",
       [](GemmCall& call) { call.trans_a = MagmaTrans; }},
      {9, "dB is null", [](GemmCall& call) { call.b = nullptr; }},
      {10, "lddb is 4, but the matrix has 5 rows", [](GemmCall& call) { call.ldb = 4; }},
      {10, "lddb is 3, but the matrix has 4 rows",
       [](GemmCall& call) {
         call.trans_b = MagmaConjTrans;
         call.ldb = 3;
       }},
      {12, "dC is null", [](GemmCall& call) { call.c = nullptr; }},
      {13, "lddc is 2", [](GemmCall& call) { call.ldc = 2; }},
      {4, "n is -2", [](GemmCall& call) { call.n = call.k = call.ldc = -2; }},
  };
  for (const auto& [position, text, spoil] : cases) {
    GemmCall call = valid;
    spoil(call);
    gemm(call, queue);
    EXPECT_TRUE(reported(routine(), -position, text));
    EXPECT_EQ(gabbro_queue_get_status(queue), -position);
    gabbro_queue_clear_status(queue);
    EXPECT_TRUE(equal(c.download(), Matrix(3, 4, 7))) << text;
  }
  gemm(valid, queue);
  EXPECT_TRUE(equal(c.download(), Matrix(3, 4, 19)));
}

TEST_P(GemmArguments, AnEmptyProductNeedsNoMemory) {
  gemm({.m = 0, .n = 4, .k = 5, .ldb = 5}, queue);
  gemm({.m = 3, .n = 0, .k = 5, .lda = 3, .ldb = 5, .ldc = 3}, queue);
  gemm({.m = 3, .n = 4, .k = 0, .lda = 3, .beta = 1, .ldc = 3}, queue);
  magma_queue_sync(queue);
  EXPECT_EQ(gabbro_queue_get_status(queue), MAGMA_SUCCESS);
}

GABBRO_ON_EVERY_GEMM_VARIANT(GemmArguments);

}  // namespace
}  // namespace gabbro::test
