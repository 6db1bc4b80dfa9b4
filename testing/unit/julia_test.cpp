// gabbro_cjulia and gabbro_zjulia.
#include <climits>
#include <cmath>

#include "core/julia.hpp"
#include "support/fixtures.hpp"

namespace gabbro::test {
namespace {

constexpr gabbro_julia_t kClassic{.kind = GABBRO_FRACTAL_JULIA,
                                  .max_count = 1024,
                                  .constant = {0.285, 0.01},
                                  .origin = {-1.5, -1.5},
                                  .row_step = {0, 3.0 / 2048},
                                  .column_step = {3.0 / 2048, 0}};

struct Block {
  int first_row;
  int first_column;
  int m;
  int n;
};

template <class Real>
struct Pixel {
  int count = -1;
  Real smooth = -1;
  bool operator==(const Pixel&) const = default;
};

struct Description {
  int count;
  double last_square_size;
  double smooth;
};

// The header's description, written without the library's code.
template <class Real>
Description described_pixel(const gabbro_julia_t& p, double row, double column) {
  auto x =
      static_cast<Real>(std::fma(row, p.row_step.x, std::fma(column, p.column_step.x, p.origin.x)));
  auto y =
      static_cast<Real>(std::fma(row, p.row_step.y, std::fma(column, p.column_step.y, p.origin.y)));
  const Real a = p.kind == GABBRO_FRACTAL_JULIA ? static_cast<Real>(p.constant.x) : x;
  const Real b = p.kind == GABBRO_FRACTAL_JULIA ? static_cast<Real>(p.constant.y) : y;
  int count = 1;
  for (; std::fma(x, x, y * y) < 16; ++count) {
    if (count == p.max_count) return {count, std::fma(x, x, y * y), 0};
    const Real next_x = std::fma(x, x, std::fma(-y, y, a));
    y = std::fma(2 * x, y, b);
    x = next_x;
  }
  return {count, std::fma(x, x, y * y),
          std::fmax(0, count - std::log2(std::log(std::hypot(double{x}, double{y}))))};
}

class JuliaSets : public OnBackend {
 protected:
  // Column by column. Fails the test if the routine writes between the columns.
  template <class Real>
  std::vector<Pixel<Real>> render(const gabbro_julia_t& picture, Block block,
                                  bool wants_counts = true, bool wants_smooth = true) {
    const int counts_ld = block.m + 2;
    const int smooth_ld = block.m + 1;
    std::vector<int> counts(Index{counts_ld} * block.n, -1);
    std::vector<Real> smooth(Index{smooth_ld} * block.n, -1);
    const DeviceBytes device_counts = upload(counts, queue);
    const DeviceBytes device_smooth = upload(smooth, queue);
    const auto routine = std::get<sizeof(Real) / 8>(std::tuple(&gabbro_cjulia, &gabbro_zjulia));
    EXPECT_EQ(routine(&picture, block.first_row, block.first_column, block.m, block.n,
                      wants_counts ? reinterpret_cast<int*>(device_counts.get()) : nullptr,
                      wants_counts ? counts_ld : 0,
                      wants_smooth ? reinterpret_cast<Real*>(device_smooth.get()) : nullptr,
                      wants_smooth ? smooth_ld : 0, queue),
              MAGMA_SUCCESS);
    magma_getvector(counts_ld * block.n, sizeof(int), device_counts.get(), 1, counts.data(), 1,
                    queue);
    magma_getvector(smooth_ld * block.n, sizeof(Real), device_smooth.get(), 1, smooth.data(), 1,
                    queue);

    std::vector<Pixel<Real>> pixels;
    for (Index j = 0; j < block.n; ++j) {
      for (Index i = 0; i <= block.m; ++i) {
        pixels.push_back({counts[i + j * counts_ld], smooth[i + j * smooth_ld]});
      }
      EXPECT_TRUE(pixels.back() == Pixel<Real>{}) << "after column " << j;
      pixels.pop_back();
    }
    return pixels;
  }

