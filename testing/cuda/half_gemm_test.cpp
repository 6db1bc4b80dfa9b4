// Each route of hgemm, on small integers.
#include "cuda/gpu.hpp"
#include "cuda/half/half_kernels.hpp"
#include "cuda/runtime/stream.hpp"
#include "cuda/vendor/routines.hpp"
#include "kernels/gemm_case.hpp"

namespace gabbro::rig {
namespace {

template <class Result>
class HalfRoutes : public KernelTest {
 protected:
  template <class Element>
  static std::vector<Element> narrowed(const std::vector<float>& values) {
    return std::vector<Element>(values.begin(), values.end());
  }

  // Leading dimensions of aligned cases are multiples of 16 bytes.
  static StoredBatch<float> matrix(Index rows, Index cols, const GemmCase& c, bool filled) {
    std::mt19937 random(static_cast<unsigned>(rows + 3 * cols));
    StoredBatch<float> stored(round_up<Index>(rows, 8) + 4, cols, c);
    if (filled) stored.fill(rows, cols, 1, random);
    return stored;
  }

  static void expect_exact(const GemmCase& c,
                           const std::function<void(const HalfGemm<Result>&)>& launch) {
    const bool ta = c.op_a.transpose;
    const bool tb = c.op_b.transpose;
    auto a = matrix(ta ? c.k : c.m, ta ? c.m : c.k, c, true);
    auto b = matrix(tb ? c.n : c.k, tb ? c.k : c.n, c, true);
    auto result = matrix(c.m, c.n, c, !c.zero_beta);
    const DeviceArray<Half> device_a(narrowed<Half>(a.values));
    const DeviceArray<Half> device_b(narrowed<Half>(b.values));
    const DeviceArray<Result> device_c(narrowed<Result>(result.values));
    launch({c.k,
            2,
            c.zero_beta ? 0.F : -3.F,
            ta,
            tb,
            {device_a.data() + a.offset, ta ? c.k : c.m, ta ? c.m : c.k, a.ld},
            {device_b.data() + b.offset, tb ? c.n : c.k, tb ? c.k : c.n, b.ld},
            {device_c.data() + result.offset, c.m, c.n, result.ld}});

    for (Index e = 0; e < c.m * c.n; ++e) {
      const Index i = e % c.m;
      const Index j = e / c.m;
      float sum = 0;
      for (Index l = 0; l < c.k; ++l)
        sum += (ta ? a.at(0, l, i) : a.at(0, i, l)) * (tb ? b.at(0, j, l) : b.at(0, l, j));
      result.at(0, i, j) = 2 * sum - (c.zero_beta ? 0 : 3 * result.at(0, i, j));
    }
    EXPECT_TRUE(same_values(widened(device_c.download()), widened(narrowed<Result>(result.values))))
        << c;
  }

  static std::vector<float> widened(const std::vector<Result>& values) {
    return std::vector<float>(values.begin(), values.end());
  }

  static void expect_exact_in_every_layout(
      const std::function<void(const HalfGemm<Result>&)>& launch) {
    for (int variant = 0; variant < 12; ++variant) {
      const int around = variant / 4 - 1;
      expect_exact({.m = 512 + around,
                    .n = 256 - around,
                    .k = 320 + around,
                    .op_a = {variant % 2 == 1},
                    .op_b = {variant / 2 % 2 == 1},
                    .aligned = variant % 5 != 3,
                    .zero_beta = variant % 3 == 0},
                   launch);
    }
    expect_exact({.m = 1, .n = 1, .k = 1}, launch);
    expect_exact({.m = 70 * 256 + 8, .n = 17, .k = 70}, launch);
  }
};

using ResultTypes = testing::Types<Half, float>;
TYPED_TEST_SUITE(HalfRoutes, ResultTypes);

TYPED_TEST(HalfRoutes, TheChosenOneIsExact) {
  cuda::CudaStream stream(gpu(), std::nullopt);
  this->expect_exact_in_every_layout([&](const auto& problem) { stream.half_gemm(problem); });
}

TYPED_TEST(HalfRoutes, TheEngineIsExact) {
  if (!traits().has_engine) GTEST_SKIP() << "this GPU or build has no engine";
  cuda::CudaStream stream(gpu(), std::nullopt);
  this->expect_exact_in_every_layout(
      [&](const auto& problem) { EXPECT_TRUE(cuda::try_engine(stream, problem)); });
}

TYPED_TEST(HalfRoutes, FewTilesGoToTheVendor) {
  cuda::CudaStream stream(gpu(), std::nullopt);
  this->expect_exact({.m = 520, .n = 520, .k = 512, .aligned = true},
                     [&](const auto& problem) { stream.half_gemm(problem); });
  EXPECT_EQ(stream.last_gemm().path, GemmPath::vendor);
}

TYPED_TEST(HalfRoutes, TheSimtKernelIsExact) {
  this->expect_exact_in_every_layout(
      [](const auto& problem) { cuda::launch_simt_half_gemm(target(), problem); });
}

TYPED_TEST(HalfRoutes, TheVendorIsExact) {
  cuda::CudaStream stream(gpu(), std::nullopt);
  this->expect_exact_in_every_layout([&](const auto& problem) {
    ASSERT_TRUE(stream.can_call_blas());
    run(stream.vendor(), problem);
  });
}

}  // namespace
}  // namespace gabbro::rig
