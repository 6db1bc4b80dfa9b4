// Forces the guarded methods on products of any size.
#pragma once

#include "cuda/emulation/emulated_gemm.hpp"
#include "cuda/emulation/residues.hpp"
#include "kernels/exact_product.hpp"

namespace gabbro::rig {

using cuda::Blocking;

inline constexpr int kDepth = 512;
inline constexpr int kTile = cuda::kEngineTile;

template <class T>
class EmulatedGemm : public KernelTest {
 protected:
  using Product = PlainProduct<T>;
  using Entry = typename Product::Entry;
  using Real = RealOf<T>;

  static bool splits() { return std::is_same_v<T, float> && traits().has_engine; }

  void launch(const Gemm<T>& problem, Blocking blocking) {
    cuda::EmulationPlan plan =
        cuda::make_emulation_plan(problem, gpu_.value_or(traits()), blocking);
    plan.guarded = guarded_;
    // At these sizes the native kernel would always be the cheaper.
    plan.costs.native_step = 1e12F;
    plan.may_refine = guarded_ && may_refine_;
    const auto scratch = stale_scratch(plan.scratch_bytes);
    const DeviceArray<double> refused({-1.0});
    cuda::launch_emulated_gemm(target(), plan, problem, {scratch.data(), refused.data(), vendor_});
    refused_share_ = refused.download()[0] / (problem.entries() * static_cast<double>(problem.k));
  }

  std::vector<T> multiply(const Product& product) {
    const DeviceArray<T> a(product.a);
    const DeviceArray<T> b(product.b);
    const DeviceArray<T> c(std::vector<T>(product.m * product.n, not_a_number<T>()));
    Gemm<T> problem;
    problem.m = product.m;
    problem.n = product.n;
    problem.k = product.k;
    problem.op_a.transpose = true;
    problem.short_sums = short_sums_;
    problem.fading_terms = fading_terms_;
    problem.a = {a.data(), product.k};
    problem.b = {b.data(), product.k};
    problem.c = {c.data(), product.m};
    const int passes = ceil_div<int>(product.k, cuda::kLongestPass);
    launch(problem, {round_up(product.m, kTile), round_up(product.n, kTile),
                     round_up(ceil_div(product.k, passes), cuda::kPassDepth)});
    return c.download();
  }

  double largest_error(const Product& product) {
    return product.errors_of(multiply(product)).largest;
  }

  template <class Distribution>
  T draw(Distribution distribution) {
    const double re = distribution(random_);
    return make_scalar<T>(re, distribution(random_));
  }
  T uniform(double low = -1, double high = 1) {
    return draw(std::uniform_real_distribution(low, high));
  }
  T normal() { return draw(std::normal_distribution<double>()); }
  Entry any_uniform() {
    return [this](int, int) { return uniform(); };
  }
  static T times_two_to(int exponent, T x) { return scaled(T(std::ldexp(Real{1}, exponent)), x); }

  // Each diagonal entry is the sum of |x|^2, though the rows and columns span 2^(2 exponent).
  Product opposed_scales(int exponent) {
    std::vector<T> x;
    for (int l = 0; l < kDepth; ++l) x.push_back(uniform(1, 2));
    const auto entry = [&](int sign) {
      return [&x, sign, exponent](int vector, int position) {
        const int at = (vector + position) % kDepth;
        return times_two_to(sign * (exponent - 2 * exponent * at / (kDepth - 1)),
                            conjugate_if(sign < 0, x[at]));
      };
    };
    return {24, 24, kDepth, entry(1), entry(-1)};
  }

  std::mt19937_64 random_{7};
  std::optional<cuda::GpuTraits> gpu_;  // if not the rig's
  cuda::ByteMultiplier* vendor_ = &byte_multiplier();
  bool guarded_ = true;
  bool may_refine_ = true;
  bool short_sums_ = false;
  bool fading_terms_ = false;
  double refused_share_ = -1;
};

}  // namespace gabbro::rig
