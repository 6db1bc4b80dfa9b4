// magma_hgemm and magma_hgemmx.
#include <cmath>

#include "core/half.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

magmaHalf narrowed(Value x) { return {Half(static_cast<float>(x.real())).bits}; }

void call_hgemm(Provider /*provider*/, const GemmCall& call, magma_queue_t queue) {
  magma_hgemm(call.trans_a, call.trans_b, call.m, call.n, call.k, narrowed(call.alpha),
              static_cast<const magmaHalf*>(call.a), call.lda,
              static_cast<const magmaHalf*>(call.b), call.ldb, narrowed(call.beta),
              static_cast<magmaHalf*>(call.c), call.ldc, queue);
}

void call_hgemmx(Provider /*provider*/, const GemmCall& call, magma_queue_t queue) {
  magma_hgemmx(call.trans_a, call.trans_b, call.m, call.n, call.k,
               static_cast<float>(call.alpha.real()), static_cast<const magmaHalf*>(call.a),
               call.lda, static_cast<const magmaHalf*>(call.b), call.ldb,
               static_cast<float>(call.beta.real()), static_cast<float*>(call.c), call.ldc, queue);
}

const ElementType& kHalf = half_type();

struct Routine {
  const char* name;
  const ElementType& result;
  decltype(ElementType::gemm) gemm;
};

class HalfProducts : public OnBackend {
 protected:
  Matrix multiply(const Routine& routine, double alpha, const Matrix& a, const Matrix& b,
                  double beta, const Matrix& c, magma_trans_t trans_a = MagmaNoTrans,
                  magma_trans_t trans_b = MagmaNoTrans) {
    const auto somewhere = [this](const ElementType& type) {
      return Placement{random_int(random, 0, 8), type.size * random_int(random, 0, 8)};
    };
    const DeviceMatrix da(kHalf, apply(trans_a, a), queue, somewhere(kHalf));
    const DeviceMatrix db(kHalf, apply(trans_b, b), queue, somewhere(kHalf));
    const DeviceMatrix dc(routine.result, c, queue, somewhere(routine.result));
    routine.gemm(Provider::own,
                 {trans_a, trans_b, c.rows, c.cols, a.cols, alpha, da.data(), da.ld(), db.data(),
                  db.ld(), beta, dc.data(), dc.ld()},
                 queue);
    return dc.download();
  }

  // Sums of small integers are exact in single precision, which leaves one rounding.
  void expect_exact(int m, int n, int k, magma_trans_t trans_a, magma_trans_t trans_b) {
    const Matrix a = small_integers(kHalf, m, k, random);
    const Matrix b = small_integers(kHalf, k, n, random);
    const Matrix c = small_integers(kHalf, m, n, random);
    for (const Routine& routine : routines) {
      Matrix expected = product(-3, a, b, 0.5, c);
      for (Value& x : expected.values) x = routine.result.rounded(x);
      EXPECT_TRUE(equal(multiply(routine, -3, a, b, 0.5, c, trans_a, trans_b), expected))
          << routine.name << " " << m << " " << n << " " << k << " " << trans_a << " " << trans_b;
    }
  }

  const Routine routines[2] = {{"magma_hgemm", kHalf, call_hgemm},
                               {"magma_hgemmx", element_type('s'), call_hgemmx}};
  Random random{16};
};

TEST_P(HalfProducts, AreExactOnIntegersForEveryOpAndAlignment) {
  for (const magma_trans_t trans_a : kOps) {
    for (const magma_trans_t trans_b : kOps) {
      expect_exact(1, 1, 1, trans_a, trans_b);
      for (int round = 0; round < 4; ++round) {
        expect_exact(random_int(random, 1, 70), random_int(random, 1, 70),
                     random_int(random, 1, 150), trans_a, trans_b);
      }
    }
  }
}

TEST_P(HalfProducts, AreExactAcrossBlocks) {
  for (const magma_trans_t trans : {MagmaNoTrans, MagmaTrans}) {
    expect_exact(1030, 2, 515, trans, trans);
    expect_exact(3, 1025, 513, trans, trans);
    expect_exact(5, 4, 2100, trans, trans);
  }
}

TEST_P(HalfProducts, MeetTheBoundOfSinglePrecisionSums) {
  constexpr int kDepth = 300;
  const Matrix a = uniform(kHalf, 33, kDepth, random);
  const Matrix b = uniform(kHalf, kDepth, 17, random);
  const Matrix unread(33, 17, kNanValue);
  const Matrix expected = product(1, a, b, 0, unread);
  const auto sizes = [](Matrix x) {
    for (Value& value : x.values) value = std::abs(value);
    return x;
  };
  for (const Routine& routine : routines) {
    const Matrix bound = product(kDepth * 0x1p-24, sizes(a), sizes(b), routine.result.unit_roundoff,
                                 sizes(expected));
    EXPECT_TRUE(within(multiply(routine, 1, a, b, 0, unread), expected, bound)) << routine.name;
  }
}

TEST_P(HalfProducts, SumsMayPassTheRangeAndPrecisionOfHalf) {
  const Matrix a(2, 4096, 256);
  const Matrix b(4096, 2, 512);
  for (const Routine& routine : routines) {
    EXPECT_TRUE(equal(multiply(routine, 0x1p-20, a, b, 1, Matrix(2, 2, 1)), Matrix(2, 2, 513)));
  }
  EXPECT_EQ(multiply(routines[0], -1, a, b, 0, Matrix(2, 2))(1, 1).real(), -INFINITY);
}

TEST_P(HalfProducts, AZeroScalarDropsItsTerm) {
  const Matrix nan(3, 3, kNanValue);
  const Matrix two(3, 3, 2);
  for (const Routine& routine : routines) {
    EXPECT_TRUE(equal(multiply(routine, 0, nan, nan, 3, two), Matrix(3, 3, 6)));
    EXPECT_TRUE(equal(multiply(routine, 0, nan, nan, 0, nan), Matrix(3, 3, 0)));
    EXPECT_TRUE(
        equal(multiply(routine, kNan, Matrix(3, 0), Matrix(0, 3), -1, two), Matrix(3, 3, -2)));
    routine.gemm(Provider::own, {.m = 0, .n = 3, .k = 3, .ldb = 3}, queue);
  }
}

TEST_P(HalfProducts, BadArgumentsLeaveCAlone) {
  for (const Routine& routine : routines) {
    const DeviceMatrix c(routine.result, identity(2), queue);
    GemmCall call{.m = 2, .n = 2, .k = 3, .lda = 2, .ldb = 2, .c = c.data(), .ldc = 2};
    routine.gemm(Provider::own, call, queue);
    EXPECT_TRUE(reported(routine.name, -10, "lddb is 2"));
    call.trans_b = MagmaTrans;
    routine.gemm(Provider::own, call, queue);
    EXPECT_TRUE(reported(routine.name, -7, "dA is null"));
    EXPECT_TRUE(equal(c.download(), identity(2)));
  }
}

GABBRO_ON_EVERY_BACKEND(HalfProducts);

}  // namespace
}  // namespace gabbro::test
