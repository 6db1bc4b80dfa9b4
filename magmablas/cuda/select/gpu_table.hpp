// What is known of a GPU without running anything on it, as pure functions of its attributes.
#pragma once

#include <optional>
#include <string_view>

#include "cuda/select/gpu_traits.hpp"

namespace gabbro::cuda {

// As the driver reports them.
struct GpuAttributes {
  std::string_view name;
  int architecture;
  int sms;
  double gigahertz;
  double gigabytes_per_second;
  int shared_bytes_per_block;
  int fp32_over_fp64;
};

// For a build that has code for the GPU, and a stream that has all of it.
GpuTraits traits_of(const GpuAttributes& gpu);

// A value of GABBRO_CUDA_ACT_AS, such as "t4". Throws if there is no such GPU.
GpuAttributes gpu_named(std::string_view name);

// With the rates of `other`, and only what both have.
GpuTraits acting_as(const GpuTraits& own, const GpuTraits& other);

// A value of GABBRO_CUDA_RATES, for a GPU with so many SMs. Throws if it is not one.
GpuRates parse_rates(std::string_view text, int sms);

// What those two variables ask for.
class GpuSettings {
 public:
  explicit GpuSettings(int sms);  // throws if a value is bad

  GpuTraits applied_to(GpuTraits traits) const;

 private:
  std::optional<GpuTraits> other_;
  std::optional<GpuRates> rates_;
};

}  // namespace gabbro::cuda
