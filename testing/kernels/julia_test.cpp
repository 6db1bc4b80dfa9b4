// The Julia kernel against the reference back end's loop. Runs in the emulator and on the GPU.
#include "cuda/fractal/julia.hpp"

#include <climits>
#include <limits>
#include <random>

#include "kernels/rig.hpp"
#include "reference/julia.hpp"

namespace gabbro::rig {
namespace {

template <class Real>
class JuliaKernel : public KernelTest {
 protected:
  // The square from -half_side to half_side on both axes.
  static Julia<Real> window(Index m, Index n, double half_side, Complex<Real> c, int max_count) {
    return {.m = m,
            .n = n,
            .origin = {-half_side, -half_side},
            .row_step = {0, half_side / static_cast<double>(m) * 2},
            .column_step = half_side / static_cast<double>(n) * 2,
            .constant = c,
            .max_count = max_count};
  }

  // Compares the padding too, and an output that is not wanted must stay as it was.
  static testing::AssertionResult matches_reference(Julia<Real> problem, bool wants_counts = true,
                                                    bool wants_smooth = true) {
    const Index counts_ld = problem.m + 3;
    const Index smooth_ld = problem.m + 1;
    const auto aim_at = [&](int* count_data, Real* smooth_data) {
      problem.counts = {wants_counts ? count_data : nullptr, problem.m, problem.n, counts_ld};
      problem.smooth = {wants_smooth ? smooth_data : nullptr, problem.m, problem.n, smooth_ld};
    };
    std::vector<int> counts(counts_ld * (problem.n - 1) + problem.m, -1);
    std::vector<Real> smooth(smooth_ld * (problem.n - 1) + problem.m, -1);
    const DeviceArray<int> device_counts(counts);
    const DeviceArray<Real> device_smooth(smooth);
    aim_at(device_counts.data(), device_smooth.data());
    cuda::launch_julia(target(), problem);
    aim_at(counts.data(), smooth.data());
    reference::plain_julia(problem);

    if (device_counts.download() != counts) return testing::AssertionFailure() << "counts differ";
    if (device_smooth.download() != smooth)
      return testing::AssertionFailure() << "smooth values differ";
    return testing::AssertionSuccess();
  }

  static constexpr Complex<Real> kUsual{Real(0.285), Real(0.01)};
};

using Reals = testing::Types<float, double>;
TYPED_TEST_SUITE(JuliaKernel, Reals);

TYPED_TEST(JuliaKernel, CoversWholeAndPartialTiles) {
  for (const Index m : {1, 7, 8, 9, 41}) {
    for (const Index n : {1, 15, 16, 17, 50}) {
      EXPECT_TRUE(this->matches_reference(this->window(m, n, 1.5, this->kUsual, 1024)))
          << m << " by " << n;
    }
  }
}

TYPED_TEST(JuliaKernel, WritesEitherOutputAlone) {
  const auto problem = this->window(19, 21, 1.5, this->kUsual, 100);
  EXPECT_TRUE(this->matches_reference(problem, true, false));
  EXPECT_TRUE(this->matches_reference(problem, false, true));
}

TYPED_TEST(JuliaKernel, StopsAtEveryLimitAroundAStretch) {
  for (int max_count = 1; max_count <= 50; ++max_count) {
    EXPECT_TRUE(this->matches_reference(this->window(16, 16, 1.2, this->kUsual, max_count)))
        << max_count;
  }
  EXPECT_TRUE(this->matches_reference(this->window(16, 16, 1.2, 1, INT_MAX)));
}

// c = -13 takes 3 to -4, which has escaped, and -4 back to 3.
TYPED_TEST(JuliaKernel, APointThatWouldComeBackStillEscapes) {
  for (const TypeParam c : {-13.0F, -15.75F, -12.0F, -16.0F, -20.0F, -10.0F}) {
    for (const int max_count : {17, 18, 100}) {
      EXPECT_TRUE(this->matches_reference(this->window(2, 32, 8, c, max_count))) << c;
    }
  }
}

TYPED_TEST(JuliaKernel, SurvivesOverflowAndNan) {
  using Limits = std::numeric_limits<TypeParam>;
  for (const double half_side : {2.0, 1e19, 1e38, 1e154, 1e308}) {
    for (const TypeParam c :
         {TypeParam(0), Limits::max(), Limits::infinity(), Limits::quiet_NaN()}) {
      auto problem = this->window(8, 8, half_side, {c, -c}, 40);
      EXPECT_TRUE(this->matches_reference(problem)) << half_side << ", c = " << c;
      problem.mandelbrot = true;
      EXPECT_TRUE(this->matches_reference(problem)) << half_side;
    }
  }
}

TYPED_TEST(JuliaKernel, MatchesOnRandomWindows) {
  std::mt19937_64 random(1979);
  std::uniform_real_distribution<double> part(-1, 1);
  std::uniform_int_distribution<int> size(1, 40);
  for (int round = 0; round < 40; ++round) {
    const auto point = [&](double scale) {
      return ComplexDouble{scale * part(random), scale * part(random)};
    };
    const Julia<TypeParam> problem{.m = size(random),
                                   .n = size(random),
                                   .first_row = size(random) - 40,
                                   .first_column = size(random) - 40,
                                   .origin = point(1),
                                   .row_step = point(0.03),
                                   .column_step = point(0.03),
                                   .mandelbrot = round % 2 == 0,
                                   .constant = Complex<TypeParam>(point(1)),
                                   .max_count = 13 * size(random)};
    EXPECT_TRUE(this->matches_reference(problem)) << "round " << round;
  }
}

}  // namespace
}  // namespace gabbro::rig
