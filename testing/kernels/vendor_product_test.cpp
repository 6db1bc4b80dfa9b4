// The guarded methods without the engine. With GABBRO_CUDA_ACT_AS, their other tests run so too.
#include "cuda/select/gpu_table.hpp"
#include "kernels/emulated_gemm_fixture.hpp"

namespace gabbro::rig {
namespace {

// Passes on so many calls, and declines the rest.
class CountingMultiplier final : public cuda::ByteMultiplier {
 public:
  bool try_multiply(cuda::LaunchTarget target, const cuda::ByteProducts& products) override {
    if (calls++ >= most_calls) return false;
    EXPECT_TRUE(byte_multiplier().try_multiply(target, products));
    tiles += products.count * (products.m / kTile) * (products.n / kTile);
    return true;
  }

  int* extra_moduli(cuda::LaunchTarget target) override {
    return remembers ? byte_multiplier().extra_moduli(target) : nullptr;
  }

  bool remembers = false;
  int most_calls = INT_MAX;
  int calls = 0;
  int tiles = 0;
};

template <class T>
class VendorProduct : public EmulatedGemm<T> {
 protected:
  static constexpr int kLeastPlanes =
      cuda::Levels<T>(cuda::Multiplier::vendor, false).least_planes();

  // With one SM, a call takes at most eight tiles.
  void leave_the_engine(int sms) {
    this->gpu_ = cuda::acting_as(traits(), cuda::traits_of(cuda::gpu_named("t4")));
    this->gpu_->sms = sms;
    this->vendor_ = &counting_;
  }

  CountingMultiplier counting_;
};
TYPED_TEST_SUITE(VendorProduct, ElementTypes, ElementName);

TYPED_TEST(VendorProduct, GivesTheSameBitsWhoeverMultiplies) {
  // Large entries that meet only small ones take more moduli than cuBLASLt is given.
  const auto peaked_at = [&](int peak, int trough) {
    return [=, this](int, int l) {
      const double weight = l / 2 == peak           ? 700
                            : l / 2 == trough       ? 1e-3
                            : l < 130 && peak == 70 ? 0
                                                    : 1;
      return scaled(make_scalar<TypeParam>(weight, 0), this->uniform(0.5, 1));
    };
  };
  const PlainProduct<TypeParam> product(150, 70, kDepth, peaked_at(70, 90), peaked_at(90, 70));
  const std::vector<TypeParam> by_default = this->multiply(product);
  const bool by_residues = !this->splits();
  this->leave_the_engine(1);
  const std::vector<TypeParam> found = this->multiply(product);
  const int first_calls = this->counting_.calls;
  EXPECT_EQ(this->refused_share_, 0);
  EXPECT_EQ(this->counting_.tiles, this->kLeastPlanes);
  EXPECT_LT(product.errors_of(found).largest, 3);
  if (by_residues) {
    EXPECT_TRUE(same_values(found, by_default));
  }

  // After a wrong guess of the moduli, cuBLASLt gets the right count.
  this->counting_.remembers = true;
  int& extra = *this->counting_.extra_moduli(target());
  for (const int guess : {-1, cuda::kModulusCounts}) {
    extra = guess;
    EXPECT_TRUE(same_values(this->multiply(product), found));
    EXPECT_GT(extra, 0);
  }
  this->counting_.tiles = 0;
  EXPECT_TRUE(same_values(this->multiply(product), found));
  EXPECT_EQ(this->counting_.tiles, this->kLeastPlanes + extra * cuda::kPlanesPerModulus<TypeParam>);
  this->counting_.remembers = false;

  // It declines at once, or after some planes.
  this->counting_.most_calls = this->counting_.calls + first_calls / 2;
  EXPECT_TRUE(same_values(this->multiply(product), found));

  // With the fewest moduli the result would be another.
  this->vendor_ = &byte_multiplier();
  this->guarded_ = false;
  EXPECT_FALSE(same_values(this->multiply(product), found));
}

using SingleVendorProduct = VendorProduct<float>;

TEST_F(SingleVendorProduct, IsNotCalledAfterARefusal) {
  leave_the_engine(1);
  counting_.remembers = true;
  int& extra = *counting_.extra_moduli(target());
  const Product product = opposed_scales(40);
  const std::vector<float> found = multiply(product);
  EXPECT_EQ(refused_share_, 1);
  EXPECT_EQ(extra, -1);
  counting_.calls = 0;
  EXPECT_TRUE(same_values(multiply(product), found));
  EXPECT_EQ(counting_.calls, 0);
  extra = 0;
}

TEST_F(SingleVendorProduct, CoversATriangleWithStrips) {
  for (const Region region : {Region::lower, Region::upper}) {
    leave_the_engine(40);
    counting_.tiles = 0;
    const GemmCase c{.m = 4 * kTile + 3,
                     .n = 4 * kTile + 3,
                     .k = 64,
                     .op_b = {true},
                     .region = region,
                     .one_operand = true};
    guarded_ = false;
    EXPECT_TRUE(is_exact<float>(c, [&](const auto& problem) {
      launch(problem, {5 * kTile, 5 * kTile, cuda::kPassDepth});
    }));
    EXPECT_EQ(refused_share_, 0);
    EXPECT_EQ(counting_.tiles, 21 * kLeastPlanes);
  }
}

}  // namespace
}  // namespace gabbro::rig