  template <class Real>
  void expect_as_described_in(const gabbro_julia_t& picture, Block block) {
    const auto pixels = render<Real>(picture, block);
    for (int e = 0; e < block.m * block.n; ++e) {
      const int i = e % block.m;
      const int j = e / block.m;
      const auto expected =
          described_pixel<Real>(picture, 1.0 * block.first_row + i, 1.0 * block.first_column + j);
      ASSERT_EQ(pixels[e].count, expected.count) << i << ", " << j;
      ASSERT_EQ(pixels[e].smooth,
                julia::smooth_value(static_cast<Real>(expected.last_square_size), expected.count));
      // Two logarithms, the outer one being under 10, and a difference are rounded.
      ASSERT_NEAR(pixels[e].smooth, expected.smooth,
                  std::numeric_limits<Real>::epsilon() * (expected.smooth + 32))
          << i << ", " << j;
    }
  }

  void expect_as_described(const gabbro_julia_t& picture, Block block) {
    expect_as_described_in<float>(picture, block);
    expect_as_described_in<double>(picture, block);
  }

  template <class Real>
  void expect_parts_to_match_the_whole() {
    constexpr Block kWhole{700, 900, 70, 45};
    gabbro_julia_t picture = kClassic;
    picture.row_step = {1e-5, 0.0017};
    const auto whole = render<Real>(picture, kWhole);
    for (int round = 0; round < 12; ++round) {
      const int top = random_int(random, 0, kWhole.m - 1);
      const int left = random_int(random, 0, kWhole.n - 1);
      const Block part{kWhole.first_row + top, kWhole.first_column + left,
                       random_int(random, 1, kWhole.m - top),
                       random_int(random, 1, kWhole.n - left)};
      const auto counts = render<Real>(picture, part, true, false);
      const auto smooth = render<Real>(picture, part, false, true);
      for (int e = 0; e < part.m * part.n; ++e) {
        const Pixel<Real> expected = whole[top + e % part.m + (left + e / part.m) * kWhole.m];
        ASSERT_TRUE((counts[e] == Pixel<Real>{.count = expected.count}));
        ASSERT_TRUE((smooth[e] == Pixel<Real>{.smooth = expected.smooth}));
      }
    }
  }

