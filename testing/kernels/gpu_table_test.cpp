// What is decided for GPUs that nobody has measured.
#include "cuda/select/gpu_table.hpp"

#include <cmath>
#include <random>

#include "core/error.hpp"
#include "cuda/select/block_rule.hpp"
#include "cuda/select/vendor_rule.hpp"
#include "kernels/gemm_case.hpp"

namespace gabbro::cuda {
namespace {

using rig::sized;

constexpr const char* kNames[] = {"t4",  "a100", "l40s", "rtx4090",
                                  "h20", "h800", "b200", "rtx5090"};
constexpr std::size_t kPlenty = std::size_t{1} << 33;

GpuTraits named(const char* name) { return traits_of(gpu_named(name)); }

template <class Body>
void for_each_type(Body body) {
  body(float{});
  body(double{});
  body(ComplexFloat{});
  body(ComplexDouble{});
}

// The types in which magma_Xgemm is emulated at this order.
std::string emulated_types(const GpuTraits& gpu, Index n) {
  std::string letters;
  for_each_type([&]<class T>(T) {
    if (emulation_beats_vendor(sized<T>(n, n, n), gpu, 0)) letters += kLetter<T>;
  });
  return letters;
}

TEST(GpuTable, EmulatesWhereTheRatesPromiseEnough) {
  EXPECT_EQ(emulated_types(named("t4"), 8192), "dcz");
  EXPECT_EQ(emulated_types(named("a100"), 8192), "scz");
  EXPECT_EQ(emulated_types(named("l40s"), 8192), "dz");
  EXPECT_EQ(emulated_types(named("rtx4090"), 8192), "dz");
  EXPECT_EQ(emulated_types(named("rtx5090"), 8192), "dz");
  EXPECT_EQ(emulated_types(named("b200"), 8192), "sdcz");
  EXPECT_EQ(emulated_types(named("h20"), 8192), "dcz");
  EXPECT_EQ(emulated_types(named("h800"), 8192), "sdcz");
  EXPECT_EQ(emulated_types(named("rtx4090"), 1024), "dz");
  EXPECT_EQ(emulated_types(named("rtx5090"), 16384), "dcz");
  for (const char* name : kNames) EXPECT_EQ(emulated_types(named(name), 256), "") << name;
}

TEST(GpuTable, TakesASmallerGainFromMeasuredRates) {
  GpuTraits gpu = named("a100");
  const auto problem = sized<double>(16384, 16384, 16384);
  EXPECT_FALSE(emulation_beats_vendor(problem, gpu, 0));
  gpu.rates.is_measured = true;
  EXPECT_TRUE(emulation_beats_vendor(problem, gpu, 0));
}

TEST(GpuTable, KnowsSomeCardsByNameAndDistrustsNewOnes) {
  const auto renamed = [](const char* key, const char* name, int architecture = 0) {
    GpuAttributes gpu = gpu_named(key);
    gpu.name = name;
    if (architecture > 0) gpu.architecture = architecture;
    return traits_of(gpu);
  };
  EXPECT_FALSE(renamed("h20", "NVIDIA H20-3e").fast_fp64);
  EXPECT_FALSE(renamed("h800", "NVIDIA H800 PCIe").fast_fp64);
  EXPECT_TRUE(renamed("h800", "NVIDIA H200").is_tuned());
  EXPECT_TRUE(renamed("h800", "NVIDIA GH200 480GB").is_tuned());
  EXPECT_EQ(emulated_types(renamed("t4", "NVIDIA GeForce GTX 1660"), 8192), "dz");
  EXPECT_EQ(emulated_types(renamed("t4", "NVIDIA T400"), 8192), "dz");
  EXPECT_EQ(emulated_types(renamed("b200", "NVIDIA B300", 1030), 8192), "dz");
  EXPECT_EQ(emulated_types(renamed("b200", "A new GPU", 1300), 8192), "");
  EXPECT_EQ(emulated_types(renamed("rtx5090", "A new GPU", 1300), 8192), "dz");
}

TEST(GpuTable, NoPlanAsksForMoreThanTheGpuHas) {
  std::mt19937 random(5);
  const auto size = [&] {
    return static_cast<Index>(std::exp2(std::uniform_real_distribution<double>(4, 16)(random)));
  };
  for (const char* name : kNames) {
    SCOPED_TRACE(name);
    const GpuTraits gpu = named(name);
    int emulated = 0;
    for_each_type([&]<class T>(T) {
      const auto fits = [&](const NativePlan& plan) {
        if (plan.shape == NativePlan::kSimt) return !gpu.fast_fp64;
        const TileShape& shape = Catalogue<T>::kShapes[plan.shape];
        return gpu.fast_fp64 && !shape.streamed &&
               shared_bytes<T>(shape) <= gpu.shared_bytes_per_block;
      };
      for (int round = 0; round < 60; ++round) {
        const Index m = size();
        const Index n = size();
        auto problem = sized<T>(m, round % 3 == 0 ? m : n, size());
        if (round % 3 == 0) problem.region = Region::lower;
        ASSERT_TRUE(fits(plan_native(problem, gpu, kPlenty)));
        const auto panel = panel_shape(m, gpu);
        ASSERT_TRUE(!panel || panel->peers == 1 || gpu.architecture == 900);

        const std::size_t limit = std::size_t{1} << (26 + round % 8);
        const double vendor = vendor_best_nanoseconds(problem, gpu);
        const auto plan = plan_emulation(problem, gpu, vendor, limit);
        if (!plan) continue;
        ++emulated;
        ASSERT_TRUE(fits(plan->fallback));
        ASSERT_LE(plan->scratch_bytes, limit);
        ASSERT_GE(vendor, 1.5 * plan->nanoseconds);
        ASSERT_EQ(plan->multiplier == Multiplier::engine, gpu.architecture == 900);
      }
    });
    EXPECT_GT(emulated, 0);
  }
}

TEST(GpuTable, Level3AndTheFactorizationsInheritTheRoute) {
  const GpuTraits gpu = named("rtx4090");
  const auto goes_to_vendor = [&]<class T>(T, MathMode math) {
    RankK<T> update;
    update.region = Region::lower;
    update.n = update.k = 4096;
    update.math = math;
    return vendor_may_be_faster(update, gpu);
  };
  EXPECT_FALSE(goes_to_vendor(double{}, MathMode::automatic));
  EXPECT_TRUE(goes_to_vendor(double{}, MathMode::native));
  EXPECT_TRUE(goes_to_vendor(float{}, MathMode::automatic));

  for (const Factorization kind : {Factorization::lu, Factorization::cholesky, Factorization::qr}) {
    EXPECT_EQ(block_width<double>({kind, 1200, 1200, MathMode::automatic}, gpu), 512);
    EXPECT_EQ(block_width<double>({kind, 1200, 1200, MathMode::native}, gpu), 128);
    // QR sizes its scratch by the first block.
    for (const char* name : kNames) {
      Index last = 0;
      for (Index order = 500; order < 20000; order += 500) {
        const Index width =
            block_width<ComplexFloat>({kind, order, order, MathMode::automatic}, named(name));
        ASSERT_GE(width, last) << name << " " << order;
        last = width;
      }
    }
  }
}

TEST(GpuTable, ActingKeepsWhatBothGpusHave) {
  const GpuTraits t4 = acting_as({}, named("t4"));
  EXPECT_EQ(t4, named("t4"));
  EXPECT_FALSE(t4.has_engine || t4.fast_fp64 || t4.lane_sms > 0 || t4.largest_cluster > 1);
  EXPECT_EQ(acting_as({}, named("b200")).sms, GpuTraits{}.sms);
  const GpuTraits h20 = acting_as(t4, named("h20"));
  EXPECT_FALSE(h20.has_engine);
  EXPECT_EQ(h20.shared_bytes_per_block, t4.shared_bytes_per_block);
  EXPECT_THROW(gpu_named("t5"), Error);
}

TEST(GpuTable, ReadsFourPositiveRates) {
  EXPECT_EQ(parse_rates("600,55,1.25,0.5", 100), (GpuRates{6000, 550, 12.5, 500, true}));
  for (const char* text : {"1,2,3", "1,2,3,", "1,2,3,4,", "1,2,3,4,5", "1,,3,4", "0,2,3,4",
                           "1,-2,3,4", "1,2,nan,4", "1,2,3,inf", "1x,2,3,4", "fast"}) {
    EXPECT_THROW(parse_rates(text, 100), Error) << text;
  }
}

}  // namespace
}  // namespace gabbro::cuda
