#include "cuda/select/gpu_table.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "core/environment.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/scalar.hpp"

namespace gabbro::cuda {
namespace {

// Peak operations for each cycle and SM, and the share of that for INT8 which cuBLAS reaches.
// docs/other-gpus.md has the sources.
struct Generation {
  int architecture;
  double fp32;
  double fp64;  // on tensor cores, where it is fast
  double int8;
  double int8_share;
};

// clang-format off
constexpr Generation kGenerations[] = {
    { 750, 128,   0,  2048, 0.60},
    { 800, 128, 128,  4096, 0.70},
    { 860, 256,   0,  2048, 0.70},
    { 890, 256,   0,  2048, 0.85},
    { 900, 256, 256,  8192, 0.60},
    {1000, 256, 128, 16384, 0.68},
    {1030, 256,   0,   400, 0.60},
    {1200, 256,   0,  2048, 0.90},
};
// clang-format on

// Some new GPUs have given up most of their INT8 rate, so an unknown one is taken for such.
constexpr Generation kUnknown{0, 256, 128, 400, 0.60};
constexpr double kSlowFp64 = 4;

constexpr double kFp32Share = 0.85;
constexpr double kFp64Share = 0.95;
constexpr double kMemoryShare = 0.85;

struct NamedGpu {
  std::string_view key;
  GpuAttributes attributes;
};

// clang-format off
constexpr NamedGpu kNamedGpus[] = {
    {"t4",      {"Tesla T4",                 750,  40, 1.590,  320,  64 << 10, 32}},
    {"a100",    {"NVIDIA A100-SXM4-40GB",    800, 108, 1.410, 1555, 163 << 10,  2}},
    {"l40s",    {"NVIDIA L40S",              890, 142, 2.520,  864,  99 << 10, 64}},
    {"rtx4090", {"NVIDIA GeForce RTX 4090",  890, 128, 2.520, 1008,  99 << 10, 64}},
    {"h20",     {"NVIDIA H20",               900,  78, 1.980, 4000, 227 << 10,  2}},
    {"h800",    {"NVIDIA H800",              900, 132, 1.980, 3350, 227 << 10,  2}},
    {"b200",    {"NVIDIA B200",             1000, 148, 1.965, 8000, 227 << 10,  2}},
    {"rtx5090", {"NVIDIA GeForce RTX 5090", 1200, 170, 2.407, 1792,  99 << 10, 64}},
};
// clang-format on

bool has_word(std::string_view name, std::string_view word) {
  while (!name.empty()) {
    const std::size_t end = smaller(name.find_first_of(" -"), name.size());
    if (name.substr(0, end) == word) return true;
    name.remove_prefix(smaller(end + 1, name.size()));
  }
  return false;
}

// Only its name tells some GPUs from the rest of their generation.
Generation generation_of(const GpuAttributes& gpu) {
  Generation found = kUnknown;
  for (const Generation& row : kGenerations) {
    if (row.architecture / 100 == gpu.architecture / 100 && row.architecture <= gpu.architecture)
      found = row;
  }
  const auto is = [&](std::string_view word) { return has_word(gpu.name, word); };
  if (gpu.fp32_over_fp64 > 2 || is("H20") || is("H800")) found.fp64 = 0;
  if (is("H20")) found.int8 /= 4;
  // The other Turing cards have no tensor cores, and multiply four bytes in place of a float.
  if (gpu.architecture == 750 && !is("T4") && !is("T4G") && !is("RTX")) found.int8 = 4 * found.fp32;
  return found;
}

}  // namespace

GpuTraits traits_of(const GpuAttributes& gpu) {
  // For a driver that reports none.
  constexpr double kLeastGigahertz = 0.5;
  constexpr double kLeastGigabytesPerSecond = 100;
  const Generation peak = generation_of(gpu);
  const double cycles = larger(gpu.gigahertz, kLeastGigahertz);
  GpuTraits traits{
      .architecture = gpu.architecture,
      .sms = gpu.sms,
      .shared_bytes_per_block = gpu.shared_bytes_per_block,
      .fast_fp64 = peak.fp64 > 0,
      .has_engine = gpu.architecture == 900,
      .rates = {cycles * peak.int8 * peak.int8_share, cycles * peak.fp32 * kFp32Share,
                cycles * larger(peak.fp64, kSlowFp64) * kFp64Share,
                larger(gpu.gigabytes_per_second, kLeastGigabytesPerSecond) * kMemoryShare}};
  if (!traits.has_engine) traits.largest_cluster = 1;
  if (!traits.has_engine || traits.sms <= traits.lane_sms) traits.lane_sms = 0;
  return traits;
}

GpuAttributes gpu_named(std::string_view name) {
  std::string known;
  for (const NamedGpu& gpu : kNamedGpus) {
    if (gpu.key == name) return gpu.attributes;
    known += formatted("{}{}", known.empty() ? "" : ", ", gpu.key);
  }
  throw Error(Status::illegal_value,
              formatted("GABBRO_CUDA_ACT_AS is '{}', which is none of {}", name, known));
}

GpuTraits acting_as(const GpuTraits& own, const GpuTraits& other) {
  return {
      .architecture = other.architecture,
      .sms = smaller(own.sms, other.sms),
      .shared_bytes_per_block = smaller(own.shared_bytes_per_block, other.shared_bytes_per_block),
      .fast_fp64 = own.fast_fp64 && other.fast_fp64,
      .has_engine = own.has_engine && other.has_engine,
      .largest_cluster = smaller(own.largest_cluster, other.largest_cluster),
      .lane_sms = smaller(own.lane_sms, other.lane_sms),
      .rates = other.rates};
}

GpuRates parse_rates(std::string_view text, int sms) {
  constexpr double kLeast = 1e-3;
  constexpr double kMost = 1e6;
  constexpr double kPerNanosecond = 1000;
  double numbers[4] = {};
  const char* next = text.data();
  const char* const end = next + text.size();
  for (double& number : numbers) {
    const char* const comma = &number == &numbers[3] ? end : std::find(next, end, ',');
    const auto [stop, fault] = std::from_chars(next, comma, number);
    if (fault != std::errc{} || stop != comma || !(number >= kLeast && number <= kMost)) {
      throw Error(Status::illegal_value,
                  formatted("GABBRO_CUDA_RATES is '{}', but must be four positive numbers with "
                            "commas: INT8, FP32 and FP64 in TOP/s, and memory in TB/s",
                            text));
    }
    number *= kPerNanosecond;
    next = comma == end ? end : comma + 1;
  }
  return {numbers[0] / sms, numbers[1] / sms, numbers[2] / sms, numbers[3], true};
}

GpuSettings::GpuSettings(int sms) {
  const std::string name = environment_setting("GABBRO_CUDA_ACT_AS");
  const std::string rates = environment_setting("GABBRO_CUDA_RATES");
  if (!name.empty()) other_ = traits_of(gpu_named(name));
  if (!rates.empty()) rates_ = parse_rates(rates, other_ ? smaller(sms, other_->sms) : sms);
}

GpuTraits GpuSettings::applied_to(GpuTraits traits) const {
  if (other_) traits = acting_as(traits, *other_);
  if (rates_) traits.rates = *rates_;
  return traits;
}

}  // namespace gabbro::cuda