  Random random{1918};
};

template <class Real>
void expect_accurate_logarithms() {
  Random random(1614);
  std::uniform_real_distribution<Real> fraction(1, 2);
  for (int round = 0; round < 20000; ++round) {
    const int exponent =
        1 + round % (round % 2 == 0 ? 3 : std::numeric_limits<Real>::max_exponent - 1);
    const Real x = std::ldexp(fraction(random), exponent);
    const Real last_place = std::ldexp(std::numeric_limits<Real>::epsilon(), std::ilogb(exponent));
    ASSERT_LE(std::abs(repeatable::log2(x) - std::log2(static_cast<long double>(x))),
              2 * last_place)
        << x;
    ASSERT_EQ(repeatable::log2(std::ldexp(Real(1), exponent)), exponent);
  }
}

TEST(RepeatableLogarithm, IsWithinTwoUnitsInTheLastPlace) {
  expect_accurate_logarithms<float>();
  expect_accurate_logarithms<double>();
}

TEST_P(JuliaSets, TheClassicPictureHasItsKnownColours) {
  const auto count_and_colour = [this](int place) {
    const Pixel<double> pixel = render<double>(kClassic, {place, place, 1, 1})[0];
    const auto channel = [&](double f) {
      return static_cast<int>(std::fmod(f * pixel.smooth, 65535));
    };
    return std::vector{pixel.count, channel(1792), channel(3584), channel(512)};
  };
  EXPECT_EQ(count_and_colour(0), (std::vector{2, 2521, 5042, 720}));
  EXPECT_EQ(count_and_colour(1024), (std::vector{22, 36853, 8171, 10529}));
}

TEST_P(JuliaSets, RandomPicturesAreAsDescribed) {
  const auto point = [this](double scale) {
    std::uniform_real_distribution<double> part(-scale, scale);
    return magmaDoubleComplex{part(random), part(random)};
  };
  for (int round = 0; round < 24; ++round) {
    SCOPED_TRACE(round);
    expect_as_described({round % 2 == 0 ? GABBRO_FRACTAL_JULIA : GABBRO_FRACTAL_MANDELBROT,
                         random_int(random, 1, 300), point(1), point(1), point(0.03), point(0.03)},
                        {random_int(random, -60, 0), random_int(random, -60, 0),
                         random_int(random, 1, 90), random_int(random, 1, 70)});
  }
}

TEST_P(JuliaSets, PartsAndLoneOutputsHaveTheBitsOfTheWhole) {
  expect_parts_to_match_the_whole<float>();
  expect_parts_to_match_the_whole<double>();
}

TEST_P(JuliaSets, OnlyAPointThatEscapesHasASmoothValue) {
  // With c = 0, 1 stays where it is, and 2 reaches 4 in one update.
  const gabbro_julia_t picture{GABBRO_FRACTAL_JULIA, 2, {0, 0}, {1, 0}, {1, 0}, {0, 0}};
  const auto pixels = render<double>(picture, {0, 0, 2, 1});
  EXPECT_TRUE((pixels[0] == Pixel<double>{2, 0}));
  EXPECT_EQ(pixels[1].count, 2);
  EXPECT_DOUBLE_EQ(pixels[1].smooth, 2 - std::log2(std::log(4)));
}

TEST_P(JuliaSets, ExtremeValuesAreAsDescribed) {
  for (const double c : {-13.0, -16.0, 1e30, 1e300}) {
    for (const double step : {0.5, 1e18, 1e307}) {
      expect_as_described({GABBRO_FRACTAL_JULIA, 50, {c, 0}, {0, 0}, {0, step}, {step, 0}},
                          {-1, -20, 3, 41});
    }
  }
  expect_as_described({GABBRO_FRACTAL_JULIA, INT_MAX, {1, 0}, {0, 0}, {1e-9, 0}, {0, 1e-10}},
                      {INT_MAX, INT_MIN, 5, 5});
}

TEST_P(JuliaSets, BadArgumentsAreReported) {
  int count = 0;
  double smooth = 0;
  const auto refused = [&](gabbro_julia_t picture, const char* text) {
    EXPECT_EQ(gabbro_zjulia(&picture, 0, 0, 1, 1, &count, 1, &smooth, 1, queue), -1);
    return reported("gabbro_zjulia", -1, text);
  };
  constexpr auto kJulia = GABBRO_FRACTAL_JULIA;
  EXPECT_TRUE(refused({static_cast<gabbro_fractal_t>(2), 1, {}, {}, {}, {}}, "kind is 2"));
  EXPECT_TRUE(refused({kJulia, 0, {}, {}, {}, {}}, "max_count is 0"));
  EXPECT_TRUE(refused({kJulia, 1, {kNan, 0}, {}, {}, {}}, "constant is not finite"));
  EXPECT_TRUE(refused({kJulia, 1, {}, {0, INFINITY}, {}, {}}, "origin is not finite"));
  EXPECT_TRUE(refused({kJulia, 1, {}, {}, {kNan, 0}, {}}, "row_step is not finite"));
  EXPECT_TRUE(refused({kJulia, 1, {}, {}, {}, {kNan, 0}}, "column_step is not finite"));

  gabbro_cjulia(nullptr, 0, 0, 1, 1, &count, 1, nullptr, 1, queue);
  EXPECT_TRUE(reported("gabbro_cjulia", -1, "picture is null"));
  gabbro_zjulia(&kClassic, 0, 0, -1, 1, &count, 1, &smooth, 1, queue);
  EXPECT_TRUE(reported("gabbro_zjulia", -4, "m is -1"));
  gabbro_zjulia(&kClassic, 0, 0, 1, -1, &count, 1, &smooth, 1, queue);
  EXPECT_TRUE(reported("gabbro_zjulia", -5, "n is -1"));
  gabbro_zjulia(&kClassic, 0, 0, 1, 1, nullptr, 1, nullptr, 1, queue);
  EXPECT_TRUE(reported("gabbro_zjulia", -6, "both null"));
  gabbro_zjulia(&kClassic, 0, 0, 2, 1, &count, 1, &smooth, 2, queue);
  EXPECT_TRUE(reported("gabbro_zjulia", -7, "lddcount is 1"));
  gabbro_zjulia(&kClassic, 0, 0, 2, 1, &count, 2, &smooth, 1, queue);
  EXPECT_TRUE(reported("gabbro_zjulia", -9, "lddsmooth is 1"));
  EXPECT_EQ(gabbro_zjulia(&kClassic, 0, 0, 0, 5, nullptr, 0, nullptr, 0, queue), MAGMA_SUCCESS);
}

GABBRO_ON_EVERY_BACKEND(JuliaSets);

}  // namespace
}  // namespace gabbro::test
