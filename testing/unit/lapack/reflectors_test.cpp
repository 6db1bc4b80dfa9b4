// larfg, larfb and gegqr.
#include "support/algebra.hpp"
#include "support/by_type.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

class ReflectorParts : public OnTypeVariant {
 protected:
  testing::AssertionResult is_near(const Matrix& a, const Matrix& b, double roundoffs) const {
    return within(a, b, Matrix(b.rows, b.cols, roundoffs * type.unit_roundoff));
  }

  magma_int_t info = -1;
};

TEST_P(ReflectorParts, LarfgZeroesAllButTheFirstEntry) {
  for (const int n : {1, 2, 33, 300}) {
    // With a step of 0 here, x follows alpha in one column.
    for (const int step : {0, 1, 3}) {
      const Matrix given = uniform(type, n, 1, random);
      const DeviceMatrix whole(type, given, queue), tau(type, Matrix(1, 1, kNanValue), queue);
      const DeviceMatrix apart(type, apply(MagmaTrans, block(given, 1, 0, n - 1, 1)), queue,
                               {.padding = std::max(step - 1, 0)});
      const At x = step == 0 ? At{whole.data() + type.size} : at(apart);
      GABBRO_BY_TYPE(magmablas_, larfg, n, at(whole), x, std::max(step, 1), at(tau), queue);
      Matrix factored = whole.download();
      const Matrix rest = apart.download();
      for (int i = 1; i < n && step > 0; ++i) factored(i, 0) = rest(0, i - 1);
      const Matrix beta = block(block(factored, 0, 0, 1, 1), 0, 0, n, 1);
      EXPECT_EQ(beta(0, 0).imag(), 0);
      EXPECT_TRUE(is_near(reflect(factored, tau.download(), beta), given, 8 * norm(given)));
    }
  }
  const DeviceMatrix tau(type, Matrix(1, 1, kNanValue), queue);
  GABBRO_BY_TYPE(magmablas_, larfg, 0, At{}, At{}, 1, at(tau), queue);
  EXPECT_EQ(tau.download()(0, 0), Value(0));
}

TEST_P(ReflectorParts, LarfbIsExactOnIntegers) {
  for (int options = 0; options < 32; ++options) {
    const bool on_left = options & 1, is_adjoint = options & 2;
    const bool is_forward = options & 4, by_rows = options & 8;
    const int m = pick<int>({0, 1, 9, 20, 35}), n = pick<int>({0, 1, 6, 17, 34});
    const int k = pick<int>({0, 1, 3, 7}), length = on_left ? m : n;
    const Part part{is_forward ? MagmaUpper : MagmaLower};
    const Matrix v = small_integers(type, length, k, random);
    const Matrix t = small_integers(type, k, k, random), c = small_integers(type, m, n, random);
    Matrix h = difference(identity(length), v * expanded(t, part) * adjoint(v));
    if (is_adjoint) h = adjoint(h);
    const DeviceMatrix V(type, by_rows ? adjoint(v) : v, queue, {.padding = 1});
    const DeviceMatrix T(type, only(t, part), queue, {.padding = 2});
    const DeviceMatrix C(type, c, queue, {.padding = 3});
    const DeviceMatrix W(type, Matrix(on_left ? n : m, k, kNanValue), queue, {.padding = 1});
    const auto side = on_left ? MagmaLeft : MagmaRight;
    const auto trans = is_adjoint ? MagmaConjTrans : MagmaNoTrans;
    const auto direct = is_forward ? MagmaForward : MagmaBackward;
    const auto storev = by_rows ? MagmaRowwise : MagmaColumnwise;
    info = options < 16
               ? GABBRO_BY_TYPE(magma_, larfb_gpu, side, trans, direct, storev, m, n, k, at(V),
                                V.ld(), at(T), T.ld(), at(C), C.ld(), at(W), W.ld(), queue)
               : GABBRO_BY_TYPE(magma_, larfb_gpu_gemm, side, trans, direct, storev, m, n, k, at(V),
                                V.ld(), at(T), T.ld(), at(C), C.ld(), at(W), W.ld(), nullptr, 0,
                                queue);
    EXPECT_EQ(info, MAGMA_SUCCESS);
    EXPECT_TRUE(equal(C.download(), on_left ? h * c : c * h)) << options;
    W.download();  // which looks for writes around it
  }
}

TEST_P(ReflectorParts, GegqrGivesAnOrthonormalQAtAnyRank) {
  for (const auto& [m, n] : {std::pair{0, 0}, {1, 1}, {50, 7}, {140, 130}}) {
    Matrix a = uniform(type, m, n, random);
    for (int i = 0; i < m; ++i) a(i, n - 1) = a(i, 0);
    const DeviceMatrix A(type, a, queue, {.padding = 1});
    const HostMatrix R(type, Matrix(n, n, kNanValue));
    if (n == 7) {
      GABBRO_BY_TYPE(magma_, gegqr_gpu, 1, m, n, at(A), A.ld(), nullptr, R.data(), &info);
    } else {
      magma_int_t on_host = -1, on_device = -1;
      for (const At r : {At{}, R.data()}) {
        GABBRO_BY_TYPE(magma_, gegqr_expert_gpu_work, 4, m, n, at(A), A.ld(), r, &on_host, nullptr,
                       &on_device, &info, queue);
        EXPECT_EQ(on_host, n * n * type.size);
      }
    }
    EXPECT_EQ(info, 0);
    const Matrix q = A.download(), r = R.values();
    EXPECT_TRUE(equal(r, expanded(r, {MagmaUpper})));
    EXPECT_TRUE(is_near(adjoint(q) * q, identity(n), 32));
    EXPECT_TRUE(is_near(q * r, a, 32 * std::sqrt(m)));
  }
}

TEST_P(ReflectorParts, GegqrRefusesTooLittleRoomForR) {
  const DeviceMatrix A(type, identity(2), queue);
  magma_int_t on_host = 4 * type.size - 1, on_device = 0;
  GABBRO_BY_TYPE(magma_, gegqr_expert_gpu_work, 1, 2, 2, at(A), A.ld(), HostMatrix(type, 3).data(),
                 &on_host, nullptr, &on_device, &info, queue);
  EXPECT_TRUE(reported(std::string("magma_") + type.letter + "gegqr_expert_gpu_work", -7));
}

GABBRO_ON_EVERY_TYPE(ReflectorParts);

}  // namespace
}  // namespace gabbro::test
